// A new corner on a curve, without a change to the curve's shape.
import type { Point } from "frontage";
import { cyclic, distanceToSegment, edgesOf, leastBy, roundPoint } from "./geometry.ts";
import { edgePath, type Outline } from "./outline.ts";

/** Metres that the new curve may lie from the old: about a joint between slabs. */
const MOST_STRAY = 0.04;
/** Corners that are added at most, to keep the curve from straying. */
const MOST_ADDED = 16;
/** Edges from the new corner, past which its pull has died away. */
const REACH = 6;

/**
 * For each corner to have, its place along the old outline, counted in edges: 2.5 is halfway along the third. A corner
 * bends the edges beside its own too, so those get corners as well until they lie where they did.
 */
export function stationsWith(outline: Outline, edge: number): number[] {
  const stations = [...outline.corners.keys(), edge + 0.5].sort((a, b) => a - b);
  while (outline.isCurved && stations.length < outline.corners.length + MOST_ADDED) {
    const refined = { ...outline, corners: stations.map((station) => pointAt(outline, station)) };
    const spans = stations.slice(0, outline.isOpen ? -1 : undefined).map((from, i) => {
      const to = stations[i + 1] ?? outline.corners.length;
      const away = Math.abs(from - edge);
      const stray =
        Math.min(away, outline.corners.length - away) < REACH ? strayOf(edgePath(refined, i), outline, from) : 0;
      return { after: i, middle: (from + to) / 2, stray };
    });
    const worst = leastBy(spans, ({ stray }) => -stray);
    if (!worst || worst.stray <= MOST_STRAY) break;
    stations.splice(worst.after + 1, 0, worst.middle);
  }
  return stations;
}

/** Stations are made by halving, so this many pieces to an edge put a point on each. */
const PIECES = 64;

export function pointAt(outline: Outline, station: number): Point {
  if (Number.isInteger(station)) return cyclic(outline.corners, station);
  const path = edgePath(outline, Math.floor(station), PIECES);
  return roundPoint(cyclic(path, Math.round((station % 1) * (path.length - 1))));
}

function strayOf(path: Point[], outline: Outline, station: number): number {
  const pieces = edgesOf(edgePath(outline, Math.floor(station), PIECES)).slice(0, -1);
  return Math.max(...path.map((point) => Math.min(...pieces.map((piece) => distanceToSegment(piece, point)))));
}
