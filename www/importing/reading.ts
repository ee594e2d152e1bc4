// A file's text, and whether it is a map.

const MAP_NAME = /\.(geojson\w*|ndjson|jsonl|topojson|kml|kmz|gpx|gml|osm|shp|gpkg)$/i;
/** The first of these keys tells a map from a document, whose `extras` may hold anything. */
const TELLING_KEY =
  /"(features|geometry|geometries|coordinates|arcs|elements)"\s*:|"(?:blocks|buildings|towns|rows|sidewalks|brickWalls)"\s*:\s*\[/;
const HEAD_BYTES = 65_536;

/** Unlike `Blob.text`, a `FileReader` heeds a byte order mark. */
export function textOf(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error ?? new Error("It could not be read."));
    reader.readAsText(file);
  });
}

/** Maps in other formats count too: the importer says what they are. */
export async function isMap(file: File): Promise<boolean> {
  return MAP_NAME.test(file.name) || TELLING_KEY.exec(await textOf(file.slice(0, HEAD_BYTES)))?.[1] !== undefined;
}
