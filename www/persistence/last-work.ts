// What the page opens when its address holds no document.
import { PRESETS } from "../presets.ts";
import { mention } from "../state/messages.ts";
import { showsPresets } from "../state/view.ts";
import { documentOf, listDrafts } from "./drafts.ts";
import { checked } from "./files.ts";
import { open } from "./opening.ts";

export function openLastWork(): void {
  for (const saved of listDrafts()) {
    try {
      open(checked(documentOf(saved)), "visited");
      return mention("This is where you left off. The menu has examples, and your other work.");
    } catch {
      // It stays in storage, where the list of autosaved work can say what is wrong with it.
    }
  }
  open(PRESETS[0].doc, "visited");
  showsPresets.value = true;
}
