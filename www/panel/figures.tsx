// The figures of the selection, at the foot of the panel.
import { effect, signal } from "@preact/signals";
import type { Figures } from "../generation/figures.ts";
import { inWorker } from "../generation/jobs.ts";
import { track } from "../state/activity.ts";
import { doc } from "../state/document.ts";
import { subject } from "../state/selection.ts";
import { isReadOnly } from "../state/view.ts";
import { isDragging } from "../tools/dragging.ts";
import { wholeNumber } from "../words.ts";

const figures = signal<Figures>();

export function keepFigures(): void {
  effect(() => {
    if (isDragging.value || isReadOnly.value) return;
    const [asked, selection] = [doc.value, subject.value];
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

export function FigureList() {
  if (!figures.value || subject.value.length === 0) return null;
  const { lots, buildings, builtArea, frontage, coverage, floorArea, rooms, beds } = figures.value;
  const land = {
    Lots: wholeNumber(lots),
    Buildings: wholeNumber(buildings),
    "Built area": `${wholeNumber(builtArea)} m²`,
    Frontage: `${wholeNumber(frontage)} m`,
    Coverage: `${wholeNumber(100 * (coverage ?? 0))}%`,
  };
  const inside = { "Floor area": `${wholeNumber(floorArea)} m²`, Rooms: wholeNumber(rooms), Beds: wholeNumber(beds) };
  return (
    <dl id="figures" aria-label="Figures">
      {Object.entries({ ...(lots > 0 && land), ...inside }).map(([name, value]) => (
        <div>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
