// Edits of a document that concern a town and what lies in it.
import type { BlockInput, Document, Point, Street, TownInput } from "frontage";
import { area, distanceToBounds, distanceToRing, leastBy, toPoint } from "../editing/geometry.ts";
import { isBlock } from "./block.ts";
import { takenFrom, withChange, withEntry, withoutEntries } from "./changes.ts";
import { entriesOf, extentOf, findEntry, storedInput, type Entry } from "./index.ts";
import { withBlockBack, withStreets } from "./town-input.ts";
import { holds, isTown, layoutText, radiusOfTown, streetsIn, TOWN, townOf, untakenId } from "./town.ts";

/** Metres past a town's extent within which a new street is still that town's. */
const TOWN_REACH = 60;
/** Metres from a street's middle line within which a click is on it, at least. */
const LEAST_REACH = 4;
/** Blocks or streets of a town that is still laid out quickly enough to follow a drag. */
const MOST_LIVE_BLOCKS = 80;
/** Square metres by which rounding may change a block when its town is moved. */
const SAME_AREA = 1;

export function withTownChange(doc: Document, id: string, change: (town: TownInput) => TownInput): Document {
  return withChange(doc, [id], ({ input }) => change(input));
}

/** In the town that it runs through, or else as the start of a new one. */
export function withStreet(doc: Document, street: Street, newTown: (streets: Street[]) => TownInput): Document {
  const away = (town: Entry) => Math.min(...street.path.map((at) => distanceToBounds(extentOf([town]), toPoint(at))));
  const town = leastBy(shownTowns(doc), away);
  if (!town || away(town) > TOWN_REACH) return withEntry(doc, TOWN, newTown([street]));
  return withTownChange(doc, town.id, (input) => withStreets(input, [...(input.streets ?? []), street]));
}

/** Whether a town that both documents have is laid out anew for the second. */
export function regrowsTown(before: Document, after: Document): boolean {
  const blocksOf = (input: TownInput) => townOf(input)?.blocks.map(({ outline }) => outline);
  return shownTowns(before).some(({ id, input }) => {
    const changed = findEntry(after, id)?.input ?? input;
    return changed !== input && String(blocksOf(changed)) !== String(blocksOf(input));
  });
}

export function regrowsLargeTown(before: Document, after: Document): boolean {
  return shownTowns(before).some(({ id, input }) => {
    const changed = findEntry(after, id)?.input ?? input;
    if (changed === input || layoutText(changed) === layoutText(input)) return false;
    // A slider can make a small town large in one move.
    const growth = radiusOfTown(changed) / radiusOfTown(input);
    const { blocks = [], streets = [] } = townOf(input) ?? {};
    return Math.max(blocks.length * Math.max(growth, 1) ** 2, streets.length) > MOST_LIVE_BLOCKS;
  });
}

export function shownTowns(doc: Document): Entry<TownInput>[] {
  return entriesOf(doc).filter((entry): entry is Entry<TownInput> => isTown(entry) && !entry.input.hidden);
}

/** The given street that runs over a point. */
export function streetAt(town: Entry<TownInput>, point: Point): Entry<Street> | undefined {
  const beyondKerb = ({ input: { path, width = 0 } }: Entry<Street>) =>
    distanceToRing([...path, ...path.toReversed()].map(toPoint), point) - Math.max(width / 2, LEAST_REACH);
  const nearest = leastBy(streetsIn(town), beyondKerb);
  return nearest && beyondKerb(nearest) <= 0 ? nearest : undefined;
}

/** The town that a block was taken from, and its own block in that place if it still has one. */
export function originOf(doc: Document, entry: Entry): { town: Entry<TownInput>; block?: BlockInput } | undefined {
  const id = untakenId(entry.id);
  const town = isBlock(entry) && id !== entry.id ? findEntry(doc, id.slice(0, id.lastIndexOf("/"))) : undefined;
  if (!town || !isTown(town)) return undefined;
  const block = townOf(town.input)?.blocks.find((block) => `${town.id}/${block.id}` === id);
  // With new streets, a block of that id may be another one, on which the town still builds.
  const isLeftFree = block && town.input.takenOver?.some((at) => holds(block, toPoint(at)));
  return { town, block: isLeftFree ? block : undefined };
}

/** Blocks that were taken over from a place where their town, laid out anew, no longer has one. */
export function strandedBlocks(doc: Document): Entry[] {
  const taken = shownTowns(doc).flatMap((town) => takenFrom(doc, town));
  return taken.filter((entry) => !entry.input.hidden && !originOf(doc, entry)?.block);
}

/** Whether the town's own block in a taken one's place is of another size in the second document, or has gone. */
function hasPlaceChanged(entry: Entry, from: Document, to: Document): boolean {
  const placeIn = (doc: Document) => area(originOf(doc, entry)?.block?.outline.map(toPoint) ?? []);
  return Math.abs(placeIn(from) - placeIn(to)) > SAME_AREA;
}

/**
 * A taken block no longer gives way once its town's streets have moved: the new blocks must make way for it. It does so
 * again when they move back. A document has no place to note that it once did, so the `past` ones are asked.
 */
export function withStrandedHolding(past: Document[], before: Document, after: Document): Document {
  if (before.towns === after.towns && before.terrain === after.terrain) return after;
  const hasLostPlace = (entry: Entry<BlockInput>) =>
    findEntry(before, entry.id)?.id === entry.id &&
    originOf(before, entry)?.block &&
    originOf(after, entry) &&
    hasPlaceChanged(entry, before, after);
  const hasRegainedPlace = (entry: Entry<BlockInput>) => {
    const steps = [...past, before];
    const blockIn = (doc: Document) => doc.blocks?.find(({ id }) => id === entry.id);
    const last = steps.findLastIndex((doc) => blockIn(doc)?.givesWay ?? !blockIn(doc));
    const [giving, holding] = [steps[last], steps[last + 1]];
    if (!giving || !holding || !blockIn(giving)) return false;
    return hasPlaceChanged(entry, giving, holding) && !hasPlaceChanged(entry, giving, after);
  };
  const turning = entriesOf(after)
    .filter(isBlock)
    .filter((entry) => (entry.input.givesWay ? hasLostPlace(entry) : hasRegainedPlace(entry)))
    .map(({ input }) => storedInput(input));
  const turned = (block: BlockInput) =>
    turning.includes(block) ? { ...block, givesWay: block.givesWay ? undefined : true } : block;
  return turning.length > 0 ? { ...after, blocks: after.blocks?.map(turned) } : after;
}

/** Throws a block's hand edits away, and lets its town build there again. */
export function withGivenBack(doc: Document, entry: Entry): Document {
  const origin = originOf(doc, entry);
  if (!origin) return doc;
  const place = origin.block ?? (entry.input as BlockInput);
  return withTownChange(withoutEntries(doc, [entry.id]), origin.town.id, (town) => withBlockBack(town, place));
}

export function withAllGivenBack(doc: Document, town: Entry): Document {
  const ids = takenFrom(doc, town).map(({ id }) => id);
  return withTownChange(withoutEntries(doc, ids), town.id, (input) => ({ ...input, takenOver: undefined }));
}
