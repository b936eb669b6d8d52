import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as floodit from "floodit";
import { command, records } from "./support.js";

const small = [
  [0, 1, 2],
  [1, 1, 2],
  [2, 2, 1],
];
const hard = floodit.generate({ rows: 60, colors: 8, seed: 1, timeLimit: 0 })[0];

for (const [flags, options] of [
  ["--size 12x12", { rows: 12 }],
  ["--size 9x7 --colors 12 --start center", { rows: 7, columns: 9, colors: 12, start: "center" }],
  ["--size 10x10 --neighbors hex --wrap", { rows: 10, neighbors: "hex", wrap: true }],
  ["--size 8x8 --par 12..13 --difficulty hard", { rows: 8, par: [12, 13], difficulty: "hard" }],
  ["--size 22x22 --colors 5", { rows: 22, colors: 5 }],
]) {
  test(`levels and optima equal the command's: ${flags}`, () => {
    const seed = 2n ** 64n - 5n;
    const expected = records([
      "generate",
      "--count",
      "40",
      "--seed",
      `${seed}`,
      ...flags.split(" "),
    ]);
    const levels = floodit.generate({ ...options, count: 40, seed });
    const facts = ({ grid, par, greedy, difficulty, number }) => [
      grid,
      par,
      greedy,
      difficulty,
      number,
    ];
    assert.deepEqual(levels.map(facts), expected.map(facts));
    for (const level of levels.slice(0, 5)) {
      const { moves, optimal } = floodit.solve(level);
      assert.ok(optimal && moves.length === level.par && floodit.play(level, moves).solved);
    }
  });
}

test("a long thin board, whose search is deep, equals the command's", () => {
  const [expected] = records(["generate", "--size", "1500x2", "--colors", "3", "--seed", "1"]);
  assert.equal(floodit.solve(expected.grid, { timeLimit: null }).lowerBound, expected.par);
});

test("moves come back in the board's own values", () => {
  assert.deepEqual(floodit.solve(small).moves, [1, 2, 1]);
  assert.deepEqual(floodit.solve("012112221").moves, ["1", "2", "1"]);
  assert.deepEqual(floodit.solve([["a", "A", "b"]]).moves, ["A", "b"]);
  assert.deepEqual(floodit.solve([Int8Array.of(-1, 7), [null, 5]]).moves, [7, 5]);
  const graph = {
    nodes: ["x", "y", "z"],
    edges: [
      [0, 2],
      [2, 1],
    ],
  };
  assert.deepEqual(floodit.solve(graph).moves, ["z", "y"]);
});

test("maxMoves gives a yes or a proved no", () => {
  assert.equal(floodit.solve(small, { maxMoves: 3 }).solvable, true);
  assert.equal(floodit.solve(small, { maxMoves: 2 }).solvable, false);
});

test("hints and reviews", () => {
  const hint = floodit.hint(small, { played: [1] });
  assert.equal(hint.best, 2);
  assert.deepEqual(
    hint.choices.map(({ color, length }) => [color, length]),
    [
      [2, 2],
      [0, 3],
      [1, 3],
    ],
  );
  assert.equal(floodit.hint([[1]]).best, null);
  const review = floodit.review({ grid: small, played: [1, 0] }, { played: "2 1", limit: 3 });
  assert.deepEqual(
    review.moves.map(({ lost, better }) => [lost, better]),
    [
      [0, null],
      [1, 2],
      [0, null],
      [0, null],
    ],
  );
  assert.equal(review.limitLostAfter, 2);
});

test("a cancelled search gives its best answer, unproved", () => {
  const reports = [];
  const onProgress = (progress) => reports.push(progress);
  const result = floodit.solve(hard, {
    timeLimit: null,
    onProgress,
    cancelled: () => reports.length > 2,
  });
  assert.deepEqual([result.stop, result.optimal], ["interrupted", false]);
  for (const { moves, length } of [...reports, result]) {
    assert.ok(moves.length === length && floodit.play(hard, moves).solved);
  }
});

test("what a callback throws passes through, and the module goes on working", () => {
  const onProgress = () => assert.fail("mine");
  assert.throws(() => floodit.solve(hard, { timeLimit: null, onProgress }), /mine/);
  assert.equal(floodit.solve(small).length, 3);
});

test("bad input is refused with its place and cause", () => {
  const refused = (call, name, message) => assert.throws(call, { name, message });
  refused(() => floodit.solve("12\n345\n12"), "InputError", /^line 2: /);
  refused(() => floodit.solve([[1, 2], [3]]), "InputError", /^row 2 has 1 cell/);
  refused(() => floodit.solve([[1, NaN]]), "RangeError", /item 1 of a list is NaN/);
  refused(() => floodit.solve([[1, null, 2]]), "InputError", /cell 0,2/);
  refused(() => floodit.solve("rR\nRr"), "InputError", /matchCase: true/);
  refused(() => floodit.solve(small, { timelimit: 1 }), "RangeError", /no option named timelimit/);
  refused(() => floodit.solve(7), "TypeError", /a board must be/);
  refused(() => floodit.play(small, [9]), "InputError", /move 1, 9, is not a colour/);
  refused(
    () => floodit.generate({ rows: 2, colors: 2, par: 3, timeLimit: 0 }),
    "NoLevelError",
    /./,
  );
});

test("formats are read and written as by the command", () => {
  const id = "6x6c6:334023533550253313312042000524341350,11";
  const [puzzle] = floodit.read(id);
  assert.deepEqual([puzzle.limit, puzzle.palette[0].label], [11, "red"]);
  assert.equal(floodit.write(puzzle, "tatham").text, `${id}\n`);
  assert.equal(floodit.write(id, "grid").text, command(["convert", "--board", id, "--to", "grid"]));
  assert.deepEqual(floodit.read(Buffer.from("\ufeff1 2\n2 1", "utf16le"))[0].grid, [
    [1, 2],
    [2, 1],
  ]);
});

test("reading renames no colour, and keeps a graph whole", () => {
  const [{ grid, palette }] = floodit.read("rR7", { matchCase: true, format: "grid" });
  assert.deepEqual([grid, palette.map(({ color }) => color)], [[["r", "R", 7]], [7, "R", "r"]]);
  const graph = {
    nodes: ["#", 2, 3],
    edges: [
      [0, 2],
      [1, 2],
    ],
    start: 1,
    played: [3],
    wall: "",
  };
  const [read] = floodit.read(JSON.stringify(graph));
  assert.deepEqual(read, { ...read, ...graph });
  assert.deepEqual(floodit.solve(read).moves, ["#"]);
});

const unicode = JSON.parse(readFileSync(new URL("../unicode.json", import.meta.url), "utf8"));
for (const { name, text } of unicode) {
  test(`the package's Unicode agrees with the command's: ${name}`, () => {
    const converted = command(["convert", "--board", text, "--to", "json"]);
    assert.equal(floodit.write(text, "json").text, converted);
  });
}

test("a long row is split into characters of any length", () => {
  const cells = ["🇩🇪", "🇫🇷", "👨‍👩‍👧", "x", "e" + "\u0301".repeat(300), "👍🏽"];
  const row = Array.from({ length: 1000 }, (_, at) => cells[(at * at + (at >> 3)) % cells.length]);
  assert.deepEqual(floodit.read(row.join(""), { format: "grid" })[0].grid, [row]);
});

test("errors and doubts name their options and cells as data", () => {
  const remarkOf = (board) => {
    try {
      return floodit.read(board)[0].remarks[0];
    } catch (error) {
      return error.remark;
    }
  };
  assert.deepEqual(remarkOf("1212\n2121\n\n1231\n3123")[3], {
    text: "splitAtBlankRows: true",
    option: "splitAtBlankRows",
    value: "true",
    reading: "several boards",
  });
  assert.deepEqual(remarkOf([[1, null, 2]])[0].cells, [[0, 2]]);
  // What merely looks like advice stays as it was typed.
  assert.throws(() => floodit.play(small, ["--case match"]), /"--case match"/);
});

test("a game knows its limit, and a picture its signature", () => {
  const game = { grid: small, limit: 2 };
  assert.deepEqual(
    [[1], [1, 2]].map((moves) => floodit.play(game, moves).overLimit),
    [false, true],
  );
  assert.ok(floodit.isImage(readFileSync(new URL("../../docs/page.png", import.meta.url))));
  assert.ok(!floodit.isImage(Buffer.from("PNG\nGNP")));
});

test("readScreenshot says how to get pixels from a file", () => {
  const bytes = readFileSync(new URL("../../docs/page.png", import.meta.url));
  for (const file of [bytes, bytes.buffer, "screen.png", undefined]) {
    assert.throws(() => floodit.readScreenshot(file), /^TypeError: .*decoded pixels.*sharp/s);
  }
  assert.ok(floodit.isImage(Buffer.from("RIFF\x24\x0a\0\0WEBPVP8 ")));
});

test("a screen of glossy tiles has the free game's rules", () => {
  const [red, green] = [
    [216, 64, 64],
    [88, 192, 128],
  ];
  const pixel = (x, y) => {
    const outside = Math.max(-x, -y, x - 199, y - 159);
    if (outside > 0 || x % 20 < 2 || x % 20 > 17 || y % 20 < 2 || y % 20 > 17) {
      return outside === 5 || outside === 6 ? green : [16, 16, 24];
    }
    const gloss = 0.8 + 0.2 * Math.sin(x / 13 + 2 * Math.sin(y / 19));
    return (x < 80 === y < 60 ? red : green).map((channel) => channel * gloss);
  };
  const [width, height] = [240, 200];
  const data = new Uint8Array(4 * width * height);
  for (let at = 0; at < width * height; at++) {
    data.set([...pixel((at % width) - 20, Math.floor(at / width) - 20), 255], 4 * at);
  }
  const { rules, doubts } = floodit.readScreenshot({ width, height, data });
  assert.deepEqual([rules.free, rules.goal, doubts], [true, "green", []]);
});

test("hexagons share their sides", () => {
  const { outlines } = floodit.tiling("hex");
  const shared = (one, other) =>
    one.filter(([x, y]) => other.some((corner) => Math.hypot(corner[0] - x, corner[1] - y) < 1e-6));
  const [[first, second], [third, fourth]] = outlines;
  assert.deepEqual(
    [second, third, fourth].map((cell) => shared(first, cell).length),
    [2, 2, 0],
  );
});

test("every colour of a level's palette is a move, and counts in a Tatham ID", () => {
  const [level] = floodit.generate({ rows: 4, seed: 1 });
  assert.ok(!level.grid.flat().includes(2));
  assert.equal(floodit.play(level, [2]).cells[0], 2);
  assert.match(floodit.write(level, "tatham").text, new RegExp(`^4x4c6:\\d+,${level.par}\n$`));
});

test("a board that was read keeps its game's words and its fills", () => {
  const [game] = floodit.read("openflood:12:6:abc");
  assert.equal(floodit.play(game, ["blue"]).cells[0], 1);
  assert.equal(JSON.parse(floodit.write(game, "json").text).palette, undefined);
  const [own] = floodit.read({ grid: [["a", "b"]], palette: ["a", "b"], fills: ["#123456", null] });
  assert.equal(floodit.read(own)[0].palette[0].fill, "#123456");
});

test("every kind of error has a remark", () => {
  const walled = { grid: [[1, null, 2]], rules: { free: true } };
  const onWall = { moves: [2], cells: [[0, 1]] };
  for (const [attempt, name, data] of [
    [() => floodit.play(walled, onWall), "InputError", [[[0, 1]]]],
    [() => floodit.hint(walled, { played: "2@0,1" }), "InputError", [[[0, 1]]]],
    [() => floodit.solve(small, { start: [5, 0] }), "InputError", ["start", [[5, 0]]]],
    [() => floodit.solve(small, { goal: "red" }), "InputError", ["goal"]],
    [() => floodit.grade([small], [[1]], { goal: "red" }), "InputError", ["goal"]],
    [
      () => floodit.generate({ rows: 3, neighbors: "hex", wrap: true }),
      "RangeError",
      ["neighbors", "wrap"],
    ],
    [() => floodit.generate({ colors: 1 }), "RangeError", ["colors"]],
    [() => floodit.generate({ rows: 2.5 }), "RangeError", ["rows"]],
    [() => floodit.generate({ rows: NaN }), "RangeError", ["rows"]],
    [() => floodit.generate({ seed: -1 }), "RangeError", ["seed"]],
    [
      () => floodit.generate({ rows: 2, colors: 2, par: 3, seed: 1 }),
      "NoLevelError",
      ["par", "rows", "colors", "climb"],
    ],
  ]) {
    assert.throws(attempt, (error) => {
      const named = error.remark.map(({ option, cells }) => option ?? cells).filter(Boolean);
      assert.deepEqual([error.name, named], [name, data]);
      return error.message === error.remark.map(({ text }) => text).join("");
    });
  }
  const goal = { text: "the goal", option: "goal", value: "", everyday: true };
  assert.throws(
    () => floodit.read(small, { goal: 9 }),
    ({ remark }) => !assert.deepEqual(remark[0], goal),
  );
});

test("a link is read from an address's hash, whatever a chat added", () => {
  const link = floodit.write(small, "link").text.trim();
  for (const junk of ["_", "-nice", "%29.", "%E2%80%A6", "&utm_source=chat"]) {
    assert.deepEqual(floodit.read(link + junk, { format: "link" })[0].grid, small);
  }
});

test("a swatch names its colour in everyday words", () => {
  const names = (board) => floodit.read(board)[0].palette.map(({ name }) => name);
  assert.deepEqual(names([[1, 2, 3]]), ["blue", "orange", "green"]);
  const palette = [
    { color: 1, fill: "#ff0000" },
    { color: "sea", fill: "#0040ff" },
  ];
  assert.deepEqual(names({ grid: [[1, "sea"]], palette }), ["red", "sea"]);
  assert.equal(floodit.generate({ rows: 3, seed: 1 })[0].palette[5].name, "light blue");
});
