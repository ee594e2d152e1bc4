// The status line: what the current tool does next, with buttons for those who have no keys.
import { Plus, Trash2 } from "lucide-preact";
import { TOOLS, VIEWS } from "../commands.ts";
import { anchor, scaffoldTool } from "../construction/site.ts";
import { site } from "../construction/timeline.ts";
import { CommandButton } from "../controls/buttons.tsx";
import { FEWEST_CORNERS, withCornerAdded, withEdgeUse } from "../editing/outline.ts";
import { ROW } from "../entries/row.ts";
import { isStreet, isTown, PLACED_TOWN } from "../entries/town.ts";
import { ROUND_WALL } from "../entries/wall.ts";
import { SidewalkPartActions } from "../panel/lines.tsx";
import { deleteSelected, editOutline } from "../state/actions.ts";
import { entries } from "../state/document.ts";
import { notice } from "../state/messages.ts";
import {
  liftedFloor,
  selectedBuilding,
  selectedEntries,
  selectedLot,
  selectedPart,
  selection,
  selectPart,
} from "../state/selection.ts";
import { isEditingAll, isReadOnly, mode } from "../state/view.ts";
import { draft, type Draft } from "../tools/draft.ts";
import { paintedTown } from "../tools/painting.ts";
import { tour, whereabouts } from "../walking/walk.ts";

const IS_TOUCH = matchMedia("(pointer: coarse)").matches;
const CLICK = IS_TOUCH ? "Tap" : "Click";

function hint(): string {
  if (tour.value) return "Touring every room. Move to take over.";
  if (mode.value === "walk")
    return IS_TOUCH
      ? "Push the stick to walk, and drag to look."
      : "W A S D or the arrows walk, straight through doors. Drag to look.";
  if (draft.value?.type === ROUND_WALL)
    return `${CLICK} ${draft.value.corners.length === 0 ? "the middle of the round wall" : "a point on the wall"}.`;
  if (draft.value?.type === PLACED_TOWN) return `${CLICK} the ground where the town's market is to be.`;
  if (paintedTown.value) return `Choose a district, then ${IS_TOUCH ? "tap" : "click or drag over"} blocks.`;
  if (site.value && !draft.value) return siteHint();
  if (draft.value?.type.isLine && draft.value.corners.length > 0) return lineHint(draft.value);
  if (draft.value) return drawingHint(draft.value.corners.length, draft.value.type.noun.toLowerCase());
  if (entries.value.length === 0) return "Nothing here yet. Choose Block and click its corners, or Town to place one.";
  if (isReadOnly.value) return `Drag to look round. ${CLICK} a building to see inside.`;
  const part = selectedPart.value;
  if (part?.kind === "corner") return "Drag the corner to move it.";
  if (part) return part.entry.type.edgeUses.closed ? "No door faces a closed edge." : "Drag the plus to add a corner.";
  if (liftedFloor.value !== undefined) return `${CLICK} another building to look into it, or choose Walk to go in.`;
  if (selectedLot.value && selectedBuilding.value)
    return "Drag a blue handle to set that wall back. Choose a floor to look inside.";
  const [entry] = selectedEntries.value;
  if (entry && isStreet(entry)) return "Drag a corner to move it, or a plus to add one. The blocks beside it follow.";
  if (entry && isTown(entry))
    return `${CLICK} a building or a block to change just that. Drag the middle to move the town.`;
  if (entry?.town) return "A change takes this block over from its town, and moves nothing else.";
  if (selection.value.length > 0)
    return `Drag a corner to reshape it, or the middle to move it. ${CLICK} a building to change just that.`;
  if (isEditingAll.value) return "Drag a corner to reshape a block, or a blue handle to set a wall back.";
  const whole = entries.value.some(isTown) ? "town" : "block";
  return `${CLICK} a building to change it, or a street for its ${whole}. Drag to ${mode.value === "orbit" ? "turn" : "move"} the view.`;
}

function siteHint(): string {
  const tool = scaffoldTool.value;
  if (!tool) return `Drag the timeline to build.${site.value?.lot ? "" : ` ${CLICK} a house to see it built alone.`}`;
  if (tool === "remove") return `${CLICK} a piece of scaffolding to remove it.`;
  if (tool === "paint") return "Drag over the scaffolding to give it the slider's order: blue is first, red last.";
  return `${CLICK} the scaffolding or the ground where the ${tool} ${anchor.value ? "ends" : "starts"}.`;
}

function drawingHint(corners: number, noun: string): string {
  if (corners === 0)
    return `${CLICK} the ground for the ${noun}'s first corner.${IS_TOUCH ? "" : " Scroll out for more room."}`;
  if (corners < FEWEST_CORNERS) return `${CLICK} the next corner.${IS_TOUCH ? "" : " Hold Alt not to snap."}`;
  return `${CLICK} the next corner, or the first one to finish.`;
}

function lineHint({ type, corners }: Draft): string {
  const next = corners.length > 1 ? "the next corner, or the last one again to finish" : "the next corner";
  const loop = corners.length < FEWEST_CORNERS ? "" : ` The first closes a ${type === ROW ? "plot" : "loop"}.`;
  return `${CLICK} ${next}.${loop || (type === ROW ? " Houses stand on the left." : "")}`;
}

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
        {mode.value === "walk" && [VIEWS.tour, VIEWS.leave].map((command) => <CommandButton command={command} />)}
        {draft.value &&
          [TOOLS.finish, TOOLS.lastCorner, TOOLS.cancel].map((command) => <CommandButton command={command} />)}
        {paintedTown.value && <CommandButton command={TOOLS.stopPainting} />}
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
