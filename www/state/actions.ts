// The edits that buttons, keys and handles share.
import { batch } from "@preact/signals";
import type { BlockInput, Document, Lot, Point } from "frontage";
import { editOf, withLotEdit } from "../editing/lot-edits.ts";
import { lackOfCorners, withCornerDeleted, type Outline } from "../editing/outline.ts";
import { STREET_WIDTH } from "../editing/snapping.ts";
import { BLOCK } from "../entries/block.ts";
import * as changes from "../entries/changes.ts";
import * as all from "../entries/index.ts";
import { inThemeOfWork } from "../entries/new-entries.ts";
import { isStreet, isTown, streetsIn } from "../entries/town.ts";
import { isWaterOrIsland } from "../entries/water.ts";
import { rollSeed } from "../seeds.ts";
import { counted } from "../words.ts";
import { doc, edit, entries } from "./document.ts";
import { editSelectedHouse, selectedHouse } from "./houses.ts";
import { mention } from "./messages.ts";
import { newBuildingDefaults } from "./preferences.ts";
import { select, selectedLot, selectedPart, selectPart, subject } from "./selection.ts";

export function subjectEntries(): all.Entry[] {
  const ids = subject.value.map(({ entry }) => entry);
  return all.findEntries(doc.value, ids);
}

/** Water is neither copied nor hidden with what is selected beside it. */
const dryEntries = () => subjectEntries().filter((entry) => !isWaterOrIsland(entry));

export function editBlock(id: string, change: (block: BlockInput) => BlockInput, gesture?: object): boolean {
  return edit((doc) => changes.withChange(doc, [id], ({ input }) => change(input as BlockInput)), gesture);
}

export function editSelectedLot(change: (block: BlockInput, lot: Lot) => BlockInput, gesture?: object): void {
  const chosen = selectedLot.value;
  if (chosen) editBlock(chosen.entry.id, (block) => change(block, chosen.lot), gesture);
}

export function toggleLot(flag: "locked" | "cleared"): void {
  editSelectedLot((block, lot) => withLotEdit(block, lot, { [flag]: !editOf(block, lot)[flag] }));
}

export function editOutline(id: string, outline: Outline, gesture?: object): boolean {
  return edit((doc) => changes.withChange(doc, [id], ({ type, input }) => type.withOutline(input, outline)), gesture);
}

/** Makes an edit, and selects the entries that it adds. */
export function addEntries(change: (doc: Document) => Document, originals?: all.Entry[]): boolean {
  const before = doc.value;
  return batch(() => {
    if (!edit(change, undefined, originals)) return false;
    const isNew = ({ id }: all.Entry) => !all.findEntry(before, id);
    const streets = entries.value.flatMap((entry) => (isTown(entry) ? streetsIn(entry) : [])).filter(isNew);
    const fresh = entries.value.filter(isNew);
    const parts = new Set(fresh.filter(isTown).flatMap((town) => changes.takenFrom(doc.value, town)));
    const added = fresh.length > 0 ? fresh.filter((entry) => !parts.has(entry)) : streets;
    select(...added.map(({ id }) => ({ entry: id })));
    return true;
  });
}

export function newEntry<Input extends all.EntryInput>(
  type: all.EntryType<Input>,
  corners: Point[],
  isClosed = true,
): Input {
  return inThemeOfWork(doc.value, type, type.create(corners, newBuildingDefaults.value, rollSeed(), isClosed));
}

export function reroll(): void {
  edit((doc) => subject.value.reduce((doc, address) => changes.withSeed(doc, address, rollSeed()), doc));
}

/** The copies stand a street to the east of all that lies in their way. */
export function duplicate(): void {
  const originals = dryEntries();
  const [low, high] = all.extentOf(changes.withTakenBlocks(doc.value, originals));
  const boxes = entries.value.map((entry) => all.extentOf([entry])).sort(([a], [b]) => a[0] - b[0]);
  let west = high[0] + STREET_WIDTH;
  for (const [from, to] of boxes) {
    const isInTheWay = from[1] < high[1] && to[1] > low[1] && from[0] < west + high[0] - low[0];
    if (isInTheWay) west = Math.max(west, to[0] + STREET_WIDTH);
  }
  if (addEntries((doc) => changes.withCopies(doc, originals, [west - low[0], 0]), originals))
    mention("The copy stands to the east. F brings it into view.");
}

export function toggleHidden(chosen = dryEntries()): void {
  const ids = changes.withTakenBlocks(doc.value, chosen).map(({ id }) => id);
  const hidden = chosen.some(({ input }) => !input.hidden) || undefined;
  edit((doc) => changes.withLabels(doc, ids, { hidden }));
}

export function turnIntoBlocks(): void {
  addEntries((doc) => changes.withBlocksFrom(doc, subjectEntries(), (corners) => newEntry(BLOCK, corners)));
}

export function deleteCorner(id: string, outline: Outline, index: number): void {
  const lack = lackOfCorners(outline.corners.length - 1, outline.isOpen);
  if (lack) return mention(lack);
  const rest = withCornerDeleted(outline, index);
  // A corner stays selected, or the next Delete would take the whole entry.
  if (editOutline(id, rest)) selectPart({ entry: id, kind: "corner", index: Math.min(index, rest.corners.length - 1) });
}

export function deleteEntries(): void {
  const chosen = subjectEntries();
  const ids = chosen.map(({ id }) => id);
  if (!edit((doc) => changes.withoutEntries(doc, ids))) return;
  // A street or a water goes by its place in its list, which the next one takes.
  if (chosen.some((entry) => isStreet(entry) || isWaterOrIsland(entry))) select();
  const what = chosen.length === 1 && chosen[0] ? all.titleOf(chosen[0]) : counted(chosen.length, "item");
  mention(`Deleted ${what}. Undo brings it back.`);
}

/** Deletes the narrowest thing selected: a corner, a lot's building, a row's house, or whole entries. */
export function deleteSelected(): void {
  const part = selectedPart.value;
  if (part?.kind === "corner") deleteCorner(part.entry.id, part.outline, part.index);
  else if (selectedLot.value) editSelectedLot((block, lot) => withLotEdit(block, lot, { cleared: true }));
  else if (selectedHouse.value) editSelectedHouse({ cleared: true });
  else if (!part) deleteEntries();
}
