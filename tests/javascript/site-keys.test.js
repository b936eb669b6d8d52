import assert from "node:assert/strict";
import { linkTo, screenGrid, small, visit } from "./site.js";

visit("the keyboard alone plays, edits and solves", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small }));
  for (let tabs = 0; !(await page.locator("#board:focus").count()); tabs++) {
    assert.ok(tabs < 12);
    await visitor.keys("Tab");
  }
  await visitor.keys("ArrowDown");
  await visitor.sees("#cursor", "row 2, column 1: 1");
  await visitor.keys("Enter");
  await visitor.sees("#flooded", "44%");
  await visitor.keys("e", "2", "ArrowDown", "ArrowRight", "ArrowRight", " ", "s");
  await visitor.sees("#solve-status", "2 moves, proved optimal");
  for (const focused of ["#board", "#solve-tab"]) {
    await page.focus(focused);
    await visitor.keys("ArrowRight");
    await visitor.sees("#step-label", "Move 2 of 2");
    await visitor.keys("ArrowLeft");
    await visitor.sees("#step-label", "Move 1 of 2");
  }
});

visit("every colour has a key", async (visitor, page) => {
  const numbers = Array.from({ length: 12 }, (_, at) => at + 1);
  await page.clock.install();
  await visitor.open(linkTo({ grid: [[2, ...numbers, 1]] }));
  await page.clock.pauseAt(Date.now() + 60_000);
  await visitor.keys("1", "0", "1", "2", "1", "3", "1");
  await page.clock.resume();
  await visitor.sees("#moves", "5");
  assert.deepEqual((await visitor.game()).played, [10, 12, 1, 3, 1]);

  const names = [..."abcdefghijkl"].map((letter) => `${letter}${letter}`);
  await visitor.open(linkTo({ grid: [names] }));
  await page.clock.pauseAt(Date.now() + 120_000);
  await visitor.keys("1", "2");
  await page.clock.resume();
  await visitor.sees("#moves", "1");
  assert.deepEqual((await visitor.game()).played, ["ll"]);
});

visit("Enter after a number only ends it, whatever has the focus", async (visitor, page) => {
  const grid = [[2, 1, 10, 3, 4, 5, 6, 7, 8, 9]];
  for (const focused of ["#board", "#undo"]) {
    await visitor.open(linkTo({ grid }));
    await page.focus("#board");
    await visitor.keys(...Array(9).fill("ArrowRight"));
    await page.focus(focused);
    await visitor.keys("1", "Enter", "1", "0", "Enter", "3", "Enter", "4");
    await visitor.sees("#flooded", "50%");
    assert.deepEqual((await visitor.game()).played, [1, 10, 3, 4]);
  }
});

visit("letters typed in a list stay in it", async (visitor, page) => {
  await visitor.open();
  await visitor.transfer("paste", await visitor.screenOf(screenGrid));
  await visitor.sees("#edit-status", "Each dot");
  await page.focus("#compare");
  await visitor.keys("p");
  assert.equal(await page.inputValue("#compare"), "picture");
  await visitor.press("Help and settings");
  await page.focus("#theme");
  await visitor.keys("s", "y", "s", "t", "e", "m", "Escape");
  assert.ok(await page.isVisible("#edit"));
});

visit("the focus is not lost with the control that had it", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small, played: [2] }));
  for (const [key, control, heir] of [
    ["v", "Close the review", "#play-tab"],
    ["e", "Solve this", "#solve-tab"],
  ]) {
    await visitor.keys(key);
    await visitor.control(control).press("Enter");
    await page.locator(`${heir}:focus`).waitFor();
  }
  await visitor.control("Next").press("p");
  await page.locator("#play-tab:focus").waitFor();
});
