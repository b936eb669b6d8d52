import assert from "node:assert/strict";
import { phone, screenGrid, visit } from "./site.js";

const claims = /prove|optimal|fewest|shortest|best|no one can/i;

/** Pastes a screen whose four middle cells lie under a black disc. */
async function openCovered(visitor) {
  await visitor.open();
  const screen = await visitor.screenOf(screenGrid);
  screen.bytes = await visitor.page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height);
    const pen = canvas.getContext("2d");
    pen.drawImage(image, 0, 0);
    pen.arc(210, 300, 45, 0, 2 * Math.PI);
    pen.fill();
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  }, screen.bytes);
  await visitor.transfer("paste", screen);
  await visitor.sees("#edit-status", "Read a 12x12 board");
}

/** Whether the middle third of the board has the colour of a doubt's mark. */
const hasMarks = (page) =>
  page.evaluate(async () => {
    await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    const canvas = document.getElementById("board");
    const third = Math.round(canvas.width / 3);
    const { data } = canvas
      .getContext("2d")
      .getImageData(third - 4, third - 4, third + 8, third + 8);
    return data.some(
      (red, at) => at % 4 === 0 && red === 224 && !data[at + 1] && data[at + 2] === 122,
    );
  });

async function claimsNothing(visitor) {
  assert.doesNotMatch(await visitor.page.innerText("#card"), claims);
  await visitor.seesWhole("#board", "#confirm");
  assert.ok(await hasMarks(visitor.page));
}

visit(
  "nothing is called proved until a doubtful reading is confirmed",
  async (visitor, page) => {
    await openCovered(visitor);
    await claimsNothing(visitor);
    await visitor.press("Solve this");
    await visitor.sees("#solve-status", /^\d+ moves for the board as read/);
    await visitor.seesWhole("#step-on");
    await claimsNothing(visitor);
    const answer = await page.locator("#solution li").allTextContents();

    await visitor.press("Play");
    await claimsNothing(visitor);
    await visitor.sees("#play-status", "Make the whole board one colour. Pick");
    await visitor.press("Hint");
    await visitor.sees("#play-status", "(as read) to go");
    await claimsNothing(visitor);
    for (const [made, move] of answer.entries()) {
      await visitor.press(`Colour ${move.match(/[a-z][a-z ]+$/)[0].trim()}`);
      await visitor.sees("#moves", new RegExp(`^${made + 1}$`));
    }
    await visitor.sees("#play-status", "Solved in");
    await visitor.sees("#review", "Par is");
    await claimsNothing(visitor);
    await visitor.reload();
    await visitor.sees("#review", "Par is");
    await claimsNothing(visitor);

    await visitor.press("Board is right");
    await visitor.sees("#play-status", "No one can do better");
    await visitor.sees("#review", "a best move");
    assert.ok(!(await hasMarks(page)) && !(await page.isVisible("#confirm")));
    const later = await visitor.newTab();
    await later.sees("#par-label", "Par, proved");
    assert.ok(!(await later.page.isVisible("#confirm")));
  },
  phone(),
);

visit("confirming keeps the place in the answer, and a new reading asks again", async (visitor) => {
  await openCovered(visitor);
  await visitor.press("Solve this");
  await visitor.sees("#solve-status", "as read");
  await visitor.press("Next");
  await visitor.press("Board is right");
  await visitor.sees("#solve-status", "moves, proved optimal");
  await visitor.sees("#step-label", "Move 2 of");
  await visitor.press("Edit");
  await visitor.press("Read again");
  await visitor.press("Read");
  await visitor.control("Board is right").waitFor();
  await claimsNothing(visitor);
});

visit("correcting the doubted cells settles the reading", async (visitor, page) => {
  await openCovered(visitor);
  const { game } = await page.evaluate(
    () => JSON.parse(sessionStorage.getItem(`floodit.work.${history.state.name}`)).work,
  );
  const doubted = new Set(
    game.picture.doubts.flat().flatMap(({ cells = [] }) => cells.map(String)),
  );
  assert.ok(doubted.size > 0);
  for (const cell of doubted) {
    assert.ok(await page.isVisible("#confirm"));
    const [row, column] = cell.split(",").map(Number);
    await visitor.press(`Colour ${game.board.grid[row][column] === "red" ? "blue" : "red"}`);
    await visitor.click(row, column, 12);
  }
  await visitor.press("Solve this");
  await visitor.sees("#solve-status", "moves, proved optimal");
  assert.ok(!(await hasMarks(page)) && !(await page.isVisible("#confirm")));
});

visit("Rules confirms a doubted goal as it stands", async (visitor, page) => {
  await visitor.open();
  // Overflowing Palette's tiles, without the frame that shows the goal.
  const bytes = await page.evaluate(async (grid) => {
    const canvas = new OffscreenCanvas(800, 600);
    const pen = canvas.getContext("2d");
    pen.fillRect(0, 0, 800, 600);
    for (let at = 0; at < 80; at++) {
      const [row, column] = [Math.floor(at / 10), at % 10];
      pen.fillStyle = ["#47b", "#c44", "#cb4"][grid[row >> 1][column >> 1] % 3];
      pen.fillRect(150 + 50 * column, 100 + 50 * row, 46, 46);
    }
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  }, screenGrid);
  await visitor.transfer("paste", { name: "screen", type: "image/png", bytes });
  await visitor.sees("#doubts", "The goal colour is not known");
  await visitor.press(/^Rules/);
  await visitor.sees("#rules-warning", "Apply confirms");
  await visitor.press("Apply");
  await visitor.reload();
  await visitor.press("Solve this");
  await visitor.sees("#solve-status", "proved optimal");
});

for (const [width, height] of [
  [568, 320],
  [844, 340],
]) {
  visit(
    `at ${width}x${height} the doubts and the crop are in view`,
    async (visitor) => {
      await openCovered(visitor);
      await visitor.seesWhole("#board", "#doubts", "#confirm", "#wall-brush", "#edit-solve");
      await visitor.press("Read again");
      await visitor.seesWhole("#picture", "[name=crop]", "#reread-form .primary");
    },
    phone(width, height),
  );
}

visit(
  "the board stays still under the stroke that settles the last doubt",
  async (visitor, page) => {
    await openCovered(visitor);
    await visitor.press("Wall");
    const box = await visitor.boardBox();
    const spots = [];
    for (let row = 3; row < 9; row++) {
      spots.push(await visitor.place(row, 3, 12), await visitor.place(row, 8, 12));
    }
    await page.mouse.move(...spots[0]);
    await page.mouse.down();
    for (const spot of spots) await page.mouse.move(...spot);
    await page.locator("#confirm").waitFor({ state: "hidden" });
    assert.deepEqual(await visitor.boardBox(), box);
    await page.mouse.up();
    assert.ok((await visitor.boardBox()).height > box.height);
  },
  phone(),
);
