import assert from "node:assert/strict";
import { gameIn, linkTo, small, visit } from "./site.js";
import { records } from "./support.js";

visit(
  "New does not keep the last seed, and a cancelled deal never arrives",
  async (visitor, page) => {
    await visitor.open(linkTo({ grid: small }));
    await visitor.keys("n");
    await page.fill("#new-form [name=seed]", "1");
    await page.selectOption("[name=difficulty]", "easy");
    // The deal is held back until the dialog has been closed and opened again.
    const release = await page.evaluateHandle(() => {
      const { postMessage } = Worker.prototype;
      let send;
      Worker.prototype.postMessage = function (request) {
        Worker.prototype.postMessage = postMessage;
        send = () => postMessage.call(this, request);
      };
      return () => send();
    });
    const started = page.waitForEvent("worker");
    await visitor.press("Deal");
    const ended = new Promise((done) => void started.then((worker) => worker.on("close", done)));
    await started;
    await visitor.press("Cancel");
    await visitor.keys("n");
    assert.equal(await page.inputValue("#new-form [name=seed]"), "");
    await release.evaluate((send) => send());
    await ended;
    await visitor.press("Cancel");
    assert.deepEqual((await visitor.game()).grid, small);
  },
);

visit(
  "a seed deals the command's board",
  async (visitor, page) => {
    await visitor.open(linkTo({ grid: small }));
    await visitor.keys("n");
    await page.fill("#new-form [name=seed]", "7");
    await page.selectOption("[name=difficulty]", "hard");
    await visitor.press("Deal");
    const [level] = records(["generate", "--seed", "7", "--difficulty", "hard"]);
    await visitor.sees("#par", new RegExp(`^${level.par}$`));
    assert.deepEqual(gameIn(await visitor.sharedLink()).grid, level.grid);
  },
  { reducedMotion: "no-preference" },
);

visit("New keeps the rules, and its settings outlast a reload", async (visitor, page) => {
  const rules = { free: true, goal: "red" };
  await visitor.open(linkTo({ grid: [["blue", "red"]], rules, neighbors: "triangle" }));
  await visitor.press("New");
  const typed = { columns: "8", rows: "11", colors: "4" };
  for (const name in typed) await page.fill(`#new-form [name=${name}]`, typed[name]);
  await page.selectOption("[name=cluster]", "Small");
  await page.selectOption("[name=symmetry]", "Left and right");
  const recipe =
    "generate --size 8x11 --colors 4 --cluster 0.5 --symmetry left-right --free --goal 2 " +
    "--neighbors triangle --seed 5 --count 40";
  const levels = records(recipe.split(" "));
  for (const difficulty of ["easy", "medium", "hard"]) {
    await page.fill("#new-form [name=seed]", "5");
    await page.selectOption("[name=difficulty]", difficulty);
    await visitor.press("Deal");
    await page.locator("#new-dialog").waitFor({ state: "hidden" });
    const level = levels.find((one) => one.difficulty === difficulty);
    const game = await visitor.game();
    for (const key of ["grid", "rules", "neighbors"]) assert.deepEqual(game[key], level[key], key);
    await visitor.reload();
    await visitor.press("New");
    assert.equal(await page.inputValue("[name=difficulty]"), difficulty);
  }
});
