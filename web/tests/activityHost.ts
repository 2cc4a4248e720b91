// A stand-in for the Discord client, which shows an Activity in a frame and answers its SDK.

import { createServer } from "node:http";
import type { Page } from "@playwright/test";
import { Board } from "./board";
import type { ActivitySeat } from "./control";

/** The SDK ignores replies from any other origin that a test can serve. */
const HOST = { name: "localhost", port: 3333 };

export interface Host {
  board: Board;
  /** The SDK's commands so far, in order. */
  commands(): Promise<string[]>;
}

interface Visit extends ActivitySeat {
  origin: string;
  refusesConsent?: boolean;
}

/** This runs in the host page. Like Discord, it refuses another application's id and commands out of order. */
function answerSdk({ applicationId, code, origin, refusesConsent }: Visit): void {
  const commands: string[] = [];
  Object.assign(window, { commands });
  window.addEventListener("message", ({ data: [opcode, payload], source }) => {
    const reply = (message: object) => source?.postMessage([1, message], { targetOrigin: origin });
    if (opcode === 0 && payload.client_id === applicationId) {
      const config = { api_endpoint: "//localhost/api", environment: "production" };
      reply({ cmd: "DISPATCH", evt: "READY", nonce: null, data: { v: 1, config } });
    }
    if (opcode !== 1) return;
    const { cmd, args, nonce } = payload;
    commands.push(cmd);
    if (cmd === "AUTHORIZE" && !refusesConsent && args.client_id === applicationId && `${args.scope}` === "identify") {
      reply({ cmd, evt: null, nonce, data: { code } });
    } else if (cmd === "AUTHENTICATE" && commands.includes("AUTHORIZE") && args.access_token) {
      const user = { id: "1", username: "player", discriminator: "0", public_flags: 0 };
      const application = { id: applicationId, name: "Sevenrack", description: "" };
      const data = { access_token: args.access_token, expires: "2100-01-01", scopes: ["identify"], user, application };
      reply({ cmd, evt: null, nonce, data });
    } else {
      reply({ cmd, evt: "ERROR", nonce, data: { code: 5000, message: "Refused" } });
    }
  });
}

export async function openActivity(page: Page, visit: Visit): Promise<Host> {
  const query = new URLSearchParams({ frame_id: "frame", instance_id: visit.instance, platform: "mobile" });
  const html = `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">
    <script>(${answerSdk})(${JSON.stringify(visit)})</script>
    <iframe sandbox="allow-scripts allow-same-origin" src="${visit.origin}/?${query}"
      style="display: block; width: 100vw; height: 100vh; border: 0"></iframe>`;
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise<void>((resolve, reject) => server.on("error", reject).listen(HOST.port, "127.0.0.1", resolve));
  try {
    await page.goto(`http://${HOST.name}:${HOST.port}/`);
  } finally {
    server.close().closeAllConnections();
  }
  return {
    board: new Board(page, page.mainFrame().childFrames()[0]),
    commands: () => page.evaluate(() => Reflect.get(window, "commands")),
  };
}
