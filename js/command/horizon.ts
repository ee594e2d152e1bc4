// The land that lies in no square tile. It is coarse and reaches for kilometres, so all of it is one more tile.
import type { Point, Selector } from "../index.js";

export const HORIZON = "horizon";

type Box = [Point, Point];

/** Metres. No land lies farther from the origin. */
const FAR = 1e8;

/** The land outside some squares of one grid, which are in order from south to north, and from west to east. */
export function landOutside(squares: Box[]): Selector[] {
  const boxes: Box[] = [];
  const add = (from: Point, to: Point) => from[0] < to[0] && from[1] < to[1] && boxes.push([from, to]);
  // The row in hand, and how far east it has been covered.
  let row = { south: -FAR, north: -FAR, east: FAR };
  const endRow = (next: number) => {
    add([row.east, row.south], [FAR, row.north]);
    add([-FAR, row.north], [FAR, next]);
  };
  for (const [[west, south], [east, north]] of squares) {
    if (south !== row.south) {
      endRow(south);
      row = { south, north, east: -FAR };
    }
    add([row.east, south], [west, north]);
    row.east = east;
  }
  endRow(FAR);
  return boxes.map((within) => ({ entry: "terrain", within }));
}
