import assert from "node:assert/strict";
import { test } from "node:test";
import * as floodit from "floodit";

const colors = [1, 2, 3, 2, 1];
const pathOf = (ids) => ({
  nodes: ids.map((id, at) => ({ id, color: colors[at] })),
  edges: ids.slice(1).map((id, at) => [ids[at], id]),
});

for (const ids of [
  [1, 2, 3, 4, 5],
  ["a", "b", "great hall", "d@e", "best"],
  [4, 3, 0, 1, 2].map((column) => [0, column]),
  [["a"], "a", ["a", 1, 2], -1, 0.5],
]) {
  test(`nodes go by ids such as ${JSON.stringify(ids[2])}`, () => {
    const graph = pathOf(ids);
    const free = floodit.solve(graph, { free: true });
    assert.deepEqual(free.moves, [2, 1]);
    assert.deepEqual(free.cells, [ids[2], ids[2]]);
    assert.ok(floodit.play(graph, free, { free: true }).solved);
    assert.ok(floodit.grade([graph], JSON.stringify(free), { free: true })[0].solved);
    assert.equal(floodit.solve(graph, { start: ids[2] }).length, 2);
    const [best] = floodit.read(graph, { start: "best" });
    assert.deepEqual(floodit.solve(best).start, ids[2]);
    const [{ nodes, edges, start }] = floodit.read({ ...graph, start: ids[4] });
    assert.deepEqual({ nodes, edges, start }, { ...graph, start: ids[4] });
    assert.throws(() => floodit.play(graph, { moves: [1], cells: [9] }, { free: true }), /no node/);
  });
}

test("an id that a number cannot hold comes back as its digits", () => {
  const text = JSON.stringify(pathOf([1, 2, 77, 4, 5])).replaceAll("77", "9007199254740993");
  const free = floodit.solve(text, { free: true });
  assert.equal(free.cells[0], "9007199254740993");
  assert.ok(floodit.play(text, free, { free: true }).solved);
});
