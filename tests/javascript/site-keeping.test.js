// Nothing replaces or loses the visitor's work unasked.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { generate } from "floodit";
import { linkTo, phone, small, visit } from "./site.js";
import { root } from "./support.js";

visit("a typed text does not replace an edited board unasked", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.keys("e", "2");
  await visitor.click(0, 0, 3);
  await visitor.press("Open");
  await page.fill("#open-text", "hello there");
  await visitor.press("Load");
  await visitor.press("A board");
  await visitor.press("Keep mine");
  assert.deepEqual((await visitor.game()).grid[0], [2, 1, 2]);
});

visit(
  "the browser is asked to keep the storage once there is work in it",
  async (visitor, page) => {
    await page.addInitScript(() => {
      window.asked = 0;
      if (isSecureContext) navigator.storage.persist = async () => void window.asked++;
    });
    await visitor.open(linkTo({ grid: small }));
    assert.equal(await page.evaluate("asked"), 0);
    await visitor.keys("1", "2");
    await visitor.sees("#moves", "2");
    assert.equal(await page.evaluate("asked"), 1);
  },
);

visit("stray text is only offered", async (visitor) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.transfer("paste", "hello");
  await visitor.sees("dialog[open] #open-error", /\S/);
  await visitor.press("Cancel");
  await visitor.transfer("paste", "12321");
  await visitor.sees("#replace-text", "5x1 board");
  await visitor.press("Keep mine");
  assert.deepEqual((await visitor.game()).grid, small);
});

visit("a reload keeps a move just made, and what Redo would play", async (visitor) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.keys("1", "2", "u");
  await visitor.sees("#redo[aria-disabled=false]", "Redo");
  await visitor.reload();
  await visitor.sees("#moves", "1");
  await visitor.keys("r");
  await visitor.sees("#moves", "2");
  // As when the installed page is started again.
  await visitor.open();
  await visitor.sees("#moves", "2");
});

visit("a reload that crosses a change of address keeps the work", async (visitor, page) => {
  const link = linkTo({ grid: small });
  await visitor.open(link);
  await visitor.keys("1");
  await page.waitForURL((url) => url.hash !== link);
  // That is how Chromium leaves the history then.
  await page.addInitScript((old) => history.replaceState(null, "", old), link);
  await visitor.reload();
  await visitor.sees("#moves", "1");
});

visit("a reload keeps a board with a cell walled off", async (visitor) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.press("Edit");
  await visitor.press("Wall");
  await visitor.click(1, 2, 3);
  await visitor.click(2, 1, 3);
  await visitor.reload();
  await visitor.sees("#edit-status", /row 3, column 3 cannot be reached/i);
  assert.deepEqual(await visitor.marked(3), [[2, 2]]);
});

visit("a damaged link leaves the game, before and after a reload", async (visitor, page) => {
  const damaged = linkTo({ grid: [[1, 2]] }).slice(0, -6);
  await visitor.open(linkTo({ grid: small, played: [1] }));
  await page.evaluate((fragment) => (location.hash = fragment), damaged);
  await visitor.sees("#notice", "Your board stays");
  await visitor.reload();
  await visitor.sees("#moves", "1");
  await visitor.open(damaged);
  await visitor.sees("#notice", "Here is your last board");
  await visitor.reload();
  assert.deepEqual((await visitor.game()).played, [1]);
});

visit("with storage blocked, the address still keeps the game", async (visitor, page) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, { get: () => JSON.parse("blocked") });
    }
  });
  await visitor.open(linkTo({ grid: small }));
  const before = await visitor.sharedLink();
  await visitor.keys("1");
  const after = await visitor.sharedLink(true);
  assert.notEqual(after, before);
  await page.waitForURL(after);
  await visitor.reload();
  await visitor.sees("#moves", "1");
});

visit("work stored as version 1 opens whole", async (visitor) => {
  const stored = readFileSync(path.join(root, "tests/javascript/work-1.json"), "utf8");
  // It outlasts a link, and is moved only once.
  await visitor.openKept(stored, linkTo({ grid: [[1, 2]] }));
  await visitor.open();
  assert.equal((await visitor.earlierGames()).length, 1);
  await visitor.press("Cancel");
  await visitor.sees("#solve-status", "2 moves after your 1, proved optimal");
  await visitor.sees("#step-label", "Move 2 of 2");
  await visitor.press("Play");
  await visitor.press("Redo");
  await visitor.sees("#moves", "2 / 5");
  const { grid, rules, played_cells } = await visitor.game();
  assert.deepEqual(
    [grid, rules, played_cells],
    [
      small,
      { free: true, goal: 0 },
      [
        [1, 1],
        [0, 0],
      ],
    ],
  );
});

visit(
  "a tap outside Help closes it and does nothing else, and keys do not reach the game",
  async (visitor, page) => {
    await visitor.open(linkTo({ grid: small, played: [1] }));
    await visitor.press("Help and settings");
    const help = await page.locator("#menu").boundingBox();
    await page.touchscreen.tap(help.x + 4, help.y + help.height / 2);
    await visitor.keys("u");
    assert.ok(await page.isVisible("#menu"));
    await visitor.press("Done");

    for (const spot of [await visitor.middleOf("Restart"), await visitor.place(2, 0, 3)]) {
      await visitor.press("Help and settings");
      await page.touchscreen.tap(...spot);
      await page.locator("#menu").waitFor({ state: "hidden" });
      assert.deepEqual((await visitor.game()).played, [1]);
    }
  },
  phone(1000, 700),
);

visit(
  "a first visit shows that it is loading, and a network cut does no lasting harm",
  async (visitor, page) => {
    const [{ grid }] = generate({ rows: 40, colors: 8, seed: 1, timeLimit: 0 });
    const asked = new Promise((done) => page.route("**/worker-*", done, { times: 1 }));
    await page.goto(visitor.site + linkTo({ grid }));
    await visitor.sees("#loading", "Loading the solver");
    await (await asked).abort();
    await visitor.sees("#loading", "Check your connection");
    await page.context().setOffline(true);
    await page.context().setOffline(false);
    await visitor.sees("#play-status", "Make the whole board one colour");

    // Each Stop replaces a worker.
    await page.context().setOffline(true);
    await visitor.keys("s", "Escape");
    await visitor.transfer("paste", linkTo({ grid: small }));
    await visitor.press("Open it");
    await visitor.sees("#solve-status", "3 moves, proved optimal");
  },
  { expected: /net::ERR_/ },
);
