import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { generate } from "floodit";
import { gameIn, linkTo, phone, small, visit } from "./site.js";
import { command, root } from "./support.js";

visit("a solution is found from where the player stands, and stepped through", async (visitor) => {
  await visitor.open(linkTo({ grid: small, played: [1] }));
  await visitor.press("Solve");
  await visitor.sees("#solve-status", "2 moves after your 1, proved optimal");
  await visitor.sees("#step-label", "Move 1 of 2: 2 green");
  await visitor.press("Next");
  await visitor.sees("#step-label", "Move 2 of 2: 1 orange");
  await visitor.sees("#step-place", "row 3, column 3");
  await visitor.press("Watch");
  await visitor.sees("#step-label", "Done in 2 moves");
  let shades = 0;
  for (let frames = 0; frames < 2000 && shades !== 1; frames++) {
    shades = new Set(await visitor.fills(3)).size;
  }
  assert.equal(shades, 1);
});

visit(
  "Stop keeps the best so far, even over a reload, and never calls it optimal",
  async (visitor, page) => {
    const [{ grid }] = generate({ rows: 80, colors: 8, seed: 1, timeLimit: 0 });
    await visitor.open(linkTo({ grid }));
    await visitor.sees("#par-label", "Par, not proved");
    // The page itself notes the first answer: one read later might not be beaten for minutes.
    const shown = await page.evaluateHandle(() => {
      const lengths = [];
      const figure = document.getElementById("length");
      const note = () => Number(figure.textContent) && lengths.push(Number(figure.textContent));
      new MutationObserver(note).observe(figure, { childList: true });
      return lengths;
    });
    await visitor.press("Solve");
    await page.waitForFunction((lengths) => lengths.at(-1) < lengths[0], shown);
    const [first] = await shown.jsonValue();
    await visitor.press("Stop");
    const status = await visitor.sees("#solve-status", /^Stopped: \d+ moves, not proved optimal/);
    const moves = await page.locator("#solution .chip").allTextContents();
    assert.ok(status.includes(`${moves.length} moves`) && moves.length < first);
    command(["verify", "--board", JSON.stringify(grid), "-"], moves.join(" "));

    await page.click("#solution li:nth-child(100)");
    await visitor.keys("ArrowRight");
    await visitor.reload();
    await visitor.sees("#solve-status", status);
    await visitor.sees("#step-label", "Move 101 of");
    await visitor.seesWhole("#solution [aria-current]");
    assert.deepEqual(await page.locator("#solution .chip").allTextContents(), moves);

    await visitor.press("Search again");
    await visitor.keys("Escape");
    await visitor.sees("#solve-status", /^Stopped/);
    assert.ok(Number(await page.textContent("#length")) <= moves.length);
  },
);

visit(
  "a stopped answer stays while it is followed, even when Play finds a shorter one",
  async (visitor, page) => {
    const shownMoves = () => page.locator("#solution .chip").allTextContents();
    // What a search has when it is stopped depends on the clock, so the visit begins after that.
    const { work } = JSON.parse(readFileSync(path.join(root, "tests/javascript/work-1.json")));
    const board = { ...work.game.board, rules: {} };
    const answer = [2, 1, 0, 2, 1].map((color) => ({ color }));
    const known = { lowerBound: 2, length: 5, optimal: false, answer };
    const game = { ...work.game, board, played: [], undone: [] };
    const stopped = { ...work, game, step: 2, par: known, ahead: known };
    await visitor.openKept(JSON.stringify({ version: 1, work: stopped }));
    await visitor.sees("#solve-status", "Stopped: 5 moves, not proved optimal");
    await visitor.press("Play");
    await visitor.sees("#par", /^3$/);
    for (const comeBack of [() => visitor.press("Solve"), () => visitor.reload()]) {
      await comeBack();
      await visitor.sees("#solve-status", "5 moves, not optimal. An answer of 3 has since been");
      await visitor.sees("#step-label", "Move 3 of 5");
      assert.deepEqual(await shownMoves(), ["2", "1", "0", "2", "1"]);
    }
    await visitor.seesWhole("#solve-status", "#take-shorter", "#step-on");
    await visitor.press("Use shorter");
    await visitor.sees("#solve-status", "3 moves, proved optimal");
    await visitor.sees("#step-label", "Move 1 of 3");
  },
  phone(),
);

visit("a board is painted, with walls, a start and hexagons", async (visitor, page) => {
  await visitor.open();
  await visitor.press("New");
  for (const name of ["rows", "columns", "colors"])
    await page.fill(`#new-form [name=${name}]`, "3");
  await visitor.press("Paint my own");
  await visitor.sees("#edit-status", "then paint");
  await visitor.press("Add colour");
  await visitor.press("Colour 4");
  await page.mouse.move(...(await visitor.place(2, 0, 3)));
  await page.mouse.down();
  await page.mouse.move(...(await visitor.place(2, 2, 3)));
  await page.mouse.up();
  await visitor.press("Wall");
  await visitor.click(0, 0, 3);
  await visitor.sees("#edit-status", "The start, row 1, column 1, is a wall");
  assert.deepEqual(await visitor.marked(3), [[0, 0]]);
  await visitor.press("Start");
  await visitor.click(1, 1, 3);
  await visitor.click(0, 2, 3);
  await visitor.press("Undo");
  await visitor.chooseRules({ neighbors: "Hexagons" });
  await visitor.press("Solve this");
  await visitor.sees("#solve-status", "1 move, proved optimal");
  const { grid, start, neighbors } = gameIn(await visitor.sharedLink());
  assert.deepEqual(
    [grid, start, neighbors],
    [
      [
        [null, 1, 1],
        [1, 1, 1],
        [4, 4, 4],
      ],
      [1, 1],
      "hex",
    ],
  );
});
