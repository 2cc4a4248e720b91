import { load, save } from "../storage";
import { Api, isTemporary, type Result, retryDelay, sleep } from "./api";
import type { Session } from "./protocol";

export interface SignedIn {
  api: Api;
  session: Session;
}

/** Signs in through Discord inside an Activity, and with the link's secret anywhere else. */
export async function signIn(onDelay: () => void): Promise<Result<SignedIn>> {
  const secret = new URLSearchParams(location.search).has("frame_id") ? await activitySecret() : linkSecret();
  if (!secret.ok) return secret;
  const api = new Api(secret.value);
  for (let failures = 0; ; failures++) {
    const session = await api.session();
    if (session.ok) return { ok: true, value: { api, session: session.value } };
    if (!isTemporary(session.problem)) return session;
    onDelay();
    await sleep(retryDelay(failures));
  }
}

/** Discord's SDK is larger than the rest of the page, so only an Activity loads it. */
async function activitySecret(): Promise<Result<string>> {
  // The Activity opens the game of its channel, whichever game this tab showed before.
  save("tab", "game", null);
  try {
    const { signInWithDiscord } = await import("./activity");
    return await signInWithDiscord();
  } catch {
    return { ok: false, problem: "sign_in_refused" };
  }
}

/** Moves the secret out of the address bar, where it could be seen or shared, into this tab's storage. */
function linkSecret(): Result<string> {
  const given = location.hash.slice(1);
  if (given) {
    save("tab", "secret", given);
    save("tab", "game", null);
    save("tab", "puzzle", null);
    history.replaceState(null, "", location.pathname);
  }
  // Opening another link in this tab changes only the part after the #, which loads nothing by itself.
  window.addEventListener("hashchange", () => location.reload());
  const secret = given || load<string>("tab", "secret");
  return secret ? { ok: true, value: secret } : { ok: false, problem: "link_expired" };
}
