// npm run soak [-- --cases N] [--from N] [--salt text] [--threads N] [--wet] [function...]: hostile cases on the last build.
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { Worker } from "node:worker_threads";
import { printTable } from "../bench/timing.js";
import { fail } from "../scripts/shell.js";

/** Milliseconds on one case, its shrinking included, that count as a hang. The largest battle maps can take three minutes. */
const HANG = 360_000;

const { default: init } = await import("frontage").catch(() => fail("There is no build yet. Run `npm run build`."));
await init();
const { FUNCTIONS, makeCase } = await import("./cases.js");

const defaults = { cases: 1_000_000, from: 0, salt: "", threads: availableParallelism() };
const options = Object.entries(defaults).map(([name, value]) => [name, { type: "string", default: String(value) }]);
const { values, positionals } = parseArgs({
  options: { ...Object.fromEntries(options), wet: { type: "boolean" } },
  allowPositionals: true,
});
const names = positionals.length > 0 ? positionals : Object.keys(FUNCTIONS);
if (names.some((name) => !(name in FUNCTIONS))) fail(`The functions are: ${Object.keys(FUNCTIONS).join(", ")}.`);

const counter = (value) => new Int32Array(new SharedArrayBuffer(4)).fill(value);
const [next, end] = [counter(Number(values.from)), Number(values.from) + Number(values.cases)];
const tallies = new Map(names.map((name) => [name, { cases: 0, refused: 0, faults: 0, time: 0, worst: { time: 0 } }]));
const faults = new Map();

function record(outcome) {
  const { number, name, time, refusal, fault, call } = outcome;
  const tally = tallies.get(name);
  tally.cases += 1;
  tally.time += time;
  if (refusal) tally.refused += 1;
  if (time > tally.worst.time) tally.worst = outcome;
  if (number % 50_000 === 0) console.error(`Case ${number} of ${end}`);
  if (!fault) return;
  tally.faults += 1;
  if (call) console.log(`\nCase ${number}: ${fault}\n${JSON.stringify(call)}`);
  faults.set(fault, [...(faults.get(fault) ?? []), number]);
}

/** Until its worker ends: at the last case, a panic or a hang. */
function runWorker() {
  const current = counter(-1);
  const workerData = { salt: values.salt, isWet: values.wet, names, end, next, current, known: [...faults.keys()] };
  const worker = new Worker(new URL("worker.js", import.meta.url), { workerData });
  const lose = (fault) => {
    const call = makeCase(values.salt, current[0], names, values.wet);
    record({ number: current[0], name: call[0], time: 0, fault, call });
    void worker.terminate();
  };
  const watchdog = setTimeout(() => lose("it hangs"), HANG);
  worker.on("message", record).on("message", () => watchdog.refresh());
  worker.on("error", (error) => lose(error.message));
  return new Promise((resolve) => worker.on("exit", () => resolve(clearTimeout(watchdog))));
}

async function runThread() {
  while (next[0] < end) await runWorker();
}

await Promise.all(Array.from({ length: Number(values.threads) }, runThread));
const rows = [...tallies].map(([name, { time, worst, ...counts }]) => ({
  "": name,
  ...counts,
  seconds: (time / 1000).toFixed(0),
  "worst ms": worst.time.toFixed(0),
  "its case": worst.number,
}));
printTable(`${values.cases} cases`, rows);
for (const [fault, numbers] of faults) console.log(`${numbers.length} × ${fault}: ${numbers.slice(0, 8).join(", ")}`);
process.exitCode = faults.size > 0 ? 1 : 0;
