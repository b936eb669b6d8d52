// Small screens and themes.
import assert from "node:assert/strict";
import { generate } from "floodit";
import { linkTo, phone, small, visit } from "./site.js";

for (const [width, height] of [
  [320, 568],
  [568, 320],
  [844, 390],
]) {
  visit(
    `at ${width}x${height} the board, the status and the buttons are in view together`,
    async (visitor, page) => {
      const [{ grid }] = generate({ rows: 10, colors: 10, seed: 1, timeLimit: 0 });
      const inPlay = ["#board", "#play-status", "#undo", "#hint", "#rules-button", "#menu-button"];
      await visitor.open(linkTo({ grid, limit: 30 }));
      await visitor.press("Hint");
      await visitor.sees("#play-status", "A badge is the moves to go");
      await visitor.seesWhole(...inPlay, "#colors :last-child");
      await visitor.press("Solve");
      await visitor.sees("#step-label", "Move 1");
      await visitor.seesWhole("#board", "#solve-status", "#step-label", "#step-place", "#step-on");
      await visitor.press("Edit");
      await visitor.seesWhole("#board", "#edit-status", "#edit-undo", "#edit-solve");

      await visitor.open(linkTo({ grid: small, limit: 3, played: [2, 0, 2, 0, 2, 1, 2] }));
      await page.touchscreen.tap(...(await visitor.place(2, 2, 3)));
      await visitor.sees("#review", "lost ground");
      await visitor.transfer("drop", { name: "odd.png", type: "image/png", bytes: [1, 2, 3, 4] });
      await visitor.sees("#notice", "damaged");
      await visitor.seesWhole(...inPlay, "#notice");
      const { scrollWidth, scrollHeight } = await page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        return { scrollWidth, scrollHeight };
      });
      assert.deepEqual([scrollWidth, scrollHeight], [width, height]);
    },
    phone(width, height),
  );
}

visit(
  "dark follows the system, settings are remembered, and shortcuts outlast them",
  async (visitor, page) => {
    const brightness = () =>
      page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)));
    const picture = async () => (
      await visitor.fills(3),
      page.locator("#board").evaluate((canvas) => canvas.toDataURL())
    );
    await visitor.open(linkTo({ grid: small }));
    assert.ok((await brightness()) < 50);
    await visitor.press("Help and settings");
    await page.focus("#theme");
    await page.selectOption("#theme", "light");
    const withSymbols = await picture();
    await page.uncheck("#symbols");
    await visitor.keys("Escape", "1");
    await visitor.sees("#moves", "1");
    await visitor.open(linkTo({ grid: small }));
    assert.ok((await brightness()) > 200);
    assert.notEqual(await picture(), withSymbols);
    await visitor.press("Help and settings");
    await page.check("#symbols");
    assert.equal(await picture(), withSymbols);
  },
  { colorScheme: "dark" },
);

for (const [colorScheme, fill] of [
  ["light", "#f4f2ed"],
  ["dark", "#12151b"],
]) {
  visit(
    `a cell of the ${colorScheme} page's own colour can be seen`,
    async (visitor, page) => {
      await visitor.open(linkTo({ grid: [[1, 2]], palette: [1, 2], fills: ["#ff0000", fill] }));
      await visitor.fills(1);
      const contrast = await page.locator("#board").evaluate((canvas, fill) => {
        const [x, y] = [0.75 * canvas.width, canvas.height / 4];
        const { data } = canvas.getContext("2d").getImageData(x, 0, 1, y);
        const page = parseInt(fill.slice(3, 5), 16);
        const pixels = Array.from({ length: data.length / 4 }, (_, at) => data.slice(4 * at));
        return Math.max(
          ...pixels.map(([, green, , alpha]) => (Math.abs(green - page) * alpha) / 255),
        );
      }, fill);
      assert.ok(contrast > 50, contrast);
    },
    { colorScheme },
  );
}
