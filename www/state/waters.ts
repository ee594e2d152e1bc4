// The edits of water that the panel, the tools and the commands share.
import { batch } from "@preact/signals";
import type { Point, Water } from "frontage";
import { withChange } from "../entries/changes.ts";
import type { Entry, EntryType } from "../entries/index.ts";
import { settingOf, withSetting, withSettingFixed, type Setting } from "../entries/setting.ts";
import { regrowsTown } from "../entries/town-edits.ts";
import { reversed, startsAtMouth, withShore, withSidesSwapped, withWater } from "../entries/water-edits.ts";
import { COAST, isGenerated, islandsIn, isWater, kindOf, RIVER, seaIn } from "../entries/water.ts";
import type { WaterInput } from "../entries/water.ts";
import { newEntry, subjectEntries } from "./actions.ts";
import { doc, edit, waters } from "./document.ts";
import { mention } from "./messages.ts";
import { select } from "./selection.ts";

const REGROWN = "The town is laid out anew round the water. Undo puts it back as it was.";

export function chooseSetting(townId: string, kind: Setting["kind"] | undefined): void {
  const isAnothers = doc.value.terrain?.setting && !settingOf(doc.value, townId);
  if (edit((doc) => withSetting(doc, townId, kind)) && kind && isAnothers)
    mention("The water that was generated before stays where it is, and can now be edited.");
}

/** Adds what a tool for water has drawn, and selects it. Says whether it was accepted. */
export function addWater(type: EntryType, corners: Point[], isClosed: boolean): boolean {
  const before = doc.value;
  const isBackwards = type === RIVER && startsAtMouth(before, corners);
  const drawn = newEntry(type, isBackwards ? corners.toReversed() : corners, isClosed);
  return batch(() => {
    if (!edit((doc) => (type === COAST ? withShore(doc, corners, isClosed) : withWater(doc, drawn)))) return false;
    const island = waters.value.flatMap(islandsIn).find(({ input }) => input.ring === corners);
    const added = island ?? waters.value[before.terrain?.waters?.length ?? 0];
    if (added) select({ entry: added.id });
    if (regrowsTown(before, doc.value)) mention(REGROWN);
    else if (isBackwards) mention("The river flows towards the end that you began with, which is the lower.");
    return true;
  });
}

/** The one water that the commands are about. */
export function chosenWater(): Entry<WaterInput> | undefined {
  const [entry, second] = subjectEntries();
  return entry && !second && isWater(entry) ? entry : undefined;
}

function changeChosen(change: (water: Water) => Water): boolean {
  const id = chosenWater()?.id;
  return id !== undefined && edit((doc) => withChange(doc, [id], ({ input }) => change(input)));
}

export function canReverse(): boolean {
  const water = chosenWater();
  return water !== undefined && kindOf(water.input) === "River";
}

export const reverseFlow = (): void => void changeChosen(reversed);

export const canSwapSides = (): boolean => Boolean(seaIn(chosenWater()?.input ?? {})?.coast.length);

export function swapSides(): void {
  const hasIslands = Boolean(chosenWater()?.input.holes?.length);
  if (changeChosen(withSidesSwapped) && hasIslands) mention("Its islands are now dry land. Undo brings them back.");
}

export const canMakeEditable = (): boolean => subjectEntries().some(isGenerated);

export function makeEditable(): void {
  if (edit(withSettingFixed)) mention("This water no longer follows its town. Drag its points to reshape it.");
}
