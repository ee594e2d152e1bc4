// The figures of the selection, at the foot of the panel.
import { computed, effect, signal } from "@preact/signals";
import { takenFrom } from "../entries/changes.ts";
import { documentOf } from "../entries/index.ts";
import { blocksIn, isTown } from "../entries/town.ts";
import type { Figures } from "../generation/figures.ts";
import { inWorker } from "../generation/jobs.ts";
import { growth, isGrowthStopped } from "../showing/scenery.ts";
import { subjectEntries } from "../state/actions.ts";
import { track } from "../state/activity.ts";
import { doc } from "../state/document.ts";
import { subject } from "../state/selection.ts";
import { isReadOnly } from "../state/view.ts";
import { isDragging } from "../tools/dragging.ts";
import { wholeNumber } from "../words.ts";

const figures = signal<Figures>();

/** Only what is measured, with a town as its blocks, those taken over included. */
const measuredEntries = computed(() =>
  subjectEntries().flatMap((entry) => (isTown(entry) ? [...blocksIn(entry), ...takenFrom(doc.value, entry)] : entry)),
);

const isGrowing = computed(() => growth.value !== undefined && !isGrowthStopped.value);

export function keepFigures(): void {
  effect(() => {
    if (isDragging.value || isReadOnly.value || isGrowing.value) return;
    const [unique, lot] = [[...new Set(measuredEntries.value)], subject.value[0]?.lot];
    const [asked, selection] = [documentOf(unique), unique.map(({ id }) => ({ entry: id, lot }))];
    // The scene's job goes first. If the worker fails, that job is the one to say so.
    const measured = new Promise((go) => setTimeout(go)).then(() => inWorker((jobs) => jobs.measure(asked, selection)));
    void track(
      measured.then(
        (result) => (figures.value = result ?? figures.value),
        () => (figures.value = undefined),
      ),
    );
  });
}

function inWords({ blocks, lots, buildings, frontage, planned }: Figures): Record<string, string> {
  const counts = { Lots: wholeNumber(lots), Buildings: wholeNumber(buildings) };
  if (!planned) return { Blocks: wholeNumber(blocks), ...counts, Frontage: `${wholeNumber(frontage)} m` };
  const { builtArea, coverage, floorArea, rooms, beds } = planned;
  const land = {
    ...counts,
    "Built area": `${wholeNumber(builtArea)} m²`,
    Frontage: `${wholeNumber(frontage)} m`,
    Coverage: `${wholeNumber(100 * coverage)}%`,
  };
  const inside = { "Floor area": `${wholeNumber(floorArea)} m²`, Rooms: wholeNumber(rooms), Beds: wholeNumber(beds) };
  return { ...(lots > 0 && land), ...inside };
}

export function FigureList() {
  if (!figures.value || isGrowing.value || subject.value.length === 0) return null;
  return (
    <dl id="figures" aria-label="Figures">
      {Object.entries(inWords(figures.value)).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
