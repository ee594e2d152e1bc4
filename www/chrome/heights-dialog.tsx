// The dialog between a dropped file of heights and the plan's terrain.
import type { FoundHeights, HeightImport } from "frontage";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { NumberBox, TextBox } from "../controls/editors.tsx";
import { inDialogWords, TITLES } from "../importing/height-words.ts";
import {
  accept,
  choices,
  choose,
  endHeights,
  outcome,
  preview,
  SAMPLES,
  survey,
  targetsFor,
  type Target,
} from "../importing/heights.ts";
import { LONGEST_LINK } from "../persistence/address.ts";
import { doc } from "../state/document.ts";
import { messages } from "../state/messages.ts";
import { metres, wholeNumber } from "../words.ts";
import { CreditField } from "./credit.tsx";
import { closeDialog, Dialog } from "./dialog.tsx";
import { Preview } from "./height-preview.tsx";

const TARGETS: Record<Target, string> = {
  onMap: "In its place on the map",
  joined: "Beside the plan's heights",
  underPlan: "Under the middle of the plan",
  newPlan: "In a new plan",
};
const KINDS = {
  tiff: "A TIFF",
  asciiGrid: "An ASCII grid",
  png: "A PNG",
  grey: "A grey picture",
  terrarium: "A Terrarium tile",
  mapbox: "A Mapbox tile",
};
/** Characters of heights from which a browser's storage, which holds about five million, may have no room for them. */
const LONGEST_AUTOSAVED = 2_500_000;

export function HeightsDialog() {
  useEffect(() => endHeights, []);
  if (!survey.value) return null;
  const { name, found } = survey.value;
  const { credit = "", samples = SAMPLES.usual } = choices.value;
  return (
    <Dialog title={`Import ${name}`} look="importing">
      <div class="map">
        <Preview found={preview.value?.found ?? found} />
        <p class="help">
          {KINDS[found.encoding ?? found.format]} of {wholeNumber(found.columns)} × {wholeNumber(found.rows)} samples.
        </p>
      </div>
      <div class="choices">
        <Size found={found} />
        <Heights found={found} />
        <Place found={found} />
        {found.columns * found.rows > (SAMPLES.choices[0] ?? 0) ** 2 && (
          <Row title="Samples to keep">
            <select value={samples} onChange={({ currentTarget }) => choose({ samples: Number(currentTarget.value) })}>
              {SAMPLES.choices.map((side) => (
                <option value={side}>Up to {wholeNumber(side)}²</option>
              ))}
            </select>
          </Row>
        )}
        <CreditField value={credit} change={(credit) => choose({ credit })} />
      </div>
      <Footer />
    </Dialog>
  );
}

function Row({ title, help, children }: { title: string; help?: string; children: ComponentChildren }) {
  return (
    <div class="control">
      <label class="row">
        <span class="title">{title}</span>
        {children}
      </label>
      {help && <p class="help">{help}</p>}
    </div>
  );
}

function Figure(props: { name: "cell" | "black" | "white" | "scale" | "noData"; title: string; help?: string }) {
  const { name, title, help } = props;
  return (
    <Row {...{ title, help }}>
      <NumberBox aria-label={title} value={choices.value[name]} change={(value) => choose({ [name]: value })} />
      <span class="unit">{name === "noData" ? "" : "m"}</span>
    </Row>
  );
}

function Size({ found: { needs } }: { found: FoundHeights }) {
  const isTile = needs.includes("tile");
  const help = isTile ? "Only if you do not know which tile it is." : "From one pixel to the next.";
  return (
    <>
      {isTile && (
        <Row title={TITLES.tile} help="Its zoom, x and y on the web map.">
          <TextBox placeholder="13/4023/2553" value={choices.value.tile ?? ""} change={(tile) => choose({ tile })} />
        </Row>
      )}
      {(isTile || needs.includes("cell")) && <Figure name="cell" title={TITLES.cell} help={help} />}
    </>
  );
}

function Heights({ found: { needs, encoding } }: { found: FoundHeights }) {
  if (encoding === "terrarium" || encoding === "mapbox") return null;
  const isGrey = needs.includes("range");
  const help = isGrey ? "In place of white: 0.01 if values are centimetres." : "0.3048 if the file is in feet.";
  return (
    <>
      {isGrey && <Figure name="black" title={TITLES.offset} />}
      {isGrey && <Figure name="white" title="Height of white" />}
      <Figure name="scale" title={TITLES.scale} help={help} />
      <Figure name="noData" title={TITLES.noData} help="A value that marks the gaps, if the file does not." />
    </>
  );
}

function Place({ found }: { found: FoundHeights }) {
  const { target, crs = "", keepsSculpting } = choices.value;
  const targets = targetsFor(doc.value, found);
  const { relief, marks = [] } = doc.value.terrain ?? {};
  return (
    <>
      {found.crs === "local" && (
        <Row title={TITLES.crs} help="The file does not say. It is needed to put it on a map.">
          <TextBox placeholder="EPSG:32630" value={crs} change={(crs) => choose({ crs })} />
        </Row>
      )}
      {targets.length > 1 && (
        <Row title="Put it">
          <select value={target} onChange={({ currentTarget }) => choose({ target: currentTarget.value as Target })}>
            {targets.map((each) => (
              <option value={each}>{TARGETS[each]}</option>
            ))}
          </select>
        </Row>
      )}
      {target !== "newPlan" && (relief || marks.length > 0) && (
        <label class="row tick">
          <input
            type="checkbox"
            checked={keepsSculpting}
            onChange={() => choose({ keepsSculpting: !keepsSculpting })}
          />
          Add to the plan's hills and sculpting
        </label>
      )}
    </>
  );
}

function notesOn({ document, warnings }: HeightImport): string[] {
  const notes = warnings.filter(({ code }) => code !== "reliefAdded").map(({ message }) => inDialogWords(message));
  const length = document.terrain?.grid?.heights.length ?? 0;
  if (length > LONGEST_LINK) notes.push("The plan will be too long for a link, so share it as a file.");
  if (length > LONGEST_AUTOSAVED) notes.push("This browser may have no room to autosave it.");
  return notes;
}

function inFigures({ size = [0, 0], range: [lowest, highest] }: FoundHeights): string {
  return `It covers ${size.map(wholeNumber).join(" × ")} m, and rises from ${metres(lowest)} to ${metres(highest)}.`;
}

function Footer() {
  const now = outcome.value;
  const ready = now && "document" in now ? now : undefined;
  const finish = () => {
    if (!ready) return;
    closeDialog();
    accept(ready);
  };
  return (
    <>
      <ul class="help">{ready && notesOn(ready).map((note) => <li>{note}</li>)}</ul>
      <footer>
        {messages.value.opening && (
          <p role="alert" class="refused other-file">
            {messages.value.opening.text}
          </p>
        )}
        <p role="status" class={now && "refusal" in now ? "refused" : ""}>
          {!now ? "Reading…" : "refusal" in now ? now.refusal : "question" in now ? now.question : inFigures(now.found)}
        </p>
        <button type="button" class="primary" aria-disabled={!ready} onClick={finish}>
          Import
        </button>
      </footer>
    </>
  );
}
