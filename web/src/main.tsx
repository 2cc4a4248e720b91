import { render } from "preact";
import { App } from "./App";
import type { Theme } from "./server/protocol";
import { signIn } from "./server/signIn";
import { load } from "./storage";
import "./styles/index.css";
import { setLanguage, t } from "./text/catalogue";
import { describeProblem } from "./text/phrases";
import { Button } from "./ui/Button";
import { Notice } from "./ui/Notice";

async function start(): Promise<void> {
  document.documentElement.dataset.theme = load<Theme>("browser", "theme") ?? "dark";
  await setLanguage();
  const root = document.body.appendChild(document.createElement("div"));
  render(<Notice message={t("opening")} />, root);
  const result = await signIn(() => render(<Notice message={t("reconnecting")} />, root));
  if (result.ok) await setLanguage(result.value.session.language);
  render(
    result.ok ? (
      <App {...result.value} />
    ) : (
      <Notice message={describeProblem(result.problem)}>
        {result.problem !== "link_expired" && <Button onClick={() => location.reload()}>{t("try-again")}</Button>}
      </Notice>
    ),
    root,
  );
}

start();
