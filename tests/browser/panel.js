import assert from "node:assert/strict";
import { test } from "node:test";
import { documentSchema, generateBlock, measure, planBuilding } from "frontage";
import {
  BLOCK,
  blockOf,
  choose,
  difference,
  figuresOf,
  keys,
  openPage,
  picture,
  press,
  typeNumber,
  SEEN,
} from "./support/index.js";

const unfold = (page) => page.locator("details.group").evaluateAll((all) => all.forEach((each) => (each.open = true)));
const areaOf = (ring) => ring.reduce((sum, [x, y], i) => sum + (ring.at(i - 1)[0] * y - x * ring.at(i - 1)[1]) / 2, 0);

test("every declared setting has a control, which edits, resets and refuses", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] }, SEEN);
  const { BlockInput, Zoning } = documentSchema().$defs;
  const options = Object.entries({ ...BlockInput.properties, ...Zoning.properties });
  const unitsOfPage = { maxCoverage: "%", maxFloorAreaRatio: "×", targetFloorAreaRatio: "×" };
  const settings = options.filter(([name, { title }]) => title && !["buildingRules", "zoning"].includes(name));
  assert.ok(settings.length >= 17);
  const controls = await page
    .locator("[data-option]")
    .evaluateAll((all) =>
      all.map((node) => [
        node.dataset.option,
        ...["label", ".unit", ".help", ".reset"].map((part) => node.querySelector(part)?.textContent),
      ]),
    );
  for (const [name, { title, description, unit }] of settings) {
    const [, label, shownUnit, help, reset] = controls.find(([option]) => option === name);
    assert.deepEqual([label, shownUnit, reset], [title, unit ?? unitsOfPage[name], ""]);
    assert.ok(help.length > 10 && description.replaceAll("`", "").startsWith(help.slice(0, -1)), name);
  }
  assert.ok(await page.locator('[data-option="raySampleCount"]').isHidden());

  const before = await picture(page);
  await typeNumber(page, "Lot width, least", "0");
  assert.match(await page.getByRole("alert").textContent(), /Lot width: must be from 3/);
  assert.equal(await page.locator('[data-option="lotWidth"] [aria-invalid="true"]').count(), 2);
  assert.equal((await blockOf(page)).lotWidth, BLOCK.lotWidth);
  await typeNumber(page, "Lot width, most", "6");
  assert.deepEqual((await blockOf(page)).lotWidth, [6, 6]);
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.ok(difference(before, await picture(page)) > 0.01);
  await press(page, "Reset Lot width");
  assert.equal((await blockOf(page)).lotWidth, undefined);

  await unfold(page);
  await page.getByRole("switch", { name: "Randomize seed" }).check();
  await page.getByRole("switch", { name: "Use Guide snap" }).uncheck();
  await page.getByRole("switch", { name: "Use Incidence limit" }).check();
  const { seed, guideBoundaryProximity, maxCollisionIncidence } = await blockOf(page);
  assert.deepEqual([seed === BLOCK.seed, guideBoundaryProximity, maxCollisionIncidence], [false, null, 45]);

  await page.getByRole("switch", { name: "Debug overlay" }).check();
  await typeNumber(page, "Overall inset", "1");
  for (const look of ["guide-line", "divider-points", "inset-outline"])
    await page.locator(`g.${look}`).waitFor({ state: "attached" });
});

test("rules show their chances as shares, and the figures are those of the selection", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  await press(page, "Add a rule");
  await choose(page, "kind of rule 2", "townhouse");
  await typeNumber(page, "chance of rule 2", "3");
  await press(page, "More of rule 2");
  await page.getByRole("table").getByLabel("Roof", { exact: true }).selectOption("hip");
  const block = await blockOf(page);
  assert.deepEqual(block.buildingRules, [{ kind: "cottage" }, { kind: "townhouse", chance: 3, roof: "hip" }]);
  assert.deepEqual(await page.locator(".rules .share").allTextContents(), ["25%", "75%"]);

  const figuresFor = (lots) => {
    const plans = lots.flatMap(({ building }) => (building ? planBuilding(building) : []));
    const floors = plans.flatMap(({ cellar, floors, attic }) => [cellar ?? [], floors, attic ?? []].flat());
    const rooms = floors.flatMap((floor) => floor.rooms).filter(({ outdoors }) => !outdoors);
    const sum = (items, value) => items.reduce((total, item) => total + value(item), 0);
    return {
      Lots: lots.length,
      Buildings: plans.length,
      "Built area": Math.round(sum(plans, (plan) => areaOf(plan.floors[0].outline))),
      Frontage: Math.round(sum(lots, (lot) => lot.frontage)),
      "Lot area": Math.round(sum(lots, (lot) => lot.area)),
      Storeys: Math.max(...plans.map((plan) => plan.floors.length)),
      "Floor area": Math.round(sum(rooms, (room) => areaOf(room.polygon))),
      Rooms: rooms.length,
      Beds: sum(
        floors.flatMap((floor) => floor.furniture),
        ({ kind }) => ({ bed: 1, pallet: 1, bunk: 2 })[kind] ?? 0,
      ),
    };
  };
  const { lots } = generateBlock(block);
  const assertShown = async (expected, only) => {
    const { coverage, grossFloorArea } = measure({ blocks: [block] }, { only }).total;
    const ofCore = { Coverage: Math.round(100 * coverage), "Gross floor area": Math.round(grossFloorArea) };
    const shown = await figuresOf(page);
    assert.deepEqual(shown, { ...shown, ...expected, ...ofCore });
  };
  await assertShown(figuresFor(lots));
  await page.locator("canvas").focus();
  await keys(page, "n");
  const lot = lots.find((lot) => lot.building);
  await assertShown(figuresFor([lot]), [{ entry: block.id, lot: lot.id }]);

  await keys(page, "Escape");
  await press(page, "Remove rule 1");
  assert.deepEqual((await blockOf(page)).buildingRules, block.buildingRules.slice(1));
});

test("names stay text in the panel, in messages and in the list of autosaved work", async (t) => {
  const name = '<img src="x" onerror="console.error(1)">';
  const page = await openPage(t, { blocks: [{ ...BLOCK, overallInset: 100 }], buildings: [{ kind: "cottage", name }] });
  await page.getByLabel("Name", { exact: true }).fill(name);
  assert.equal((await blockOf(page)).name, name);
  assert.deepEqual(await page.locator("#entries span").allTextContents(), [name, name]);
  assert.ok((await page.locator(".warning").innerText()).includes(`${name}: The overall inset leaves no land.`));
  await page.locator("#entries span").last().click();
  await press(page, "Plans");
  assert.equal(await page.locator("dialog h2").textContent(), name);
  await page.waitForFunction(() => document.querySelector("dialog img")?.naturalWidth > 0);
  await keys(page, "Escape");
  await press(page, "Menu");
  await press(page, "Autosaved work…");
  assert.ok((await page.locator("dialog li").innerText()).includes(name));
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});
