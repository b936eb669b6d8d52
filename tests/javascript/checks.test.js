import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import * as floodit from "floodit";
import { command, everyRule, records, root, shortestAnswers } from "./support.js";

const folder = mkdtempSync(path.join(tmpdir(), "floodit-"));
after(() => rmSync(folder, { recursive: true }));

// Its only shortest answer is 1 2 1.
const small = [
  [0, 1, 2],
  [1, 1, 2],
  [2, 2, 1],
];
// Its colours first appear in another order than that of their names.
const text = "3 1 10 2\n10 2 3 1\n1 3 2 10\n";

test("solve goes on from the moves played", () => {
  assert.deepEqual(floodit.solve(small, { played: [1] }).moves, [2, 1]);
  assert.deepEqual(floodit.solve({ grid: small, played: [1] }, { played: "2" }).moves, [1]);
  const { proof } = floodit.solve(small, { played: [1], proof: true });
  assert.equal(floodit.checkProof(small, proof, { played: [1] }), 2);
});

test("each algorithm finds the optimum, in as many states as the command", () => {
  const [{ grid }] = floodit.generate({ rows: 5, colors: 3, seed: 2 });
  for (const algorithm of ["auto", "dfs", "ida"]) {
    const flags = `solve - --stats --exact --threads 1 --output json --algorithm ${algorithm}`;
    const [{ states }] = records(flags.split(" "), JSON.stringify(grid));
    const result = floodit.solve(grid, { algorithm, timeLimit: null });
    assert.deepEqual([result.length, result.states], [shortestAnswers(grid)[0].length, states]);
  }
  assert.throws(() => floodit.solve(grid, { algorithm: "bfs" }), RangeError);
  assert.throws(() => floodit.solve(grid, { algorithm: "dfs", proof: true }), RangeError);
});

for (const [flags, rules] of everyRule) {
  test(`certificates pass to and from the command: ${flags.join(" ")}`, () => {
    const [theirs, ours] = ["theirs", "ours"].map((name) =>
      path.join(folder, name + flags.join("")),
    );
    const board = ["--board", text, ...flags];
    const answer = command(["solve", ...board, "--output", "json", "--proof", theirs]);
    const rows = text
      .trim()
      .split("\n")
      .map((row) => row.split(" ").map(Number));
    for (const given of [text, rows]) {
      assert.equal(
        floodit.checkProof(given, readFileSync(theirs), rules),
        JSON.parse(answer).length,
      );
      writeFileSync(ours, floodit.solve(given, { ...rules, proof: true }).proof);
      assert.match(
        command(["verify", ...board, "-", "--proof", ours], answer),
        /certified optimal/,
      );
    }
  });
}

test("the file of certificates that release 0.1 stored is checked", () => {
  const stored = (name) => readFileSync(path.join(root, "tests/release/0.1/stored", name));
  const [boards, proofs] = [stored("boards.jsonl"), stored("boards.proof")];
  assert.deepEqual(floodit.checkProofs(boards, proofs), [14, 12, 4, 2, 4]);
  assert.deepEqual(floodit.checkProofs(floodit.read(boards), String(proofs)), [14, 12, 4, 2, 4]);
  assert.throws(() => floodit.checkProof(floodit.read(boards)[0], proofs), /more proofs than/);
});

test("a certificate proves no more than was reached, and only for its own game", () => {
  const [large] = floodit.generate({ rows: 40, seed: 1, timeLimit: 0 });
  const cut = floodit.solve(large, { proof: true, timeLimit: 0 });
  assert.deepEqual([cut.optimal, floodit.checkProof(large, cut.proof)], [false, cut.lowerBound]);
  const { proof } = floodit.solve(small, { proof: true });
  for (const check of [
    () => floodit.checkProof(small, proof.replace("bound 3", "bound 4")),
    () => floodit.checkProof(small, proof.replace("end", "")),
    () => floodit.checkProof(small, ""),
    () => floodit.checkProof(small, proof, { free: true }),
    () => floodit.checkProof(text, proof),
  ]) {
    assert.throws(check, { name: "InputError", message: /^the proof fails/ });
  }
  assert.throws(() => floodit.checkProof(small, floodit.solve(small).proof), TypeError);
});

const marks = ({ solved, length, optimum, gap }) => [solved, length, optimum, gap];

test("answers are graded alike from a list or a file", () => {
  const expected = [
    [true, 3, 3, 0],
    [true, 4, 3, 1],
    [false, 1, 3, null],
    [false, null, 3, null],
    [false, null, 3, null],
  ];
  const boards = [small, "012112221", { grid: small }, ["012", "112", "221"], small];
  const file = "\ufeff1 2 1\r\n2 1 2 1\r\n1\r\n1 9\r\n";
  for (const answers of [
    [[1, 2, 1], "2121", { moves: [1] }, [1, 9]],
    file,
    Buffer.from(file, "utf16le"),
  ]) {
    assert.deepEqual(floodit.grade(boards, answers).map(marks), expected);
    const grades = floodit.grade(`${JSON.stringify(small)}\n`.repeat(5), answers);
    assert.deepEqual(grades.map(marks), expected);
    assert.deepEqual(
      grades.map(({ error }) => error === null),
      [true, true, false, false, false],
    );
  }
  assert.equal(floodit.grade([small], "3\n1 2 1\n", { layout: "header" })[0].gap, 0);
  assert.deepEqual(floodit.grade([], []), []);
});

test("labels, remarks and counts are read", () => {
  const gaps = (...given) => floodit.grade(...given).map((grade) => grade.gap);
  const boards = [small, [[0, 1, 2]], [[3, 4, 5, 3]]];
  const file = "Ann Lee\nBoard 3: 4 -> 5 -> 3 (0.2s)\nBoard 1: 3 1 2 1\n";
  assert.deepEqual(gaps(boards, file), [0, null, 0]);
  assert.match(floodit.grade(boards, file)[1].error, /2 answers for 3 boards/);
  assert.deepEqual(gaps("2\n0 5\n5 5\n2\n0 1\n2 2\n0\n", "1\n3\n"), [0, null]);
  for (const counts of ["3\n4\nx\n", [3, 4, "x"]]) {
    assert.deepEqual(gaps([small, small, small], counts, { layout: "count" }), [0, null, null]);
  }
  assert.match(floodit.grade([small, small], "3\n3\n")[1].doubts[0], /counts.*layout: "moves"/);
});

test("no bad answer throws, or spoils the next", () => {
  for (const bad of [
    null,
    undefined,
    7,
    {},
    [NaN],
    [undefined],
    [[1]],
    "\ud800",
    "1\n9",
    () => 1,
    { moves: [1], cells: [[9, 9]] },
  ]) {
    const [first, second] = floodit.grade([small, small], [bad, [1, 2, 1]]);
    assert.deepEqual([first.solved, typeof first.error, second.gap], [false, "string", 0]);
  }
  const solved = (file) => floodit.grade([small, small], file).map((grade) => grade.solved);
  assert.deepEqual(solved('{"moves": [1\n{"moves": [1, 2, 1]}\n'), [false, true]);
  assert.deepEqual(solved(Uint8Array.of(0x89, 0, 1, 0xff, 0, 0, 0)), [false, false]);
});

test("answers left over and bad boards are reported", () => {
  for (const answers of ["121\n121\n", ["121", "121"]]) {
    assert.match(floodit.grade([small], answers)[0].doubts[0], /more answers than boards/);
  }
  const message = /^board 2: row 2 has 1 cell/;
  assert.throws(() => floodit.grade([small, [[1, 2], [3]]], []), { name: "InputError", message });
});
