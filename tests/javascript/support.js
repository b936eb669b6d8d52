import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview } from "vite";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const shared = path.join(root, "../shared/boards");

export function run(program, args, options = {}) {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });
}

/** The native command, which the WebAssembly must agree with. */
export function command(args, input) {
  return run(path.resolve(root, process.env.FLOODIT ?? "build/floodit"), args, { input });
}

export function records(args, input) {
  return command(args, input)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function launchBrowser() {
  const candidates = process.env.PATH.split(path.delimiter).flatMap((folder) =>
    ["chromium", "chromium-browser", "google-chrome"].map((name) => path.join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!executablePath) throw new Error("Chromium is not on PATH; set CHROMIUM to its path");
  return chromium.launch({ executablePath });
}

/** Serves a project's dist/ on a free local port, below the root as a static host might. */
export async function serve(project) {
  const settings = { root: project, base: "/some/folder/", logLevel: "silent" };
  const server = await preview({ ...settings, preview: { host: "127.0.0.1", port: 0 } });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
