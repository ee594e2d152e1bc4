// A block's hand edits, seen from one lot: all that fall on it read as one.
import type { Block, BlockInput, BuildingInput, Lot, LotEdit } from "frontage";
import { contains, innerPoint, roundPoint, toPoint } from "./geometry.ts";

export const fallsOn = (lot: Lot, { at, lot: id }: LotEdit): boolean =>
  at ? contains(lot.polygon, toPoint(at), lot.holes) : id === lot.id;

export function editOf({ edits = [] }: BlockInput, lot: Lot): LotEdit {
  const own = edits.filter((edit) => fallsOn(lot, edit));
  return {
    at: own[0]?.at ?? anchorOf(lot),
    building: own.reduce((merged, edit) => ({ ...merged, ...withoutBlanks(edit.building ?? {}) }), {}),
    locked: own.some((edit) => edit.locked),
    cleared: own.some((edit) => edit.cleared),
    insets: own.flatMap((edit) => edit.insets ?? []),
  };
}

/** What a change leaves alone stays in the edit that has it, so edits that a layout put together can part again. */
export function withLotEdit(block: BlockInput, lot: Lot, change: Partial<LotEdit>): BlockInput {
  const given = block.edits ?? [];
  const edits = isEdited(block, lot) ? given : [...given, { at: anchorOf(lot) }];
  const own = edits.filter((edit) => fallsOn(lot, edit));
  const changed = edits.flatMap((edit): LotEdit | [] => {
    if (!own.includes(edit)) return edit;
    const { at, lot: id, ...wishes } = { ...edit, ...shareOf(change, edit, own) };
    const said = Object.entries(wishes).filter(([, wish]) => !isEmpty(wish));
    return said.length > 0 ? { ...(at ? { at } : { lot: id }), ...Object.fromEntries(said) } : [];
  });
  // The core makes way for locks in their order, so a new one goes after the others and reshapes no lot.
  const isNewLock = (edit: LotEdit) => change.locked && edit.locked && fallsOn(lot, edit);
  const newLock = changed.findLastIndex(isNewLock);
  const isEarly = newLock >= 0 && changed.slice(newLock + 1).some(({ locked }) => locked);
  return withEdits(block, isEarly ? [...changed.toSpliced(newLock, 1), changed[newLock] as LotEdit] : changed);
}

/** The part of a change that goes to one of a lot's `own` edits. What none of them has goes to the last. */
function shareOf(change: Partial<LotEdit>, edit: LotEdit, own: LotEdit[]): Partial<LotEdit> {
  const takes = (has: (edit: LotEdit) => unknown) => (own.findLast(has) ?? own.at(-1)) === edit;
  const share = { ...change };
  for (const flag of ["locked", "cleared"] as const) {
    if (change[flag] && !takes((other) => other[flag])) delete share[flag];
  }
  if (change.insets) share.insets = change.insets.filter((inset) => takes((other) => other.insets?.includes(inset)));
  if (change.building) {
    const wanted = change.building;
    const names = Object.keys({ ...edit.building, ...wanted }) as (keyof BuildingInput)[];
    const taken = names.filter((name) => takes((other) => other.building?.[name] !== undefined));
    const options = Object.fromEntries(taken.map((name) => [name, wanted[name]]));
    share.building = withoutBlanks({ ...edit.building, ...options });
  }
  return share;
}

export function withBuildingChange(block: BlockInput, lot: Lot, change: BuildingInput): BlockInput {
  return withLotEdit(block, lot, { building: { ...editOf(block, lot).building, ...change } });
}

export function withEdits(block: BlockInput, edits: LotEdit[]): BlockInput {
  return { ...block, edits: edits.length > 0 ? edits : undefined };
}

export function isEdited({ edits = [] }: BlockInput, lot: Lot): boolean {
  return edits.some((edit) => fallsOn(lot, edit));
}

/** The edits that lie on no lot, or on one that takes no building. */
export const lostEdits = (block: BlockInput, layout: Block): LotEdit[] => warnedOf(block, layout, "editUnmatched");

/** The edits that do not show, or not wholly, since another one lies on the same lot. */
export const overriddenEdits = (block: BlockInput, layout: Block): LotEdit[] =>
  warnedOf(block, layout, "editOverridden");

function warnedOf({ edits = [] }: BlockInput, { warnings }: Block, code: string): LotEdit[] {
  const places = warnings.filter((warning) => warning.code === code).map(({ at, lot }) => lot ?? String(at));
  return edits.filter(({ at, lot = "" }) => places.includes(at ? String(toPoint(at)) : lot));
}

/** In the house rather than in its garden, which a new layout is likelier to give to a neighbour. */
function anchorOf({ building, polygon, holes }: Lot) {
  const inHouse =
    building?.footprint &&
    innerPoint(
      building.footprint.map(toPoint),
      building.holes?.map((hole) => hole.map(toPoint)),
    );
  return roundPoint(inHouse && contains(polygon, inHouse, holes) ? inHouse : innerPoint(polygon, holes), 0.1);
}

function withoutBlanks(building: BuildingInput): BuildingInput {
  return Object.fromEntries(Object.entries(building).filter(([, value]) => value !== undefined));
}

function isEmpty(wish: unknown): boolean {
  return typeof wish === "object" && wish !== null ? Object.values(wish).every((each) => each === undefined) : !wish;
}
