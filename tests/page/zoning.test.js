// Zoning in the planner: one limit at a time, a town's districts, the set-backs of a lot, and the warnings.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildScene, districts } from "frontage";
import { changedZoning } from "../../www/entries/zoning.ts";
import { withDistrictZoning } from "../../www/entries/town-districts.ts";
import { zoningWarnings } from "../../www/entries/zoning-remarks.ts";
import { openPage, plain } from "./support/page.js";

const BLOCK = { id: "b", seed: 1, outline: [[0, 0], [60, 0], [60, 50], [0, 50]] }; // prettier-ignore
const TOWN = { id: "t", seed: 3, radius: 80 };
const LIBRARY = { themes: { plain: { districts: { all: {} } } } };

const inputOf = (page) => page.entries.value[0].input;
const districtsOf = (page) => page.townOf(inputOf(page)).districts;
const zone = (page, name, zoning) => page.editTown("t", (town) => withDistrictZoning(town, name, zoning));

test("one limit changes without the others that a theme gives, and a reset leaves nothing", () => {
  const usual = { front: 3, depth: [12, 12] };
  const given = changedZoning(undefined, usual, { front: 5 });
  assert.deepEqual(given, { front: 5, depth: [12, 12] });
  assert.equal(changedZoning(given, usual, { front: undefined }), undefined);
  assert.equal(changedZoning({ rear: 0 }, {}, { rear: undefined }), undefined);
  assert.deepEqual(changedZoning(undefined, {}, { rear: 0 }), { rear: 0 });
});

test("a block keeps its houses through a zoning, which leaves no trace when it is reset", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  const seeds = () => page.layoutOf(inputOf(page)).lots.map(({ building }) => building?.seed);
  const [before, earlier] = [page.doc.value, seeds()];
  assert.ok(page.editBlock("b", (block) => ({ ...block, zoning: { maxHeight: 9 } })));
  assert.deepEqual(seeds(), earlier);
  page.editBlock("b", (block) => ({ ...block, zoning: undefined }));
  assert.deepEqual(plain(page.doc.value), plain(before));
});

test("a district's zoning reaches its blocks and moves none, and waits out a theme that lacks the district", async () => {
  const page = await openPage({ library: LIBRARY, towns: [TOWN] });
  const [bare, districts] = [page.doc.value, districtsOf(page)];
  const { name, blocks } = districts.find(({ blocks }) => blocks.length > 0);
  assert.ok(zone(page, name, { maxHeight: 8 }));
  const zoned = page.doc.value;
  const limited = page.townOf(inputOf(page)).blocks.filter(({ zoning }) => zoning?.maxHeight === 8);
  assert.deepEqual([limited.map(({ id }) => id), districtsOf(page)], [blocks, districts]);

  assert.ok(page.changeTheme(["t"], "plain"));
  assert.deepEqual(districtsOf(page).find((district) => district.name === name).blocks, []);
  page.changeTheme(["t"], undefined);
  assert.deepEqual(plain(page.doc.value), plain(zoned));
  zone(page, name, undefined);
  assert.deepEqual(plain(page.doc.value), plain(bare));
});

test("paint of a library's theme does not keep a town from another theme", async () => {
  const page = await openPage({ library: LIBRARY, towns: [{ ...TOWN, theme: "plain" }] });
  const [town] = page.entries.value;
  page.paintBlocks(town, page.blocksIn(town).slice(0, 1), "all");
  assert.ok(page.changeTheme(["t"], undefined));
  assert.equal(districtsOf(page).find(({ name }) => name === "all").blocks.length, 1);
});

test("a lot's handle starts at the wall that the zoning has set back, and moves it from there", async () => {
  const page = await openPage({ blocks: [{ ...BLOCK, zoning: { front: 4 } }] });
  const lotAt = () =>
    page
      .layoutOf(inputOf(page))
      .lots.find(
        ({ polygon, frontage, building }) => building && frontage < 14 && polygon.some(([, north]) => north === 0),
      );
  const gap = () => Math.min(...lotAt().building.footprint.map(([, north]) => north));
  const edges = page.lotEdges(inputOf(page), lotAt());
  const front = edges.findIndex(({ middle }) => middle[1] === 0);
  assert.deepEqual([gap(), edges[front].inset], [4, 4]);
  page.editBlock("b", (block) => page.withEdgesMoved(block, lotAt(), front, 0.5));
  assert.equal(gap(), 4.5);
});

test("lots that share a warning are counted in one, which names the control", async () => {
  const said = async (doc) => {
    const page = await openPage(doc);
    const { warnings } = buildScene(page.doc.value, { detail: "massing" });
    return zoningWarnings(page.doc.value, [...warnings, ...warnings]).map(({ entry, reason }) => `${entry}: ${reason}`);
  };
  const [ofBlock, ...more] = await said({ blocks: [{ ...BLOCK, zoning: { side: 40 } }] });
  assert.match(ofBlock, /^b: No building fits within the zoning's “Side set-back” on \d\d lots, so they are yards\.$/);
  assert.deepEqual(more, []);
  const low = { block: { zoning: { maxHeight: 1 } } };
  const ofTown = await said({
    towns: [
      {
        ...TOWN,
        districts: Object.fromEntries(Object.keys(districts()).map((name) => [name, { extends: name, ...low }])),
      },
    ],
  });
  assert.deepEqual([ofTown.length, /^t: .*“Height limit” on \d+ lots/.test(ofTown[0])], [1, true]);
  const theme = { districts: { all: low } };
  assert.deepEqual(await said({ towns: [{ ...TOWN, theme }] }), [], "a theme's own limits are not the user's to mend");
  const edits = [{ at: [30, 3], building: { storeys: 5 } }];
  assert.match(
    (await said({ blocks: [{ ...BLOCK, edits, zoning: { maxHeight: 9 } }] }))[0],
    /The building is past the zoning's “Height limit”/,
  );
});
