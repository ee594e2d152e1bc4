// The document's entries and waters, to select and to hide. Of a long list only the rows in sight exist, and it can be searched.
import { Eye, EyeOff } from "lucide-preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls/buttons.tsx";
import { TextBox } from "../controls/editors.tsx";
import { titleOf, type Entry } from "../entries/index.ts";
import { isWater } from "../entries/water.ts";
import { frame } from "../showing/cameras.ts";
import { toggleHidden } from "../state/actions.ts";
import { entriesAndWaters } from "../state/document.ts";
import { select, selectedIds, toggleSelected } from "../state/selection.ts";
import { isSelectingSeveral } from "../state/view.ts";
import { stopDrawing } from "../tools/drawing.ts";
import { wholeNumber } from "../words.ts";
import { viewOf } from "./entry-views.ts";

/** Rows that exist at once, and how many of them lie above the first in sight. */
const [ROWS, ROWS_ABOVE] = [30, 12];

export function EntryList() {
  const [all, [firstSelected]] = [entriesAndWaters.value, selectedIds.value];
  const [search, setSearch] = useState("");
  const [top, setTop] = useState(0);
  const list = useRef<HTMLDivElement>(null);
  const words = all.length > ROWS ? search.trim().toLowerCase() : "";
  const found = useMemo(() => all.filter((it) => !words || titleOf(it).toLowerCase().includes(words)), [all, words]);
  const rowHeight = () => list.current?.querySelector("li")?.offsetHeight || 1;

  useEffect(() => {
    const [row, box] = [found.findIndex(({ id }) => id === firstSelected), list.current];
    const isInSight =
      box && Math.abs((row + 0.5) * rowHeight() - box.scrollTop - box.clientHeight / 2) < box.clientHeight / 2;
    if (box && row >= 0 && !isInSight) box.scrollTop = row * rowHeight();
  }, [firstSelected]);

  if (all.length < 2) return null;
  const first = Math.max(Math.min(top - ROWS_ABOVE, found.length - ROWS), 0);
  const rows = found.slice(first, first + ROWS);
  const style = { "--above": String(first), "--below": String(found.length - first - rows.length) };
  return (
    <>
      {all.length > ROWS && (
        <div id="finding">
          <TextBox
            aria-label="Find by name"
            placeholder={`Find among ${wholeNumber(all.length)}`}
            value={search}
            change={(text) => setSearch(text ?? "")}
          />
          <span role="status">{words && `${wholeNumber(found.length)} found`}</span>
        </div>
      )}
      <div
        id="entries"
        ref={list}
        onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / rowHeight()))}
      >
        <ul aria-label="Blocks and buildings" style={style}>
          {rows.map((entry) => (
            <Row key={entry.id} entry={entry} />
          ))}
        </ul>
      </div>
    </>
  );
}

function Row({ entry }: { entry: Entry }) {
  const [{ id, input }, title, { Icon }] = [entry, titleOf(entry), viewOf(entry)];
  const choose = (event: MouseEvent) => {
    stopDrawing();
    if (isSelectingSeveral.value || event.ctrlKey || event.metaKey || event.shiftKey) toggleSelected(id);
    else select({ entry: id });
  };
  return (
    <li class={input.hidden ? "hidden" : ""}>
      <button type="button" aria-pressed={selectedIds.value.includes(id)} onClick={choose} onDblClick={() => frame()}>
        <Icon />
        <span>{title}</span>
      </button>
      {!isWater(entry) && (
        <IconButton
          icon={input.hidden ? EyeOff : Eye}
          label={`${input.hidden ? "Show" : "Hide"} ${title}`}
          onClick={() => toggleHidden([entry])}
        />
      )}
    </li>
  );
}
