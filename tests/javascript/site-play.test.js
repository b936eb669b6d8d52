import assert from "node:assert/strict";
import { generate, play, review } from "floodit";
import { gameIn, linkTo, small, visit } from "./site.js";
import { records } from "./support.js";

visit("a first visit deals a board that hints solve in its true par", async (visitor, page) => {
  await visitor.open();
  await visitor.sees("#par-label", "Par, proved");
  const par = Number(await page.textContent("#par"));
  const [native] = records(
    ["solve", "--output", "json"],
    JSON.stringify(gameIn(await visitor.sharedLink())),
  );
  assert.equal(par, native.length);
  for (let left = par; left > 0; left--) {
    await visitor.press("Hint");
    await visitor.sees("#play-status", new RegExp(`: ${left} moves? to go`));
    await page.click("#colors .best");
    await visitor.sees("#moves", new RegExp(`^${par - left + 1}$`));
  }
  await visitor.sees("#play-status", `Solved in ${par} moves: par.`);
  await visitor.sees("#review", "Every move was a best move");
  assert.equal(new Set((await visitor.fills(14)).slice(1)).size, 1);
});

visit("undo, redo and a review that names the lost move", async (visitor) => {
  await visitor.open(linkTo({ grid: small, limit: 3 }));
  await visitor.keys("2", "1", "2", "1", "u", "u");
  await visitor.sees("#moves", "2 / 3");
  await visitor.press("Redo");
  await visitor.sees("#play-status", "Out of moves");
  await visitor.click(2, 2, 3);
  await visitor.sees("#play-status", "Solved in 4 moves: 1 over par. The limit was 3 moves.");
  await visitor.sees(
    "#review",
    /out of reach at move 1.*1\. 2 green lost 1 move; 1 orange was better/,
  );
  await visitor.press("Retry from move 1");
  await visitor.sees("#moves", "0 / 3");
});

visit("Hint and Review use what is already proved", async (visitor, page) => {
  const [{ grid }] = generate({ rows: 8, colors: 5, seed: 1 });
  // Their own searches get no time, as if the board were too hard for them.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (["hint", "review"].includes(request.name)) request.args[1].timeLimit = 0;
      postMessage.call(this, request);
    };
  });
  assert.ok(!review({ grid, played: [grid[0][1]] }, { timeLimit: 0 }).par.optimal);
  await visitor.open(linkTo({ grid }));
  await visitor.sees("#par-label", "Par, proved");
  const par = Number(await page.textContent("#par"));
  await visitor.press("Hint");
  await visitor.sees("#play-status", `: ${par} moves to go.`);
  await page.click("#colors .best");
  await visitor.press("Review");
  await visitor.sees("#review", `Par is ${par} moves. Every move so far is a best move.`);
  await visitor.press("Hint");
  await visitor.sees("#play-status", `: ${par - 1} moves to go.`);
  await page.click("#colors :not(.best, [aria-disabled=true])");
  await visitor.press("Review");
  await visitor.sees("#review", `Par is ${par} moves. `);
});

visit("an unproved par still gives a comparison", async (visitor) => {
  const [{ grid }] = generate({ rows: 50, colors: 8, seed: 1, timeLimit: 0 });
  const played = [];
  while (!play(grid, played).solved) played.push(...[1, 2, 3, 4, 5, 6, 7, 8]);
  await visitor.open(linkTo({ grid, played }));
  await visitor.sees("#play-status", /Solved in \d+ moves: at least \d+ over par/);
  await visitor.sees("#par-label", "Par, not proved");
});
