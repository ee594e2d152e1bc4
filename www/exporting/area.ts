// Where the battle map of an area lies, when no buildings are selected for it to hold.
import type { Point, Street } from "frontage";
import { bearing, distance, mix, subtract, toPoint } from "../editing/geometry.ts";
import { isStreet } from "../entries/town.ts";
import { fromScene } from "../stage/stage.ts";
import { selectedEntries } from "../state/selection.ts";
import { restingCamera } from "../state/view.ts";

interface Place {
  center: Point;
  rotation?: number;
}

/** The middle of the view or of the selected street. The core fits a map to any other selection. */
export function placeOfArea(isSelectionOnly: boolean): Place | undefined {
  const [first, second] = selectedEntries.value;
  if (isSelectionOnly) return first && !second && isStreet(first) ? halfwayAlong(first.input) : undefined;
  return { center: toPoint(fromScene(restingCamera.value?.target ?? [0, 0, 0])) };
}

function halfwayAlong({ path }: Street): Place | undefined {
  const points = path.map(toPoint);
  const legs = points.slice(1).map((end, i): [Point, Point] => [points[i] ?? end, end]);
  let left = legs.reduce((sum, leg) => sum + distance(...leg), 0) / 2;
  for (const [from, to] of legs) {
    const length = distance(from, to);
    if (left < length) return { center: mix(from, to, left / length), rotation: bearing(subtract(to, from)) };
    left -= length;
  }
  return undefined;
}
