// A brick wall as an entry: along a line, or round a circle.
import { layBricks, type BrickWallInput, type Point, type Removal } from "frontage";
import { add, bearing, cyclic, distance, middle, roundPoint, roundTo, subtract, toPoint } from "../editing/geometry.ts";
import { carry, readLine } from "../editing/outline.ts";
import { movedKnot, movedScaffold } from "../editing/scaffold.ts";
import { withOpeningsCarried } from "../editing/wall-openings.ts";
import { attempted, type Entry, type EntryType } from "./entry-type.ts";

/** Metres: the width, height and depth of a new removal. */
const DOORWAY = [1.1, 2.1, 1.2] as const;

const laying = attempted((input: BrickWallInput) => layBricks(input).bricks.length);

export const brickCountOf = laying.result;

export const WALL: EntryType<BrickWallInput> = {
  list: "brickWalls",
  noun: "Wall",
  edgeUses: {},
  isLine: true,

  create: (path, _, seed, isClosed) => ({ path, seed, closed: isClosed || undefined }),
  outline: ({ path, closed = false }) => path && readLine(path, closed, false),
  withOutline: (input, { corners }) => withOpeningsCarried(input, { ...input, path: corners }),
  extent: ({ path = [], circle }) =>
    circle ? [-circle.radius, circle.radius].map((r) => add(toPoint(circle.center), [r, r])) : path.map(toPoint),
  moved: (input, motion) => ({
    ...input,
    path: input.path?.map(carry(motion)),
    circle: input.circle && { ...input.circle, center: carry(motion)(input.circle.center) },
    removals: input.removals?.map((removal) => ({
      ...removal,
      center: movedKnot(removal.center, motion),
      rotation: roundTo(((removal.rotation ?? 0) + motion.turn) % 360, 0.01),
    })),
    scaffold: movedScaffold(input.scaffold, motion),
  }),
  remembering: (input) => input,
  check: laying.check,
  buildings: () => [],
};

/** Only a way of drawing a wall: its middle, then a point on it. */
export const ROUND_WALL: EntryType<BrickWallInput> = {
  ...WALL,
  mostCorners: 2,
  create: (corners, _, seed) => {
    const [center, rim] = [cyclic(corners, 0), cyclic(corners, 1)];
    return { circle: { center, radius: roundTo(distance(center, rim), 0.01) }, seed };
  },
};

export function isWall(entry: Entry): entry is Entry<BrickWallInput> {
  return entry.type === WALL;
}

/** A doorway in the middle of the first stretch, or on the south side of a circle. */
export function newRemoval({ path = [], circle, elevation = 0 }: BrickWallInput): Removal {
  const [from = [0, 0], to = [1, 0]] = path.map(toPoint);
  const place: Point = circle ? add(toPoint(circle.center), [0, -circle.radius]) : middle([from, to]);
  const rotation = roundTo(bearing(subtract(to, from)), 0.01);
  return { center: [...roundPoint(place), elevation + DOORWAY[1] / 2], size: DOORWAY, rotation };
}
