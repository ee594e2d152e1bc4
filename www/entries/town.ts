// A town as an entry, and its blocks and given streets as entries within it.
import { generateTown } from "frontage";
import type { BlockInput, Point, Position, Street, Town, TownInput } from "frontage";
import { add, boundsOf, contains, distance, distanceToBounds, distanceToRing } from "../editing/geometry.ts";
import { rotate, roundPoint, roundTo, subtract, toPoint } from "../editing/geometry.ts";
import { carry, readLine, readOutline } from "../editing/outline.ts";
import { BLOCK } from "./block.ts";
import { attempted, remembered, type Entry, type EntryType } from "./entry-type.ts";
import { textOfLibraryNames, withLentLibrary } from "./library.ts";
import { hasLentTerrain, textOfInput } from "./terrain.ts";
import { inFull } from "./themes.ts";

/** Metres: the radius of a town that is placed with one click, and of one that gives none. */
const PLACED_RADIUS = 160;
export const USUAL_RADIUS = 250;
const MOST_RECENT = 4;
/** Metres: the step of the core's grid, and how near it takes a point to touch an outline. */
const GRID_STEP = 0.0001;
const TOUCH = 0.001;
/** Metres to which a turned town's points are rounded. Any coarser, and the town would grow differently. */
const FINE_STEP = 0.000001;

/** The point that the core measures a town from, and turns it about. */
export function originPoint({ origin, center, boundary, streets }: TownInput): Point {
  return roundPoint(toPoint(origin ?? center ?? boundary?.[0] ?? streets?.[0]?.path[0] ?? [0, 0]), GRID_STEP);
}

export const radiusOfTown = (town: TownInput): number => inFull("towns", town).radius ?? USUAL_RADIUS;

/** All that decides its layout. Blocks that are taken over are left out here, so that taking one generates nothing. */
export const layoutInput = (input: TownInput): TownInput => ({
  ...input,
  ...{ id: undefined, name: undefined, hidden: undefined, extras: undefined, takenOver: undefined },
});

/** A town only passes its library on to its blocks, so editing a style does not lay it out again. */
export const layoutText = remembered(
  (input: TownInput) => textOfInput(layoutInput(input)) + textOfLibraryNames(input.library),
);

const recent = new Map<string, Town>();

const layout = attempted((input: TownInput) => {
  const key = layoutText(input);
  const town = recent.get(key) ?? laidOut(input);
  recent.delete(key);
  recent.set(key, town);
  for (const old of [...recent.keys()].slice(0, -MOST_RECENT)) recent.delete(old);
  return town;
});

/** Blocks take their document's terrain and library. Their own would be out of date after the next edit of those. */
function laidOut(input: TownInput): Town {
  const town = generateTown(layoutInput(input));
  if (hasLentTerrain(input)) for (const block of town.blocks) delete block.terrain;
  for (const block of town.blocks) delete block.library;
  return town;
}

/** With every block, taken over or not. Nothing for a town that cannot be laid out, as a link may hold. */
export const townOf = layout.result;

export const TOWN: EntryType<TownInput> = {
  list: "towns",
  noun: "Town",
  edgeUses: {},

  create: (boundary, _, seed) => ({ boundary, seed }),
  outline: ({ boundary }) => boundary && readOutline(boundary, () => "street"),
  withOutline: (input, { corners }) => ({ ...input, boundary: corners }),

  extent(input) {
    const { boundary, center = originPoint(input) } = input;
    const radius = radiusOfTown(input);
    const round = () => [-radius, radius].map((reach) => add(toPoint(center), [reach, reach]));
    return boundary?.map(toPoint) ?? townOf(input)?.boundary ?? round();
  },

  moved(input, motion) {
    const from = originPoint(input);
    const to = carry(motion)(from);
    const move = (at: Position) => roundPoint(add(to, rotate(subtract(toPoint(at), from), motion.turn)), FINE_STEP);
    const isAnchored = input.center ?? input.boundary ?? input.streets?.[0];
    return {
      ...input,
      origin: input.origin || !isAnchored ? to : undefined,
      rotation: roundTo(((((input.rotation ?? 0) + motion.turn) % 360) + 360) % 360, FINE_STEP) || undefined,
      center: input.center && move(input.center),
      boundary: input.boundary?.map(move),
      streets: input.streets?.map((street) => ({ ...street, path: street.path.map(move) })),
      squares: input.squares?.map(move),
      zones: input.zones?.map((zone) => ({ ...zone, at: move(zone.at) })),
      streetNames: input.streetNames?.map((named) => ({ ...named, at: move(named.at) })),
      openSpaces: input.openSpaces?.map((space) => ({
        ...space,
        outline: space.outline.map(move),
        holes: space.holes?.map((hole) => hole.map(move)),
      })),
      railways: input.railways?.map((railway) => ({ ...railway, path: railway.path.map(move) })),
      barriers: input.barriers?.map((barrier) => ({ ...barrier, path: barrier.path.map(move) })),
      trees: input.trees?.map((tree) => ({ ...tree, at: move(tree.at) })),
      takenOver: input.takenOver?.map(move),
    };
  },

  remembering: (input) => input,
  check: layout.check,
  buildings: () => [],
};

/** Only a way of making a town: one click, for its market. */
export const PLACED_TOWN: EntryType<TownInput> = {
  ...TOWN,
  mostCorners: 1,
  create: ([center], _, seed) => ({ center, radius: PLACED_RADIUS, seed }),
};

/** It is no list of the document: its town holds it, and checks it. */
export const STREET: EntryType<Street> = {
  list: "towns",
  noun: "Street",
  edgeUses: {},
  isLine: true,

  create: (path, _, __, isClosed) => ({ path: isClosed ? [...path, ...path.slice(0, 1)] : path, rank: "street" }),
  outline: ({ path }) => readLine(path, isLoop(path), false),
  withOutline: (input, { corners, isOpen }) => withPath(input, [...corners, ...corners.slice(0, isOpen ? 0 : 1)]),
  extent: ({ path }) => path.map(toPoint),
  moved: (input, motion) => withPath(input, input.path.map(carry(motion))),
  remembering: (input) => input,
  check: () => undefined,
  buildings: () => [],
};

/** It no longer lies as the town laid it, so it and its neighbours snap to one another again. */
const withPath = (street: Street, path: Point[]): Street => ({ ...street, path, fixed: undefined });

const isLoop = (path: Street["path"]) => path.length > 3 && String(path[0]) === String(path.at(-1));

export const isTown = (entry: Entry): entry is Entry<TownInput> => entry.type === TOWN;
export const isStreet = (entry: Entry): entry is Entry<Street> => entry.type === STREET;

/** Or tunnels. Only a given street can be one. */
export const hasBridges = (entry: Entry): boolean => isTown(entry) && !!entry.input.streets?.some(({ level }) => level);

const boundsOfBlock = remembered(({ outline }: BlockInput) => boundsOf(outline.map(toPoint)));

/** Its edge counts, as it does in the core. */
export function holds(block: BlockInput, point: Point): boolean {
  if (distanceToBounds(boundsOfBlock(block), point) > TOUCH) return false;
  const outline = block.outline.map(toPoint);
  return contains(outline, point) || distanceToRing(outline, point) <= TOUCH;
}

/** The block that a point names. A shared corner belongs to the outline that starts there. */
function blockAt(blocks: BlockInput[], point: Point): BlockInput | undefined {
  const holders = blocks.filter((block) => holds(block, point));
  return holders.find(({ outline: [first = []] }) => distance(toPoint(first), point) <= TOUCH) ?? holders[0];
}

/** Its blocks but those taken over, under the ids that scenes give them. */
export const blocksIn = remembered((town: Entry<TownInput>): Entry<BlockInput>[] => {
  const all = townOf(town.input)?.blocks ?? [];
  const taken = new Set(town.input.takenOver?.map((at) => blockAt(all, toPoint(at))));
  const blocks = all.filter((block) => !taken.has(block));
  const { terrain, library } = town;
  return blocks.map((block) => {
    return {
      id: `${town.id}/${block.id}`,
      type: BLOCK,
      input: withLentLibrary(block, library),
      town,
      terrain,
      library,
    };
  });
});

export const streetsIn = remembered((town: Entry<TownInput>): Entry<Street>[] =>
  (town.input.streets ?? []).map((input, i) => ({ id: `${town.id}/street${i + 1}`, type: STREET, input, town })),
);

/** The entry of a scene's owners that is a town's streets, squares and wall. */
export const groundIdOf = (town: Entry): string => `${town.id}/streets`;

/** The copy of block `t/b` that is edited by hand is `t:b`, so the two never clash and each leads to the other. */
export const takenId = (id: string): string => id.replace(/\/(?=[^/]*$)/, ":");
export const untakenId = (id: string): string => id.replace(/:(?=[^:/]*$)/, "/");
