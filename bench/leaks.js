// Whether anything grows as scenes are regenerated in Chromium: through the API and the viewer, then in the planner.
import { encodeLink } from "frontage";
import { countCallsInsteadOfDrawing } from "../tests/browser/support/calls.js";
import { installRegeneration, watchMemory } from "../tests/browser/support/memory.js";
import { drawn, startSession } from "../tests/browser/support/session.js";
import { printTable } from "./timing.js";

const REGENERATIONS = [1000, 2500, 5000, 7500, 10_000];
/** Shares no factor with the cycles of documents and chunks, so that every sort is drawn. */
const DRAW_EVERY = 7;
/** The planner keeps 500 steps of undo. */
const REROLLS = [550, 700, 850, 1000];
// prettier-ignore
const BLOCK = { id: "block", outline: [[0, 0], [24, 0], [24, 14], [0, 14]] };

/** Runs in the planner. */
async function reroll(times) {
  const { KeyboardEvent, document, requestAnimationFrame, tallies } = globalThis;
  for (let i = 0; i < times; i++) {
    tallies.length = 0;
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "r", code: "KeyR", bubbles: true }));
    while (tallies.length === 0) await new Promise(requestAnimationFrame);
  }
}

/** A row for each of `counts`, which `advance(from, to)` reaches in turn. */
async function rowsOf(page, counts, advance) {
  const devtools = await page.context().newCDPSession(page);
  const megabytes = (bytes) => (bytes / 1e6).toFixed(2);
  const rows = [];
  for (const [i, count] of counts.entries()) {
    await advance(counts[i - 1] ?? 0, count);
    const held = await page.evaluate(() => ((globalThis.tallies.length = 0), globalThis.held()));
    await devtools.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
    rows.push({
      after: count,
      "core wasm MB": megabytes(held.core),
      "viewer wasm MB": megabytes(held.renderer),
      "JS heap MB": megabytes(usedSize),
      "array buffers MB": megabytes(backingStorageSize),
      "GL buffers": held.buffers,
      "their MB": megabytes(held.bufferBytes),
      "other GL objects": held.otherObjects,
    });
  }
  return rows;
}

export async function leaks() {
  const session = await startSession();
  async function open(url) {
    const { page } = await session.newPage({ deviceScaleFactor: 0.1 });
    for (const script of [countCallsInsteadOfDrawing, watchMemory]) await page.addInitScript(script);
    await page.goto(url);
    return page;
  }

  const empty = await open(session.emptyUrl);
  await empty.evaluate(installRegeneration);
  const regenerate = (...range) => empty.evaluate((values) => globalThis.regenerate(...values), [...range, DRAW_EVERY]);
  const rows = await rowsOf(empty, REGENERATIONS, async (from, to) => {
    await regenerate(from, to);
    // The same documents are on show at every reading.
    await regenerate(0, 3);
  });
  printTable("Held after regenerations, by the core and the viewer", rows);

  const planner = await open(`${session.pageUrl}#${encodeLink({ blocks: [BLOCK], view: { building: BLOCK.id } })}`);
  await drawn(planner);
  const advance = (from, to) => planner.evaluate(reroll, to - from).then(() => drawn(planner));
  printTable("Held after re-rolls, by the planner's main thread", await rowsOf(planner, REROLLS, advance));
  await session.close();
}
