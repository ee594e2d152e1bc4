// A block's hand edits, seen from one lot: all that fall on it read as one, and are written back as one.
import type { Block, BlockInput, BuildingInput, Lot, LotEdit } from "frontage";
import { contains, innerPoint, roundPoint, toPoint } from "./geometry.ts";

const fallsOn = (lot: Lot, { at }: LotEdit) => contains(lot.polygon, toPoint(at), lot.holes);

export function editOf({ edits = [] }: BlockInput, lot: Lot): LotEdit {
  const own = edits.filter((edit) => fallsOn(lot, edit));
  return {
    at: own[0]?.at ?? anchorOf(lot),
    building: own.reduce((merged, edit) => ({ ...merged, ...edit.building }), {}),
    locked: own.some((edit) => edit.locked),
    cleared: own.some((edit) => edit.cleared),
    insets: own.flatMap((edit) => edit.insets ?? []),
  };
}

export function withLotEdit(block: BlockInput, lot: Lot, change: Partial<LotEdit>): BlockInput {
  const { at, ...wishes } = { ...editOf(block, lot), ...change };
  const said = Object.entries(wishes).filter(([, wish]) => !isEmpty(wish));
  const others = (block.edits ?? []).filter((edit) => !fallsOn(lot, edit));
  return withEdits(block, said.length > 0 ? [...others, { at, ...Object.fromEntries(said) }] : others);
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
export function lostEdits({ edits = [] }: BlockInput, { warnings }: Block): LotEdit[] {
  const unmatched = warnings.filter(({ code }) => code === "editUnmatched");
  return edits.filter((_, i) => unmatched.some(({ message }) => message.includes(`edits[${i}]`)));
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

function isEmpty(wish: unknown): boolean {
  return typeof wish === "object" && wish !== null ? Object.values(wish).every((each) => each === undefined) : !wish;
}
