// The dialog between a dropped map and the plan.
import type { Document, Found, ImportLayer, PolygonUse, Warning } from "frontage";
import { useEffect } from "preact/hooks";
import { Control } from "../controls/control.tsx";
import { Choice } from "../controls/editors.tsx";
import { builtInNames } from "../entries/built-in.ts";
import { USUAL_THEME } from "../entries/themes.ts";
import { WHOLE, type Part } from "../importing/part.ts";
import {
  accept,
  choices,
  choose,
  credit,
  endImport,
  fileName,
  found,
  GRIDS,
  outcome,
  progress,
  subject,
  type Choices,
} from "../importing/state.ts";
import { inSentence } from "../phrasing.ts";
import type { Field } from "../schema.ts";
import { doc } from "../state/document.ts";
import { messages } from "../state/messages.ts";
import { counted, inWords, wholeNumber } from "../words.ts";
import { CreditField } from "./credit.tsx";
import { closeDialog, Dialog } from "./dialog.tsx";
import { HeightsDialog } from "./heights-dialog.tsx";
import { Sketch } from "./map-sketch.tsx";

const POLYGON_USES: PolygonUse[] = ["blocks", "lots", "buildings"];
/** Warnings that the dialog's own controls stand for. */
const SHOWN_OTHERWISE = ["unitAssumed"];
/** Warnings that are long lists of counts, which few need to read. */
const COUNTS = ["skipped", "changed", "tagsIgnored"];

export function ImportDialog() {
  return subject.value === "heights" ? <HeightsDialog /> : <MapDialog />;
}

function MapDialog() {
  useEffect(() => endImport, []);
  const [whole, { polygons, grid, isAdded, theme }] = [found.value as Found, choices.value];
  return (
    <Dialog title={`Import ${fileName.value}`} look="importing">
      <div class="map">
        <Sketch found={whole} />
        <p class="help">
          {counted(whole.features, "feature")}, {whole.size.map(wholeNumber).join(" × ")} m. Drag on the map to choose a
          part.
        </p>
      </div>
      <div class="choices">
        <label class="control row">
          Theme
          <Choice
            value={theme}
            choices={[...new Set([USUAL_THEME, ...builtInNames("themes")])]}
            automatic="By the map"
            change={(name) => choose({ theme: name })}
          />
        </label>
        <Layers whole={whole} />
        <Invention whole={whole} />
        <label class="control row">
          Read polygons as
          <Choice
            value={polygons}
            choices={POLYGON_USES}
            automatic="Automatic"
            change={(use) => choose({ polygons: use as PolygonUse })}
          />
        </label>
        {(whole.unitAssumed || grid) && (
          <div class="control">
            <label class="row">
              Coordinates are in
              <Choice
                value={grid ?? "metres"}
                choices={Object.keys(GRIDS)}
                change={(name) => choose({ grid: name as Choices["grid"] })}
              />
            </label>
            <p class="help">The file does not say. Check the size under the map.</p>
          </div>
        )}
        <Span title="West to east" axis="east" metres={whole.size[0]} />
        <Span title="South to north" axis="north" metres={whole.size[1]} />
        <CreditField value={credit.value} change={(text = "") => (credit.value = text)} />
        {doc.value.geo && (
          <label class="row tick">
            <input type="checkbox" checked={isAdded} onChange={() => choose({ isAdded: !isAdded })} />
            Add to the map that is open
          </label>
        )}
      </div>
      <Outcome />
    </Dialog>
  );
}

function Layers({ whole }: { whole: Found }) {
  const { leftOut } = choices.value;
  const toggle = (layer: ImportLayer) =>
    choose({ leftOut: leftOut.includes(layer) ? leftOut.filter((other) => other !== layer) : [...leftOut, layer] });
  return (
    <div role="group" aria-label="Found in the file">
      {whole.layers.map(({ layer, count }) => (
        <label key={layer} class={`row tick ${layer}`}>
          <input type="checkbox" checked={!leftOut.includes(layer)} onChange={() => toggle(layer)} />
          {inWords(layer)} <span class="unit">{wholeNumber(count)}</span>
        </label>
      ))}
    </div>
  );
}

/** Until it is pressed, the box shows what the importer chose. */
function Invention({ whole }: { whole: Found }) {
  const now = outcome.value;
  const isInvented = choices.value.inventHouses ?? (now !== undefined && "document" in now && invents(now.document));
  if (!whole.layers.some(({ layer }) => layer === "streets" || layer === "paths")) return null;
  return (
    <label class="row tick">
      <input type="checkbox" checked={isInvented} onChange={() => choose({ inventHouses: !isInvented })} />
      Invent houses along the streets
    </label>
  );
}

const invents = ({ towns = [] }: Document) => towns.some(({ streets, streetsOnly }) => streets && !streetsOnly);

function Span({ title, axis, metres }: { title: string; axis: keyof Part; metres: number }) {
  const [part, length] = [choices.value.part ?? WHOLE, Math.max(metres, 1)];
  const shape = {
    kind: "range",
    unit: "m",
    minimum: 0,
    maximum: length,
    slider: [0, length, 1],
  } satisfies Field["shape"];
  const field: Field = { name: axis, title, help: "", default: [0, length], isSwitchable: false, shape };
  const change = (ends: unknown = [0, length]) => {
    const shares = (ends as number[]).map((end) => Math.min(Math.max(end / length, 0), 1));
    const next = { ...part, [axis]: shares };
    choose({ part: JSON.stringify(next) === JSON.stringify(WHOLE) ? undefined : next });
  };
  return <Control field={field} given={part[axis].map((share) => Math.round(share * length))} change={change} />;
}

function contentsOf({ towns = [], blocks = [], buildings = [], terrain }: Document): string {
  const counts = {
    street: towns.flatMap(({ streets = [] }) => streets).length,
    block: blocks.length,
    lot: blocks.flatMap(({ lots = [] }) => lots).length,
    building: buildings.length,
    water: terrain?.waters?.length ?? 0,
    tree: towns.flatMap(({ trees = [] }) => trees).length,
  };
  const words = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : []));
  const invented = invents({ towns }) ? ", with invented houses along the streets" : "";
  return (new Intl.ListFormat("en").format(words) || "nothing") + invented + (terrain?.grid ? ", on its heights" : "");
}

function Warnings({ warnings }: { warnings: Warning[] }) {
  return (
    <ul class="help">
      {warnings.map(({ message }) => (
        <li>{inSentence(message)}</li>
      ))}
    </ul>
  );
}

function Outcome() {
  const now = outcome.value;
  const ready = now && "document" in now ? now : undefined;
  const warnings = ready?.warnings.filter(({ code }) => !SHOWN_OTHERWISE.includes(code)) ?? [];
  const counts = warnings.filter(({ code }) => COUNTS.includes(code));
  const finish = () => {
    if (!ready) return;
    closeDialog();
    accept(ready);
  };
  return (
    <>
      <Warnings warnings={warnings.filter(({ code }) => !COUNTS.includes(code))} />
      {counts.length > 0 && (
        <details class="counts">
          <summary>What is skipped, changed or ignored</summary>
          <Warnings warnings={counts} />
        </details>
      )}
      <footer>
        {messages.value.opening && (
          <p role="alert" class="refused other-file">
            {messages.value.opening.text}
          </p>
        )}
        <p role="status" class={now && !ready ? "refused" : ""}>
          {!now ? "Reading…" : "refusal" in now ? now.refusal : `The plan will have ${contentsOf(now.document)}.`}
        </p>
        {!now && <progress aria-label="Importing" value={progress.value} />}
        <button type="button" onClick={closeDialog}>
          Cancel
        </button>
        <button type="button" class="primary" aria-disabled={!ready} onClick={finish}>
          Import
        </button>
      </footer>
    </>
  );
}
