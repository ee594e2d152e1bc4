// Levels of detail, and scenes built in parts.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { test } from "node:test";
import init, { buildScene } from "frontage";
import { Governor } from "../../js/viewer/governor.ts";
import { Composer } from "../../www/generation/composer.ts";
import { PRESETS } from "../../www/presets.ts";

await init();

const ORIGIN = [0, 0];
const NEAR = { eye: [0, 0, 50], sharpness: 1500, selected: [], open: [] };

function blockAt(east, id = `at${east}`) {
  return { id, seed: "row", outline: [0, 40, 40, 0].map((x, i) => [east + x, i < 2 ? 0 : 30]) };
}

/** `compose` returns the composition, and what had to be built for it. */
function spiedComposer() {
  const built = [];
  const composer = new Composer((doc, options) => {
    built.push([doc.blocks[0].id, options.detail, ...(options.only ?? []).map(({ lot }) => lot)].join(" "));
    return buildScene(doc, options);
  });
  return (blocks, focus) => ({
    ...composer.compose({ blocks }, ORIGIN, { ...NEAR, ...focus }),
    built: built.splice(0),
  });
}

/** For each owner, its triangles and the sum of their first corners' heights and eastings. */
function tally({ batches, owners }) {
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
      const sum = (sums[JSON.stringify(owners[owner])] ??= [0, 0]);
      sum[0] += end - first;
      sum[1] += Math.round(100 * (positions[3 * indices[3 * first]] + positions[3 * indices[3 * end - 1] + 1] + east));
    }
  }
  return sums;
}

test("only the entry that changed is built again", () => {
  const [compose, [west, east]] = [spiedComposer(), [blockAt(0), blockAt(50)]];
  assert.deepEqual(compose([west, east]).built, ["at0 exterior", "at50 exterior"]);
  assert.deepEqual(compose([west, { ...east, seed: 2 }]).built, ["at50 exterior"]);
  assert.deepEqual(compose([west, east]).built, []);
  assert.equal(compose([{ ...west, name: "Renamed" }, east]).merged, undefined);
});

test("detail follows distance and selection, and an interior is made only when it is open", () => {
  const [compose, blocks] = [spiedComposer(), [blockAt(0), blockAt(2000)]];
  assert.deepEqual(compose(blocks).built, ["at0 exterior", "at2000 massing"]);
  assert.deepEqual(compose(blocks, { selected: ["at2000"] }).built, ["at2000 exterior"]);
  assert.deepEqual(compose(blocks, { eye: [2000, 0, 50] }).built, ["at0 massing"]);

  const { built, merged } = compose(blocks, { open: [{ entry: "at0", lot: "b2" }] });
  assert.deepEqual(built, ["at0 interior b2"]);
  const furnished = merged.scene.owners.filter(({ part }) => part === "furniture");
  assert.ok(furnished.length > 0 && furnished.every((owner) => owner.lot === "b2" && !merged.replaced.includes(owner)));
  assert.ok(merged.replaced.length > 0 && merged.replaced.every(({ entry, lot }) => entry === "at0" && lot === "b2"));
});

test("parts join into the scene that one call makes, with no more batches", () => {
  const blocks = [
    blockAt(0),
    { ...blockAt(50), seed: 5 },
    blockAt(100),
    { ...blockAt(150), meshBakeStrategy: "forceBakeAll" },
  ];
  const [{ scene }, whole] = [spiedComposer()(blocks).merged, buildScene({ blocks }, { origin: ORIGIN })];
  assert.ok(scene.batches.length <= whole.batches.length);
  assert.deepEqual(tally(scene), tally(whole));
});

test("an entry that cannot be made costs only itself", () => {
  const { merged, remarks } = spiedComposer()([
    blockAt(0),
    {
      ...blockAt(50),
      outline: [
        [0, 0],
        [9, 9],
        [9, 0],
        [0, 9],
      ],
    },
  ]);
  assert.ok(merged.scene.stats.buildings > 0);
  assert.deepEqual(
    remarks.map(({ entry, code }) => [entry, code]),
    [["at50", "refused"]],
  );
});

test("every preset has its picture, and draws without a warning", () => {
  for (const { id, doc } of PRESETS) {
    assert.ok(existsSync(new URL(`../../www/thumbnails/${id}.jpg`, import.meta.url)), id);
    assert.deepEqual(buildScene(doc).warnings, [], id);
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
