// What must hold after every action, whatever came before it.
import assert from "node:assert/strict";
import { isDeepStrictEqual } from "node:util";
import { contains, distanceToRing } from "../../../www/editing/geometry.ts";
import { loadPage, plain } from "../support/page.js";
import { Tab } from "../support/tab.js";

const ownBlocks = (page, doc) => page.entriesOf(doc).filter(page.isBlock);
const lotsOf = (page, { input }) => page.layoutOf(input)?.lots ?? [];
const lotUnder = (page, entry, { at }) => lotsOf(page, entry).find((lot) => contains(lot.polygon, at, lot.holes));
const warningsOf = (page, { input }) => page.layoutOf(input)?.warnings ?? [];

/** The two have the same entries and the same houses. Only the record of locks may be written differently. */
export function assertSameWork(page, actual, expected) {
  const houses = (doc) => ownBlocks(page, doc).map((entry) => lotsOf(page, entry));
  assert.deepEqual(houses(actual), houses(expected), "the houses are the same");
  const withoutRecord = (block) =>
    block.edits?.some(({ locked }) => locked) ? { ...block, kept: undefined, basis: undefined } : block;
  const settings = (doc) => plain({ ...doc, blocks: doc.blocks?.map(withoutRecord) });
  assert.deepEqual(settings(actual), settings(expected), "the document is the same");
}

/** An edit is one step. `seen` holds the document of each step so far, which that step must always give. */
export function undoAndRedoAreExact(page, before, action, seen) {
  const after = page.doc.value;
  if (after !== before && !action.isTravel) {
    assert.ok(!page.canRedo.value, "an edit leaves nothing to redo");
    let steps = 0;
    for (; page.doc.value !== before && page.canUndo.value; steps++) page.undo();
    assert.equal(page.doc.value, before, "undo gives the document before the edit");
    assert.ok(steps === 1 || action.isSeveral, `one edit took ${steps} steps to undo`);
    for (; steps > 0; steps--) page.redo();
    assert.equal(page.doc.value, after, "redo gives the document after the edit");
  }
  const time = page.stepTime.value;
  if (!seen.has(time)) seen.set(time, plain(after));
  assert.deepEqual(plain(after), seen.get(time), "a step of the history gives the document that it had");
}

export async function reloadAndAutosaveGiveWhatIsOnShow(page) {
  const onShow = ({ doc, hour, currentView }) => {
    const { target = [], ...lens } = currentView().camera ?? {};
    // A reloaded work has a new origin for its scenes, and the camera's place is rounded from there.
    return {
      doc: plain(doc.value),
      hour: hour.value,
      lens,
      target: target.map((metres) => Math.round(metres * 10) + 0),
    };
  };
  const expected = onShow(page);
  assert.deepEqual(onShow(await loadPage(page.tab.copy())), expected, "a reload gives what is on show");
  const inNewTab = await loadPage(new Tab(page.tab.copy().profile));
  assert.deepEqual(onShow(inNewTab), expected, "the autosave gives what is on show");
}

export function idsAreUnique(page, before, action) {
  const ids = [...new Set([...page.entries.value, ...page.shownEntries.value])].map(({ id }) => id);
  assert.deepEqual(ids, [...new Set(ids)], "no two entries have one id");
  for (const entry of ownBlocks(page, page.doc.value)) {
    const lots = lotsOf(page, entry).map(({ id }) => id);
    assert.deepEqual(lots, [...new Set(lots)], `no two lots of ${entry.id} have one id`);
  }
  if (action.isTravel || action.isAnotherWork) return;
  for (const town of page.entries.value.filter((entry) => page.isTown(entry) && !page.findEntry(before, entry.id))) {
    const adopted = page.takenFrom(before, town).map(({ id }) => id);
    assert.deepEqual(adopted, [], `the new ${town.id} adopts no block`);
  }
}

/** The page lends it to towns, and the core to their blocks. Neither may leak back. */
export function onlyTheDocumentHasATerrain({ doc: { value: doc } }) {
  const holders = [...(doc.towns ?? []), ...(doc.blocks ?? [])].filter(({ terrain }) => terrain);
  assert.deepEqual(holders, [], "no entry has a terrain of its own");
}

/** The same goes for the library, which results carry too. */
export function onlyTheDocumentHasALibrary({ doc: { value: doc } }) {
  assert.doesNotMatch(JSON.stringify({ ...doc, library: undefined }), /"library":/, "no entry or edit has a library");
  assert.notDeepEqual(doc.library, {}, "no empty library is left");
}

/** Given water changes only by an action that names it, and an empty terrain is never left behind. */
export function waterIsSoundAndStays(page, before, { isTravel, isAnotherWork, said }) {
  const { terrain } = plain(page.doc.value);
  assert.notDeepEqual(terrain, {}, "no empty terrain is left");
  if (page.hasWater(terrain)) assert.ok(page.laidWatersOf(page.doc.value.terrain), "the water can be laid");
  if (isTravel || isAnotherWork || /terrain\/water|^drawCoast/.test(said)) return;
  const given = before.terrain?.waters ?? [];
  assert.deepEqual(page.doc.value.terrain?.waters?.slice(0, given.length) ?? [], given, "given water stays");
}

export function editsHoldOrAreReported(page, before, { touches = [], moves = [], isTravel, isAnotherWork }) {
  for (const entry of ownBlocks(page, page.doc.value)) editsShow(page, entry);
  if (isTravel || isAnotherWork) return;
  for (const earlier of ownBlocks(page, before).filter(({ id }) => !touches.includes(id))) {
    // One that made way for another block of its id has a new id, and nothing else new.
    const isRenamed = ({ id, input }) =>
      id !== earlier.id && input.outline === earlier.input.outline && !page.findEntry(before, id);
    const later = ownBlocks(page, page.doc.value).find(isRenamed) ?? page.findEntry(page.doc.value, earlier.id);
    assert.ok(later, `${earlier.id} is still there`);
    const touched = touches.find(({ entry }) => entry === earlier.id)?.lot;
    const isOnTouched = (edit) => touched !== undefined && lotUnder(page, earlier, edit)?.id === touched;
    editsStay(earlier, later, isOnTouched);
    const locks = (earlier.input.edits ?? []).filter((edit) => edit.locked && !isOnTouched(edit));
    for (const lock of locks)
      lockHolds(page, lotUnder(page, earlier, lock), earlier, later, moves.includes(earlier.id));
  }
}

/** Rooms that were edited by hand stay as they are, wherever their building goes, or the page says that they are gone. */
export function ownRoomsHoldOrAreReported(page, before, { touches = [], isTravel, isAnotherWork }) {
  if (isTravel || isAnotherWork || page.roomConflict.value?.kept.length === 0) return;
  const storedIn = (entry) => [entry.input, ...(entry.input.edits ?? []).map(({ building }) => building)];
  const kept = page.entries.value.flatMap(storedIn).map((building) => building?.layout?.floors);
  for (const entry of page.entriesOf(before)) {
    const places = page.isBlock(entry)
      ? lotsOf(page, entry).map(({ id, building }) => [id, building])
      : [[undefined, entry.input]];
    for (const [lot, building] of places.filter(([, building]) => building?.layout)) {
      const address = { entry: entry.id, lot };
      const isTouched = touches.some((touched) => page.isSameAddress(touched, address));
      if (!page.hasOwnRooms(before, address) || (isTouched && page.hasOwnRooms(page.doc.value, address))) continue;
      assert.ok(
        kept.some((floors) => isDeepStrictEqual(floors, building.layout.floors)),
        `${entry.id} ${lot} keeps its rooms`,
      );
    }
  }
}

/** An edit's points may move with its block or its street, but nothing that it asks for is dropped. */
function editsStay(earlier, later, isOnTouched) {
  const wish = ({ building = {}, locked = false, cleared = false, insets = [] }) => {
    const { kind, style, storeys, seed } = building;
    return JSON.stringify([kind, style, storeys, seed, locked, cleared, insets.map(({ distance }) => distance)]);
  };
  const left = (later.input.edits ?? []).map(wish);
  for (const edit of (earlier.input.edits ?? []).filter((edit) => !isOnTouched(edit))) {
    assert.ok(left.includes(wish(edit)), `${earlier.id} keeps the edit ${JSON.stringify(edit)}`);
    left.splice(left.indexOf(wish(edit)), 1);
  }
  const ofTouched = (earlier.input.edits ?? []).filter(isOnTouched).length;
  assert.ok(left.length >= ofTouched - 1, `${earlier.id} keeps the other edits of a lot`);
}

function lockHolds(page, lot, earlier, later, isMoved) {
  const isReported = (entry) => warningsOf(page, entry).some(({ code }) => code === "lockedLotChanged");
  if (!lot?.building || isReported(earlier) || isReported(later)) return;
  const now = lotsOf(page, later).find(({ id }) => id === lot.id);
  const looks = ({ polygon, building } = {}) => {
    const { kind, seed, style, storeys, footprint } = building ?? {};
    // Baking is the block's to decide, and the library the document's.
    const options = { ...building, bake: undefined, library: undefined };
    return isMoved ? [kind, seed, style, storeys, footprint?.length] : [polygon, options];
  };
  assert.deepEqual(looks(now), looks(lot), `the locked ${lot.id} of ${earlier.id} is as it was`);
}

function editsShow(page, entry) {
  const layout = page.layoutOf(entry.input);
  if (!layout) return;
  const reported = [...page.lostEdits(entry.input, layout), ...page.overriddenEdits(entry.input, layout)];
  const hasGivenWay = layout.warnings.some(({ code }) => ["buildingChanged", "noRoom", "zonedOut"].includes(code));
  for (const edit of (entry.input.edits ?? []).filter((edit) => !reported.includes(edit))) {
    const lot = lotUnder(page, entry, edit);
    // On the line between two lots, either may be meant.
    if (!lot || lotsOf(page, entry).some((other) => other !== lot && isOnEdge(other, edit))) continue;
    const said = `${entry.id} shows or reports the edit ${JSON.stringify(edit)}`;
    if (edit.cleared) assert.equal(lot.building, null, said);
    else if (!hasGivenWay)
      assert.deepEqual({ ...lot.building, ...JSON.parse(JSON.stringify(edit.building ?? {})) }, lot.building, said);
  }
}

const isOnEdge = ({ polygon }, { at }) => distanceToRing(polygon, at) < 0.01;
