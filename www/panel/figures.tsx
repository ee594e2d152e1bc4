// The figures of the selection, at the foot of the panel.
import { computed, effect, signal } from "@preact/signals";
import { distance, edgesOf } from "../editing/geometry.ts";
import { flattened } from "../editing/outline.ts";
import { BUILDING, planOf } from "../entries/building.ts";
import { takenFrom } from "../entries/changes.ts";
import type { Entry } from "../entries/index.ts";
import { documentAround, landscapeOf, neighboursOf, reachOfAll } from "../entries/neighbours.ts";
import { blocksIn, isStreet, isTown } from "../entries/town.ts";
import { isWall } from "../entries/wall.ts";
import { isWater, isWaterOrIsland, seaIn } from "../entries/water.ts";
import type { Figures } from "../generation/figures.ts";
import { inWorker } from "../generation/jobs.ts";
import { growth, isGrowthStopped } from "../showing/scenery.ts";
import { subjectEntries } from "../state/actions.ts";
import { track } from "../state/activity.ts";
import { doc, shownEntries } from "../state/document.ts";
import { selectedBuilding, subject } from "../state/selection.ts";
import { isReadOnly } from "../state/view.ts";
import { isDragging } from "../tools/dragging.ts";
import { wholeNumber } from "../words.ts";

/** By their names, as they are shown. */
const figures = signal<Record<string, string>>({});

/** Only what is measured, with a town as its blocks, those taken over included. */
const measuredEntries = computed(() =>
  subjectEntries().flatMap((entry): Entry[] => {
    if (isTown(entry)) return [...blocksIn(entry), ...takenFrom(doc.value, entry)];
    return isStreet(entry) || isWaterOrIsland(entry) ? [] : [entry];
  }),
);

const isGrowing = computed(() => growth.value !== undefined && !isGrowthStopped.value);

export function keepFigures(): void {
  effect(() => {
    if (isDragging.value || isReadOnly.value || isGrowing.value) return;
    const [unique, lot] = [[...new Set(measuredEntries.value)], subject.value[0]?.lot];
    const asked = documentAround(unique, neighboursOf(shownEntries.peek(), unique));
    const selection = unique.map(({ id }) => ({ entry: id, lot }));
    // The scene's job goes first. If the worker fails, that job is the one to say so.
    const landscape = unique[0]?.terrain && landscapeOf(shownEntries.peek(), unique[0].terrain);
    const measured = new Promise((go) => setTimeout(go)).then(async () => {
      const [terrain] = landscape ? await inWorker((jobs) => jobs.crop(landscape, [reachOfAll(unique)])) : [];
      return inWorker((jobs) => jobs.measure({ ...asked, terrain }, selection));
    });
    const length = lot === undefined ? subjectEntries().reduce((sum, entry) => sum + lengthOf(entry), 0) : 0;
    const [first, second] = unique;
    const alone = first?.type === BUILDING && !second ? planOf(first.input) : undefined;
    const storeys = (selectedBuilding.value?.plan ?? alone)?.floors.length ?? 0;
    void track(
      measured.then(
        (result) => result && (figures.value = inWords(result, { length, storeys, isOneLot: lot !== undefined })),
        () => (figures.value = {}),
      ),
    );
  });
}

/** Metres along a row, a sidewalk, a wall, a street or a shore; 0 for what is no line, or has no end. */
function lengthOf(entry: Entry): number {
  if (isWall(entry) && entry.input.circle) return 2 * Math.PI * entry.input.circle.radius;
  if (isWater(entry) && seaIn(entry.input)) return 0;
  const outline = entry.type.isLine || isWaterOrIsland(entry) ? entry.type.outline(entry.input) : undefined;
  const round = edgesOf(outline ? flattened(outline) : []).reduce((sum, edge) => sum + distance(...edge), 0);
  return outline?.isOpen ? round / 2 : round;
}

/** What the page knows of the selection without measuring it. */
interface Known {
  length: number;
  storeys: number;
  isOneLot: boolean;
}

/** Only the figures that the selection has: a wall has no rooms, and one lot needs no count of lots. */
function inWords(measured: Figures, { length, storeys, isOneLot }: Known): Record<string, string> {
  const { blocks, lots, buildings, frontage, lotArea, pavedArea, pieces, bricks, planned } = measured;
  const hasLand = blocks > 0;
  const inside = buildings > 0 ? planned : undefined;
  const all: [name: string, value: number | false | undefined, unit?: string][] = [
    ["Blocks", hasLand && !planned && blocks],
    ["Lots", hasLand && !isOneLot && lots],
    ["Buildings", !isOneLot && storeys === 0 && (hasLand || buildings > 0) && buildings],
    ["Lot area", hasLand && isOneLot && lotArea, " m²"],
    ["Storeys", storeys > 0 && storeys],
    ["Built area", hasLand && inside?.builtArea, " m²"],
    ["Frontage", hasLand && frontage, " m"],
    ["Coverage", hasLand && inside && 100 * inside.coverage, "%"],
    ["Floor area", inside?.floorArea, " m²"],
    ["Rooms", inside?.rooms],
    ["Beds", inside?.beds],
    ["Length", !hasLand && length > 0 && length, " m"],
    ["Paved area", !hasLand && pieces > 0 && pavedArea, " m²"],
    ["Pieces", !hasLand && pieces > 0 && pieces],
    ["Bricks", !hasLand && bricks > 0 && bricks],
  ];
  return Object.fromEntries(
    all.flatMap(([name, value, unit = ""]) => (typeof value === "number" ? [[name, wholeNumber(value) + unit]] : [])),
  );
}

export function FigureList() {
  const shown = Object.entries(figures.value);
  if (shown.length === 0 || isGrowing.value || subject.value.length === 0) return null;
  return (
    <dl id="figures" aria-label="Figures">
      {shown.map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
