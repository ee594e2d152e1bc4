// What a new outline snaps to, and what is built on it.
import type { BuildingRule } from "frontage";
import { PageSwitch } from "../controls/control.tsx";
import type { SnapSettings } from "../editing/snapping.ts";
import { fieldsOf, type Field } from "../schema.ts";
import { changeDefaults } from "../state/defaults.ts";
import { mention } from "../state/messages.ts";
import { newBuildingDefaults, snapping } from "../state/preferences.ts";
import { currentTheme } from "../state/themes.ts";
import { BuildingForm, Fold, Options } from "./options.tsx";
import { withGroups } from "./theme-fields.ts";

const SNAPS: [keyof SnapSettings, title: string, help: string][] = [
  ["grid", "Snap to the grid", "Whole metres."],
  ["angles", "Snap to angles", "Steps of 45° from the last edge and from north."],
  ["outlines", "Snap to other outlines", "Their corners and edges, and across a street from them."],
];

/** The defaults outlast the document, and so cannot name what is in its library. */
function builtInOnly(field: Field): Field {
  const { shape } = withGroups(field, currentTheme.value);
  return shape.kind === "choice" ? { ...field, shape: { ...shape, table: undefined } } : field;
}

export function DrawingSettings({ isOpen }: { isOpen: boolean }) {
  const change = (change: BuildingRule) => {
    const fault = changeDefaults(change);
    if (fault) mention(`${fault} The default stays as it was.`);
  };
  return (
    <>
      <Fold title="Snapping" isOpen={isOpen}>
        {SNAPS.map(([name, title, help]) => (
          <PageSwitch
            {...{ title, help }}
            usual
            isOn={snapping.value[name]}
            set={(isOn) => (snapping.value = { ...snapping.value, [name]: isOn })}
          />
        ))}
      </Fold>
      <Fold title="New building defaults" isOpen={isOpen}>
        <p class="help">A new building starts from these, and a new block has them as its one rule.</p>
        <Options
          fields={fieldsOf("BuildingRule")
            .filter(({ name, group }) => !group && name !== "chance")
            .map(builtInOnly)}
          input={newBuildingDefaults.value}
          change={change}
        />
        <BuildingForm of="BuildingRule" input={newBuildingDefaults.value} change={change} />
      </Fold>
    </>
  );
}
