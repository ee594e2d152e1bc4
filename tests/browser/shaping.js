import assert from "node:assert/strict";
import { test } from "node:test";
import { generateBlock } from "frontage";
import { openPlan } from "./support/ground.js";
import { BLOCK, blockOf, button, choose, documentOf, keys, press } from "./support/index.js";

const outlineOf = async (page) => (await blockOf(page)).outline;
const seedsOf = (block) =>
  generateBlock(block)
    .lots.map(({ building }) => building?.seed)
    .sort();

test("corners are moved, added and deleted, a drag is one step, and a crossing outline is refused", async (t) => {
  const { page, drag } = await openPlan(t);
  const { camera } = (await documentOf(page)).view;
  const meanwhile = () => page.locator(".label.length").first().waitFor();
  await drag(button(page, "Corner 3"), [9, 3], { meanwhile });
  const moved = BLOCK.outline.with(2, [33, 27]);
  assert.deepEqual(await outlineOf(page), moved);
  await keys(page, "Control+z");
  assert.deepEqual(await outlineOf(page), BLOCK.outline);
  assert.equal(await button(page, "Undo").getAttribute("aria-disabled"), "true");
  await press(page, "Redo");
  assert.deepEqual(await outlineOf(page), moved);

  await drag(button(page, "Edge 1"), [0, -9]);
  assert.deepEqual(await outlineOf(page), moved.toSpliced(1, 0, [12, -9]));
  await press(page, "Delete corner");
  assert.deepEqual(await outlineOf(page), moved);
  await drag(button(page, "Corner 1"), [-5, -5], { meanwhile: () => keys(page, "Escape") });
  assert.deepEqual(await outlineOf(page), moved);

  let lastGood;
  const seeRefusal = async () => {
    assert.match(await page.locator(".label.refused").textContent(), /crosses itself/);
    const stroke = await page
      .locator("g.refused path")
      .last()
      .evaluate((path) => getComputedStyle(path).stroke);
    assert.equal(stroke, "rgb(217, 35, 24)");
    lastGood = await outlineOf(page);
  };
  await drag(button(page, "Corner 1"), [45, 12], { meanwhile: seeRefusal });
  assert.deepEqual(await outlineOf(page), lastGood);
  assert.ok(generateBlock(await blockOf(page)).lots.length > 0);

  await button(page, "Corner 4").dblclick();
  const { blocks, view } = await documentOf(page);
  assert.deepEqual([blocks[0].outline, view.camera], [lastGood.slice(0, 3), camera]);
});

test("an edge is closed and split, and the outline curves", async (t) => {
  const { page } = await openPlan(t);
  await press(page, "Edge 2");
  await press(page, "Closed");
  assert.deepEqual((await blockOf(page)).edges, ["street", "closed"]);
  await press(page, "Add corner");
  const { outline, edges } = await blockOf(page);
  assert.deepEqual(
    [outline[2], edges],
    [
      [24, 12],
      ["street", "closed", "closed"],
    ],
  );
  await page.getByText("Outline", { exact: true }).click();
  await choose(page, "Interpolation", "spline");
  assert.equal((await blockOf(page)).interpolation, "spline");
});

test("an entry is moved, rotated, duplicated, renamed, hidden and deleted, and all is undone", async (t) => {
  const block = { ...BLOCK, edits: [{ at: [6, 4], building: { kind: "shop" } }] };
  const { page, click, drag } = await openPlan(t, { blocks: [block] });
  await drag(button(page, "Move"), [-4, 3]);
  const moved = await blockOf(page);
  assert.deepEqual(
    [moved.outline[0], moved.edits[0].at],
    [
      [-4, 3],
      [2, 7],
    ],
  );
  await drag(button(page, "Rotate"), [-8.7, 8.7]);
  const turned = await blockOf(page);
  assert.deepEqual(
    [turned.outline[0], turned.edits[0].at],
    [
      [20, 3],
      [16, 9],
    ],
  );
  assert.deepEqual(seedsOf(turned), seedsOf(block));

  await keys(page, "Control+d", "F2");
  await page.keyboard.type("Mill row");
  await keys(page, "Enter");
  const copy = await blockOf(page, 1);
  assert.deepEqual([copy.name, copy.outline[0], copy.edits[0].at], ["Mill row", [54, 3], [50, 9]]);
  await press(page, "Hide Mill row");
  assert.equal((await blockOf(page, 1)).hidden, true);
  await press(page, "Show Mill row");
  await documentOf(page);

  await click([2, 7], { modifier: "Control" });
  await page.getByText("2 selected").waitFor();
  await keys(page, "Delete");
  assert.equal((await documentOf(page)).blocks, undefined);
  await keys(page, ...Array(7).fill("Control+z"));
  assert.deepEqual((await documentOf(page)).blocks, [block]);
});
