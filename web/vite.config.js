import { defineConfig } from "vite";

export default defineConfig({
  // The site then works from any folder of any host.
  base: "./",
  worker: { format: "es" },
  build: { target: "es2022", modulePreload: false, assetsInlineLimit: 0 },
  preview: { host: "127.0.0.1" },
});
