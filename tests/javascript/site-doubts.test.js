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
    // The line changes only once the worker has replied.
    await visitor.sees("#play-status", "Make the whole board one colour. Pick");
    await claimsNothing(visitor);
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
