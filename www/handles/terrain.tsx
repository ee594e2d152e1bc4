// Over the land: the ring of the brush with its trail, and the heights of the bolder contour lines.
import type { Point } from "frontage";
import { add, distance, rotate } from "../editing/geometry.ts";
import { heightSpots } from "../showing/contours.ts";
import { pixelOf } from "../stage/stage.ts";
import { brushAt, settings, trail } from "../tools/sculpting.ts";
import { metres } from "../words.ts";
import { closed, isOnScreen, Label, Lines } from "./marks.tsx";

const RING_POINTS = 72;
/** Pixels from one label to the next, to the next of the same height, and from the edge of the window. */
const LABELS_APART = 130;
const ALONG_A_LINE = 420;
const LABEL_MARGIN = 70;

const ring = (middle: Point, radius: number) =>
  closed(Array.from({ length: RING_POINTS }, (_, i) => add(middle, rotate([radius, 0], (360 * i) / RING_POINTS))));

/** The outer ring is where the brush's effect ends, and within the inner one it is at least half. */
export function BrushRing() {
  const [at, { radius }] = [brushAt.value, settings.value];
  return (
    <svg aria-hidden="true">
      <Lines look="outline draft" paths={trail.value.length > 1 ? [trail.value] : []} />
      {at && <Lines look="brush-ring" paths={[ring(at, radius)]} />}
      {at && <Lines look="outline open" paths={[ring(at, radius / 2)]} />}
      {at && <Lines look="placed" paths={[[at, at]]} />}
    </svg>
  );
}

export function ContourLabels() {
  const labels: { pixel: Point; height: number }[] = [];
  for (const [east, north, height] of heightSpots.value) {
    const pixel = pixelOf([east, north], height);
    if (!isOnScreen(pixel, -LABEL_MARGIN)) continue;
    const isClear = (other: (typeof labels)[number]) =>
      distance(other.pixel, pixel) > (other.height === height ? ALONG_A_LINE : LABELS_APART);
    if (labels.every(isClear)) labels.push({ pixel, height });
  }
  return labels.map(({ pixel, height }) => (
    <Label pixel={pixel} look="contour">
      {metres(height)}
    </Label>
  ));
}
