// Sight on a battle map as Foundry has it, compared with the floor that the map was made from.
import { distance, edgesOf, isInside, minus } from "./plane.js";

/** Squares. Foundry's importer may drop an inner point of a line where the next one is closer than this. */
const SHORT = 0.3;
/** Metres by which rounding to pixels can move a point. */
const ROUNDING = 0.015;
/** Metres between the points of a room from which sight is tried, and how many directions are tried from each. */
const [SPACING, DIRECTIONS] = [1.5, 48];

const cross = (a, b) => a[0] * b[1] - a[1] * b[0];
const between = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);
const jambsOf = ({ polygon: [a, b, c, d] }) => [between(a, d, 0.5), between(b, c, 0.5)];

/** Walls and portals as pairs of points in the floor's metres, once they are simplified and rounded to whole pixels. */
export function imported(map, floor) {
  const thinned = (line) =>
    line.filter((point, i) => i === 0 || i >= line.length - 2 || distance(point, line[i + 1]) >= SHORT);
  const pairsOf = (line) => line.slice(1).map((end, i) => [line[i], end]);
  const pointsOf = (line) => line.map(({ x, y }) => [x, y]);
  const toMetres = placement(map, floor);
  const place = (ends) => ends.map((end) => toMetres(end.map((value) => Math.round(value * 100) / 100)));
  return {
    walls: map.line_of_sight.map(pointsOf).map(thinned).flatMap(pairsOf).map(place),
    portals: map.portals.map(({ bounds }) => place(pointsOf(bounds))),
  };
}

/** From squares to the floor's metres, by the two ends of portals that lie farthest apart. */
function placement(map, floor) {
  const windows = [floor, ...floor.voids].flatMap((it) => it.windows);
  const hasSecrets = map.portals.some(({ secret }) => secret);
  const doors = floor.doors.filter(({ kind, secret }) => (secret ? hasSecrets : kind !== "arch"));
  const inMetres = [...doors, ...windows].flatMap(jambsOf);
  const inSquares = map.portals.flatMap(({ bounds }) => bounds).map(({ x, y }) => [x, -y]);
  const gaps = inMetres.map((point) => distance(point, inMetres[0]));
  const far = gaps.indexOf(Math.max(...gaps));
  const [from, to] = [inSquares, inMetres].map((points) => minus(points[far], points[0]));
  const [cos, sin] = [from[0] * to[0] + from[1] * to[1], cross(from, to)].map((it) => it / Math.hypot(...from) ** 2);
  return ([across, down]) => {
    const [x, y] = minus([across, -down], inSquares[0]);
    return [inMetres[0][0] + cos * x - sin * y, inMetres[0][1] + sin * x + cos * y];
  };
}

/** Metres from `eye` to the first of the lines in a direction, whose length is 1. */
function reach(eye, way, lines) {
  let nearest = Infinity;
  for (const { 0: a, 1: b } of lines) {
    const start = [a[0] - eye[0], a[1] - eye[1]];
    const along = [b[0] - a[0], b[1] - a[1]];
    const metres = cross(start, along) / cross(way, along);
    const share = cross(start, way) / cross(way, along);
    if (metres > 0 && metres < nearest && share >= 0 && share <= 1) nearest = metres;
  }
  return nearest;
}

/**
 * Looks round from all over each room, and most closely at the ends of lines, with every portal shut and every arch
 * curtained. Sight `leaks` if it gets out of the wall that it entered, and `fallsShort` if it ends inside the room.
 */
export function faultsOfSight(map, floor) {
  const { walls, portals } = imported(map, floor);
  const nearestEnd = (jamb) => walls.flat().find((end) => distance(end, jamb) < ROUNDING) ?? jamb;
  const curtains = floor.doors.filter(({ kind }) => kind === "arch").map((arch) => jambsOf(arch).map(nearestEnd));
  const lines = [...walls, ...portals, ...curtains];
  const faces = [
    floor.outline,
    ...floor.holes,
    ...[...floor.rooms, ...floor.voids].map(({ polygon }) => polygon),
  ].flatMap(edgesOf);
  const faults = [];
  for (const room of floor.rooms.filter(({ outdoors }) => !outdoors)) {
    const own = edgesOf(room.polygon);
    const others = faces.filter(([corner]) => !room.polygon.includes(corner));
    for (const eye of pointsIn(room.polygon)) {
      const atEnds = lines.flat().filter((end) => distance(end, eye) < 3 * SPACING);
      const angles = atEnds.map((end) => Math.atan2(end[1] - eye[1], end[0] - eye[0])).flatMap((it) => [it - 1e-3, it + 1e-3]); // prettier-ignore
      for (let i = 0; i < DIRECTIONS; i++) angles.push(((i + 0.3) / DIRECTIONS) * 2 * Math.PI);
      for (const way of angles.map((angle) => [Math.cos(angle), Math.sin(angle)])) {
        const seen = reach(eye, way, lines);
        if (seen > reach(eye, way, others)) faults.push({ kind: "leaks", room: room.id, eye, way });
        if (seen < reach(eye, way, own)) faults.push({ kind: "fallsShort", room: room.id, eye, way });
      }
    }
  }
  return faults;
}

function pointsIn(ring) {
  const steps = (axis) => {
    const [low, high] = [Math.min, Math.max].map((pick) => pick(...ring.map((corner) => corner[axis])));
    const count = Math.ceil((high - low) / SPACING);
    return Array.from({ length: count }, (_, i) => low + ((i + 0.47) / count) * (high - low));
  };
  return steps(0).flatMap((x) => steps(1).map((y) => [x, y])).filter((point) => isInside(ring, point)); // prettier-ignore
}
