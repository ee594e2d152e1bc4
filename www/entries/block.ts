// A block as an entry.
import { generateBlock, type BlockInput, type EdgeUse, type Lot, type LotEdit } from "frontage";
import { toPoint } from "../editing/geometry.ts";
import { editsFollowing, movedInset } from "./lot-following.ts";
import { carry, readOutline, type Motion } from "../editing/outline.ts";
import { withBasis } from "./basis.ts";
import { movedShape } from "./building.ts";
import { attempted, type Entry, type EntryType } from "./entry-type.ts";
import { inFull } from "./themes.ts";

const layout = attempted((input: BlockInput) => generateBlock(input));

/** Nothing for a block that cannot be divided, as a link may hold. */
export const layoutOf = layout.result;

export function findLot(input: BlockInput, id: string): Lot | undefined {
  return layoutOf(input)?.lots.find((lot) => lot.id === id);
}

export const BLOCK: EntryType<BlockInput> = {
  list: "blocks",
  noun: "Block",
  edgeUses: { street: "Street", closed: "Closed" },

  create(outline, defaults, seed) {
    const saysAnything = Object.values(defaults).some((value) => value !== undefined);
    return { outline, seed, seedsBySide: true, buildingRules: saysAnything ? [defaults] : undefined };
  },

  outline(input) {
    const { outline, edges = [], interpolation } = inFull("blocks", input);
    return readOutline(outline, (edge) => edges[edge] ?? "street", interpolation === "spline");
  },

  withOutline(input, { corners, uses }) {
    const edges = uses.slice(0, uses.lastIndexOf("closed") + 1) as EdgeUse[];
    const lots = input.edits?.some(({ insets }) => insets?.length) ? layoutOf(input)?.lots : undefined;
    const edits = editsFollowing(input, lots ?? [], BLOCK.outline(input)?.corners ?? [], corners);
    return { ...input, outline: corners, edges: edges.length > 0 ? edges : undefined, edits };
  },

  extent: ({ outline }) => outline.map(toPoint),

  moved: (input, motion) => ({
    ...input,
    outline: input.outline.map(carry(motion)),
    holes: input.holes?.map((hole) => hole.map(carry(motion))),
    lots: input.lots?.map((lot) => lot.map(carry(motion))),
    edits: input.edits?.map((edit) => movedEdit(edit, motion)),
  }),

  remembering: (input) => ({ ...input, kept: layoutOf(input)?.kept ?? input.kept }),

  // A block that came broken has no houses to keep.
  changed: (before, after) => (layoutOf(before) ? withBasis(before, after) : { ...after, basis: undefined }),

  check: layout.check,

  buildings: (input) =>
    (layoutOf(input)?.lots ?? []).flatMap(({ id, building }) =>
      building && !building.hidden ? { lot: id, input: building } : [],
    ),
};

export function isBlock(entry: Entry): entry is Entry<BlockInput> {
  return entry.type === BLOCK;
}

function movedEdit(edit: LotEdit, motion: Motion): LotEdit {
  return {
    ...edit,
    at: edit.at && carry(motion)(edit.at),
    insets: edit.insets?.map((inset) => movedInset(inset, motion)),
    building: edit.building && movedShape(edit.building, motion),
  };
}
