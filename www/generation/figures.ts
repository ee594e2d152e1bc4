// The figures of a selection.
import { planBuilding, type BuildingInput, type Document, type Lot } from "frontage";
import { area } from "../editing/geometry.ts";
import { isBlock, layoutOf } from "../entries/block.ts";
import { findEntry, type Address } from "../entries/index.ts";

export interface Figures {
  lots: number;
  buildings: number;
  /** Square metres under them. */
  builtArea: number;
  /** Metres of street. */
  frontage: number;
  /** The share of the lots' land that is built on; nothing without lots. */
  coverage?: number;
  floorArea: number;
  rooms: number;
  beds: number;
}

type Inside = Pick<Figures, "floorArea" | "rooms" | "beds"> & { built: number };

const SLEEPERS: Record<string, number> = { bed: 1, pallet: 1, bunk: 2 };
const MOST_REMEMBERED = 20_000;
const insides = new Map<string, Inside>();

/** Yields after each building, so that the caller can give way to more urgent work. */
export function* measure(doc: Document, selection: Address[]): Generator<void, Figures> {
  const lots: Lot[] = [];
  let buildings = 0;
  const total: Inside = { built: 0, floorArea: 0, rooms: 0, beds: 0 };
  for (const address of selection) {
    const entry = findEntry(doc, address.entry);
    if (!entry) continue;
    const isWanted = (lot?: string) => (address.lot ?? lot) === lot;
    if (isBlock(entry)) lots.push(...(layoutOf(entry.input)?.lots.filter(({ id }) => isWanted(id)) ?? []));
    for (const { lot, input } of entry.type.buildings(entry.input).filter(({ lot }) => isWanted(lot))) {
      const inside = insideOf(input);
      buildings++;
      if (lot !== undefined) total.built += inside.built;
      for (const name of ["floorArea", "rooms", "beds"] as const) total[name] += inside[name];
      yield;
    }
  }
  const { built, ...inside } = total;
  const sum = (name: "area" | "frontage") => lots.reduce((sum, lot) => sum + lot[name], 0);
  const coverage = lots.length > 0 ? built / sum("area") : undefined;
  return { lots: lots.length, buildings, builtArea: built, frontage: sum("frontage"), coverage, ...inside };
}

function insideOf(input: BuildingInput): Inside {
  const key = JSON.stringify(input);
  if (insides.size > MOST_REMEMBERED) insides.clear();
  if (!insides.has(key)) insides.set(key, measureInside(input));
  return insides.get(key) as Inside;
}

function measureInside(input: BuildingInput): Inside {
  try {
    const { floors } = planBuilding(input);
    const rooms = floors.flatMap((floor) => floor.rooms).filter(({ purpose }) => purpose !== "terrace");
    return {
      built: floors[0] ? area(floors[0].outline, floors[0].holes) : 0,
      floorArea: rooms.reduce((sum, { polygon }) => sum + area(polygon), 0),
      rooms: rooms.length,
      beds: floors.flatMap((floor) => floor.furniture).reduce((sum, { kind }) => sum + (SLEEPERS[kind] ?? 0), 0),
    };
  } catch {
    // The scene reports a building that cannot be planned.
    return { built: 0, floorArea: 0, rooms: 0, beds: 0 };
  }
}
