import assert from "node:assert/strict";
import { test } from "node:test";
import { generateBlock, planBuilding } from "frontage";
import { countsOf, difference, documentOf, drawn, openPage, picture, SMALL_BLOCK } from "./support/index.js";

const block = { ...SMALL_BLOCK.blocks[0], buildingRules: [{ kind: "townhouse", storeys: 3 }] };
const lot = generateBlock(block).lots.find((lot) => lot.building?.storeys === 3);
const building = { entry: "blocks[0]", lot: lot.id };

const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
const planImages = (page) => page.locator("#inspector img");
const textsOf = (images) =>
  images.evaluateAll((all) => Promise.all(all.map(async ({ src }) => (await fetch(src)).text())));

test("a click selects the building under it; the ground and Escape put it back", async (t) => {
  // One building, which fills the middle of the view.
  const single = {
    outline: block.outline,
    lots: [block.outline],
    buildingRules: [{ kind: "warehouse", shape: "block" }],
  };
  const page = await openPage(t, { blocks: [single] });
  const [{ id }] = generateBlock(single).lots;
  for (const putBack of [() => page.keyboard.press("Escape"), () => page.mouse.click(345, 6)]) {
    await page.mouse.click(525, 230);
    assert.deepEqual((await documentOf(page)).view, { building: { entry: "blocks[0]", lot: id } });
    assert.equal(await page.locator("#inspector h2").textContent(), "Warehouse");
    await putBack();
    assert.equal((await documentOf(page)).view?.building, undefined);
    assert.ok(await page.locator("#inspector").isHidden());
  }
});

test("the keyboard steps from building to building", async (t) => {
  const page = await openPage(t, { blocks: [block] });
  await page.getByRole("button", { name: "Select the next building" }).focus();
  for (const { id } of generateBlock(block)
    .lots.filter((lot) => lot.building)
    .slice(0, 2)) {
    await page.keyboard.press("Enter");
    assert.equal((await documentOf(page)).view.building.lot, id);
  }
});

test("the roof and the floors lift one by one, and the link holds the floor", async (t) => {
  const page = await openPage(t, { blocks: [block], view: { building } });
  const roofed = await picture(page);
  let above = roofed;
  for (const [name, floor] of Object.entries({ "Floor 2": 2, "Floor 1": 1, "Ground floor": 0 })) {
    await press(page, name);
    assert.deepEqual((await documentOf(page)).view, { building, floor });
    const seen = await picture(page);
    assert.ok(difference(above, seen) > 0.005, name);
    above = seen;
  }
  assert.equal((await documentOf(page)).blocks[0].edits, undefined);

  const other = await openPage(t, page.url().split("#")[1]);
  assert.equal(await other.locator('#inspector [aria-pressed="true"]').textContent(), "Ground");
  assert.equal(difference(above, await picture(other)), 0);

  await press(page, "Roof");
  await drawn(page);
  assert.equal(difference(roofed, await picture(page)), 0);
});

test("the plans of its floors stand side by side, and enlarge", async (t) => {
  const page = await openPage(t, { blocks: [block], view: { building } });
  const [{ floors }, sheets] = [planBuilding(lot.building), await textsOf(planImages(page))];
  assert.equal(sheets.length, 3);
  sheets.forEach((sheet, floor) => assert.ok(floors[floor].rooms.some(({ name }) => sheet.includes(name))));
  const boxes = await planImages(page).evaluateAll((all) => all.map((image) => image.getBoundingClientRect().toJSON()));
  assert.ok(boxes[0].width > 40 && boxes[1].left >= boxes[0].right && boxes[1].top === boxes[0].top);

  await press(page, "Plan: Ground floor");
  assert.ok((await page.locator("dialog img").first().boundingBox()).height > 2 * boxes[0].height);
  await page.keyboard.press("Escape");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual((await documentOf(page)).view, { building });
});

test("a building is viewed alone, with kind, shape and seed controls, and the block waits", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  const [before, counts] = [await picture(page), await countsOf(page)];
  await press(page, "Building");
  await page.getByLabel("Kind", { exact: true }).selectOption("manor");
  await page.getByLabel("Shape", { exact: true }).selectOption("U");
  await page.getByLabel("Seed", { exact: true }).fill("rowan");
  const { buildings, view } = await documentOf(page);
  assert.deepEqual(buildings, [{ kind: "manor", shape: "U", seed: "rowan", id: view.building }]);
  assert.equal((await countsOf(page)).Rooms, planBuilding(buildings[0]).floors.flatMap((floor) => floor.rooms).length);

  const other = await openPage(t, page.url().split("#")[1]);
  assert.equal(await other.locator("#inspector h2").textContent(), "Manor");

  await press(page, "Block");
  await drawn(page);
  assert.deepEqual(await countsOf(page), counts);
  assert.equal(difference(before, await picture(page)), 0);
});

test("a building of the block is taken out to view alone, on its footprint or free of it", async (t) => {
  const page = await openPage(t, { blocks: [block], view: { building, floor: 1 } });
  const sheets = await textsOf(planImages(page));
  await press(page, "View alone");
  const { buildings, view } = await documentOf(page);
  assert.deepEqual([buildings[0].footprint, view.floor], [lot.building.footprint, 1]);
  assert.deepEqual(await textsOf(planImages(page)), sheets);
  await press(page, "Leave its lot");
  assert.equal((await documentOf(page)).buildings[0].footprint, undefined);
});

test("a selection or a floor that no longer exists is dropped", async (t) => {
  const gone = await openPage(t, { blocks: [block], view: { building: { ...building, lot: "none" }, floor: 1 } });
  assert.deepEqual((await documentOf(gone)).view ?? {}, {});
  const tooHigh = await openPage(t, { blocks: [block], view: { building, floor: 9 } });
  assert.deepEqual((await documentOf(tooHigh)).view, { building });
});

test("a building's name stays text, in the page and in its plans", async (t) => {
  const name = '<img src="x" onerror="alert(1)">';
  const page = await openPage(t, { buildings: [{ kind: "cottage", name }] });
  assert.equal(await page.locator("#inspector h2").textContent(), name);
  assert.equal(await page.locator('img[src="x"], #inspector .plans svg').count(), 0);
  assert.ok(
    await planImages(page)
      .first()
      .evaluate((image) => image.naturalWidth > 0),
  );
});
