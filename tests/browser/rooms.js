// Editing rooms by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { planBuilding } from "frontage";
import { HOUSE } from "../page/support/house.js";
import { middleOf, swipe } from "./support/ground.js";
import { button, choose, documentOf, drawn, keys, openPage, PHONE, press } from "./support/index.js";

const floorOf = async (page) => planBuilding((await documentOf(page)).buildings[0]).floors[0];
const label = (page, name) => page.locator(".room-label", { hasText: name });
const kitchenDepth = async (page) => Math.max(...(await floorOf(page)).rooms[1].polygon.map(([, north]) => north));

/** By way of the floor plans. `at` takes metres to pixels. */
async function openHouse(t, device) {
  const page = await openPage(t, { buildings: [HOUSE], view: { building: "house" } }, device);
  await press(page, "Plans");
  await press(page, "Edit Ground floor");
  await drawn(page);
  const [[x, y], [east]] = [await middleOf(label(page, "Hall")), await middleOf(label(page, "Kitchen"))];
  const scale = (east - x) / 5;
  return { page, at: ([east, north]) => [x + (east - 2.5) * scale, y - (north - 4) * scale] };
}

test("a wall is dragged, and says during the drag why it can go no further", async (t) => {
  const { page, at } = await openHouse(t);
  await page.mouse.move(...at([7, 4]));
  await page.mouse.down();
  await page.mouse.move(...at([7, 7.8]), { steps: 2 });
  assert.match(await page.locator(".label.refused").textContent(), /“Bedroom”/);
  await page.mouse.move(...at([7, 5]));
  await page.locator(".label.refused").waitFor({ state: "detached" });
  await page.mouse.up();
  assert.ok(Math.abs((await kitchenDepth(page)) - 4.95) < 0.15);

  await page.mouse.click(...at([2.5, 3]));
  await page.getByLabel("Room name").fill("<b>Den</b>");
  await choose(page, "Purpose", "study");
  const [{ name, purpose }] = (await floorOf(page)).rooms;
  assert.deepEqual([name, purpose, await label(page, "<b>Den</b>").count()], ["<b>Den</b>", "study", 1]);

  await press(page, "Done");
  await press(page, "Re-roll");
  assert.match(await page.getByRole("alert").textContent(), /edited by hand, so they stay/);
  await page.getByRole("alert").getByRole("button", { name: "Reset rooms" }).click();
  assert.equal((await documentOf(page)).buildings[0].layout, undefined);
});

test("a width that is being typed goes to its own door, though the next click is on another", async (t) => {
  const { page, at } = await openHouse(t);
  await page.mouse.click(...at([5, 1]));
  await page.getByRole("spinbutton", { name: "Width" }).selectText();
  await page.keyboard.type("1.2");
  await page.mouse.click(...at([5, 7]));
  const widths = (await floorOf(page)).doors.map(({ polygon: [a, b] }) =>
    Math.hypot(a[0] - b[0], a[1] - b[1]).toFixed(2),
  );
  assert.deepEqual(widths.slice(1), ["1.20", "0.85"]);
});

test("the keyboard reaches a room's parts, moves them, and keeps its place", async (t) => {
  const { page } = await openHouse(t);
  const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
  await label(page, "Kitchen").focus();
  await keys(page, "Enter", "Tab");
  assert.match(await focused(), /^Wall to/);
  await button(page, "Wall to Bedroom").focus();
  await keys(page, "ArrowDown", "ArrowDown", "ArrowDown");
  assert.ok(Math.abs((await kitchenDepth(page)) - 3.65) < 0.05);
  assert.equal(await focused(), "Wall to Bedroom");

  await button(page, "South window").focus();
  await keys(page, "Delete");
  assert.equal((await floorOf(page)).windows.length, 2);
  assert.match(await focused(), /^Kitchen/);
});

test("of two handles that overlap, a finger gets the nearer", async (t) => {
  const { page } = await openHouse(t, PHONE);
  // From further away, the bedroom's wall and its door are under one finger.
  await page.locator("canvas").focus();
  await keys(page, "-", "-", "-");
  await drawn(page);
  await label(page, "Bedroom").dispatchEvent("click");
  const [wall, door] = [await middleOf(button(page, "Wall to Hall")), await middleOf(button(page, "Door to Hall"))];
  const between = [wall[0], wall[1] + 0.4 * (door[1] - wall[1])];
  assert.equal(await page.evaluate((at) => document.elementFromPoint(...at).ariaLabel, between), "Door to Hall");
  await page.touchscreen.tap(...between);
  assert.equal(await page.locator(".handle[aria-pressed=true]").getAttribute("aria-label"), "Wall to Hall");
});

test("a finger picks, drags by a handle, and uses a tool", async (t) => {
  const { page, at } = await openHouse(t, PHONE);
  await page.touchscreen.tap(...at([7, 4.1]));
  const [x, y] = await middleOf(page.locator(".handle.wall[aria-pressed=true]"));
  await swipe(page, [x, y], [x, y + at([0, 1])[1] - at([0, 0])[1]]);
  assert.ok(Math.abs((await kitchenDepth(page)) - 4.95) < 0.15);
  await button(page, "Add a window").tap();
  await page.touchscreen.tap(...at([0.2, 1.5]));
  assert.equal((await floorOf(page)).windows.length, 4);
});
