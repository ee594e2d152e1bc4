// The settings of sidewalks and rows, and what can be done to one point of a sidewalk.
import type { Model, RowHouse, RowInput, SidewalkInput } from "frontage";
import type { ComponentChildren } from "preact";
import { EDITS } from "../commands.ts";
import { CommandButton } from "../controls/buttons.tsx";
import { NumberBox } from "../controls/editors.tsx";
import { knotsOf } from "../editing/paths.ts";
import { withChange } from "../entries/changes.ts";
import type { Entry } from "../entries/index.ts";
import { withModelFiles } from "../entries/library-joining.ts";
import { editOfHouse } from "../entries/row.ts";
import { isSidewalk } from "../entries/sidewalk.ts";
import { isThemed, themeOfEntry } from "../entries/theme-change.ts";
import { fieldsOf, type Field } from "../schema.ts";
import { edit } from "../state/document.ts";
import { editSelectedHouse } from "../state/houses.ts";
import { selectedBuilding, selectedPart } from "../state/selection.ts";
import { setHeight } from "../state/sidewalks.ts";
import { counted } from "../words.ts";
import { BuildingName } from "./building-name.tsx";
import { ModelList } from "./models.tsx";
import { GroupedOptions, Options } from "./options.tsx";
import { fieldsIn } from "./theme-fields.ts";
import { ThemeSetting } from "./theme.tsx";

/** These mean nothing to houses that were given. */
const PLACING = ["spacing", "setback", "side", "interpolation", "sidewalk"];

export const changeOf = (entry: Entry) => (settings: object, gesture?: object) =>
  edit((doc) => withChange(doc, [entry.id], ({ input }) => ({ ...input, ...settings })), gesture);

/** The library then forgets the files of models that are no longer used. */
const changeModels = (entry: Entry, models: object) =>
  edit((doc) =>
    withModelFiles(
      withChange(doc, [entry.id], ({ input }) => ({ ...input, ...models })),
      [],
    ),
  );

export function Groups({ entry, fields, children }: { entry: Entry; fields: Field[]; children: ComponentChildren }) {
  return (
    <GroupedOptions
      fields={fields}
      input={entry.input}
      change={changeOf(entry)}
      first={isThemed(entry) && <ThemeSetting entry={entry} />}
    >
      {children}
    </GroupedOptions>
  );
}

export function SidewalkSettings({ entry }: { entry: Entry }) {
  const { kit, leadIn, leadOut, closed } = entry.input as SidewalkInput;
  const change = (kit?: Model[]) => changeModels(entry, { kit });
  return (
    <Groups entry={entry} fields={fieldsOf("SidewalkInput")}>
      <ModelList title="Your own kit" models={Array.isArray(kit) ? kit : []} change={change} />
      {(leadIn ?? leadOut) && !closed && (
        <div class="control row">
          <h3>Shaped to meet its other part</h3>
          <button type="button" onClick={() => changeOf(entry)({ leadIn: undefined, leadOut: undefined })}>
            Square off
          </button>
        </div>
      )}
    </Groups>
  );
}

export function RowSettings({ entry }: { entry: Entry }) {
  const { houses, street, catalogue = [], edits } = entry.input as RowInput;
  const unused = houses ? PLACING : street ? [] : ["side"];
  const change = (catalogue?: Model[]) => changeModels(entry, { catalogue });
  return (
    <Groups entry={entry} fields={fieldsIn(themeOfEntry(entry), "rows").filter(({ name }) => !unused.includes(name))}>
      {!houses && <ModelList title="Your own houses" models={catalogue} change={change} />}
      {edits && (
        <div class="control row">
          <h3>{counted(edits.length, "house")} edited by hand</h3>
          <button type="button" onClick={() => changeOf(entry)({ edits: undefined })}>
            Reset all
          </button>
        </div>
      )}
    </Groups>
  );
}

export function HouseSettings({ entry, lot, house }: { entry: Entry<RowInput>; lot: string; house: RowHouse }) {
  const input = editOfHouse(entry.input, lot);
  return (
    <div class="group">
      {house.building && (
        <BuildingName given={input.name} shown={selectedBuilding.value?.name} change={editSelectedHouse} />
      )}
      {house.building && (
        <Options
          fields={fieldsOf("HouseEdit")}
          input={input}
          chosen={{ seed: house.building.seed }}
          change={editSelectedHouse}
        />
      )}
      <p class="control">
        {house.cleared
          ? "This place is left open. Press Clear again to build on it."
          : "Its kind, size and place come from the row."}
      </p>
    </div>
  );
}

/** For the status line. */
export function SidewalkPartActions() {
  const part = selectedPart.value;
  if (!part || !isSidewalk(part.entry)) return null;
  const height = knotsOf(part.entry.input)[part.index]?.[2] ?? 0;
  return (
    <>
      {part.kind === "corner" && (
        <label class="height">
          Height
          <NumberBox aria-label="Height" value={height} change={(metres) => setHeight(part.index, metres)} />m
        </label>
      )}
      {EDITS.split.canRun() && <CommandButton command={EDITS.split} />}
    </>
  );
}
