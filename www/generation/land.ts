// The tiles that a terrain's land is built in, and the marks that bear on each.
//
// The core lays the land as squares that grow with the distance from the entries, and cuts them at a tile's edge. So
// tiles of any size meet without a crack, as long as all were built from the same entries and marks.
import type { Mark, Point, Segment, Terrain } from "frontage";
import { boundsOf, contains, distance, distanceToRing, grown, meet, middle, toPoint } from "../editing/geometry.ts";
import { remembered } from "../entries/entry-type.ts";
import { extentOf, type Entry } from "../entries/index.ts";

/** Metres across the smallest tile, and of land round the entries that is in such tiles. */
const SMALLEST = 128;
const BORDER = 48;
/** Tiles across the entries, about. Each is sent all of them, so more would slow the first picture. */
const ACROSS = 3;
/** Tiles across the ring round those. Past it, four tiles reach as far as any horizon. */
const RING = 2;
const FARTHEST = 100_000;
/**
 * A square takes its slope from its neighbours and its size from the marks near it. So a mark is felt this many metres
 * past its edge, and farther by this share of its distance from the entries, as the squares grow.
 */
export const FELT_WITHIN = 48;
const FELT_SHARE = 0.6;

/** They cover the plane once, and stay as they are through most edits. */
export const landTiles = remembered((shown: Entry[]): Segment[] => {
  const [low, high] = grown(extentOf(shown), BORDER);
  const size = SMALLEST * 2 ** Math.max(Math.round(Math.log2(distance(low, high) / Math.SQRT2 / ACROSS / SMALLEST)), 0);
  const linesAlong = (axis: 0 | 1) => {
    const [first, last] = [Math.floor(low[axis] / size), Math.ceil(high[axis] / size)];
    return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * size);
  };
  const [eastings, northings] = [linesAlong(0), linesAlong(1)];
  const inner = boundsOf(cellsOf(eastings, northings).flat());
  const ring = grown(inner, RING * size);
  const [[west, south], [east, north]] = ring;
  const [[farWest, farSouth], [farEast, farNorth]] = grown(ring, FARTHEST);
  const thirds = (axis: 0 | 1) => [ring[0], ...inner, ring[1]].map((corner) => corner[axis]);
  // prettier-ignore
  const outer: Segment[] = [
    [[farWest, farSouth], [east, south]], [[east, farSouth], [farEast, north]],
    [[west, north], [farEast, farNorth]], [[farWest, south], [west, farNorth]],
  ];
  return [...cellsOf(eastings, northings), ...cellsOf(thirds(0), thirds(1)).toSpliced(4, 1), ...outer];
});

/** The boxes between neighbouring lines, row by row. */
export function cellsOf(eastings: number[], northings: number[]): Segment[] {
  const spans = (lines: number[]) => lines.slice(1).map((to, i): Point => [lines[i] ?? to, to]);
  return spans(northings).flatMap(([south, north]) =>
    spans(eastings).map(([west, east]): Segment => [
      [west, south],
      [east, north],
    ]),
  );
}

const feltBoxes = remembered((shown: Entry[]) =>
  remembered(({ path, radius }: Mark): Segment => {
    const box = grown(boundsOf(path.map(toPoint)), radius);
    const away = shown.reduce((least, entry) => Math.min(least, distanceTo(entry, middle(box))), Infinity);
    return grown(box, FELT_WITHIN + FELT_SHARE * (away + distance(...box) / 2));
  }),
);

/** It may say too much, but never too little. */
function distanceTo({ type, input }: Entry, point: Point): number {
  const corners = type.extent(input);
  if (type.isLine) return corners.reduce((least, corner) => Math.min(least, distance(corner, point)), Infinity);
  return contains(corners, point) ? 0 : distanceToRing(corners, point);
}

/** The marks up to the last that is felt in a tile, since that one may smooth or level what any before it made. */
export function marksFeltIn(tile: Segment, { marks = [] }: Terrain, shown: Entry[]): Mark[] {
  return marks.slice(0, marks.findLastIndex((mark) => meet(feltBoxes(shown)(mark), tile)) + 1);
}
