import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { preview, transformWithEsbuild } from "vite";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function run(program, args, options = {}) {
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe", ...options });
}

/** The native command, which the WebAssembly must agree with. */
export function command(args, input, encoding = "utf8") {
  const program = path.resolve(root, process.env.FLOODIT ?? "build/floodit");
  return run(program, args, { input: input && Buffer.from(input), encoding });
}

/** A PNG of the grid as a screenshot of it would be, with only its pixels. */
export function screenshotOf(grid) {
  const png = command(["render", "--no-symbols", "--to", "png"], JSON.stringify(grid), "buffer");
  return Buffer.concat([png.subarray(0, png.indexOf("tEXtComment") - 4), png.subarray(-12)]);
}

export function records(args, input) {
  return command(args, input)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export function launchBrowser() {
  const candidates = [
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
  ].flatMap((name) =>
    process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, name)),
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

/** One of the page's modules that imports nothing but types. */
export async function pageModule(name) {
  const file = path.join(root, "web/src", name);
  const { code } = await transformWithEsbuild(readFileSync(file, "utf8"), file);
  return import(`data:text/javascript,${encodeURIComponent(code)}`);
}

/** Every shortest answer of a small plain grid, found by trying them all. */
export function shortestAnswers(grid) {
  const colors = [...new Set(grid.flat())];
  const flood = (cells, color) => {
    const [after, old] = [cells.map((row) => [...row]), cells[0][0]];
    const waiting = [[0, 0]];
    for (const [row, column] of waiting) {
      if (after[row]?.[column] !== old) continue;
      after[row][column] = color;
      waiting.push([row - 1, column], [row + 1, column], [row, column - 1], [row, column + 1]);
    }
    return after;
  };
  for (let games = [{ cells: grid, moves: [] }]; ;) {
    const won = games.filter(({ cells }) => new Set(cells.flat()).size === 1);
    if (won.length > 0) return won.map(({ moves }) => moves);
    games = games.flatMap(({ cells, moves }) =>
      colors
        .filter((color) => color !== cells[0][0])
        .map((color) => ({ cells: flood(cells, color), moves: [...moves, color] })),
    );
  }
}

/** Each kind of rule, as the command's flags and as the package's options. */
export const everyRule = [
  [[], {}],
  [["--goal", "2"], { goal: 2 }],
  [["--start", "best"], { start: "best" }],
  [["--start", "best", "--goal", "3"], { start: "best", goal: 3 }],
  [["--free"], { free: true }],
  [
    ["--free", "--goal", "1", "--neighbors", "triangle"],
    { free: true, goal: 1, neighbors: "triangle" },
  ],
];
