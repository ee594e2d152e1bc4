// The floor that is being edited, drawn as a plan on its own level.
import type { Door, Floor, Point, Ring, Stair } from "frontage";
import {
  add,
  cyclic,
  direction,
  distance,
  middle,
  mix,
  rotate,
  scale,
  subtract,
  toPoint,
} from "../editing/geometry.ts";
import { closed, pathData } from "./marks.tsx";

/** Degrees along the arc of a door's swing. */
const SWING = [0, 15, 30, 45, 60, 75, 90];
/** Metres along each side of an arrow's head. */
const BARB = 0.25;

const ringsOf = (things: { polygon: Ring }[]) => things.map(({ polygon }) => closed(polygon));

/** A leaf, and the arc that it sweeps. It is hinged at the door's last corner. */
function swingsOf({ polygon: [a, , c, d], kind }: Door): Point[][] {
  const leaf = (hinge: Point, latch: Point, turn: number) => {
    const open = scale(direction([a, d]), distance(hinge, latch));
    return [hinge, ...SWING.map((degrees) => add(hinge, rotate(open, turn * degrees)))];
  };
  if (kind === "arch") return [];
  return kind === "double" ? [leaf(d, mix(c, d, 0.5), -1), leaf(c, mix(c, d, 0.5), 1)] : [leaf(d, c, -1)];
}

export function Shapes({ look, paths, height }: { look: string; paths: Point[][]; height: number }) {
  return paths.length > 0 ? <path class={look} d={paths.map((path) => pathData(path, height)).join("")} /> : null;
}

/** The line that a person climbs, with an arrow's head at its top. */
function arrowOf({ path }: Stair): Point[][] {
  const line = path.map(toPoint);
  const [before, tip] = [cyclic(line, -2), cyclic(line, -1)];
  const barb = (turn: number) => add(tip, rotate(scale(direction([tip, before]), BARB), turn));
  return [line, [barb(30), tip, barb(-30)]];
}

interface FloorPlanProps {
  floor: Floor;
  /** It has the stairs that arrive here. */
  below?: Floor;
  /** Hides the scene, whose walls and furniture are not where the plan has them during a drag. */
  isOpaque: boolean;
}

export function FloorPlan({ floor, below, isOpaque }: FloorPlanProps) {
  const { outline, holes, rooms, voids, doors, windows, furniture, elevation: height } = floor;
  const stairs = [...floor.stairs, ...(below?.stairs ?? [])];
  const open = [...ringsOf(rooms), ...ringsOf(voids), ...holes.map(closed)];
  const panes = windows.map(({ polygon: [a, b, c, d] }) => [middle([a, d]), middle([b, c])]);
  // A line across each piece's back shows which way it faces.
  const backs = furniture.map(({ polygon: [a, b, , d] }) => [a, b].map((end) => add(end, scale(subtract(d, a), 0.12))));
  return (
    <g class={isOpaque ? "floor-plan opaque" : "floor-plan"}>
      <Shapes look="floors" paths={ringsOf(rooms)} height={height} />
      <Shapes look="walls" paths={[closed(outline), ...open]} height={height} />
      <Shapes look="voids" paths={ringsOf(voids)} height={height} />
      <Shapes look="stairs" paths={[...ringsOf(stairs), ...floor.stairs.flatMap(arrowOf)]} height={height} />
      <Shapes look="pieces" paths={[...ringsOf(furniture), ...backs]} height={height} />
      <Shapes look="doors" paths={ringsOf(doors.filter(({ secret }) => !secret))} height={height} />
      <Shapes look="doors secret" paths={ringsOf(doors.filter(({ secret }) => secret))} height={height} />
      <Shapes look="swings" paths={doors.flatMap(swingsOf)} height={height} />
      <Shapes look="windows" paths={[...ringsOf(windows), ...panes]} height={height} />
    </g>
  );
}
