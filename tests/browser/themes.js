// A block is given a theme and a zoning through the panel, and a tower is looked into.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { BLOCK, blockOf, choose, drawn, openPage, press, typeNumber, visit } from "./support/index.js";

test("a theme brings its defaults, a zoning names the limit that leaves no room, and a tower has a menu of floors", async (t) => {
  const library = { themes: { farm: { block: { lotWidth: [15, 20], method: "perimeter" } } } };
  const page = await openPage(t, { library, blocks: [{ id: "quay", outline: BLOCK.outline }] });
  await choose(page, "Theme", "farm");
  assert.equal(await page.getByRole("spinbutton", { name: "Lot width, most" }).inputValue(), "20");
  await choose(page, "Method", "rays");
  assert.equal((await blockOf(page)).method, "rays");
  await press(page, "Reset Method");
  assert.equal(await page.getByLabel("Method", { exact: true }).inputValue(), "perimeter");

  await page.locator("#zoning summary").click();
  await typeNumber(page, "Coverage limit", "55");
  await typeNumber(page, "Front set-back", "30");
  assert.deepEqual((await blockOf(page)).zoning, { maxCoverage: 0.55, front: 30 });
  await page.getByText(/No building fits within the zoning's “Front set-back” on \d+ lots/).waitFor();
  await assertAccessible(page, "zoning");

  await visit(page, { buildings: [{ id: "tower", kind: "tenement", storeys: 12 }], view: { building: "tower" } });
  await choose(page, "Floor", "7");
  await press(page, "One floor up");
  await drawn(page);
  assert.equal(await page.getByLabel("Floor", { exact: true }).inputValue(), "8");
});
