// The one rule that tells a map, a file of heights, art and a document from one another.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { isHeightFile } from "../index.js";
import { isMesh, isPack } from "../pack/names.js";

export type FileKind = "map" | "heights" | "pack" | "document";

/** The files of which one shapefile is made. */
export const SHAPEFILE_PART = /\.(shp|shx|dbf|prj|cpg|sbn|sbx|qix|qmd|shp\.xml)$/i;
export const MAP_NAME = /\.(geojson\w*|ndjson|jsonl|osm)$/i;
const OTHER_MAP_NAME = /\.(topojson|kml|kmz|gpx|gml|gpkg|pbf|o5m|osc|osm\.(gz|bz2))$/i;
const ART_NAME = /(^|[/\\])(library|pack)\.json$|\.bin$/i;
/** XML, and the starts of a GeoPackage, a shapefile, an .osm.pbf file and a gzipped one. */
const MAP_START = /^\s*<|^SQLite|^\0\0'\n|^.{0,16}OSMHeader|^\p{Cc}\ufffd\p{Cc}/su;
/** A document has none of these at its top, though its `extras` may hold anything. */
const MAP_KEYS = ["type", "features", "geometry", "geometries", "coordinates", "arcs", "elements", "osm3s"];
const JSON_TOKEN = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|[{}]/g;
const HEAD_BYTES = 65_536;

/**
 * Which reader a file is for. Maps and rasters in formats that are not read count too, since their readers say how to
 * convert them. What is none of the others is taken for a document.
 */
export async function fileKind(file: File): Promise<FileKind> {
  if ([MAP_NAME, OTHER_MAP_NAME, SHAPEFILE_PART].some((name) => name.test(file.name))) return "map";
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  if (isPack(head)) return (await holdsMaps(file)) ? "map" : "pack";
  if (isHeightFile(head)) return "heights";
  if (isMesh(file.name) || ART_NAME.test(file.name)) return "pack";
  const text = new TextDecoder(getBOMEncoding(head) ?? "utf-8").decode(head);
  return MAP_START.test(text) || outerKeys(text).some((key) => MAP_KEYS.includes(key)) ? "map" : "document";
}

/** The keys of the outermost objects in the start of a JSON text, which cannot be parsed without its end. */
function outerKeys(start: string): string[] {
  const keys = [];
  let depth = 0;
  for (const [token, key = "", colon] of start.matchAll(JSON_TOKEN)) {
    depth += token === "{" ? 1 : token === "}" ? -1 : 0;
    if (colon && depth === 1) keys.push(key);
  }
  return keys;
}

/** A zip that cannot be listed is left to the reader of packs, which says what is wrong with it. */
async function holdsMaps(zip: File): Promise<boolean> {
  const { listed } = await import("./archive.js");
  const names = await listed(zip).then(
    (entries) => entries.map(({ name }) => name),
    () => [],
  );
  const isMap = (name: string) => MAP_NAME.test(name) || /\.shp$/i.test(name);
  return names.some(isMap) && !names.some((name) => isMesh(name) || ART_NAME.test(name));
}
