// A thumb stick, for walking without keys.
import type { Point } from "frontage";
import type { TargetedPointerEvent } from "preact";
import { useEffect } from "preact/hooks";
import { scale } from "../editing/geometry.ts";
import { stick } from "../walking/steering.ts";

const release = () => void (stick.value = undefined);

function push({ currentTarget, clientX, clientY }: TargetedPointerEvent<HTMLElement>): void {
  const { x, y, width } = currentTarget.getBoundingClientRect();
  const offset = scale([clientX - x - width / 2, y + width / 2 - clientY], 2 / width);
  stick.value = scale(offset, 1 / Math.max(Math.hypot(...offset), 1));
}

export function Stick() {
  useEffect(() => release, []);
  const [right, forwards]: Point = stick.value ?? [0, 0];
  return (
    <div
      id="stick"
      aria-hidden="true"
      style={{ "--right": String(right), "--forwards": String(forwards) }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        push(event);
      }}
      onPointerMove={(event) => stick.value && push(event)}
      onLostPointerCapture={release}
    />
  );
}
