// A program written against release 0.1 of the npm package. Never edit it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  InputError,
  NoLevelError,
  generate,
  hint,
  play,
  read,
  readScreenshot,
  review,
  solve,
  write,
} from "floodit";

/** Objects may have more fields than are wanted. A type, such as `Number`, takes any of its values. */
function has(found, wanted, place = "result") {
  if (typeof wanted === "function") assert.equal(found?.constructor, wanted, place);
  else if (typeof wanted !== "object" || wanted === null) {
    assert.equal(found, wanted, `${place} is ${found}, not ${wanted}`);
  } else {
    if (Array.isArray(wanted)) has(found.length, wanted.length, `${place}.length`);
    for (const key of Object.keys(wanted)) has(found[key], wanted[key], `${place}.${key}`);
  }
}

const stored = (name) => readFileSync(new URL(`stored/${name}`, import.meta.url));
const proved = (length) => ({ length, lowerBound: length, optimal: true });
const limits = { timeLimit: null, memoryLimit: 2 ** 28, cancelled: () => false };
// Its only shortest answer is 1 2 1.
const small = [
  [0, 1, 2],
  [1, 1, 2],
  [2, 2, 1],
];
const [hard] = generate({ rows: 80, colors: 10, seed: 1, timeLimit: 0 });
has(hard, { optimal: false, par: undefined, difficulty: null });

// solve
has(solve(small), { ...proved(3), moves: [1, 2, 1], stop: "proved", seconds: Number, doubts: [] });
has(solve("012112221", limits), { moves: ["1", "2", "1"] });
has(solve({ grid: ["RGB"], start: "top-right", played: ["G"] }), { moves: ["R"] });
has(solve(small, { maxMoves: 3 }), { solvable: true });
has(solve(small, { maxMoves: 2 }), { solvable: false });
has(solve(hard, { maxMoves: 6400 }), { solvable: true, stop: "decided" });
has(solve(hard, { maxMoves: 130, timeLimit: 0 }), { solvable: null, stop: "time" });
let report;
const watch = { onProgress: (progress) => (report = progress), cancelled: () => Boolean(report) };
has(solve(hard, { timeLimit: 60, ...watch }), { stop: "interrupted", optimal: false });
has(report, { length: report.moves.length, lowerBound: Number, optimal: false, seconds: Number });
has(play(hard, report.moves), { solved: true });

// hint and review
const idle = { ...proved(3), color: Number, gains: false };
has(hint(small, { played: [1], ...limits }), {
  ...proved(2),
  best: 2,
  moves: [2, 1],
  choices: [{ ...proved(2), color: 2, gains: true }, idle, idle],
  stop: "proved",
  doubts: [],
});
has(hint(small, { played: "1 2 1" }), { best: null, moves: [], choices: [] });
has(review({ grid: small, played: [1] }, { played: [0], limit: 3, ...limits }), {
  par: proved(3),
  moves: [
    { ...proved(3), color: 1, lost: 0, better: null },
    { ...proved(4), color: 0, lost: 1, better: 2 },
  ],
  solved: false,
  finish: [2, 1],
  limit: 3,
  limitLostAfter: 2,
  stop: "proved",
  doubts: [],
});
has(review(small, { played: "121" }), { solved: true, limit: null, limitLostAfter: null });

// play
has(play({ grid: ["ab", "xc"], wall: "x" }, ["b"]), {
  cells: ["b", "b", null, "c"],
  flooded: [true, true, false, false],
  cellsLeft: 1,
  solved: false,
});
has(play([[1, 2, 3]], "3 2", { wrap: true }), { solved: true });
has(play(small), { cellsLeft: 8 });

// read and write
const layout = { start: [0, 1], neighbors: 8, wrap: true };
const reading = { format: "grid", wall: "x", matchCase: true, splitAtBlankRows: true, ...layout };
const puzzles = read("aA\nxb\n\nab\nba", reading);
has(puzzles, [{ ...layout, format: "grid", doubts: [] }, layout]);
has(puzzles[0].grid.flat(), ["a", "A", null, "b"]);
for (const search of [solve, hint]) has(search("aA\nxb", reading), proved(2));
has(review("aA\nxb", reading), { par: proved(2) });
has(read("1234\n2341\n\n3412\n4123", { guess: true })[0].doubts[0], String);
const game = { grid: small, played: [1], limit: 5, par: 3 };
has(read(game), [game]);
const [swatch] = read("3x3c3:012112221,5")[0].palette;
has(swatch, { color: 0, label: "red", symbol: String });
assert.match(swatch.fill + swatch.ink, /^(#[0-9a-f]{6}){2}$/i);
const boards = read(new Uint8Array(stored("boards.jsonl")));
has(boards[3], { nodes: [..."xyzyx"], edges: { length: 4, 0: [0, 1] }, start: 2 });
has(
  boards.map((board) => solve(board)),
  [14, 12, 4, 2, 4].map(proved),
);
has(write(small, "csv"), { text: "0,1,2\n1,1,2\n2,2,1\n", notes: [] });
has(write(small, "aoj").notes[0], String);
has(JSON.parse(write(small, "json", layout).text), { grid: small, ...layout });

// readScreenshot, on a stored level drawn in cells of 20 pixels within a white margin of 20
const levels = (name) =>
  String(stored(`seed-${name}.jsonl`))
    .trim()
    .split("\n")
    .map(JSON.parse);
const [{ grid, par }] = levels("filtered");
const fills = [0xffffff, 0xdd2222, 0x22aa22, 0x2233dd, 0xeedd22, 0x8833bb];
const image = { width: 200, height: 200, data: new Uint8ClampedArray(200 * 200 * 4) };
for (let at = 0; at < 200 * 200; at++) {
  const fill = fills[grid[Math.floor(at / 4000) - 1]?.[Math.floor((at % 200) / 20) - 1] ?? 0];
  image.data.set([fill >> 16, (fill >> 8) & 255, fill & 255, 255], at * 4);
}
const crop = [20, 20, 160, 160];
const shot = readScreenshot(image, { rows: 8, columns: 8, colors: 5, crop });
has(shot, { area: crop, start: [0, 0], format: String, doubts: Array, palette: { length: 5 } });
has(shot.grid[0][0], "red");
has(solve(shot), proved(par));
has(readScreenshot(image).grid, shot.grid);

// generate, and the stored seeds
const filtered = { rows: 8, colors: 5, seed: 7, par: [10, 11], difficulty: "hard", ...limits };
const hex = { start: "center", neighbors: "hex", wrap: true };
for (const [name, options] of [
  ["plain", { seed: 1 }],
  ["largest", { rows: 3, columns: 5, colors: 4, seed: 2n ** 64n - 1n }],
  ["largest", { rows: 3, columns: 5, colors: 4, seed: "18446744073709551615" }],
  ["filtered", filtered],
  ["hex", { rows: 6, columns: 7, colors: 4, seed: 3, par: 4, ...hex }],
]) {
  const seed = name === "largest" ? "18446744073709551615" : options.seed;
  const wanted = levels(name).map(({ lower_bound: lowerBound, ...level }) => {
    return { ...level, lowerBound, seed, palette: Array, doubts: [], format: String };
  });
  has(generate({ ...options, count: wanted.length }), wanted, name);
}
has(generate({ ...filtered, after: 10 }), [{ number: 46 }]);
has(generate(), [{ grid: { length: 14 }, seed: Number }]);

// Errors
assert.throws(() => solve("12\n345\n12"), InputError);
assert.throws(() => solve("12\n345\n12"), { name: "InputError", line: 2 });
assert.throws(() => play(small, [7]), InputError);
assert.throws(() => solve(small, { timeLimit: -1 }), RangeError);
assert.throws(() => generate({ rows: 80, colors: 10, par: [1, 999], timeLimit: 0 }), NoLevelError);
has(new InputError("ragged", 3), { line: 3, message: String });
has(new NoLevelError("none"), { name: "NoLevelError" });
