// The document's entries, to select and to hide.
import { Eye, EyeOff } from "lucide-preact";
import { IconButton } from "../controls/buttons.tsx";
import { titleOf } from "../entries/index.ts";
import { frame } from "../stage/cameras.ts";
import { toggleHidden } from "../state/actions.ts";
import { entries } from "../state/document.ts";
import { select, selectedIds, toggleSelected } from "../state/selection.ts";
import { stopDrawing } from "../tools/drawing.ts";
import { ENTRY_VIEWS } from "./entry-views.ts";

export function EntryList() {
  if (entries.value.length < 2) return null;
  const choose = (event: MouseEvent, id: string) => {
    stopDrawing();
    if (event.ctrlKey || event.metaKey || event.shiftKey) toggleSelected(id);
    else select({ entry: id });
  };
  return (
    <ul id="entries" aria-label="Blocks and buildings">
      {entries.value.map((entry) => {
        const [{ id, input }, title, { Icon }] = [entry, titleOf(entry), ENTRY_VIEWS[entry.type.list]];
        return (
          <li key={id} class={input.hidden ? "hidden" : ""}>
            <button
              type="button"
              aria-pressed={selectedIds.value.includes(id)}
              onClick={(event) => choose(event, id)}
              onDblClick={() => frame()}
            >
              <Icon />
              <span>{title}</span>
            </button>
            <IconButton
              icon={input.hidden ? EyeOff : Eye}
              label={`${input.hidden ? "Show" : "Hide"} ${title}`}
              onClick={() => toggleHidden([entry])}
            />
          </li>
        );
      })}
    </ul>
  );
}
