// The oldest browsers that the page supports.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { visit } from "./site.js";
import { root } from "./support.js";

const textOf = (file) => readFileSync(path.join(root, file), "utf8").replace(/\s+/g, " ");

test("the page and its manual state the versions of the browserslist", () => {
  const names = { ios_saf: "iOS", samsung: "Samsung Internet" };
  const versions = [...textOf(".browserslistrc").matchAll(/(\w+) >= ([\d.]+)/g)];
  assert.equal(versions.length, 5);
  for (const [, browser, version] of versions) {
    for (const file of ["web/index.html", "docs/web.md"]) {
      assert.match(textOf(file), RegExp(`${names[browser] ?? browser} ${version}\\b`, "i"), file);
    }
  }
});

visit(
  "a browser that runs none of the script is told what the page needs",
  async (visitor, page) => {
    await page.route("**/index-*.js", (route) => route.fulfill({ contentType: "text/javascript" }));
    await page.goto(visitor.site);
    await visitor.sees("#needs", "Chrome 95");
  },
);

visit("a solver that cannot run is not blamed on the connection", async (visitor, page) => {
  await page.route("**/worker-*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `delete self.WebAssembly;${await response.text()}` });
  });
  await page.goto(visitor.site);
  await visitor.sees("#loading-text", "cannot run in this browser");
  await visitor.sees("#needs", "Chrome 95");
});
