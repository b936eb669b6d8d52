// The tarball, installed in an empty project outside the checkout.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { launchBrowser, root, run, serve } from "./support.js";

const project = mkdtempSync(path.join(tmpdir(), "floodit-"));
const write = (name, text) => writeFileSync(path.join(project, name), text);
const solving = "floodit.solve([[0, 1, 2], [1, 1, 2], [2, 2, 1]]).moves.join()";

before(() => {
  const packing = ["pack", "--json", "--pack-destination", project];
  const [{ filename }] = JSON.parse(run("npm", packing, { cwd: path.join(root, "npm") }));
  write("package.json", '{ "type": "module" }');
  run("npm", ["install", "--offline", "--no-audit", "--no-fund", filename], { cwd: project });
});
after(() => rmSync(project, { recursive: true }));

test("the manual's examples print what they say", () => {
  const page = readFileSync(path.join(root, "npm/README.md"), "utf8");
  const code = [...page.matchAll(/```js\n(.*?)```/gs)].map((block) => block[1]).join("\n");
  const expected = [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map((line) => line[1]);
  write("manual.js", code);
  assert.ok(expected.length > 3);
  assert.deepEqual(run("node", ["manual.js"], { cwd: project }).trim().split("\n"), expected);
});

test("it has its licence and manual", () => {
  const read = (name) => readFileSync(path.join(project, "node_modules/floodit", name), "utf8");
  assert.match(read("LICENSE"), /MIT/);
  assert.match(read("README.md"), /solve/);
});

test("the solver is a download of under 0.8 MB", () => {
  const size = gzipSync(
    readFileSync(path.join(project, "node_modules/floodit/dist/core.js")),
  ).length;
  assert.ok(size < 800_000, `it has ${size} bytes`);
});

test("its types follow the board's colours and refuse mistakes", () => {
  write(
    "typed.ts",
    `import { checkProof, generate, hint, rate, render, review, solve } from "floodit";
    import type { HintOptions, Level, SolveOptions } from "floodit";
    import { solveAsync } from "floodit/node";
    const later: number[] = (await solveAsync([[0, 1]], { signal: AbortSignal.timeout(9) })).moves;
    const numbers: number[] = solve([[0, 1]]).moves;
    const names: string[] = solve("0112").moves;
    const level: Level = generate({ seed: 1 })[0]!;
    const best: number | null = hint(level, { played: [1] }).best;
    const free = { grid: [[0, 1]], rules: { free: true, goal: 1 } };
    hint(free, { played: solve(free) });
    const lost: number | null = review("0112", { played: "1" }).moves[0]!.lost;
    review(free).moves.some((move) => move.lost === 2 && move.color === 1);
    const states: number = solve("0112").states;
    const [forSolve, forHint]: [SolveOptions, HintOptions] = [{}, {}];
    hint(level, forSolve), solve(level, forSolve), solve(level, forHint);
    checkProof(level, solve(level, { proof: true, played: [1] }).proof);
    render(level, { view: "card", moves: solve(level) });
    solve(rate(generate({ shape: [[true, false]], seed: "today" })[0]!).grid);
    generate({ shape: { nodes: [1, 1], edges: [[0, 1]] } })[0]!.nodes.length;
    // @ts-expect-error
    solve("0112", { timelimit: 1 });
    // @ts-expect-error
    const wrong: string[] = solve([[0, 1]]).moves;
    export { later, numbers, names, best, lost, states, wrong };`,
  );
  const compiler = path.join(root, "node_modules/.bin/tsc");
  const flags = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(compiler, [...flags, "typed.ts"], { cwd: project }), "");
});

test("it solves in a browser, bundled or as plain modules", async (t) => {
  write("index.html", '<script type="module" src="./page.js"></script>');
  write("page.js", `import * as floodit from "floodit"; document.title = ${solving};`);
  await build({ root: project, base: "./", publicDir: "node_modules", logLevel: "silent" });
  const [server, browser] = [await serve(project), await launchBrowser()];
  t.after(() => Promise.all([server.close(), browser.close()]));
  const page = await browser.newPage();
  await page.goto(server.url);
  assert.equal(await page.title(), "1,2,1");
  const plain = `import("./floodit/dist/index.js").then((floodit) => ${solving})`;
  assert.equal(await page.evaluate(plain), "1,2,1");
});
