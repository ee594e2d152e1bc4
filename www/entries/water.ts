// The waters of a terrain as entries, and the islands of a lake or a sea as entries within them.
//
// They are in no list of the document, and are never built by themselves: the land carries them into each scene.
import {
  resolveWaters,
  type Document,
  type Point,
  type Position,
  type Segment,
  type Terrain,
  type Water,
} from "frontage";
import { closePartOf, seaOf } from "../editing/coast.ts";
import { add, boundsOf, contains, cyclic, direction, distance, edgesOf, meet, middle } from "../editing/geometry.ts";
import { nearestOn, roundTo, scale, toPoint } from "../editing/geometry.ts";
import { carry, readLine, readOutline, type Outline } from "../editing/outline.ts";
import { attempted, remembered, type Entry, type EntryInput, type EntryType } from "./entry-type.ts";
import { LAND } from "./terrain.ts";

export type WaterInput = Water & EntryInput;

export interface Island extends EntryInput {
  ring: Position[];
  /** That of its water. It is not kept. */
  isCurved: boolean;
}

/** Metres: a new river at its source and its mouth, and a new canal. */
const RIVER_WIDTH = [14, 20];
const CANAL_WIDTH = 10;

const laying = attempted((terrain: Terrain) => resolveWaters(terrain));

export const hasWater = (terrain?: Terrain): boolean => Boolean(terrain?.waters?.length ?? 0) || !!terrain?.setting;

/** The given waters and then the generated ones, as they are laid. Nothing if one is unsound, as in a link. */
export const laidWatersOf = (terrain?: Terrain) => (terrain && hasWater(terrain) ? laying.result(terrain) : undefined);

const isLoop = (path: Position[] = []) => path.length > 3 && String(path[0]) === String(path.at(-1));
const isCurved = ({ interpolation }: Water) => interpolation === "spline";

/** Nothing but for still water that reaches past the horizon. */
export function seaIn({ outline, holes }: Water) {
  const sea = outline && seaOf(outline.map(toPoint));
  return sea && (sea.coast.length > 0 || holes?.length) ? sea : undefined;
}

export function kindOf(water: Water): "River" | "Canal" | "Moat" | "Lake" | "Sea" {
  if (!water.path) return seaIn(water) ? "Sea" : "Lake";
  return water.canal ? (isLoop(water.path) ? "Moat" : "Canal") : "River";
}

export const WATER: EntryType<WaterInput> = {
  list: "waters",
  noun: "Lake",
  edgeUses: {},

  create: (outline) => ({ outline, interpolation: "spline" }),

  outline(water) {
    if (water.path) return readLine(water.path, isLoop(water.path), isCurved(water));
    const sea = seaIn(water);
    if (!sea) return readOutline(water.outline ?? [], () => "street", isCurved(water));
    const leads: Outline["leads"] = [sea.far.at(-1), sea.far[0]];
    return sea.coast.length > 0 ? { ...readLine(sea.coast, false, isCurved(water)), leads } : undefined;
  },

  withOutline(water, { corners, isOpen }) {
    if (!water.path) return { ...water, outline: [...corners, ...(seaIn(water)?.far ?? [])] };
    const path = isOpen ? corners : [...corners, ...corners.slice(0, 1)];
    const [width, level] = [water.width, water.level].map((values) => carriedTo(path, water.path ?? [], values));
    return { ...water, path, width, level };
  },

  extent(water) {
    const corners = WATER.outline(water)?.corners ?? water.holes?.[0]?.map(toPoint) ?? [];
    return seaIn(water)?.coast.length ? closePartOf(corners) : corners;
  },

  moved: (water, motion) => ({
    ...water,
    path: water.path?.map(carry(motion)),
    outline: water.outline?.map(carry(motion)),
    holes: water.holes?.map((hole) => hole.map(carry(motion))),
  }),

  remembering: (input) => input,
  // The terrain is checked as a whole.
  check: () => undefined,
  buildings: () => [],
};

/** These three are only ways of drawing water. */
export const RIVER: EntryType<WaterInput> = {
  ...WATER,
  noun: "River",
  isLine: true,
  create: (path) => ({ path, width: RIVER_WIDTH, interpolation: "spline", runsOn: true }),
};

export const CANAL: EntryType<WaterInput> = {
  ...WATER,
  noun: "Canal",
  isLine: true,
  create: (path, _, __, isClosed) => ({
    path: isClosed ? [...path, cyclic(path, 0)] : path,
    width: CANAL_WIDTH,
    canal: true,
  }),
};

/** What it makes depends on the land beside it, which `withShore` looks at. */
export const COAST: EntryType<WaterInput> = { ...WATER, noun: "Coast", isLine: true };

export const ISLAND: EntryType<Island> = {
  list: "waters",
  noun: "Island",
  edgeUses: {},

  create: (ring) => ({ ring, isCurved: true }),
  outline: ({ ring, isCurved }) => readOutline(ring, () => "street", isCurved),
  withOutline: (island, { corners }) => ({ ...island, ring: corners }),
  extent: ({ ring }) => ring.map(toPoint),
  moved: (island, motion) => ({ ...island, ring: island.ring.map(carry(motion)) }),
  remembering: (input) => input,
  check: () => undefined,
  buildings: () => [],
};

/** A point that has only moved keeps its own width or level, and a new one is halfway between its neighbours'. */
function carriedTo(path: Point[], earlier: Position[], values: Water["width"]): Water["width"] {
  if (typeof values !== "object" || values.length <= 2 || path.length === earlier.length) return values;
  const known = path.map((point) => values[earlier.findIndex((other) => distance(toPoint(other), point) === 0)]);
  return known.map((value, i) => {
    const [before, after] = [known[i - 1] ?? known[i + 1] ?? 0, known[i + 1] ?? known[i - 1] ?? 0];
    return value ?? roundTo((before + after) / 2, 0.01);
  });
}

export const isWater = (entry: Entry): entry is Entry<WaterInput> => entry.type === WATER;
export const isIsland = (entry: Entry): entry is Entry<Island> => entry.type === ISLAND;
export const isWaterOrIsland = ({ type }: Entry): boolean => type.list === "waters";

const NO_WATERS: Entry<WaterInput>[] = [];

const entriesIn = remembered((terrain: Terrain): Entry<WaterInput>[] => {
  const given = terrain.waters ?? [];
  const generated = terrain.setting ? laidWatersOf(terrain)?.waters.slice(given.length) : undefined;
  const inputs = [...given, ...(generated ?? []).map(({ input }) => input)];
  return inputs.map((input, i) => ({ id: `${LAND}/water${i + 1}`, type: WATER, input, terrain }));
});

/** A generated water keeps its id when it is made editable. */
export const watersIn = ({ terrain }: Document): Entry<WaterInput>[] => (terrain ? entriesIn(terrain) : NO_WATERS);

export const islandsIn = remembered((water: Entry<WaterInput>): Entry<Island>[] =>
  (water.input.holes ?? []).map((ring, i) => ({
    id: `${water.id}/island${i + 1}`,
    type: ISLAND,
    input: { ring, isCurved: isCurved(water.input) },
    terrain: water.terrain,
    water,
  })),
);

export function findWater(doc: Document, id: string): Entry | undefined {
  if (!id.startsWith(`${LAND}/`)) return undefined;
  return watersIn(doc)
    .flatMap((water): Entry[] => [water, ...islandsIn(water)])
    .find((entry) => entry.id === id);
}

/** Whether it comes from the terrain's setting. */
export function isGenerated(entry: Entry): boolean {
  const { input, terrain } = entry.water ?? entry;
  return isWaterOrIsland(entry) && !terrain?.waters?.includes(input);
}

export function laidOf(water: Entry<WaterInput>) {
  return laidWatersOf(water.terrain)?.waters[watersIn({ terrain: water.terrain }).indexOf(water)];
}

/** Where a river runs into still water, the still water. */
export function waterAt(doc: Document, point: Point): Entry<WaterInput> | undefined {
  const covers = (water: Entry<WaterInput>) =>
    laidOf(water)?.polygons.some(({ polygon, holes }) => contains(polygon, point, holes));
  const found = watersIn(doc).filter(covers);
  return found.find(({ input }) => !input.path) ?? found[0];
}

/** Equal for terrains whose water looks alike. It takes its levels from the land, so a stroke may change them. */
export const textOfWaters = remembered((terrain: Terrain) => {
  const laid = laidWatersOf(terrain)?.waters ?? [];
  return JSON.stringify(laid.map(({ input, level, course }) => [{ ...input, name: undefined }, level, course]));
});

const polygonsOf = (terrain?: Terrain) => laidWatersOf(terrain)?.waters.flatMap(({ polygons }) => polygons) ?? [];

const shoresOf = remembered((terrain: Terrain): Segment[] =>
  polygonsOf(terrain).flatMap(({ polygon, holes }) => [polygon, ...holes].flatMap(edgesOf)),
);

/** It may say yes too often, but never too seldom. */
export function hasWaterIn(terrain: Terrain, box: Segment): boolean {
  return shoresOf(terrain).some((edge) => meet(boundsOf(edge), box)) || !!waterAt({ terrain }, middle(box));
}

/** The nearest point that is some metres up the shore. A dry point stays where it is. */
export function ashore(doc: Document, point: Point, metres: number): Point {
  if (!doc.terrain || !waterAt(doc, point)) return point;
  const landings = shoresOf(doc.terrain).map((edge) => nearestOn(edge, point));
  landings.sort((a, b) => distance(a, point) - distance(b, point));
  // Where two waters meet, the shore of one lies in the other.
  const beyond = landings.map((at) => add(at, scale(direction([point, at]), metres)));
  return beyond.find((at) => !waterAt(doc, at)) ?? point;
}

/** "River", or "River 2" for the second of its kind. */
export function titleOfWater(entry: Entry): string {
  const nounOf = (other: Entry) => (isWater(other) ? kindOf(other.input) : other.type.noun);
  const all: Entry[] = entry.water ? islandsIn(entry.water) : watersIn({ terrain: entry.terrain });
  const place = all.filter((other) => nounOf(other) === nounOf(entry)).findIndex(({ id }) => id === entry.id);
  return place > 0 ? `${nounOf(entry)} ${place + 1}` : nounOf(entry);
}
