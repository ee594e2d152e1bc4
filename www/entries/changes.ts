// Changes to the entries of a document, whatever their types. Each returns a new document.
import type { BlockInput, Document, Point, RowInput, Street, TownInput } from "frontage";
import { withBuildingChange } from "../editing/lot-edits.ts";
import type { Motion, Outline } from "../editing/outline.ts";
import { BLOCK, findLot, isBlock } from "./block.ts";
import type { Entry, EntryInput, EntryType } from "./entry-type.ts";
import { entriesOf, ENTRY_TYPES, findEntries, findEntry, listOf, shownEntriesOf, withList } from "./index.ts";
import type { Address } from "./index.ts";
import { standingIn } from "./neighbours.ts";
import { ROW, withHouseEdit } from "./row.ts";
import { townOfSetting, withSettingChange, withSettingFollowing, withSettingMoved } from "./setting.ts";
import { withoutBlock, withStreets } from "./town-input.ts";
import { blocksIn, isStreet, isTown, streetsIn, takenId } from "./town.ts";
import { withWatersChanged } from "./water-edits.ts";
import { isGenerated } from "./water.ts";

/** Gives an id to each entry that goes by its place, which a deletion would change. The order stays. */
export function withIds(doc: Document): Document {
  const taken = takenIds(doc);
  const named = (type: EntryType) => (input: EntryInput, i: number) =>
    input.id === undefined ? { ...input, id: takeId(taken, type, i + 1) } : input;
  return ENTRY_TYPES.reduce((doc, type) => withList(doc, type, listOf(doc, type).map(named(type))), doc);
}

/** "town1/n3e2" and "town1:n3e2" take "town1" too: one is refused beside such a town, and one would become its block. */
function takenIds(doc: Document): Set<string> {
  return new Set(entriesOf(doc).map(({ id }) => id.replace(/[/:].*/s, "")));
}

function takeId(taken: Set<string>, type: EntryType, from = 1): string {
  const id = (number: number) => `${type.noun.toLowerCase()}${number}`;
  let number = from;
  while (taken.has(id(number))) number++;
  taken.add(id(number));
  return id(number);
}

/** The id with letters added, as a town tells apart two blocks in one place. */
function freeIdLike(id: string, doc: Document, reserved: Set<string>): string {
  return reserved.has(id) || findEntry(doc, id) ? freeIdLike(`${id}x`, doc, reserved) : id;
}

export function withEntry(doc: Document, type: EntryType, input: EntryInput): Document {
  const id = takeId(takenIds(doc), type);
  return withList(doc, type, [...listOf(doc, type), { ...input, id }]);
}

export function withoutEntries(doc: Document, ids: string[]): Document {
  return replacing(doc, ids, () => undefined);
}

/** For what moves nothing: a name, or whether the entry is hidden. */
export function withLabels(doc: Document, ids: string[], labels: Pick<EntryInput, "name" | "hidden">): Document {
  return replacing(doc, ids, ({ input }) => ({ ...input, ...labels }));
}

/** Changes some entries, which keep their buildings through it. */
export function withChange(doc: Document, ids: string[], change: (entry: Entry) => EntryInput): Document {
  return replacing(doc, ids, (entry) => changedInput(entry, change));
}

function changedInput(entry: Entry, change: (entry: Entry) => EntryInput): EntryInput {
  const after = change({ ...entry, input: entry.type.remembering(entry.input) });
  return entry.type.changed?.(entry.input, after) ?? after;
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
    if (!copy) return [];
    // Houses that have made way for another entry must not come back on top of it.
    const standing = standingIn(shownEntriesOf(doc), { ...block, terrain: undefined });
    const hasLostHouses = standing.length < BLOCK.buildings(block.input).length;
    return { ...copy, id: takenId(block.id), ...(hasLostHouses && { givesWay: true }) };
  });
  // A town that is laid out anew may have another block of the same id. The one that was taken over first makes way.
  const clashes = new Set(copies.map(({ id }) => id));
  const makingWay = (input: EntryInput) =>
    input.id && clashes.has(input.id) ? { ...input, id: freeIdLike(input.id, doc, clashes) } : input;
  const withLists = ENTRY_TYPES.reduce((changed, type) => {
    const own = entriesOf(doc).filter((entry) => entry.type === type);
    const inputs = own.flatMap((entry) => (isTown(entry) && !changes.has(entry) ? withParts(entry) : after(entry)));
    return withList(changed, type, type === BLOCK ? [...inputs.map(makingWay), ...copies] : inputs);
  }, doc);
  return withSettingFollowing(doc, withWatersChanged(withLists, changes));
}

/** A new seed for an entry, for the building on one of its lots, or for all the generated water. */
export function withSeed(doc: Document, { entry, lot: lotId }: Address, seed: string): Document {
  const found = findEntry(doc, entry);
  if (found?.type.list === "waters") return isGenerated(found) ? withSettingChange(doc, { seed }) : doc;
  return withChange(doc, [entry], ({ type, input }) => {
    if (type === ROW && lotId !== undefined) return withHouseEdit(input, lotId, { seed });
    const lot = lotId === undefined ? undefined : findLot(input as BlockInput, lotId);
    return lot ? withBuildingChange(input as BlockInput, lot, { seed }) : { ...input, seed };
  });
}

/** The blocks that were taken over from a town go with it, and so does the water that is generated for it. */
export function withMotion(doc: Document, ids: string[], motion: Motion): Document {
  const all = withTakenBlocks(doc, findEntries(doc, ids));
  const owner = townOfSetting(doc);
  const carriesSetting = owner !== undefined && all.some(({ id }) => id === owner.id);
  const own = all.filter((entry) => !(carriesSetting && isGenerated(entry))).map(({ id }) => id);
  const moved = withChange(doc, own, ({ type, input }) => type.moved(input, motion));
  return carriesSetting ? withSettingMoved(moved, motion) : moved;
}

export function takenFrom(doc: Document, town: Entry): Entry[] {
  return entriesOf(doc).filter((entry) => isBlock(entry) && entry.id.startsWith(`${town.id}:`));
}

/** These entries, and the blocks that were taken over from the towns among them. */
export function withTakenBlocks(doc: Document, entries: Entry[]): Entry[] {
  return [...new Set([...entries, ...entries.filter(isTown).flatMap((town) => takenFrom(doc, town))])];
}

/** The copy of a town has copies of the blocks that were taken over from it. */
export function withCopies(doc: Document, entries: Entry[], shift: Point): Document {
  const copyOf = (entry: Entry) =>
    changedInput(entry, ({ type, input }) => type.moved(input, { pivot: [0, 0], turn: 0, shift }));
  const towns = entries.filter(isTown);
  const parts = new Set(towns.flatMap((town) => [...takenFrom(doc, town), ...blocksIn(town), ...streetsIn(town)]));
  return entries
    .filter((entry) => !parts.has(entry))
    .reduce((copied, entry) => {
      const { type, input } = entry;
      const own = { name: input.name && `${input.name} copy`, ...(isBlock(entry) && { givesWay: undefined }) };
      const next = withEntry(copied, type, { ...copyOf(entry), ...own });
      const id = listOf(next, type).at(-1)?.id;
      const blocks = isTown(entry) ? takenFrom(doc, entry) : [];
      const copies = blocks.map((block) => ({ ...copyOf(block), id: id + block.id.slice(entry.id.length) }));
      return withList(next, BLOCK, [...listOf(next, BLOCK), ...copies]);
    }, doc);
}

function closedPathOf({ type, input }: Entry): Outline | undefined {
  const outline = ["blocks", "towns", "waters"].includes(type.list) ? undefined : type.outline(input);
  return outline?.isOpen ? undefined : outline;
}

export const canBecomeBlock = (entry: Entry): boolean => closedPathOf(entry) !== undefined;

/** Replaces entries by blocks on their outlines, keeping names, curves and closed edges. */
export function withBlocksFrom(doc: Document, entries: Entry[], create: (corners: Point[]) => BlockInput): Document {
  return entries.reduce((doc, entry) => {
    const [{ id, type, input }, outline] = [entry, closedPathOf(entry)];
    if (!outline) return doc;
    const uses = outline.uses.map((use) => (use === "closed" ? use : "street"));
    const block = BLOCK.withOutline(create(outline.corners), { ...outline, uses });
    return withoutEntries(
      withEntry(doc, BLOCK, {
        ...block,
        name: input.name,
        ...(type === ROW && { theme: (input as RowInput).theme }),
        interpolation: outline.isCurved ? "spline" : undefined,
      } as BlockInput),
      [id],
    );
  }, doc);
}
