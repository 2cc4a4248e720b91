import { render } from "preact";
import { App } from "./App";
import type { Theme } from "./server/protocol";
import { signIn } from "./server/signIn";
import { load } from "./storage";
import "./styles/index.css";
import { text } from "./text";
import { Button } from "./ui/Button";
import { Notice } from "./ui/Notice";

async function start(): Promise<void> {
  document.documentElement.lang = text.language;
  document.documentElement.dataset.theme = load<Theme>("browser", "theme") ?? "dark";
  const root = document.body.appendChild(document.createElement("div"));
  render(<Notice message={text.opening} />, root);
  const result = await signIn(() => render(<Notice message={text.reconnecting} />, root));
  render(
    result.ok ? (
      <App {...result.value} />
    ) : (
      <Notice message={text.problem(result.problem)}>
        {result.problem !== "link_expired" && <Button onClick={() => location.reload()}>{text.tryAgain}</Button>}
      </Notice>
    ),
    root,
  );
}

start();
