import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { middleOf, openPlan, ownEdge, swipe } from "./support/ground.js";
import { BLOCK, blockOf, button, drawn, fromMenu, keys, openPage, PHONE, press } from "./support/index.js";

async function tabTo(page, label) {
  for (let presses = 0; presses < 40; presses++) {
    await keys(page, "Tab");
    if ((await page.evaluate(() => document.activeElement.ariaLabel))?.startsWith(label)) return;
  }
  assert.fail(`Tab does not reach ${label}`);
}

test("the keyboard alone draws a block, reshapes it, moves it and sets a wall back", async (t) => {
  const { page } = await openPlan(t, undefined, { middle: [40, 0] });
  const [right, up, left] = ["Right", "Up", "Left"].map((way) => [`Shift+Arrow${way}`, `Shift+Arrow${way}`, "Space"]);
  await keys(page, "b", "Space", "Space", ...right, ...up, ...left, "Enter");
  assert.deepEqual((await blockOf(page, 1)).outline, [
    [40, 0],
    [60, 0],
    [60, 20],
    [40, 20],
  ]);

  await tabTo(page, "Corner 2");
  await keys(page, "ArrowRight", "ArrowRight");
  await tabTo(page, "Move");
  await keys(page, "ArrowDown");
  assert.deepEqual((await blockOf(page, 1)).outline.slice(0, 2), [
    [40, -1],
    [62, -1],
  ]);

  await keys(page, "n");
  await ownEdge(page, "South").or(ownEdge(page, "North")).first().waitFor();
  await page.locator("canvas").focus();
  await keys(page, "Tab", "ArrowUp", "ArrowUp", "ArrowUp");
  assert.equal((await blockOf(page, 1)).edits[0].insets[0].distance, 0.3);
  await keys(page, "Control+z");
  assert.equal((await blockOf(page, 1)).edits, undefined);

  await keys(page, "?");
  assert.match(await page.getByRole("dialog").innerText(), /Draw block\s+B/);
});

test("axe-core finds nothing serious, in either theme", async (t) => {
  const doc = { blocks: [BLOCK], buildings: [{ kind: "cottage", at: [45, 10] }], view: { building: BLOCK.id } };
  const page = await openPage(t, doc, { colorScheme: "dark" });
  const paper = () => page.locator("#panel").evaluate((node) => getComputedStyle(node).backgroundColor.match(/\d+/)[0]);
  await page.locator("details").evaluateAll((all) => all.forEach((each) => (each.open = true)));
  await fromMenu(page, "Examples");
  await press(page, "Edge 1");
  assert.ok((await paper()) < 60);
  await assertAccessible(page, "dark");

  await fromMenu(page, "Switch between light and dark");
  assert.ok((await paper()) > 200);
  await keys(page, "n");
  await press(page, "Menu");
  await assertAccessible(page, "building and menu");
  await press(page, "Shortcuts");
  await assertAccessible(page, "shortcuts");
});

test("at 390 px, touch draws a block, drags a corner and a wall, and changes a setting", async (t) => {
  const { page, at } = await openPlan(t, undefined, { ...PHONE, scale: 8, middle: [12, -2] });
  await button(page, "Draw block").tap();
  for (const corner of [
    [0, -24],
    [24, -24],
    [24, -10],
    [0, -10],
  ])
    await page.touchscreen.tap(...at(corner));
  await button(page, "Finish").tap();
  await drawn(page);
  await swipe(page, at([24, -24]), at([28, -24]));
  assert.deepEqual((await blockOf(page, 1)).outline, [
    [0, -24],
    [28, -24],
    [24, -10],
    [0, -10],
  ]);

  await page.touchscreen.tap(...at([3.5, 9.5]));
  const [x, y] = await middleOf(ownEdge(page, "South"));
  await swipe(page, [x, y], [x, y - 24]);
  await button(page, "Settings").tap();
  await button(page, "Lock").tap();
  const [{ insets, locked }] = (await blockOf(page)).edits;
  assert.deepEqual([insets[0].distance, locked], [3, true]);

  const sticksOut = (node) => node.getBoundingClientRect().right > innerWidth || node.scrollWidth > node.clientWidth;
  for (const part of await page.locator(".bar:visible, #panel, #settings").all())
    assert.ok(!(await part.evaluate(sticksOut)));
  await assertAccessible(page, "phone");
});
