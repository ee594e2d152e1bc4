// Scenes on a terrain, built in chunks: they add up to the whole, and a stroke rebuilds only those that it touches.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, cropTerrain } from "frontage";
import { withMark } from "../../www/entries/terrain.ts";
import { build } from "../../www/generation/building.ts";
import { Composer } from "../../www/generation/composer.ts";

await init();

const ORIGIN = [0, 0];
const FROM_AFAR = { eye: [0, 0, 5000], spot: [0, 0], sharpness: 1500, selected: [], open: [] };
const TERRAIN = { relief: { seed: "weald", height: 45, size: 450 }, horizon: 900 };
const TOWN = { terrain: TERRAIN, towns: [{ id: "t", seed: "weald", center: [0, 0], radius: 240 }] };
const blockAt = (id, east) => ({ id, seed: id, outline: [0, 40, 40, 0].map((x, i) => [east + x, i < 2 ? 20 : 50]) });
const BLOCKS = { terrain: TERRAIN, blocks: [blockAt("west", -180), blockAt("east", 220)] };

/** `compose` gives the names of the chunks that had to be built, and the scenes that then show. */
function composerOf({ workers = 1, delay } = {}) {
  const [built, shown] = [[], new Map()];
  const composer = new Composer({
    workers,
    async build(order, worker) {
      await delay?.(worker);
      return build(structuredClone(order));
    },
    crop: async (landscape, boxes) => cropTerrain(structuredClone(landscape), boxes),
    show: (name, scene) => (scene ? built.push(name) && shown.set(name, scene) : shown.delete(name)),
    onReplace() {},
    onProgress() {},
  });
  return async (doc) => {
    await composer.compose({ doc, origin: ORIGIN, focus: FROM_AFAR });
    assert.deepEqual(composer.warnings.filter(({ code }) => code === "refused"), []); // prettier-ignore
    return { built: built.splice(0), shown: new Map(shown) };
  };
}

/** For each entry, the area that its merged meshes cover from above, the volume under them, and its instances. */
function measures(scenes) {
  const sums = {};
  const of = ({ entry }) => (sums[entry] ??= { area: 0, volume: 0, instances: 0 });
  for (const { batches, owners } of scenes) {
    for (const { positions, indices, ownerRanges, owners: instances } of batches) {
      if (!ownerRanges) instances.forEach((owner) => of(owners[owner]).instances++);
      for (let run = 0; run < (ownerRanges?.length ?? 0); run += 2) {
        const sum = of(owners[ownerRanges[run + 1]]);
        for (let triangle = ownerRanges[run]; triangle < (ownerRanges[run + 2] ?? indices.length / 3); triangle++) {
          const [a, b, c] = [0, 1, 2].map((i) => positions.subarray(3 * indices[3 * triangle + i]));
          const area = Math.max((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]), 0) / 2;
          sum.area += area;
          sum.volume += (area * (a[1] + b[1] + c[1])) / 3;
        }
      }
    }
  }
  return sums;
}

function assertAddsUp(shown, doc) {
  const parts = measures(shown.values());
  const whole = measures([buildScene(doc, { origin: ORIGIN, detail: "massing" })]);
  assert.deepEqual(Object.keys(parts).sort(), Object.keys(whole).sort());
  for (const [entry, { area, volume, instances }] of Object.entries(whole)) {
    assert.ok(Math.abs(parts[entry].area - area) < 0.5, `${entry} covers ${parts[entry].area}, not ${area}`);
    assert.ok(Math.abs(parts[entry].volume - volume) < 20, `${entry} holds ${parts[entry].volume}, not ${volume}`);
    assert.equal(parts[entry].instances, instances, entry);
  }
}

// prettier-ignore
const MIXED = {
  terrain: TERRAIN,
  towns: [{ id: "t", seed: 1, radius: 90 }],
  buildings: [{ id: "inn", kind: "inn", at: [30, 30] }, { id: "mill", footprint: [[150, 0], [160, 0], [160, 9], [150, 9]] }],
  rows: [{ id: "row", street: [[140, 40], [200, 60]] }],
  sidewalks: [{ id: "path", path: [[140, -30], [200, -50]] }],
  brickWalls: [{ id: "wall", path: [[170, -10], [176, -12]] }],
};

test("the tiles of the land, and the chunks on it, add up to the scene of the whole document", async () => {
  for (const doc of [BLOCKS, TOWN, MIXED, { terrain: TERRAIN }]) assertAddsUp((await composerOf()(doc)).shown, doc);
});

test("a stroke rebuilds only the chunks that it touches, and leaves all as a fresh start would", async () => {
  const compose = composerOf();
  const all = (await compose(BLOCKS)).built;
  const raised = withMark(BLOCKS, { brush: "raise", path: [[-175, 25]], radius: 16, height: 3 });
  const { built, shown } = await compose(raised);
  const entries = (names) => names.filter((name) => !name.startsWith("land"));
  assert.deepEqual([entries(all).length, entries(built)], [2, ["far -1,0"]]);
  assert.ok(all.length > 20 && built.length <= 7, `${built.length} of ${all.length}`);
  assert.deepEqual(shown, (await composerOf()(raised)).shown);

  const dented = withMark(raised, { brush: "lower", path: [[-60, -700]], radius: 40, height: 9 });
  const later = await compose(dented);
  assert.deepEqual(entries(later.built), []);
  assert.deepEqual(later.shown, (await composerOf()(dented)).shown);
  assert.deepEqual((await compose(raised)).shown, shown);
});

test("a stroke at the edge of a town rebuilds a corner of it", async () => {
  const compose = composerOf();
  const all = (await compose(TOWN)).built;
  const raised = withMark(TOWN, { brush: "raise", path: [[135, 135]], radius: 16, height: 2 });
  const { built, shown } = await compose(raised);
  for (const kind of ["far", "tile", "land"]) {
    const [some, every] = [built, all].map((names) => names.filter((name) => name.startsWith(kind)).length);
    assert.ok(some > 0 && some <= every / 2, `${some} of ${every} ${kind} chunks`);
  }
  assert.deepEqual(shown, (await composerOf()(raised)).shown);
});

test("the land follows an entry that moves, ignores its name, and goes with the terrain", async () => {
  const compose = composerOf();
  await compose(BLOCKS);
  const [west, east] = BLOCKS.blocks;
  assert.deepEqual((await compose({ ...BLOCKS, blocks: [{ ...west, name: "Renamed" }, east] })).built, []);
  const moved = { ...BLOCKS, blocks: [west, blockAt("east", 600)] };
  assert.deepEqual((await compose(moved)).shown, (await composerOf()(moved)).shown);
  assert.equal((await compose({ ...moved, terrain: undefined })).shown.size, 2);
});

test("a new kind for a building with a footprint leaves the land alone", async () => {
  const compose = composerOf();
  const house = { id: "house", kind: "shop", footprint: [[10, 10], [21, 10], [21, 19], [10, 19]] }; // prettier-ignore
  const doc = { terrain: TERRAIN, buildings: [house] };
  await compose(doc);
  const changed = { ...doc, buildings: [{ ...house, kind: "inn" }] };
  const { built, shown } = await compose(changed);
  assert.deepEqual(built, ["far 0,0"]);
  assertAddsUp(shown, changed);
});

test("the scene does not depend on the workers, or on which of them is the quickest", async () => {
  const delay = async (worker) => {
    for (let turns = (4 - worker) ** 2; turns > 0; turns--) await new Promise(setImmediate);
  };
  const [alone, shared] = [await composerOf()(BLOCKS), await composerOf({ workers: 4, delay })(BLOCKS)];
  assert.notDeepEqual(shared.built, alone.built);
  assert.deepEqual(shared.shown, alone.shown);
});

const RIVER = { path: [[-190, -200], [-150, 0], [-170, 250]], width: 16, interpolation: "spline" }; // prettier-ignore
const withRiver = (doc, river) => ({ ...doc, terrain: { ...doc.terrain, waters: [river] } });

test("the chunks add up by the water too", async () => {
  const town = { towns: [{ id: "t", seed: 1, radius: 130 }] };
  const harbour = { ...town, terrain: { horizon: 200, setting: { kind: "estuary", seed: 1, radius: 130 } } };
  assertAddsUp((await composerOf()(harbour)).shown, harbour);
});

test("the scene follows its water, but for its name, and a stroke far from it stays cheap", async () => {
  const compose = composerOf();
  await compose(BLOCKS);
  const wet = withRiver(BLOCKS, RIVER);
  const flooded = await compose(wet);
  assert.deepEqual(flooded.built.filter((name) => !name.startsWith("land")), ["far -1,0"]); // prettier-ignore
  assert.deepEqual(flooded.shown, (await composerOf()(wet)).shown);
  assert.deepEqual((await compose(withRiver(BLOCKS, { ...RIVER, name: "Wend" }))).built, []);

  const raised = withMark(wet, { brush: "raise", path: [[240, 25]], radius: 16, height: 3 });
  const { built } = await compose(raised);
  assert.ok(built.length <= 7, `${built.length} chunks`);
  // A hollow in its bank lowers the river from there on.
  const breached = withMark(raised, { brush: "lower", path: [[-150, 0]], radius: 40, height: 30 });
  assert.deepEqual((await compose(breached)).shown, (await composerOf()(breached)).shown);
});
