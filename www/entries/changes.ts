// Changes to the entries of a document, whatever their types. Each returns a new document.
import type { BlockInput, Document, Point, Street, TownInput } from "frontage";
import { withBuildingChange } from "../editing/lot-edits.ts";
import type { Motion, Outline } from "../editing/outline.ts";
import { BLOCK, findLot, isBlock } from "./block.ts";
import type { Entry, EntryInput, EntryType } from "./entry-type.ts";
import { entriesOf, ENTRY_TYPES, findEntries, listOf, withList, type Address } from "./index.ts";
import { withoutBlock, withStreets } from "./town-input.ts";
import { isStreet, isTown, streetsIn, takenId, TOWN } from "./town.ts";

/** Gives an id to each entry that goes by its place, which a deletion would change. The order stays. */
export function withIds(doc: Document): Document {
  const taken = takenIds(doc);
  const named = (type: EntryType) => (input: EntryInput, i: number) =>
    input.id === undefined ? { ...input, id: takeId(taken, type, i + 1) } : input;
  return ENTRY_TYPES.reduce((doc, type) => withList(doc, type, listOf(doc, type).map(named(type))), doc);
}

/** An entry "town1/n3e2" takes "town1" too, since it is refused beside a town of that id. */
function takenIds(doc: Document): Set<string> {
  return new Set(entriesOf(doc).map(({ id }) => id.replace(/\/.*/s, "")));
}

function takeId(taken: Set<string>, type: EntryType, from = 1): string {
  const id = (number: number) => `${type.noun.toLowerCase()}${number}`;
  let number = from;
  while (taken.has(id(number))) number++;
  taken.add(id(number));
  return id(number);
}

export function withEntry(doc: Document, type: EntryType, input: EntryInput): Document {
  const id = takeId(takenIds(doc), type);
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
