// The figures of a selection.
import { planBuilding, type BuildingInput, type Document, type Lot } from "frontage";
import { area } from "../editing/geometry.ts";
import { levelsOf } from "../editing/levels.ts";
import { isBlock, layoutOf } from "../entries/block.ts";
import type { Housed } from "../entries/entry-type.ts";
import { entriesOf, findEntry, type Address, type Entry } from "../entries/index.ts";
import { textOfLibrary } from "../entries/library.ts";
import { neighboursOf, worldOf } from "../entries/neighbours.ts";
import { isSidewalk, pavingOf } from "../entries/sidewalk.ts";
import { brickCountOf, isWall } from "../entries/wall.ts";

export interface Figures {
  blocks: number;
  lots: number;
  buildings: number;
  /** Metres of street. */
  frontage: number;
  /** Square metres. */
  lotArea: number;
  pavedArea: number;
  /** Of sidewalks. */
  pieces: number;
  /** Of free walls. */
  bricks: number;
  /** Nothing if there are too many buildings to plan. */
  planned?: Planned;
}

interface Planned {
  /** Square metres under the buildings on lots. */
  builtArea: number;
  /** The share of the lots' land that is built on. */
  coverage: number;
  floorArea: number;
  rooms: number;
  beds: number;
}

type Inside = Pick<Planned, "floorArea" | "rooms" | "beds"> & { built: number };

const SLEEPERS: Record<string, number> = { bed: 1, pallet: 1, bunk: 2 };
/** Buildings: a second or two of planning. */
const MOST_PLANNED = 600;
const MOST_REMEMBERED = 20_000;
const insides = new Map<string, Inside>();
/** The library that those were planned with. */
let libraryText = "";

/** Yields after each entry and each plan, so that the caller can give way to more urgent work. */
export function* measure(doc: Document, selection: Address[]): Generator<void, Figures> {
  if (libraryText !== textOfLibrary(doc.library)) insides.clear();
  libraryText = textOfLibrary(doc.library);
  const [lots, housed] = [[] as Lot[], [] as Housed[]];
  const onLots = new Set<BuildingInput>();
  let blocks = 0;
  const lines = { pavedArea: 0, pieces: 0, bricks: 0 };
  for (const address of selection) {
    const entry = findEntry(doc, address.entry);
    if (!entry) continue;
    const isWanted = (lot?: string) => (address.lot ?? lot) === lot;
    if (isBlock(entry)) lots.push(...(layoutOf(entry.input)?.lots.filter(({ id }) => isWanted(id)) ?? []));
    const own = buildingsOf(entriesOf(doc), entry).filter(({ lot }) => isWanted(lot));
    housed.push(...own);
    if (isBlock(entry)) own.forEach(({ input }) => onLots.add(input));
    blocks += Number(isBlock(entry));
    const paving = isSidewalk(entry) ? pavingOf(entry.input) : undefined;
    lines.pavedArea += paving?.area ?? 0;
    lines.pieces += paving?.pieces ?? 0;
    lines.bricks += isWall(entry) ? (brickCountOf(entry.input) ?? 0) : 0;
    yield;
  }
  const sum = (name: "area" | "frontage") => lots.reduce((sum, lot) => sum + lot[name], 0);
  const land = {
    blocks,
    lots: lots.length,
    buildings: housed.length,
    frontage: sum("frontage"),
    lotArea: sum("area"),
    ...lines,
  };
  if (housed.length > MOST_PLANNED) return land;

  const total = { builtArea: 0, floorArea: 0, rooms: 0, beds: 0 };
  for (const { input } of housed) {
    const inside = insideOf({ ...input, library: doc.library });
    if (onLots.has(input)) total.builtArea += inside.built;
    for (const name of ["floorArea", "rooms", "beds"] as const) total[name] += inside[name];
    yield;
  }
  return { ...land, planned: { ...total, coverage: total.builtArea / (sum("area") || 1) } };
}

/** Neighbours may blind a block's houses or take their place, and a slope may be too steep for them. */
function buildingsOf(shown: Entry[], entry: Entry): Housed[] {
  const isAsAlone = () => !entry.terrain && neighboursOf(shown, [entry]).length === 0;
  if (!isBlock(entry) || isAsAlone()) return entry.type.buildings(entry.input);
  const { buildings = [] } = worldOf(shown, entry, { only: [entry.id], detail: "massing" }) ?? {};
  return buildings.map(({ lot, input }) => ({ lot: lot ?? undefined, input }));
}

function insideOf(input: BuildingInput): Inside {
  const key = JSON.stringify({ ...input, library: undefined });
  if (insides.size > MOST_REMEMBERED) insides.clear();
  if (!insides.has(key)) insides.set(key, measureInside(input));
  return insides.get(key) as Inside;
}

function measureInside(input: BuildingInput): Inside {
  try {
    const plan = planBuilding(input);
    const [[ground], floors] = [plan.floors, levelsOf(plan).map(({ floor }) => floor)];
    const rooms = floors.flatMap((floor) => floor.rooms).filter(({ outdoors }) => !outdoors);
    const parts = ground ? [ground, ...(ground.detached ?? [])] : [];
    return {
      built: parts.reduce((sum, { outline, holes }) => sum + area(outline, holes), 0),
      floorArea: rooms.reduce((sum, { polygon }) => sum + area(polygon), 0),
      rooms: rooms.length,
      beds: floors.flatMap((floor) => floor.furniture).reduce((sum, { kind }) => sum + (SLEEPERS[kind] ?? 0), 0),
    };
  } catch {
    // The scene reports a building that cannot be planned.
    return { built: 0, floorArea: 0, rooms: 0, beds: 0 };
  }
}
