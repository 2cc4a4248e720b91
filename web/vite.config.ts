import { readdirSync, readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";
import lockFile from "./package-lock.json" with { type: "json" };

/** Vite's own list would miss the font, and the packages of which Discord's SDK holds copies. */
function licences(): Plugin {
  const shipped = Object.entries(lockFile.packages).filter(
    ([path, entry]) => path !== "" && !("dev" in entry) && !path.includes("@types"),
  );
  const texts = shipped.flatMap(([path, entry]) => {
    const files = readdirSync(path).flatMap((name) => (/^licen[cs]e/i.test(name) ? `${path}/${name}` : []));
    // Fluent's package names its licence, and has no copy of it.
    if (files.length === 0 && "license" in entry && entry.license === "Apache-2.0") files.push("../LICENSE-APACHE");
    return files.map((file) => `# ${path.replace("node_modules/", "")}\n\n${readFileSync(file, "utf8").trim()}\n`);
  });
  return {
    name: "licences",
    generateBundle() {
      this.emitFile({ type: "asset", fileName: "licences.txt", source: texts.join("\n") });
    },
  };
}

/** Every catalogue is called web.ftl, so its file takes the name of its folder. */
function chunkFileNames({ facadeModuleId }: { facadeModuleId?: string | null }): string {
  const language = facadeModuleId?.match(/([^/]+)\/web\.ftl/)?.[1];
  return language ? `language-${language}-[hash].js` : "[name]-[hash].js";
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
    rolldownOptions: { output: { chunkFileNames } },
  },
});
