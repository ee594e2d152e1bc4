// A small map of what was found, on which a drag chooses a part.
import type { Found, Point } from "frontage";
import { useRef } from "preact/hooks";
import { clamp } from "../editing/geometry.ts";
import type { Part } from "../importing/part.ts";
import { choices, choose } from "../importing/state.ts";

/** Pixels that a press must move to be a drag. */
const LEAST_DRAG = 6;
/** The share of the map's size that is left clear round it. */
const MARGIN = 0.04;

export function Sketch({ found: { size, layers } }: { found: Found }) {
  const start = useRef<PointerEvent | undefined>(undefined);
  const [width, height] = [Math.max(size[0], 1), Math.max(size[1], 1)];
  const [margin, { part, leftOut }] = [MARGIN * Math.max(width, height), choices.value];

  const drag = (event: PointerEvent) => {
    const [from, toMap] = [start.current, (event.currentTarget as SVGSVGElement).getScreenCTM()?.inverse()];
    if (!from || Math.hypot(event.x - from.x, event.y - from.y) < LEAST_DRAG) return;
    const shares = ({ x, y }: PointerEvent): Point => {
      const point = new DOMPoint(x, y).matrixTransform(toMap);
      return [clamp(point.x / width, 0, 1), clamp(1 - point.y / height, 0, 1)];
    };
    const [a, b] = [shares(from), shares(event)];
    const span = (axis: 0 | 1): Point => [Math.min(a[axis], b[axis]), Math.max(a[axis], b[axis])];
    choose({ part: { east: span(0), north: span(1) } });
  };
  const box = ({ east, north }: Part) =>
    `M${east[0] * width} ${(1 - north[0]) * height}H${east[1] * width}V${(1 - north[1]) * height}H${east[0] * width}Z`;

  return (
    <svg
      class="sketch"
      role="img"
      aria-label="A sketch of the map"
      viewBox={[-margin, -margin, width + 2 * margin, height + 2 * margin].join(" ")}
      onPointerDown={(event) => {
        start.current = event;
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={drag}
      onPointerUp={() => (start.current = undefined)}
      onPointerCancel={() => (start.current = undefined)}
    >
      {layers.map(({ layer, sketch }) => (
        <path key={layer} class={leftOut.includes(layer) ? `${layer} off` : layer} d={sketch} />
      ))}
      {part && <path class="outside" d={box({ east: [-50, 50], north: [-50, 50] }) + box(part)} />}
      {part && <path class="chosen" d={box(part)} />}
    </svg>
  );
}
