// A press does what it shows.
import assert from "node:assert/strict";
import { generate, solve } from "floodit";
import { linkTo, phone, small, visit } from "./site.js";

/** Taps, waits until the control has gone, and taps there again. Returns what that tap reached. */
async function doubleTap(visitor, name) {
  const { page } = visitor;
  const spot = await visitor.middleOf(name);
  const tap = await visitor.finger();
  await tap(spot, 0);
  await visitor.control(name).waitFor({ state: "hidden" });
  const seen = await page.evaluateHandle(() => {
    const reached = [];
    const arrived = new Promise((done) => addEventListener("click", () => setTimeout(done), true));
    for (const type of ["pointerdown", "click"])
      document.addEventListener(type, () => reached.push(type));
    return { reached, arrived };
  });
  await tap(spot, 0.2);
  return seen.evaluate(async ({ reached, arrived }) => (await arrived, reached));
}

visit(
  "a double tap on Retry, Deal or Stop does not land on what appears beneath",
  async (visitor) => {
    await visitor.open(linkTo({ grid: small, played: [2, 1, 2, 1] }));
    await visitor.sees("#review", "was better");
    assert.deepEqual(await doubleTap(visitor, "Retry from move 1"), []);
    await visitor.sees("#moves", /^0$/);
    await visitor.keys("n");
    assert.deepEqual(await doubleTap(visitor, "Deal"), []);
    await visitor.sees("#moves", /^0$/);
    const [{ grid }] = generate({ rows: 40, colors: 8, seed: 1, timeLimit: 0 });
    await visitor.open(linkTo({ grid }));
    await visitor.keys("s");
    assert.deepEqual(await doubleTap(visitor, "Stop"), []);
    await visitor.sees("#step-label", "Move 1 of");
  },
  phone(),
);

visit(
  "a quick tap on the next colour is no double tap",
  async (visitor) => {
    await visitor.open(linkTo({ grid: [[1, 2, 3, 4, 5, 6]] }));
    const { x, y, width, height } = await visitor.control("Colour 2").boundingBox();
    const tap = await visitor.finger();
    // The first button shrinks from under the finger as it goes out of use.
    await tap([x + width - 3, y + height / 2], 0);
    await visitor.sees("#flooded", "33%");
    await tap([x + width + 15, y + height / 2], 0.3);
    await visitor.sees("#flooded", "50%");
  },
  phone(),
);

visit(
  "all of a hint's pin plays its colour, and a double tap on it only that",
  async (visitor) => {
    const [{ grid }] = generate({ rows: 22, seed: 1, timeLimit: 0 });
    const played = solve(grid).moves.slice(0, 10);
    for (const [across, down] of [
      [0.08, 0.5],
      [0.92, 0.5],
      [0.5, 0.08],
      [0.5, 0.92],
    ]) {
      await visitor.open(linkTo({ grid, played }));
      const drawnSince = await visitor.watchBoard();
      await visitor.press("Hint");
      await visitor.sees("#play-status", "to go");
      // Its search has ended, and with it any change of mind.
      await visitor.page.locator("#colors [data-cost]").nth(1).waitFor();
      const best = Number(await visitor.page.textContent("#colors .best"));
      const { left, top, right, bottom } = await drawnSince();
      assert.ok(right - left > (1.5 * (await visitor.boardBox()).width) / 22);
      const spot = [left + across * (right - left), top + down * (bottom - top)];
      const tap = await visitor.finger();
      await tap(spot, 0);
      await visitor.sees("#moves", "11");
      await visitor.boardBox();
      await tap(spot, 0.2);
      assert.deepEqual((await visitor.game()).played, [...played, best]);
    }
  },
  phone(390, 664),
);

visit("choosing another colour takes down the free game's hint", async (visitor) => {
  await visitor.open(linkTo({ grid: [[1, 2, 1]], rules: { free: true }, palette: [1, 2, 3] }));
  const drawnSince = await visitor.watchBoard();
  await visitor.press("Hint");
  await visitor.sees("#play-status", "1 blue at the mark");
  await visitor.press("Colour 1");
  assert.ok(await drawnSince());
  await visitor.press("Colour 3");
  await visitor.sees("#play-status", "Choose a colour, then tap");
  assert.equal(await drawnSince(), undefined);
});

visit("a best start has one mark, and a press on it plays the move", async (visitor) => {
  const grid = [
    [1, 2, 1],
    [2, 3, 2],
    [1, 2, 1],
  ];
  for (const [tab, said] of [
    ["Solve", "#step-place"],
    ["Hint", "#play-status"],
  ]) {
    await visitor.open(linkTo({ grid, start: "best" }));
    const drawnSince = await visitor.watchBoard();
    await visitor.press(tab);
    await visitor.sees(said, /from the mark, (at )?row 2, column 2/);
    const { left, top, right, bottom } = await drawnSince();
    const { width } = await visitor.boardBox();
    assert.ok(Math.max(right - left, bottom - top) < 0.4 * width);
  }
  await visitor.click(1, 1, 3);
  await visitor.sees("#moves", "1");
  const { played, played_cells } = await visitor.game();
  assert.deepEqual([played, played_cells], [[2], [[1, 1]]]);
});
