import assert from "node:assert/strict";
import { generate, rate, solve } from "floodit";
import { linkTo, phone, small, visit } from "./site.js";

const stripes = { grid: [[1, 2, 1]], rules: { free: true }, palette: [1, 2, 3] };

/** What is drawn just inside the rim of a pin, and on that rim, in each cell of a single row. */
async function pinsIn(visitor) {
  await visitor.boardBox();
  return visitor.page.locator("#board").evaluate((canvas) => {
    const cell = canvas.height;
    const at = (x) =>
      canvas
        .getContext("2d")
        .getImageData(x, cell / 2, 1, 1)
        .data.slice(0, 3);
    const rims = { "0,0,0": "pin", "224,0,122": "cross" };
    return Array.from({ length: canvas.width / cell }, (_, column) => {
      const rim = rims[at((column + 0.92) * cell).join()];
      return rim ? `${rim} ${at((column + 0.85) * cell).join()}` : "";
    });
  });
}

async function seesPins(visitor, wanted) {
  let pins;
  for (let frames = 0; frames < 2000 && String(pins) !== String(wanted); frames++) {
    pins = await pinsIn(visitor);
  }
  assert.deepEqual(pins, wanted);
}

const [bluePin, greenCross] = ["pin 0,114,178", "cross 0,158,115"];

visit("the free game's review marks both moves, and Retry keeps the better", async (visitor) => {
  await visitor.open(linkTo(stripes));
  await visitor.press("Colour 3");
  await visitor.click(0, 0, 3);
  await visitor.press("Review");
  await visitor.sees(
    "#review",
    "3 green at row 1, column 1 lost 2 moves; 1 blue at row 1, column 2 was better",
  );
  await seesPins(visitor, [greenCross, bluePin, ""]);
  await visitor.control("Retry from move 1").press("Enter");
  await visitor.sees("#play-status", "The better move is 1 blue at the mark, row 1, column 2.");
  await seesPins(visitor, ["", bluePin, ""]);
  await visitor.page.locator("#board:focus").waitFor();
  await visitor.keys("Enter");
  await visitor.sees("#play-status", "Solved in 1 move: par.");
});

visit("each mistake can be shown, and closing brings back the game", async (visitor) => {
  const played_cells = [
    [0, 0],
    [0, 2],
    [0, 2],
  ];
  await visitor.open(linkTo({ ...stripes, played: [3, 3, 1], played_cells }));
  const drawnSince = await visitor.watchBoard();
  await visitor.keys("v");
  await visitor.sees("#review [aria-pressed=true]", /^1\./);
  await visitor.keys("ArrowRight");
  await visitor.sees("#review [aria-pressed=true]", /^3\./);
  await seesPins(visitor, ["", "pin 0,158,115", "cross 0,114,178"]);
  await visitor.press(/^1\./);
  await seesPins(visitor, [greenCross, bluePin, ""]);
  await visitor.keys("Escape");
  assert.equal(await drawnSince(), undefined);
});

visit("a review takes down the hint", async (visitor) => {
  await visitor.open(linkTo({ grid: small, played: [1] }));
  const drawnSince = await visitor.watchBoard();
  await visitor.press("Hint");
  await visitor.sees("#play-status", "to go");
  assert.ok(await drawnSince());
  await visitor.press("Review");
  await visitor.sees("#review", "Every move");
  assert.equal(await drawnSince(), undefined);
});

for (const [width, height] of [
  [320, 568],
  [390, 664],
  [568, 320],
]) {
  visit(
    `at ${width}x${height} a review takes no moves, can be closed, and leaves the board in place`,
    async (visitor, page) => {
      const [{ grid }] = generate({ rows: 14, colors: 4, seed: 1, timeLimit: 0 });
      const begun = [1, 2, 1, 2, 1, 2];
      const played = [...begun, ...solve({ grid, played: begun }).moves];
      const last = played.pop();
      await visitor.open(linkTo({ grid, played, limit: 30 }));
      const box = await visitor.boardBox();
      await visitor.press("Review");
      await visitor.sees("#review", "was better");
      assert.deepEqual(await visitor.boardBox(), box);
      await visitor.keys(String(last));
      for (let column = 0; column < 14; column++) await visitor.click(13, column, 14);
      await visitor.seesWhole("#review-close");
      await visitor.press("Close the review");
      await visitor.sees("#moves", `${played.length} / 30`);
      assert.ok(!(await page.isVisible("#review")));
      await visitor.press(`Colour ${last}`);
      await visitor.sees("#review", "was better");
      assert.deepEqual(await visitor.boardBox(), box);
    },
    phone(width, height),
  );
}

visit("a won game earns the stars that rate gives", async (visitor) => {
  assert.deepEqual(rate(small).stars, [3, 4, 5]);
  for (const [wasted, stars] of [
    [[], "★★★"],
    [[2], "★★☆"],
    [[2, 0, 2], "☆☆☆"],
  ]) {
    await visitor.open(linkTo({ grid: small, played: [...wasted, 1, 2, 1] }));
    await visitor.sees("#play-status", stars);
  }
});

visit("a won game gives no par until a search has", async (visitor, page) => {
  const release = () => page.evaluate(() => window.release());
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((done) => (window.release = done));
    Worker.prototype.postMessage = async function (request) {
      if (["solve", "review"].includes(request.name)) await released;
      postMessage.call(this, request);
    };
  });
  await page.goto(visitor.site + linkTo({ grid: small, played: [2, 1, 2, 1] }));
  await visitor.sees("#play-status", /^Solved in 4 moves\.$/);
  assert.equal(await page.textContent("#par"), "…");
  await release();
  await visitor.sees("#play-status", "1 over par");
});
