import assert from "node:assert/strict";
import { test } from "node:test";
import { planBuilding } from "frontage";
import { HOUSE_WITH_TALL_HALL } from "../page/support/house.js";
import { middleOf, swipe } from "./support/ground.js";
import { BLOCK, button, documentOf, drawn, frames, keys, openPage, PHONE, press, visit } from "./support/index.js";

const HOUSE = { id: "house", kind: "townhouse", storeys: 2, seed: "walk" };
const { floors } = planBuilding(HOUSE);
const roomName = (id) => floors.flatMap((floor) => floor.rooms).find((room) => room.id === id).name;
const hall = roomName(floors[0].doors.find(({ main }) => main).to);

/** Lists every place that the status line names, however briefly. */
const watchPlaces = (page) =>
  page.evaluate(() => {
    window.places = [];
    const note = () => window.places.push(document.getElementById("whereabouts")?.textContent ?? "");
    new MutationObserver(note).observe(document.body, { subtree: true, childList: true, characterData: true });
  });

/** Waits for a place, and forgets those before it. */
const reach = (page, text) =>
  page.waitForFunction(
    (text) => window.places.splice(0, window.places.findIndex((place) => place.includes(text)) + 1).length,
    text,
  );

/** [east, north, up]. */
async function eyeOf(page) {
  const { target, distance, azimuth, elevation } = (await documentOf(page)).view.camera;
  const [turn, tilt] = [azimuth, elevation].map((degrees) => (degrees * Math.PI) / 180);
  const across = distance * Math.cos(tilt);
  return [
    target[0] + across * Math.sin(turn),
    -target[2] - across * Math.cos(turn),
    target[1] + distance * Math.sin(tilt),
  ];
}

function standingAt([east, north], [toEast, toNorth]) {
  const [heading, distance] = [Math.atan2(toNorth - north, toEast - east), 3];
  const target = [east + distance * Math.cos(heading), 1.62, -north - distance * Math.sin(heading)];
  return { mode: "walk", camera: { target, distance, azimuth: (heading * 180) / Math.PI - 90, elevation: 0 } };
}

async function holdUntil(page, key, arrival) {
  await page.keyboard.down(key);
  await arrival();
  await page.keyboard.up(key);
}

test("the keys walk from the pavement through the door and up the stairs, and a wall stops them", async (t) => {
  const page = await openPage(t, { buildings: [HOUSE] });
  const { camera } = (await documentOf(page)).view;
  await watchPlaces(page);
  await press(page, "Walk");
  await reach(page, "Outdoors");
  assert.ok(Math.abs((await eyeOf(page))[2] - 1.62) < 0.01);
  await holdUntil(page, "w", () => reach(page, `Ground floor · ${hall}`));

  const { azimuth } = (await documentOf(page)).view.camera;
  await page.mouse.move(700, 300);
  await page.mouse.down();
  await page.mouse.move(600, 300);
  await page.mouse.up();
  assert.equal(Math.round((await documentOf(page)).view.camera.azimuth - azimuth), 22);
  await keys(page, "Escape");
  assert.deepEqual((await documentOf(page)).view, { camera });

  // One key is enough only for a straight flight.
  const [ground, upper] = planBuilding(HOUSE_WITH_TALL_HALL).floors;
  const [{ foot, head }] = ground.stairs;
  await visit(page, { buildings: [HOUSE_WITH_TALL_HALL], view: standingAt(foot, head) });
  await holdUntil(page, "ArrowUp", () => reach(page, "Floor 1"));
  assert.ok(Math.abs((await eyeOf(page))[2] - upper.elevation - 1.62) < 0.01);

  // From outside, straight at a window.
  const [a, b, , d] = floors[0].windows[0].polygon;
  const beside = (depth) =>
    [0, 1].map((i) => (a[i] + b[i]) / 2 + ((d[i] - a[i]) * depth) / Math.hypot(d[0] - a[0], d[1] - a[1]));
  await visit(page, { buildings: [HOUSE], view: standingAt(beside(-0.4), beside(0)) });
  await holdUntil(page, "w", () => frames(page, 20));
  const [east, north] = await eyeOf(page);
  assert.ok(Math.hypot(east - beside(-0.23)[0], north - beside(-0.23)[1]) < 0.1);

  // And at a wall that is in no plan.
  // prettier-ignore
  await visit(page, { brickWalls: [{ path: [[0, 0], [3, 0]], height: 2 }], view: standingAt([1.5, -0.6], [1.5, 0]) });
  await holdUntil(page, "w", () => frames(page, 20));
  assert.ok(Math.abs((await eyeOf(page))[1] + 0.36) < 0.06);
});

test("on a phone the stick walks in, and the tour goes on by itself until it is taken over", async (t) => {
  const page = await openPage(t, { buildings: [HOUSE] }, PHONE);
  await watchPlaces(page);
  await button(page, "Walk").tap();
  const [x, y] = await middleOf(page.locator("#stick"));
  await swipe(page, [x, y], [x, y - 60], () => reach(page, hall));

  await page.evaluate(() => (window.places = []));
  await button(page, "Tour").tap();
  await reach(page, "Outdoors");
  await reach(page, hall);
  await swipe(page, [200, 200], [260, 200]);
  assert.equal((await documentOf(page)).view.mode, "walk");
  assert.equal(await button(page, "Tour").getAttribute("aria-pressed"), "false");
});

test("leaving Walk glides all the way back, though the panel returns meanwhile", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] }, { reducedMotion: "no-preference" });
  const cameraOf = async () => (await documentOf(page)).view.camera;
  const before = await cameraOf();
  await press(page, "Walk");
  await drawn(page);
  await press(page, "Leave");
  const after = await cameraOf();
  for (const name of ["azimuth", "elevation", "fieldOfView", "distance"]) {
    assert.ok(Math.abs(after[name] - before[name]) < 0.01, `${name}: ${before[name]}, then ${after[name]}`);
  }
});
