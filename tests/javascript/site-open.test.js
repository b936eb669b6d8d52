import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { gameIn, linkTo, small, visit } from "./site.js";
import { records, shared } from "./support.js";

/** Colours are numbered as they first appear, so that names do not matter. */
function pattern(grid) {
  const colors = [...new Set(grid.flat())];
  return grid.map((row) => row.map((cell) => colors.indexOf(cell)));
}

function drawScreen(page, grid, type) {
  return page.evaluate(
    async ([grid, type]) => {
      const canvas = new OffscreenCanvas(420, 640);
      const pen = canvas.getContext("2d");
      pen.fillStyle = "#eee";
      pen.fillRect(0, 0, 420, 640);
      for (const [at, cell] of grid.flat().entries()) {
        pen.fillStyle = ["#d22", "#2a2", "#23d", "#ed2", "#83b"][cell - 1];
        pen.fillRect(30 + (at % 12) * 30, 120 + Math.floor(at / 12) * 30, 30, 30);
      }
      const bytes = await (await canvas.convertToBlob({ type, quality: 0.8 })).arrayBuffer();
      return { name: "screen", type, bytes: [...new Uint8Array(bytes)] };
    },
    [grid, type],
  );
}

for (const [kind, type] of [
  ["paste", "image/png"],
  ["drop", "image/jpeg"],
]) {
  visit(`a screenshot arrives by ${kind}, and a cell can be fixed`, async (visitor, page) => {
    const [{ grid }] = records(["generate", "--size", "12x12", "--colors", "5", "--seed", "3"]);
    await visitor.open();
    await visitor.transfer(kind, await drawScreen(page, grid, type));
    await visitor.sees("#notice", "Read a 12x12 board of 5 colours");
    const read = gameIn(await visitor.sharedLink()).grid;
    assert.deepEqual(pattern(read), pattern(grid));

    const other = read[4][7] === "red" ? "blue" : "red";
    await visitor.press(`Colour ${other}`);
    await visitor.click(4, 7, 12);
    read[4][7] = other;
    assert.deepEqual(gameIn(await visitor.sharedLink()).grid, read);

    for (const [name, value] of Object.entries({
      rows: "6",
      columns: "12",
      crop: "30,120,360,180",
    })) {
      await page.fill(`#reread [name=${name}]`, value);
    }
    await visitor.press("Read again");
    await visitor.sees("#notice", "Read a 12x6 board");
  });
}

visit("a screenshot's colours outlast a link and another colour", async (visitor, page) => {
  const [{ grid }] = records(["generate", "--size", "12x12", "--colors", "5", "--seed", "3"]);
  await visitor.open();
  await visitor.transfer("paste", await drawScreen(page, grid, "image/png"));
  await visitor.sees("#notice", "Read a 12x12 board of 5 colours");
  await page.click("#add-color");
  await page.waitForSelector("#brushes button:nth-child(6)");
  const link = await visitor.sharedLink();
  await page.goto("about:blank");
  await visitor.open(new URL(link).hash);
  const blue = page.getByRole("button", { name: "Colour blue", exact: true }).first();
  assert.equal(await blue.evaluate((button) => button.style.background), "rgb(34, 51, 221)");
});

visit(
  "real screenshots are read as the command reads them",
  async (visitor, page) => {
    const folder = path.join(shared, "screenshots");
    const files = readdirSync(folder).filter((name) => /\.(png|jpe?g)$/.test(name));
    assert.ok(files.length > 0);
    for (const file of files.map((name) => path.join(folder, name))) {
      await visitor.open();
      await visitor.press("Open");
      await page.setInputFiles("#open-file", file);
      await visitor.sees("#notice", "Read a");
      const [{ grid }] = records(["convert", file, "--to", "json"]);
      assert.deepEqual(pattern(gameIn(await visitor.sharedLink()).grid), pattern(grid));
    }
  },
  { skip: !existsSync(shared) && "../shared/boards is absent" },
);

visit("a game ID, a grid and a file are opened, and Back returns", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.transfer("paste", "6x6c6:334023533550253313312042000524341350,11");
  await visitor.sees("#moves", "0 / 11");
  await visitor.sees("#par", /^9$/);
  await visitor.press("Colour red");
  await visitor.transfer("paste", "red\tblue\nblue\tgreen");
  await visitor.sees("#par", /^2$/);
  await page.waitForURL((url) => gameIn(url.href).grid.length === 2);
  await page.goBack();
  await visitor.sees("#moves", "1 / 11");
  const bytes = [...Buffer.from("\ufeff[[1,2,3,4,5]]\r\n[[1,2]]", "utf16le")];
  await visitor.transfer("drop", { name: "two.json", bytes });
  await visitor.sees("#notice", "board 1 of 2");
  await visitor.sees("#par", /^4$/);
});

visit(
  "bad input is explained, kept for correcting, and leaves the game alone",
  async (visitor, page) => {
    await visitor.open(linkTo({ grid: small, played: [1] }));
    await visitor.transfer("drop", { name: "cut.png", bytes: [0x89, 0x50, 0x4e, 0x47] });
    await visitor.sees("#notice", "The picture is damaged");
    await visitor.transfer("paste", '{"nodes": [1, 2], "edges": [[0, 1]]}');
    await visitor.sees("#open-error", "cannot draw a graph");
    await visitor.transfer("paste", "12\n345\n12");
    await visitor.sees("#open-error", "Line 2:");
    assert.equal(await page.inputValue("#open-text"), "12\n345\n12");
    assert.equal(await page.textContent("#moves"), "1");

    await page.fill("#open-text", "rRg");
    await visitor.press("Load");
    await visitor.sees("#open-error", "Match case: true");
    await page.selectOption("[name=matchCase]", "true");
    await visitor.press("Load");
    await visitor.sees("#par", /^2$/);
  },
);

visit("a colour's name stays text", async (visitor, page) => {
  const name = "<b id=made>bold</b>";
  await visitor.open(linkTo({ grid: [["plain", name]] }));
  await visitor.press(`Colour ${name}`);
  await visitor.sees("#review", "Every move");
  await page.focus("#board");
  await visitor.keys("ArrowRight");
  await visitor.sees("#cursor", name);
  assert.equal(await page.locator("#made").count(), 0);
});

visit("a shared link and a reload bring back the game", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small, par: 1 }));
  await visitor.sees("#par", /^3$/);
  await visitor.press("Colour 1");
  await page.waitForURL((url) => gameIn(url.href).played?.length === 1);
  await page.reload();
  await visitor.sees("#flooded", "44%");
  const fills = await visitor.fills(3);
  const [fresh, played] = [await visitor.sharedLink(), await visitor.sharedLink(true)];
  await visitor.open(new URL(fresh).hash);
  await visitor.sees("#flooded", "11%");
  await visitor.transfer("paste", played);
  await visitor.sees("#flooded", "44%");
  assert.deepEqual(await visitor.fills(3), fills);
});

visit("a link of version 1 opens whole", async (visitor) => {
  await visitor.open(
    "#v1.eJxNzrEOwjAMhOF3udlLBxa_SuQhVa00woTIdVQQ4t1RRYVY74bvf6F4XcApwXUBYbahoDbMhBKKqzbQ_ydC2CJ7gNNEkxCa1rLOd9_AWPUBwu65g8OHEqzeaoAvhD2bgQFCt_zUQz0BIfRsGqHH9k342b2265kg7w8_7zea",
  );
  await visitor.sees("#moves", "1 / 5");
  assert.deepEqual(gameIn(await visitor.sharedLink(true)), {
    grid: [
      ["red", "blue", null],
      ["green", "red", "blue"],
    ],
    start: [1, 1],
    neighbors: "hex",
    wrap: true,
    limit: 5,
    wall: "",
    played: ["green"],
    palette: ["blue", "green", "pink", "red"],
  });
});

visit("a damaged, oversized or later link is explained", async (visitor) => {
  for (const [fragment, cause] of [
    [linkTo({ grid: small }).slice(0, -6), "damaged or cut short"],
    [linkTo({ grid: [[1, 2], [3]] }), "Row 2 has 1 cell"],
    [linkTo({ grid: small, padding: " ".repeat(2 ** 25) }), "too large"],
    ["#v2.anything", "a later floodit"],
  ]) {
    await visitor.open(fragment);
    await visitor.sees("#notice", cause);
  }
});
