// Links between the command, the package and the page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { generate, read, write } from "floodit";
import { gameIn, linkTo, small, visit } from "./site.js";
import { command, root } from "./support.js";

const floodit = (words, input) => command(words.split(" "), input);

visit("a level goes from the command to the page and back", async (visitor) => {
  const recipe = "generate --size 6x6 --colors 4 --seed 3 --slack 2";
  const { grid, par, limit } = JSON.parse(floodit(recipe));
  await visitor.open(floodit(`${recipe} --to link`).trim());
  await visitor.sees("#par", RegExp(`^${par}$`));
  const move = grid[0].find((color) => color !== grid[0][0]);
  await visitor.press(`Colour ${move}`);
  await visitor.sees("#moves", `1 / ${limit}`);
  const back = JSON.parse(floodit("convert --to json", await visitor.sharedLink(true)));
  assert.deepEqual(back, { grid, start: [0, 0], played: [move], limit });
});

visit("a link is found in a pasted message, and its colours stay", async (visitor) => {
  const board = { grid: [["r", "R"]], palette: ["R", "r"], fills: ["#102030", "#ff8800"] };
  await visitor.open(linkTo({ grid: small }));
  await visitor.transfer("paste", `Try this (https://example.org/${linkTo(board)}), it's easy!`);
  await visitor.sees("#par", /^1$/);
  const { grid, palette, fills } = gameIn(await visitor.sharedLink());
  assert.deepEqual({ grid, palette, fills }, board);
});

test("the package writes the links that it and the command read", () => {
  const [level] = generate({ seed: 1 });
  const rules = { free: true, goal: 2 };
  for (const board of [{ grid: level.grid }, { grid: small, rules, neighbors: "triangle" }]) {
    const { text } = write(board, "link");
    assert.deepEqual(gameIn(text).grid, board.grid);
    assert.equal(write(text, "json").text, write(board, "json").text);
    assert.equal(floodit("convert --to json", text), write(board, "json").text);
  }
});

test("the package opens the stored links", () => {
  const stored = readFileSync(path.join(root, "tests/release/0.1/stored/links.json"), "utf8");
  for (const { fragment, holds } of JSON.parse(stored)) {
    const game = gameIn(write(fragment, "link").text);
    for (const key of Object.keys(holds)) assert.deepEqual(game[key], holds[key], key);
  }
});

test("the package refuses every cut of a link, and one that holds too much", () => {
  const link = linkTo({ grid: small });
  for (let end = 4; end < link.length; ++end) {
    assert.throws(() => read(link.slice(0, end)), /damaged or cut short/);
  }
  assert.throws(() => read(linkTo({ grid: small, padding: " ".repeat(2 ** 24) })), /16 MiB/);
});

visit("a picture that floodit drew opens as its game", async (visitor) => {
  const level = { grid: small, rules: { free: true, goal: 2 }, neighbors: "hex", limit: 4 };
  for (const [kind, type] of Object.entries({ png: "png", gif: "gif", svg: "svg+xml" })) {
    const bytes = [...command(["render", "--to", kind], JSON.stringify(level), "buffer")];
    await visitor.open(linkTo({ grid: [[1, 2]] }));
    await visitor.transfer("drop", { name: "drawn", type: `image/${type}`, bytes });
    await visitor.sees("#moves", "0 / 4");
    const game = gameIn(await visitor.sharedLink());
    for (const key in level) assert.deepEqual(game[key], level[key], key);
  }
});
