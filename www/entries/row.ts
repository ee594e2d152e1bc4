// A row of houses as an entry: along a street, round a plot, or with houses that a link has given.
import { fillRow, type RowInput } from "frontage";
import { toPoint } from "../editing/geometry.ts";
import { carry, readLine } from "../editing/outline.ts";
import { attempted, type Entry, type EntryType } from "./entry-type.ts";

const row = attempted((input: RowInput) => fillRow(input));

export const ROW: EntryType<RowInput> = {
  list: "rows",
  noun: "Row",
  edgeUses: {},
  isLine: true,

  create: (corners, { style }, seed, isClosed) =>
    isClosed ? { plot: corners, seed, style } : { street: corners, interpolation: "spline", seed, style },

  outline({ street, plot, interpolation }) {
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
