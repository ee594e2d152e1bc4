// The edits of the document's terrain that the panel, the brush and the commands share.
import { computed } from "@preact/signals";
import type { Relief, Terrain } from "frontage";
import { withTerrain } from "../entries/terrain.ts";
import { rollSeed } from "../seeds.ts";
import { counted } from "../words.ts";
import { doc, edit } from "./document.ts";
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

export function removeGrid(): void {
  if (changeTerrain({ grid: undefined })) mention("Removed the imported heights. Undo brings them back.");
}
