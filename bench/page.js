// Times the page in Chromium: from a phone's screenshot to its board, and from Solve to the proof.
import path from "node:path";
import { generate } from "floodit";
import { launchBrowser, root, serve } from "../tests/javascript/support.js";

/** Runs in the page. Returns the two times in milliseconds. */
async function timeScreenshot(grid) {
  const time = (act, id, words) =>
    new Promise((resolve) => {
      const status = document.getElementById(id);
      const observer = new MutationObserver(() => {
        if (!status.textContent.includes(words)) return;
        observer.disconnect();
        resolve(performance.now() - began);
      });
      observer.observe(status, { childList: true });
      const began = performance.now();
      act();
    });

  const screen = new OffscreenCanvas(1080, 2340);
  const pen = screen.getContext("2d");
  const cell = Math.floor(1000 / grid.length);
  pen.fillStyle = "#eee";
  pen.fillRect(0, 0, screen.width, screen.height);
  for (const [row, colors] of grid.entries()) {
    for (const [column, color] of colors.entries()) {
      pen.fillStyle = ["#d22", "#2a2", "#23d", "#ed2", "#83b", "#2cc"][color - 1];
      pen.fillRect(40 + column * cell, 500 + row * cell, cell, cell);
    }
  }
  const picture = await screen.convertToBlob();
  const clipboardData = new DataTransfer();
  clipboardData.items.add(new File([picture], "screen.png", picture));

  const paste = () =>
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  const reading = await time(paste, "edit-status", "Read a");
  // A person looks at the board first.
  await new Promise((resolve) => setTimeout(resolve, 200));
  const solve = () => document.getElementById("edit-solve").click();
  return [reading, await time(solve, "solve-status", "proved optimal in")];
}

function summary(times) {
  const sorted = [...times].sort((one, other) => one - other);
  return [sorted[times.length / 2], sorted.at(-1)].map((ms) => `${ms.toFixed(0)} ms`).join(" | ");
}

const [server, browser] = [await serve(path.join(root, "web")), await launchBrowser()];
const page = await browser.newPage({ viewport: { width: 390, height: 750 } });
await page.goto(server.url);
await page.waitForSelector("#loading", { state: "hidden" });
await page.waitForLoadState("networkidle");
console.log(
  "| Board | Reading, median | Longest | Proof, median | Longest |\n|---|---|---|---|---|",
);
for (const side of [14, 24]) {
  const times = [];
  for (const { grid, par } of generate({ rows: side, count: 40, seed: 1 })) {
    times.push(await page.evaluate(timeScreenshot, grid));
    const verdict = await page.textContent("#solve-status");
    if (!verdict.startsWith(`${par} moves, proved`)) throw new Error(`a wrong answer: ${verdict}`);
  }
  const figures = [0, 1].map((step) => summary(times.map((both) => both[step])));
  console.log(`| ${side}x${side}, 6 colours | ${figures.join(" | ")} |`);
}
await Promise.all([server.close(), browser.close()]);
