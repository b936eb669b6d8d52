import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import browserslistToEsbuild from "browserslist-to-esbuild";
import { defineConfig, transformWithEsbuild } from "vite";

const digest = (content) => createHash("sha256").update(content).digest("base64");

/** Compiles the service worker, with the list of the files that it keeps. */
function serviceWorker() {
  let config;
  return {
    name: "service-worker",
    configResolved: (resolved) => void (config = resolved),
    generateBundle: {
      // Vite is still changing the files before this.
      order: "post",
      async handler(_, { "index.html": page, ...assets }) {
        const code = Object.entries(assets).map(([name, asset]) => ({
          name,
          integrity: `sha256-${digest(asset.code ?? asset.source)}`,
        }));
        const copied = readdirSync(config.publicDir).filter((name) => !name.startsWith("."));
        const contents = copied.map((name) => readFileSync(path.join(config.publicDir, name)));
        const build = {
          version: digest([page.source, JSON.stringify(code), ...contents].map(digest).join()),
          files: [...code, ...copied.map((name) => ({ name }))],
          namedByPage: Object.keys(assets).filter((name) => page.source.includes(name)),
        };
        const file = path.join(config.root, "service-worker/main.ts");
        const compiled = await transformWithEsbuild(readFileSync(file, "utf8"), file, {
          define: { BUILD: JSON.stringify(build) },
          format: "iife",
          target: config.build.target,
          minify: true,
        });
        this.emitFile({ type: "asset", fileName: "service-worker.js", source: compiled.code });
      },
    },
  };
}

export default defineConfig({
  // The site then works from any folder of any host.
  base: "./",
  plugins: [serviceWorker()],
  worker: { format: "es" },
  build: { target: browserslistToEsbuild(), modulePreload: false, assetsInlineLimit: 0 },
  preview: { host: "127.0.0.1" },
});
