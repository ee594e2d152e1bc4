// Every key and gesture.
import { commandGroups, keyLabel } from "../shortcuts.ts";
import { isReadOnly } from "../state/view.ts";
import { Dialog } from "./dialog.tsx";

type Rows = [what: string, how: string][];

const NOTICES = new URL("../../THIRD-PARTY-NOTICES.txt", import.meta.url).href;

/** What is no command, since it is held or aimed. */
const LOOKING: Record<string, Rows> = {
  Camera: [
    ["Turn", "Drag, or arrows"],
    ["Move", "Right-drag, or Shift+arrows"],
    ["Zoom", "Wheel, or + and -"],
  ],
  Walking: [
    ["Walk", "W A S D, or ↑ ↓"],
    ["Look", "Drag, or ← → PageUp PageDown"],
    ["Run", "Shift"],
  ],
};
const SHAPING: Record<string, Rows> = {
  Corners: [
    ["Start a block", "Shift+click"],
    ["Place a corner", "Click, or arrows and Space"],
    ["Close the outline", "Right-click"],
    ["Do not snap", "Alt"],
    ["Select several", "Ctrl+click"],
  ],
  Handles: [
    ["Go to a handle", "Tab, from the view"],
    ["Move it", "Drag, or arrows"],
    ["Set back all edges", "Shift+drag"],
    ["Reset an edge", "Double-click, or Delete"],
    ["Reset all edges", "Shift+double-click"],
    ["Use a tool for rooms", "Click, or arrows and Space"],
  ],
};

export function ShortcutSheet() {
  const commands = Object.entries(commandGroups()).map(([name, group]): [string, Rows] => [
    name,
    group.filter(({ keys }) => keys).map((command) => [command.label, keyLabel(command) ?? ""]),
  ]);
  const gestures = Object.entries({ ...LOOKING, ...(!isReadOnly.value && SHAPING) });
  return (
    <Dialog title="Shortcuts" look="shortcuts">
      <div class="columns">
        {[...commands, ...gestures].map(([name, rows]) => (
          <section>
            <h3>{name}</h3>
            <dl>
              {rows.map(([what, how]) => (
                <div>
                  <dt>{what}</dt>
                  <dd>
                    <kbd>{how}</kbd>
                  </dd>
                </div>
              ))}
            </dl>
          </section>
        ))}
      </div>
      <p>
        <a href={NOTICES} target="_blank">
          Third-party notices
        </a>
      </p>
    </Dialog>
  );
}
