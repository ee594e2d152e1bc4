// What every answer holds to where there is water. A message names the kind of fault, never the case.
import { ok } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { groundAt, resolveWaters } from "frontage";
import { area, distance, gap, stray } from "./plane.js";

/** Metres past a shore at which a thing is surely in the water, since a river's outline only nears its true banks. */
const WELL_IN = 0.75;
/** Metres by which two heights may differ through rounding. */
const ROUNDING = 0.002;
/** Metres between the points of a street that are tested. */
const STEP = 3;

const hasWater = (terrain) => Boolean(terrain?.waters?.length || terrain?.setting);
const middleOf = (values) => (Math.min(...values) + Math.max(...values)) / 2;
const lerp = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);

function isWellIn({ polygons }, point) {
  const holds = ({ polygon, holes }) =>
    stray(point, polygon) === 0 && gap(point, polygon) > WELL_IN && holes.every((hole) => stray(point, hole) > WELL_IN);
  return polygons.some(holds);
}

/** Of the water's surface at a point: the lowest, where several meet. It is undefined on land. */
function levelsOf(terrain) {
  const { waters } = resolveWaters(terrain);
  return (point) => {
    const levelOf = ({ course, level }) => {
      const away = (station) => distance(point, station);
      const nearest = course.reduce((best, station, i) => (away(station) < away(course[best]) ? i : best), 0);
      return course[Math.min(nearest + 1, course.length - 1)]?.[2] ?? level;
    };
    const levels = waters.filter((water) => isWellIn(water, point)).map(levelOf);
    return levels.length > 0 ? Math.min(...levels) : undefined;
  };
}

export function waters(result, terrain) {
  for (const { course, polygons } of result.waters) {
    ok(polygons.length > 0 && polygons.every((piece) => area(piece) > 0), "a water has no area");
    ok(
      course.every((station, i) => i === 0 || station[2] <= course[i - 1][2] + ROUNDING),
      "a river climbs",
    );
  }
  ok(isDeepStrictEqual(resolveWaters(terrain), result), "the same terrain gives other waters");
  const given = resolveWaters({ ...terrain, setting: undefined, waters: result.waters.map(({ input }) => input) });
  const outlines = ({ waters }) => waters.map(({ polygons }) => polygons);
  ok(isDeepStrictEqual(outlines(given), outlines(result)), "a setting's waters move when they are given");
}

/** The first box lies in the second. A terrain alone is also compared with itself, since no street is graded into it. */
export function crops([small, large], { terrain, ...entries }, [[[west, south], [east, north]]]) {
  const shares = [0, 0.13, 0.37, 0.5, 0.71, 0.94, 1];
  const points = shares.flatMap((x) => shares.map((y) => [west + (east - west) * x, south + (north - south) * y]));
  const heights = groundAt({ terrain: small }, points);
  for (const other of Object.keys(entries).length > 0 ? [large] : [large, terrain]) {
    const isSame = (height, i) => Math.abs(height - heights[i]) <= ROUNDING;
    ok(groundAt({ terrain: other }, points).every(isSame), "a crop gives other ground");
  }
}

function isConnected(streets) {
  const pointsOf = ({ path }) => path.map(String);
  const [reached, left] = [new Set(pointsOf(streets[0])), new Set(streets.slice(1))];
  for (let before; before !== left.size;) {
    before = left.size;
    for (const street of [...left].filter((it) => pointsOf(it).some((point) => reached.has(point)))) {
      pointsOf(street).forEach((point) => reached.add(point));
      left.delete(street);
    }
  }
  return left.size === 0;
}

export function town({ streets, bridges }, input) {
  if (!hasWater(input.terrain)) return;
  const levelAt = levelsOf(input.terrain);
  ok(input.streets?.length || streets.length === 0 || isConnected(streets), "grown streets are not connected");
  for (const [index, { path, heights, level }] of streets.entries()) {
    const own = bridges.filter((bridge) => bridge.street === index);
    const isOnBridge = (point) => own.some(({ path }) => gap(point, [...path, ...path.toReversed()]) < WELL_IN);
    for (let i = 1; i < path.length && level === 0; i++) {
      const count = Math.ceil(distance(path[i - 1], path[i]) / STEP);
      for (let step = 0.5; step < count; step++) {
        const [east, north, up] = lerp([...path[i - 1], heights[i - 1]], [...path[i], heights[i]], step / count);
        const water = levelAt([east, north]);
        ok(water === undefined || isOnBridge([east, north]), "a street crosses water without a bridge");
        ok(water === undefined || up > water, "a bridge lies under water");
      }
    }
  }
}

export function world({ buildings, props, decks }, { terrain }) {
  if (!hasWater(terrain)) return;
  const levelAt = levelsOf(terrain);
  const isDry = (point) => levelAt(point.slice(0, 2)) === undefined;
  for (const { lot, input, footprint } of buildings) {
    const middle = () => [0, 1].map((axis) => middleOf(input.footprint.map((corner) => corner[axis])));
    // A building on no lot may reach out over the water on its plinth, as a boathouse does.
    const points =
      lot !== null ? footprint.flatMap((it) => it.polygon) : [input.footprint ? middle() : (input.at ?? [0, 0])];
    ok(points.every(isDry), "a house stands in water");
  }
  for (const { kind, at } of props) ok(!["tree", "lamp"].includes(kind) || isDry(at), `a ${kind} stands in water`);
  for (const { kind, corners } of decks.filter((deck) => ["bridge", "pier"].includes(deck.kind))) {
    const [east, north, up] = lerp(corners[0], corners[2], 0.5);
    ok(up > (levelAt([east, north]) ?? -Infinity), `the deck of a ${kind} lies under water`);
  }
}
