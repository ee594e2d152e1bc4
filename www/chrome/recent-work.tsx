// The list of autosaved work.
import { Trash2 } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../controls/buttons.tsx";
import { optionsKeyOf } from "../persistence/autosave.ts";
import { SKETCH_SIZE } from "../persistence/caption.ts";
import { deleteDraft, documentOf, listDrafts, type Draft } from "../persistence/drafts.ts";
import { checked } from "../persistence/files.ts";
import { deleteOptions, hasOptions } from "../persistence/kept-options.ts";
import { open } from "../persistence/opening.ts";
import { inSentence } from "../phrasing.ts";
import { work } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { messageOf } from "../words.ts";
import { closeDialog, Dialog } from "./dialog.tsx";

const timeOf = ({ savedAt }: Draft) =>
  new Date(savedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "medium" });

function reopen(draft: Draft): void {
  closeDialog();
  try {
    open(checked(documentOf(draft)));
  } catch (error) {
    say("opening", { text: `That work cannot be opened. ${inSentence(messageOf(error))}` });
  }
}

export function RecentWork() {
  const [drafts, setDrafts] = useState(listDrafts);
  const remove = (draft: Draft) => {
    // Options go with the last draft that leads to them, unless their work is open.
    const { options } = draft;
    const isLast = listDrafts().every((other) => other.slot === draft.slot || other.options !== options);
    const takesOptions = options && isLast && hasOptions(options) && options !== optionsKeyOf(work.value);
    const what = `“${draft.title}”, saved ${timeOf(draft)},${takesOptions ? " and its kept options" : ""}`;
    if (!confirm(`Delete ${what} from this browser? This cannot be undone.`)) return;
    deleteDraft(draft);
    if (takesOptions) deleteOptions(options);
    setDrafts(listDrafts());
  };
  return (
    <Dialog title="Autosaved work" look="recent">
      <p class="help">
        {drafts.length > 0
          ? "Kept in this browser only. Save a file to keep it anywhere else."
          : "Nothing yet. Work is saved here as it changes."}
      </p>
      <ul>
        {drafts.map((draft) => (
          <li key={draft.slot}>
            <button type="button" onClick={() => reopen(draft)}>
              <svg viewBox={`-2 -2 ${SKETCH_SIZE + 4} ${SKETCH_SIZE + 4}`} aria-hidden="true">
                <path d={draft.sketch} />
              </svg>
              <div>
                <span>{draft.title}</span>
                <small>{draft.summary}</small>
                <small>{timeOf(draft)}</small>
              </div>
            </button>
            <IconButton
              icon={Trash2}
              label={`Delete ${draft.title}, saved ${timeOf(draft)}`}
              onClick={() => remove(draft)}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
