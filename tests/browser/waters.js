// Water in the planner: a town's setting, and drawing and reshaping by mouse, keyboard and touch.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { middleOf, openPlan, swipe } from "./support/ground.js";
import { BLOCK, button, choose, documentOf, drawn, fromMoreTools, keys, openPage } from "./support/index.js";
import { PHONE, press, typeNumber } from "./support/index.js";

/** Little land, since every tile of it is built again when the water changes. */
const NEAR = { horizon: 200 };
const RIVER = { path: [[50, -20], [45, 12], [55, 45]], width: 10, interpolation: "spline" }; // prettier-ignore
const watersOf = async (page) => (await documentOf(page)).terrain?.waters;

test("one choice gives a town a river, a drag makes that its own, and undo leaves no terrain", async (t) => {
  const page = await openPage(t, { towns: [{ seed: "ford", radius: 70 }], view: { mode: "plan" } });
  await page.getByText("Loose village").waitFor();
  await choose(page, "Water", "On a river");
  assert.deepEqual((await documentOf(page)).terrain.setting, {
    kind: "river",
    seed: "ford",
    center: [0, 0],
    radius: 70,
  });

  await press(page, "River");
  await assertAccessible(page, "generated water");
  await button(page, "Corner 5").focus();
  await keys(page, "ArrowUp");
  const { setting, waters } = (await documentOf(page)).terrain;
  assert.deepEqual([setting, waters.length], [undefined, 1]);
  await keys(page, "Control+Z", "Control+Z");
  assert.equal((await documentOf(page)).terrain, undefined);
});

test("a river is drawn, selected by a click, widened, renamed and deleted", async (t) => {
  const { page, click } = await openPlan(t, { blocks: [BLOCK], terrain: NEAR });
  await fromMoreTools(page, "Draw river");
  for (const point of RIVER.path) await click(point, { modifier: "Alt" });
  await keys(page, "Enter");
  const [{ path, runsOn }] = await watersOf(page);
  assert.ok(
    runsOn && path.every((point, i) => Math.hypot(point[0] - RIVER.path[i][0], point[1] - RIVER.path[i][1]) < 0.5),
  );

  await keys(page, "Escape");
  await click([48, 28]);
  await button(page, "Corner 2").waitFor();
  await typeNumber(page, "Width at the mouth", "30");
  await typeNumber(page, "Level", "-3");
  await page.getByLabel("Name", { exact: true }).fill("Wend");
  const [{ width, level, name }] = await watersOf(page);
  assert.deepEqual([width, level, name], [[14, 30], -3, "Wend"]);
  await press(page, "Delete");
  assert.equal(await watersOf(page), undefined);
});

test("a river that is dragged across itself says so, and one over a block says which houses it takes", async (t) => {
  const hooked = { ...RIVER, path: [[40, -20], [40, 40], [70, 40], [70, 10]], interpolation: "linear" }; // prettier-ignore
  const { page, drag } = await openPlan(t, { blocks: [BLOCK], terrain: { ...NEAR, waters: [hooked] } });
  await press(page, "River");
  await drag(button(page, "Corner 4"), [-60, 0], {
    meanwhile: async () => {
      await page.locator(".label.refused", { hasText: "The river crosses itself" }).waitFor();
      await keys(page, "Escape");
    },
  });
  assert.deepEqual((await watersOf(page))[0].path, hooked.path);
  await drag(button(page, "Move"), [-20, 0]);
  await drawn(page);
  assert.match(await page.locator("#messages").innerText(), /in the water.*The same goes for \d more house/);
});

test("a finger draws a coast, and drags its corner", async (t) => {
  const { page, at } = await openPlan(t, { blocks: [BLOCK], terrain: NEAR }, { ...PHONE, scale: 3, middle: [12, 0] });
  await fromMoreTools(page, "Draw coast or island");
  for (const point of [[-35, -30], [12, -24], [60, -30]]) await page.touchscreen.tap(...at(point)); // prettier-ignore
  await press(page, "Finish");
  const [{ outline }] = await watersOf(page);
  assert.ok(outline.some(([, north]) => north < -10_000) && outline.every(([, north]) => north < 1000));
  const [x, y] = await middleOf(button(page, "Corner 1"));
  await swipe(page, [x, y], [x, y + 30]);
  assert.ok(Math.abs((await watersOf(page))[0].outline[0][1] - outline[0][1] + 10) < 2);
});

test("the Terrain section stays open whatever is selected", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK], terrain: { ...NEAR, waters: [RIVER] } });
  await page.getByText("Terrain", { exact: true }).click();
  await press(page, "River");
  await press(page, "Sculpt");
  await keys(page, "Escape");
  assert.ok(await page.getByRole("switch", { name: "Hills" }).isVisible());
});
