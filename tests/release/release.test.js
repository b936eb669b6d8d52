import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as floodit from "floodit";
import { gameIn, visit } from "../javascript/site.js";
import { root } from "../javascript/support.js";

const release = path.join(root, "tests/release/0.1");

test("the JavaScript program of 0.1 still works", () => {
  const program = path.join(release, "program.js");
  const { status, stderr } = spawnSync(process.execPath, [program], { encoding: "utf8" });
  assert.equal(status, 0, stderr);
});

const links = JSON.parse(readFileSync(path.join(release, "stored/links.json"), "utf8"));
for (const { name, fragment, par, holds } of links) {
  visit(`a link of 0.1 opens whole: ${name}`, async (visitor) => {
    await visitor.open(fragment);
    const { played, limit } = holds;
    await visitor.sees("#moves", RegExp(`^${played.length}${limit ? ` / ${limit}` : ""}$`));
    await visitor.sees("#par", RegExp(`^${par}$`));
    // Sharing it again shows what the page now holds.
    const game = gameIn(await visitor.sharedLink(played.length > 0));
    for (const key of ["limit", ...Object.keys(holds)])
      assert.deepEqual(game[key], holds[key], key);
  });
}

const stored = (name) => readFileSync(path.join(root, "tests/release/c047158", name), "utf8");
const linesOf = (name) => stored(name).trim().split("\n");
const objectsOf = (name) => linesOf(name).map((line) => JSON.parse(line));

test("the boards, links and certificates of c047158 give its optima", () => {
  for (const file of ["boards.jsonl", "boards.links", "graphs.jsonl", "strips.jsonl"]) {
    const { name } = path.parse(file);
    assert.deepEqual(
      floodit.checkProofs(floodit.read(stored(file)), stored(`${name}.proof`)),
      objectsOf(`${name}.results`).map(({ length }) => length),
    );
  }
});

test("the seeds of c047158 give the same levels", () => {
  for (const [name, options] of Object.entries({
    text: { rows: 5, columns: 6, colors: 4, seed: "2027-02-14-café", count: 2 },
    cluster: { rows: 6, columns: 7, colors: 4, seed: 5, cluster: 0.4, count: 2 },
    climb: { rows: 5, colors: 3, seed: 1, par: 9, climb: true },
  })) {
    const grids = (levels) => levels.map(({ grid }) => grid);
    assert.deepEqual(grids(floodit.generate(options)), grids(objectsOf(`seed-${name}.jsonl`)));
  }
});

visit("the links of c047158 open whole", async (visitor) => {
  for (const link of linesOf("boards.links")) {
    const wanted = gameIn(link);
    // These say nothing of the game, and are no longer written.
    if (wanted.start === "any") delete wanted.start;
    if (Array.isArray(wanted.wall)) delete wanted.wall;
    await visitor.open(link);
    const game = gameIn(await visitor.sharedLink(wanted.played.length > 0));
    for (const key of ["rules", "limit", ...Object.keys(wanted)])
      assert.deepEqual(game[key], wanted[key], key);
  }
});

test("the kept work that the page's tests open is that of c047158", () => {
  const tested = readFileSync(path.join(root, "tests/javascript/work-1.json"), "utf8");
  assert.deepEqual(JSON.parse(tested), JSON.parse(stored("work-1.json")));
});
