// Times calls from JavaScript, so that reading the input and building the result both count.

/** Each input is timed once a round and keeps its middle time, which leaves out warming up and stray pauses. */
const ROUNDS = 3;

let now = () => performance.now();

/** Counts the process's own time from here on, and not its waits for a core on a busy machine. */
export function useProcessorTime() {
  now = () => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  };
}

let seeds = 0;

/** A block with a seed that no call has had, so that no cache knows its houses. */
export const reseeded = (block) => ({ ...block, seed: `fresh ${seeds++}` });

export function quantile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.max(Math.ceil(values.length * share) - 1, 0)];
}

/** The milliseconds that one call takes. */
export function timed(call) {
  const started = now();
  call();
  return now() - started;
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/**
 * @param figure what to keep of each result
 * @returns for each input `{ input, time, figure }`, or `{ input, time, refusal }`
 */
export function measure(inputs, call, figure) {
  const runs = inputs.map((input) => ({ input, times: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const run of runs) {
      const started = now();
      let result;
      try {
        result = call(run.input);
      } catch (error) {
        if (error.name !== "FrontageError") throw new Error(`Failed on ${JSON.stringify(run.input)}`, { cause: error });
        run.refusal = error.message;
      }
      run.times.push(now() - started);
      if (result) run.figure = figure(result);
    }
  }
  return runs.map(({ times, ...run }) => ({ ...run, time: quantile(times, 0.5) }));
}

/** A row of a table. `columns` makes more cells from the figures. */
export function row(name, runs, columns) {
  const answered = runs.filter((run) => !run.refusal);
  const times = answered.map((run) => run.time);
  const milliseconds = (share) => quantile(times, share)?.toFixed(2);
  const refused = runs.find((run) => run.refusal);
  if (refused) console.log(`${name}: ${runs.length - answered.length} refused, the first with "${refused.refusal}"`);
  return {
    "": name,
    calls: answered.length,
    "median ms": milliseconds(0.5),
    "99% ms": milliseconds(0.99),
    "worst ms": milliseconds(1),
    ...columns(answered.map((run) => run.figure)),
    slowest: answered.find((run) => run.time === quantile(times, 1))?.input.id,
  };
}

/** As Markdown, ready for docs/performance.md. */
export function printTable(title, rows) {
  const names = Object.keys(rows[0]);
  const lines = [names, ...rows.map((row) => names.map((name) => String(row[name] ?? "")))];
  const widths = names.map((_, i) => Math.max(3, ...lines.map((line) => line[i].length)));
  const rule = widths.map((width, i) => "-".repeat(width - 1) + (i === 0 ? "-" : ":"));
  const pad = (cell, i) => (i === 0 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]));
  console.log(`\n${title}\n`);
  for (const line of lines.toSpliced(1, 0, rule)) console.log(`| ${line.map(pad).join(" | ")} |`);
}
