// Entries change their neighbours' ground and walls. So the core is sent a part of a document with all that lies near it.
import { cropTerrain, resolveWorld } from "frontage";
import type { BlockInput, BuildingInput, Document, Point, RowInput, Segment, SidewalkInput } from "frontage";
import type { BrickWallInput, Terrain, TownInput, WorldBuilding, WorldDescription, WorldOptions } from "frontage";
import { add, boundsOf, meet, subtract } from "../editing/geometry.ts";
import { isBlock } from "./block.ts";
import { remembered, type EntryType, type Housed } from "./entry-type.ts";
import { boxOf, documentOf, type Address, type Entry, type EntryInput } from "./index.ts";
import { inFull, themeOf } from "./themes.ts";
import { isTown, layoutInput, townOf } from "./town.ts";

/** Metres across a cell of the index, and the cells past which an entry is simply compared with everything. */
const CELL = 200;
const MOST_CELLS = 64;
/** How many times its width a street can reach out from a sharp corner. */
const MITRE = 3;
/** Metres. A neighbour's lots are never laid out, so it gets the widest, which no outline can have too many of. */
const WIDEST_LOT = 500;

/** Metres past its points that an entry's ground may reach. Too many only cost time. */
const MARGINS: Record<EntryType["list"], (input: never) => number> = {
  blocks: (block: BlockInput) => MITRE * (2 + (inFull("blocks", block).streetWidth ?? 6)),
  buildings: ({ footprint }: BuildingInput) => (footprint ? 7 : 60),
  rows: (row: RowInput) => {
    const { setback = 2, catalogue = [] } = inFull("rows", row);
    const ofTheme = row.theme ? themeOf(row).houses.map(({ size }) => size?.[1] ?? 0) : [];
    return 30 + Math.max(...[setback].flat()) + Math.max(0, ...ofTheme, ...catalogue.map(({ size }) => size[2] ?? 0));
  },
  sidewalks: ({ width = 2 }: SidewalkInput) => MITRE * width,
  brickWalls: () => 5,
  towns: () => 200,
  waters: () => 0,
};

/** A box that holds all of an entry's ground. */
export const reachOf = remembered((entry: Entry): Segment => {
  const [low, high] = boxOf(entry);
  const isCurved = !isTown(entry) && entry.type.outline(entry.input)?.isCurved;
  const bulge = isCurved ? Math.max(...subtract(high, low)) / 2 : 0;
  const margin = MARGINS[entry.type.list](entry.input as never) + bulge;
  return [subtract(low, [margin, margin]), add(high, [margin, margin])];
});

export const reachOfAll = (entries: Entry[]): Segment => boundsOf(entries.flatMap(reachOf));

/** Nothing for a box that covers too many. */
function cellsOf(box: Segment): string[] | undefined {
  const [[west, south], [east, north]] = box.map((corner) => corner.map((at) => Math.floor(at / CELL))) as Segment;
  const columns = east - west + 1;
  const count = columns * (north - south + 1);
  if (!(count <= MOST_CELLS)) return undefined;
  return Array.from({ length: count }, (_, i) => `${west + (i % columns)} ${south + Math.floor(i / columns)}`);
}

/** The places of the entries in each cell. Those that cover too many cells are under the name "wide". */
const indexOf = remembered((shown: Entry[]) => {
  const cells = new Map<string, number[]>();
  for (const [place, entry] of shown.entries()) {
    for (const cell of cellsOf(reachOf(entry)) ?? ["wide"]) if (!cells.get(cell)?.push(place)) cells.set(cell, [place]);
  }
  return cells;
});

/** Those whose ground may reach into a box, in their order. */
export function entriesNear(shown: Entry[], box: Segment): Entry[] {
  const places = cellsOf(box)
    ?.concat("wide")
    .flatMap((cell) => indexOf(shown).get(cell) ?? []);
  const candidates = places ? [...new Set(places)].sort((a, b) => a - b).map((place) => shown[place] as Entry) : shown;
  return candidates.filter((entry) => meet(reachOf(entry), box));
}

const givesWay = (entry: Entry) => isBlock(entry) && Boolean(entry.town ?? entry.input.givesWay);
const keepsToOutline = (entry: Entry) =>
  isBlock(entry) && entry.input.streetWidth === 0 && entry.input.interpolation !== "spline";

/** It may say yes too often, but never too seldom. */
function mayChange(other: Entry, entry: Entry): boolean {
  const lists = [other.type.list, entry.type.list];
  if (lists.includes("brickWalls") || entry.type.list === "sidewalks") return false;
  // A town brings its own blocks.
  if (isTown(entry)) return !other.town && other.type.list !== "sidewalks" && (!isTown(other) || !!townOf(other.input));
  if (!givesWay(other)) return !isTown(other);
  const isSameTown = other.town !== undefined && other.town.id === entry.town?.id;
  return entry.type.list !== "buildings" && !(isSameTown && keepsToOutline(other) && keepsToOutline(entry));
}

/** The other entries that may change how these look, or how the part of them in a box does. */
export function neighboursOf(shown: Entry[], entries: Entry[], box?: Segment): Entry[] {
  const ids = new Set(entries.map(({ id }) => id));
  const changing = (entry: Entry) => entriesNear(shown, box ?? reachOf(entry)).filter((it) => mayChange(it, entry));
  return [...new Set(entries.flatMap(changing))].filter(({ id }) => !ids.has(id));
}

const unnamed = remembered((input: EntryInput) => ({ ...input, name: undefined, hidden: undefined }));
const unhidden = remembered((input: EntryInput) => ({ ...input, hidden: undefined }));
const givingWay = remembered((input: EntryInput) => ({ ...unnamed(input), givesWay: true }));
const laidOut = remembered((input: TownInput) => ({ ...layoutInput(input), takenOver: input.takenOver }));
const outlined = remembered((input: EntryInput) => {
  const { outline, holes, edges, interpolation, overallInset, streetInset, streetWidth, givesWay } =
    input as BlockInput;
  const kept = { outline, holes, edges, interpolation, overallInset, streetInset, streetWidth, givesWay };
  // Its theme has defaults for these, paves its streets, and gives the land its colours and its trees.
  const { theme, library } = input as BlockInput;
  return { ...kept, lotWidth: WIDEST_LOT, ...(theme && { theme, library }) } as EntryInput;
});

/** What of an entry's input can be seen. A town's block is sent without its town, and so says that it gives way. */
export function ownInput(entry: Entry): EntryInput {
  if (isTown(entry)) return laidOut(entry.input);
  if (entry.town) return givingWay(entry.input);
  // A building may have its name on a sign.
  return entry.type.list === "buildings" ? unhidden(entry.input) : unnamed(entry.input);
}

/** What of it its neighbours can see, so that most edits of a block leave them as they are. */
export const neighbourInput = (entry: Entry): EntryInput =>
  isBlock(entry) ? outlined(ownInput(entry)) : entry.type.list === "buildings" ? unnamed(entry.input) : ownInput(entry);

export function documentAround(entries: Entry[], neighbours: Entry[]): Document {
  const own = entries.map((entry) => ({ ...entry, input: entry.town ? givingWay(entry.input) : entry.input }));
  return documentOf([...own, ...neighbours.map((entry) => ({ ...entry, input: neighbourInput(entry) }))]);
}

/** Those that shape the land: all but a town's blocks, which come with it, and a town that cannot be laid out. */
export const landShapers = remembered((shown: Entry[]) =>
  shown.filter((entry) => !entry.town && (!isTown(entry) || townOf(entry.input))),
);

const claiming = remembered((input: EntryInput): BuildingInput | BrickWallInput => {
  const { footprint, holes, shape = "footprint" } = input as BuildingInput;
  if (footprint && shape === "footprint") return { footprint, holes };
  return { ...input, name: undefined, scaffold: undefined, ...("removals" in input && { removals: undefined }) };
});

/** What of it decides the ground that it takes, so that most edits of a building or a wall leave the land as it is. */
export function claimingInput(entry: Entry): EntryInput {
  if (isBlock(entry)) return outlined(ownInput(entry));
  return ["buildings", "brickWalls"].includes(entry.type.list) ? claiming(ownInput(entry)) : ownInput(entry);
}

const outlinesOf = remembered((shown: Entry[]) =>
  documentOf(landShapers(shown).map((entry) => ({ ...entry, input: claimingInput(entry) }))),
);

/** A terrain with the outlines of all that stands on it, which is what its finished ground follows from. */
export const landscapeOf = (shown: Entry[], terrain: Terrain): Document => ({ ...outlinesOf(shown), terrain });

const cropsIn = remembered<Entry[], Map<string, Terrain | undefined>>(() => new Map());

/** Just the ground under an entry, with all streets graded into it. Nothing without a terrain. */
export function groundUnder(shown: Entry[], entry: Entry): Terrain | undefined {
  if (!entry.terrain) return undefined;
  const box = reachOf(entry);
  const known = cropsIn(shown);
  if (!known.has(String(box))) known.set(String(box), cropTerrain(landscapeOf(shown, entry.terrain), [box])[0]);
  return known.get(String(box));
}

/**
 * One entry among its neighbours. Nothing for an entry that cannot be made, as a link may hold. A town on a terrain needs
 * `landscapeOf` instead, since its streets depend on all the land that they were grown over.
 */
export function worldOf(shown: Entry[], entry: Entry, options: WorldOptions): WorldDescription | undefined {
  const box = options.within as [Point, Point] | undefined;
  try {
    const part = documentAround([entry], neighboursOf(shown, [entry], isTown(entry) ? box : undefined));
    return resolveWorld({ ...part, terrain: groundUnder(shown, entry) }, options);
  } catch (error) {
    if (error instanceof Error && error.name === "FrontageError") return undefined;
    throw error;
  }
}

/** An entry's buildings, but for those that have made way for another entry, or whose land is wet or too steep. */
export function standingIn(shown: Entry[], entry: Entry): Housed[] {
  const housed = entry.type.buildings(entry.input);
  const mayMakeWay = givesWay(entry) && neighboursOf(shown, [entry]).length > 0;
  if (!mayMakeWay && !(entry.terrain && isBlock(entry))) return housed;
  const world = worldOf(shown, entry, { only: [entry.id], detail: "massing" });
  return housed.filter(({ lot }) => world?.buildings.some((building) => building.lot === lot) ?? true);
}

/** As the scene has it, furnished. Nothing where a house has made way for another entry. */
export function buildingAt(shown: Entry[], entry: Entry, lot: Address["lot"]): WorldBuilding | undefined {
  if (!entry.type.buildings(entry.input).some((housed) => housed.lot === lot)) return undefined;
  return worldOf(shown, entry, { only: [{ entry: entry.id, lot }], detail: "interior" })?.buildings[0];
}
