// Whether anything grows as the core regenerates scenes and the viewer shows them, in Chromium.
import { countCallsInsteadOfDrawing } from "../tests/browser/support/calls.js";
import { installRegeneration, watchMemory } from "../tests/browser/support/memory.js";
import { startSession } from "../tests/browser/support/session.js";
import { printTable } from "./timing.js";

const REGENERATIONS = [1000, 2500, 5000, 7500, 10_000];
/** Shares no factor with the cycles of documents and chunks, so that every sort is drawn. */
const DRAW_EVERY = 7;

async function readingOf(page, devtools) {
  const held = await page.evaluate(() => {
    globalThis.tallies.length = 0;
    return globalThis.held();
  });
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await devtools.send("Runtime.getHeapUsage");
  const megabytes = (bytes) => (bytes / 1e6).toFixed(2);
  return {
    "core wasm MB": megabytes(held.core),
    "viewer wasm MB": megabytes(held.renderer),
    "JS heap MB": megabytes(usedSize),
    "array buffers MB": megabytes(backingStorageSize),
    "GL buffers": held.buffers,
    "their MB": megabytes(held.bufferBytes),
    "other GL objects": held.otherObjects,
  };
}

export async function leaks() {
  const session = await startSession();
  const { page } = await session.newPage({ deviceScaleFactor: 0.1 });
  for (const script of [countCallsInsteadOfDrawing, watchMemory]) await page.addInitScript(script);
  await page.goto(session.emptyUrl);
  await page.evaluate(installRegeneration);
  const devtools = await page.context().newCDPSession(page);
  const regenerate = (from, to) => page.evaluate((values) => globalThis.regenerate(...values), [from, to, DRAW_EVERY]);

  const rows = [];
  for (const [i, count] of REGENERATIONS.entries()) {
    await regenerate(REGENERATIONS[i - 1] ?? 0, count);
    // The same documents are on show at every reading.
    await regenerate(0, 3);
    rows.push({ after: count, ...(await readingOf(page, devtools)) });
  }
  await session.close();
  printTable("Held after regenerations", rows);
}
