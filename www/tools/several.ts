// Selecting several entries without a key to hold: while this tool is in hand, each tap adds one or leaves it out.
import { batch, effect } from "@preact/signals";
import { work } from "../state/document.ts";
import { select, selectedIds } from "../state/selection.ts";
import { isSelectingSeveral, mode, progress, showsSettings } from "../state/view.ts";
import { draft } from "./draft.ts";
import { paintedTown } from "./painting.ts";

/** It starts from whole entries, and with the view in sight on a phone. */
export function startSelectingSeveral(ids = selectedIds.value): void {
  batch(() => {
    select(...ids.map((entry) => ({ entry })));
    isSelectingSeveral.value = true;
    showsSettings.value = false;
    progress.value = undefined;
  });
}

export function stopSelectingSeveral(): void {
  isSelectingSeveral.value = false;
}

// Any other tool puts this one down, and so does other work.
work.subscribe(stopSelectingSeveral);
effect(() => {
  const isBusy = draft.value ?? paintedTown.value ?? progress.value;
  if (isBusy !== undefined || mode.value === "walk") stopSelectingSeveral();
});
