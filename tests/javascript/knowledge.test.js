import assert from "node:assert/strict";
import { test } from "node:test";
import { generate, play } from "floodit";
import { pageModule, shortestAnswers } from "./support.js";

const { Knowledge, estimate } = await pageModule("knowledge.ts");

test("what the page infers from true facts is true, and loses none of them", () => {
  let state = 1;
  const random = (count) => (state = (state * 48271) % 2147483647) % count;
  let inferred = 0;
  for (const { grid } of generate({ rows: 3, colors: 3, count: 30, seed: 1 })) {
    const oracle = (colors) => {
      const { cells } = play({ grid, palette: [1, 2, 3] }, colors);
      return shortestAnswers([0, 3, 6].map((at) => cells.slice(at, at + 3)))[0];
    };
    const asMoves = (colors) => colors.map((color) => ({ color }));
    const someMoves = () => Array.from({ length: random(4) }, () => 1 + random(3));
    const knowledge = new Knowledge();
    const told = Array.from({ length: 8 }, () => {
      const [played, detour] = [someMoves(), someMoves().slice(2)];
      const answer = [...detour, ...oracle([...played, ...detour])];
      const fact = estimate(oracle(played).length - random(2), answer.length);
      knowledge.learn(asMoves(played), {
        ...fact,
        answer: random(2) ? asMoves(answer) : undefined,
      });
      return { played, ...fact };
    });
    for (const { played, lowerBound, length } of told) {
      const known = knowledge.after(asMoves(played));
      assert.ok(known.lowerBound >= lowerBound && known.length <= length);
      inferred += known.lowerBound > lowerBound || known.length < length;
    }
    for (const played of Array.from({ length: 12 }, someMoves)) {
      const fewest = oracle(played).length;
      const total = knowledge.along(asMoves(played)).at(-1);
      assert.ok(
        total.lowerBound <= played.length + fewest && played.length + fewest <= total.length,
      );
      const known = knowledge.answerAfter(asMoves(played));
      if (!known) continue;
      assert.ok(known.lowerBound <= fewest);
      assert.deepEqual(oracle([...played, ...known.answer.map(({ color }) => color)]), []);
    }
  }
  assert.ok(inferred > 30);
});
