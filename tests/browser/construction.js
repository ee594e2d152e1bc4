// Brick walls and the timeline of construction in the planner.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { middleOf, openPlan } from "./support/ground.js";
import {
  BLOCK,
  button,
  difference,
  documentOf,
  drawn,
  frames,
  fromMoreTools,
  keys,
  openPage,
  picture,
  press,
  SEEN,
  typeNumber,
} from "./support/index.js";

// prettier-ignore
const WALL = { id: "wall", path: [[0, 0], [8, 0]], height: 4 };
const HUT = { id: "hut", kind: "cottage", style: "brick", storeys: 1, shape: "block", seed: 3 };
const FRONT = { target: [4, 2, 0], distance: 18, azimuth: 0, elevation: 5 };

const wallsOf = async (page) => (await documentOf(page)).brickWalls;

async function scrub(page, share) {
  await page.getByRole("slider", { name: "Progress" }).fill(String(share));
  await drawn(page);
}

async function dragBy(page, from, [right, down]) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(from[0] + right, from[1] + down, { steps: 3 });
  await page.mouse.up();
}

test("the slider builds a house, generates and uploads nothing, and is kept in the link", async (t) => {
  const page = await openPage(t, { buildings: [HUT], view: { building: "hut" } }, SEEN);
  await press(page, "Watch it being built");
  await drawn(page);
  assert.ok(await button(page, "Play").isVisible(), "with reduced motion, it does not play by itself");
  await page.evaluate(() => {
    window.work = 0;
    const counted = (owner, name) => {
      const call = owner.prototype[name];
      owner.prototype[name] = function (...values) {
        window.work++;
        return call.apply(this, values);
      };
    };
    ["bufferData", "bufferSubData", "texSubImage2D"].forEach((name) => counted(WebGL2RenderingContext, name));
    counted(Worker, "postMessage");
  });
  const pictures = [];
  for (const share of [0, 1, 0.5]) pictures.push(await scrub(page, share).then(() => picture(page)));
  assert.equal(await page.evaluate(() => window.work), 0);
  for (const [i, each] of pictures.entries()) assert.ok(difference(each, pictures.at(i - 1)) > 0.02);
  assert.equal((await documentOf(page)).view.progress, 0.5);

  await page.reload();
  await drawn(page);
  assert.ok(difference(await picture(page), pictures[2]) < 0.002);
  await press(page, "Colour by order");
  await drawn(page);
  assert.ok(difference(await picture(page), pictures[2]) > 0.02);
  await scrub(page, 0.99);
  await press(page, "Play");
  await button(page, "Play").waitFor();
  assert.equal((await documentOf(page)).view.progress, 1);
});

test("a whole block plays by itself and pauses; straight and round walls are drawn", async (t) => {
  const { page, click, drag } = await openPlan(t, { blocks: [BLOCK] });
  const slider = page.getByRole("slider", { name: "Progress" });
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await press(page, "Watch it being built");
  await page.waitForFunction((slider) => slider.valueAsNumber > 0, await slider.elementHandle());
  await press(page, "Pause");
  const { progress } = (await documentOf(page)).view;
  assert.ok(progress > 0 && progress < 1, `paused at ${progress}`);
  // While it plays, a thousandth goes by in each frame.
  await frames(page, 6);
  assert.equal((await documentOf(page)).view.progress, progress);
  await press(page, "Close the timeline");
  await page.emulateMedia({ reducedMotion: "reduce" });

  // prettier-ignore
  const line = [[44, -12], [64, -12], [64, 8]];
  await fromMoreTools(page, "Draw wall");
  for (const corner of line) await click(corner);
  await keys(page, "Enter");
  await fromMoreTools(page, "Draw round wall");
  for (const east of [76, 82]) await click([east, 20]);
  await drawn(page);
  await drag(button(page, "Radius"), [-2, 0]);
  const [straight, round] = await wallsOf(page);
  assert.deepEqual([straight.path, round.circle], [line, { center: [76, 20], radius: 8 }]);
});

test("a removal box is moved, raised, turned and scaled by its handles", async (t) => {
  const page = await openPage(t, {
    brickWalls: [WALL],
    view: { building: "wall", camera: { ...FRONT, elevation: 30 } },
  });
  await press(page, "Add a removal box");
  const after = async (handle, pixels) => {
    await drawn(page);
    await dragBy(page, await middleOf(button(page, `${handle} removal 1`)), pixels);
    return (await wallsOf(page))[0].removals[0];
  };
  assert.ok((await after("Move", [60, 0])).center[0] > 4.5);
  assert.ok((await after("Width of", [40, 0])).size[0] > 1.5);
  assert.ok((await after("Raise", [0, -40])).center[2] > 1.5);
  assert.equal((await after("Turn", [40, 0])).rotation, 20);
  await press(page, "Delete box 1");
  assert.equal((await wallsOf(page))[0].removals, undefined);
});

test("scaffold pieces are removed, added and painted, in the document", async (t) => {
  const page = await openPage(t, { brickWalls: [WALL], view: { building: "wall", camera: FRONT, progress: 0.7 } });
  const scaffold = async () => (await wallsOf(page))[0].scaffold;
  const byKeys = async (tool, ...presses) => {
    await press(page, tool);
    await page.locator("#scaffold-tool").focus();
    await keys(page, ...presses);
  };
  await byKeys("Remove a piece", "ArrowRight", " ");
  assert.equal((await scaffold()).removed.length, 1);
  await press(page, "Add a ladder");
  for (const y of [430, 250]) await page.mouse.click(660, y);
  assert.equal((await scaffold()).added[0].kind, "ladder");
  await press(page, "Paint the order");
  await page.getByRole("slider", { name: "Order to paint" }).fill("0.6");
  await dragBy(page, [560, 300], [200, 0]);
  const { painted } = await scaffold();
  assert.ok(painted.length > 1 && painted.every(({ order }) => order === 0.6));
  await press(page, "Undo");
  assert.equal((await scaffold()).painted, undefined);
});

test("the timing is saved with one click, and loaded again", async (t) => {
  const page = await openPage(t, { brickWalls: [WALL], view: { building: "wall", progress: 0.5 } });
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save the timing")]);
  const { stages } = JSON.parse(await readFile(await download.path(), "utf8"));
  assert.deepEqual(stages[0], { name: "walls", start: 0.03, end: 0.52 });
  const load = async (stages) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Load a timing")]);
    // As Notepad would save it.
    const buffer = Buffer.from(`\ufeff${JSON.stringify({ stages }, null, 2).replaceAll("\n", "\r\n")}`);
    await chooser.setFiles({ name: "timing.json", mimeType: "application/json", buffer });
  };
  stages[0].start = 0.2;
  await load(stages);
  await page.getByText("The timing is now").waitFor();
  await load([{ name: "walls", start: 0.5, end: 0.1 }]);
  assert.match(await page.getByRole("alert").textContent(), /must end after it starts/);
  assert.deepEqual((await documentOf(page)).timing, stages);
});

test("a scaffold tool passes over pieces that are struck, or behind the wall", async (t) => {
  const page = await openPage(t, { brickWalls: [WALL], view: { building: "wall", camera: FRONT, progress: 1 } });
  const removeAll = async () => {
    await page.locator("#scaffold-tool").focus();
    for (let piece = 0; piece < 6; piece++) await keys(page, "ArrowUp", " ");
    return (await wallsOf(page))[0].scaffold?.removed;
  };
  await press(page, "Remove a piece");
  assert.equal(await removeAll(), undefined);
  await scrub(page, 0.7);
  const isBehindWall = ([east, north, up]) => north > 0 && east > 0 && east < 8 && up < WALL.height;
  assert.deepEqual((await removeAll()).filter(isBehindWall), []);
});

test("the timeline closes when its entry is left, and does not come back with the next", async (t) => {
  const [named, sidewalks] = [{ ...HUT, name: "Hut", at: [30, 0] }, [{ name: "Path", path: WALL.path }]];
  const view = { building: "wall", progress: 0.5 };
  const page = await openPage(t, { brickWalls: [{ ...WALL, name: "Wall" }], buildings: [named], sidewalks, view });
  const timeline = page.getByRole("group", { name: "Construction" });
  assert.ok(await timeline.isVisible());
  for (const name of ["Path", "Hut"]) await press(page, name);
  assert.deepEqual([await timeline.count(), (await documentOf(page)).view.progress], [0, undefined]);
  await press(page, "Watch it being built");
  await press(page, "Remove a piece");
  await press(page, "Wall");
  assert.equal(await timeline.count(), 0);
  await press(page, "Watch it being built");
  assert.equal(await button(page, "Remove a piece").getAttribute("aria-pressed"), "false");
});

test("a wall's number fields have labels to see, and its door follows a radius that is typed", async (t) => {
  const round = { id: "wall", circle: { center: [0, 0], radius: 3 } };
  const page = await openPage(t, { brickWalls: [round], view: { building: "wall" } });
  await press(page, "Add a removal box");
  const labels = await page
    .locator("#settings > div.group [type=number]")
    .evaluateAll((all) => all.map((field) => field.labels[0]?.innerText.trim()));
  assert.ok(labels.length >= 13 && labels.every(Boolean), String(labels));
  await typeNumber(page, "Radius of the wall", "6");
  assert.deepEqual((await wallsOf(page))[0].removals[0].center, [0, -6, 1.05]);
});
