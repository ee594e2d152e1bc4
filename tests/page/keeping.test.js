// No work is lost: to the autosave, the address, the history, a slip of the hand, a town or a new seed.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diceFor } from "../../soak/dice.js";
import { drag, loadPage, openPage, plain, reload, settled } from "./support/page.js";
import { PAGE_URL, Tab } from "./support/tab.js";

// prettier-ignore
const OUTLINE = [[-40, 45], [35, 45], [35, 7], [0, 0], [-40, 7]];
const BLOCK = { id: "quay", outline: OUTLINE, seed: "harbour" };
const TOWN = { id: "town1", seed: "ford", radius: 70 };

const nameOf = (page) => page.entries.value[0].input.name;
const titlesOf = (page) => page.listDrafts().map(({ title }) => title);

/** Text that does not compress. */
function noise(length) {
  const dice = diceFor("noise");
  return Array.from({ length }, () => dice.whole(0, 35).toString(36)).join("");
}

async function rename(page, ...names) {
  for (const name of names) {
    page.edit((doc) => page.withLabels(doc, [page.entries.value[0].id], { name }));
    await settled(page);
  }
}

async function go(page, step) {
  page.tab.go(step);
  await settled(page);
}

function closeAndComeBack({ tab }) {
  tab.unload();
  return loadPage(new Tab(tab.profile));
}

test("an opened file is autosaved at once, with the camera and the hour, in persistent storage", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  assert.equal(page.tab.profile.timesAskedToPersist, 0, "a link that is only looked at asks for nothing");
  await rename(page, "Older");
  page.open({ blocks: [{ ...BLOCK, name: "From a file" }] });
  await settled(page);
  page.hour.value = 7;
  page.viewer.camera = { ...page.viewer.camera, azimuth: 123 };
  page.cameraMoved();
  await settled(page);

  const later = await closeAndComeBack(page);
  assert.deepEqual([nameOf(later), later.hour.value, later.viewer.camera.azimuth], ["From a file", 7, 123]);
  assert.deepEqual([titlesOf(later), later.tab.profile.timesAskedToPersist], [["From a file", "Older"], 1]);
});

test("a state that is reached with Back is autosaved beside the latest, until the next edit", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  await rename(page, "One", "Two", "Three");
  await go(page, -1);
  await go(page, -1);
  assert.deepEqual(titlesOf(page), ["One", "Three"]);
  assert.equal(nameOf(await loadPage(new Tab(page.tab.copy().profile))), "One");
  await rename(page, "Four");
  assert.deepEqual(titlesOf(page), ["Four"]);
});

test("examples that are only looked at take one place, and the first visit's takes none", async () => {
  const page = await openPage();
  assert.deepEqual(titlesOf(page), []);
  for (const { doc } of page.PRESETS.slice(1, 4)) {
    page.open(doc);
    await settled(page);
  }
  assert.equal(titlesOf(page).length, 1);
  const later = await closeAndComeBack(page);
  assert.deepEqual(plain(later.doc.value), plain(page.doc.value));
  await rename(later, "Mine");
  later.open(later.PRESETS[0].doc);
  await settled(later);
  assert.deepEqual(titlesOf(later), ["Old town", "Mine"]);
});

test("autosaves of one title are told apart by their facts and their plans", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  page.open({ blocks: [{ ...BLOCK, seed: "ferry", edits: [{ at: [0, 40], cleared: true }] }] });
  await settled(page);
  const [newer, older] = page.listDrafts();
  assert.equal(newer.title, older.title);
  assert.deepEqual([newer.summary, older.summary], ["1 block · 1 hand edit · seed ferry", "1 block · seed harbour"]);
  assert.notEqual(newer.sketch, older.sketch);
});

const REFUSALS = { "a large state": (state) => state.whole !== undefined, "every state": () => true };
for (const [name, refuses] of Object.entries(REFUSALS)) {
  test(`a browser that refuses ${name} loses nothing`, async () => {
    const page = await openPage({ blocks: [BLOCK] });
    page.open({ blocks: [{ ...BLOCK, extras: noise(12_000) }] });
    await rename(page, "Taken");
    page.tab.refuses = refuses;
    await rename(page, "Refused", "Refused again");
    if (name === "a large state") {
      await go(page, -1);
      assert.equal(nameOf(page), "Refused");
      await go(page, 1);
    }
    const reloaded = await reload(page);
    assert.deepEqual(plain(reloaded.doc.value), plain(page.doc.value));
    assert.equal(nameOf(await closeAndComeBack(reloaded)), "Refused again");
  });
}

test("after Back, Undo goes further back and Redo forward, also in a page that was reloaded", async () => {
  const first = await openPage({ blocks: [BLOCK] });
  await rename(first, "One", "Two", "Three");
  await go(first, -1);
  first.undo();
  assert.equal(nameOf(first), "One");
  first.redo();
  first.redo();
  await rename(first, "Four");

  const page = await reload(first);
  await go(page, -1);
  assert.deepEqual([nameOf(page), page.canUndo.value], ["Two", false]);
  page.redo();
  assert.equal(nameOf(page), "Four");
});

test("Esc in a drag leaves Redo", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  await rename(page, "One");
  page.undo();
  const move = (shift, gesture) =>
    page.edit((doc) => page.withMotion(doc, ["quay"], { pivot: [0, 0], turn: 0, shift }), gesture);
  drag(page, [[3, 0]], move, true);
  page.redo();
  assert.deepEqual(plain(page.doc.value).blocks, [{ ...BLOCK, name: "One" }]);
});

test("the keys beside W A S D change nothing while walking", async () => {
  const page = await openPage({ blocks: [BLOCK], view: { building: { entry: "quay", lot: "b2" } } });
  const before = page.doc.value;
  page.press("4");
  ["X", "R", "C", "L", "$mod+D"].forEach((keys) => page.press(keys));
  assert.deepEqual([page.mode.value, page.doc.value === before, page.dialog.value], ["walk", true, undefined]);
  page.press("Escape");
  page.press("X");
  assert.equal(page.doc.value.blocks[0].edits[0].cleared, true);
});

test("Delete goes on from a corner to the next, and never to its block or to another street", async () => {
  const streets = [0, 50].map((north) => ({ path: [200, 300].map((east) => [east, north]) }));
  const page = await openPage({ blocks: [BLOCK], towns: [{ id: "t", streets }] });
  const corners = () => page.doc.value.blocks[0].outline.length;
  page.selectPart({ entry: "quay", kind: "corner", index: 4 });
  page.press("Delete");
  page.press("Delete", { repeat: true });
  assert.equal(corners(), 4, "a key that is held deletes one");
  [1, 2, 3].forEach(() => page.press("Delete"));
  assert.equal(corners(), 3);

  page.select({ entry: "t/street1" });
  [1, 2].forEach(() => page.press("Delete"));
  assert.deepEqual(page.doc.value.towns[0].streets, streets.slice(1));
});

async function openTakenOver() {
  const page = await openPage({ towns: [TOWN] });
  const [{ id }] = page.blocksIn(page.entries.value[0]);
  page.edit((doc) => page.withLabels(doc, [id], { name: "Mine" }));
  page.select({ entry: "town1" });
  return page;
}

test("a new town does not adopt the block that was taken from a deleted one", async () => {
  const page = await openTakenOver();
  page.EDITS.delete.run();
  page.edit((doc) => page.withEntry(doc, page.TOWN, { radius: 70 }));
  const [town, block] = page.entries.value;
  page.select({ entry: block.id });
  assert.deepEqual([town.id, block.input.name, page.EDITS.giveBack.canRun()], ["town2", "Mine", false]);
});

test("a town is duplicated and hidden with its taken-over blocks", async () => {
  const page = await openTakenOver();
  page.EDITS.duplicate.run();
  assert.deepEqual(page.selectedIds.value, ["town2"]);
  const housesOf = (id) => {
    const town = page.findEntry(page.doc.value, id);
    const blocks = [...page.blocksIn(town), ...page.takenFrom(page.doc.value, town)];
    return blocks.map(({ type, input }) => [input.name, type.buildings(input).map(({ input }) => input.seed)]);
  };
  assert.deepEqual(housesOf("town2"), housesOf("town1"));
  assert.deepEqual(page.strandedBlocks(page.doc.value), []);

  const shown = page.doc.value;
  page.EDITS.hide.run();
  assert.ok(page.shownEntries.value.every(({ id }) => id.startsWith("town1")));
  page.EDITS.hide.run();
  assert.deepEqual(plain(page.doc.value), plain(shown));
});

test("a block that is taken over leaves an earlier one of its id standing", async () => {
  const page = await openPage({ towns: [TOWN] });
  const [block] = page.blocksIn(page.entries.value[0]);
  page.open({ towns: [TOWN], blocks: [{ ...BLOCK, id: page.takenId(block.id), name: "Earlier" }] });
  assert.equal(page.strandedBlocks(page.doc.value).length, 1);
  page.edit((doc) => page.withLabels(doc, [block.id], { name: "Later" }));
  const names = plain(page.doc.value).blocks.map(({ name }) => name);
  assert.deepEqual([names, page.findEntry(page.doc.value, block.id).input.name], [["Earlier", "Later"], "Later"]);
});

test("of two edits on one lot, the overridden one is reported, outlasts the next edit, and comes back", async () => {
  const wishes = [
    { at: [-12, 42], building: { kind: "shop" }, insets: [{ near: [-12, 45], distance: 1 }] },
    { at: [2, 42], building: { kind: "smithy" } },
  ];
  const page = await openPage({ blocks: [{ ...BLOCK, edits: wishes }] });
  const block = () => page.doc.value.blocks[0];
  const overridden = () => page.overriddenEdits(block(), page.layoutOf(block()));
  const editedLots = () => page.layoutOf(block()).lots.filter((lot) => page.isEdited(block(), lot));
  assert.deepEqual([editedLots().length, overridden()], [2, []]);

  const setWidth = (lotWidth) => page.editBlock("quay", (block) => ({ ...block, lotWidth }));
  setWidth([25, 25]);
  assert.deepEqual([editedLots().length, overridden()], [1, [wishes[0]]]);
  page.select({ entry: "quay", lot: editedLots()[0].id });
  page.editSelectedLot((block, lot) => page.withBuildingChange(block, lot, { style: "brick" }));
  const isSide = ({ inward }) => Math.abs(inward[0]) > 0.9;
  page.editSelectedLot((block, lot) => page.withEdgesMoved(block, lot, page.lotEdges(block, lot).findIndex(isSide), 2));
  assert.deepEqual(block().edits[0], wishes[0]);

  setWidth(undefined);
  const kinds = editedLots().map(({ building }) => building.kind);
  assert.deepEqual([kinds.sort(), overridden()], [["shop", "smithy"], []]);
});

test("past 2,000 characters, Copy link copies, and says that chat programs may cut the link", async () => {
  for (const length of [1500, 2500]) {
    const page = await openPage({ blocks: [{ ...BLOCK, extras: noise(length) }] });
    page.press("K");
    await settled(page);
    const { clipboard } = page.tab.profile;
    assert.ok(clipboard.startsWith(`${PAGE_URL}#doc=`));
    assert.equal(clipboard.length > 2000, length > 2000);
    assert.equal(/chat programs may cut those over 2,000/.test(page.messages.value.sharing?.text), length > 2000);
  }
});
