import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import lockFile from "./package-lock.json" with { type: "json" };

/** Vite's own list would miss the font, and the packages of which Discord's SDK holds copies. */
function licences(): Plugin {
  const shipped = Object.entries(lockFile.packages)
    .filter(([path, entry]) => path !== "" && !("dev" in entry) && !path.includes("@types"))
    .map(([path]) => path);
  const texts = shipped.flatMap((path) =>
    readdirSync(path)
      .filter((name) => /^licen[cs]e/i.test(name))
      .map((name) => `# ${path.replace("node_modules/", "")}\n\n${readFileSync(`${path}/${name}`, "utf8").trim()}\n`),
  );
  return {
    name: "licences",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n") });
    },
  };
}

export default defineConfig({
  // Discord's proxy, and an operator's, may serve the page under any path.
  base: "./",
  plugins: [licences()],
  build: {
    // The binary embeds one flat folder.
    assetsDir: "",
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
    modulePreload: false,
  },
});
