// Times the page in Chromium, from a click on Solve to the words "proved optimal".
import path from "node:path";
import { generate } from "floodit";
import { launchBrowser, root, serve } from "../tests/javascript/support.js";

function timeProof() {
  return new Promise((resolve) => {
    const status = document.getElementById("solve-status");
    const observer = new MutationObserver(() => {
      if (!status.textContent.includes("proved optimal in")) return;
      observer.disconnect();
      resolve(performance.now() - began);
    });
    observer.observe(status, { childList: true });
    const began = performance.now();
    document.getElementById("solve-tab").click();
  });
}

const [server, browser] = [await serve(path.join(root, "web")), await launchBrowser()];
const page = await browser.newPage();
await page.goto(server.url);
await page.waitForLoadState("networkidle");
console.log("| Board | Boards | First | Median | Longest |\n|---|---|---|---|---|");
for (const [side, count] of [
  [14, 200],
  [24, 20],
]) {
  const times = [];
  for (const { grid, par } of generate({ rows: side, count, seed: 1 })) {
    await page.click("#edit-tab");
    await page.click("#open-button");
    await page.fill("#open-text", JSON.stringify(grid));
    await page.click("#open-form .primary");
    await page.waitForSelector("#open-dialog", { state: "hidden" });
    times.push(await page.evaluate(timeProof));
    if ((await page.textContent("#length")) !== String(par)) throw new Error("a wrong length");
  }
  const sorted = [...times].sort((one, other) => one - other);
  const figures = [times[0], sorted[count / 2], sorted.at(-1)].map((ms) => `${ms.toFixed(1)} ms`);
  console.log(`| ${side}x${side}, 6 colours | ${count} | ${figures.join(" | ")} |`);
}
await Promise.all([server.close(), browser.close()]);
