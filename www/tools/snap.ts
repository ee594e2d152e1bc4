// Snapping against the document, at a reach that is the same on screen at any zoom.
import { signal } from "@preact/signals";
import type { Point, Segment } from "frontage";
import { add, distance, distanceToBounds, leastBy, roundPoint, subtract } from "../editing/geometry.ts";
import { flattened } from "../editing/outline.ts";
import { GRID, snap, STREET_WIDTH, type Anchor, type Snap, type SnapSettings } from "../editing/snapping.ts";
import { boxOf, findEntry, type Entry } from "../entries/index.ts";
import { shownTowns } from "../entries/town-edits.ts";
import { STREET, streetsIn } from "../entries/town.ts";
import { metresAcross } from "../stage/stage.ts";
import { doc, shownEntries } from "../state/document.ts";
import { snapping } from "../state/preferences.ts";
import { draft } from "./draft.ts";

const REACH_PIXELS = 9;
/** Metres. From far off, a pull any stronger would rule out too much. */
const MOST_REACH = 4;
/** Corners of a moved entry that look for a guide. */
const MOST_PULLED = 64;
const FREE: SnapSettings = { grid: false, angles: false, outlines: false };

/** What the corner in hand has been pulled onto. */
export const guides = signal<Segment[]>([]);

function snapped(point: Point, anchors: Anchor[], own: string[], settings: SnapSettings): Snap {
  const isNear = (entry: Entry) => distanceToBounds(boxOf(entry), point) < 3 * STREET_WIDTH;
  // A street meets other streets, and takes no notice of the blocks that follow from them.
  const inHand = draft.value?.type ?? findEntry(doc.value, own[0])?.type;
  const all: Entry[] = inHand === STREET ? shownTowns(doc.value).flatMap(streetsIn) : shownEntries.value;
  const isOwn = (entry: Entry) => own.includes(entry.id) || own.includes(entry.town?.id ?? "");
  // Water would be pulled onto the very blocks that must make way for it.
  const others = inHand?.list === "waters" ? [] : all.filter((entry) => !isOwn(entry) && isNear(entry));
  const outlines = others.flatMap(({ type, input }) => type.outline(input) ?? []).map(flattened);
  return snap(point, { anchors, outlines, reach: Math.min(metresAcross(REACH_PIXELS, point), MOST_REACH) }, settings);
}

/** `own` are the entries in hand, which pull nothing. */
export function snapCorner(point: Point, anchors: Anchor[], own: string[], isFree: boolean): Point {
  const result = snapped(point, anchors, own, isFree ? FREE : snapping.value);
  guides.value = result.guides;
  return result.point;
}

/** The shift by which some corner of the entries meets a guide, or else a whole number of grid steps. */
export function snapShift(moved: Entry[], shift: Point, isFree: boolean): Point {
  const [settings, own] = [isFree ? FREE : snapping.value, moved.map(({ id }) => id)];
  const corners = moved.flatMap(({ type, input }) => type.outline(input)?.corners ?? []).slice(0, MOST_PULLED);
  const pulls = corners
    .map((corner) => ({ corner, ...snapped(add(corner, shift), [], own, { ...settings, grid: false }) }))
    .filter((pull) => pull.guides.length > 0);
  const pins = pulls.filter((pull) => pull.guides.some(([from, to], i) => i > 0 || from === to));
  const best = leastBy(pins.length > 0 ? pins : pulls, (pull) => distance(pull.point, add(pull.corner, shift)));
  guides.value = best?.guides ?? [];
  return best ? subtract(best.point, best.corner) : roundPoint(shift, settings.grid ? GRID : 0.01);
}
