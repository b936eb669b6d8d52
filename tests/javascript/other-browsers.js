// Firefox and WebKit behind one interface. Both take WebDriver's commands: WebKit's driver over
// HTTP, and Firefox itself over a socket (Marionette), for Debian has no geckodriver.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import net from "node:net";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const patienceMs = 60_000;

/** Tries until the step no longer throws. */
async function eventually(step, signal) {
  for (const end = Date.now() + patienceMs; ; await sleep(25)) {
    signal?.throwIfAborted();
    try {
      return await step();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

// Programs in groups of their own do not hear these, and are ended on exit.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(1));

/** A home folder and the programs that run in it, which go together. */
class Home {
  folder = mkdtempSync(path.join(os.tmpdir(), "floodit-browser-"));
  #programs = [];
  #failure = new AbortController();
  #remove = () => {
    this.#end();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  };

  constructor() {
    process.once("exit", this.#remove);
  }

  write(name, text) {
    const file = path.join(this.folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, text);
  }

  /** `ending` is the signal for the program and all that it starts. */
  start(name, args, settings, ending = "SIGKILL") {
    const { folder } = this;
    const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, XDG_RUNTIME_DIR: folder };
    const program = spawn(name, args, {
      env: { ...env, DBUS_SESSION_BUS_ADDRESS: "disabled:", LANG: "C.UTF-8", ...settings },
      detached: true,
    });
    let said = "";
    for (const output of [program.stdout, program.stderr]) output.on("data", (t) => (said += t));
    program.on("error", (error) => this.#failure.abort(error));
    program.on("exit", () => this.#failure.abort(new Error(`${name} ended: ${said}`)));
    if (program.pid) this.#programs.push({ program, ending, gone: once(program, "close") });
    return () => said;
  }

  /** Waits for a program to be ready, unless one fails. */
  ready(step) {
    return eventually(step, this.#failure.signal);
  }

  #end() {
    return this.#programs.splice(0).map(({ program, ending, gone }) => {
      try {
        process.kill(-program.pid, ending);
      } catch (error) {
        if (error.code !== "ESRCH") throw error;
      }
      return gone;
    });
  }

  async close() {
    await Promise.all(this.#end());
    process.off("exit", this.#remove);
    this.#remove();
  }
}

// Marionette itself turns off updates, telemetry and the like.
const firefoxPreferences = {
  "marionette.port": 0,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "dom.push.connection.enabled": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "fission.autostart": false,
  "toolkit.legacyUserProfileCustomizations.stylesheets": true,
  "ui.prefersReducedMotion": 1,
  "ui.useOverlayScrollbars": 1,
  // A mouse, which a headless Firefox would deny having.
  "ui.primaryPointerCapabilities": 6,
  "ui.allPointerCapabilities": 6,
};

async function startFirefox(home) {
  const lines = Object.entries(firefoxPreferences).map(([k, v]) => `user_pref("${k}", ${v});\n`);
  home.write("user.js", lines.join(""));
  // The toolbars would keep the window wider than a phone.
  home.write(
    "chrome/userChrome.css",
    ":root, #navigator-toolbox { min-width: 0 !important } #navigator-toolbox { visibility: collapse !important }",
  );
  const portFile = path.join(home.folder, "MarionetteActivePort");
  const args = ["--headless", "--marionette", "--no-remote", "--profile", home.folder];
  home.start(process.env.FIREFOX ?? "firefox-esr", args, { MOZ_CRASHREPORTER_DISABLE: "1" });
  const port = await home.ready(() => readFileSync(portFile, "utf8").match(/\d+/)[0]);

  // Each message is its length in bytes, a colon, and JSON.
  const socket = net.connect(Number(port), "127.0.0.1");
  socket.setTimeout(2 * patienceMs, () => socket.destroy(new Error("Firefox does not answer")));
  const incoming = socket.on("error", () => {})[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const start = unread.indexOf(":") + 1;
      const end = start + parseInt(unread.subarray(0, start));
      if (end <= unread.length) {
        const message = JSON.parse(unread.subarray(start, end));
        unread = unread.subarray(end);
        return message;
      }
      const { value, done } = await incoming.next();
      if (done) throw new Error("Firefox has gone");
      unread = Buffer.concat([unread, value]);
    }
  }
  let last = receive();
  async function exchange(name, parameters) {
    const message = JSON.stringify([0, 0, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  function send(name, parameters = {}) {
    const next = () => exchange(name, parameters);
    return (last = last.then(next, next));
  }
  await send("NewSession");
  return send;
}

const webDriverPaths = {
  Navigate: "url",
  Refresh: "refresh",
  FindElement: "element",
  ElementClick: "element/ID/click",
  ElementSendKeys: "element/ID/value",
  PerformActions: "actions",
  ExecuteScript: "execute/sync",
  SetWindowRect: "window/rect",
  TakeScreenshot: "screenshot",
};

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebKit(home) {
  const screen = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1600x1200x24"];
  const said = home.start("Xvfb", screen, {}, "SIGTERM");
  const display = await home.ready(() => said().match(/^(\d+)\n/m)[1]);
  // The toolbar would keep the window wider than a phone.
  home.write(
    ".config/gtk-3.0/gtk.css",
    "toolbar *, box > * { min-width: 0; padding: 0; margin: 0 }",
  );
  home.write(".config/gtk-3.0/settings.ini", "[Settings]\ngtk-enable-animations = false\n");
  const port = await freePort();
  home.start("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    DISPLAY: `:${display}`,
    NO_AT_BRIDGE: "1",
  });
  async function request(place, parameters) {
    const post = parameters && { method: "POST", body: JSON.stringify(parameters) };
    const response = await fetch(`http://127.0.0.1:${port}/${place}`, {
      ...post,
      signal: AbortSignal.timeout(patienceMs),
    }).catch((error) => assert.fail(`${place}: ${error.message}`));
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await home.ready(() => request("status"));
  const { sessionId } = await request("session", { capabilities: {} });
  return (name, { id, ...parameters } = {}) =>
    request(
      `session/${sessionId}/${webDriverPaths[name].replace("ID", id)}`,
      name === "TakeScreenshot" ? undefined : parameters,
    );
}

const keyCodes = {
  Backspace: "\ue003",
  Tab: "\ue004",
  Enter: "\ue006",
  Shift: "\ue008",
  Control: "\ue009",
  Escape: "\ue00c",
  Space: " ",
  End: "\ue010",
  Home: "\ue011",
  ArrowLeft: "\ue012",
  ArrowUp: "\ue013",
  ArrowRight: "\ue014",
  ArrowDown: "\ue015",
};

class Browser {
  #send;

  constructor(send, home) {
    this.#send = send;
    this.close = () => home.close();
  }

  /** Loads the page afresh, even if only the fragment differs. */
  async goto(url) {
    await this.#send("Navigate", { url: "about:blank" });
    await this.#send("Navigate", { url });
  }

  async reload() {
    await this.#send("Refresh");
  }

  /** Runs a function in the page, and waits for its result. */
  evaluate(action, ...args) {
    return this.#send("ExecuteScript", { script: `return (${action})(...arguments)`, args });
  }

  /** Waits until a function gives a true value in the page. */
  until(isTrue, ...args) {
    return eventually(async () => assert.ok(await this.evaluate(isTrue, ...args), `${isTrue}`));
  }

  async #find(selector) {
    const found = await this.#send("FindElement", { using: "css selector", value: selector });
    return Object.values(found)[0];
  }

  /** Waits until the element is there, enabled and uncovered. */
  async click(selector) {
    await eventually(async () => {
      await this.#send("ElementClick", { id: await this.#find(`:is(${selector}):not(:disabled)`) });
    });
  }

  async clickAt(x, y) {
    const actions = [
      { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await this.#send("PerformActions", { actions: [{ type: "pointer", id: "mouse", actions }] });
  }

  /** Each is a character, a key's name, or a chord such as "Shift+Tab". */
  async keys(...keys) {
    const actions = keys.flatMap((chord) => {
      const values = chord.split(/\+(?=.)/).map((key) => keyCodes[key] ?? key);
      return [
        ...values.map((value) => ({ type: "keyDown", value })),
        ...values.reverse().map((value) => ({ type: "keyUp", value })),
      ];
    });
    await this.#send("PerformActions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  async chooseFile(selector, file) {
    await this.#send("ElementSendKeys", { id: await this.#find(selector), text: file });
  }

  text(selector) {
    return this.evaluate((selector) => document.querySelector(selector).textContent, selector);
  }

  /** Waits for a text or a pattern, and returns all that the element says. */
  sees(selector, pattern) {
    return eventually(async () => {
      const text = await this.text(selector);
      const found = pattern instanceof RegExp ? pattern.test(text) : text.includes(pattern);
      assert.ok(found, `${selector} shows "${text}", not ${pattern}`);
      return text;
    });
  }

  /** Sets the size of the page, without the window's bars. */
  async resize(width, height) {
    const bars = await this.evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
    await this.#send("SetWindowRect", { width: width + bars[0], height: height + bars[1] });
    return this.evaluate(() => [innerWidth, innerHeight]);
  }

  async screenshot(file) {
    writeFileSync(file, await this.#send("TakeScreenshot", { full: false }), "base64");
  }
}

const starters = { Firefox: startFirefox, WebKit: startWebKit };
export const otherBrowsers = Object.keys(starters);

export async function launch(name) {
  const home = new Home();
  try {
    return new Browser(await starters[name](home), home);
  } catch (error) {
    await home.close();
    throw error;
  }
}
