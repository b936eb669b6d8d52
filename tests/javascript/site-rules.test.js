import assert from "node:assert/strict";
import { gameIn, linkTo, small, visit } from "./site.js";

const refused = [
  [{ rules: { free: true } }, "the free game"],
  [{ rules: { goal: 2 } }, "for a goal colour"],
  [{ start: "best" }, "from the best start"],
  [{ neighbors: "triangle" }, "on triangles"],
  [{ grid: [[1, 2]], targetColor: 1, maxSteps: 1 }, "the free game"],
];

visit("a board under other rules is refused, and the game stays", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small, played: [1] }));
  for (const [parts, what] of refused) {
    const board = { grid: small, ...parts };
    await visitor.transfer("paste", JSON.stringify(board));
    await visitor.sees("#open-error", `cannot yet play ${what}`);
    await visitor.keys("Escape");
    await page.evaluate((fragment) => (location.hash = fragment), linkTo(board));
    await visitor.sees("#notice", `cannot yet play ${what}`);
  }
  await visitor.transfer("paste", "[[1, null, 2]]");
  await visitor.sees("#open-error", "the free game, which the floodit command plays");
  await visitor.keys("Escape");
  const { grid, played } = gameIn(await visitor.sharedLink(true));
  assert.deepEqual([grid, played], [small, [1]]);
});

visit("a link with a rule is never opened as the plain game", async (visitor) => {
  await visitor.open(linkTo({ grid: small, rules: { free: true } }));
  await visitor.sees("#notice", "cannot yet play the free game");
  assert.notDeepEqual(gameIn(await visitor.sharedLink()).grid, small);
});
