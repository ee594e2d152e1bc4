// A document as one list of entries, whatever their types. Each edit returns a new document.
import type { BlockInput, BuildingInput, Document, Point, Street, TownInput } from "frontage";
import { add, boundsOf, scale } from "../editing/geometry.ts";
import { withBuildingChange } from "../editing/lot-edits.ts";
import type { Motion, Outline } from "../editing/outline.ts";
import { inWords } from "../words.ts";
import { BLOCK, findLot, isBlock } from "./block.ts";
import { BUILDING } from "./building.ts";
import { remembered, type Entry, type EntryInput, type EntryType } from "./entry-type.ts";
import { ROW } from "./row.ts";
import { SIDEWALK } from "./sidewalk.ts";
import { withoutBlock, withStreets } from "./town-input.ts";
import { blocksIn, isStreet, isTown, streetsIn, takenId, TOWN, untakenId } from "./town.ts";
import { WALL } from "./wall.ts";

export type { Entry, EntryInput, EntryType };

/** A new list of the document is a new item here. */
const ENTRY_TYPES: EntryType[] = [TOWN, BLOCK, BUILDING, ROW, SIDEWALK, WALL];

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

/** Those that are not hidden, with each town followed by its blocks. */
export const shownEntriesOf = remembered((doc: Document): Entry[] =>
  entriesOf(doc).flatMap((entry) => (entry.input.hidden ? [] : isTown(entry) ? [entry, ...blocksIn(entry)] : entry)),
);

const indexed = remembered((parts: Entry[]) => new Map(parts.map((part) => [part.id, part])));

/** A street is found without laying its town out. */
function partOf(town: Entry<TownInput>, id: string): Entry | undefined {
  return indexed(streetsIn(town)).get(id) ?? indexed(blocksIn(town)).get(id);
}

/** Also what lies in a town. A block is found by the same id before and after it is taken over. */
export function findEntry(doc: Document, id: string | undefined): Entry | undefined {
  const byId = indexed(entriesOf(doc));
  const exactly = (id: string) => {
    const town = id.includes("/") ? byId.get(id.slice(0, id.lastIndexOf("/"))) : undefined;
    return byId.get(id) ?? (town && isTown(town) && !town.input.hidden ? partOf(town, id) : undefined);
  };
  return id === undefined ? undefined : (exactly(id) ?? exactly(takenId(id)) ?? exactly(untakenId(id)));
}

/** In the document's order, and then those that lie in towns. */
export function findEntries(doc: Document, ids: string[]): Entry[] {
  const found = new Set(ids.flatMap((id) => findEntry(doc, id) ?? []));
  return [...entriesOf(doc).filter((entry) => found.has(entry)), ...[...found].filter(({ town }) => town)];
}

/** A document of just these, under the ids that they have here. */
export function documentOf(entries: Entry[]): Document {
  const inputs = (type: EntryType) =>
    entries.filter((entry) => entry.type === type).map(({ id, input }) => ({ ...input, id, hidden: undefined }));
  return ENTRY_TYPES.reduce((doc, type) => withList(doc, type, inputs(type)), {});
}

/** Its name; or else "Block 2" for an id that the page or a town gave it, and any other id as it is. */
export function titleOf({ id, type, input }: Entry): string {
  if (input.name) return input.name;
  const [own, noun] = [untakenId(id).split("/").at(-1) ?? id, type.noun.toLowerCase()];
  const [number, { kind }] = [own.toLowerCase().startsWith(noun) && own.slice(noun.length), input as BuildingInput];
  if (number && /^\d+$/.test(number)) return `${typeof kind === "string" ? inWords(kind) : type.noun} ${number}`;
  return type === BLOCK && /^[ns]\d+[ew]\d+x*$/.test(own) && own !== id ? `Block ${own.toUpperCase()}` : id;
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
  return replacing(doc, ids, () => undefined);
}

/** For what no generator reads: a name, or whether the entry is hidden. */
export function withLabels(doc: Document, ids: string[], labels: Pick<EntryInput, "name" | "hidden">): Document {
  return replacing(doc, ids, ({ input }) => ({ ...input, ...labels }));
}

/** Changes some entries, which keep their buildings through it. */
export function withChange(doc: Document, ids: string[], change: (entry: Entry) => EntryInput): Document {
  return replacing(doc, ids, (entry) => change({ ...entry, input: entry.type.remembering(entry.input) }));
}

/** Nothing from `change` deletes the entry. A block of a town is taken over: its copy has the change. */
function replacing(doc: Document, ids: string[], change: (entry: Entry) => EntryInput | undefined): Document {
  const chosen = findEntries(doc, ids);
  // What lies in a town that is itself changed goes with it.
  const towns = new Set<Entry | undefined>(chosen.filter(isTown));
  const changes = new Map(chosen.filter(({ town }) => !towns.has(town)).map((entry) => [entry, change(entry)]));
  const parts = [...changes.keys()].filter(({ town }) => town);
  const after = (entry: Entry) => (changes.has(entry) ? (changes.get(entry) ?? []) : entry.input);
  const withParts = (town: Entry<TownInput>): TownInput => {
    const own = parts.filter((part) => part.town === town);
    const blocks = own.filter(isBlock).map(({ input }) => input);
    const emptied = blocks.reduce(withoutBlock, town.input);
    return own.some(isStreet) ? withStreets(emptied, streetsIn(town).flatMap(after) as Street[]) : emptied;
  };
  const copies = parts.filter(isBlock).flatMap((block) => {
    const copy = changes.get(block);
    return copy ? { ...copy, id: takenId(block.id) } : [];
  });
  return ENTRY_TYPES.reduce((changed, type) => {
    const own = entriesOf(doc).filter((entry) => entry.type === type);
    const inputs = own.flatMap((entry) => (isTown(entry) && !changes.has(entry) ? withParts(entry) : after(entry)));
    return withList(changed, type, type === BLOCK ? [...inputs, ...copies] : inputs);
  }, doc);
}

/** A new seed for an entry, or for the building on one of its lots. */
export function withSeed(doc: Document, { entry, lot: lotId }: Address, seed: string): Document {
  return withChange(doc, [entry], ({ input }) => {
    const lot = lotId === undefined ? undefined : findLot(input as BlockInput, lotId);
    return lot ? withBuildingChange(input as BlockInput, lot, { seed }) : { ...input, seed };
  });
}

/** The blocks that were taken over from a town go with it. */
export function withMotion(doc: Document, ids: string[], motion: Motion): Document {
  const taken = findEntries(doc, ids).flatMap((entry) => (isTown(entry) ? takenFrom(doc, entry) : []));
  const all = new Set([...ids, ...taken.map(({ id }) => id)]);
  return withChange(doc, [...all], ({ type, input }) => type.moved(input, motion));
}

export function takenFrom(doc: Document, town: Entry): Entry[] {
  return entriesOf(doc).filter((entry) => isBlock(entry) && entry.id.startsWith(`${town.id}:`));
}

export function withCopies(doc: Document, entries: Entry[], shift: Point): Document {
  return entries.reduce((doc, { type, input }) => {
    const copy = type.moved(type.remembering(input), { pivot: [0, 0], turn: 0, shift });
    const whole = type === TOWN && { takenOver: undefined };
    return withEntry(doc, type, { ...copy, ...whole, name: input.name && `${input.name} copy` });
  }, doc);
}

function closedPathOf({ type, input }: Entry): Outline | undefined {
  const outline = type === BLOCK || type.list === "towns" ? undefined : type.outline(input);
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

export const boxOf = remembered((entry: Entry) => extentOf([entry]));

/** The mean of their corners, which stays where it is as they turn about it. */
export function centreOf(entries: Entry[]): Point {
  const points = entries.flatMap(({ type, input }) => type.extent(input));
  return scale(points.reduce(add, [0, 0]), 1 / (points.length || 1));
}
