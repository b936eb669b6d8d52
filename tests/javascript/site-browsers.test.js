// The page's main paths in Firefox and WebKit.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { launch, otherBrowsers } from "./other-browsers.js";
import { command, records, root, serve } from "./support.js";

const small = "[[0,1,2],[1,1,2],[2,2,1]]";

for (const name of otherBrowsers) {
  describe(name, () => {
    let scratch, server, browser;
    before(async () => {
      scratch = mkdtempSync(path.join(os.tmpdir(), "floodit-"));
      server = await serve(path.join(root, "web"));
      browser = await launch(name);
      await browser.resize(1000, 800);
    });
    after(async () => {
      await Promise.all([browser?.close(), server.close()]);
      rmSync(scratch, { recursive: true });
    });

    async function open(board) {
      await browser.goto(server.url + command(["convert", "--to", "link"], board).trim());
      await browser.sees("#par-label", "Par, proved");
    }

    test("a link opens, and is played by key, Hint and click, across a reload", async () => {
      await open(small);
      assert.equal(await browser.text("#par"), "3");
      const unplayed = await browser.evaluate(() => location.hash);
      await browser.keys("1");
      await browser.sees("#flooded", "44%");
      await browser.until((hash) => location.hash !== hash, unplayed);
      await browser.reload();
      await browser.sees("#flooded", "44%");

      await browser.click("#hint");
      await browser.sees("#play-status", "2 moves to go");
      await browser.click("#colors .best");
      await browser.sees("#moves", /^2$/);
      const { right, bottom } = await browser.evaluate(() =>
        document.getElementById("board").getBoundingClientRect().toJSON(),
      );
      await browser.clickAt(right - 20, bottom - 20);
      await browser.sees("#play-status", "Solved in 3 moves: par.");
    });

    test("a screenshot is read and solved as the command solves it", async () => {
      const [{ grid }] = records(["generate", "--size", "9x7", "--colors", "4", "--seed", "3"]);
      const file = path.join(scratch, "screen.png");
      command(["render", "--no-symbols", "--out", file], JSON.stringify(grid));
      const [{ length }] = records(["solve", "--output", "json"], JSON.stringify(grid));

      await open(small);
      await browser.click("#open-button");
      await browser.chooseFile("#open-file", file);
      await browser.sees("#notice", "Read a 9x7 board of 4 colours");
      await browser.click("#solve-tab");
      await browser.sees("#solve-status", `${length} moves, proved optimal`);
      await browser.click("#step-on");
      await browser.sees("#step-label", `Move 1 of ${length}`);
    });

    test("the page is no wider than a small phone", async () => {
      await browser.resize(320, 568);
      await open(small);
      const file = path.join(scratch, "phone.png");
      await browser.screenshot(file);
      const pictureWidth = readFileSync(file).readUInt32BE(16);
      assert.ok(pictureWidth > 300 && pictureWidth <= 320, `${pictureWidth} pixels wide`);
      assert.ok(await browser.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });
  });
}
