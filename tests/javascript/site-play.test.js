import assert from "node:assert/strict";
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
  await visitor.sees("#review", /out of reach at move 1.*1\. 2 lost a move; 1 was better/);
  await visitor.press("Retry from move 1");
  await visitor.sees("#moves", "0 / 3");
});

visit("the keyboard alone plays, edits and solves", async (visitor) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.keys("Tab", "Tab", "Tab", "Tab", "ArrowDown");
  await visitor.sees("#cursor", "Row 2, column 1: 1");
  await visitor.keys("Enter");
  await visitor.sees("#flooded", "44%");
  await visitor.keys(
    "Tab",
    "ArrowLeft",
    "2",
    "Shift+Tab",
    "ArrowDown",
    "ArrowRight",
    "ArrowRight",
    " ",
  );
  await visitor.keys("Tab", "ArrowLeft");
  await visitor.sees("#solve-status", "2 moves, proved optimal");
});

const phone = {
  viewport: { width: 360, height: 700 },
  deviceScaleFactor: 3,
  hasTouch: true,
  isMobile: true,
};

visit(
  "a phone shows the board and the colours at once, and takes taps",
  async (visitor, page) => {
    await visitor.open(linkTo({ grid: small }));
    await page.touchscreen.tap(...(await visitor.place(0, 1, 3)));
    await page.tap('#colors [aria-label="Colour 2"]');
    await visitor.sees("#moves", "2");
    await visitor.open();
    const colors = await page.locator("#colors").boundingBox();
    assert.ok(colors.y + colors.height < 700);
    for (const tab of ["Solve", "Edit", "Play"]) {
      await visitor.press(tab);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
  },
  phone,
);

visit(
  "dark follows the system, and settings are remembered",
  async (visitor, page) => {
    const brightness = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    const picture = async () => (
      await visitor.fills(3),
      page.locator("#board").evaluate((canvas) => canvas.toDataURL())
    );
    await visitor.open(linkTo({ grid: small }));
    assert.ok((await brightness()) < 50);
    const withSymbols = await picture();
    await page.selectOption("#theme", "light");
    await page.uncheck("#symbols");
    await visitor.open(linkTo({ grid: small }));
    assert.ok((await brightness()) > 200);
    assert.notEqual(await picture(), withSymbols);
    await page.check("#symbols");
    assert.equal(await picture(), withSymbols);
  },
  { colorScheme: "dark" },
);

visit(
  "a seed deals the command's board",
  async (visitor, page) => {
    await visitor.open(linkTo({ grid: small }));
    await visitor.keys("n");
    await page.fill("#new-form [name=seed]", "7");
    await page.selectOption("[name=difficulty]", "hard");
    await visitor.press("Deal");
    const [level] = records(["generate", "--seed", "7", "--difficulty", "hard"]);
    await visitor.sees("#par", new RegExp(`^${level.par}$`));
    assert.deepEqual(gameIn(await visitor.sharedLink()).grid, level.grid);
  },
  { reducedMotion: "no-preference" },
);
