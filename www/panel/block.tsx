// A block's settings: the common ones first, the rest folded by group.
import type { BlockInput } from "frontage";
import { PageSwitch } from "../controls/control.tsx";
import { withEdits } from "../editing/lot-edits.ts";
import type { Entry } from "../entries/index.ts";
import { themeOfEntry } from "../entries/theme-change.ts";
import { rollSeed } from "../seeds.ts";
import { editBlock } from "../state/actions.ts";
import { randomizesSeed } from "../state/preferences.ts";
import { select } from "../state/selection.ts";
import { showsDebugOverlay } from "../state/view.ts";
import { counted } from "../words.ts";
import { Fold, GroupedOptions } from "./options.tsx";
import { Rules } from "./rules.tsx";
import { fieldsIn } from "./theme-fields.ts";
import { ThemeSetting } from "./theme.tsx";
import { BlockDistrict } from "./town.tsx";
import { BlockZoning } from "./zoning.tsx";

export function BlockSettings({ entry }: { entry: Entry }) {
  const [{ id }, input, fields] = [entry, entry.input as BlockInput, fieldsIn(themeOfEntry(entry), "blocks")];
  const change = (settings: Partial<BlockInput>, gesture?: object) =>
    editBlock(id, (block) => ({ ...block, ...(randomizesSeed.value && { seed: rollSeed() }), ...settings }), gesture);
  const showDebug = (isOn: boolean) => {
    showsDebugOverlay.value = isOn;
    select({ entry: id });
  };

  return (
    <>
      <BlockDistrict entry={entry as Entry<BlockInput>} />
      <GroupedOptions
        fields={fields}
        input={input}
        change={change}
        first={<ThemeSetting entry={entry} />}
        folds={<BlockZoning block={input} change={(zoning, gesture) => change({ zoning }, gesture)} />}
      >
        <Rules block={input} change={(buildingRules, gesture) => change({ buildingRules }, gesture)} />
        {input.edits && !entry.town && (
          <div class="control row">
            <h3>{counted(input.edits.length, "lot")} edited by hand</h3>
            <button type="button" onClick={() => editBlock(id, (block) => withEdits(block, []))}>
              Reset all
            </button>
          </div>
        )}
      </GroupedOptions>
      <Fold title="Tuning">
        <PageSwitch
          title="Randomize seed"
          help="Rolls a new seed at each change of a setting."
          isOn={randomizesSeed.value}
          set={(isOn) => (randomizesSeed.value = isOn)}
        />
        <PageSwitch
          title="Debug overlay"
          help="Dividers as traced, their points and the guide line."
          isOn={showsDebugOverlay.value}
          set={showDebug}
        />
      </Fold>
    </>
  );
}
