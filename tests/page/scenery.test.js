// Levels of detail, and scenes built in chunks.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import init, { buildScene, generateTown } from "frontage";
import { Governor } from "../../js/viewer/governor.ts";
import { withSeed } from "../../www/entries/changes.ts";
import { shownEntriesOf } from "../../www/entries/index.ts";
import { build } from "../../www/generation/building.ts";
import { Composer } from "../../www/generation/composer.ts";
import { PRESETS } from "../../www/presets.ts";

await init();

const ORIGIN = [0, 0];
const NEAR = { eye: [0, 0, 50], spot: [0, 0], sharpness: 1500, selected: [], open: [] };

function blockAt(east, id = `at${east}`) {
  return { id, seed: "row", outline: [0, 40, 40, 0].map((x, i) => [east + x, i < 2 ? 0 : 30]) };
}

/** `compose` returns what had to be built, and what then shows. `delay` holds a worker's answer back. */
function spiedComposer({ workers = 1, delay } = {}) {
  const [built, shown, progress] = [[], new Map(), []];
  const composer = new Composer({
    workers,
    async build(order, worker) {
      const { ids, options } = order;
      built.push([...ids, options.detail, ...(options.only ?? []).flatMap(({ lot }) => lot ?? [])].join(" "));
      await delay?.(worker, ids);
      return build(structuredClone(order));
    },
    show: (name, scene) => (scene ? shown.set(name, scene) : shown.delete(name)),
    onReplace() {},
    onProgress: (done, all) => progress.push([done, all]),
  });
  const visible = () =>
    Object.assign({}, ...[...shown].map(([name, scene]) => tally(scene, (owner) => !composer.isReplaced(owner, name))));
  return async (doc, focus, wish) => {
    const whole = Array.isArray(doc) ? { blocks: doc } : doc;
    await composer.compose({ doc: whole, origin: ORIGIN, focus: { ...NEAR, ...focus }, ...wish });
    return { built: built.splice(0), progress: progress.splice(0), shown, visible, composer };
  };
}

/** For each owner, its triangles and the sum of their first corners' heights and eastings. */
function tally({ batches, owners }, isCounted = () => true) {
  const sums = {};
  for (const { positions, indices, matrices, owners: ownerOf, ownerRanges } of batches) {
    const runs = ownerRanges
      ? Array.from({ length: ownerRanges.length / 2 }, (_, i) => [
          ownerRanges[2 * i + 1],
          ownerRanges[2 * i],
          ownerRanges[2 * i + 2],
          0,
        ])
      : [...ownerOf].map((owner, i) => [owner, 0, undefined, matrices[16 * i + 12]]);
    for (const [owner, first, end = indices.length / 3, east] of runs) {
      if (!isCounted(owners[owner])) continue;
      const sum = (sums[JSON.stringify(owners[owner])] ??= [0, 0]);
      sum[0] += end - first;
      sum[1] += Math.round(100 * (positions[3 * indices[3 * first]] + positions[3 * indices[3 * end - 1] + 1] + east));
    }
  }
  return sums;
}

const FAR = { eye: [0, 0, 5000] };
/** Ten huts, each in a chunk of its own, and not in the order of their distance. */
const HUTS = [3, 0, 7, 1, 9, 4, 2, 8, 6, 5].map((i) => ({ id: `hut${i}`, kind: "cottage", at: [100 + 200 * i, 50] }));

test("only the entry that changed is built again", async () => {
  const [compose, [west, east]] = [spiedComposer(), [blockAt(0), blockAt(50)]];
  assert.deepEqual((await compose([west, east])).built, ["at0 exterior", "at50 exterior"]);
  assert.deepEqual((await compose([west, { ...east, seed: 2 }])).built, ["at50 exterior"]);
  assert.deepEqual(
    (
      await compose([
        { ...west, name: "Renamed" },
        { ...east, seed: 2 },
      ])
    ).built,
    [],
  );
  // The street between them was shared.
  const { built, visible } = await compose([west]);
  assert.deepEqual([built, visible()], [["at0 exterior"], tally(buildScene({ blocks: [west] }))]);
});

test("detail follows distance and selection, and an interior is made only when it is open", async () => {
  const [compose, blocks] = [spiedComposer(), [blockAt(0), blockAt(2000)]];
  assert.deepEqual((await compose(blocks)).built, ["at0 exterior", "at2000 massing"]);
  assert.deepEqual((await compose(blocks, { selected: ["at2000"] })).built, ["at2000 exterior"]);
  assert.deepEqual((await compose(blocks, { eye: [2000, 0, 50], spot: [2000, 0] })).built, ["at0 massing"]);
  await compose(blocks);

  const { built, shown, composer } = await compose(blocks, { open: [{ entry: "at0", lot: "b2" }] });
  assert.deepEqual(built, ["at0 interior b2"]);
  const owners = (isReplaced) =>
    [...shown].flatMap(([name, { owners }]) => owners.filter((it) => composer.isReplaced(it, name) === isReplaced));
  const [furnished, replaced] = [owners(false).filter(({ part }) => part === "furniture"), owners(true)];
  for (const some of [furnished, replaced])
    assert.ok(some.length > 0 && some.every(({ entry, lot }) => entry === "at0" && lot === "b2"));
  assert.ok(replaced.every(({ part }) => part !== "furniture"));
});

test("the middle distance has facades over its massing, and is left alone by edits near by", async () => {
  const [compose, blocks] = [spiedComposer(), [blockAt(0), blockAt(1220), blockAt(2000)]];
  const { built, visible } = await compose(blocks);
  assert.deepEqual(built, ["at0 exterior", "at1220 massing", "at1220 facades", "at2000 massing"]);
  const alone = (detail, i) => tally(buildScene({ blocks: [blocks[i]] }, { origin: ORIGIN, detail }));
  assert.deepEqual(visible(), Object.assign({}, ...["exterior", "facades", "massing"].map(alone)));
  assert.deepEqual((await compose(blocks.with(0, { ...blocks[0], seed: 2 }))).built, ["at0 exterior"]);
});

test("every chunk is built with the document's library, and again when that changes", async () => {
  const compose = spiedComposer();
  const docWith = (material) => ({
    blocks: [{ ...blockAt(0), buildingRules: [{ style: "own" }] }],
    sidewalks: [{ id: "walk", path: [[0, 900], [9, 900]] }], // prettier-ignore
    library: { styles: { own: { walls: [{ material }] } }, materials: { tin: { replaces: ["flagstones"] } } },
  });
  await compose(docWith("tin"), FAR);
  assert.deepEqual((await compose(docWith("tin"), FAR)).built, []);
  const { built, visible, composer } = await compose(docWith("brick"), FAR);
  assert.deepEqual(
    [built, composer.warnings.filter(({ code }) => code === "refused")],
    [["at0 massing", "walk massing"], []],
  );
  assert.deepEqual(visible(), tally(buildScene(docWith("brick"), { origin: ORIGIN, detail: "massing" })));
});

test("a whole block on the timeline is built in bricks, in place of the finished one", async () => {
  const [compose, blocks] = [spiedComposer(), [{ ...blockAt(0), buildingRules: [{ kind: "cottage", storeys: 1 }] }]];
  blocks[0].outline = blocks[0].outline.map(([east, north]) => [0.4 * east, 0.3 * north]);
  await compose(blocks);
  const { built, shown, composer } = await compose(blocks, { site: { entry: "at0" } });
  assert.deepEqual(built, ["at0 bricks"]);
  const [finished, site] = [...shown];
  assert.ok(finished[1].owners.every((owner) => composer.isReplaced(owner, finished[0])));
  assert.ok(site[1].owners.every((owner) => !composer.isReplaced(owner, site[0])));
  const scaffolded = site[1].owners.flatMap(({ part, lot }) => (part === "scaffold" ? lot : []));
  assert.ok(new Set(scaffolded).size > 1);
});

test("a town's chunks show what one call makes, whatever the number of workers and their order", async () => {
  const doc = { towns: [{ id: "t", seed: 3, radius: 110, takenOver: [[45, 45]] }], buildings: HUTS };
  const whole = tally(buildScene(doc, { origin: ORIGIN, detail: "massing" }));
  const orders = new Set();
  for (const workers of [1, 2, 4]) {
    const delay = async (worker) => {
      for (let turn = 0; turn < 5 * (workers - worker) ** 2; turn++) await null;
    };
    const { visible, shown } = await spiedComposer({ workers, delay })(doc, FAR);
    assert.deepEqual(visible(), whole);
    orders.add([...shown.keys()].join());
  }
  assert.equal(orders.size, 3);
});

test("the nearest are built first, and a round can be overtaken, stopped and carried on", async () => {
  const [compose, doc] = [spiedComposer(), { buildings: HUTS }];
  const names = (...numbers) => numbers.map((number) => `hut${number} massing`);
  let asked = 0;
  const begun = await compose(doc, { ...FAR, spot: [1950, 50] }, { isOvertaken: () => ++asked === 3 });
  assert.deepEqual([begun.built, begun.shown.size, begun.progress.at(-1)], [names(9, 8, 7), 3, [2, 10]]);
  const stopped = await compose(doc, FAR, { isStopped: true });
  assert.deepEqual([stopped.built, stopped.shown.size], [[], 3]);
  assert.deepEqual((await compose(doc, FAR)).built, names(0, 1, 2, 3, 4, 5, 6));
});

test("an entry that cannot be made costs only itself, and so does one that kills its worker", async () => {
  const [a, b, c, d] = blockAt(50).outline;
  for (const focus of [NEAR, FAR]) {
    const { visible, composer } = await spiedComposer()([blockAt(0), { ...blockAt(50), outline: [a, c, b, d] }], focus);
    assert.deepEqual(
      visible(),
      tally(buildScene({ blocks: [blockAt(0)] }, focus === FAR ? { detail: "massing" } : {})),
    );
    assert.deepEqual(
      composer.warnings.map(({ entry, code }) => [entry, code]),
      [["at50", "refused"]],
    );
  }
  let isDeadly = true;
  const compose = spiedComposer({ delay: (_, [id]) => isDeadly && id === "hut2" && Promise.reject(new Error("died")) });
  await assert.rejects(compose({ buildings: HUTS }, FAR), /died/);
  isDeadly = false;
  assert.deepEqual((await compose({ buildings: HUTS }, FAR)).built.slice(HUTS.length), ["hut2 massing"]);
});

test("a block that was taken over from a town is re-rolled without building anything else", async () => {
  const [compose, doc] = [spiedComposer(), { towns: [{ id: "t", seed: 3, radius: 70 }] }];
  const { id } = shownEntriesOf(doc)[1];
  const taken = withSeed(doc, { entry: id }, "new");
  await compose(taken);
  assert.deepEqual((await compose(withSeed(taken, { entry: id }, "newer"))).built, [
    `${id.replace("/", ":")} exterior`,
  ]);
});

test("entries that touch, overlap and stand on a town show what one call makes, in tiles too", async () => {
  // prettier-ignore
  const line = [[-90, -60], [-40, -52], [10, -70]];
  const others = {
    blocks: [blockAt(0), blockAt(40), blockAt(84), blockAt(190), blockAt(215)],
    buildings: [{ id: "hut", kind: "cottage", at: [-40, 20] }],
    rows: [{ id: "row", street: line }],
    sidewalks: [{ id: "path", path: line.map(([east, north]) => [north + 40, east + 60]) }],
  };
  const ownersOf = (sums) => Object.keys(sums).sort();
  for (const town of [{ radius: 130 }, { radius: 450, streets: [{ path: line }], countryside: true }]) {
    const doc = { ...others, towns: [{ id: "t", seed: 3, ...town }] };
    const whole = tally(buildScene(doc, { origin: ORIGIN, detail: "massing" }));
    const { visible, shown } = await spiedComposer()(doc, FAR);
    const isTiled = [...shown.keys()].some((name) => name.startsWith("tile"));
    assert.equal(isTiled, town.radius > 400);
    const [found, expected] = [visible(), whole];
    assert.deepEqual(ownersOf(found), ownersOf(expected));
    // Tiles cut the town's own ground into other triangles.
    for (const owner of ownersOf(found).filter((owner) => !isTiled || !owner.includes("t/streets"))) {
      assert.deepEqual(found[owner], expected[owner], owner);
    }
  }
});

test("every preset has its picture, and draws without a warning", () => {
  for (const { id, doc } of PRESETS) {
    assert.ok(existsSync(new URL(`../../www/thumbnails/${id}.jpg`, import.meta.url)), id);
    // The page keeps quiet about a town's own blocks until one is selected, and about the rules of a lot's rooms too.
    const { warnings } = doc.towns ? generateTown({ ...doc.towns[0], terrain: doc.terrain }) : buildScene(doc);
    const shown = warnings.filter(({ code, lot }) => !lot || !["ruleBroken", "roomsShort"].includes(code));
    assert.deepEqual(shown, [], id);
  }
});

test("quality steps down while frames are slow, is best at rest, and recovers", () => {
  const governor = new Governor();
  const frames = (count, milliseconds, isResting = false) => {
    for (let i = 0; i < count; i++) governor.record(milliseconds, isResting);
    return [governor.effort(false), governor.effort(true)].map(({ quality, density }) => `${quality} at ${density}`);
  };
  frames(1, 3000);
  assert.deepEqual(frames(50, 33), ["2 at Infinity", "2 at Infinity"]);
  assert.deepEqual(frames(40, 80), ["0 at 0.5", "2 at Infinity"]);
  assert.deepEqual(frames(9, 2000, true), ["0 at 0.5", "0 at 1"]);
  assert.deepEqual(frames(4000, 16), ["2 at Infinity", "2 at Infinity"]);
});
