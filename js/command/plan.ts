// A request as a list of exports to make: one, or one for each seed or tile.
import { buildScene, type Document } from "../index.js";
import type { Request } from "./arguments.js";
import { selectorsOf, withSeed } from "./entries.js";
import { Refusal } from "./errors.js";
import type { Format } from "./formats.js";
import { HORIZON, landOutside } from "./horizon.js";
import { tilesOf, type TileIndex } from "./tiles.js";
import { FAR, place, type Part } from "./tileset.js";

export interface Job {
  /** Follows the output's name in the names of its files; empty for the only job. */
  suffix: string;
  /** Names it in messages. */
  label: string;
  format: Format;
  seed?: string;
  options: object;
}

/** What a viewer of 3D Tiles reads: it has no colour for an instance, and no use for a game's nodes. */
const FOR_TILESET = { target: "web", instancing: false, doors: false, markers: false };

export function planWork(given: Document, request: Request): { document: Document; jobs: Job[]; index?: TileIndex } {
  // A scene of nothing checks the document, and has the origin that its parts share.
  const { origin } = buildScene(given, { only: [], origin: request.origin });
  const document = withSeed(given, request.seed);
  const only = request.only && selectorsOf(document, request.only);
  const options = { ...request.exportOptions, detail: request.detail, origin: request.origin, only };
  const job: Job = { suffix: "", label: "", format: request.output?.format ?? "glb", options };

  if (!request.tileSize) {
    const batch = request.seeds?.map((seed) => ({ ...job, seed, suffix: seed, label: `seed ${seed}` }));
    return { document, jobs: batch ?? [job] };
  }
  const { tileSize } = request;
  const tiles = tilesOf(document, tileSize, origin);
  const isModel = job.format === "glb";
  const ofModel = { sharedTextures: true, ...(request.tileset ? FOR_TILESET : {}) };
  // The export's own default would give floor plans for a tile that holds one building.
  const defaults = job.format === "svg" ? { drawings: ["sitePlan"] } : isModel ? ofModel : {};
  const tileOptions = { ...defaults, ...options, origin };
  const hasFar = Boolean(request.tileset) && request.detail !== "massing" && !request.listTiles;
  const parts: Part[] = tiles.map(({ name, within }) => ({ name, only: [{ within }], hasFar }));
  // Only a model shows land that is kilometres from any entry.
  const hasHorizon = isModel && Boolean(document.terrain) && document.terrain?.horizon !== 0;
  if (hasHorizon) parts.push({ name: HORIZON, only: landOutside(tiles.map(({ within }) => within)), hasFar: false });
  const jobs = chosen(parts, request).flatMap(({ name, only, hasFar }) => {
    const full = { ...job, suffix: name, label: `tile ${name}`, options: { ...tileOptions, only } };
    const far = { ...full, suffix: `${name}-${FAR}`, options: { ...full.options, detail: "massing" } };
    return hasFar ? [full, far] : [full];
  });
  const { geo, credit } = document;
  const placed = request.tileset && !request.listTiles ? place(document, parts, origin) : undefined;
  return { document, jobs, index: { origin, tileSize, geo, credit, tiles, hasHorizon, placed } };
}

function chosen(tiles: Part[], { tiles: names, part: [which, of] = [1, 1] }: Request): Part[] {
  const unknown = names?.find((name) => !tiles.some((tile) => tile.name === name));
  if (unknown !== undefined) throw new Refusal(`--tiles: there is no tile "${unknown}"; --list-tiles prints them`);
  // Dealt in turn, so that each part gets its share of a town's dense middle.
  return tiles.filter(({ name }, i) => (names?.includes(name) ?? true) && i % of === which - 1);
}
