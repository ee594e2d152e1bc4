import assert from "node:assert/strict";
import { test } from "node:test";
import { documentSchema, generateBlock } from "frontage";
import { countsOf, difference, documentOf, drawn, openPage, picture, SMALL_BLOCK } from "./support/index.js";

const blockOf = async (page) => (await documentOf(page)).blocks[0];
const unfold = (page) => page.locator("details.group").evaluateAll((all) => all.forEach((each) => (each.open = true)));

async function type(page, name, text) {
  await page.getByRole("spinbutton", { name, exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

test("every declared setting has a control with its label, unit, help and reset", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  const options = Object.entries(documentSchema().$defs.BlockInput.properties);
  const settings = options.filter(([name, { title }]) => title && name !== "buildingRules");
  assert.ok(settings.length >= 17);
  for (const [name, { title, description, unit = "" }] of settings) {
    const control = page.locator(`[data-option="${name}"]`);
    const texts = await control.locator("label, .unit, .help").allTextContents();
    assert.deepEqual(
      texts.filter(Boolean),
      [title, unit, description.replace(/`| Null turns it off\./g, "")].filter(Boolean),
    );
    assert.equal(await control.locator("button.reset").count(), 1);
  }
  assert.ok(await page.getByLabel("Seed", { exact: true }).isVisible());
  assert.ok(await page.locator('[data-option="raySampleCount"]').isHidden());
});

test("a new lot width regenerates the block, and reset takes it back", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  const [before, counts] = [await picture(page), await countsOf(page)];
  await type(page, "Lot width, least", "20");
  assert.deepEqual((await blockOf(page)).lotWidth, [20, 20]);
  assert.ok((await countsOf(page)).Lots < counts.Lots);
  assert.ok(difference(before, await picture(page)) > 0.01);

  await page.getByRole("button", { name: "Reset Lot width" }).click();
  assert.equal((await blockOf(page)).lotWidth, undefined);
  assert.equal((await countsOf(page)).Lots, counts.Lots);
});

test("the counts are those of the block", async (t) => {
  const page = await openPage(t, { blocks: [{ ...SMALL_BLOCK.blocks[0], defaultEdgeInset: 1 }] });
  const { lots } = generateBlock(await blockOf(page));
  const rings = lots.flatMap((lot) => (lot.building ? [lot.building.footprint] : []));
  const crossings = rings.flatMap((ring) => ring.map(([x, y], i) => ring.at(i - 1)[0] * y - x * ring.at(i - 1)[1]));
  const area = Math.round(crossings.reduce((sum, each) => sum + each) / 2);
  assert.deepEqual(await countsOf(page), { Lots: lots.length, Buildings: rings.length, "Built area": area });
});

test("the seed is typed, rolled, or rolled at each change of a setting", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  const field = page.getByLabel("Seed", { exact: true });
  await field.fill("<b>quay</b>");
  await page.getByLabel("Method", { exact: true }).selectOption("split");
  assert.equal((await blockOf(page)).seed, "<b>quay</b>");

  await page.getByRole("button", { name: "Roll a new seed" }).click();
  const rolled = (await blockOf(page)).seed;
  assert.match(rolled, /^[a-z]+-\d+$/);
  assert.equal(await field.inputValue(), rolled);

  await page.getByRole("switch", { name: "Randomize seed" }).check();
  await page.getByLabel("Method", { exact: true }).selectOption("perimeter");
  const { seed, method } = await blockOf(page);
  assert.ok(seed !== rolled && method === "perimeter");
});

test("a limit is switched off and on", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  await unfold(page);
  await page.getByRole("switch", { name: "Use Guide snap" }).uncheck();
  await page.getByRole("switch", { name: "Use Incidence limit" }).check();
  const block = await blockOf(page);
  assert.deepEqual([block.guideBoundaryProximity, block.maxCollisionIncidence], [null, 45]);
});

test("the building mix becomes the block's rules", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  await unfold(page);
  await type(page, "Shop", "3");
  assert.deepEqual((await blockOf(page)).buildingRules, [{ kind: "shop", chance: 3 }]);
  await type(page, "Shop", "0");
  assert.equal((await blockOf(page)).buildingRules, undefined);
});

test("generation runs in a worker, and while a slider moves the latest request wins", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    self.insets = [];
    self.addEventListener("message", ({ data }) => self.insets.push(data.blocks[0].overallInset));
  });
  await page.getByRole("slider", { name: "Overall inset" }).evaluate((slider) => {
    for (const value of [1, 2, 3, 4, 5]) Object.assign(slider, { value }).dispatchEvent(new Event("input"));
  });
  assert.equal((await blockOf(page)).overallInset, 5);
  assert.deepEqual(await worker.evaluate(() => self.insets), [1, 5]);
});

test("each sample outline draws a block of its own", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  const outlines = new Set();
  for (const name of ["Rectangle", "Triangle", "L", "Curved", "Many-sided"]) {
    await page.getByRole("button", { name, exact: true }).click();
    outlines.add(String((await blockOf(page)).outline));
    assert.ok((await countsOf(page)).Buildings > 10, name);
  }
  assert.equal(outlines.size, 5);
});

test("each overlay is drawn while its switch is on", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  await unfold(page);
  const plain = await picture(page);
  for (const name of ["Inset outline", "Dividers", "Debug overlay"]) {
    await page.getByRole("switch", { name }).check();
    await drawn(page);
    assert.ok(difference(plain, await picture(page)) > 0.0005, name);
    await page.getByRole("switch", { name }).uncheck();
  }
  await drawn(page);
  assert.equal(difference(plain, await picture(page)), 0);
});

test("an error is shown and marked, and the last good block stays", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  const [before, link] = [await picture(page), page.url()];
  await type(page, "Lot width, least", "0");
  assert.match(await page.getByRole("alert").textContent(), /Lot width: must be from 3/);
  assert.equal(await page.locator('[data-option="lotWidth"] [aria-invalid="true"]').count(), 4);
  assert.equal(await page.locator("#app").getAttribute("data-state"), "error");
  assert.equal(difference(before, await picture(page)), 0);
  assert.equal(page.url(), link);

  await page.getByRole("button", { name: "Back to what is shown" }).click();
  await drawn(page);
  assert.equal(await page.getByRole("alert").count(), 0);
  assert.equal(await page.getByRole("spinbutton", { name: "Lot width, least" }).inputValue(), "7");
});

test("warnings are shown as text", async (t) => {
  const block = { ...SMALL_BLOCK.blocks[0], name: "<img src=x>", overallInset: 100 };
  const page = await openPage(t, { blocks: [block] });
  const [{ message }] = generateBlock(block).warnings;
  assert.ok((await page.locator(".warning").innerText()).includes(`<img src=x>: ${message}`));
});
