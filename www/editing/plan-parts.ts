// The parts of a floor that can be picked: its rooms, partitions, doors, windows and furniture.
import type { Door, Floor, Furniture, Point, Ring, Room, Segment, Window } from "frontage";
import { add, area, boundsOf, contains, direction, distance, distanceToBounds, distanceToRing } from "./geometry.ts";
import { dot, edgesOf, innerPoint, leastBy, leftOf, middle, scale, subtract } from "./geometry.ts";

interface Placed {
  /** Where its handle is. */
  at: Point;
  shape: Ring;
  /** The room that it belongs to. A wall or a door may have another on its far side. */
  room: Room;
}

export type Wall = Placed & { kind: "wall"; line: Segment; other: Room };
export type Part =
  | Wall
  | (Placed & { kind: "room" })
  | (Placed & { kind: "door"; door: Door })
  | (Placed & { kind: "window"; window: Window })
  | (Placed & { kind: "piece"; piece: Furniture; index: number });

/** Metres. Rooms that are further apart are parted by an outer wall, which can be neither moved nor taken out. */
const THICKEST_PARTITION = 0.19;
/** Metres round a room within which its doors and windows are looked for. */
const THICKEST_WALL = 0.5;
const SHORTEST_WALL = 0.3;
/** The cosine within which two faces are parallel. */
const PARALLEL = 0.999;
/** Metres within which a window or a piece, which have no ids, is taken to be the same one. */
const SAME_PLACE = 0.4;

export const middleOf = (ring: Ring): Point => scale(ring.reduce(add), 1 / ring.length);

export function roomPart(room: Room): Part {
  return { kind: "room", room, shape: room.polygon, at: innerPoint(room.polygon) };
}

/** A room's partitions, doors, windows and furniture. */
export function partsOf(floor: Floor, room: Room): Part[] {
  const placed = ({ polygon }: { polygon: Ring }) => ({ room, shape: polygon, at: middleOf(polygon) });
  const doors = floor.doors.filter(({ from, to }) => from === room.id || to === room.id);
  const windows = floor.windows.filter((window) => window.room === room.id);
  return [
    ...wallsOf(floor, room),
    ...doors.map((door): Part => ({ kind: "door", door, ...placed(door) })),
    ...windows.map((window): Part => ({ kind: "window", window, ...placed(window) })),
    ...floor.furniture.flatMap((piece, index): Part | [] =>
      piece.room === room.id ? { kind: "piece", piece, index, ...placed(piece) } : [],
    ),
  ];
}

/** A plan has no walls, only the gaps between its rooms. */
export function wallsOf(floor: Floor, room: Room): Wall[] {
  const [low, high] = boundsOf(room.polygon);
  const isNear = (other: Room) => {
    const [from, to] = boundsOf(other.polygon);
    return Math.max(...subtract(from, high), ...subtract(low, to)) < THICKEST_PARTITION;
  };
  const others = floor.rooms.filter((other) => other !== room && other.outdoors === room.outdoors && isNear(other));
  return edgesOf(room.polygon).flatMap((face) =>
    others.flatMap((other) =>
      edgesOf(other.polygon).flatMap((opposite): Wall | [] => {
        const gap = gapBetween(face, opposite);
        return gap ? { kind: "wall", room, other, ...gap, at: clearOfDoors(gap.line, floor.doors) } : [];
      }),
    ),
  );
}

/** Each face has its room on the left. */
function gapBetween(face: Segment, opposite: Segment): { line: Segment; shape: Ring } | undefined {
  const [[start], along] = [face, direction(face)];
  const outward = scale(leftOf(along), -1);
  const thickness = dot(subtract(middle(opposite), start), outward);
  const from = Math.max(dot(subtract(opposite[1], start), along), 0);
  const to = Math.min(dot(subtract(opposite[0], start), along), distance(...face));
  const isWall = dot(along, direction(opposite)) < -PARALLEL && thickness > 0 && thickness < THICKEST_PARTITION;
  if (!isWall || to - from < SHORTEST_WALL) return undefined;
  const at = (run: number, share: number) => add(start, add(scale(along, run), scale(outward, share * thickness)));
  return { line: [at(from, 0.5), at(to, 0.5)], shape: [at(from, 0), at(from, 1), at(to, 1), at(to, 0)] };
}

/** The middle of the longest stretch of a wall that has no door, so that their handles lie apart. */
function clearOfDoors(line: Segment, doors: Door[]): Point {
  const [[start], along] = [line, direction(line)];
  const runs = doors
    .filter(({ polygon }) => distanceToRing(line, middleOf(polygon)) < THICKEST_WALL / 2)
    .flatMap(({ polygon: [a, b] }) => [a, b].map((jamb) => dot(subtract(jamb, start), along)));
  const ends = [0, ...runs.sort((a, b) => a - b), distance(...line)];
  const stretches = ends.flatMap((from, i): Point[] => (i % 2 === 0 ? [[from, ends[i + 1] ?? from]] : []));
  const [from, to] = leastBy(stretches, ([from, to]) => from - to) ?? [0, 0];
  return add(start, scale(along, (from + to) / 2));
}

export const distanceToShape = (shape: Ring, point: Point): number =>
  contains(shape, point) ? 0 : distanceToRing(shape, point);

/** The rooms within some metres of a point, the nearest first. */
export function roomsNear(floor: Floor, point: Point, reach: number): Room[] {
  return floor.rooms
    .filter(({ polygon }) => distanceToBounds(boundsOf(polygon), point) <= reach)
    .map((room) => ({ room, metres: distanceToShape(room.polygon, point) }))
    .filter(({ metres }) => metres <= reach)
    .sort((a, b) => a.metres - b.metres)
    .map(({ room }) => room);
}

/** What is thin can be picked from `reach` metres away. Of pieces that lie on one another, the smallest is meant. */
export function partAt(floor: Floor, point: Point, reach: number): Part | undefined {
  const rooms = roomsNear(floor, point, reach + 2 * THICKEST_WALL);
  const parts = rooms.flatMap((room) => partsOf(floor, room));
  const away = ({ shape }: Part) => distanceToShape(shape, point);
  const within = (metres: number, ...kinds: Part["kind"][]) =>
    parts.filter((part) => kinds.includes(part.kind) && away(part) <= metres);
  const room = rooms.find(({ polygon }) => contains(polygon, point));
  return (
    leastBy(within(0, "piece"), ({ shape }) => area(shape)) ??
    leastBy(within(reach, "door", "window"), away) ??
    leastBy(within(reach, "wall"), away) ??
    (room && roomPart(room))
  );
}

/** Whether two parts may be one thing, before and after an edit. */
function isLike(a: Part, b: Part): boolean {
  if (a.kind === "door" && b.kind === "door") return a.door.id === b.door.id;
  if (a.kind === "wall" && b.kind === "wall") return a.room.id === b.room.id && a.other.id === b.other.id;
  const isSameKind = a.kind === "piece" && b.kind === "piece" ? a.piece.kind === b.piece.kind : a.kind === b.kind;
  return isSameKind && distance(a.at, b.at) < SAME_PLACE;
}

/** The same part in a floor that has changed since, or else its room. */
export function findPart(floor: Floor, part: Part): Part | undefined {
  const own = floor.rooms.find(({ id }) => id === part.room.id);
  const rooms = part.kind === "room" ? [] : [own ?? [], roomsNear(floor, part.at, 2 * THICKEST_WALL)].flat();
  const alike = rooms.flatMap((room) => partsOf(floor, room)).filter((other) => isLike(part, other));
  return leastBy(alike, ({ at }) => distance(at, part.at)) ?? (own && roomPart(own));
}
