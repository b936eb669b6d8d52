// The page's main paths in Firefox and WebKit.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { launch, otherBrowsers } from "./other-browsers.js";
import { command, records, root, screenshotOf, serve } from "./support.js";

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
      await browser.keys("1");
      await browser.sees("#flooded", "44%");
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
      writeFileSync(file, screenshotOf(grid));
      const [{ length }] = records(["solve", "--output", "json"], JSON.stringify(grid));

      await open(small);
      writeFileSync(`${file}.cut.png`, readFileSync(file).subarray(0, -200));
      await browser.chooseFile("#screenshot-file", `${file}.cut.png`);
      await browser.sees("#notice", "cut short");
      await browser.chooseFile("#screenshot-file", file);
      await browser.sees("#edit-status", "Read a 9x7 board of 4 colours. Each dot");
      await browser.reload();
      await browser.sees("#edit-status", "Each dot");
      await browser.click("#edit-solve");
      await browser.sees("#solve-status", `${length} moves, proved optimal`);
      await browser.keys("ArrowRight");
      await browser.sees("#step-label", `Move 2 of ${length}`);
    });

    test("the themes paint the page, and dialogs are closed or opaque", async () => {
      await open(small);
      const backgrounds = (theme) =>
        browser.evaluate((theme) => {
          document.documentElement.dataset.theme = theme;
          const parts = [document.body, document.getElementById("menu")];
          return parts.map((part) => getComputedStyle(part).backgroundColor);
        }, theme);
      assert.deepEqual(await backgrounds("light"), ["rgb(244, 242, 237)", "rgb(255, 255, 255)"]);
      assert.deepEqual(await backgrounds("dark"), ["rgb(18, 21, 27)", "rgb(28, 33, 43)"]);
      await browser.sees("[role=tab][aria-selected=true]", "Play");
      assert.equal(await browser.evaluate(() => document.getElementById("menu").offsetHeight), 0);
    });

    test("characters of several code points are cells", async () => {
      await open(small);
      await browser.click("#open-button");
      await browser.evaluate(() => {
        const box = document.getElementById("open-text");
        box.value = "❤️👍🏽❤️👍🏽\n👍🏽❤️👍🏽❤️";
        box.dispatchEvent(new Event("input"));
      });
      await browser.click("#open-form .primary");
      await browser.sees("#par", /^4$/);
    });

    test("a file that is refused is explained in the dialog that chose it", async () => {
      await open(small);
      writeFileSync(path.join(scratch, "board.pdf"), "%PDF-1.4");
      await browser.click("#open-button");
      await browser.chooseFile("#open-file", path.join(scratch, "board.pdf"));
      await browser.sees("#open-error", "This is a PDF");
    });

    test("the free game is chosen and won on a small phone, all in view", async () => {
      await browser.resize(320, 568);
      await open("[[1,2,1]]");
      await browser.click("#rules-button");
      await browser.click("[name=kind][value=Free]");
      await browser.click("#rules-form .primary");
      await browser.sees("#par", /^1$/);
      await browser.keys("h");
      await browser.sees("#play-status", "row 1, column 2");
      await browser.click("#board");
      await browser.sees("#play-status", "Solved in 1 move: par.");
      const outside = await browser.evaluate(() =>
        ["board", "play-status", "undo", "hint", "menu-button"].filter((id) => {
          const { top, right, bottom } = document.getElementById(id).getBoundingClientRect();
          return top < 0 || right > innerWidth || bottom > innerHeight;
        }),
      );
      assert.deepEqual(outside, []);
    });
  });
}
