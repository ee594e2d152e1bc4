// The pieces that everything over the view is made of: lines on the ground, labels and handles.
import type { Point, Point3 } from "frontage";
import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { add, clamp, direction, distance, mix, scale } from "../editing/geometry.ts";
import { hasSlopes, heightOf, pixelOf } from "../stage/stage.ts";
import { metres } from "../words.ts";

/** Pieces into which a line that passes behind the eye is cut, to draw the part in front. */
const PIECES = 32;
/** A line bends with the ground at least this many metres and pixels apart, and at most so many times. */
const BENDS_APART = { metres: 2, pixels: 10 };
const MOST_BENDS = 96;
/** Pixels of edge that a length needs, to be read as that edge's. */
const LABEL_ROOM = 30;

export const closed = (ring: Point[]): Point[] => [...ring, ...ring.slice(0, 1)];

/** With enough points that it follows a slope. */
function draped(path: Point[]): Point[] {
  return path.flatMap((to, i) => {
    const from = path[i - 1];
    if (!from) return [to];
    const room = Math.min(distance(from, to) / BENDS_APART.metres, pixelsBetween(from, to) / BENDS_APART.pixels);
    const count = clamp(Math.floor(room), 1, MOST_BENDS);
    return Array.from({ length: count }, (_, step) => mix(from, to, (step + 1) / count));
  });
}

/** On the ground, or level at a height. */
export function pathData(corners: Point[], height?: number): string {
  const path = height === undefined && hasSlopes.value ? draped(corners) : corners;
  let pixels = path.map((point) => pixelOf(point, height));
  if (pixels.includes(undefined)) {
    const cut = (to: Point, i: number) =>
      Array.from({ length: PIECES + 1 }, (_, k) => mix(path[i] ?? to, to, k / PIECES));
    pixels = path
      .slice(1)
      .flatMap(cut)
      .map((point) => pixelOf(point, height));
  }
  return pixels
    .map((pixel, i) => (pixel ? `${pixels[i - 1] ? "L" : "M"}${pixel.map((n) => n.toFixed(1)).join()}` : ""))
    .join("");
}

/** Each has a casing, so that it reads on a pale wall and a dark roof alike. */
export function Lines({ paths, look, height }: { paths: Point[][]; look: string; height?: number }) {
  return <Cased look={look} data={paths.map((path) => pathData(path, height)).join("")} />;
}

/** Straight lines through the air. One that passes behind the eye is left out. */
export function SpaceLines({ paths, look }: { paths: Point3[][]; look: string }) {
  const pixels = paths.map((path) => path.map(([east, north, up]) => pixelOf([east, north], up)));
  const seen = pixels.filter((path) => !path.includes(undefined));
  return <Cased look={look} data={seen.map((path) => `M${path.join("L")}`).join("")} />;
}

function Cased({ data, look }: { data: string; look: string }) {
  return data ? (
    <g class={look}>
      <path class="casing" d={data} />
      <path d={data} />
    </g>
  ) : null;
}

export const placed = ([x, y]: Point) => ({ left: `${x.toFixed(1)}px`, top: `${y.toFixed(1)}px` });

export function isOnScreen(pixel: Point | undefined, margin = 0): pixel is Point {
  return !!pixel && Math.min(...pixel, innerWidth - pixel[0], innerHeight - pixel[1]) > -margin;
}

/** Some pixels from a point of the ground, in a direction along the ground. */
export function pixelBeside(point: Point, towards: Point, pixels: number): Point | undefined {
  const [here, there] = [pixelOf(point), pixelOf(add(point, towards), heightOf(point))];
  return here && there && add(here, scale(direction([here, there]), pixels));
}

export function pixelsBetween(from: Point, to: Point): number {
  const [a, b] = [pixelOf(from), pixelOf(to)];
  return a && b ? distance(a, b) : Infinity;
}

export function Label({ pixel, look = "", children }: { pixel?: Point; look?: string; children: ComponentChildren }) {
  return isOnScreen(pixel) ? (
    <span class={`label ${look}`} style={placed(pixel)}>
      {children}
    </span>
  ) : null;
}

export function Length({ from, to }: { from: Point; to: Point }) {
  if (pixelsBetween(from, to) < LABEL_ROOM) return null;
  return (
    <Label pixel={pixelOf(mix(from, to, 0.5))} look="length">
      {metres(distance(from, to))}
    </Label>
  );
}

type HandleProps = ButtonHTMLAttributes<HTMLButtonElement> & { pixel?: Point; look: string; label: string };

/** One that is out of sight is left out, so that the keyboard does not stop at it. */
export function Handle({ pixel, look, label, ...rest }: HandleProps) {
  if (!isOnScreen(pixel)) return null;
  return <button type="button" class={`handle ${look}`} style={placed(pixel)} aria-label={label} {...rest} />;
}
