// Levels of detail: which chunks make up the scene of a document, as seen from one place.
import type { Detail, Point, Point3, Segment, Terrain } from "frontage";
import { distanceToBounds, middle, roundPoint, subtract, toPoint } from "../editing/geometry.ts";
import { BUILDING } from "../entries/building.ts";
import { remembered } from "../entries/entry-type.ts";
import { boxOf, extentOf, type Address, type Entry } from "../entries/index.ts";
import { entriesNear, landShapers, neighboursOf, reachOf } from "../entries/neighbours.ts";
import { isTown, townOf } from "../entries/town.ts";
import { cellsOf, landTiles } from "./land.ts";
import { likelyBuildings, likelyWeight, weightOf } from "./weights.ts";

export interface Focus {
  /** Its height is that above the ground. */
  eye: Point3;
  /** The ground that detail gathers round. */
  spot: Point;
  /** How many pixels a metre spans, one metre from the eye. */
  sharpness: number;
  /** Entries that keep their exteriors from any distance. */
  selected: string[];
  /** Buildings whose insides can be seen. */
  open: Address[];
  /** What is under construction. */
  site?: Address;
}

/** Where chunks draw the same entry or lot, the later layer shows. */
export const LAYERS = ["land", "far", "middle", "near", "nearest", "open", "site"] as const;
type Layer = (typeof LAYERS)[number];

/** One call of `buildScene`. */
export interface Chunk {
  /** A later chunk of the same name takes its place. */
  name: string;
  layer: Layer;
  entries: Entry[];
  /** The other entries that change how these look. */
  neighbours: Entry[];
  detail: Detail;
  /** Of its one entry; all of it without them. */
  lots?: string[];
  /** For a tile of the land or of a town's ground: its box. For the latter, also the name of the chunk that all the tiles stand for. */
  within?: Segment;
  tileOf?: string;
  /** The least is built first. */
  turn: number;
}

/** Below this many pixels to the metre, a window is a speck. */
const EXTERIOR_PIXELS = 1.5;
/** Below this many, even a row of windows or a chimney is lost. */
const FACADE_PIXELS = 1;
/** Houses in the whole scene, of which a tower counts as many. The nearest get exteriors, and the next facades, which take a third of the triangles. */
const MOST_EXTERIORS = 200;
const MOST_FACADES = 350;
/** Of a block that is too large to have exteriors all over. */
const MOST_LOTS = 150;
const MOST_BUILDINGS = 25_000;
/** A town's streets, wall and orchards are one chunk, which only a small town can afford in detail. */
const MOST_BLOCKS_WITH_FINE_GROUND = 60;
/** Metres across the squares whose entries share a chunk: all as massing or facades, and single buildings as exteriors. */
const [FAR_SQUARE, NEAR_SQUARE] = [200, 50];
/** Metres. Inside a very large block, exteriors follow the eye in steps of this. */
const EYE_STEP = 40;
/** An exterior or a facade waits for the massing that lies this many metres farther off, which fills more of the view sooner. */
const EXTERIOR_WAIT = 200;

/** Metres. The ground of a wider town is in tiles once entries stand on it, so that moving one lays only a part anew. */
const WIDEST_UNTILED = 1200;
/** Tiles along each side. Each is sent the whole town, so more would slow its first picture. */
const TILES = 4;
/** Metres across a tile of a town on a terrain, about, so that a stroke of the brush lays only a part anew. */
const SCULPTED_TILE = 160;
/** Metres across the largest town. */
const FARTHEST = 100_000;

const neighboursIn = remembered<Entry[], Map<string, Entry[]>>(() => new Map());

/** The chunks to draw, the most urgent first, and the far entries that there is no room for. */
export function chooseChunks(entries: Entry[], focus: Focus, terrain?: Terrain): { chunks: Chunk[]; leftOut: Entry[] } {
  const selected = new Set(focus.selected);
  const away = (entry: Entry) => (selected.has(entry.id) ? -EXTERIOR_WAIT : distanceToBounds(boxOf(entry), focus.spot));
  const metresTo = new Map(entries.map((entry) => [entry, away(entry)]));
  const metres = (entry: Entry) => metresTo.get(entry) ?? 0;
  const nearestFirst = (some: Entry[]) => some.toSorted((a, b) => metres(a) - metres(b));
  const chunk = (layer: Layer, place: string, entries: Entry[], detail: Detail, lots?: string[]): Chunk => {
    const nearest = entries.reduce((least, entry) => Math.min(least, metres(entry)), Infinity);
    const isOutside = detail === "exterior" || detail === "facades";
    const turn = layer === "far" ? nearest : isOutside ? nearest + EXTERIOR_WAIT : -2 * EXTERIOR_WAIT;
    return { name: `${layer} ${place}`, layer, entries, neighbours: [], detail, lots, turn };
  };

  const built = entries.filter((entry) => !isTown(entry));
  const [chunks, leftOut] = [[] as Chunk[], [] as Entry[]];
  let buildingsLeft = MOST_BUILDINGS;
  const squares = [...grouped(built, (entry) => squareOf(entry, FAR_SQUARE))];
  const far = squares.map(([square, own]) => chunk("far", square, own, "massing")).sort(byTurn);
  for (const each of far) {
    if (buildingsLeft > 0) chunks.push(each);
    else leftOut.push(...each.entries);
    buildingsLeft -= each.entries.reduce((sum, entry) => sum + likelyBuildings(entry), 0);
  }

  const isNear = (entry: Entry) => selected.has(entry.id) || looksLarge(entry);
  const looksLarge = (entry: Entry, pixels = EXTERIOR_PIXELS) =>
    focus.sharpness >= pixels * Math.hypot(distanceToBounds(boxOf(entry), toPoint(focus.eye)), focus.eye[2]);
  const { whole, partly } = chooseExteriors(nearestFirst(built.filter(isNear)), focus.spot);
  const placeOf = (entry: Entry) => (entry.type === BUILDING ? squareOf(entry, NEAR_SQUARE) : `:${entry.id}`);
  const exteriors = built.filter((entry) => whole.has(entry));
  for (const [place, own] of grouped(exteriors, placeOf)) chunks.push(chunk("near", place, own, "exterior"));
  for (const [entry, lots] of partly) chunks.push(chunk("nearest", entry.id, [entry], "exterior", lots));
  const isMiddling = (entry: Entry) =>
    !whole.has(entry) && (!partly.has(entry) || isHigh(entry)) && looksLarge(entry, FACADE_PIXELS);
  const middling = chooseFacades(nearestFirst(built.filter(isMiddling)));
  const facades = built.filter((entry) => middling.has(entry));
  for (const [square, own] of grouped(facades, (entry) => squareOf(entry, FAR_SQUARE)))
    chunks.push(chunk("middle", square, own, "facades"));

  const closely = (layer: Layer, detail: Detail, { entry: id, lot }: Address) => {
    const [entry, lots] = [built.find((entry) => entry.id === id), lot === undefined ? undefined : [lot]];
    if (entry) chunks.push(chunk(layer, `${id} ${lot ?? ""}`, [entry], detail, lots));
  };
  for (const address of focus.open) closely("open", "interior", address);
  if (focus.site) closely("site", "bricks", focus.site);
  for (const town of entries.filter(isTown)) {
    const isSmall = (townOf(town.input)?.blocks.length ?? 0) <= MOST_BLOCKS_WITH_FINE_GROUND;
    const ground = chunk("far", `:${town.id}`, [town], isSmall && looksLarge(town) ? "exterior" : "massing");
    const tile = (within: Segment, i: number) => ({
      ...ground,
      name: `tile ${i} ${town.id}`,
      tileOf: ground.name,
      within,
    });
    chunks.push(...(tilesOf(entries, town)?.map(tile) ?? [ground]));
  }

  for (const within of terrain ? landTiles(entries) : []) {
    const turn = distanceToBounds(within, focus.spot);
    chunks.push({ ...chunk("land", String(within), [], "exterior"), within, turn });
  }

  const isNeeded = ({ layer, entries }: Chunk) => layer !== "far" || !entries.every((entry) => whole.has(entry));
  const needed = chunks.filter(isNeeded).sort(byTurn);
  return { chunks: needed.map((each) => ({ ...each, neighbours: neighboursOfChunk(entries, each) })), leftOut };
}

/** They are remembered for as long as the document is, since each move of the camera asks again. */
function neighboursOfChunk(shown: Entry[], { layer, entries, within }: Chunk): Entry[] {
  if (layer === "land" && within) return entriesNear(landShapers(shown), within);
  const key = JSON.stringify([within, ...entries.map(({ id }) => id)]);
  const known = neighboursIn(shown);
  if (!known.has(key)) known.set(key, neighboursOf(shown, entries, within));
  return known.get(key) as Entry[];
}

function tilesOf(shown: Entry[], town: Entry): Segment[] | undefined {
  const [low, high] = town.terrain ? boxOf(town) : reachOf(town);
  const width = Math.max(...subtract(high, low));
  const isAlone = shown.every((entry) => entry === town || entry.town);
  const count = town.terrain ? Math.min(Math.round(width / SCULPTED_TILE), TILES) : TILES;
  const size = Math.ceil(width / count);
  if (town.terrain ? count < 2 : size * TILES <= WIDEST_UNTILED || isAlone) return undefined;
  // A street may run far past the boundary, so the outer tiles reach as far as a town can.
  const line = (step: number) => (step === 0 ? -FARTHEST : step === count ? FARTHEST : step * size);
  const linesFrom = (start: number) => Array.from({ length: count + 1 }, (_, step) => start + line(step));
  const [west, south] = roundPoint(low, 1);
  return cellsOf(linesFrom(west), linesFrom(south));
}

/** The towers of a block that get no exteriors are near enough to need their windows. */
const isHigh = (entry: Entry) => likelyWeight(entry) > likelyBuildings(entry);
const byTurn = (a: Chunk, b: Chunk) => a.turn - b.turn;
const squareOf = (entry: Entry, size: number) => String(middle(boxOf(entry)).map((at) => Math.floor(at / size)));

function grouped(entries: Entry[], keyOf: (entry: Entry) => string): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) if (!groups.get(keyOf(entry))?.push(entry)) groups.set(keyOf(entry), [entry]);
  return groups;
}

function chooseFacades(nearestFirst: Entry[]): Set<Entry> {
  let left = MOST_FACADES;
  // Paving and free walls have no windows, and would only be built twice.
  const housing = nearestFirst.filter(({ type }) => type.list !== "sidewalks" && type.list !== "brickWalls");
  return new Set(housing.filter((entry) => (left -= likelyWeight(entry)) >= 0));
}

/** Only the entries that get exteriors are divided here, and one more. A very large one gets its nearest lots. */
function chooseExteriors(nearestFirst: Entry[], spot: Point) {
  const [whole, partly] = [new Set<Entry>(), new Map<Entry, string[]>()];
  let left = MOST_EXTERIORS;
  for (const entry of nearestFirst) {
    const housed = entry.type.buildings(entry.input);
    const weight = housed.reduce((sum, { input }) => sum + weightOf(input), 0);
    // The nearest building is drawn in full, however large it is.
    if (weight <= left || (housed.length === 1 && left === MOST_EXTERIORS)) {
      whole.add(entry);
      left -= Math.max(weight, 1);
    } else if (weight > MOST_LOTS && housed.length > 1) {
      const from = roundPoint(spot, EYE_STEP);
      const lots = housed.map(({ lot = "", input }) => ({
        lot,
        weight: weightOf(input),
        metres: distanceToBounds(extentOf([{ id: lot, type: BUILDING, input }]), from),
      }));
      let room = Math.min(left, MOST_LOTS);
      const nearest = lots
        .sort((a, b) => a.metres - b.metres)
        .filter(({ weight }, place) => (room -= weight) >= 0 || place === 0);
      partly.set(entry, nearest.map(({ lot }) => lot).sort());
      left -= nearest.reduce((sum, { weight }) => sum + weight, 0);
    } else break;
    if (left <= 0) break;
  }
  return { whole, partly };
}
