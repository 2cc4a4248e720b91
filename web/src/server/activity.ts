import { DiscordSDK } from "@discord/embedded-app-sdk";
import { type Result, request, sleep } from "./api";

const REPLY_TIMEOUT_MS = 15_000;
/** The first time, Discord asks the person for their consent. */
const CONSENT_TIMEOUT_MS = 300_000;

/** Returns the secret of a new link. It throws if Discord refuses or does not answer. */
export async function signInWithDiscord(): Promise<Result<string>> {
  const application = await request<string>("activity");
  if (!application.ok) return application;
  // By default the SDK sends everything in the console to Discord.
  const sdk = new DiscordSDK(application.value, { disableConsoleLogOverride: true });
  await within(REPLY_TIMEOUT_MS, sdk.ready());
  const { code } = await within(
    CONSENT_TIMEOUT_MS,
    sdk.commands.authorize({
      client_id: application.value,
      response_type: "code",
      prompt: "none",
      scope: ["identify"],
    }),
  );
  const body = { code, instance: sdk.instanceId };
  const signedIn = await request<{ secret: string; accessToken: string }>("activity", { body });
  if (!signedIn.ok) return signedIn;
  await within(REPLY_TIMEOUT_MS, sdk.commands.authenticate({ access_token: signedIn.value.accessToken }));
  return { ok: true, value: signedIn.value.secret };
}

/** The SDK waits for ever for a reply that it cannot read. */
function within<T>(milliseconds: number, reply: Promise<T>): Promise<T> {
  return Promise.race([reply, sleep(milliseconds).then(() => Promise.reject(new Error("Discord did not answer")))]);
}
