// Writes the ids and arguments of the English catalogue as a type, so that `tsc` checks each use of a message.

import { readFileSync, writeFileSync } from "node:fs";
import { FluentResource } from "@fluent/bundle";

function variables(node) {
  if (node === null || typeof node !== "object") return [];
  return node.type === "var" ? [node.name] : Object.values(node).flatMap(variables);
}

const { body } = new FluentResource(readFileSync("../locales/en/web.ftl", "utf8"));
const lines = body.map(({ id, value }) => {
  const names = [...new Set(variables(value))].map((name) => `"${name}"`);
  return `  "${id}": [${names.length > 0 ? `values: Record<${names.join(" | ")}, string | number>` : ""}];\n`;
});
writeFileSync(
  "src/text/messages.d.ts",
  `// Written by \`npm run types\` from locales/en/web.ftl.\n\nexport interface Messages {\n${lines.join("")}}\n`,
);
