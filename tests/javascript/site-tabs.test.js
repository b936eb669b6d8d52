// Several tabs, and later visits.
import assert from "node:assert/strict";
import { linkTo, phone, small, visit } from "./site.js";

const strip = (length) => ({ grid: [Array.from({ length }, (_, at) => 1 + (at % 2))] });

async function play(visitor, key, total) {
  await visitor.keys(key);
  await visitor.sees("#moves", RegExp(`^${total}$`));
}

async function playedNextVisit(visitor) {
  const next = await visitor.newTab();
  const { played } = await next.game();
  await next.page.close();
  return played;
}

visit(
  "a link in a new tab leaves the kept game in reach",
  async (visitor) => {
    await visitor.open(linkTo({ grid: small }));
    await play(visitor, "1", 1);
    const linked = await visitor.newTab(linkTo(strip(5)));
    assert.deepEqual(await playedNextVisit(linked), [1]);
    await visitor.page.close();

    await play(linked, "2", 1);
    const next = await linked.newTab();
    await linked.page.close();
    assert.deepEqual((await next.game()).played, [2]);
    assert.deepEqual(await next.earlierGames(), ["3x3 board of 3 colours1 move played."]);
    await next.seesWhole("#earlier-games button");
    await next.press(/3x3/);
    await next.sees("#flooded", "44%");
    await play(next, "2", 2);

    const last = await next.newTab();
    assert.deepEqual((await last.game()).played, [1, 2]);
    await last.press("Help and settings");
    await last.press("Previous board");
    await last.sees("#moves", /^1$/);
    assert.deepEqual((await last.game()).grid, strip(5).grid);
  },
  phone(),
);

visit("showing, reloading or closing an untouched tab leaves newer work alone", async (old) => {
  await old.open(linkTo({ grid: small }));
  await play(old, "1", 1);
  await old.press("Solve");
  await old.sees("#step-label", "Move 1 of 2");
  const newer = await old.newTab();
  await newer.press("Play");
  await play(newer, "2", 2);
  for (const disturb of [
    // A browser without a screen shows all its tabs, so it never sends this.
    () => old.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange"))),
    () => old.reload().then(() => old.sees("#step-label", "Move 1 of 2")),
    () => old.page.goto("about:blank"),
  ]) {
    await disturb();
    assert.deepEqual(await playedNextVisit(newer), [1, 2]);
  }
  assert.deepEqual(await newer.earlierGames(), []);
});

visit("two tabs that go on from one game both keep theirs", async (one) => {
  await one.open(linkTo({ grid: small }));
  await play(one, "1", 1);
  const other = await one.newTab();
  await play(other, "2", 2);
  await play(one, "u", 0);
  await play(one, "2", 1);
  const next = await one.newTab();
  assert.deepEqual((await next.game()).played, [2]);
  assert.deepEqual(await next.earlierGames(), ["3x3 board of 3 colours2 moves played."]);
});

visit(
  "boards that were only looked at push out no game, and the oldest go first",
  async (visitor) => {
    await visitor.open(linkTo({ grid: small }));
    await play(visitor, "1", 1);
    async function openStrips(count, played) {
      for (let limit = 1; limit <= count; limit++) {
        const link = linkTo({ ...strip(2 + limit), played, limit });
        await visitor.page.evaluate((fragment) => (location.hash = fragment), link);
        await visitor.sees("#moves", RegExp(`^${played.length} / ${limit}$`));
      }
      const games = await visitor.earlierGames();
      await visitor.keys("Escape");
      return games.map((game) => game.split(" ")[0]);
    }
    assert.deepEqual(await openStrips(8, []), ["9x1", "8x1", "7x1", "6x1", "5x1", "3x3"]);
    const games = await openStrips(31, [2]);
    assert.deepEqual([games.length, games[0], games[29], games.at(-1)], [35, "32x1", "3x1", "6x1"]);
  },
);

visit("Back to an answer leaves the board after it as it was", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.keys("s");
  await visitor.sees("#step-label", "Move 1 of 3");
  await visitor.transfer("paste", linkTo(strip(6)));
  await visitor.sees("#step-label", "Move 1 of 5");
  await page.goBack();
  await visitor.sees("#step-label", "Move 1 of 3");
  await page.goForward();
  await visitor.sees("#step-label", "Move 1 of 5");
});
