// A row of houses as an entry: along a street, round a plot, or with houses that a link has given.
import { fillRow, type HouseEdit, type RowHouse, type RowInput } from "frontage";
import { toPoint } from "../editing/geometry.ts";
import { carry, readLine } from "../editing/outline.ts";
import { attempted, type Entry, type EntryType } from "./entry-type.ts";
import { inFull } from "./themes.ts";

const row = attempted((input: RowInput) => fillRow(input));

export const ROW: EntryType<RowInput> = {
  list: "rows",
  noun: "Row",
  edgeUses: {},
  isLine: true,

  create: (corners, { style }, seed, isClosed) =>
    isClosed ? { plot: corners, seed, style } : { street: corners, interpolation: "spline", seed, style },

  outline(input) {
    const { street, plot, interpolation } = inFull("rows", input);
    const line = street ?? plot;
    return line && readLine(line, !street, interpolation === "spline");
  },

  withOutline: (input, { corners }) => ({ ...input, [input.street ? "street" : "plot"]: corners }),

  extent: ({ houses = [], street = [], plot = [] }) =>
    [...houses.flatMap(({ corners }) => corners), ...street, ...plot].map(toPoint),

  moved: (input, motion) => ({
    ...input,
    houses: input.houses?.map((house) => ({ ...house, corners: house.corners.map(carry(motion)) })),
    street: input.street?.map(carry(motion)),
    plot: input.plot?.map(carry(motion)),
  }),

  remembering: (input) => input,
  check: row.check,

  buildings: (input) =>
    (row.result(input)?.houses ?? []).flatMap(({ building }, i) => (building ? { lot: `h${i}`, input: building } : [])),
};

export function isRow(entry: Entry): entry is Entry<RowInput> {
  return entry.type === ROW;
}

/** A house goes by "h" and its index, where a block's building goes by its lot. */
export const indexOfHouse = (lot: string): number => Number(/^h(\d+)$/.exec(lot)?.[1]);

export function findHouse(input: RowInput, lot: string): RowHouse | undefined {
  return row.result(input)?.houses[indexOfHouse(lot)];
}

/** All the edits of one house, as one. */
export function editOfHouse({ edits = [] }: RowInput, lot: string): HouseEdit {
  const own = edits.filter(({ house }) => house === indexOfHouse(lot));
  const cleared = own.some((edit) => edit.cleared) || undefined;
  const seed = own.findLast((edit) => edit.seed !== undefined)?.seed;
  const name = own.findLast((edit) => edit.name !== undefined)?.name;
  return { house: indexOfHouse(lot), seed, ...(name !== undefined && { name }), cleared };
}

export function withHouseEdit(input: RowInput, lot: string, change: Partial<HouseEdit>): RowInput {
  const edit = { ...editOfHouse(input, lot), ...change };
  const others = (input.edits ?? []).filter(({ house }) => house !== edit.house);
  const edits = edit.seed !== undefined || edit.name !== undefined || edit.cleared ? [...others, edit] : others;
  return { ...input, edits: edits.length > 0 ? edits.sort((a, b) => a.house - b.house) : undefined };
}
