// The Export dialog: a format, how much, its options, and one button.
import { Box, Download, File, Map, Mountain, Ruler, Swords, Table, type LucideIcon } from "lucide-preact";
import { isSecondClick } from "../controls/buttons.tsx";
import { titleOf } from "../entries/index.ts";
import { chosenByTarget, formats, type Format, type ListField } from "../exporting/formats.ts";
import {
  changeOptions,
  fields,
  format,
  isArea,
  isSelectionOnly,
  lists,
  options,
  outcome,
  running,
  shareDone,
  startExport,
} from "../exporting/state.ts";
import { GroupedOptions } from "../panel/options.tsx";
import { selectedBuilding, selectedEntries, selection } from "../state/selection.ts";
import { counted, inWords } from "../words.ts";
import { Dialog } from "./dialog.tsx";

const ICONS: Partial<Record<string, LucideIcon>> = {
  glb: Box,
  svg: Ruler,
  vtt: Swords,
  geojson: Map,
  csv: Table,
  heights: Mountain,
};
const MOST_WARNINGS = 20;

export function ExportDialog() {
  return (
    <Dialog title="Export" look="exporting">
      <Formats />
      <div class="settings" key={format.value}>
        <Scope />
        {lists.value.map((list) => (
          <List {...list} />
        ))}
        <GroupedOptions
          fields={fields.value}
          input={options.value}
          chosen={chosenByTarget(format.value, options.value)}
          change={changeOptions}
        />
      </div>
      <Footer />
    </Dialog>
  );
}

function Formats() {
  const choose = (name: Format) => {
    format.value = name;
    outcome.value = undefined;
  };
  return (
    <div class="formats" role="radiogroup" aria-label="Format">
      {Object.entries(formats()).map(([name, { title, description }]) => {
        const Icon = ICONS[name] ?? File;
        return (
          <label>
            <input type="radio" name="format" checked={format.value === name} onChange={() => choose(name as Format)} />
            <Icon />
            <strong>{title}</strong> <span class="help">{description}</span>
          </label>
        );
      })}
    </div>
  );
}

function selectionInWords(): string {
  const [[first, second], building] = [selectedEntries.value, selectedBuilding.value];
  if (second) return `${selection.value.length} selected`;
  if (building?.address.lot) return `Selected ${inWords(building.plan.kind).toLowerCase()}`;
  return first && !selection.value[0]?.lot ? titleOf(first) : "Selection";
}

function Scope() {
  const hasSelection = selection.value.length > 0;
  return (
    <div class="segments" role="group" aria-label="What to export">
      <button type="button" aria-pressed={!isSelectionOnly.value} onClick={() => (isSelectionOnly.value = false)}>
        {isArea.value ? "Middle of the view" : "Everything"}
      </button>
      <button
        type="button"
        aria-pressed={isSelectionOnly.value}
        aria-disabled={!hasSelection}
        onClick={() => (isSelectionOnly.value = hasSelection)}
      >
        <span>{hasSelection ? selectionInWords() : "Nothing is selected"}</span>
      </button>
    </div>
  );
}

function List({ name, title, choices }: ListField) {
  const chosen = options.value[name] as string[];
  const toggle = (choice: string) =>
    changeOptions({ [name]: choices.filter((each) => chosen.includes(each) !== (each === choice)) });
  return (
    <fieldset>
      <legend>{title}</legend>
      {choices.map((choice) => (
        <label>
          <input type="checkbox" checked={chosen.includes(choice)} onChange={() => toggle(choice)} />
          {inWords(choice)}
        </label>
      ))}
    </fieldset>
  );
}

/** Export and Cancel are one button, so that it keeps the focus. */
function Footer() {
  const [stop, { text, isError, warnings = [] } = { text: "" }] = [running.value, outcome.value];
  const press = (event: MouseEvent) => {
    if (isSecondClick(event)) return;
    if (stop) stop.abort();
    else startExport();
  };
  return (
    <footer>
      <div class="outcome">
        <p role="status">{stop ? "Making it…" : !isError && text}</p>
        {stop && <progress aria-label="Making the export" value={shareDone.value} />}
        {isError && <p role="alert">{text}</p>}
        {warnings.length > 0 && (
          <details>
            <summary>{counted(warnings.length, "warning")}</summary>
            <ul tabIndex={0}>
              {warnings.slice(0, MOST_WARNINGS).map((warning) => (
                <li>{warning}</li>
              ))}
            </ul>
          </details>
        )}
      </div>
      <button type="button" class={stop ? "" : "primary"} onClick={press}>
        {!stop && <Download />}
        {stop ? "Cancel" : "Export"}
      </button>
    </footer>
  );
}
