import assert from "node:assert/strict";
import { gameIn, linkTo, small, visit } from "./site.js";

visit("a game ID, a grid and a file are opened, and Back returns", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.transfer("paste", "6x6c6:334023533550253313312042000524341350,11");
  await visitor.sees("#moves", "0 / 11");
  await visitor.sees("#par", /^9$/);
  await visitor.press("Colour red");
  await visitor.transfer("paste", "red\tblue\nblue\tgreen");
  await visitor.press("Open it");
  await visitor.sees("#par", /^2$/);
  await page.waitForURL((url) => gameIn(url.href).grid.length === 2);
  await page.goBack();
  await visitor.sees("#moves", "1 / 11");
  const bytes = [...Buffer.from("\ufeff[[1,2,3,4,5]]\r\n[[1,2]]", "utf16le")];
  await visitor.transfer("drop", { name: "two.json", bytes });
  await visitor.press("Open it");
  await visitor.sees("#notice", "board 1 of 2");
  await visitor.sees("#par", /^4$/);
  await visitor.press("Choose another");
  await visitor.press("Load");
  await visitor.sees("#notice", "board 2 of 2");

  // Neither the file nor its board number is used again unasked.
  await visitor.press("Open");
  await visitor.press("Load");
  await visitor.sees("#open-error", "Type or paste a board");
  await page.fill("#open-text", "[[1,2,3]]\n[[1,2]]");
  await visitor.press("Load");
  await visitor.sees("#notice", "board 1 of 2");
});

visit(
  "bad input is explained, kept for correcting, and leaves the game alone",
  async (visitor, page) => {
    await visitor.open(linkTo({ grid: small, played: [1] }));
    await visitor.transfer("drop", { name: "odd.png", bytes: [1, 2, 3, 4], type: "image/png" });
    await visitor.sees("#notice", "The picture is damaged");
    await visitor.transfer("paste", '{"nodes": [1, 2], "edges": [[0, 1]]}');
    await visitor.sees("#open-error", "cannot draw a graph");
    await visitor.transfer("paste", "12\n345\n12");
    await visitor.sees("#open-error", "Line 2:");
    assert.equal(await page.inputValue("#open-text"), "12\n345\n12");
    assert.equal(await page.textContent("#moves"), "1");

    await page.fill("#open-text", "12\n34\n12");
    await visitor.press("Load");
    await visitor.press("Open it");
    await visitor.sees("#moves", "0");
  },
);

visit("a web address, a spreadsheet and a PDF are named", async (visitor) => {
  const file = (name, head) => ({ name, bytes: [...Buffer.from(head)] });
  await visitor.open(linkTo({ grid: small }));
  for (const [content, cause] of [
    ["https://example.org/games/flood", /^Line 1: this address has no board.*take a screenshot/],
    [file("board.xlsx", "PK\x03\x04\x14\0\0\0"), /^This is a spreadsheet.*save them as CSV/],
    [file("board.pdf", "%PDF-1.4\n1 0 obj\n"), /^This is a PDF: copy its text/],
  ]) {
    await visitor.transfer("drop", content);
    await visitor.sees("dialog[open] #open-error", cause);
  }
});

visit("Back closes a dialog that was about the board it leaves", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.transfer("paste", "[[1, 2]]");
  await visitor.sees("#par", /^1$/);
  await visitor.press("Share");
  await visitor.sees("dialog[open] #share-status", "in the link");
  await page.goBack();
  await visitor.sees("#par", /^3$/);
  assert.equal(await page.locator("dialog[open]").count(), 0);
});

visit("a colour's name stays text", async (visitor, page) => {
  const name = "<b id=made>bold</b>";
  await visitor.open(linkTo({ grid: [["plain", name]] }));
  await visitor.press(`Colour ${name}`);
  await visitor.sees("#review", "Every move");
  await visitor.press("Close the review");
  await page.focus("#board");
  await visitor.keys("ArrowRight");
  await visitor.sees("#cursor", name);
  assert.equal(await page.locator("#made").count(), 0);
});

visit("a shared link and the address bring back the game", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small, par: 1 }));
  await visitor.sees("#par", /^3$/);
  await visitor.press("Colour 1");
  await page.waitForURL((url) => gameIn(url.href).played?.length === 1);
  await visitor.open(new URL(page.url()).hash);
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
