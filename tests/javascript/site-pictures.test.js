import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { linkTo, pattern, phone, screenGrid, small, visit } from "./site.js";
import { pageModule, root } from "./support.js";

const wasRead = "Read a 12x12 board of 5 colours";

async function correct(visitor, grid, row, column) {
  grid[row][column] = grid[row][column] === "red" ? "blue" : "red";
  await visitor.press(`Colour ${grid[row][column]}`);
  await visitor.click(row, column, 12);
}

for (const [kind, type] of [
  ["paste", "image/png"],
  ["drop", "image/jpeg"],
]) {
  visit(
    `a screenshot arrives by ${kind}, and Read again keeps corrections`,
    async (visitor, page) => {
      await visitor.open();
      await visitor.transfer(kind, await visitor.screenOf(screenGrid, type));
      await visitor.sees("#edit-status", wasRead);
      const { grid } = await visitor.game();
      assert.deepEqual(pattern(grid), pattern(screenGrid));
      await correct(visitor, grid, 7, 4);
      assert.deepEqual((await visitor.game()).grid, grid);

      await visitor.press("Read again");
      await visitor.sees("#reread-form", "Keep my 1 correction");
      for (const [name, value] of Object.entries({
        rows: "6",
        columns: "12",
        crop: "30,300,360,180",
      })) {
        await page.fill(`#reread-form [name=${name}]`, value);
      }
      await visitor.press("Read");
      await visitor.sees("#edit-status", "Read a 12x6 board of 5");
      assert.deepEqual((await visitor.game()).grid, grid.slice(6));
      await visitor.press("Undo");
      assert.deepEqual((await visitor.game()).grid, grid);
    },
  );
}

async function readAgain(visitor, fields, outcome) {
  await visitor.press("Read again");
  for (const [name, value] of Object.entries(fields)) {
    await visitor.page.fill(`#reread-form [name=${name}]`, value);
  }
  await visitor.press("Read");
  await visitor.page.locator("#reread-dialog").waitFor({ state: "hidden" });
  await visitor.sees("#edit-status", outcome);
  return (await visitor.game()).grid;
}

visit("Read again remembers its crop and size, and corrections outside them", async (visitor) => {
  await visitor.open();
  await visitor.transfer("paste", await visitor.screenOf(screenGrid));
  await visitor.sees("#edit-status", wasRead);
  const { grid } = await visitor.game();
  await correct(visitor, grid, 2, 3);
  await correct(visitor, grid, 7, 4);
  const half = { rows: "6", columns: "12", crop: "30,300,360,180" };
  assert.deepEqual(await readAgain(visitor, half, "12x6"), grid.slice(6));
  await visitor.reload();
  assert.deepEqual(await readAgain(visitor, { colors: "5" }, "12x6"), grid.slice(6));
  assert.deepEqual(await readAgain(visitor, { rows: "", columns: "", crop: "" }, "12x12"), grid);

  // One that is painted over does not come back.
  await correct(visitor, grid, 7, 4);
  assert.deepEqual(await readAgain(visitor, {}, "12x12"), grid);
  await visitor.press("Read again");
  await visitor.page.uncheck("#reread-form [name=keep]");
  await visitor.press("Read");
  await visitor.page.locator("#reread-dialog").waitFor({ state: "hidden" });
  assert.deepEqual(pattern(await readAgain(visitor, {}, "12x12")), pattern(screenGrid));
});

visit(
  "the picture lies under its board, is safe to swipe, and outlasts a reload",
  async (visitor, page) => {
    const odd = screenGrid.map((row) => [...row]);
    odd[5][6] = "#c24";
    await visitor.open();
    await visitor.transfer("paste", await visitor.screenOf(odd));
    await visitor.sees("#edit-status", "Each dot should match");
    await visitor.seesWhole("#board", "#edit-status", "#edit-solve", "#compare");
    assert.ok((await page.locator("#board").boundingBox()).width > 180);
    await visitor.sees("#doubts", "row 6, column 7");
    assert.deepEqual(await visitor.marked(12), [[5, 6]]);

    const before = await visitor.game();
    await page.mouse.move(...(await visitor.place(1, 1, 12)));
    await page.mouse.down();
    await page.mouse.move(...(await visitor.place(10, 1, 12)), { steps: 5 });
    await page.mouse.up();
    assert.deepEqual(await visitor.game(), before);

    await correct(visitor, before.grid, 2, 2);
    await visitor.reload();
    await page.selectOption("#compare", "picture");
    await visitor.sees("#edit-status", /colours\. To correct/);
    const shown = (await visitor.fills(12)).map((fill, at) => (at === 0 ? undefined : fill));
    const painted = odd.flat();
    // The start has its ring, and the doubtful cell its mark.
    const plain = (_, at) =>
      at !== 0 && Math.abs((at % 12) - 6) + Math.abs(Math.floor(at / 12) - 5) > 1;
    assert.deepEqual(pattern([shown.filter(plain)]), pattern([painted.filter(plain)]));
    assert.deepEqual((await visitor.game()).grid, before.grid);
  },
  phone(),
);

visit("a screenshot's colours name its moves, and outlast a link", async (visitor, page) => {
  await visitor.open();
  await visitor.transfer("paste", await visitor.screenOf(screenGrid));
  await visitor.sees("#edit-status", wasRead);
  await visitor.press("Add colour");
  await page.waitForSelector("#brushes button:nth-child(6)");
  await visitor.open(new URL(await visitor.sharedLink()).hash);
  await visitor.press("Solve");
  const blue = page.locator("#solution li", { hasText: "blue" }).first().locator(".chip");
  assert.equal(await blue.evaluate((chip) => chip.style.background), "rgb(34, 51, 221)");
});

visit("no picture takes the place of a game unasked", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small, played: [1] }));
  for (const type of ["image/png", "image/jpeg", "image/webp"]) {
    const { bytes, ...file } = await visitor.screenOf(screenGrid, type);
    await visitor.transfer("drop", { ...file, bytes: bytes.slice(0, 0.7 * bytes.length) });
    await visitor.sees("#notice", "cut short");
    await visitor.press("Dismiss");
  }
  await visitor.transfer("drop", await visitor.screenOf([]));
  await visitor.sees("#reread-error", "Found no board");
  await visitor.press("Cancel");
  await visitor.transfer("drop", await visitor.screenOf(screenGrid));
  await visitor.sees("#replace-text", "12x12 board");
  await visitor.press("Keep mine");
  assert.ok(await page.isVisible("#play"));
  assert.deepEqual((await visitor.game()).played, [1]);
});

visit("a board that was not found is read from a dragged box and a size", async (visitor, page) => {
  const twoRows = screenGrid.slice(0, 2);
  await visitor.open();
  await visitor.transfer("drop", await visitor.screenOf(twoRows));
  await visitor.sees("#reread-error", "Found no board");
  const { x, y, width } = await page.locator("#picture").boundingBox();
  const spot = (across, down) => [x + (across * width) / 420, y + (down * width) / 420];
  await page.mouse.move(...spot(30, 120));
  await page.mouse.down();
  await page.mouse.move(...spot(390, 180));
  await page.mouse.up();
  await page.fill("#reread-form [name=columns]", "12");
  await page.fill("#reread-form [name=rows]", "2");
  await visitor.press("Read");
  await visitor.sees("#edit-status", "Read a 12x2 board");
  assert.deepEqual(pattern((await visitor.game()).grid), pattern(twoRows));
  assert.deepEqual(pattern(await readAgain(visitor, {}, "12x2")), pattern(twoRows));
});

test("every cut of a picture's file is noticed, and bytes after its end are no fault", async () => {
  const { isCutShort } = await pageModule("picture/whole.ts");
  const isCut = (bytes) => isCutShort(Uint8Array.from(bytes).buffer);
  const files = ["exif-rotated.jpg", "harmless-warning.jpg", "four-blues.png"].map((name) =>
    readFileSync(path.join(root, "tests/pictures", name)),
  );
  // One pixel, with a comment before it.
  const gif = "474946383961010001008000000000ffffff21fe0141002c00000000010001000002024401003b";
  for (const file of [...files, Buffer.from(gif.replace("0000ffffff", "000000ffffff"), "hex")]) {
    assert.ok(!isCut(file) && !isCut([...file, 0xff, 0xd8, 7]));
    const step = Math.ceil(file.length / 300);
    for (let end = file.length - 5; end > 0; end -= step)
      assert.ok(isCut(file.subarray(0, end)), end);
  }
});
