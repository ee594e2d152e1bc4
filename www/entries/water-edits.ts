// Edits of a document's waters. Each returns a new document.
import type { Document, Point, Water } from "frontage";
import { seaBeside, seaRound } from "../editing/coast.ts";
import {
  add,
  contains,
  cyclic,
  direction,
  edgesOf,
  leftOf,
  middle,
  scale,
  signedArea,
  toPoint,
} from "../editing/geometry.ts";
import type { Entry, EntryInput } from "./entry-type.ts";
import { entriesOf } from "./index.ts";
import { landHeights, withTerrain } from "./terrain.ts";
import { isGenerated, islandsIn, isWaterOrIsland, seaIn, waterAt, watersIn, type Island } from "./water.ts";

/** Metres by which a river's first point must lie under its last to be taken for its mouth. */
const CLEAR_FALL = 1;
/** Metres to either side of a coast at which the land's heights are compared. */
const INLAND = 60;

/**
 * Nothing in `changes` deletes a water or an island. A change to generated water makes all of that editable, since a
 * setting cannot give only some of its water.
 */
export function withWatersChanged(doc: Document, changes: Map<Entry, EntryInput | undefined>): Document {
  const changed = [...changes.keys()].filter(isWaterOrIsland);
  if (changed.length === 0) return doc;
  const endsSetting = changed.some(isGenerated);
  const after = (entry: Entry) => (changes.has(entry) ? (changes.get(entry) ?? []) : entry.input);
  const kept = watersIn(doc).filter((water) => endsSetting || !isGenerated(water));
  const waters = kept.flatMap((water): Water | Water[] => {
    if (changes.has(water) || !islandsIn(water).some((island) => changes.has(island))) return after(water);
    const holes = (islandsIn(water).flatMap(after) as Island[]).map(({ ring }) => ring);
    // Without its last island, a sea that has no coast would drown everything.
    if (holes.length === 0 && seaIn(water.input)?.coast.length === 0) return [];
    return { ...water.input, holes: holes.length > 0 ? holes : undefined };
  });
  return withTerrain(doc, { waters, ...(endsSetting && { setting: undefined }) });
}

export function withWater(doc: Document, water: Water): Document {
  return withTerrain(doc, { waters: [...(doc.terrain?.waters ?? []), water] });
}

/** Its widths and levels keep their order, so that the new mouth is the wide end and the low one. */
export const reversed = (river: Water): Water => ({ ...river, path: river.path?.toReversed() });

/** Whether a path starts at what must be its mouth: in other water, or lower than it ends. */
export function startsAtMouth(doc: Document, path: Point[]): boolean {
  const ends = [cyclic(path, 0), cyclic(path, -1)];
  const [startsWet, endsWet] = ends.map((end) => waterAt(doc, end) !== undefined);
  if (startsWet !== endsWet) return startsWet === true;
  const [first = 0, last = 0] = landHeights(doc.terrain, ends);
  return first < last - CLEAR_FALL;
}

/** An open shore gets the sea on one side. A closed one is an island: in the water that it lies in, or in a new sea. */
export function withShore(doc: Document, corners: Point[], isClosed: boolean): Document {
  if (!isClosed) return withWater(doc, { outline: likelySea(doc, corners), interpolation: "spline" });
  const around = corners.map((corner) => waterAt(doc, corner)).find((water) => water?.input.outline);
  if (!around) return withWater(doc, { outline: seaRound(corners), holes: [corners], interpolation: "spline" });
  const holes = [...(around.input.holes ?? []), corners];
  return withWatersChanged(doc, new Map([[around, { ...around.input, holes }]]));
}

/** On the side where less is built, or else on the lower one, or else on the right. */
function likelySea(doc: Document, coast: Point[]): Point[] {
  const [left, right] = [seaBeside(coast, "left"), seaBeside(coast, "right")];
  const built = entriesOf(doc).flatMap(({ type, input }) => type.extent(input));
  const moreOnRight = built.length - 2 * built.filter((point) => contains(left, point)).length;
  const stretches = edgesOf(coast).slice(0, -1);
  const heightAt = (metres: number) => {
    const points = stretches.map((edge) => add(middle(edge), scale(leftOf(direction(edge)), metres)));
    return landHeights(doc.terrain, points).reduce((sum, height) => sum + height, 0);
  };
  return (moreOnRight || heightAt(-INLAND) - heightAt(INLAND)) > 0 ? left : right;
}

/** With land and sea swapped. Its islands would lie on dry land, so they go. */
export function withSidesSwapped(water: Water): Water {
  const coast = seaIn(water)?.coast;
  const isOnLeft = signedArea(water.outline?.map(toPoint) ?? []) > 0;
  return coast?.length ? { ...water, outline: seaBeside(coast, isOnLeft ? "right" : "left"), holes: undefined } : water;
}
