// A document as one list of entries, whatever their types.
import type { BuildingInput, Document, Point, TownInput } from "frontage";
import { add, boundsOf, scale } from "../editing/geometry.ts";
import { inWords } from "../words.ts";
import { BLOCK } from "./block.ts";
import { BUILDING } from "./building.ts";
import { remembered, type Entry, type EntryInput, type EntryType } from "./entry-type.ts";
import { BORROWING, withLentLibrary, withoutLibrary } from "./library.ts";
import { ROW } from "./row.ts";
import { SIDEWALK } from "./sidewalk.ts";
import { withLentTerrain, withoutLentTerrain } from "./terrain.ts";
import { blocksIn, isTown, streetsIn, takenId, TOWN, untakenId } from "./town.ts";
import { WALL } from "./wall.ts";
import { findWater, isWaterOrIsland, titleOfWater } from "./water.ts";

export type { Entry, EntryInput, EntryType };

/** A new list of the document is a new item here. */
export const ENTRY_TYPES: EntryType[] = [TOWN, BLOCK, BUILDING, ROW, SIDEWALK, WALL];

/** An entry, or one lot of it. */
export interface Address {
  entry: string;
  lot?: string;
}

export const isSameAddress = (a?: Address, b?: Address): boolean => a?.entry === b?.entry && a?.lot === b?.lot;

export const listOf = (doc: Document, { list }: EntryType): EntryInput[] =>
  (list === "waters" ? doc.terrain?.waters : doc[list]) ?? [];

/** As a document holds it, without what it was lent. */
export const storedInput = <Input extends EntryInput>(input: Input): Input => withoutLibrary(withoutLentTerrain(input));

export function withList(doc: Document, type: EntryType, inputs: EntryInput[]): Document {
  return { ...doc, [type.list]: inputs.length > 0 ? inputs.map(storedInput) : undefined };
}

export const entriesOf = remembered((doc: Document): Entry[] =>
  ENTRY_TYPES.flatMap((type) =>
    listOf(doc, type).map((stored, i) => {
      const { terrain, library } = doc;
      const input = BORROWING.some((list) => list === type.list) ? withLentLibrary(stored, library) : stored;
      const entry = { id: input.id ?? `${type.list}[${i}]`, type, input, ...(library && { library }) };
      return terrain ? { ...entry, input: type === TOWN ? withLentTerrain(input, terrain) : input, terrain } : entry;
    }),
  ),
);

/** Those that are not hidden, with each town followed by its blocks. */
export const shownEntriesOf = remembered((doc: Document): Entry[] =>
  entriesOf(doc).flatMap((entry) => (entry.input.hidden ? [] : isTown(entry) ? [entry, ...blocksIn(entry)] : entry)),
);

const indexed = remembered((parts: Entry[]) => new Map(parts.map((part) => [part.id, part])));

/** A street is found without laying its town out. */
function partOf(town: Entry<TownInput>, id: string): Entry | undefined {
  return indexed(streetsIn(town)).get(id) ?? indexed(blocksIn(town)).get(id);
}

/** Also water, and what lies in a town. A block is found by the same id before and after it is taken over. */
export function findEntry(doc: Document, id: string | undefined): Entry | undefined {
  const byId = indexed(entriesOf(doc));
  const exactly = (id: string) => {
    const town = id.includes("/") ? byId.get(id.slice(0, id.lastIndexOf("/"))) : undefined;
    return byId.get(id) ?? (town && isTown(town) && !town.input.hidden ? partOf(town, id) : undefined);
  };
  if (id === undefined) return undefined;
  return exactly(id) ?? findWater(doc, id) ?? exactly(takenId(id)) ?? exactly(untakenId(id));
}

/** In the document's order, and then water and those that lie in towns. */
export function findEntries(doc: Document, ids: string[]): Entry[] {
  const found = new Set(ids.flatMap((id) => findEntry(doc, id) ?? []));
  const unlisted = [...found].filter((entry) => entry.town ?? isWaterOrIsland(entry));
  return [...entriesOf(doc).filter((entry) => found.has(entry)), ...unlisted];
}

/** A document of just these, under the ids that they have here, and with their library. */
export function documentOf(entries: Entry[]): Document {
  const inputs = (type: EntryType) =>
    entries.filter((entry) => entry.type === type).map(({ id, input }) => ({ ...input, id, hidden: undefined }));
  const library = entries.find((entry) => entry.library)?.library;
  return ENTRY_TYPES.reduce<Document>((doc, type) => withList(doc, type, inputs(type)), library ? { library } : {});
}

/** Its name; or else "Block 2" for an id that the page or a town gave it, and any other id as it is. */
export function titleOf(entry: Entry): string {
  const { id, type, input } = entry;
  if (input.name) return input.name;
  if (isWaterOrIsland(entry)) return titleOfWater(entry);
  const [own, noun] = [untakenId(id).split("/").at(-1) ?? id, type.noun.toLowerCase()];
  const [number, { kind }] = [own.toLowerCase().startsWith(noun) && own.slice(noun.length), input as BuildingInput];
  if (number && /^\d+$/.test(number)) return `${typeof kind === "string" ? inWords(kind) : type.noun} ${number}`;
  return type === BLOCK && /^[ns]\d+[ew]\d+x*$/.test(own) && own !== id ? `Block ${own.toUpperCase()}` : id;
}

export function extentOf(entries: Entry[]): [low: Point, high: Point] {
  const points = entries.flatMap(({ type, input }) => type.extent(input));
  return boundsOf(points.length > 0 ? points : [[0, 0]]);
}

export const boxOf = remembered((entry: Entry) => extentOf([entry]));

/** The mean of their corners, which stays where it is as they turn about it. */
export function centreOf(entries: Entry[]): Point {
  const points = entries.flatMap(({ type, input }) => type.extent(input));
  return scale(points.reduce(add, [0, 0]), 1 / (points.length || 1));
}
