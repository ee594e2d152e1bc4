// A frame whose content is zoomed by the wheel, a pinch, buttons or keys, and moved by a drag or the arrows.
import type { Point } from "frontage";
import { Scan, ZoomIn, ZoomOut } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { add, clamp, distance, scale, subtract } from "../editing/geometry.ts";
import { IconButton } from "./buttons.tsx";

/** Enough to read the smallest room's label of a large building on a phone. */
const MOST_ZOOM = 12;
const STEP = 1.5;
/** Pixels of the wheel that make one step. A touchpad's pinch comes as a wheel with Ctrl, in far smaller amounts. */
const WHEEL_STEP = 200;
const PINCH_STEP = 40;
/** For wheels that count in lines. */
const LINE_PIXELS = 33;
const KEY_FACTORS: Partial<Record<string, number>> = { "+": STEP, "=": STEP, "-": 1 / STEP, "0": 0 };

const middleOf = (points: Point[]) => scale(points.reduce(add), 1 / points.length);
const spanOf = ([a, b]: Point[]) => (a && b ? distance(a, b) : 1);

/** The content sizes itself by `--zoom`, so that drawings stay sharp, and the frame scrolls as any other does. */
export function Zoomable({ label, children }: { label: string; children: ComponentChildren }) {
  const frame = useRef<HTMLDivElement>(null);
  const pointers = useRef(new Map<number, Point>());
  // Gestures come faster than renders, so they keep the zoom themselves.
  const exactZoom = useRef(1);
  const [zoom, setZoom] = useState(1);

  /** Takes what lies at the pixel `from` to the pixel `to`. Both are by default the frame's middle. */
  const zoomBy = (factor: number, from?: Point, to = from) => {
    const [box, content] = [frame.current, frame.current?.firstElementChild];
    if (!box || !content) return;
    const { x, y, width, height } = box.getBoundingClientRect();
    const middle: Point = [x + width / 2, y + height / 2];
    const before = content.getBoundingClientRect();
    const [left, top] = subtract(from ?? middle, [before.x, before.y]);

    exactZoom.current = clamp(exactZoom.current * factor, 1, MOST_ZOOM);
    box.style.setProperty("--zoom", String(exactZoom.current));
    setZoom(exactZoom.current);
    const after = content.getBoundingClientRect();
    const now: Point = [
      after.x + (left * after.width) / (before.width || 1),
      after.y + (top * after.height) / (before.height || 1),
    ];
    box.scrollBy(...subtract(now, to ?? middle));
  };

  const onWheel = (event: WheelEvent) => {
    // Sideways, it scrolls.
    if (Math.abs(event.deltaX) > Math.abs(event.deltaY)) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS);
    zoomBy(STEP ** clamp(-pixels / (event.ctrlKey ? PINCH_STEP : WHEEL_STEP), -1, 1), [event.clientX, event.clientY]);
  };
  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0 || event.target === frame.current || (event.target as Element).closest("a, button")) return;
    frame.current?.setPointerCapture(event.pointerId);
    pointers.current.set(event.pointerId, [event.clientX, event.clientY]);
  };
  const onPointerMove = ({ pointerId, clientX, clientY }: PointerEvent) => {
    if (!pointers.current.has(pointerId)) return;
    const before = [...pointers.current.values()];
    const after = [...pointers.current.set(pointerId, [clientX, clientY]).values()];
    zoomBy(spanOf(after) / (spanOf(before) || 1), middleOf(before), middleOf(after));
  };
  const onLostPointerCapture = ({ pointerId }: PointerEvent) => pointers.current.delete(pointerId);

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const factor = KEY_FACTORS[event.key];
      if (factor !== undefined && !event.ctrlKey && !event.metaKey) zoomBy(factor);
    };
    frame.current?.focus();
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);

  return (
    <div class="zoomable">
      <div
        ref={frame}
        class="frame"
        role="group"
        aria-label={`${label}. Plus and minus zoom, and the arrow keys move.`}
        tabIndex={0}
        {...{ onWheel, onPointerDown, onPointerMove, onLostPointerCapture }}
      >
        <div class="zoomed">{children}</div>
      </div>
      <div class="bar" role="group" aria-label="Zoom">
        <IconButton icon={ZoomOut} label="Zoom out" aria-disabled={zoom === 1} onClick={() => zoomBy(1 / STEP)} />
        <output>{Math.round(100 * zoom)}%</output>
        <IconButton icon={ZoomIn} label="Zoom in" aria-disabled={zoom === MOST_ZOOM} onClick={() => zoomBy(STEP)} />
        <IconButton icon={Scan} label="Fit to the window" aria-disabled={zoom === 1} onClick={() => zoomBy(0)} />
      </div>
    </div>
  );
}
