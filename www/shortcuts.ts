// The commands' keys.
import { matchKeyBindingPress, parseKeybinding } from "tinykeys";
import { EDITS, FILES, ROOMS, SCULPTING, TOOLS, VIEWS, type Command } from "./commands.ts";
import { dialog, isReadOnly, mode } from "./state/view.ts";
import { isTyping } from "./typing.ts";

const IS_APPLE = /Mac|iP/.test(navigator.platform);

export function commandGroups(): Record<string, Command[]> {
  const groups: Record<string, Record<string, Command>> = isReadOnly.value
    ? { Seeing: VIEWS }
    : { Drawing: TOOLS, Editing: EDITS, Rooms: ROOMS, Sculpting: SCULPTING, Seeing: VIEWS, Keeping: FILES };
  return Object.fromEntries(Object.entries(groups).map(([name, group]) => [name, Object.values(group)]));
}

/** A command's first key as it is printed on the keyboard. */
export function keyLabel({ keys: [key] = [] }: Command): string | undefined {
  return key?.replace("$mod", IS_APPLE ? "⌘" : "Ctrl").replace("Escape", "Esc");
}

function belongsToControl(event: KeyboardEvent): boolean {
  const { target, key } = event;
  const isText = target instanceof HTMLInputElement && target.type === "text";
  // In a text field Ctrl+Z and its like are the field's own.
  if (event.ctrlKey || event.metaKey) return isText ? !"so".includes(key) : key === "a" && isTyping(target, key);
  return (
    isTyping(target, key) || (key === "Enter" && target instanceof Element && target.matches("button, summary, a"))
  );
}

/**
 * An edit takes a deliberate press. A walker's hand slips from W A S D onto the keys beside them, and a held Delete
 * would go on from a corner to all the others.
 */
function isSlip(command: Command, event: KeyboardEvent): boolean {
  const isEdit = Object.values<Command>(EDITS).includes(command) && command !== EDITS.undo && command !== EDITS.redo;
  if (command === ROOMS.edit || command === ROOMS.reroll) return event.repeat;
  return isEdit && (mode.value === "walk" || event.repeat);
}

export function listenForShortcuts(): void {
  addEventListener("keydown", (event) => {
    if (event.defaultPrevented || dialog.value || belongsToControl(event)) return;
    if (event.key === "Escape" && document.querySelector(":popover-open")) return;
    const presses = (keys: string) => parseKeybinding(keys).some((press) => matchKeyBindingPress(event, press));
    const { Rooms = [], Sculpting = [], ...groups } = commandGroups();
    const commands = [Rooms, Sculpting, ...Object.values(groups)].flat();
    const command = commands.find(({ keys, canRun }) => keys?.some(presses) && (canRun?.() ?? true));
    if (!command) return;
    event.preventDefault();
    if (!isSlip(command, event)) command.run();
  });
}
