import assert from "node:assert/strict";
import { test } from "node:test";
import * as floodit from "floodit";
import { command } from "./support.js";

const text = "0 1 2\n1 1 2\n2 2 1";

test("each view equals the command's", () => {
  assert.equal(floodit.render(text), command(["render", "--board", text]));
  for (const view of ["card", "sheet", "animation"]) {
    const flags = ["--view", view, "--no-symbols", "--cell-size", "20"];
    const options = { view, symbols: false, cellSize: 20 };
    const expected = command(["render", "--board", text, ...flags]);
    assert.equal(floodit.render(text, options), expected);
    assert.equal(floodit.render(text, { ...options, moves: floodit.solve(text) }), expected);
  }
});

test("a picture of moves says what is known of them, under any title", () => {
  const best = floodit.solve(text);
  for (const [moves, words] of [
    [best, "3 moves, proved optimal"],
    [{ ...best, lowerBound: 2 }, "3 moves, not proved optimal (at least 2)"],
    [best.moves, "3 moves as given: solved, not checked"],
    [{ moves: [1, 2, 1, 0], lowerBound: 4 }, "4 moves as given: solved, not checked"],
    [{ moves: [1, 2], lowerBound: 2 }, "2 moves as given: 1 cell left"],
  ]) {
    for (const view of ["card", "sheet", "animation"]) {
      const svg = floodit.render(text, { view, moves, title: "Today" });
      assert.ok(svg.includes(`>${words}`) && svg.includes(">Today<"), words);
    }
  }
});

test("titles and colours' names stay text", () => {
  const svg = floodit.render([["<b>", "&"]], { view: "card", title: "</text><script>" });
  assert.doesNotMatch(svg, /<script>|<b>/);
  assert.match(svg, /&#60;script/);
});

test("each frame shows as much of each colour as its position has", () => {
  const [level] = floodit.generate({ rows: 6, colors: 4, seed: 1 });
  const { moves } = floodit.solve(level);
  const frames = floodit.renderFrames(level, { moves, symbols: false, cellSize: 24 });
  assert.equal(frames.length, moves.length + 1);
  for (const [step, { width, height, data, milliseconds }] of frames.entries()) {
    assert.ok(
      data instanceof Uint8ClampedArray && data.length === 4 * width * height && milliseconds > 0,
    );
    const pixels = Buffer.from(data).toString("hex").match(/.{8}/g);
    const { cells } = floodit.play(level, moves.slice(0, step));
    for (const { color, fill } of level.palette) {
      const area = pixels.filter((pixel) => pixel === `${fill.slice(1)}ff`).length / 24 ** 2;
      // The caption has a swatch too, and the outline hides a little.
      const count = cells.filter((cell) => cell === color).length;
      assert.ok(Math.abs(area - count) <= 2 + count / 4, `${area} cells of ${color}, not ${count}`);
    }
  }
});

test("what cannot be drawn is refused", () => {
  const graph = { nodes: [1, 2], edges: [[0, 1]] };
  assert.throws(() => floodit.render(graph, { view: "card" }), {
    name: "RangeError",
    message: /graph/,
  });
  assert.throws(() => floodit.render(text, { view: "poster" }), RangeError);
  assert.throws(() => floodit.renderFrames(text, { cellSize: 100000 }), RangeError);
  assert.throws(() => floodit.renderFrames(text, { moves: [7] }), floodit.InputError);
});

test("a picture gives back its game", () => {
  const level = { grid: [[1, 2, 3, 2]], rules: { free: true, goal: 3 }, wrap: true, limit: 4 };
  const png = command(["render", "--to", "png"], JSON.stringify(level), "buffer");
  for (const file of [floodit.render(level, { view: "card" }), png]) {
    const [found] = floodit.read(file);
    for (const key in level) assert.deepEqual(found[key], level[key], key);
  }
  png[png.indexOf("IDAT") + 9] ^= 1;
  assert.throws(() => floodit.read(png), /this is a picture/);
});

/** A board of 10x10 on white. `fillAt` may give a pixel of it another colour. */
function screenWith(fillAt) {
  const [{ grid }] = floodit.generate({ rows: 10, colors: 4, seed: 4, timeLimit: 0 });
  const fills = [0xffffff, 0xdd2222, 0x22aa22, 0x2233dd, 0xeedd22];
  const data = new Uint8Array(360 * 360 * 4);
  for (let at = 0; at < 360 * 360; at++) {
    const [x, y] = [at % 360, Math.floor(at / 360)];
    const [row, column] = [Math.floor(y / 30) - 1, Math.floor(x / 30) - 1];
    const cell = grid[row]?.[column];
    const fill = cell ? (fillAt({ x, y, row, column }) ?? fills[cell]) : fills[0];
    data.set([fill >> 16, (fill >> 8) & 255, fill & 255, 255], 4 * at);
  }
  return { width: 360, height: 360, data };
}

const namesOption = (name) => (error) =>
  error instanceof floodit.InputError && error.remark.some(({ option }) => option === name);

test("a screenshot with hidden cells is read only on a guess", () => {
  const image = screenWith(({ x, y }) => (Math.hypot(x - 180, y - 180) < 45 ? 0 : undefined));
  assert.throws(() => floodit.readScreenshot(image), namesOption("guess"));
  assert.throws(() => floodit.readScreenshot(image), /guess: true/);
  const { grid, remarks } = floodit.readScreenshot(image, { guess: true });
  assert.equal(grid.length, 10);
  const doubted = remarks.flat().flatMap(({ cells = [] }) => cells);
  assert.ok(doubted.length > 0 && doubted.flat().every((line) => line >= 3 && line <= 6));
});

test("a screenshot takes the start that its refusal advises", () => {
  const image = screenWith(({ row, column }) => (row + column > 10 ? 0xdd2222 : undefined));
  assert.throws(() => floodit.readScreenshot(image), namesOption("start"));
  const { start, doubts } = floodit.readScreenshot(image, { start: "bottom-right" });
  assert.deepEqual([start, doubts], [[9, 9], []]);
});
