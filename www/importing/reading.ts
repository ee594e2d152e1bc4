// Whether a file is a map, or holds heights.
import { isHeightFile } from "frontage";
import { textOf } from "../persistence/text.ts";

const MAP_NAME = /\.(geojson\w*|ndjson|jsonl|topojson|kml|kmz|gpx|gml|osm|shp|gpkg)$/i;
/** The first of these keys tells a map from a document, whose `extras` may hold anything. */
const TELLING_KEY =
  /"(features|geometry|geometries|coordinates|arcs|elements)"\s*:|"(?:blocks|buildings|towns|rows|sidewalks|brickWalls)"\s*:\s*\[/;
const HEAD_BYTES = 65_536;

/** Maps in other formats count too: the importer says what they are. */
export async function isMap(file: File): Promise<boolean> {
  return MAP_NAME.test(file.name) || TELLING_KEY.exec(await textOf(file.slice(0, HEAD_BYTES)))?.[1] !== undefined;
}

export async function holdsHeights(file: File): Promise<boolean> {
  return isHeightFile(await file.slice(0, HEAD_BYTES).arrayBuffer());
}
