// The page measures in small steps, and must arrive at what the core and its schedules give in one.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import init, { measure } from "frontage";
import { csvOf, linesOf } from "../../www/comparing/table.ts";
import { survey } from "../../www/generation/figures.ts";

await init();

// prettier-ignore
const outline = (west) => [[west, 0], [west + 44, 0], [west + 44, 30], [west, 30]];
const DOC = {
  blocks: [
    { id: "a", outline: outline(0), zoning: { maxHeight: 14, maxCoverage: 0.7 } },
    { id: "b", outline: outline(100), theme: "modern", zoning: { maxHeight: 14 } },
  ],
  buildings: [{ id: "c", kind: "inn", at: [0, 90] }],
};

function surveyed(entries, withRooms = true) {
  const steps = survey(entries.map((entry) => ({ doc: DOC, entry })), withRooms); // prettier-ignore
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

const tidy = (figures) =>
  JSON.parse(JSON.stringify(figures, (_, it) => (typeof it === "number" ? +it.toFixed(5) : it)));

test("the steps of a survey add up to the core's total", () => {
  const lines = { pavedArea: 0, pieces: 0, bricks: 0 };
  assert.deepEqual(tidy(surveyed(["c", "a", "b"])), tidy({ ...measure(DOC).total, ...lines }));
  assert.deepEqual(tidy(surveyed(["a", "b"], false)), tidy({ ...measure(DOC, { only: ["a", "b"], detail: "massing" }).total, ...lines })); // prettier-ignore
});

test("a comparison's file has both sets of figures and their differences, and keeps names as text", () => {
  const [first, second] = [surveyed(["a"]), surveyed(["c"])];
  const [heading, ...rows] = parse(csvOf(linesOf([first, second]), ['=Low, "wide"', "a;+1"]), { bom: true });
  assert.deepEqual(heading.slice(3), [`'=Low, "wide"`, "a;'+1", "Difference"]);
  const cellsOf = (name) => rows.find((row) => row[1] === name).slice(3);
  assert.deepEqual(cellsOf("Buildings").map(Number), [first.buildings, 1, 1 - first.buildings]);
  assert.deepEqual(cellsOf("Floor-area ratio"), [String(Number(first.floorAreaRatio.toFixed(2))), "", ""]);
});
