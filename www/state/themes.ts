// The theme that the panel works in, and the edit that changes it.
import { batch, computed } from "@preact/signals";
import type { BlockInput, Document, TownInput } from "frontage";
import { withTakenBlocks } from "../entries/changes.ts";
import { findEntries, type Entry } from "../entries/index.ts";
import { entryIn } from "../entries/library.ts";
import { themeOfWork } from "../entries/new-entries.ts";
import { isThemed, overridingOptions, themeOfEntry, withTheme } from "../entries/theme-change.ts";
import { themeOf, USUAL_THEME, type Themed } from "../entries/themes.ts";
import { hasZoningOfOtherTheme } from "../entries/town-districts.ts";
import { isTown } from "../entries/town.ts";
import { titleOfOption } from "../schema.ts";
import { inWords, someOf } from "../words.ts";
import { doc, edit, library } from "./document.ts";
import { mention } from "./messages.ts";
import { currentEntry } from "./selection.ts";

/** That of the entry in the panel, or of the work where that entry has none. */
export const currentTheme = computed(() => {
  const entry = currentEntry.value;
  if (entry && isThemed(entry)) return themeOfEntry(entry);
  return themeOf({ theme: themeOfWork(doc.value), library: library.value });
});

/** One step of undo, however many entries and settings change. */
export function changeTheme(ids: string[], choice: Themed["theme"]): boolean {
  // An entry that names no theme has the built-in one, even where the library has taken its name.
  const theme = choice === USUAL_THEME && !entryIn(library.value, "themes", choice) ? undefined : choice;
  const before = doc.value;
  return batch(() => {
    if (!edit((doc) => withTheme(doc, ids, theme))) return false;
    const title = typeof theme === "object" ? "its own theme" : `“${inWords(theme ?? USUAL_THEME)}”`;
    if (doc.value !== before) mention([`Now built in ${title}.`, ...whatStays(before, doc.value, ids)].join(" "));
    return true;
  });
}

/** Why a place may not look wholly like its new theme, and what the change has taken away. */
function whatStays(before: Document, after: Document, ids: string[]): string[] {
  const chosen = findEntries(after, ids);
  const inputs = withTakenBlocks(after, chosen).map(({ input }) => input as BlockInput & TownInput);
  const ownOptions = [...new Set(chosen.filter(isThemed).flatMap(overridingOptions))];
  const staying = [
    ...ownOptions.map((option) => `your “${titleOfOption(option)}”`),
    ...(inputs.some(({ edits }) => edits?.length) ? ["hand edits and locks"] : []),
    ...(inputs.some(({ zones }) => zones?.length) ? ["painted districts"] : []),
  ];
  const named = (entries: Entry[]) =>
    entries.flatMap(({ input }) => (input as BlockInput).buildingRules ?? []).filter((it) => it.kind ?? it.style);
  const hasLostRules = named(chosen).length < named(findEntries(before, ids)).length;
  const hasIdleZoning = chosen.filter(isTown).some(({ input }) => hasZoningOfOtherTheme(input));
  return [
    ...(hasIdleZoning ? ["Its districts are new; the old ones' zoning waits for their theme."] : []),
    ...(staying.length > 0 ? [`It keeps ${someOf(staying)}.`] : []),
    ...(hasLostRules ? ["The old theme's kinds and styles have left its mix; Undo brings them back."] : []),
  ];
}
