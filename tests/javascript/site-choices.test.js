// A text that can be read in several ways.
import assert from "node:assert/strict";
import { test } from "node:test";
import { linkTo, phone, small, visit } from "./site.js";
import { pageModule } from "./support.js";

const misspelt = { grid: [[1, 2, 1]], strat: [0, 1] };
const twoColors = /two|Match case: Yes/i;
const choices = (page) => page.locator("#open-choices button").allTextContents();

test("a question is worded without its settings, and each reading gets its own", async () => {
  const { choicesIn, inWords } = await pageModule("words.ts");
  const setting = (option, value, reading) => ({ text: option, option, value, reading });
  const question = [
    { text: "line 1 could be a title (" },
    setting("skipRows", "1", "a title"),
    { text: "), cells (" },
    setting("format", "grid", "cells"),
    { text: ") or a rule (" },
    setting("free", "true", "a rule"),
    { text: ")" },
    { text: "; " },
    setting("guess", "true"),
    { text: " takes the likeliest" },
  ];
  assert.equal(inWords(question), "line 1 could be a title, cells or a rule");
  assert.deepEqual(choicesIn(question), [
    { label: "A title", options: { skipRows: 1 } },
    { label: "Cells", options: { format: "grid" } },
    { label: "A rule", options: { free: true } },
  ]);
  const note = [
    { text: "it could be a note (" },
    setting("guess", "true", "a note"),
    { text: ")" },
  ];
  assert.equal(inWords(note), "it could be a note");
  assert.deepEqual(choicesIn(note), [{ label: "A note", options: { guess: true } }]);
});

visit(
  "each reading has a button, and each further question keeps the answers before it",
  async (visitor, page) => {
    const text = JSON.stringify({ ...misspelt, grid: [["r", "R", "g"]], portals: [[0, 2]] });
    await visitor.open(linkTo({ grid: small, played: [1] }));
    await visitor.transfer("paste", `${text}\n${text}`);
    const first = await visitor.sees("#open-error", "'r' and 'R'");
    assert.equal((await choices(page)).length, 2);
    await visitor.seesWhole("#open-error", "#open-choices", "#open-cancel");
    await visitor.press(twoColors);
    const second = await visitor.sees("#open-error", "'strat'");
    assert.doesNotMatch(first + second, /matchCase|guess|true/);
    assert.equal(await page.textContent("#moves"), "1");
    await visitor.press("A note");
    await visitor.sees("#open-error", "'portals'");
    await visitor.press("The board as it is written");
    await visitor.press("Open it");
    await visitor.sees("#notice", "board 1 of 2");
    await visitor.sees("#par", /^2$/);

    await visitor.press("Choose another");
    await visitor.press("Load");
    await visitor.sees("#notice", "board 2 of 2");
  },
  phone(),
);

visit("choices are forgotten when the text changes", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.transfer("paste", JSON.stringify({ ...misspelt, grid: [["r", "R", "g"]] }));
  await visitor.sees("#open-error", "'r' and 'R'");
  await visitor.press(twoColors);
  await visitor.sees("#open-error", "'strat'");
  await page.fill("#open-text", '[["b", "B", "g"]]');
  assert.deepEqual(await choices(page), []);
  await visitor.press("Load");
  await visitor.sees("#open-error", "'b' and 'B'");
  await visitor.press(/one colour|Match case: No/i);
  await visitor.sees("#par", /^1$/);
});

visit("a file is asked about, and so is a link that was written with a slip", async (visitor) => {
  await visitor.open(linkTo({ grid: small }));
  const bytes = [...Buffer.from(JSON.stringify(misspelt))];
  await visitor.transfer("drop", { name: "level.json", bytes });
  await visitor.sees("dialog[open] #open-error", "'strat'");
  await visitor.press("The start");
  await visitor.sees("#par", /^1$/);
  await visitor.page.evaluate((link) => (location.hash = link), linkTo(misspelt));
  await visitor.sees("dialog[open] #open-error", "'strat'");
  await visitor.press("A note");
  await visitor.sees("#par", /^2$/);
});

visit("the page's own board and its link are never questioned", async (visitor) => {
  // In a file, the last of these would be taken for a slip.
  const grid = [[1, 2, 1, "x3"]];
  await visitor.open(linkTo({ grid: small }));
  await visitor.transfer("paste", linkTo({ grid }));
  await visitor.sees("#flooded", "25%");
  await visitor.open(new URL(await visitor.sharedLink()).hash);
  await visitor.sees("#par", /^3$/);
  await visitor.keys("2");
  await visitor.sees("#moves", "1");
  await visitor.press("Hint");
  await visitor.sees("#play-status", "2 moves to go");
  await visitor.press("Solve");
  await visitor.sees("#solve-status", "2 moves after your 1, proved optimal");
  assert.deepEqual((await visitor.game()).grid, grid);
});
