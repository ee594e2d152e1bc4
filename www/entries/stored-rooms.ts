// The layouts that a document stores: those edited by hand, and those that only keep a locked building as it is.
// The latter are marked `generated`, and the core takes that mark off at the first edit.
import type { BlockInput, BuildingInput, Document, Lot, LotEdit, PlanLayout } from "frontage";
import { editOf, withBuildingChange, withLotEdit } from "../editing/lot-edits.ts";
import { findLot, isBlock, layoutOf } from "./block.ts";
import { BUILDING, planOf } from "./building.ts";
import { withChange } from "./changes.ts";
import type { Entry } from "./entry-type.ts";
import { entriesOf, findEntry, shownEntriesOf, type Address } from "./index.ts";
import { buildingAt } from "./neighbours.ts";

/** A row's houses have no options of their own. */
export const canStoreRooms = (entry: Entry): boolean => isBlock(entry) || entry.type === BUILDING;

/** A block's clearance is not for stored rooms, so the one that they were laid out for is stored and dropped with them. */
function withStored(block: BlockInput, lot: Lot, layout: PlanLayout | undefined, laidOutFor?: number): BlockInput {
  const own = editOf(block, lot).building?.clearance;
  const clearance = layout ? (own ?? laidOutFor) : own === block.clearance ? undefined : own;
  return withBuildingChange(block, lot, clearance === own ? { layout } : { layout, clearance });
}

/** Stores a layout, or drops it. Rooms fit only the lot that they were made for, so storing them locks it. */
export function withLayout(doc: Document, { entry, lot: id }: Address, layout: PlanLayout | undefined): Document {
  return withChange(doc, [entry], ({ input }) => {
    const block = input as BlockInput;
    const lot = id === undefined ? undefined : findLot(block, id);
    if (!lot) return id === undefined ? { ...input, layout } : input;
    const isLocking = layout && !editOf(block, lot).building?.layout && !editOf(block, lot).locked;
    const locked = isLocking ? withLotEdit(block, lot, { locked: true }) : block;
    return withStored(locked, lot, layout, lot.building?.clearance);
  });
}

/** What a lot's building would have without a stored layout, as it stands among its neighbours. */
function generatedLayout(doc: Document, entry: Entry<BlockInput>, lot: Lot): PlanLayout | undefined {
  const { building, cleared } = editOf(entry.input, lot);
  const bare = { building: { ...building, layout: undefined }, cleared: false };
  const input = building?.layout || cleared ? withLotEdit(entry.input, lot, bare) : entry.input;
  const alone = findLot(input, lot.id)?.building;
  const plan = alone && (buildingAt(shownEntriesOf(doc), { ...entry, input }, lot.id)?.plan ?? planOf(alone));
  return plan ? { ...plan.layout, generated: true } : undefined;
}

/** Whether a building's rooms were edited, or written, by hand. */
export function hasOwnRooms(doc: Document, { entry: id, lot: lotId }: Address): boolean {
  const entry = findEntry(doc, id);
  if (!entry || !isBlock(entry)) return entry?.type === BUILDING && !!(entry.input as BuildingInput).layout;
  const lot = lotId === undefined ? undefined : findLot(entry.input, lotId);
  const layout = lot && editOf(entry.input, lot).building?.layout;
  return !!layout && !layout.generated;
}

/** What an edit asks of its lot, less its name, its layout and the points that move with the block. */
function wishOf({ building, locked, insets }: LotEdit): string {
  return JSON.stringify([
    { ...building, name: undefined, layout: undefined },
    locked,
    insets?.map(({ distance }) => distance),
  ]);
}

/** `after`, in which each lot that was locked, unlocked, or changed while locked stores its rooms for as long as it is. */
export function withLocksStored(before: Document, after: Document): Document {
  return entriesOf(after).reduce((doc, entry) => {
    const earlier = isBlock(entry) && entry.input.edits ? findEntry(before, entry.id) : undefined;
    if (!isBlock(entry) || !earlier || !isBlock(earlier) || earlier.input.edits === entry.input.edits) return doc;
    const changes = (layoutOf(entry.input)?.lots ?? []).flatMap((lot) => {
      const [was, is] = [editOf(earlier.input, lot), editOf(entry.input, lot)];
      const [had, has] = [was.building?.layout, is.building?.layout];
      const isStale = has
        ? has === had && wishOf(was) !== wishOf(is)
        : is.locked && (had ?? wishOf(was) !== wishOf(is));
      if (!isStale || (has && !has.generated)) return [];
      return { lot, layout: is.locked ? generatedLayout(after, entry, lot) : undefined };
    });
    const store = ({ input }: Entry) =>
      changes.reduce((block, { lot, layout }) => withStored(block, lot, layout, block.clearance), input as BlockInput);
    return changes.length > 0 ? withChange(doc, [entry.id], store) : doc;
  }, after);
}
