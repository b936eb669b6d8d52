import assert from "node:assert/strict";
import { generate, solve } from "floodit";
import { linkTo, small, visit } from "./site.js";
import { records } from "./support.js";

const [{ grid }] = generate({ rows: 5, colors: 4, seed: 2 });

/** The middle of the cell that a text names. Written from docs/formats.md. */
async function spotIn(text, page, triangles) {
  const [row, column] = /row (\d+), column (\d+)/
    .exec(text)
    .slice(1)
    .map((count) => count - 1);
  const { x, y, width, height } = await page.locator("#board").boundingBox();
  const across = triangles ? ((row + column) % 2 === 0 ? 1 / 3 : 2 / 3) : 0.5;
  const down = triangles ? (row + 1) / 6 : (row + 0.5) / 5;
  return [x + ((column + across) * width) / 5, y + down * height];
}

for (const [name, choice, flags] of [
  ["the free game", { kind: "Free" }, ["--free"]],
  [
    "triangles with a goal",
    { kind: "Free", goal: "yellow", neighbors: "Triangles" },
    ["--free", "--goal", "4", "--neighbors", "triangle"],
  ],
  ["the best start", { kind: "Best start" }, ["--start", "best"]],
  ["a goal", { goal: "green" }, ["--goal", "3"]],
]) {
  visit(`${name}: hints win in par, and a link keeps it all`, async (visitor, page) => {
    const [{ length: par }] = records(
      ["solve", "--output", "json", ...flags],
      JSON.stringify(grid),
    );
    await visitor.open(linkTo({ grid }));
    await visitor.chooseRules(choice);
    await visitor.press("Solve");
    await visitor.sees("#solve-status", `${par} moves, proved optimal`);
    await visitor.press("Play");
    await visitor.sees("#par", RegExp(`^${par}$`));
    for (let left = par; left > 0; left--) {
      await visitor.press("Hint");
      const hint = await visitor.sees("#play-status", RegExp(`: ${left} moves? to go`));
      if (choice.kind === "Free") await visitor.clickAt(await spotIn(hint, page, choice.neighbors));
      else await page.click("#colors .best");
      await visitor.sees("#moves", RegExp(`^${par - left + 1}$`));
    }
    await visitor.sees("#review", "Every move was a best move");
    await visitor.press("Undo");
    await visitor.sees("#moves", RegExp(`^${par - 1}$`));
    const link = await visitor.sharedLink(true);
    assert.equal(solve(link).length, 1);
    assert.equal(records(["convert", "--to", "json"], link)[0].played.length, par - 1);
    const rules = await page.textContent("#rules");
    await visitor.open(new URL(link).hash);
    await visitor.sees("#par", RegExp(`^${par}$`));
    assert.equal(await page.textContent("#rules"), rules);
  });
}

visit("the marks of a free solution, tapped in a game, win it", async (visitor, page) => {
  await visitor.open(linkTo({ grid, rules: { free: true }, neighbors: "triangle" }));
  await visitor.press("Solve");
  const length = parseInt(await visitor.sees("#solve-status", "proved optimal"));
  const steps = [];
  for (let move = 1; move <= length; move++) {
    await visitor.sees("#step-label", `Move ${move} of ${length}`);
    steps.push([
      await page.textContent("#step-label .chip"),
      await page.textContent("#step-place"),
    ]);
    await visitor.press("Next");
  }
  await visitor.press("Play");
  for (const [at, [color, place]] of steps.entries()) {
    await visitor.press(`Colour ${color}`);
    await visitor.clickAt(await spotIn(place, page, true));
    await visitor.sees("#moves", RegExp(`^${at + 1}$`));
  }
  await visitor.sees("#review", "Every move was a best move");
});

visit("the first tap chooses a best start", async (visitor) => {
  await visitor.open(linkTo({ grid: small, start: "best" }));
  await visitor.sees("#play-status", "First tap the cell to start from");
  await visitor.click(1, 1, 3);
  await visitor.press("Colour 2");
  await visitor.sees("#moves", "1");
  assert.deepEqual((await visitor.game()).played_cells, [[1, 1]]);
});

visit("a board with islands is offered the free game", async (visitor) => {
  await visitor.open(linkTo({ grid: small }));
  await visitor.transfer("paste", "[[1, null, 2]]");
  await visitor.sees("#open-error", /row 1, column 3 cannot be reached/i);
  await visitor.press(/free/i);
  await visitor.sees("#rules", "Free");
  await visitor.sees("#par", /^1$/);
});

visit("other rules leave the moves one board back", async (visitor) => {
  await visitor.open(linkTo({ grid: small, played: [1] }));
  await visitor.chooseRules({});
  await visitor.sees("#moves", "1");
  await visitor.chooseRules({ kind: "Free" });
  await visitor.sees("#moves", "0");
  await visitor.press("Help and settings");
  await visitor.press("Previous board");
  await visitor.sees("#moves", "1");
  await visitor.sees("#rules", "Fixed");
});

visit("other rules drop the limit, which stays one board back", async (visitor) => {
  await visitor.open(linkTo({ grid: small, limit: 3 }));
  await visitor.chooseRules({ goal: "blue" });
  await visitor.sees("#par", /^4$/);
  await visitor.sees("#moves", /^0$/);
  await visitor.press("Help and settings");
  await visitor.press("Previous board");
  await visitor.sees("#moves", "0 / 3");
});

visit("a goal may be a colour that is on no cell", async (visitor) => {
  for (const [grid, goal] of [
    [[["red", "blue"]], "yellow"],
    [[[1, 2]], 3],
  ]) {
    await visitor.open(linkTo({ grid }));
    await visitor.chooseRules({ goal: `${goal} (on no cell)` });
    await visitor.sees("#par", /^2$/);
    assert.deepEqual((await visitor.game()).rules, { goal });
  }
});

visit("rules that no edit could make playable are refused", async (visitor, page) => {
  await visitor.open(linkTo({ grid: small, played: [1] }));
  await visitor.press(/^Rules/);
  await page.selectOption("[name=neighbors]", "triangle");
  await page.check("[name=wrap]");
  await visitor.press("Apply");
  await visitor.sees("#rules-error", "Triangles need even numbers of rows and columns to wrap.");
  await visitor.press("Cancel");
  await visitor.sees("#moves", "1");

  await visitor.open(linkTo({ grid: [[null, 1, 2]], rules: { free: true } }));
  await visitor.chooseRules({ kind: "Fixed" });
  await visitor.sees("#play-status", "is a wall. Edit can mend it.");
});

visit("adding a colour changes no other's symbol, name or key", async (visitor, page) => {
  const labels = () =>
    page
      .locator("#brushes button")
      .evaluateAll((all) => all.map(({ textContent, title }) => [textContent, title]));
  for (const grid of [[["green", "pink", "white"]], [[1, 2, 3, 4, 5]]]) {
    await visitor.open(linkTo({ grid }));
    await visitor.press("Edit");
    for (let count = grid[0].length; count < 16; count++) {
      const before = await labels();
      await visitor.control("Add colour").press("Enter");
      await page.locator("#brushes button").nth(count).waitFor();
      assert.deepEqual((await labels()).slice(0, count), before);
    }
    const all = await labels();
    assert.equal(new Set(all.map(([symbol]) => symbol)).size, 16);
    assert.equal(new Set(all.map(([, title]) => title.split(" (")[0])).size, 16);
  }
});
