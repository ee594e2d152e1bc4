import assert from "node:assert/strict";
import { test } from "node:test";
import { generateBlock } from "frontage";
import { openPlan, ownEdge } from "./support/ground.js";
import { BLOCK, blockOf, button, choose, documentOf, keys, press, typeNumber } from "./support/index.js";

const CLOSE = { scale: 12, middle: [16, 12] };
/** In the south-western house. */
const HOUSE = [4, 3];

const editOf = async (page) => (await blockOf(page)).edits?.[0];
const insetsOf = async (page) => (await editOf(page))?.insets?.map(({ distance }) => distance).sort();
const lotAt = (block, [x, y]) =>
  generateBlock(block).lots.find(({ polygon }) => polygon.some((p) => p[0] <= x && p[1] <= y));

test("edge handles inset one edge or all, and double-clicks reset them", async (t) => {
  const { page, click, drag } = await openPlan(t, undefined, CLOSE);
  await click(HOUSE);
  const look = (handle) =>
    handle.evaluate((node) => {
      const { backgroundColor, borderRadius } = getComputedStyle(node, "::before");
      return [backgroundColor, borderRadius];
    });
  await drag(ownEdge(page, "South"), [1, 2]);
  assert.deepEqual(await insetsOf(page), [2]);
  const { footprint } = lotAt(await blockOf(page), HOUSE).building;
  assert.equal(Math.min(...footprint.map(([, north]) => north)), 2);
  assert.deepEqual(await look(ownEdge(page, "South")), ["rgb(255, 138, 31)", "1px"]);
  assert.deepEqual(await look(ownEdge(page, "West")), ["rgb(31, 120, 224)", "50%"]);
  assert.equal(await page.locator("g.lot-edge.moved").evaluate((g) => getComputedStyle(g).strokeDasharray), "0px, 9px");

  await drag(ownEdge(page, "West"), [1, 0], { modifier: "Shift" });
  assert.deepEqual(await insetsOf(page), [1, 1, 1, 3]);
  await ownEdge(page, "South").dblclick();
  assert.deepEqual(await insetsOf(page), [1, 1, 1]);
  await ownEdge(page, "West").dblclick({ modifiers: ["Shift"] });
  assert.equal(await editOf(page), undefined);

  await drag(ownEdge(page, "South"), [0, 15]);
  assert.ok(lotAt(await blockOf(page), HOUSE).building, "the edge stops while a building still fits");
});

test("handles and dividers show on the selected block, and on all blocks in edit mode", async (t) => {
  const east = { ...BLOCK, id: "east", outline: BLOCK.outline.map(([x, y]) => [x + 40, y]) };
  const { page, click } = await openPlan(t, { blocks: [BLOCK, east] });
  const shown = async () => {
    await documentOf(page);
    return [await page.locator(".handle.inset").count(), await page.locator("g.dividers").count()];
  };
  const [handles] = await shown();
  assert.ok(handles >= 12);
  await click([43, 3]);
  assert.equal((await documentOf(page)).view.building.entry, "east");
  assert.deepEqual(await shown(), [handles, 1]);
  await keys(page, "Escape", "Escape");
  assert.deepEqual(await shown(), [0, 0]);
  await keys(page, "e");
  assert.deepEqual(await shown(), [2 * handles, 2]);
});

test("a building's edits outlast a new seed, and the page says when one has lost its lot", async (t) => {
  const { page, click, drag } = await openPlan(t, undefined, CLOSE);
  await click(HOUSE);
  const wishes = { kind: "shop", style: "stone", shape: "block", roof: "hip" };
  for (const [name, value] of Object.entries(wishes)) await choose(page, name[0].toUpperCase() + name.slice(1), value);
  await typeNumber(page, "Storeys", "2");
  await page.getByRole("switch", { name: "Bake" }).check();
  await press(page, "Re-roll");
  await press(page, "Lock");
  const { building, locked } = await editOf(page);
  assert.match(building.seed, /^[a-z]+-\d+$/);
  const { seed, layout } = building;
  assert.deepEqual([building, locked], [{ ...wishes, storeys: 2, bake: true, seed, layout }, true]);
  assert.equal(layout.floors.length, 2);
  const before = lotAt(await blockOf(page), HOUSE);

  await keys(page, "Escape");
  await typeNumber(page, "Lot width, least", "7");
  await press(page, "Roll a new seed");
  const after = lotAt(await blockOf(page), HOUSE);
  assert.deepEqual([after.building.footprint, after.building.seed], [before.building.footprint, building.seed]);

  await click(HOUSE);
  await press(page, "Clear");
  assert.equal(lotAt(await blockOf(page), HOUSE).building, null);
  await press(page, "Clear");
  await drag(button(page, "Corner 1"), [14, 14]);
  assert.match(await page.getByRole("alert").textContent(), /1 hand edit has lost its lot \(shop and lock\)/);
  await press(page, "Discard");
  assert.equal(await editOf(page), undefined);
});

test("a number that is typed and not yet entered outlasts the drag of a handle", async (t) => {
  const { page, click, drag } = await openPlan(t, undefined, CLOSE);
  const type = (name, text) => page.getByRole("spinbutton", { name, exact: true }).fill(text);
  await click(HOUSE);
  await type("Storeys", "2");
  await drag(ownEdge(page, "South"), [0, 2]);
  assert.deepEqual([(await editOf(page)).building?.storeys, await insetsOf(page)], [2, [2]]);

  await keys(page, "Escape");
  await type("Overall inset", "0.5");
  await drag(button(page, "Move"), [3, 0]);
  const { overallInset, outline } = await blockOf(page);
  assert.deepEqual([overallInset, outline[0]], [0.5, [3, 0]]);
});
