// What the page does and says where entries lie on one another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { resolveWorld } from "frontage";
import { entryOf, warningInWords, withHousesGathered, withOverlapsPaired } from "../../www/entries/remarks.ts";
import { shownEntriesOf } from "../../www/entries/index.ts";
import { neighboursOf } from "../../www/entries/neighbours.ts";
import { openPage, plain } from "./support/page.js";

// prettier-ignore
const box = (east, north, width, depth) => [[east, north], [east + width, north], [east + width, north + depth], [east, north + depth]];
const TOWN = { id: "town1", seed: "ford", radius: 110, wall: true };
const ON_TOWN = { towns: [TOWN], blocks: [{ id: "block1", outline: box(56, -37, 88, 46) }] };
const CUT = "town1/s1e5";

const worldOf = (doc) => resolveWorld(plain(doc), { detail: "massing" });
const housesOf = (doc) => worldOf(doc).buildings.map(({ entry, lot }) => `${entry.replace(":", "/")} ${lot}`);
const overlapsOf = (doc) => worldOf(doc).warnings.filter(({ code }) => code === "overlap");

function saidOf(doc) {
  const warnings = withHousesGathered(withOverlapsPaired(doc, worldOf(doc).warnings));
  return warnings.map((warning) => warningInWords(entryOf(doc, warning), warning));
}

test("a lot whose house made way says so, and Next passes over it", async () => {
  const page = await openPage(ON_TOWN);
  const standing = housesOf(ON_TOWN);
  assert.ok(!standing.includes(`${CUT} b3`));
  page.select({ entry: CUT, lot: "b3" });
  assert.match(page.hint(), /has made way/);
  assert.ok(!page.EDITS.reroll.canRun() && !page.EDITS.seeds.canRun());

  page.select({ entry: CUT });
  const own = standing.filter((house) => house.startsWith(`${CUT} `));
  const visited = own.map(() => (page.press("N"), Object.values(page.selection.value[0]).join(" ")));
  assert.deepEqual(visited, own);

  page.select({ entry: "block1" });
  page.toggleHidden();
  page.select({ entry: CUT, lot: "b3" });
  assert.match(page.hint(), /Choose a floor/);
});

test("taking a block over brings back no house that made way, and the town's next layout makes way for it", async () => {
  const page = await openPage(ON_TOWN);
  page.select({ entry: CUT });
  page.takeOver();
  assert.deepEqual(housesOf(page.doc.value).sort(), housesOf(ON_TOWN).sort());
  assert.deepEqual(overlapsOf(page.doc.value), []);

  page.duplicate();
  assert.equal(page.doc.value.blocks.at(-1).givesWay, undefined);
  page.undo();
  page.select({ entry: "block1" });
  page.deleteEntries();
  assert.deepEqual(housesOf(page.doc.value).sort(), housesOf({ towns: [TOWN] }).sort());
  page.editTown("town1", (town) => ({ ...town, seed: "mill" }));
  assert.equal(page.strandedBlocks(page.doc.value).length, 1);
  assert.deepEqual(overlapsOf(page.doc.value), []);
});

test("a taken block gives way through a move of its town, but not beside new blocks that leave it its id", async () => {
  const page = await openPage({ towns: [TOWN], buildings: [{ id: "hut", footprint: box(-18, 26, 12, 12) }] });
  page.select({ entry: "town1/n3w1" });
  page.takeOver();
  page.edit((doc) => page.withMotion(doc, ["town1", "hut"], { pivot: [0, 0], turn: 20, shift: [7, 3] }));
  assert.equal(page.doc.value.blocks[0].givesWay, true);
  page.undo();
  page.editTown("town1", (town) => ({ ...town, seed: "mill" }));
  assert.deepEqual([page.strandedBlocks(page.doc.value), page.doc.value.blocks[0].givesWay], [[], undefined]);
});

test("a taken block gives way again when its town's streets move back, unless it never did", async () => {
  const hut = { id: "hut", footprint: box(-18, 26, 12, 12) };
  for (const buildings of [[hut], []]) {
    const page = await openPage({ towns: [TOWN], buildings });
    page.select({ entry: "town1/n3w1" });
    page.takeOver();
    const givesWayWith = (seed) => {
      page.editTown("town1", (town) => ({ ...town, seed }));
      page.editBlock("town1:n3w1", (block) => ({ ...block, name: `Beside ${seed}` }));
      return page.doc.value.blocks[0].givesWay === true;
    };
    assert.deepEqual(["mill", TOWN.seed].map(givesWayWith), [false, buildings.length > 0]);
  }
});

test("an overlap is said once, with both names", () => {
  const blocks = [box(-60, -50, 40, 36), box(-30, -40, 40, 30)].map((outline, i) => ({ id: `block${i + 1}`, outline }));
  const buildings = [
    { id: "building1", footprint: box(35, 0, 10, 8) },
    { id: "building2", name: "oldMill", footprint: box(41, 4, 10, 8) },
  ];
  assert.deepEqual(saidOf({ blocks, buildings }), [
    "Block 1: It overlaps “Block 2” by 260 m²; move one of them.",
    "Building 1: It overlaps “oldMill” by 16 m²; move one of them.",
  ]);
});

test("two blocks that touch get a warning each, and not one for each house", () => {
  const blocks = [0, 36].map((north, i) => ({ id: `block${i + 1}`, outline: box(0, north, 80, 36) }));
  const said = saidOf({ blocks });
  assert.equal(said.length, 2);
  for (const text of said) assert.match(text, /^Block \d, the .* leave a street\. The same goes for 5 more houses\.$/);
});

test("houses that a neighbour leaves without rooms share a warning, and are not called missing", async () => {
  const doc = { blocks: [0, 30].map((north, i) => ({ id: `block${i + 1}`, outline: box(0, north, 60, 30) })) };
  const { buildings, warnings } = resolveWorld(doc);
  const roomless = buildings.filter(({ plan }) => !plan);
  assert.ok(roomless.length > 1);
  assert.equal(withHousesGathered(warnings).filter(({ code }) => code === "massingOnly").length, 1);
  const page = await openPage(doc);
  page.select(roomless[0]);
  assert.match(page.hint(), /^This house has no rooms/);
});

test("blocks that give way outside any town are one another's neighbours", () => {
  const blocks = [0, 20].map((east) => ({ outline: box(east, 0, 30, 30), streetWidth: 0, givesWay: true }));
  const shown = shownEntriesOf({ blocks });
  assert.deepEqual(neighboursOf(shown, [shown[0]]), [shown[1]]);
});
