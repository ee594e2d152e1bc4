// What a drag, a key or a tool asks of a floor, as the core's edits.
import type { Floor, PlanEdit, Point, Ring, Room, Segment } from "frontage";
import { add, area, bearing, contains, direction, distance, distanceToSegment, dot, edgesOf } from "./geometry.ts";
import { leastBy, leftOf, nearestOn, rotate, roundTo, scale, subtract } from "./geometry.ts";
import { distanceToShape, partsOf, roomPart, roomsNear, wallsOf, type Part, type Wall } from "./plan-parts.ts";

/** An edit, with what the page shows of it. */
export interface Wish {
  edit: PlanEdit;
  /** Where it happens. */
  at: Point;
  /** The outline of what is asked for, to draw when it cannot be had. */
  shape?: Ring;
  /** The part to pick on the floor that it gives. */
  outcome?: (floor: Floor) => Part | undefined;
}

export type RoomTool = "split" | "join" | "door" | "window" | "furniture";

/** Metres. */
export const FINE_STEP = 0.05;
/** Metres from a wall within which a door, a window or the joining tool takes to it. */
const WALL_PULL = 1;
/** Metres before a wall, and into it, from which a dragged piece comes to stand against it. */
const [PIECE_PULL, PIECE_PUSH] = [0.12, 0.6];
/** Metres left behind such a piece, so that rounding does not put it in the wall. */
const PIECE_GAP = 0.005;
/** Degrees. */
export const ROUND_TURN = 15;

const shifted = (shape: Ring, shift: Point): Ring => shape.map((corner) => add(corner, shift));

/** The nearest part to a point, of those that pass. */
function nearest(at: Point, isWanted: (part: Part) => boolean) {
  return (floor: Floor) => {
    const parts = roomsNear(floor, at, 2 * WALL_PULL).flatMap((room) => partsOf(floor, room));
    return leastBy(parts.filter(isWanted), (part) => distance(part.at, at));
  };
}

const pieceNear = (at: Point, kind: string) => nearest(at, (part) => part.kind === "piece" && part.piece.kind === kind);
const ownRoom =
  ({ id }: Room) =>
  (floor: Floor) =>
    floor.rooms.filter((room) => room.id === id).map(roomPart)[0];

function nearestFace(rooms: Room[], point: Point): Segment | undefined {
  const faces = rooms.flatMap(({ polygon }) => edgesOf(polygon));
  return leastBy(faces, (face) => distanceToSegment(face, point));
}

/** The point of a wall's face that is nearest, in whole steps along it; nothing if no wall is near. */
function onWall(floor: Floor, point: Point): Point | undefined {
  const face = nearestFace(roomsNear(floor, point, 2 * WALL_PULL), point);
  if (!face || distanceToSegment(face, point) > WALL_PULL) return undefined;
  return add(face[0], scale(direction(face), roundTo(distance(face[0], nearestOn(face, point)), FINE_STEP)));
}

/** The way in which a part slides, if it has only one. */
export function trackOf(part: Part): Point | undefined {
  if (part.kind === "wall") return leftOf(direction(part.line));
  if (part.kind === "door") return direction([part.door.polygon[0], part.door.polygon[1]]);
  return part.kind === "window" ? direction([part.window.polygon[0], part.window.polygon[1]]) : undefined;
}

/** With `snaps`, a wall moves by whole steps, and a piece takes to the walls. */
export function moving(floor: Floor, part: Part, asked: Point, snaps: boolean): Wish | undefined {
  if (part.kind === "room") return undefined;
  const track = trackOf(part) ?? [0, 0];
  const slid = scale(track, roundTo(dot(asked, track), snaps ? FINE_STEP : 0.01));
  const placed = (shift: Point) => ({ at: add(part.at, shift), shape: shifted(part.shape, shift) });
  if (part.kind === "wall")
    return { ...placed(slid), edit: { action: "moveWall", at: part.at, to: add(part.at, slid) } };
  if (part.kind === "piece") {
    const { at, shape } = placed(snaps ? add(asked, againstWalls(floor, placed(asked))) : asked);
    const edit: PlanEdit = { action: "moveFurniture", piece: part.index, to: at };
    return { at, shape, edit, outcome: pieceNear(at, part.piece.kind) };
  }
  // A door or a window keeps to its own wall, until it is pulled well away from it.
  const pointer = add(part.at, asked);
  const elsewhere = distance(asked, slid) > WALL_PULL / 2 ? (onWall(floor, pointer) ?? pointer) : undefined;
  const { at, shape } = placed(elsewhere ? subtract(elsewhere, part.at) : slid);
  if (part.kind === "door") {
    const outcome = nearest(at, (other) => other.kind === "door" && other.door.id === part.door.id);
    return { at, shape, outcome, edit: { action: "changeDoor", door: part.door.id, to: at } };
  }
  const outcome = nearest(at, ({ kind }) => kind === "window");
  return { at, shape, outcome, edit: { action: "changeWindow", at: part.at, to: at } };
}

/** The shift that stands a piece flush against the walls that it nearly touches, or cuts into. */
function againstWalls(floor: Floor, { at, shape }: { at: Point; shape: Ring }): Point {
  const [room] = roomsNear(floor, at, PIECE_PUSH);
  return edgesOf(room?.polygon ?? []).reduce(
    (shift: Point, face) => {
      const corners = shifted(shape, subtract(shift, face[0]));
      const [runs, inward] = [corners.map((corner) => dot(corner, direction(face))), leftOf(direction(face))];
      const gap = Math.min(...corners.map((corner) => dot(corner, inward)));
      const isBeside = Math.max(...runs) > FINE_STEP && Math.min(...runs) < distance(...face) - FINE_STEP;
      return isBeside && gap < PIECE_PULL && gap > -PIECE_PUSH ? add(shift, scale(inward, PIECE_GAP - gap)) : shift;
    },
    [0, 0],
  );
}

/** Anticlockwise. A piece that stood against a wall steps out from it, as far as it needs. */
export function turning(floor: Floor, part: Part, turn: number): Wish | undefined {
  if (part.kind !== "piece") return undefined;
  const turned = part.shape.map((corner) => add(part.at, rotate(subtract(corner, part.at), turn)));
  const shift = againstWalls(floor, { at: part.at, shape: turned });
  const at = add(part.at, shift);
  const edit: PlanEdit = { action: "moveFurniture", piece: part.index, turn, to: at };
  return { at, edit, shape: shifted(turned, shift), outcome: pieceNear(at, part.piece.kind) };
}

/** The larger room takes the smaller in. */
function joining({ at, shape, room, other }: Wall): Wish {
  const [kept, taken] = area(room.polygon) >= area(other.polygon) ? [room, other] : [other, room];
  return { at, shape, edit: { action: "joinRooms", room: kept.id, with: taken.id }, outcome: ownRoom(kept) };
}

export function removing(part: Part): Wish | undefined {
  const { at, shape } = part;
  const wish = (edit: PlanEdit): Wish => ({ at, shape, edit, outcome: ownRoom(part.room) });
  if (part.kind === "wall") return joining(part);
  if (part.kind === "door") return wish({ action: "removeDoor", door: part.door.id });
  if (part.kind === "window") return wish({ action: "removeWindow", at });
  return part.kind === "piece" ? wish({ action: "removeFurniture", piece: part.index }) : undefined;
}

/** A new wall through a point: square to the nearest wall, or at a round angle to it if it is drawn `towards` another. */
export function splitting(floor: Floor, point: Point, towards?: Point): Wish | undefined {
  const room = floor.rooms.find(({ polygon }) => contains(polygon, point));
  const face = room && nearestFace([room], point);
  if (!face) return undefined;
  const along = direction(face);
  const run = dot(subtract(point, face[0]), along);
  const at = add(point, scale(along, roundTo(run, FINE_STEP) - run));
  const angle = towards ? roundTo(bearing(subtract(towards, at)) - bearing(along), ROUND_TURN) : 90;
  const to = add(at, scale(rotate(along, angle), towards ? distance(at, towards) : 1));
  const outcome = ({ rooms }: Floor) =>
    rooms.filter(({ id }) => !floor.rooms.some((earlier) => earlier.id === id)).map(roomPart)[0];
  return { at, outcome, shape: [towards ? at : nearestOn(face, at), to], edit: { action: "splitRoom", at, to } };
}

/** What a tool would do at a point; nothing where it has nothing to work on. */
export function placing(floor: Floor, tool: RoomTool, point: Point, furniture: string): Wish | undefined {
  if (tool === "split") return splitting(floor, point);
  if (tool === "join") {
    const away = ({ shape }: Wall) => distanceToShape(shape, point);
    const walls = roomsNear(floor, point, WALL_PULL).flatMap((room) => wallsOf(floor, room));
    const wall = leastBy(walls, away);
    return wall && away(wall) < WALL_PULL ? joining(wall) : undefined;
  }
  if (tool === "furniture") {
    const edit: PlanEdit = { action: "addFurniture", furniture, at: point };
    return roomsNear(floor, point, 0)[0] && { at: point, edit, outcome: pieceNear(point, furniture) };
  }
  const at = onWall(floor, point);
  const action = tool === "door" ? "addDoor" : "addWindow";
  return at && { at, edit: { action, at }, outcome: nearest(at, ({ kind }) => kind === tool) };
}
