// A small shaded picture of a file of heights. Cells without data are left clear.
import type { FoundHeights, HeightPreview } from "frontage";
import { useLayoutEffect, useRef } from "preact/hooks";
import { clamp } from "../editing/geometry.ts";

/** Red, green and blue, of the lowest ground and of the highest. */
const LOW = [112, 148, 96];
const HIGH = [238, 224, 196];
/** How much lighter a slope of the usual steepness is if it faces the north-west. */
const RELIEF = 0.16;

function pictureOf({ columns, levels }: HeightPreview): ImageData {
  const rises = levels.map((level, index) => {
    const before = index % columns > 0 ? levels[index - columns - 1] : undefined;
    return (level ?? 0) - (before ?? level ?? 0);
  });
  // The file may not say its scale, so slopes are measured against one another.
  const usual = rises.reduce((sum, rise) => sum + Math.abs(rise), 0) / rises.length || 1;
  const picture = new ImageData(columns, levels.length / columns);
  levels.forEach((level, index) => {
    if (level === null) return;
    const light = clamp(0.95 + (RELIEF * (rises[index] ?? 0)) / usual, 0.45, 1.3);
    const color = LOW.map((low, channel) => (low + ((HIGH[channel] ?? 0) - low) * level) * light);
    picture.data.set([...color, 255], 4 * index);
  });
  return picture;
}

export function Preview({ found: { preview, size, columns, rows } }: { found: FoundHeights }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (!preview || !canvas.current) return;
    const picture = pictureOf(preview);
    Object.assign(canvas.current, { width: picture.width, height: picture.height });
    canvas.current.getContext("2d")?.putImageData(picture, 0, 0);
  }, [preview]);
  const [width, height] = size ?? [columns, rows];
  return (
    <div class="sketch heights" style={{ "--shape": String(width / height) }}>
      <canvas ref={canvas} role="img" aria-label="A picture of the heights" />
    </div>
  );
}
