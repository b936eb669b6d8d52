// The built site in Chromium, driven as a visitor would drive it.
import assert from "node:assert/strict";
import path from "node:path";
import { after, before, test } from "node:test";
import { deflateSync, inflateSync } from "node:zlib";
import { launchBrowser, root, serve } from "./support.js";

export const small = [
  [0, 1, 2],
  [1, 1, 2],
  [2, 2, 1],
];

// Written from docs/web.md, with none of the page's code.
export const linkTo = (game) => `#v1.${deflateSync(JSON.stringify(game)).toString("base64url")}`;
export const gameIn = (link) =>
  JSON.parse(inflateSync(Buffer.from(link.split("#v1.")[1], "base64url")));

let server, browser;
before(async () => {
  [server, browser] = [await serve(path.join(root, "web")), await launchBrowser()];
});
after(() => Promise.all([server.close(), browser.close()]));

class Visitor {
  constructor(page) {
    this.page = page;
  }

  async open(fragment = "") {
    await this.page.goto("about:blank");
    await this.page.goto(server.url + fragment);
    // These come from two workers, in either order.
    await this.sees("#par", /\d/);
    await this.sees("#play-status", /\S/);
  }

  press(name) {
    const button = this.page.getByRole("button", { name, exact: true });
    return button.or(this.page.getByRole("tab", { name, exact: true })).click();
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

  /** The middle of a cell of a square board. */
  async place(row, column, side) {
    const { x, y, width } = await (await this.#settledBoard()).boundingBox();
    return [x + ((column + 0.5) * width) / side, y + ((row + 0.5) * width) / side];
  }

  async click(row, column, side) {
    await this.page.mouse.click(...(await this.place(row, column, side)));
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
    if (withMoves) {
      const without = await this.page.inputValue("#link");
      await this.page.check("#share-moves");
      await this.page.waitForFunction(
        (old) => document.getElementById("link").value !== old,
        without,
      );
    }
    const link = await this.page.inputValue("#link");
    await this.press("Close");
    return link;
  }
}

/** Any error on the page, and any request for something outside the site, fails the test. */
export function visit(name, steps, { skip, ...settings } = {}) {
  test(name, { skip }, async (t) => {
    const context = await browser.newContext({ reducedMotion: "reduce", ...settings });
    t.after(() => context.close());
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && faults.push(line.text()));
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(server.url) && !url.startsWith("blob:")) faults.push(url);
    });
    const page = await context.newPage();
    await steps(new Visitor(page), page);
    assert.deepEqual(faults, []);
  });
}
