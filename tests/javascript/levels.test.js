import assert from "node:assert/strict";
import { test } from "node:test";
import * as floodit from "floodit";
import { everyRule, records, run, root, shortestAnswers } from "./support.js";

const small = { rows: 4, colors: 3, seed: 5 };
const arch = "#oo#\noooo\no##o";
const walls = (level) => level.grid.map((row) => row.map((cell) => (cell ? "o" : "#")).join(""));

test("symmetry and the filters give the command's levels", () => {
  const options = { symmetry: "both", solutions: [2, 5], score: [0.2, 1.5], free: true, count: 2 };
  const flags = "--size 6 --colors 3 --seed 5 --symmetry both --solutions 2..5 --score 0.2..1.5";
  const figures = ({ grid, solutions, score, number }) => [grid, solutions, score, number];
  assert.deepEqual(
    floodit.generate({ ...small, rows: 6, ...options }).map(figures),
    records(["generate", ...flags.split(" "), "--free", "--count", "2"]).map(figures),
  );
  for (const bad of [{ score: 1 }, { score: [1, "2"] }, { solutions: 0 }, { symmetry: "odd" }]) {
    assert.throws(() => floodit.generate(bad), RangeError);
  }
});

test("stars are within the limit", () => {
  const { par, stars } = floodit.rate(floodit.generate({ rows: 9, seed: 1, slack: 2 })[0]);
  assert.deepEqual(stars, [par, par + 1, par + 2]);
});

test("slack gives a limit, and a hint says whether it is in reach", () => {
  const [level] = floodit.generate({ ...small, slack: 1 });
  const idle = level.grid[0][0];
  const reach = (options) => {
    const { limit, limitInReach } = floodit.hint(level, options);
    return [limit - level.par, limitInReach];
  };
  assert.deepEqual(reach({ played: [idle] }), [1, true]);
  assert.deepEqual(reach({ played: [idle, idle] }), [1, false]);
  assert.deepEqual(reach({ played: [idle, idle], limit: level.par + 2 }), [2, true]);
  assert.throws(() => floodit.hint(level, { limit: -1 }), RangeError);
  assert.ok(!("limitInReach" in floodit.hint(level.grid)));
  const [large] = floodit.generate({ rows: 40, seed: 1, timeLimit: 0 });
  assert.equal(
    floodit.hint(large, { limit: large.lowerBound + 5, timeLimit: 0 }).limitInReach,
    null,
  );
});

test("shaped, clustered and climbed levels equal the command's", () => {
  const flags = "--colors 3 --count 3 --seed 2027-02-14 --cluster 0.4 --par 5 --climb --slack 2";
  const expected = records(["generate", "--shape", "-", ...flags.split(" ")], arch);
  const options = { colors: 3, count: 3, cluster: 0.4, par: 5, climb: true, slack: 2 };
  const facts = ({ grid, start, par, limit, seed, number }) => [
    grid,
    start,
    par,
    limit,
    seed,
    number,
  ];
  const rows = arch.split("\n");
  const mask = rows.map((row) => [...row].map((cell) => cell === "o"));
  const cells = mask.map((row) => row.map((cell) => (cell ? 7 : null)));
  for (const shape of [arch, rows, mask, cells, { grid: mask }, { grid: cells }]) {
    const levels = floodit.generate({ ...options, shape, seed: "2027-02-14" });
    assert.deepEqual(levels.map(facts), expected.map(facts));
    assert.deepEqual([walls(levels[0]), levels[0].doubts], [rows, []]);
  }
});

test("a shape keeps its layout, and may name its wall", () => {
  const shape = { grid: [".xx", "xx."], wall: ".", start: [1, 1], neighbors: "hex" };
  const [level] = floodit.generate({ shape, seed: 1 });
  assert.deepEqual([walls(level), level.start, level.neighbors], [["#oo", "oo#"], [1, 1], "hex"]);
  assert.deepEqual(floodit.generate({ shape: ".xx\nxx.", wall: ".", seed: 1 })[0].grid, level.grid);
  const unmarked = [
    [1, 2],
    [1, 1],
  ];
  assert.throws(() => floodit.generate({ shape: unmarked }), /no walls/);
  assert.match(floodit.generate({ shape: unmarked, guess: true })[0].doubts[0], /no walls/);
});

test("a level's seed deals it again", () => {
  for (const seed of ["2027-02-14", "été", "007", 0, 2 ** 53 - 1, 2n ** 53n, 2n ** 64n - 1n]) {
    const [level] = floodit.generate({ ...small, seed });
    assert.deepEqual(floodit.generate({ ...small, seed: level.seed }), [level]);
    assert.equal(level.seed, typeof seed === "bigint" ? String(seed) : Number(level.seed));
  }
});

test("bad options for levels are refused", () => {
  for (const [options, message] of [
    [{ shape: arch, rows: 3 }, /its own size/],
    [{ shape: arch, columns: 4 }, /its own size/],
    [{ cluster: 2 }, /cluster/],
    [{ cluster: "much" }, /cluster must be a number/],
    [{ slack: -1 }, /slack/],
    [{ slack: 2 ** 31 - 1 }, /slack/],
    ...[-1, 1.5, 2 ** 53, 2n ** 64n, new Date(0), " "].map((seed) => [{ seed }, /seed/]),
  ]) {
    assert.throws(() => floodit.generate(options), { name: "RangeError", message });
  }
  assert.throws(() => floodit.rate("0112", { maxSolutions: 0 }), RangeError);
});

test("a rating counts the answers that trying them all finds, and equals the command's", () => {
  const levels = floodit.generate({ ...small, count: 8, slack: 2 });
  const expected = records(
    ["rate", "-"],
    levels.map(({ grid }) => JSON.stringify(grid)).join("\n"),
  );
  const figures = ({ score, chances, stars, greedy }) => [score, chances, stars, greedy];
  for (const [at, level] of levels.entries()) {
    const [rated, answers] = [floodit.rate(level), shortestAnswers(level.grid)];
    assert.deepEqual(
      [rated.grid, rated.par, rated.limit, rated.solutions, rated.allSolutions, rated.stop],
      [level.grid, answers[0].length, level.limit, answers.length, true, "proved"],
    );
    assert.deepEqual(figures(rated), figures(expected[at]));
  }
  const { solutions, allSolutions } = floodit.rate(
    [
      [1, 2],
      [3, null],
    ],
    { maxSolutions: 1 },
  );
  assert.deepEqual([solutions, allSolutions], [1, false]);
});

test("a saved game is rated as it stands", () => {
  const game = { grid: [[1, 2, 3, 2, 1]], rules: { bestStart: true }, limit: 4 };
  const rated = floodit.rate({ ...game, played: [2], playedCells: [[0, 2]] });
  assert.deepEqual(
    [rated.grid, rated.start, rated.rules, rated.par, rated.limit],
    [[[1, 2, 2, 2, 1]], [0, 2], undefined, 1, 3],
  );
});

for (const [flags, rules] of everyRule) {
  test(`what the package gives can be given back to every function: ${flags.join(" ")}`, () => {
    const [level] = floodit.generate({
      ...small,
      ...rules,
      shape: arch,
      rows: undefined,
      slack: 1,
    });
    const { moves, cells, start } = floodit.solve(level);
    const saved = {
      ...level,
      played: moves.slice(0, 1),
      playedCells: cells?.slice(0, 1) ?? (start && [start]),
    };
    const graph = {
      nodes: ["#", 1, 2, 3],
      edges: [
        [0, 1],
        [1, 2],
        [2, 3],
      ],
      wall: "",
    };
    const boards = [level, floodit.rate(level), floodit.rate(saved), ...floodit.read(saved)];
    boards.push(...floodit.read(graph, { ...rules, neighbors: undefined }));
    for (const board of boards) {
      const result = floodit.solve(board, { proof: true });
      const same = ({ grid, nodes, start, rules, wall, played, playedCells, limit, doubts }) => [
        grid,
        nodes,
        start,
        rules,
        wall,
        played,
        playedCells,
        limit,
        doubts,
      ];
      assert.deepEqual([board.doubts, result.doubts], [[], []]);
      assert.deepEqual(same(floodit.read(board)[0]), same(board));
      assert.deepEqual(same(floodit.read(floodit.write(board, "json").text)[0]), same(board));
      assert.ok(
        floodit.play(board, result).solved && floodit.review(board, { played: result }).solved,
      );
      assert.equal(floodit.hint(board).length, result.length);
      assert.equal(floodit.rate(board).par, result.length);
      assert.equal(floodit.checkProof(board, result.proof), result.length);
      assert.equal(floodit.grade([board], [result])[0].gap, 0);
      if (board.nodes) continue;
      assert.match(floodit.render(board, { view: "card", moves: result }), /<svg/);
      assert.deepEqual(walls(floodit.generate({ shape: board })[0]), walls(level));
    }
    const facts = ({ grid, rules, limit }) => [grid, rules, limit];
    assert.deepEqual(floodit.read(boards.slice(0, 2)).map(facts), [level, level].map(facts));
  });
}

test("the example's campaign rises, and its daily puzzle follows the date", () => {
  const lines = (date) =>
    run("node", ["examples/campaign/campaign.js", date], { cwd: root }).split("\n");
  const [first, second] = ["2027-02-14", "2027-02-15"].map(lines);
  const scores = first
    .slice(0, 12)
    .map((line) => Number(/^Level .* score (\S+), stars at \d+\/\d+\/\d+/.exec(line)[1]));
  assert.deepEqual(
    scores,
    [...scores].sort((a, b) => a - b),
  );
  assert.ok(scores[0] < scores.at(-1));
  assert.match(first[12], /^2027-02-14: par 10, /);
  assert.deepEqual(first.slice(0, 12), second.slice(0, 12));
  assert.notDeepEqual(first.slice(13), second.slice(13));
});

test("a rated level outlasts the page's link", () => {
  const rated = floodit.rate(floodit.generate({ shape: arch, seed: 1, slack: 2 })[0]);
  const [opened] = floodit.read(floodit.write(rated, "link").text);
  const facts = ({ grid, start, limit, doubts }) => [grid, start, limit, doubts];
  assert.deepEqual(facts(opened), facts(rated));
  assert.equal(floodit.solve(opened).length, rated.par);
});
