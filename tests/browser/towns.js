import assert from "node:assert/strict";
import { test } from "node:test";
import { buildScene, districts, encodeLink, generateTown } from "frontage";
import { assertAccessible } from "./support/axe.js";
import { talliesOf } from "./support/calls.js";
import { openPlan } from "./support/ground.js";
import { BLOCK, button, choose, documentOf, drawn, figuresOf, fromMoreTools, keys } from "./support/index.js";
import { newPage, press, session, typeNumber } from "./support/index.js";

const townOf = async (page) => (await documentOf(page)).towns[0];
const centreOf = ({ outline }) => [0, 1].map((axis) => outline.reduce((sum, at) => sum + at[axis] / outline.length, 0));

/** All jobs but the first few wait for `release()`, so that a test can act while the page is building. */
function holdJobs() {
  const [post, held] = [Worker.prototype.postMessage, []];
  let sent = 0;
  Worker.prototype.postMessage = function (...values) {
    if (++sent <= 4) post.apply(this, values);
    else window.held = held.push(() => post.apply(this, values));
  };
  window.release = () => {
    Worker.prototype.postMessage = post;
    held.forEach((send) => send());
  };
}

async function openHalfBuilt(t, doc, quality) {
  const page = await newPage(t, { deviceScaleFactor: 0.1 });
  await page.addInitScript(holdJobs);
  await page.goto(`${session.pageUrl}?quality=${quality}&workers=2#${encodeLink(doc)}`);
  await page.waitForFunction(() => window.held === 2);
  return page;
}

test("a town is placed, gets a street and paint, and a block is taken over and given back", async (t) => {
  // From so far off, the town is massing.
  const { page, at, click, drag } = await openPlan(t, { blocks: [BLOCK] }, { scale: 1, middle: [130, 10] });
  await press(page, "Place town");
  await click([150, 0]);
  await typeNumber(page, "Radius", "70");
  await page.getByRole("textbox", { name: "Seed" }).fill("ford");
  assert.deepEqual(await townOf(page), { id: "town1", seed: "ford", radius: 70, center: [150, 0] });

  await fromMoreTools(page, "Draw street");
  for (const east of [110, 190]) await click([east, 30]);
  await keys(page, "Enter");
  await choose(page, "Rank", "lane");
  await drag(button(page, "Corner 1"), [0, 10]);
  const town = await townOf(page);
  assert.deepEqual([town.streets[0].rank, town.streets[0].path[0]], ["lane", [110, 40]]);

  const { blocks } = generateTown(town);
  await fromMoreTools(page, "Paint districts");
  await page.locator("#legend").getByRole("button", { name: "Warehouses" }).click();
  await page.mouse.move(...at(centreOf(blocks[0])));
  await page.mouse.down();
  await page.mouse.move(...at(centreOf(blocks[1])));
  await page.mouse.up();
  const painted = generateTown(await townOf(page)).districts.find(({ name }) => name === "warehouses");
  assert.ok(blocks.slice(0, 2).every(({ id }) => painted.blocks.includes(id)));
  await assertAccessible(page, "painting");
  await keys(page, "Control+z", "Escape");
  assert.deepEqual(await townOf(page), town);

  await keys(page, "n", "l");
  const locked = await documentOf(page);
  assert.deepEqual([locked.blocks[1].edits.at(-1).locked, locked.towns[0].takenOver.length], [true, 1]);
  assert.equal(locked.view.building.entry, locked.blocks[1].id);
  await keys(page, "Escape");
  await press(page, "Give back to the town");
  const given = await documentOf(page);
  assert.deepEqual([given.blocks.length, given.towns], [1, [town]]);
});

test("a town is turned and opened for editing without regrowing, and a block that was taken over is painted", async (t) => {
  const placed = { id: "t", seed: "ford", radius: 80, center: [150, 0] };
  const doc = { blocks: [BLOCK], towns: [placed] };
  const { page, click } = await openPlan(t, doc, { scale: 1, middle: [130, 10] });
  await press(page, "t");
  await button(page, "Rotate").press("Shift+ArrowUp");
  const turned = generateTown({ ...placed, rotation: 15 });
  assert.deepEqual(generateTown(await townOf(page)), turned);
  for (const label of ["Reshape it", "Edit by hand"]) {
    await press(page, label);
    assert.deepEqual(generateTown(await townOf(page)), turned);
  }

  await keys(page, "n", "l");
  const before = (await documentOf(page)).blocks[1];
  await fromMoreTools(page, "Paint districts");
  await page.locator("#legend").getByRole("button", { name: "Warehouses" }).click();
  await click(before.edits.at(-1).at);
  const after = (await documentOf(page)).blocks[1];
  assert.deepEqual([after.lotWidth, after.edits], [districts().warehouses.block.lotWidth, before.edits]);
});

test("a town of 10,000 buildings draws in at most 500 calls, from the air and from inside a house", async (t) => {
  const page = await openHalfBuilt(t, { towns: [{ id: "t", seed: "city", radius: 930 }] }, 2);
  await press(page, "Stop");
  await page.evaluate(() => window.release());
  await drawn(page);
  assert.ok(await page.locator("progress").evaluate(({ value, max }) => value < max));
  await press(page, "Carry on");
  const { Buildings } = await figuresOf(page);
  assert.ok(Buildings >= 10_000, `${Buildings} buildings`);
  const air = (await talliesOf(page)).at(-1);

  await keys(page, "4");
  await keys(page, "t");
  await page.locator("#whereabouts", { hasText: "Ground floor" }).waitFor();
  await keys(page, "t");
  await drawn(page);
  const frames = await talliesOf(page);
  const most = Math.max(...frames.map(({ calls }) => calls));
  t.diagnostic(
    `${Buildings} buildings: from the air ${JSON.stringify(air)}, inside ${JSON.stringify(frames.at(-1))}, at most ${most} calls`,
  );
  assert.ok(air.calls > 30 && most <= 500);
  assert.ok(frames.at(-1).triangles < air.triangles);
});

test("thousands of entries are listed and found, and a worker that dies is replaced", async (t) => {
  const at = (i) => [20 * (i % 50), 20 * Math.floor(i / 50)];
  const buildings = Array.from({ length: 1500 }, (_, i) => ({ id: `hut ${i}`, kind: "cottage", at: at(i) }));
  const page = await openHalfBuilt(t, { buildings }, 0);
  const doomed = page.workers()[0] ?? (await page.waitForEvent("worker"));
  const closed = doomed.waitForEvent("close");
  await doomed.evaluate(() => void setTimeout(() => reportError(new Error("out of memory")))).catch(() => undefined);
  await closed;
  await page.evaluate(() => window.release());
  await drawn(page);
  const { triangles } = buildScene({ buildings }, { detail: "massing" }).stats;
  await page.getByRole("slider", { name: "Time of day" }).fill("12");
  await drawn(page);
  assert.equal((await talliesOf(page)).at(-1).triangles, 2 * triangles);
  assert.equal((await documentOf(page)).buildings.length, buildings.length);

  assert.ok((await page.locator("#entries li").count()) <= 30);
  await page.locator("#entries").evaluate((list) => (list.scrollTop = list.scrollHeight));
  await button(page, "hut 1499").waitFor();
  await page.getByLabel("Find by name").fill("t 777");
  await press(page, "hut 777");
  assert.equal(await page.getByLabel("Name", { exact: true }).getAttribute("placeholder"), "hut 777");
});
