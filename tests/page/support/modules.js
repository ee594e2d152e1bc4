// The page without its components, as `page.js` bundles it. `start` joins the parts as www/main.tsx does.
import { keepAddress, openAddress } from "../../../www/persistence/address.ts";
import { keepAutosave } from "../../../www/persistence/autosave.ts";
import { openLastWork } from "../../../www/persistence/last-work.ts";
import { frameOtherWork } from "../../../www/persistence/opening.ts";
import { listenForShortcuts } from "../../../www/shortcuts.ts";
import { createStage } from "../../../www/stage/stage.ts";
import { watchPointer } from "../../../www/state/document.ts";

export * from "../../../www/commands.ts";
export * from "../../../www/construction/site.ts";
export * from "../../../www/editing/levels.ts";
export * from "../../../www/editing/lot-edges.ts";
export * from "../../../www/editing/lot-edits.ts";
export * from "../../../www/editing/outline.ts";
export * from "../../../www/editing/plan-parts.ts";
export { withoutMember, withPiece } from "../../../www/editing/scaffold.ts";
export * from "../../../www/entries/block.ts";
export * from "../../../www/entries/changes.ts";
export * from "../../../www/entries/index.ts";
export * from "../../../www/entries/stored-rooms.ts";
export * from "../../../www/entries/town.ts";
export * from "../../../www/entries/town-edits.ts";
export * from "../../../www/entries/town-input.ts";
export * from "../../../www/persistence/drafts.ts";
export * from "../../../www/persistence/opening.ts";
export * from "../../../www/presets.ts";
export * from "../../../www/schema.ts";
export * from "../../../www/stage/stage.ts";
export * from "../../../www/state/actions.ts";
export * from "../../../www/state/document.ts";
export * from "../../../www/state/messages.ts";
export * from "../../../www/state/rooms.ts";
export * from "../../../www/state/selection.ts";
export * from "../../../www/state/terrain.ts";
export * from "../../../www/state/towns.ts";
export * from "../../../www/state/view.ts";
export * from "../../../www/tools/draft.ts";
export * from "../../../www/tools/dragging.ts";
export * from "../../../www/tools/drawing.ts";
export * from "../../../www/tools/painting.ts";
export * from "../../../www/tools/rooms.ts";
export * from "../../../www/tools/sculpting.ts";
export { hint } from "../../../www/chrome/hints.ts";
export { changeOf } from "../../../www/panel/lines.tsx";
export { chooseCamera, frameOpened, leaveWalk } from "../../../www/showing/cameras.ts";

export async function start() {
  await createStage(undefined, {});
  openAddress(openLastWork);
  watchPointer();
  listenForShortcuts();
  keepAddress();
  keepAutosave();
  frameOtherWork();
}
