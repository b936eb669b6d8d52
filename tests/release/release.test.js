import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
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
