// Hand edits to single houses of a row.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, exportGeoJson, fillRow } from "frontage";

await init();

// prettier-ignore
const ROW = { street: [[0, 0], [70, 0]], seed: 3 };
const { houses, gaps } = fillRow(ROW);

test("a house's own seed changes that house and nothing else", () => {
  const edited = fillRow({ ...ROW, edits: [{ house: 2, seed: "other" }] });
  const expected = houses.with(2, { ...houses[2], building: { ...houses[2].building, seed: "other" } });
  assert.deepEqual([edited.houses, edited.gaps], [expected, gaps]);
});

test("a cleared house leaves its place open, in scenes and exports, and the others stay", () => {
  const row = { ...ROW, edits: [{ house: 2, cleared: true }] };
  const edited = fillRow(row);
  assert.deepEqual(
    edited.houses.map(({ corners }) => corners),
    houses.map(({ corners }) => corners),
  );
  assert.deepEqual([edited.houses[2].cleared, edited.houses[2].building, edited.warnings], [true, null, []]);
  assert.deepEqual(
    edited.gaps,
    gaps.filter(({ between }) => !between.includes(2)),
  );

  const drawn = new Set(buildScene({ rows: [row] }, { detail: "massing" }).owners.map(({ lot }) => lot));
  assert.deepEqual(
    ["h1", "h2", "h3"].map((lot) => drawn.has(lot)),
    [true, false, true],
  );
  const text = new TextDecoder().decode(exportGeoJson({ rows: [row] }).files[0].bytes);
  assert.deepEqual([text.includes('"h1"'), text.includes('"h2"')], [true, false]);
});

test("an edit of a house that the row is too short for is reported", () => {
  const { warnings } = fillRow({ ...ROW, edits: [{ house: houses.length, cleared: true }] });
  assert.deepEqual(
    warnings.map(({ code }) => code),
    ["houseNotFound"],
  );
});
