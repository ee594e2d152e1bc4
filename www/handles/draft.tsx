// The outline that is being drawn, with the length of each edge, over a patch of the grid.
import type { Point } from "frontage";
import { add, cyclic, roundPoint } from "../editing/geometry.ts";
import { edgePath, readLine } from "../editing/outline.ts";
import { GRID } from "../editing/snapping.ts";
import { CANAL } from "../entries/water.ts";
import { metresAcross, pixelOf } from "../stage/stage.ts";
import { refusal } from "../state/document.ts";
import { snapping } from "../state/preferences.ts";
import { type Draft } from "../tools/draft.ts";
import { isClosing, isCrossing } from "../tools/drawing.ts";
import { Label, Length, Lines } from "./marks.tsx";

/** Dots either side of the cursor, and the fewest pixels between them. */
const GRID_REACH = 4;
const GRID_PIXELS = 12;

const pathOf = ({ corners, cursor }: Draft): Point[] => (cursor ? [...corners, cursor] : corners);
const dots = (points: Point[]) => points.map((point) => [point, point]);

function gridRound(cursor: Point): Point[] {
  const step = [1, 2, 5, 10, 20].find((steps) => steps * GRID >= metresAcross(GRID_PIXELS, cursor));
  if (!step || !snapping.value.grid) return [];
  const offsets = Array.from({ length: 2 * GRID_REACH + 1 }, (_, i) => (i - GRID_REACH) * step * GRID);
  const square = offsets.flatMap((east) => offsets.map((north): Point => [east, north]));
  const disc = square.filter((offset) => Math.hypot(...offset) < (GRID_REACH + 0.5) * step * GRID);
  return disc.map((offset) => add(roundPoint(cursor, step * GRID), offset));
}

export function DraftLines({ draft }: { draft: Draft }) {
  const path = pathOf(draft);
  const isCurved = draft.type.list === "waters" && draft.type !== CANAL;
  const line = readLine(path, isCurved && path.length > 3 && (!draft.type.isLine || isClosing.value), true);
  return (
    <>
      <Lines look="grid" paths={dots(draft.cursor ? gridRound(draft.cursor) : [])} />
      {path.length > 2 && !draft.type.isLine && line.isOpen && (
        <Lines look="outline open" paths={[[cyclic(path, -1), cyclic(path, 0)]]} />
      )}
      <Lines
        look={isCrossing.value ? "refused" : "outline draft"}
        paths={isCurved ? line.uses.map((_, edge) => edgePath(line, edge)) : [path]}
      />
      <Lines look="placed" paths={dots(path)} />
      <Lines look={isClosing.value ? "placed first closing" : "placed first"} paths={dots(draft.corners.slice(0, 1))} />
    </>
  );
}

export function DraftLabels({ draft }: { draft: Draft }) {
  const path = pathOf(draft);
  const word = isCrossing.value
    ? `${draft.type.isLine ? `A ${draft.type.noun.toLowerCase()}` : "An outline"} cannot cross itself`
    : isClosing.value && !refusal.value && "Close the outline";
  return (
    <>
      {path.slice(1).map((to, i) => (
        <Length from={cyclic(path, i)} to={to} />
      ))}
      {word && (
        <Label pixel={pixelOf(cyclic(path, -1))} look={isCrossing.value ? "above refused" : "above"}>
          {word}
        </Label>
      )}
    </>
  );
}
