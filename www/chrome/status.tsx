// The status line: what the current tool does next, with buttons for those who have no keys.
import { Plus, Trash2 } from "lucide-preact";
import { EDITS, TOOLS, VIEWS } from "../commands.ts";
import { CommandButton } from "../controls/buttons.tsx";
import { withCornerAdded, withEdgeUse } from "../editing/outline.ts";
import { SidewalkPartActions } from "../panel/lines.tsx";
import { deleteSelected, editOutline } from "../state/actions.ts";
import { notice } from "../state/messages.ts";
import { selectedPart, selectPart } from "../state/selection.ts";
import { isSelectingSeveral, mode } from "../state/view.ts";
import { draft } from "../tools/draft.ts";
import { paintedTown } from "../tools/painting.ts";
import { LiftButtons } from "../walking/lift-buttons.tsx";
import { whereabouts } from "../walking/walk.ts";
import { hint } from "./hints.ts";
import { RoomActions } from "./room-actions.tsx";

export function Status() {
  return (
    <>
      <p id="notice" class="card" role="status">
        {notice.value}
      </p>
      <div id="status">
        <p role="status">
          {mode.value === "walk" && <strong id="whereabouts">{whereabouts.value}</strong>}
          {hint()}
        </p>
        <LiftButtons />
        {mode.value === "walk" && [VIEWS.tour, VIEWS.leave].map((command) => <CommandButton command={command} />)}
        {draft.value &&
          [TOOLS.finish, TOOLS.lastCorner, TOOLS.cancel].map((command) => <CommandButton command={command} />)}
        {paintedTown.value && <CommandButton command={TOOLS.stopPainting} />}
        {isSelectingSeveral.value && EDITS.join.canRun() && <CommandButton command={EDITS.join} />}
        {isSelectingSeveral.value && <CommandButton command={TOOLS.stopSelectingSeveral} />}
        <RoomActions />
        {mode.value !== "walk" && <PartActions />}
        {mode.value !== "walk" && <SidewalkPartActions />}
      </div>
    </>
  );
}

function PartActions() {
  if (!selectedPart.value) return null;
  const { entry, outline, kind, index } = selectedPart.value;
  if (kind === "corner") {
    return (
      <button type="button" onClick={deleteSelected}>
        <Trash2 />
        Delete corner
      </button>
    );
  }
  const addCorner = () =>
    editOutline(entry.id, withCornerAdded(outline, index)) &&
    selectPart({ entry: entry.id, kind: "corner", index: index + 1 });
  return (
    <>
      <div class="segments" hidden={entry.type.isLine} role="group" aria-label="This edge is">
        {Object.entries(entry.type.edgeUses).map(([use, label]) => (
          <button
            type="button"
            aria-pressed={outline.uses[index] === use}
            onClick={() => editOutline(entry.id, withEdgeUse(outline, index, use))}
          >
            {label}
          </button>
        ))}
      </div>
      <button type="button" onClick={addCorner}>
        <Plus />
        Add corner
      </button>
    </>
  );
}
