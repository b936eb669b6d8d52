import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, before } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { build } from "vite";
import { linkTo, phone, screenGrid, small, visit } from "./site.js";
import { records, root, screenshotOf, serve } from "./support.js";

const allowed = { serviceWorkers: "allow" };
const scratch = mkdtempSync(path.join(os.tmpdir(), "floodit-install-"));
const [first, second] = [path.join(root, "web/dist"), path.join(scratch, "second")];
const manifest = JSON.parse(readFileSync(path.join(first, "manifest.webmanifest")));

// A later release, in which the page's and the solver's scripts both have other names.
before(async () => {
  const rollupOptions = { output: { banner: "globalThis.isSecond = true;" } };
  await build({
    root: path.join(root, "web"),
    logLevel: "silent",
    worker: { rollupOptions },
    build: { outDir: second, rollupOptions, minify: false, reportCompressedSize: false },
  });
});
after(() => rmSync(scratch, { recursive: true }));

const installed = (page) =>
  page.waitForFunction(() => {
    const worker = navigator.serviceWorker.controller;
    return worker?.state === "activated" && worker.scriptURL.startsWith(new URL(".", location));
  });

/** Looks for a new release, and gives "activated" or, if it was turned down, "redundant". */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((changed) => (worker.onstatechange = changed));
    }
    return worker.state;
  });

const isSecond = (page) => page.evaluate(() => globalThis.isSecond === true);
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function until(isTrue) {
  for (let tries = 0; !(await isTrue()); tries++) {
    assert.ok(tries < 600, `never true: ${isTrue}`);
    await sleep(50);
  }
}

/** A visit to a host of the test's own, whose files can be replaced and which can be shut down. */
function visitHost(name, steps) {
  visit(name, async (_, unused) => {
    const project = mkdtempSync(path.join(scratch, "host-"));
    const files = path.join(project, "dist");
    const deploy = (release, folder = "") => {
      rmSync(path.join(files, folder, "assets"), { recursive: true, force: true });
      cpSync(release, path.join(files, folder), { recursive: true });
    };
    deploy(first);
    const server = await serve(project);
    const context = await unused.context().browser().newContext(allowed);
    const open = async (address = "") => {
      const page = await context.newPage();
      await page.goto(server.url + address + linkTo({ grid: small }));
      await page.locator("#par", { hasText: /^3$/ }).waitFor();
      await installed(page);
      return page;
    };
    try {
      await steps({ files, deploy, open, shutDown: server.close });
    } finally {
      await Promise.all([context.close(), server.close()]);
    }
  });
}

visit(
  "the manifest and its icons let the page be installed",
  async (visitor, page) => {
    await visitor.open();
    const tools = await page.context().newCDPSession(page);
    const { errors, manifest: parsed } = await tools.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    assert.equal(parsed.startUrl, new URL(".", page.url()).href);
    const apple = await page.getAttribute("link[rel=apple-touch-icon]", "href");
    for (const { src, sizes } of [...manifest.icons, { src: apple, sizes: "180x180" }]) {
      const png = readFileSync(path.join(first, src));
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
  },
  allowed,
);

const { action, method, enctype, params } = manifest.share_target;

/** Posts a form with these fields to the page, as the share sheet does. */
async function post({ page, site }, fields) {
  await page.goto("about:blank");
  await page.setContent(`<form action="${site}${action}" method="${method}" enctype="${enctype}">
    ${fields}<button>Share</button></form>`);
}

async function share(visitor, { text = "", url = "", file = [] }) {
  await post(
    visitor,
    `<input name="${params.text}" value="${text}"><input name="${params.url}" value="${url}">
     <input name="${params.files[0].name}" type="file">`,
  );
  await visitor.page.setInputFiles("[type=file]", file);
  await visitor.page.click("button");
}

visit(
  "a picture, a text and a link arrive from the share sheet, once",
  async (visitor, page) => {
    await visitor.open();
    await installed(page);
    const file = path.join(scratch, "screen.png");
    const [{ grid }] = records(["generate", "--size", "9x7", "--colors", "4", "--seed", "3"]);
    writeFileSync(file, screenshotOf(grid));
    await share(visitor, { file });
    await visitor.sees("#edit-status", "9x7");
    assert.equal(new URL(page.url()).search, "");

    await share(visitor, { text: "6x6c6:334023533550253313312042000524341350,11" });
    await visitor.sees("#moves", "0 / 11");
    const link = new URL(linkTo({ grid: small, limit: 7 }), visitor.site).href;
    await share(visitor, { text: link, url: link });
    await visitor.sees("#moves", "0 / 7");
    await share(visitor, { url: new URL(linkTo({ grid: small, limit: 8 }), visitor.site).href });
    await visitor.sees("#moves", "0 / 8");

    await visitor.open("?shared");
    await visitor.sees("#unshared-dialog[open]", "Nothing arrived");
    assert.equal((await cacheNames(page)).length, 1);
  },
  allowed,
);

visit(
  "a share that is empty or damaged says so, and does not show the last board's answer",
  async (visitor, page) => {
    await visitor.open(linkTo({ grid: small }));
    await installed(page);
    await visitor.keys("s", "ArrowRight");
    const png = (buffer) => ({ name: "screen.png", mimeType: "image/png", buffer });
    const empty = ["#unshared-dialog[open]", "The share was empty", "Cancel"];
    for (const [send, [place, words, button]] of [
      // Chrome on Android sends a form with no parts at all.
      [() => post(visitor, "").then(() => page.click("button")), empty],
      [() => share(visitor, { text: " ", file: png(Buffer.alloc(0)) }), empty],
      [() => share(visitor, { file: png(Buffer.from("junk")) }), ["#notice", "damaged", "Dismiss"]],
    ]) {
      await visitor.sees("#step-label", "Move 2 of 3");
      await send();
      await visitor.sees(place, words);
      assert.ok(!(await page.isVisible("#solve")));
      await visitor.press(button);
      await visitor.press("Solve");
    }

    await share(visitor, {});
    await visitor.sees(...empty);
    await visitor.seesWhole("#unshared-dialog p", "#unshared-choose");
    const { bytes } = await visitor.screenOf(screenGrid);
    const choosing = page.waitForEvent("filechooser");
    await visitor.press("Choose the picture");
    await (await choosing).setFiles(png(Buffer.from(bytes)));
    await visitor.sees("#edit-status", "Read a 12x12 board");
  },
  { ...allowed, ...phone() },
);

visitHost("a new release waits for the next load, and then the old one goes", async (host) => {
  const old = await host.open();
  const [oldCache] = await cacheNames(old);
  host.deploy(second);
  assert.equal(await update(old), "activated");
  await host.shutDown();

  const fresh = await host.open();
  assert.deepEqual([await isSecond(old), await isSecond(fresh)], [false, true]);
  for (const name of readdirSync(path.join(first, "assets"))) {
    const size = await old.evaluate(
      async (url) => (await (await fetch(url)).blob()).size,
      `assets/${name}`,
    );
    assert.equal(size, readFileSync(path.join(first, "assets", name)).length);
  }

  await old.close();
  await fresh.reload();
  await until(async () => !(await cacheNames(fresh)).includes(oldCache));
  assert.equal((await cacheNames(fresh)).length, 1);
});

visitHost("a release that is half copied is not taken", async (host) => {
  const page = await host.open();
  const html = path.join(host.files, "index.html");
  host.deploy(second);
  cpSync(path.join(first, "index.html"), html);
  assert.equal(await update(page), "redundant");

  const [asset] = readdirSync(path.join(second, "assets"));
  host.deploy(second);
  writeFileSync(path.join(host.files, "assets", asset), "");
  assert.equal(await update(page), "redundant");
  assert.equal(await isSecond(await host.open()), false);

  host.deploy(second);
  writeFileSync(html, "<!-- Added by the host. -->", { flag: "a" });
  assert.equal(await update(page), "activated");
});

visitHost("two copies on one host each work offline after one visit", async (host) => {
  host.deploy(second, "inner");
  const outer = await host.open();
  await outer.evaluate(() => void caches.open("another site"));
  await (await host.open("inner/")).close();
  await outer.close();
  await host.shutDown();
  for (const [address, release] of [
    ["index.html?from=somewhere", false],
    ["inner/", true],
  ]) {
    const page = await host.open(address);
    assert.equal(await isSecond(page), release);
    assert.equal((await cacheNames(page)).length, 3);
    await page.close();
  }
});

visitHost("emptied caches are filled again", async (host) => {
  const page = await host.open();
  await page.evaluate(async () => caches.delete((await caches.keys())[0]));
  await page.reload();
  await until(() => page.evaluate(async () => Boolean(await caches.match("index.html"))));
  await host.shutDown();
  await host.open();
});
