import assert from "node:assert/strict";
import { test } from "node:test";
import { generateBlock, planBuilding } from "frontage";
import {
  BLOCK,
  blockOf,
  difference,
  documentOf,
  drawn,
  keys,
  newPage,
  openPage,
  PAGE_URL,
  picture,
  press,
  SEEN,
  session,
} from "./support/index.js";

/** The page's policy lets it show a blob, but not fetch one. */
const READS_BLOBS = { ...SEEN, bypassCSP: true };

const viewOf = async (page) => (await documentOf(page)).view;
const brightness = ({ data }) => data.reduce((sum, value) => sum + value, 0) / data.length;

async function dragView(page) {
  await page.mouse.move(700, 300);
  await page.mouse.down();
  await page.mouse.move(760, 320);
  await page.mouse.up();
}

test("the page opens on a finished block with a row of presets, and asks no other host", async (t) => {
  const page = await newPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(PAGE_URL);
  assert.ok(generateBlock(await blockOf(page)).lots.length > 10);
  const widths = await page.locator("#presets img").evaluateAll((all) => all.map((image) => image.naturalWidth));
  assert.ok(widths.length >= 5 && widths.every((width) => width > 100));
  await press(page, "Inside an inn");
  const { buildings, view } = await documentOf(page);
  assert.deepEqual([buildings[0].kind, view.floor], ["inn", 0]);
  await press(page, "Start empty");
  assert.equal((await documentOf(page)).buildings, undefined);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(session.pageUrl)),
    [],
  );
});

test("only the orbit turns, and the link holds the camera and the hour", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] }, SEEN);
  const start = (await viewOf(page)).camera;
  await dragView(page);
  const turned = (await viewOf(page)).camera;
  assert.ok(turned.azimuth < start.azimuth - 10);

  for (const [name, mode, angles] of [
    ["Plan", "plan", [0, 90]],
    ["South-east", "southEast", [45, 35]],
  ]) {
    await press(page, name);
    const before = await viewOf(page);
    await dragView(page);
    const { camera } = await viewOf(page);
    assert.deepEqual([before.mode, camera.azimuth, camera.elevation], [mode, ...angles]);
    assert.notDeepEqual(camera.target, before.camera.target);
  }
  await keys(page, "1");
  assert.equal((await viewOf(page)).camera.azimuth, turned.azimuth);

  const day = await picture(page);
  await page.getByRole("slider", { name: "Time of day" }).fill("22");
  assert.equal((await viewOf(page)).hour, 22);
  assert.ok(brightness(await picture(page)) < 0.8 * brightness(day));
});

test("a building's floors lift one by one, and its plans open side by side", async (t) => {
  const block = { ...BLOCK, buildingRules: [{ kind: "townhouse", storeys: 2 }] };
  const lot = generateBlock(block).lots.find((lot) => lot.building?.storeys === 2);
  const page = await openPage(
    t,
    { blocks: [block], view: { building: { entry: block.id, lot: lot.id } } },
    READS_BLOBS,
  );
  await press(page, "Floor 1");
  assert.equal((await viewOf(page)).floor, 1);
  const upstairs = await picture(page);
  await keys(page, "PageDown");
  assert.equal((await viewOf(page)).floor, 0);
  const downstairs = await picture(page);
  await press(page, "Roof");
  await drawn(page);
  assert.ok(difference(upstairs, downstairs) > 0.01 && difference(upstairs, await picture(page)) > 0.01);
  assert.deepEqual(await blockOf(page), block);

  await press(page, "Plans");
  await page.getByAltText("Plan: Floor 1").waitFor();
  const sheets = await page
    .locator("dialog img")
    .evaluateAll((all) => Promise.all(all.map(async ({ src }) => (await fetch(src)).text())));
  const { floors } = planBuilding(lot.building);
  assert.deepEqual(
    sheets.map((sheet, floor) => floors[floor].rooms.some(({ name }) => sheet.includes(name))),
    [true, true],
  );
});

test("floor plans are zoomed by buttons, keys, the wheel and a pinch, about the place pointed at", async (t) => {
  const doc = { buildings: [{ id: "house", kind: "townhouse", storeys: 2 }], view: { building: "house" } };
  const page = await openPage(t, doc, { hasTouch: true });
  await press(page, "Plans");
  await page.waitForFunction(() => document.querySelector("dialog img")?.style.length > 0);
  const sheet = page.getByAltText("Plan: Ground floor");
  const fitted = await sheet.boundingBox();
  const zoom = async () => Number(((await sheet.boundingBox()).width / fitted.width).toFixed(2));
  await press(page, "Zoom in");
  await keys(page, "+", "+", "-");
  assert.equal(await zoom(), 2.25);
  await press(page, "Fit to the window");
  assert.equal(await zoom(), 1);

  const { x, y, width, height } = await sheet.boundingBox();
  const [left, top] = [x + 0.7 * width, y + 0.3 * height];
  await page.mouse.move(left, top);
  await page.mouse.wheel(0, -1000);
  await page.getByText("150%").waitFor();
  const grown = await sheet.boundingBox();
  assert.ok(Math.hypot(grown.x + 0.7 * grown.width - left, grown.y + 0.3 * grown.height - top) < 6);

  const devtools = await page.context().newCDPSession(page);
  const fingers = (span) => [-span, span].map((offset, id) => ({ x: left + offset, y: top, id }));
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.getByText("300%").waitFor();
  assert.equal(await zoom(), 3);
});

test("a contact sheet shows other seeds for a building or its block, to pick from", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] }, READS_BLOBS);
  await keys(page, "n", "c");
  const tiles = page.locator("dialog .tile");
  await tiles.nth(1).locator("img").waitFor();
  const sizes = await tiles
    .locator("img")
    .evaluateAll((all) => Promise.all(all.map(async ({ src }) => (await (await fetch(src)).blob()).size)));
  assert.ok(sizes[0] > 1000 && sizes[0] !== sizes[1]);
  const forBuilding = await tiles.nth(1).textContent();
  await tiles.nth(1).click();
  assert.equal((await blockOf(page)).edits[0].building.seed, forBuilding);

  await keys(page, "Escape");
  await press(page, "Other seeds");
  const forBlock = await tiles.first().textContent();
  await tiles.first().click();
  assert.equal((await blockOf(page)).seed, forBlock);
});
