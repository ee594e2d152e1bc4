// The figures of the selection, at the foot of the panel: the main ones, and the rest folded.
import { computed, effect, signal } from "@preact/signals";
import { FILES } from "../commands.ts";
import { CommandButton } from "../controls/buttons.tsx";
import { distance, edgesOf } from "../editing/geometry.ts";
import { flattened } from "../editing/outline.ts";
import type { Entry } from "../entries/index.ts";
import { isWall } from "../entries/wall.ts";
import { isWater, isWaterOrIsland, seaIn } from "../entries/water.ts";
import { FIGURES, GROUPS, inFigures, isPastLimit, zoningOf, type Figure } from "../generation/figure-table.ts";
import { MOST_PLANNED, type Survey } from "../generation/figures.ts";
import { requestSurvey } from "../generation/surveying.ts";
import { growth, isGrowthStopped } from "../showing/scenery.ts";
import { subjectEntries } from "../state/actions.ts";
import { track } from "../state/activity.ts";
import { doc } from "../state/document.ts";
import { subject } from "../state/selection.ts";
import { isReadOnly } from "../state/view.ts";
import { isDragging } from "../tools/dragging.ts";
import { Fold } from "./options.tsx";

interface Shown {
  /** Which selection it is of. */
  of: string;
  survey: Survey;
  /** Until then, the figures of rooms are missing, or are those from before the last edit. */
  isFinal: boolean;
  /** Metres along the lines among the selection. */
  length: number;
}

const shown = signal<Shown>();
const isUnfolded = signal(false);
const isGrowing = computed(() => growth.value !== undefined && !isGrowthStopped.value);

export function keepFigures(): void {
  effect(() => {
    if (isDragging.value || isReadOnly.value || isGrowing.value) return;
    const entries = subjectEntries();
    const lot = subject.value[0]?.lot;
    const of = JSON.stringify(subject.value);
    const length = lot === undefined ? entries.reduce((sum, entry) => sum + lengthOf(entry), 0) : 0;
    const report = (survey: Survey, isFinal: boolean) => {
      // The earlier figures of rooms hold their lines meanwhile, so that the panel does not jump at each edit.
      const earlier = !isFinal && shown.value?.of === of ? shown.value.survey.planned : null;
      shown.value = { of, survey: { ...survey, planned: survey.planned ?? earlier }, isFinal, length };
    };
    // If the worker fails, the scene's job is the one to say so.
    const request = requestSurvey({ name: "panel", doc: doc.value, entries, lot, report });
    void track(request.catch(() => (shown.value = undefined)));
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

/** What lines have instead of land. */
function figuresOfLines({ survey, length }: Shown): Figure[] {
  if (survey.lots > 0) return [];
  return [
    { name: "Length", group: "Main", unit: "m", of: () => length || undefined },
    { name: "Paved area", group: "Main", unit: "m²", of: (it) => (it.pieces > 0 ? it.pavedArea : undefined) },
    { name: "Pieces", group: "Main", of: (it) => it.pieces || undefined },
    { name: "Bricks", group: "Main", of: (it) => it.bricks || undefined },
  ];
}

export function FigureList() {
  const now = shown.value;
  if (!now || isGrowing.value || subject.value.length === 0) return null;
  const { survey, isFinal } = now;
  const isBuiltUp = survey.lots + survey.buildings > 0;
  const isAwaited = ({ needsRooms, group }: Figure) => needsRooms && group === "Main" && isBuiltUp && !isFinal;
  const isWorthALine = (figure: Figure) =>
    figure.isDetail ? Boolean(figure.of(survey)) : figure.of(survey) !== undefined || isAwaited(figure);
  const all = [...FIGURES, ...figuresOfLines(now)].filter(isWorthALine);
  const inGroup = (name: Figure["group"]) => all.filter(({ group }) => group === name);
  if (all.length === 0) return null;
  return (
    <section id="figures" aria-label="Figures" aria-busy={!isFinal}>
      <Lines figures={inGroup("Main")} survey={survey} />
      {isBuiltUp && (
        <Fold title="More figures" isOpen={isUnfolded.value} onToggle={(isOpen) => (isUnfolded.value = isOpen)}>
          <div class="more" tabIndex={0} role="group" aria-label="More figures">
            {GROUPS.filter((group) => group !== "Main" && inGroup(group).length > 0).map((group) => (
              <div key={group}>
                <h3>{group}</h3>
                <Lines figures={inGroup(group)} survey={survey} />
              </div>
            ))}
            {isFinal && !survey.planned && (
              <p class="help">Select at most {MOST_PLANNED} buildings for dwellings, uses and parking.</p>
            )}
          </div>
          <CommandButton command={FILES.compare} />
        </Fold>
      )}
    </section>
  );
}

function Lines({ figures, survey }: { figures: Figure[]; survey: Survey }) {
  return (
    <dl>
      {figures.map((figure) => {
        const value = figure.of(survey);
        const isPast = isPastLimit(figure, survey);
        const meanArea = figure.meanArea?.(survey);
        const remarks = meanArea ? [`mean ${inFigures(meanArea, { unit: "m²" })}`] : zoningOf(figure, survey);
        return (
          <div key={figure.name} class={isPast ? "past" : figure.needsRooms ? "of-rooms" : undefined}>
            <dt>{figure.name}</dt>
            <dd>
              {value === undefined ? "…" : inFigures(value, figure)}
              {remarks.map((remark) => (
                <small> {remark}</small>
              ))}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
