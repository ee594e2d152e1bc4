// Two options side by side, and the date of the sun.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { BLOCK, blockOf, documentOf, drawn, keys, openPage, press, typeNumber } from "./support/index.js";

test("two options are kept, compared, saved as a table and gone back to", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  await keys(page, "Shift+O");
  await press(page, "Keep as A");
  await page.getByLabel("Name of option A").fill("=Low");
  await press(page, "Close");
  await typeNumber(page, "Lot width, least", "6");
  const { lotWidth } = await blockOf(page);
  await page.reload();
  await drawn(page);
  await keys(page, "Shift+O");
  await press(page, "Keep as B");
  await drawn(page);
  await assertAccessible(page, "comparing");
  assert.equal(await page.locator("dialog canvas").count(), 2);
  const lots = await page.getByRole("row", { name: /^Lots/ }).locator("td").allTextContents();
  assert.equal(lots[2], `+${lots[1] - lots[0]}`);

  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download CSV")]);
  const text = readFileSync(await download.path(), "utf8");
  assert.match(text, new RegExp(`Unit,'=Low,Option B,Difference\r\n[^]*Land,Lots,,${lots[0]},${lots[1]},`));
  await press(page, "Go back to A");
  assert.equal((await blockOf(page)).lotWidth, BLOCK.lotWidth);
  await press(page, "Undo");
  assert.deepEqual((await blockOf(page)).lotWidth, lotWidth);
});

test("a work is given a place, and its link then holds the date", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  await press(page, "Date and place");
  await typeNumber(page, "Latitude", "69.65");
  await typeNumber(page, "Longitude", "18.96");
  await press(page, "21 Dec");
  await page.getByText(/On 21 Dec at 16:30, local solar time, the sun is .* below the horizon/).waitFor();
  await assertAccessible(page, "the sun");
  const { geo, view } = await documentOf(page);
  assert.deepEqual([geo, view.date], [{ lon: 18.96, lat: 69.65 }, "2025-12-21"]);
});
