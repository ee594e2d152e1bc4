// The viewer and the page on a terrain.
import assert from "node:assert/strict";
import { test } from "node:test";
import { groundAt, resolveWorld } from "frontage";
import { assertAccessible } from "./support/axe.js";
import { middleOf, swipe } from "./support/ground.js";
import { BLOCK, button, colorAt, documentOf, drawn, fromMoreTools, keys, newPage, openPage } from "./support/index.js";
import { PHONE, picture, press, SEEN, session } from "./support/index.js";

/* global viewer */

/** It climbs northward by one in five, through a height at the origin. */
const slope = (through) => ({
  grid: { origin: [0, -200], cell: 400, columns: 1, heights: [through - 40, through + 40] },
  horizon: 300,
});
const VIEW = { camera: { target: [30, 802, -12], distance: 190, azimuth: 10, elevation: 40 } };
const HILLSIDE = { terrain: slope(800), blocks: [BLOCK], view: VIEW };
const brightness = (color) => color.reduce((sum, channel) => sum + channel) / 3;

async function openViewer(t, doc, options) {
  const page = await newPage(t, { viewport: { width: 200, height: 160 }, deviceScaleFactor: 1, ...options });
  await page.goto(session.emptyUrl);
  await page.evaluate(async (doc) => {
    const [{ default: init, buildScene }, { createViewer }] = await Promise.all(
      ["/package/index.js", "/package/viewer/index.js"].map((url) => import(url)),
    );
    await init();
    document.body.style.height = "100vh";
    window.viewer = await createViewer(document.body, { quality: 0 });
    viewer.setScene(buildScene(doc, { detail: "massing" }));
    await viewer.drawn();
  }, doc);
  return page;
}

const lookFrom = (page, camera) =>
  page.evaluate((camera) => ((viewer.camera = { ...viewer.camera, ...camera }), viewer.drawn()), camera);

for (const through of [800, -300]) {
  test(`at ${through} m the viewer frames the block, finds the ground, and keeps the eye above it`, async (t) => {
    const doc = { terrain: slope(through), blocks: [BLOCK] };
    const page = await openViewer(t, doc);
    const { target, distance } = await page.evaluate(() => viewer.camera);
    assert.ok(Math.abs(target[1] - through) < 12 && distance < 150);

    const [x, y, z] = await page.evaluate(() => viewer.pointAt(30, 140));
    assert.ok(Math.abs(y - groundAt(doc, [[x, -z]])[0]) < 0.05);
    assert.ok(Math.abs((await page.evaluate(([x, z]) => viewer.heightAt(x, z), [x, z])) - y) < 0.02);

    await lookFrom(page, { azimuth: 180, elevation: 2 });
    const camera = await page.evaluate(() => viewer.camera);
    const tilt = (camera.elevation * Math.PI) / 180;
    const under = groundAt(doc, [[camera.target[0], camera.distance * Math.cos(tilt) - camera.target[2]]])[0];
    assert.ok(camera.target[1] + camera.distance * Math.sin(tilt) > under + 0.5);
  });
}

test("real land fades into the sky with no edge", async (t) => {
  const level = { grid: { origin: [0, 0], cell: 1, columns: 1, heights: [800] }, horizon: 1500 };
  const page = await openViewer(t, { terrain: level }, SEEN);
  await lookFrom(page, { target: [0, 800, 0], distance: 600, elevation: 12 });
  const seen = await picture(page);
  const columns = Array.from({ length: 200 }, (_, x) => x);
  const rows = Array.from({ length: 60 }, (_, y) =>
    columns.reduce((sum, x) => sum + brightness(colorAt(seen, x, y)), 0),
  );
  assert.ok(rows.slice(1).every((row, y) => Math.abs(row - rows[y]) / 200 < 20));
  const [red, green, blue] = colorAt(seen, 100, 150);
  assert.ok(Math.max(red, green) > blue + 20, "the near land has its own colour");
});

test("a hill shades the land behind it", async (t) => {
  const hill = { brush: "raise", path: [[-60, -80], [-60, 80]], radius: 40, height: 60 }; // prettier-ignore
  const shadeWith = async (marks) => {
    const page = await openViewer(t, { terrain: { marks, horizon: 300 } }, SEEN);
    await lookFrom(page, { target: [0, 0, 0], distance: 40, elevation: 80 });
    return brightness(colorAt(await picture(page), 100, 80));
  };
  assert.ok((await shadeWith([hill])) < 0.85 * (await shadeWith([{ ...hill, height: 0 }])));
});

test("on a slope, corners land under the pointer and their handles lie there", async (t) => {
  const page = await openPage(t, HILLSIDE);
  const clicks = [[640, 420], [800, 410], [790, 250], [650, 240]]; // prettier-ignore
  await keys(page, "B");
  await page.keyboard.down("Alt");
  for (const click of clicks) await page.mouse.click(...click);
  await page.keyboard.up("Alt");
  await keys(page, "Enter");
  await drawn(page);
  const missBy = async (name, [x, y]) => {
    const [handleX, handleY] = await middleOf(button(page, name));
    return Math.hypot(handleX - x, handleY - y);
  };
  // The new block's street is cut into the slope, which moves the ground a little.
  for (const [i, click] of clicks.entries()) assert.ok((await missBy(`Corner ${i + 1}`, click)) < 8);

  await button(page, "Corner 3").hover();
  await page.keyboard.down("Alt");
  await page.mouse.down();
  await page.mouse.move(820, 170, { steps: 2 });
  await page.mouse.up();
  await page.keyboard.up("Alt");
  await drawn(page);
  assert.ok((await missBy("Corner 3", [820, 170])) < 8);
});

test("a drag with the brush raises the land under it as one step, and leaves the camera alone", async (t) => {
  const page = await openPage(t, HILLSIDE);
  await fromMoreTools(page, "Sculpt the land");
  await keys(page, ".", ".", ".", ".", ".");
  await page.mouse.move(700, 300);
  await page.locator(".brush-ring").waitFor();
  await assertAccessible(page, "sculpting");
  await page.mouse.down();
  // The land rises under the pointer between its moves, and the stroke is straight all the same.
  for (const x of [740, 780, 820, 860]) await drawn(page).then(() => page.mouse.move(x, 300));
  await page.mouse.up();
  const doc = await documentOf(page);
  const [{ brush, path }, second] = doc.terrain.marks;
  assert.deepEqual([brush, path.length, second], ["raise", 2, undefined]);
  assert.ok(groundAt(doc, [path[1]])[0] - groundAt(HILLSIDE, [path[1]])[0] > 12);
  assert.equal(doc.view.camera.azimuth, VIEW.camera.azimuth);

  await keys(page, "A", "ArrowUp", "Space");
  const { brush: next, height } = (await documentOf(page)).terrain.marks[1];
  assert.deepEqual([next, height], ["flatten", undefined], "it takes its height from the land, whatever that becomes");
  await keys(page, "Control+Z", "Control+Z");
  assert.deepEqual((await documentOf(page)).terrain.marks ?? [], []);
});

test("one finger sculpts", async (t) => {
  const page = await openPage(t, HILLSIDE, PHONE);
  await fromMoreTools(page, "Sculpt the land");
  await press(page, "Lower");
  await swipe(page, [100, 260], [300, 280]);
  const { marks } = (await documentOf(page)).terrain;
  assert.deepEqual(marks.map(({ brush, path }) => [brush, path.length]), [["lower", 2]]); // prettier-ignore
});

test("the panel switches hills on and off, and the camera keeps to the ground", async (t) => {
  const page = await openPage(t, HILLSIDE);
  await page.getByText("Terrain", { exact: true }).click();
  await page.getByText("1 × 2 heights").waitFor();
  await press(page, "Remove");
  const flat = await documentOf(page);
  assert.ok(flat.terrain === undefined && Math.abs(flat.view.camera.target[1]) < 1);
  await page.getByRole("switch", { name: "Hills" }).click();
  const hilly = await documentOf(page);
  assert.ok(Math.abs(hilly.view.camera.target[1] - groundAt(hilly, [[30, 12]])[0]) < 3);
});

test("the plan view has contour lines with their heights, and the orbit has none", async (t) => {
  const page = await openPage(t, HILLSIDE);
  const labels = async () => (await drawn(page), page.locator(".label.contour").allTextContents());
  await press(page, "Plan");
  const heights = (await labels()).map(parseFloat);
  assert.ok(heights.length > 0 && heights.every((height) => Math.abs(height - 800) <= 40));
  await press(page, "Orbit");
  assert.deepEqual(await labels(), []);
});

test("the walk starts at eye height before a door, and goes in", async (t) => {
  const page = await openPage(t, HILLSIDE);
  await press(page, "Walk");
  const { camera } = (await documentOf(page)).view;
  const floors = resolveWorld(HILLSIDE, { only: [BLOCK.id] }).buildings.map(({ elevation }) => elevation);
  assert.ok(floors.some((floor) => Math.abs(camera.target[1] - 1.62 - floor) < 1));
  await page.keyboard.down("w");
  await page.locator("#whereabouts", { hasText: "Ground floor" }).waitFor();
});
