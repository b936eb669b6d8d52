// Every test of the package and the page that needs the published boards.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as floodit from "floodit";
import { linkTo, pattern, small, visit } from "./site.js";
import { records, root } from "./support.js";

const shared = path.resolve(process.env.FLOODIT_BOARDS ?? path.join(root, "../shared/boards"));
const skip = !existsSync(shared) && `the published boards are not in ${shared}`;

test("real levels are read and solved as the command does", { skip }, () => {
  for (const name of ["kami2/Start1.puz", "kami2/Islands2.puz", "palette/01.json"]) {
    const file = path.join(shared, "free", name);
    const [puzzle] = floodit.read(readFileSync(file));
    const result = floodit.solve(puzzle);
    assert.equal(result.length, records(["solve", file, "--output", "json"])[0].length);
    assert.ok(puzzle.rules.free && result.optimal && floodit.play(puzzle, result).solved);
  }
});

visit(
  "real screenshots are read as the command reads them, with their rules",
  async (visitor, page) => {
    const files = ["screenshots", "free/screenshots"].flatMap((folder) =>
      readdirSync(path.join(shared, folder))
        .filter((name) => /\.(png|jpe?g|gif)$/.test(name))
        .filter((_, at) => process.env.FLOODIT_WHOLE || at % 5 === 0)
        .map((name) => path.join(shared, folder, name)),
    );
    assert.ok(files.length > 0);
    for (const file of files) {
      await visitor.open(linkTo({ grid: small }));
      await page.setInputFiles("#screenshot-file", file);
      await visitor.sees("#edit-status", "Read a");
      const [{ grid, rules }] = records(["convert", file, "--to", "json"]);
      assert.deepEqual(pattern((await visitor.game()).grid), pattern(grid), file);
      await visitor.sees("#rules", rules?.free ? "Free" : "Fixed");
    }
  },
  { skip },
);
