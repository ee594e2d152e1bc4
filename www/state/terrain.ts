// The edits of the document's terrain that the panel, the brush and the commands share.
import { computed } from "@preact/signals";
import type { Document, Relief, Terrain } from "frontage";
import { entriesOf } from "../entries/index.ts";
import { withTerrain } from "../entries/terrain.ts";
import { rollSeed } from "../seeds.ts";
import { counted } from "../words.ts";
import { doc, edit, pastDocuments } from "./document.ts";
import { mention } from "./messages.ts";

export const markCount = computed(() => doc.value.terrain?.marks?.length ?? 0);

export function changeTerrain(change: Partial<Terrain>, gesture?: object): boolean {
  return edit((doc) => withTerrain(doc, change), gesture);
}

/** The hills that were last switched off, which come back when they are switched on. */
let shelved: Relief | undefined;

export function switchHills(isOn: boolean): void {
  if (!isOn) shelved = doc.value.terrain?.relief;
  changeTerrain({ relief: isOn ? (shelved ?? { seed: rollSeed() }) : undefined });
}

export function changeRelief(change: Relief, gesture?: object): void {
  edit((doc) => withTerrain(doc, { relief: { ...doc.terrain?.relief, ...change } }), gesture);
}

export function clearMarks(): void {
  const strokes = counted(markCount.value, "stroke");
  if (changeTerrain({ marks: undefined })) mention(`Cleared ${strokes}. Undo brings the sculpting back.`);
}

/** A place on the map goes with the heights that brought it. One that a map brought must stay, for its entries. */
export function removeGrid(): void {
  const states = [...pastDocuments(), doc.value];
  const beforeHeights = states.findLast(({ terrain }) => !terrain?.grid);
  const isOfHeights = beforeHeights ? !beforeHeights.geo : states.some((state) => entriesOf(state).length === 0);
  const without = (doc: Document) => ({
    ...withTerrain(doc, { grid: undefined }),
    ...(isOfHeights && { geo: undefined }),
  });
  if (!edit(without)) return;
  const left = doc.value.geo ? " The plan keeps its place on the map." : "";
  mention(`Removed the imported heights. Undo brings them back.${left}`);
}

export function removeGeo(): void {
  if (edit((doc) => ({ ...doc, geo: undefined }))) mention("The plan is now on no map. Undo puts it back.");
}

/** Metres. With less land than this round them, entries would hang in the air. */
const NEAREST_HORIZON = 200;

export function changeHorizon({ horizon }: Terrain, gesture?: object): void {
  const isTooNear = horizon !== undefined && horizon < NEAREST_HORIZON;
  if (changeTerrain({ horizon: isTooNear ? NEAREST_HORIZON : horizon }, gesture) && isTooNear)
    mention(`The land runs on for at least ${NEAREST_HORIZON} m.`);
}
