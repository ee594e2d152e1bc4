// Rows and sidewalks in the planner.
import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { dropPaths, faceFile } from "./support/glb.js";
import { openPlan } from "./support/ground.js";
import {
  BLOCK,
  button,
  choose,
  colorAt,
  DESKTOP,
  documentOf,
  drawn,
  figuresOf,
  fromMoreTools,
  keys,
  openPage,
  PHONE,
  picture,
  press,
  typeNumber,
  SEEN,
} from "./support/index.js";

// prettier-ignore
const LINE = [[44, -12], [64, -12], [64, 8], [84, 8]];
const sidewalksOf = async (page) => (await documentOf(page)).sidewalks;
const WALK = { id: "walk", path: LINE, interpolation: "linear" };

test("a sidewalk is drawn open or as a loop, reshaped, raised, removed and brought back", async (t) => {
  const { page, click, drag } = await openPlan(t);
  await fromMoreTools(page, "Draw sidewalk");
  for (const corner of [...LINE.slice(0, 3), LINE[0]]) await click(corner);
  assert.equal((await sidewalksOf(page))[0].closed, true);
  await keys(page, "Control+z", "i");
  for (const corner of [...LINE, LINE[3]]) await click(corner);
  assert.deepEqual(
    (await sidewalksOf(page)).map(({ path, closed }) => [path, closed]),
    [[LINE, undefined]],
  );
  assert.equal(await page.locator("#handles .edge").count(), 3);

  await press(page, "Corner 4");
  await typeNumber(page, "Height", "2");
  await drag(button(page, "Corner 4"), [6, 0]);
  await press(page, "Edge 1");
  await press(page, "Add corner");
  await button(page, "Corner 1").dblclick();
  const [{ path }] = await sidewalksOf(page);
  assert.deepEqual(path.slice(1), [LINE[1], LINE[2], [90, 8, 2]]);

  await press(page, "Delete");
  assert.equal(await sidewalksOf(page), undefined);
  await press(page, "Undo");
  assert.deepEqual((await sidewalksOf(page))[0].path, path);
});

test("a sidewalk is split, takes another's profile, and is joined again", async (t) => {
  const { page, click } = await openPlan(t, { blocks: [BLOCK], sidewalks: [WALK] });
  await click([54, -12]);
  await press(page, "Corner 3");
  await press(page, "Split");
  assert.deepEqual(
    (await sidewalksOf(page)).map(({ path }) => path),
    [LINE.slice(0, 3), LINE.slice(2)],
  );

  await choose(page, "Kit", "brick");
  await typeNumber(page, "Width", "3");
  await press(page, "Copy profile");
  await drawn(page);
  await click([72, 8]);
  await press(page, "Paste profile");
  const [, second] = await sidewalksOf(page);
  assert.deepEqual([second.kit, second.width, second.path], ["brick", 3, LINE.slice(2)]);

  await click([50, -12], { modifier: "Control" });
  await press(page, "Join sidewalks");
  assert.deepEqual(
    (await sidewalksOf(page)).map(({ id, path }) => [id, path]),
    [["walk", LINE]],
  );
});

test("a folder of GLB files becomes a kit, which stays through a reload, and which a link shows as stand-ins", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "kit-"));
  t.after(() => rm(folder, { recursive: true }));
  // prettier-ignore
  const [square, triangle, blue] = [[[0, 0], [4, 0], [4, -3], [0, -3]], [[-1, 0], [1, 0], [0, -2]], [0, 0, 1]];
  for (const [file, corners] of [
    ["slab.glb", square],
    ["slab_cracked.glb", square],
    ["wedge.glb", triangle],
  ]) {
    await writeFile(join(folder, file), (await faceFile(file, corners, blue)).bytes);
  }
  const { page, at, click } = await openPlan(t, { blocks: [BLOCK], sidewalks: [WALK] }, SEEN);
  const isBlue = async (page) => {
    await drawn(page);
    const [red, , blue] = colorAt(await picture(page), ...at([52, -12]).map((it) => it * DESKTOP.deviceScaleFactor));
    return blue > 2 * red;
  };
  await click([54, -12]);
  await dropPaths(page, [folder]);
  await page.getByText("3 models made into a kit.").waitFor();
  await typeNumber(page, "chance of slab_cracked", "3");
  const [{ kit, width, pieceLength }] = await sidewalksOf(page);
  const box = { size: [4, 0.01, 3], anchor: [2, -0.01, 0] };
  assert.deepEqual(kit.slice(0, 2), [
    { name: "slab", ...box },
    { name: "slab_cracked", ...box, variationOf: "slab", chance: 3 },
  ]);
  assert.deepEqual([kit[2].role, width, pieceLength, await isBlue(page)], ["pizza", 4, 3, true]);

  await page.reload();
  assert.equal(await isBlue(page), true);
  const other = await openPage(t, page.url().split("#")[1], SEEN);
  await other.getByText("These are stand-ins.").waitFor();
  assert.equal(await isBlue(other), false);
  await dropPaths(other, [folder]);
  await other.getByText("3 files back in place of the stand-ins").waitFor();
  assert.deepEqual([await isBlue(other), (await sidewalksOf(other))[0].kit], [true, kit]);

  await writeFile(join(folder, "broken.glb"), "not a mesh");
  await dropPaths(page, [folder]);
  await page.getByText(/nothing has changed\. broken\.glb /).waitFor();
  assert.deepEqual((await sidewalksOf(page))[0].kit, kit);
});

test("files that one sidewalk has pave a second one too", async (t) => {
  const folder = await mkdtemp(join(tmpdir(), "kit-"));
  t.after(() => rm(folder, { recursive: true }));
  // prettier-ignore
  await writeFile(join(folder, "slab.glb"), (await faceFile("slab", [[0, 0], [4, 0], [4, -3], [0, -3]], [0, 0, 1])).bytes);
  const second = { id: "second", path: LINE.slice(0, 2).map(([east]) => [east, 30]) };
  const { page, click } = await openPlan(t, { blocks: [BLOCK], sidewalks: [WALK, second] });
  for (const [index, north] of [-12, 30].entries()) {
    await click([50, north]);
    await dropPaths(page, [folder]);
    await page.getByRole("spinbutton", { name: "chance of slab" }).waitFor();
    assert.equal((await sidewalksOf(page))[index].kit[0].name, "slab");
  }
});

test("a path that grows and shrinks keeps its buffers, and removing it frees them", async (t) => {
  const kit = [{ name: "slab", size: [2, 0.1, 2.5] }];
  const { page, click, drag } = await openPlan(t, { blocks: [BLOCK], sidewalks: [{ ...WALK, kit }] });
  await click([54, -12]);
  await drawn(page);
  await page.evaluate(() => {
    window.calls = { createBuffer: 0, deleteBuffer: 0 };
    for (const name of Object.keys(window.calls)) {
      const call = WebGL2RenderingContext.prototype[name];
      WebGL2RenderingContext.prototype[name] = function (...values) {
        window.calls[name]++;
        return call.apply(this, values);
      };
    }
  });
  const calls = () => drawn(page).then(() => page.evaluate(() => window.calls));
  for (const metres of [-14, 6]) await drag(button(page, "Corner 4"), [metres, 0]);
  assert.deepEqual((await sidewalksOf(page))[0].path[3], [76, 8]);
  assert.deepEqual(await calls(), { createBuffer: 0, deleteBuffer: 0 });
  await press(page, "Delete");
  const { createBuffer, deleteBuffer } = await calls();
  assert.ok(createBuffer === 0 && deleteBuffer > 0, `${createBuffer} made, ${deleteBuffer} freed`);
});

test("a row is drawn along a street or round a plot, and its houses can be looked into", async (t) => {
  const { page, click } = await openPlan(t);
  await fromMoreTools(page, "Draw row");
  for (const corner of [...LINE.slice(0, 3), LINE[0]]) await click(corner);
  assert.deepEqual((await documentOf(page)).rows[0].plot, LINE.slice(0, 3));
  await keys(page, "Control+z", "o");
  for (const corner of [LINE[0], [74, -12]]) await click(corner);
  await keys(page, "Enter");
  await page.getByRole("switch", { name: "Infill" }).click();
  const [{ id, street, infill }] = (await documentOf(page)).rows;
  assert.deepEqual([street, infill], [[LINE[0], [74, -12]], false]);
  await click([47, -8]);
  await keys(page, "PageDown");
  const { view } = await documentOf(page);
  assert.deepEqual(view.building, { entry: id, lot: "h0" });
  assert.ok(view.floor >= 1);
});

test("R and Delete on a row's house change only that house, and the row can take the edits back", async (t) => {
  const row = { id: "row", street: [LINE[0], [90, -12]], seed: "lane" };
  const { page, click } = await openPlan(t, { blocks: [BLOCK], rows: [row] });
  const rowsOf = async () => (await documentOf(page)).rows;
  await click([47, -8]);
  await keys(page, "r");
  const [{ edits, ...rest }] = await rowsOf();
  assert.deepEqual([rest, edits.length, edits[0].house, typeof edits[0].seed], [row, 1, 0, "string"]);
  await keys(page, "Delete", "Delete");
  assert.deepEqual(await rowsOf(), [{ ...row, edits: [{ ...edits[0], cleared: true }] }]);
  await keys(page, "Escape");
  await press(page, "Reset all");
  assert.deepEqual(await rowsOf(), [row]);
});

test("by touch, three sidewalks are selected in any order and joined", async (t) => {
  const sidewalks = [0, 2, 1].map((i) => ({ path: LINE.slice(i, i + 2) }));
  const { page, at } = await openPlan(t, { blocks: [BLOCK], sidewalks }, { ...PHONE, scale: 4, middle: [42, 0] });
  for (const name of ["More tools", "Select several"]) await button(page, name).tap();
  // The block was selected, and the first tap leaves it out.
  for (const point of [[4, 4], [76, 8], [52, -12], [64, -2]]) await page.touchscreen.tap(...at(point)); // prettier-ignore
  await button(page, "Join sidewalks").tap();
  assert.deepEqual(
    (await sidewalksOf(page)).map(({ path }) => path),
    [LINE],
  );
  assert.equal(await button(page, "Done").count(), 0);
});

test("the hint and the figures are those of the kind of thing that is selected", async (t) => {
  const page = await openPage(t, {
    buildings: [{ name: "Hut", kind: "cottage", storeys: 1 }],
    rows: [{ name: "Lane", street: LINE.slice(2) }],
    sidewalks: [{ name: "Path", path: LINE.slice(0, 2), exitDistance: 0 }],
    brickWalls: [{ name: "Tower", circle: { center: [30, 30], radius: 2 } }],
  });
  const shownFor = async (name) => {
    await press(page, name);
    return [await figuresOf(page), await page.locator("#status p").textContent()];
  };
  const ofBuildings = ["Height", "Gross floor area", "Dwellings", "Parking spaces"];
  for (const [name, names, words] of [
    ["Hut", ofBuildings, /^Drag the middle to move the building. Choose a floor/],
    ["Lane", [...ofBuildings, "Length"], /Click a house/],
    ["Tower", ["Length", "Bricks"], /change the radius/],
  ]) {
    const [figures, hint] = await shownFor(name);
    assert.deepEqual(Object.keys(figures).slice(0, names.length), names);
    assert.match(hint, words);
  }
  const [figures, hint] = await shownFor("Path");
  assert.deepEqual(figures, { Length: 20, "Paved area": 40, Pieces: 8 });
  assert.match(hint, /split there/);
});
