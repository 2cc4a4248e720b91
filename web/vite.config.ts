import { defineConfig } from "vite";

export default defineConfig({
  // Discord's proxy, and an operator's, may serve the page under any path.
  base: "./",
  build: {
    // The binary embeds one flat folder.
    assetsDir: "",
    // The content security policy allows no `data:` URL.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: "licences.txt" },
  },
});
