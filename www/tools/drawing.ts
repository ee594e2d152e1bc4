// The tool that draws any type of entry, corner by corner.
import { batch, computed } from "@preact/signals";
import type { Document, Point, Street } from "frontage";
import { add, crossesItself, cyclic, distance, rotate, roundPoint, roundTo, toPoint } from "../editing/geometry.ts";
import { FEWEST_CORNERS, lackOfCorners } from "../editing/outline.ts";
import { GRID, type Anchor } from "../editing/snapping.ts";
import { withEntry } from "../entries/changes.ts";
import type { EntryType } from "../entries/index.ts";
import { inThemeOfWork } from "../entries/new-entries.ts";
import { withStreet } from "../entries/town-edits.ts";
import { STREET, TOWN } from "../entries/town.ts";
import { COAST, RIVER } from "../entries/water.ts";
import { rollSeed } from "../seeds.ts";
import { fromScene, pixelOf, viewer } from "../stage/stage.ts";
import { addEntries, newEntry } from "../state/actions.ts";
import { doc, refusal } from "../state/document.ts";
import { mention } from "../state/messages.ts";
import { select } from "../state/selection.ts";
import { addWater } from "../state/waters.ts";
import { draft } from "./draft.ts";
import { guides, snapCorner } from "./snap.ts";

/** Pixels from the first corner within which a click closes the outline. */
const ON_CORNER = 14;

export const isClosing = computed(() => {
  const { corners = [], cursor } = draft.value ?? {};
  return corners.length >= FEWEST_CORNERS && cursor === corners[0] && draft.value?.type !== RIVER;
});

export const isCrossing = computed(() => {
  const { corners = [], cursor, type } = draft.value ?? {};
  const mayCross = type?.isLine && type !== RIVER && type !== COAST;
  return cursor !== undefined && !mayCross && crossesItself([...corners, cursor]);
});

export function startDrawing(type: EntryType): void {
  batch(() => {
    select();
    draft.value = { corners: [], ...draft.value, type };
  });
  viewer?.canvas.focus({ preventScroll: true });
}

export function stopDrawing(): void {
  batch(() => {
    draft.value = refusal.value = undefined;
    guides.value = [];
  });
}

export function aim(ground: Point, isFree: boolean): void {
  const now = draft.value;
  if (!now) return;
  const { corners } = now;
  const isOn = (corner: Point) => distance(pixelOf(corner) ?? [0, 0], pixelOf(ground) ?? [Infinity, 0]) < ON_CORNER;
  const first = corners.length >= FEWEST_CORNERS && now.type !== RIVER ? corners.slice(0, 1).find(isOn) : undefined;
  const anchors: Anchor[] = corners.slice(-1).map((at) => ({ at, from: corners.at(-2) }));
  // The first corner is an anchor too, so that the last edge can come out square.
  if (corners.length >= FEWEST_CORNERS) anchors.push({ at: cyclic(corners, 0), from: corners[1] });
  batch(() => {
    guides.value = [];
    draft.value = { ...now, cursor: first ?? snapCorner(ground, anchors, [], isFree) };
  });
}

/** Metres to the right and away, along whichever axes lie nearest to the screen's. */
export function alongScreen(step: Point): Point {
  return roundPoint(rotate(step, roundTo(viewer?.camera.azimuth ?? 0, 90)));
}

export function nudge(step: Point): void {
  const now = draft.value;
  if (!now || !viewer) return;
  const from = now.cursor ?? now.corners.at(-1) ?? roundPoint(toPoint(fromScene(viewer.camera.target)), GRID);
  const cursor = roundPoint(add(from, alongScreen(step)));
  draft.value = { ...now, cursor: now.corners.slice(0, 1).find((first) => distance(first, cursor) === 0) ?? cursor };
}

/** Puts a corner at the cursor, or closes the outline there. */
export function placeCorner(): void {
  const now = draft.value;
  if (!now?.cursor) return nudge([0, 0]);
  if (isClosing.value) return finish(true);
  const { corners, cursor } = now;
  // A second click on the last corner ends a line.
  if (now.type.isLine && corners.length > 1 && distance(cyclic(corners, -1), cursor) < 0.01) return finish(false);
  if (isCrossing.value || corners.some((corner) => distance(corner, cursor) < 0.01)) return;
  refusal.value = undefined;
  draft.value = { ...now, corners: [...corners.slice(0, (now.type.mostCorners ?? Infinity) - 1), cursor] };
  if (draft.value.corners.length === now.type.mostCorners) finish(false);
}

export function removeLastCorner(): void {
  refusal.value = undefined;
  if (draft.value) draft.value = { type: draft.value.type, corners: draft.value.corners.slice(0, -1) };
}

export const finishDrawing = (): void => finish(false);

/** An outline that is refused stays, to be mended. */
function finish(isClosed: boolean): void {
  const now = draft.value;
  if (!now) return;
  const lack = now.corners.length !== now.type.mostCorners && lackOfCorners(now.corners.length, now.type.isLine);
  if (lack) return mention(lack);
  if (now.type.list === "waters") return addWater(now.type, now.corners, isClosed) ? stopDrawing() : undefined;
  const input = newEntry(now.type, now.corners, isClosed);
  const newTown = (streets: Street[]) =>
    inThemeOfWork(doc.value, TOWN, { seed: rollSeed(), streets, inventsNames: true });
  const withIt = (doc: Document) =>
    now.type === STREET ? withStreet(doc, input as Street, newTown) : withEntry(doc, now.type, input);
  if (addEntries(withIt)) stopDrawing();
}
