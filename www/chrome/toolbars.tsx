// The bars over the view: tools, sharing and files, and cameras with the time of day.
import { Ellipsis, ExternalLink, Menu } from "lucide-preact";
import { EDITS, FILES, ROOMS, TOOLS, VIEWS, type Command } from "../commands.ts";
import { CommandButton, IconButton } from "../controls/buttons.tsx";
import { currentLink } from "../persistence/sharing.ts";
import { keyLabel } from "../shortcuts.ts";
import { editedFloor } from "../state/rooms.ts";
import { isReadOnly } from "../state/view.ts";
import { TimeOfDay } from "./sun.tsx";

const MENU: Command[][] = [
  [FILES.startAfresh, FILES.presets, FILES.recent, FILES.importMap, FILES.importHeights, FILES.library, FILES.credit],
  [FILES.open, FILES.save, FILES.saveWithFiles, FILES.export, FILES.picture, FILES.embed],
  [FILES.compare, VIEWS.sun],
  [VIEWS.next, VIEWS.theme, VIEWS.shortcuts],
];
const COMMON_TOOLS: Command[] = [TOOLS.select, TOOLS.drawBlock, TOOLS.drawBuilding, TOOLS.placeTown];
const ROOM_TOOLS: Command[] = [ROOMS.select, ROOMS.split, ROOMS.join, ROOMS.door, ROOMS.window, ROOMS.furniture];
/** The bar holds only the common tools, so that it fits a phone however many there are. */
const MORE_TOOLS: Command[][] = [
  [TOOLS.selectSeveral],
  [TOOLS.drawTown, TOOLS.drawStreet, TOOLS.paint],
  [TOOLS.sculpt, TOOLS.drawRiver, TOOLS.drawCanal, TOOLS.drawLake, TOOLS.drawCoast],
  [TOOLS.drawRow, TOOLS.drawSidewalk],
  [TOOLS.drawWall, TOOLS.drawRoundWall],
];

export function Toolbar() {
  return (
    <div class="card bar" role="group" aria-label="Tools">
      {(editedFloor.value ? ROOM_TOOLS : COMMON_TOOLS).map((command) => (
        <CommandButton command={command} look="roomy" />
      ))}
      {!editedFloor.value && <MoreTools />}
      {!editedFloor.value && <CommandButton command={TOOLS.editAll} look="roomy" />}
      <hr />
      <CommandButton command={EDITS.undo} look="icon" />
      <CommandButton command={EDITS.redo} look="icon" />
    </div>
  );
}

/** Its button shows the tool in hand. */
function MoreTools() {
  const inHand = MORE_TOOLS.flat().find(({ isOn }) => isOn?.());
  const Icon = inHand?.icon ?? Ellipsis;
  const place = (button: HTMLElement) =>
    button.parentElement?.style.setProperty("--left", `${button.getBoundingClientRect().left}px`);
  return (
    <>
      <button
        type="button"
        class={inHand ? "roomy in-hand" : "roomy"}
        title="More tools"
        aria-label="More tools"
        data-tiny="More"
        popovertarget="more-tools"
        onClick={({ currentTarget }) => place(currentTarget)}
      >
        <Icon />
        <span>More</span>
      </button>
      <CommandMenu id="more-tools" groups={MORE_TOOLS} />
    </>
  );
}

export function ShareBar() {
  if (isReadOnly.value) {
    return (
      <div class="card bar share">
        <button type="button" onClick={() => open(currentLink(false), "_blank", "noopener")}>
          <ExternalLink />
          Open in Frontage
        </button>
      </div>
    );
  }
  return (
    <div class="card bar share" role="group" aria-label="Keeping and sharing">
      <CommandButton command={FILES.export} look="roomy export" />
      <CommandButton command={FILES.copyLink} look="roomy primary" />
      <IconButton icon={Menu} label="Menu" popovertarget="menu" />
      <CommandMenu id="menu" groups={MENU} />
    </div>
  );
}

function CommandMenu({ id, groups }: { id: string; groups: Command[][] }) {
  return (
    <div id={id} class="card menu" popover="auto" onClick={({ currentTarget }) => currentTarget.hidePopover()}>
      {groups.map((group) => (
        <div>{group.map(menuItem)}</div>
      ))}
    </div>
  );
}

function menuItem(command: Command) {
  const { icon: Icon, label, run, canRun } = command;
  const isEnabled = canRun?.() ?? true;
  return (
    <button type="button" aria-disabled={!isEnabled} onClick={() => isEnabled && run()}>
      {Icon && <Icon />}
      {label}
      <kbd aria-hidden="true">{keyLabel(command)}</kbd>
    </button>
  );
}

export function ViewBar() {
  return (
    <div id="views" class="card bar" role="group" aria-label="View">
      {[VIEWS.orbit, VIEWS.plan, VIEWS.southEast, VIEWS.walk, VIEWS.build].map((command) => (
        <CommandButton command={command} look="roomy" />
      ))}
      <CommandButton command={VIEWS.frame} look="icon" />
      <hr />
      <TimeOfDay />
    </div>
  );
}
