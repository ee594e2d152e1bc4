// The selected house of a row, and its edits.
import { computed } from "@preact/signals";
import type { HouseEdit } from "frontage";
import { withChange } from "../entries/changes.ts";
import { findHouse, isRow, withHouseEdit } from "../entries/row.ts";
import { edit } from "./document.ts";
import { selectedEntries, selection } from "./selection.ts";

export const selectedHouse = computed(() => {
  const [entry] = selectedEntries.value;
  const lot = selection.value[0]?.lot;
  if (!entry || !isRow(entry) || lot === undefined) return undefined;
  const house = findHouse(entry.input, lot);
  return house && { entry, lot, house };
});

export function editSelectedHouse(change: Partial<HouseEdit>, gesture?: object): void {
  const chosen = selectedHouse.value;
  if (chosen)
    edit((doc) => withChange(doc, [chosen.entry.id], ({ input }) => withHouseEdit(input, chosen.lot, change)), gesture);
}

export function toggleHouseCleared(): void {
  editSelectedHouse({ cleared: !selectedHouse.value?.house.cleared || undefined });
}
