import assert from "node:assert/strict";
import { getEventListeners } from "node:events";
import { test } from "node:test";
import { InputError, generate, play, solve, solveAsync } from "floodit/node";
import { root, run } from "./support.js";

const [tooHard] = generate({ rows: 60, colors: 9, seed: 1, timeLimit: 0 });
const endless = { timeLimit: null };
const timeless = (result) => ({ ...result, seconds: 0 });

test("it gives what solve gives, in the board's own values", async () => {
  const row = [[1, 2, 1, "x"]];
  for (const options of [{}, { free: true, proof: true }, { algorithm: "astar", trace: true }]) {
    assert.deepEqual(timeless(await solveAsync(row, options)), timeless(solve(row, options)));
  }
});

test("the caller goes on meanwhile, and a signal gets the best answer so far", async () => {
  const controller = new AbortController();
  const lengths = [];
  const onProgress = ({ length }) => {
    lengths.push(length);
    setTimeout(() => controller.abort());
  };
  const result = await solveAsync(tooHard, { ...endless, signal: controller.signal, onProgress });
  assert.equal(result.stop, "interrupted");
  assert.equal(result.length, lengths.at(-1));
  assert.ok(play(tooHard, result).solved);
  const again = await solveAsync(tooHard, { ...endless, signal: controller.signal });
  assert.equal(again.stop, "interrupted");
});

test("a signal that outlives its calls keeps no listener", async () => {
  const { signal } = new AbortController();
  await solveAsync("0112", { signal });
  assert.equal(getEventListeners(signal, "abort").length, 0);
});

test("it rejects with the errors that solve throws", async () => {
  for (const [board, options] of [["12\n1\n"], ["0112", { timelimit: 1 }], [null]]) {
    const error = await solveAsync(board, options).then(assert.fail, (reason) => reason);
    assert.throws(
      () => solve(board, options),
      (thrown) => {
        assert.equal(error.constructor, thrown.constructor);
        assert.deepEqual({ ...error, is: error.message }, { ...thrown, is: thrown.message });
        return true;
      },
    );
  }
  await assert.rejects(solveAsync("12\n1\n"), InputError);
  await assert.rejects(solveAsync("0112", { cancelled: () => true }), /signal/);
});

test("a callback that throws ends the search, and lets the program exit", () => {
  const code = `import { solveAsync } from "floodit/node";
    const onProgress = () => { throw new Error("enough"); };
    await solveAsync(${JSON.stringify(tooHard)}, { timeLimit: null, onProgress })
      .catch((error) => console.log(error.message));`;
  const options = { cwd: root, timeout: 600_000 };
  assert.equal(run("node", ["--input-type=module", "-e", code], options), "enough\n");
});
