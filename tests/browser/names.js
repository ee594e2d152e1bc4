import assert from "node:assert/strict";
import { test } from "node:test";
import { generateBlock, generateTown } from "frontage";
import { assertAccessible } from "./support/axe.js";
import { BLOCK, documentOf, drawn, openPage } from "./support/index.js";

const HOSTILE = "<img src=x> & Co";

test("the panel renames a town and one of its streets", async (t) => {
  const town = { id: "t", seed: 4, radius: 90 };
  const before = generateTown(town);
  const page = await openPage(t, { towns: [town], view: { building: "t" } });
  const fold = page.locator("#town-names");
  await fold.locator("summary").click();
  assert.equal(await fold.getByLabel("Town", { exact: true }).getAttribute("placeholder"), before.name);
  await fold.getByLabel("Town", { exact: true }).fill("Ropery");
  await fold.getByLabel("Street", { exact: true }).selectOption(before.streets[0].name);
  await fold.getByLabel("New name").fill(HOSTILE);
  await page.keyboard.press("Enter");
  await drawn(page);
  const after = generateTown((await documentOf(page)).towns[0]);
  assert.deepEqual([after.name, after.streets[0].name], ["Ropery", HOSTILE]);
  assert.equal(await fold.getByLabel("Street", { exact: true }).inputValue(), HOSTILE);
  await assertAccessible(page);
});

test("the panel shows a shop's invented name, and takes another", async (t) => {
  const block = { ...BLOCK, id: "b", buildingRules: [{ kind: "shop" }] };
  const lot = generateBlock(block).lots.find(({ name }) => name);
  const page = await openPage(t, { blocks: [block], view: { building: { entry: "b", lot: lot.id } } });
  await page.getByRole("heading", { name: lot.name }).waitFor();
  await page.getByLabel("Called").pressSequentially(HOSTILE);
  await page.getByRole("heading", { name: HOSTILE }).waitFor();
  const { lots } = generateBlock((await documentOf(page)).blocks[0]);
  assert.equal(lots.find(({ id }) => id === lot.id).name, HOSTILE);
});
