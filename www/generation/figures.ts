// The figures of some entries, measured by the core in steps that are small enough to give way to more urgent work.
import { measure, type Document, type Figures, type MeasureOptions, type Selector, type Zoning } from "frontage";
import { findEntry } from "../entries/index.ts";
import { textOfLibrary } from "../entries/library.ts";
import { isSidewalk, pavingOf } from "../entries/sidewalk.ts";
import { brickCountOf, isWall } from "../entries/wall.ts";

/** One entry, or one lot of it, in a document that holds only what bears on it. */
export interface Part {
  doc: Document;
  entry: string;
  lot?: string;
  /** A town's own ground, which has nothing to measure but its parking. */
  isStreets?: boolean;
}

export interface Survey extends Figures {
  /** Of sidewalks, as are the pieces. */
  pavedArea: number;
  pieces: number;
  /** Of free walls. */
  bricks: number;
}

interface Known {
  shells?: { survey: Survey; buildings: Selector[] };
  planned?: Figures["planned"];
}

/** A few seconds of planning. Over so many buildings, only what their shells tell is measured. */
export const MOST_PLANNED = 600;
/** Buildings that are planned in one step, for some tens of milliseconds. */
const STEP = 4;
/** Characters of the parts that are remembered, which is room for a large town's blocks. */
const MOST_REMEMBERED = 20_000_000;

const known = new Map<string, Known>();
let knownCharacters = 0;
/** The library that those were measured with. */
let libraryText = "";

function knownOf({ doc, ...address }: Part): Known {
  if (libraryText !== textOfLibrary(doc.library) || knownCharacters > MOST_REMEMBERED) {
    known.clear();
    knownCharacters = 0;
    libraryText = textOfLibrary(doc.library);
  }
  const key = JSON.stringify([address, { ...doc, library: undefined }]);
  const found = known.get(key) ?? {};
  if (!known.has(key)) knownCharacters += key.length;
  known.set(key, found);
  return found;
}

/** Yields after each step. Without `withRooms`, the result has no `planned`. */
export function* survey(parts: Part[], withRooms: boolean): Generator<void, Survey> {
  let total: Survey = { ...nothing("massing"), pavedArea: 0, pieces: 0, bricks: 0 };
  let planned = withRooms ? nothing("interior").planned : null;
  for (const part of parts) {
    const own = knownOf(part);
    own.shells ??= shellsOf(part);
    total = joined(total, own.shells.survey);
    yield;
    if (withRooms) planned = summed(planned, (own.planned ??= yield* roomsOf(part, own.shells.buildings)));
  }
  return { ...total, planned };
}

const nothing = (detail: MeasureOptions["detail"]): Figures => measure({}, { detail }).total;

/** An entry that cannot be made counts for nothing. The scene reports it. */
function measured(doc: Document, options: MeasureOptions) {
  try {
    return measure(doc, options);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "FrontageError") throw error;
    return measure({}, { detail: options.detail });
  }
}

function shellsOf({ doc, entry, lot, isStreets }: Part): NonNullable<Known["shells"]> {
  const { total, buildings } = measured(isStreets ? {} : doc, { only: [{ entry, lot }], detail: "massing" });
  const line = isStreets ? undefined : findEntry(doc, entry);
  const paving = line && isSidewalk(line) ? pavingOf(line.input) : undefined;
  const bricks = line && isWall(line) ? brickCountOf(line.input) : undefined;
  return {
    survey: { ...total, pavedArea: paving?.area ?? 0, pieces: paving?.pieces ?? 0, bricks: bricks ?? 0 },
    buildings: buildings.map((building) => ({ entry, lot: building.lot ?? undefined })),
  };
}

function* roomsOf({ doc, entry, lot }: Part, buildings: Selector[]): Generator<void, Figures["planned"]> {
  let { planned } = measured(doc, { only: [{ entry, lot }], withoutBuildings: true }).total;
  for (let first = 0; first < buildings.length; first += STEP) {
    yield;
    planned = summed(planned, measured(doc, { only: buildings.slice(first, first + STEP) }).total.planned);
  }
  return planned;
}

/** Adds each number of one to that in the same place of the other. */
function summed<Sums>(a: Sums, b: Sums): Sums {
  if (typeof a === "number") return (a + (b as number)) as Sums;
  if (Array.isArray(a)) return a.map((item: unknown, i) => summed(item, (b as unknown[])[i])) as Sums;
  if (!a || !b) return a;
  const names = Object.keys(a) as (keyof Sums)[];
  return Object.fromEntries(names.map((name) => [name, summed(a[name], b[name])])) as Sums;
}

/** As the core adds the figures of entries, but for `planned`. */
function joined(a: Survey, b: Survey): Survey {
  const lotArea = a.lotArea + b.lotArea;
  const overBoth = (name: "coverage" | "floorAreaRatio") =>
    lotArea > 0 ? ((a[name] ?? 0) * a.lotArea + (b[name] ?? 0) * b.lotArea) / lotArea : null;
  const alike = Object.entries(a.zoning).filter(([name, limit]) => b.zoning[name as keyof Zoning] === limit);
  return {
    ...summed({ ...a, zoning: {}, planned: null }, b),
    coverage: overBoth("coverage"),
    floorAreaRatio: overBoth("floorAreaRatio"),
    height: Math.max(a.height, b.height),
    storeys: Math.max(a.storeys, b.storeys),
    zoning: a.lots === 0 ? b.zoning : b.lots === 0 ? a.zoning : Object.fromEntries(alike),
  };
}
