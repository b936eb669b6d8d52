// A campaign of rising difficulty, and a daily puzzle. With the npm package installed:
//   node campaign.js [DATE]
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { generate, rate } from "floodit";

const today = process.argv[2] ?? new Date().toISOString().slice(0, 10);
const daily = once(
  new Worker(new URL("daily.js", import.meta.url), { workerData: today }),
  "message",
);

const campaign = [5, 7, 9]
  .flatMap((rows) => generate({ rows, colors: 4, count: 4, seed: `world ${rows}` }))
  .map((level) => rate(level))
  .sort((a, b) => a.score - b.score);

const describe = ({ par, score, stars }) =>
  `par ${par}, score ${score.toFixed(2)}, stars at ${stars.join("/")} moves`;

campaign.forEach((level, at) => console.log(`Level ${at + 1}: ${describe(level)}`));
const [puzzle] = await daily;
console.log(`${today}: ${describe(puzzle)}`);
for (const row of puzzle.grid) console.log(row.map((cell) => cell ?? " ").join(" "));
