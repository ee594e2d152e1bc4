// What a worker is sent for one chunk, and what it makes of it.
import { buildScene } from "frontage";
import type { Document, Mark, Point, Scene, SceneOptions, Segment, Selector } from "frontage";
import type { Terrain, Warning } from "frontage";
import { grown, overlapOf } from "../editing/geometry.ts";
import { withoutEntries } from "../entries/changes.ts";
import { remembered } from "../entries/entry-type.ts";
import type { Entry } from "../entries/index.ts";
import { textOfLibrary } from "../entries/library.ts";
import { documentAround, landscapeOf, landShapers, neighbourInput, ownInput } from "../entries/neighbours.ts";
import { claimingInput, reachOfAll } from "../entries/neighbours.ts";
import { LAND, textOfInput, textOfTerrain, withUnnamedWaters } from "../entries/terrain.ts";
import { groundIdOf, hasBridges, isTown } from "../entries/town.ts";
import { messageOf } from "../words.ts";
import type { Chunk } from "./detail.ts";
import { FELT_WITHIN, marksFeltIn } from "./land.ts";

export interface Order {
  doc: Document;
  options: SceneOptions;
  /** Those of the entries that are drawn. The rest of the document is their neighbours. */
  ids: string[];
}

export interface Built {
  scene: Scene;
  /** With one of the code "refused" for each entry that cannot be made. */
  warnings: Warning[];
}

/** What a chunk needs of its document's terrain. */
export interface Site {
  shown: Entry[];
  terrain: Terrain;
  /** The finished ground in the chunk's `groundBoxOf`. */
  crop?: Terrain;
}

/** Metres past its tile that a field or a tower of a town may reach. */
const OVERHANG = 60;
/** Metres over which the ground decides the height of a bridge or a tunnel, by way of its ramps. */
const LONGEST_RAMP = 250;

const textOf = remembered(textOfInput);
const textOfMark = remembered((mark: Mark) => JSON.stringify(mark));
const textOfCrop = remembered((crop: Terrain) => JSON.stringify(withUnnamedWaters(crop)));

/** The land and a town's own ground depend on more than lies in their box, and so are sent the whole terrain. */
export const needsLandscape = ({ layer, entries }: Chunk): boolean => layer === "land" || entries.some(isTown);

/** The box whose finished ground bears on a chunk. Far land has none: no street is cut into it. */
export function groundBoxOf({ layer, entries, within }: Chunk, shown: Entry[]): Segment | undefined {
  if (layer === "land") return within && shown[0] && overlapOf(grown(within, FELT_WITHIN), reachOfShown(shown));
  const margin = entries.some(hasBridges) ? LONGEST_RAMP : OVERHANG;
  return within ? overlapOf(grown(within, margin), reachOfAll(entries)) : reachOfAll(entries);
}

const reachOfShown = remembered(reachOfAll);

function optionsFor({ layer, entries, detail, lots, within }: Chunk, origin: Point): SceneOptions {
  const only = entries.flatMap((entry): Selector | Selector[] => {
    if (isTown(entry)) return { entry: groundIdOf(entry), within };
    return lots?.map((lot) => ({ entry: entry.id, lot })) ?? { entry: entry.id };
  });
  return { detail, origin, only: layer === "land" ? [{ entry: LAND, within }] : only };
}

export function orderFor(chunk: Chunk, origin: Point, { timing, library }: Document, site?: Site): Order {
  const entries = chunk.entries.map((entry) => ({ ...entry, input: ownInput(entry) }));
  const options = optionsFor(chunk, origin);
  const ids = chunk.layer === "land" ? [LAND] : entries.map(({ id }) => id);
  if (site && needsLandscape(chunk))
    return { doc: { ...landscapeOf(site.shown, site.terrain), library }, options, ids };
  const rest = { timing: chunk.detail === "bricks" ? timing : undefined, terrain: site?.crop };
  return { doc: { ...documentAround(entries, chunk.neighbours), ...rest }, options, ids };
}

/** Equal for chunks that look alike. It is a list, so that what has not changed compares at once. */
export function signatureOf(chunk: Chunk, origin: Point, { timing, library }: Document, site?: Site): string[] {
  const { layer, entries, neighbours, detail, lots, within } = chunk;
  return [
    JSON.stringify([origin, detail, lots, within, entries.length, detail === "bricks" && timing]),
    textOfLibrary(library),
    ...entries.flatMap((entry) => [entry.id, textOf(ownInput(entry))]),
    ...neighbours.map((entry) => textOf(layer === "land" ? claimingInput(entry) : neighbourInput(entry))),
    ...(site?.crop ? [textOfCrop(site.crop)] : []),
    ...(site && within && layer === "land" ? landSignature(within, site) : []),
  ];
}

function landSignature(tile: Segment, { terrain, shown }: Site): string[] {
  const marks = marksFeltIn(tile, terrain, landShapers(shown));
  return [textOfUnsculpted(terrain), ...marks.map(textOfMark)];
}

/** Water near the entries is in a tile's crop. The rest of it can wait. */
const textOfUnsculpted = remembered((terrain: Terrain) =>
  textOfTerrain({ ...terrain, marks: undefined, waters: undefined, setting: undefined }),
);

/** How coarse any tile of the land is follows from all the entries, however far off. */
export const textOfClaims = remembered((shown: Entry[]) =>
  landShapers(shown)
    .map((entry) => textOf(claimingInput(entry)))
    .join(),
);

/** An entry that cannot be made costs only itself. */
export function build({ doc, options, ids }: Order): Built {
  const whole = attempt(doc, options);
  if ("batches" in whole) return { scene: whole, warnings: whole.warnings };

  const refusals = ids.flatMap((entry) => {
    const alone = ids.length === 1 ? whole : attempt(doc, { ...options, only: [entry] });
    return "batches" in alone ? [] : { entry, code: "refused", message: messageOf(alone) };
  });
  const refused = refusals.map(({ entry }) => entry);
  const only = ids.filter((id) => !refused.includes(id));
  const scene = buildScene(only.length > 0 ? withoutEntries(doc, refused) : {}, { ...options, only });
  return { scene, warnings: [...refusals, ...scene.warnings] };
}

function attempt(doc: Document, options: SceneOptions): Scene | Error {
  try {
    return buildScene(doc, options);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "FrontageError") throw error;
    return error;
  }
}
