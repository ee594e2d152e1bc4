// The drawings that Plans shows.
import assert from "node:assert/strict";
import { test } from "node:test";
import init from "frontage";
import { sheetsOf } from "../../www/generation/sheets.ts";

await init();

test("each sheet is of the floor whose number it has, whatever its building is called", async () => {
  const house = { id: "top-floor-7", kind: "inn", seed: 1, storeys: 2, cellar: true, attic: true };
  const sheets = sheetsOf({ buildings: [house] }, { entry: house.id });
  const titleOf = async ({ drawing }) => />(Cellar|Ground floor|Floor 1|Attic)<\/text>/.exec(await drawing.text())[1];
  const titles = await Promise.all(sheets.map(async (sheet) => [sheet.floor, await titleOf(sheet)]));
  assert.deepEqual(Object.fromEntries(titles), { "-1": "Cellar", 0: "Ground floor", 1: "Floor 1", 2: "Attic" });
});
