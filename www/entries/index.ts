// A document as one list of entries, whatever their types. Each edit returns a new document.
import type { BlockInput, BuildingInput, Document, Point } from "frontage";
import { add, boundsOf, scale } from "../editing/geometry.ts";
import { withBuildingChange } from "../editing/lot-edits.ts";
import type { Motion, Outline } from "../editing/outline.ts";
import { inWords } from "../words.ts";
import { BLOCK, findLot } from "./block.ts";
import { BUILDING } from "./building.ts";
import { remembered, type Entry, type EntryInput, type EntryType } from "./entry-type.ts";
import { ROW } from "./row.ts";
import { SIDEWALK } from "./sidewalk.ts";
import { WALL } from "./wall.ts";

export type { Entry, EntryInput, EntryType };

/** A new list of the document is a new item here. */
const ENTRY_TYPES: EntryType[] = [BLOCK, BUILDING, ROW, SIDEWALK, WALL];

/** An entry, or one lot of it. */
export interface Address {
  entry: string;
  lot?: string;
}

export const isSameAddress = (a?: Address, b?: Address): boolean => a?.entry === b?.entry && a?.lot === b?.lot;

const listOf = (doc: Document, type: EntryType): EntryInput[] => doc[type.list] ?? [];

function withList(doc: Document, type: EntryType, inputs: EntryInput[]): Document {
  return { ...doc, [type.list]: inputs.length > 0 ? inputs : undefined };
}

export const entriesOf = remembered((doc: Document): Entry[] =>
  ENTRY_TYPES.flatMap((type) =>
    listOf(doc, type).map((input, i) => ({ id: input.id ?? `${type.list}[${i}]`, type, input })),
  ),
);

/** The lists that have no type here. They are drawn and carried, but cannot be selected. */
export function untypedLists(doc: Document): Document | undefined {
  const lists = Object.entries(doc).filter(
    ([name, value]) => Array.isArray(value) && !ENTRY_TYPES.some(({ list }) => list === name),
  );
  return lists.length > 0 ? Object.fromEntries(lists) : undefined;
}

export function findEntry(doc: Document, id: string | undefined): Entry | undefined {
  return entriesOf(doc).find((entry) => entry.id === id);
}

/** Its name; or else "Block 2" for the id that the page gave it, and any other id as it is. */
export function titleOf({ id, type, input }: Entry): string {
  const number = new RegExp(`^${type.noun}(\\d+)$`, "i").exec(id)?.[1];
  const { kind } = input as BuildingInput;
  return input.name || (number ? `${typeof kind === "string" ? inWords(kind) : type.noun} ${number}` : id);
}

/** Gives an id to each entry that goes by its place, which a deletion would change. The order stays. */
export function withIds(doc: Document): Document {
  const taken = new Set(entriesOf(doc).map(({ id }) => id));
  const named = (type: EntryType) => (input: EntryInput, i: number) =>
    input.id === undefined ? { ...input, id: takeId(taken, type, i + 1) } : input;
  return ENTRY_TYPES.reduce((doc, type) => withList(doc, type, listOf(doc, type).map(named(type))), doc);
}

function takeId(taken: Set<string>, type: EntryType, from = 1): string {
  const id = (number: number) => `${type.noun.toLowerCase()}${number}`;
  let number = from;
  while (taken.has(id(number))) number++;
  taken.add(id(number));
  return id(number);
}

export function withEntry(doc: Document, type: EntryType, input: EntryInput): Document {
  const id = takeId(new Set(entriesOf(doc).map(({ id }) => id)), type);
  return withList(doc, type, [...listOf(doc, type), { ...input, id }]);
}

export function withoutEntries(doc: Document, ids: string[]): Document {
  const staying = (type: EntryType) => listOf(doc, type).filter(({ id = "" }) => !ids.includes(id));
  return ENTRY_TYPES.reduce((doc, type) => withList(doc, type, staying(type)), doc);
}

/** For what no generator reads: a name, or whether the entry is hidden. */
export function withLabels(doc: Document, ids: string[], labels: Pick<EntryInput, "name" | "hidden">): Document {
  return replacing(doc, ids, ({ input }) => ({ ...input, ...labels }));
}

/** Changes some entries, which keep their buildings through it. */
export function withChange(doc: Document, ids: string[], change: (entry: Entry) => EntryInput): Document {
  return replacing(doc, ids, (entry) => change({ ...entry, input: entry.type.remembering(entry.input) }));
}

function replacing(doc: Document, ids: string[], change: (entry: Entry) => EntryInput): Document {
  const chosen = entriesOf(doc).filter(({ id }) => ids.includes(id));
  return chosen.reduce((doc, entry) => {
    const inputs = listOf(doc, entry.type);
    return withList(doc, entry.type, inputs.with(inputs.indexOf(entry.input), change(entry)));
  }, doc);
}

/** A new seed for an entry, or for the building on one of its lots. */
export function withSeed(doc: Document, { entry, lot: lotId }: Address, seed: string): Document {
  return withChange(doc, [entry], ({ input }) => {
    const lot = lotId === undefined ? undefined : findLot(input as BlockInput, lotId);
    return lot ? withBuildingChange(input as BlockInput, lot, { seed }) : { ...input, seed };
  });
}

export function withMotion(doc: Document, ids: string[], motion: Motion): Document {
  return withChange(doc, ids, ({ type, input }) => type.moved(input, motion));
}

export function withCopies(doc: Document, entries: Entry[], shift: Point): Document {
  return entries.reduce((doc, { type, input }) => {
    const copy = type.moved(type.remembering(input), { pivot: [0, 0], turn: 0, shift });
    return withEntry(doc, type, { ...copy, name: input.name && `${input.name} copy` });
  }, doc);
}

function closedPathOf({ type, input }: Entry): Outline | undefined {
  const outline = type === BLOCK ? undefined : type.outline(input);
  return outline?.isOpen ? undefined : outline;
}

export const canBecomeBlock = (entry: Entry): boolean => closedPathOf(entry) !== undefined;

/** Replaces entries by blocks on their outlines, keeping names, curves and closed edges. */
export function withBlocksFrom(doc: Document, entries: Entry[], create: (corners: Point[]) => BlockInput): Document {
  return entries.reduce((doc, entry) => {
    const [{ id, input }, outline] = [entry, closedPathOf(entry)];
    if (!outline) return doc;
    const uses = outline.uses.map((use) => (use === "closed" ? use : "street"));
    const block = BLOCK.withOutline(create(outline.corners), { ...outline, uses });
    return withoutEntries(
      withEntry(doc, BLOCK, {
        ...block,
        name: input.name,
        interpolation: outline.isCurved ? "spline" : undefined,
      } as BlockInput),
      [id],
    );
  }, doc);
}

export function extentOf(entries: Entry[]): [low: Point, high: Point] {
  const points = entries.flatMap(({ type, input }) => type.extent(input));
  return boundsOf(points.length > 0 ? points : [[0, 0]]);
}

/** The mean of their corners, which stays where it is as they turn about it. */
export function centreOf(entries: Entry[]): Point {
  const points = entries.flatMap(({ type, input }) => type.extent(input));
  return scale(points.reduce(add, [0, 0]), 1 / (points.length || 1));
}
