// A shapefile as GeoJSON.
import { combine, parseDbf, parseShp } from "shpjs";
import { checkLimit, refusal, refusalFor } from "../pack/limits.js";
import { stemOf } from "../pack/names.js";

/** Of the shapes and of their table. As GeoJSON they take more, and a map may have no more than this. */
const MOST_BYTES = 32_000_000;
/** The number with which every .shp file starts. */
const MAGIC = 9994;

/** It is in degrees if it has a .prj file that is understood, and otherwise as it was. */
export async function asGeoJson(shape: File, parts: File[]): Promise<File> {
  const beside = (extension: string) =>
    parts.find(({ name }) => name.toLowerCase() === shape.name.toLowerCase().replace(/shp$/, extension));
  const [table, projection, codePage] = ["dbf", "prj", "cpg"].map(beside);
  for (const file of [shape, table ?? shape]) checkLimit(file.name, "has", file.size, "bytes", MOST_BYTES);
  try {
    const shapes = await shape.arrayBuffer();
    checkShapes(new DataView(shapes), shape.name);
    const rows = await table?.arrayBuffer();
    if (rows && table) checkTable(new DataView(rows), table.name);
    const geometries = parseShp(shapes, (await projection?.text())?.trim());
    const collection = combine([geometries, rows && parseDbf(rows, (await codePage?.text())?.trim())]);
    // The importer takes a layer's name as a hint of what its polygons are.
    return new File([JSON.stringify({ name: stemOf(shape.name), ...collection })], shape.name);
  } catch (cause) {
    throw refusalFor(shape.name, "is a broken shapefile", cause);
  }
}

/** The library would read a file that is cut short as a smaller map. */
function checkShapes(shapes: DataView, name: string): void {
  if (shapes.getInt32(0) !== MAGIC) throw refusal(name, "is not a shapefile");
  if (2 * shapes.getInt32(24) > shapes.byteLength) throw refusal(name, "is cut short; save or download it again");
}

/** The library would read as many rows as the header claims. */
function checkTable(table: DataView, name: string): void {
  const rows = table.getUint32(4, true);
  const size = table.getUint16(8, true) + rows * Math.max(table.getUint16(10, true), 1);
  if (size > table.byteLength) throw refusal(name, "is cut short; save or download it again");
}
