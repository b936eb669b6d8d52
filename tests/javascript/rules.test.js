import assert from "node:assert/strict";
import { test } from "node:test";
import * as floodit from "floodit";
import { records } from "./support.js";

// Par is 2 from the middle, and 4 from either end.
const row = [[1, 2, 3, 2, 1]];

for (const [flags, options] of [
  ["--free", { free: true }],
  ["--free --goal 2 --neighbors triangle", { free: true, goal: 2, neighbors: "triangle" }],
  ["--goal 3", { goal: 3 }],
  ["--start best --neighbors triangle", { start: "best", neighbors: "triangle" }],
]) {
  test(`levels equal the command's and keep their rules: ${flags}`, () => {
    const expected = records(
      `generate --size 4x4 --colors 3 --count 8 --seed 5 ${flags}`.split(" "),
    );
    const levels = floodit.generate({ ...options, rows: 4, colors: 3, count: 8, seed: 5 });
    const facts = ({ grid, par, greedy }) => [grid, par, greedy];
    assert.deepEqual(levels.map(facts), expected.map(facts));
    for (const level of levels) {
      const answers = [floodit.hint(level)];
      answers.push(floodit.solve(level, { onProgress: (progress) => answers.push(progress) }));
      assert.deepEqual([answers[0].length, answers.at(-1).length], [level.par, level.par]);
      assert.ok(answers.length > 2 && answers.every((each) => floodit.play(level, each).solved));
      const { moves } = floodit.review(level, { played: answers[0] });
      assert.ok(moves.length === level.par && moves.every(({ lost }) => lost === 0));
    }
  });
}

test("moves with cells may be a text, an object or part of the board", () => {
  const board = { grid: row, rules: { free: true } };
  const after = floodit.play(board, "2@0,2");
  assert.deepEqual(after.cells, [1, 2, 2, 2, 1]);
  assert.deepEqual(floodit.play(board, { moves: [2], cells: [[0, 2]] }), after);
  assert.deepEqual(floodit.play({ ...board, played: [2], playedCells: [[0, 2]] }), after);
});

test("a graph's cells are its nodes' numbers", () => {
  const graph = { nodes: row[0], edges: [0, 1, 2, 3].map((node) => [node, node + 1]) };
  assert.equal(floodit.solve(graph, { start: "best" }).start, 2);
  const result = floodit.solve(graph, { free: true });
  assert.equal(result.cells[0], 2);
  assert.ok(floodit.play(graph, result, { free: true }).solved);
});

test("a review says where to have played, and what that lost", () => {
  const review = floodit.review(row, { start: "best", played: { moves: [2], start: [0, 0] } });
  const { lost, cell, better, betterCell } = review.moves[0];
  assert.deepEqual([lost, cell, better, betterCell], [2, [0, 0], 2, [0, 2]]);
  assert.deepEqual([review.finish, review.finishCells.length], [[3, 2, 1], 3]);
});

test("rules and moves outlast writing and reading", () => {
  for (const rules of [
    { free: true, goal: 3 },
    { bestStart: true },
    { goal: 1, bestStart: true },
  ]) {
    const board = { grid: row, rules, played: [2], playedCells: [[0, 2]] };
    const [puzzle] = floodit.read(floodit.write(board, "json").text);
    assert.deepEqual([puzzle.rules, puzzle.playedCells], [rules, [[0, 2]]]);
    assert.deepEqual(floodit.play(puzzle), floodit.play(board));
    assert.throws(() => floodit.write({ grid: row, rules }, "grid"), RangeError);
  }
});

test("a puzzle's start and wall keep their types under any rules", () => {
  for (const options of [{ free: true }, { start: "best" }, { goal: 3 }]) {
    const [{ start, wall = "" }] = floodit.read(row, options);
    assert.deepEqual([start, wall], [[0, 0], ""]);
  }
});

test("bad rules and moves are refused", () => {
  const free = { grid: [[1, null, 2]], rules: { free: true } };
  for (const [run, name, message] of [
    [() => floodit.play(free, [2]), "InputError", /needs a cell/],
    [() => floodit.play(free, { moves: [2], cells: [[0, 1]] }), "InputError", /wall/],
    [() => floodit.play(free, { moves: [2], cells: [[1, 0]] }), "InputError", /off the board/],
    [() => floodit.play(free, { moves: [2], cells: [] }), "RangeError", /a cell for each move/],
    [() => floodit.play(free, { moves: [2], cells: [0] }), "RangeError", /\[row, column\]/],
    [() => floodit.play(free, { color: 2 }), "RangeError", /object with moves/],
    [() => floodit.play(row, { moves: [2], start: [0, 2] }), "InputError", /outside the flood/],
    [() => floodit.solve(free.grid), "InputError", /free: true/],
    [() => floodit.solve(row, { goal: 7 }), "InputError", /goal/],
    [() => floodit.solve({ grid: row, rules: { gravity: true } }), "InputError", /gravity/],
    [() => floodit.solve({ grid: row, rules: { bestStart: "no" } }), "InputError", /bestStart/],
  ]) {
    assert.throws(run, { name, message });
  }
});

test("triangles have outlines", () => {
  const outlines = floodit.tiling("triangle").outlines.flat();
  assert.deepEqual(
    outlines.map((corners) => corners.length),
    [3, 3, 3, 3],
  );
});
