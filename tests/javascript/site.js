// The built site in Chromium, driven as a visitor would drive it.
import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { deflateSync, inflateSync } from "node:zlib";
import { generate } from "floodit";
import { launchBrowser, root, serve } from "./support.js";

export const small = [
  [0, 1, 2],
  [1, 1, 2],
  [2, 2, 1],
];

export const [{ grid: screenGrid }] = generate({ rows: 12, colors: 5, seed: 3, timeLimit: 0 });

/** Colours are numbered as they first appear, so that names do not matter. */
export function pattern(grid) {
  const colors = [null, ...new Set(grid.flat().filter((cell) => cell !== null))];
  return grid.map((row) => row.map((cell) => colors.indexOf(cell)));
}

// Written from docs/web.md, with none of the page's code.
export const linkTo = (game) => `#v1.${deflateSync(JSON.stringify(game)).toString("base64url")}`;
export const gameIn = (link) =>
  JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")));

let server, browser;
before(async () => {
  [server, browser] = [await serve(path.join(root, "web")), await launchBrowser()];
});
after(() => Promise.all([server.close(), browser.close()]));

export const phone = (width = 320, height = 568) => ({
  viewport: { width, height },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
});

class Visitor {
  #lastClick = { at: -Infinity };

  constructor(page) {
    this.page = page;
    this.site = server.url;
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(server.url + fragment);
    await this.#loaded();
    if (!(await this.page.isVisible("#play"))) return;
    // These come from two workers, in either order.
    await this.sees("#par", /\d/);
    await this.sees("#play-status", /\S/);
  }

  /** A first visit, with this text stored where release 0.1 kept its work. */
  async openKept(stored, fragment) {
    await this.page.addInitScript(
      (text) =>
        location.host && !localStorage.length && localStorage.setItem("floodit.latest", text),
      stored,
    );
    await this.open(fragment);
  }

  /** Another tab of the same browser, which shares its local storage. */
  async newTab(fragment) {
    const visitor = new Visitor(await this.page.context().newPage());
    await visitor.open(fragment);
    return visitor;
  }

  /** The entries of Earlier games, which is left open. */
  async earlierGames() {
    await this.press("Open");
    await this.press("Earlier games");
    return this.page.locator("#earlier-games button").allTextContents();
  }

  async reload() {
    await this.page.reload();
    await this.#loaded();
  }

  #loaded() {
    return this.page.locator("#loading").waitFor({ state: "hidden" });
  }

  control(name) {
    const scope = this.page.locator("dialog[open], body:not(:has(dialog[open]))");
    const button = scope.getByRole("button", { name, exact: true });
    return button.or(scope.getByRole("tab", { name, exact: true }));
  }

  async middleOf(name) {
    const { x, y, width, height } = await this.control(name).boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** Two clicks on one spot would be a double tap, so a person's pause comes between them. */
  async #clickApart(target, [x, y], click) {
    const last = this.#lastClick;
    if (last.target !== target && Math.hypot(x - last.x, y - last.y) < 40) {
      await sleep(Math.max(0, last.at + 520 - performance.now()));
    }
    await click();
    this.#lastClick = { target, x, y, at: performance.now() };
  }

  /** Returns a finger whose taps carry their own times, so a slow machine cannot pull them apart. */
  async finger() {
    const tools = await this.page.context().newCDPSession(this.page);
    const began = Date.now() / 1000;
    const touch = (type, touchPoints, timestamp) =>
      tools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    return async ([x, y], seconds) => {
      await touch("touchStart", [{ x, y }], began + seconds);
      await touch("touchEnd", [], began + seconds + 0.03);
    };
  }

  async press(name) {
    await this.#clickApart(name, await this.middleOf(name), () => this.control(name).click());
  }

  /** `kind` is "Fixed", "Best start" or "Free"; the rest are the labels of options. */
  async chooseRules({ kind, ...lists }) {
    await this.press(/^Rules/);
    if (kind) await this.page.check(`[name=kind][value="${kind}"]`);
    for (const [name, label] of Object.entries(lists)) {
      await this.page.selectOption(`#rules-form [name=${name}]`, { label });
    }
    await this.press("Apply");
    await this.page.locator("#rules-dialog").waitFor({ state: "hidden" });
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Waits for the text, and returns it. */
  async sees(selector, pattern) {
    const place = this.page.locator(selector);
    await place
      .filter({ hasText: pattern })
      .waitFor()
      .catch(async () => {
        assert.fail(`${selector} shows "${await place.textContent()}", not ${pattern}`);
      });
    return place.textContent();
  }

  async #settledBoard() {
    await this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    return this.page.locator("#board");
  }

  async boardBox() {
    return (await this.#settledBoard()).boundingBox();
  }

  /** Returns a function that gives the box on the page around what has been drawn since, if any. */
  async watchBoard() {
    const pixelsOf = async () =>
      (await this.#settledBoard()).evaluateHandle((canvas) =>
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height),
      );
    const before = await pixelsOf();
    return async () =>
      (await pixelsOf()).evaluate(({ data, width }, before) => {
        const board = document.getElementById("board").getBoundingClientRect();
        const box = { left: Infinity, top: Infinity, right: 0, bottom: 0 };
        for (const [at, level] of data.entries()) {
          // A canvas that is often read is drawn in another way, with slightly other edges.
          if (Math.abs(level - before.data[at]) < 128) continue;
          const x = board.x + (((at >> 2) % width) * board.width) / width;
          const y = board.y + (Math.floor((at >> 2) / width) * board.width) / width;
          [box.left, box.right] = [Math.min(box.left, x), Math.max(box.right, x)];
          [box.top, box.bottom] = [Math.min(box.top, y), Math.max(box.bottom, y)];
        }
        return box.right > 0 ? box : undefined;
      }, before);
  }

  /** The middle of a cell of a square board. */
  async place(row, column, side) {
    const { x, y, width } = await this.boardBox();
    return [x + ((column + 0.5) * width) / side, y + ((row + 0.5) * width) / side];
  }

  async click(row, column, side) {
    await this.clickAt(await this.place(row, column, side));
  }

  clickAt(spot) {
    return this.#clickApart("board", spot, () => this.page.mouse.click(...spot));
  }

  /** Fails unless all of each is on the screen, with nothing over its middle. */
  async seesWhole(...selectors) {
    await this.#settledBoard();
    for (const selector of selectors) {
      const isWhole = await this.page.locator(selector).evaluate((part) => {
        const { left, top, right, bottom } = part.getBoundingClientRect();
        const inside = [top + 4, (top + bottom) / 2, bottom - 4].every((y) =>
          part.contains(document.elementFromPoint((left + right) / 2, y)),
        );
        return (
          inside && left >= 0 && right <= innerWidth && part.scrollWidth <= part.clientWidth + 1
        );
      });
      assert.ok(isWhole, `${selector} is not all in view`);
    }
  }

  /** The cells of a square board that have the colour of a doubt's or an error's mark inside them. */
  async marked(side) {
    return (await this.#settledBoard()).evaluate((canvas, side) => {
      const cell = canvas.width / side;
      const isMark = (x, y) => {
        const within = (value) => Math.min(canvas.width - 1, Math.round(value * cell));
        const [red, green, blue] = canvas
          .getContext("2d")
          .getImageData(within(x), within(y), 1, 1).data;
        return Math.hypot(red - 224, green, blue - 122) < 40;
      };
      const cells = Array.from({ length: side * side }, (_, at) => [
        Math.floor(at / side),
        at % side,
      ]);
      const sides = [
        [0, 0.5],
        [1, 0.5],
        [0.5, 0],
        [0.5, 1],
      ];
      return cells.filter(([row, column]) => sides.every(([x, y]) => isMark(column + x, row + y)));
    }, side);
  }

  /** A game's screen with this grid of colours from 1 to 5, as a file for `transfer`. */
  screenOf(grid, type = "image/png") {
    return this.page.evaluate(
      async ([grid, type]) => {
        const canvas = new OffscreenCanvas(420, 640);
        const pen = canvas.getContext("2d");
        pen.fillStyle = "#eee";
        pen.fillRect(0, 0, 420, 640);
        for (const [at, cell] of grid.flat().entries()) {
          pen.fillStyle = ["#d22", "#2a2", "#23d", "#ed2", "#83b"][cell - 1] ?? cell;
          pen.fillRect(30 + (at % 12) * 30, 120 + Math.floor(at / 12) * 30, 30, 30);
        }
        const bytes = await (await canvas.convertToBlob({ type, quality: 0.8 })).arrayBuffer();
        return { name: "screen", type, bytes: [...new Uint8Array(bytes)] };
      },
      [grid, type],
    );
  }

  async game() {
    return gameIn(await this.sharedLink(true));
  }

  /** What the canvas shows, just left of each cell's symbol. */
  async fills(side) {
    return (await this.#settledBoard()).evaluate((canvas, side) => {
      const cell = canvas.width / side;
      return Array.from({ length: side * side }, (_, at) => {
        const [x, y] = [((at % side) + 0.25) * cell, (Math.floor(at / side) + 0.5) * cell];
        return canvas.getContext("2d").getImageData(x, y, 1, 1).data.join();
      });
    }, side);
  }

  /** `content` is a text, or `{ name, type, bytes }`. */
  transfer(kind, content) {
    return this.page.evaluate(
      ([kind, content]) => {
        const data = new DataTransfer();
        if (typeof content === "string") data.setData("text/plain", content);
        else data.items.add(new File([Uint8Array.from(content.bytes)], content.name, content));
        const settings = {
          clipboardData: data,
          dataTransfer: data,
          bubbles: true,
          cancelable: true,
        };
        document.body.dispatchEvent(
          new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, settings),
        );
      },
      [kind, content],
    );
  }

  async sharedLink(withMoves = false) {
    await this.press("Share");
    await this.sees("#share-status", /in the link/);
    if (withMoves && !(await this.page.isChecked("#share-moves"))) {
      await this.page.check("#share-moves");
      await this.sees("#share-status", /moves are in the link/);
    }
    const link = await this.page.inputValue("#link");
    await this.press("Close");
    return link;
  }
}

/** An error that is not `expected`, and any request for something outside the site, fails the test. */
export function visit(name, steps, { skip, expected = /^$/, ...settings } = {}) {
  test(name, { skip }, async (t) => {
    const context = await browser.newContext({
      reducedMotion: "reduce",
      serviceWorkers: "block",
      ...settings,
    });
    t.after(() => context.close());
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => {
      // Chromium may ask for the last page's icon from a blank one, and be refused.
      const isIcon = `${line.text()} ${line.location().url}`.includes("/icon.svg");
      if (line.type() === "error" && !isIcon) faults.push(line.text());
    });
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(server.url) && !url.startsWith("blob:")) faults.push(url);
    });

    const page = await context.newPage();
    await steps(new Visitor(page), page);
    assert.deepEqual(
      faults.filter((fault) => !expected.test(fault)),
      [],
    );
  });
}
