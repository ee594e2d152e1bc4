// Turns zips and shapefiles into the text files that the importers read.
import { refusal } from "../pack/limits.js";
import { isPack } from "../pack/names.js";
import { MAP_NAME, SHAPEFILE_PART } from "./kind.js";

/** The same maps, with each zip unpacked and each shapefile turned into GeoJSON. Their readers are loaded when needed. */
export async function unpackMaps(files: readonly File[]): Promise<File[]> {
  const loose = (await Promise.all(files.map(unzipped))).flat();
  const parts = loose.filter(({ name }) => SHAPEFILE_PART.test(name));
  if (parts.length === 0) return loose;
  const shapes = parts.filter(({ name }) => /\.shp$/i.test(name));
  if (shapes.length === 0) {
    throw refusal(
      parts[0]?.name ?? "",
      "is one part of a shapefile; give its .shp, .dbf and .prj together, or a zip of them",
    );
  }
  const { asGeoJson } = await import("./shapefile.js");
  const converted = [];
  for (const shape of shapes) converted.push(await asGeoJson(shape, parts));
  return [...loose.filter((file) => !parts.includes(file)), ...converted];
}

async function unzipped(file: File): Promise<File[]> {
  if (/\.kmz$/i.test(file.name)) throw refusal(file.name, "is KML; convert it to GeoJSON, as `ogr2ogr` does");
  if (!isPack(new Uint8Array(await file.slice(0, 4).arrayBuffer()))) return [file];
  const { filesIn } = await import("./archive.js");
  const files = await filesIn(file, (name) => MAP_NAME.test(name) || SHAPEFILE_PART.test(name));
  if (files.length === 0) throw refusal(file.name, "is a zip file that holds no shapefile, GeoJSON or OSM XML");
  return files;
}
