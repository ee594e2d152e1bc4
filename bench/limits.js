// Inputs at and past the limits. Each gets a process of its own, since a module's memory never shrinks.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import * as frontage from "frontage";
import { EXCESSES } from "../tests/api/support/excesses.js";
import { fan, linkOf, star, SWOLLEN, VAST_SCENES } from "../tests/api/support/vast.js";
import { loadCore } from "./footprint.js";
import { printTable } from "./timing.js";

const asMassing = (town) => () => ["buildScene", { towns: [town] }, { detail: "massing" }];

/** Each name, with what makes a function's name and its arguments. */
const CALLS = new Map([
  ...EXCESSES.map(([name, , make]) => [name, make]),
  ...VAST_SCENES.map(([name, , ...given]) => [`a scene of ${name}`, () => ["buildScene", ...given]]),
  ["a scene of a town of 3,500 m", asMassing({ radius: 3500 })],
  ["a town of 4,000 m", () => ["generateTown", { radius: 4000 }]],
  ...[150, 300, 600].map((count) => [`a fan of ${count} streets`, asMassing({ streets: fan(count) })]),
  ...[500, 2000].map((count) => [`a star of ${count} streets`, asMassing({ streets: star(count) })]),
  ...SWOLLEN.map(([name, make]) => [`a link of the most ${name}`, () => ["decodeLink", linkOf(make())]]),
]);

const script = fileURLToPath(import.meta.url);

export function limits() {
  const rows = [...CALLS.keys()].map((name) => JSON.parse(execFileSync(process.execPath, [script, name])));
  printTable("At and past the limits", rows);
}

async function measureAlone(name) {
  const memory = await loadCore();
  const [call, ...given] = CALLS.get(name)();
  const before = process.cpuUsage();
  let outcome = "answered";
  try {
    frontage[call](...given);
  } catch (error) {
    if (error.name !== "FrontageError") throw error;
    outcome = error.code;
  }
  const { user, system } = process.cpuUsage(before);
  return {
    "": name,
    outcome,
    "processor s": ((user + system) / 1e6).toFixed(1),
    "wasm MB": (memory.buffer.byteLength / 1e6).toFixed(0),
    "process MB": ((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(0),
  };
}

if (process.argv[1] === script) console.log(JSON.stringify(await measureAlone(process.argv[2])));
