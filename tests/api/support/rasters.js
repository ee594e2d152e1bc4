// Small files of heights. A raster is `{ columns, rows, at(column, row) }`, with its top row first.
import { deflateSync } from "node:zlib";
import { toLocal } from "frontage";
import { PNG } from "pngjs";
import { HOME } from "./maps.js";

export const valuesOf = ({ columns, rows, at }) =>
  Array.from({ length: columns * rows }, (_, i) => at(i % columns, Math.floor(i / columns)));

/** Lopsided, so that a raster which is turned, flipped or shifted shows it. */
export const hill = ([east, north]) => 40 + 0.05 * east - 0.03 * north + 5 * Math.sin(east / 200);

/** The hill round a place, on a grid in degrees, with the tags that say so. */
export function inDegrees(home = HOME, { west = -0.01, columns = 60 } = {}) {
  const [corner, step] = [[home.lon + west, home.lat + 0.006], [0.0004, 0.0003]]; // prettier-ignore
  const middle = (column, row) => [corner[0] + (column + 0.5) * step[0], corner[1] - (row + 0.5) * step[1]];
  return { columns, rows: 40, at: (...cell) => hill(toLocal(home, middle(...cell))), corner, step, keys: { 1024: 2 } };
}

const FIELD_TYPES = {
  text: [2, Uint8Array],
  short: [3, Uint16Array],
  long: [4, Uint32Array],
  double: [12, Float64Array],
};
const bytesOf = (array) => Buffer.from(array.buffer);

/** One strip, little-endian. `keys` are GeoTIFF's, and `tags` are `[id, type, values]`. */
export function geoTiff(raster, { type = Float32Array, isDeflated = false, tags = [] } = {}) {
  const { columns, rows, corner, step, keys } = raster;
  const plain = bytesOf(type.from(valuesOf(raster)));
  const strip = isDeflated ? deflateSync(plain) : plain;
  const format = type.name.startsWith("Float") ? 3 : type.name.startsWith("Int") ? 2 : 1;
  const shorts = { 258: 8 * type.BYTES_PER_ELEMENT, 259: isDeflated ? 8 : 1, 262: 1, 339: format };
  const longs = { 256: columns, 257: rows, 273: 8, 278: rows, 279: strip.length, ...raster.claims };
  const directory = Object.entries(keys ?? {}).flatMap(([id, value]) => [id, 0, 1, value]);
  const fields = [
    ...Object.entries(shorts).map(([id, value]) => [id, "short", [value]]),
    ...Object.entries(longs).map(([id, value]) => [id, "long", [value]]),
    ...(corner ? [[33550, "double", [...step, 0]], [33922, "double", [0, 0, 0, ...corner, 0]]] : []), // prettier-ignore
    ...(keys ? [[34735, "short", [1, 1, 0, directory.length / 4, ...directory]]] : []),
    ...tags,
  ].sort(([a], [b]) => a - b);

  const parts = [strip];
  const end = () => parts.reduce((sum, { length }) => sum + length, 8);
  const entries = fields.map(([id, kind, values]) => {
    const [code, List] = FIELD_TYPES[kind];
    const list = List.from(kind === "text" ? Buffer.from(`${values}\0`) : values);
    const entry = bytesOf(Uint32Array.of(id | (code << 16), list.length, list.byteLength > 4 ? end() : 0));
    if (list.byteLength > 4) parts.push(bytesOf(list));
    else bytesOf(list).copy(entry, 8);
    return entry;
  });
  const header = [Buffer.from("II*\0"), bytesOf(Uint32Array.of(end()))];
  return Buffer.concat([...header, ...parts, bytesOf(Uint16Array.of(entries.length)), ...entries, Buffer.alloc(4)]);
}

export function greyPng(raster, bitDepth = 16) {
  const data = bytesOf((bitDepth === 16 ? Uint16Array : Uint8Array).from(valuesOf(raster)));
  const form = { bitDepth, colorType: 0, inputColorType: 0, inputHasAlpha: false };
  return PNG.sync.write({ width: raster.columns, height: raster.rows, data }, form);
}

/** Each value is `[red, green, blue, alpha]`. */
export const colorPng = (raster) =>
  PNG.sync.write({ width: raster.columns, height: raster.rows, data: Buffer.from(valuesOf(raster).flat()) });

/** The tile of a web map that holds `HOME`. */
export const HOME_TILE = [14, 8390, 5411];

export function webTile(encoding, [zoom, x, y] = HOME_TILE) {
  const at = (column, row) => {
    const [across, down] = [x + (column + 0.5) / 64, y + (row + 0.5) / 64].map((tiles) => tiles / 2 ** zoom);
    const lat = (Math.atan(Math.sinh(Math.PI * (1 - 2 * down))) * 180) / Math.PI;
    const height = hill(toLocal(HOME, [across * 360 - 180, lat]));
    const code = Math.round(encoding === "terrarium" ? (height + 32768) * 256 : (height + 10000) * 10);
    return [code >> 16, (code >> 8) & 255, code & 255, 255];
  };
  return colorPng({ columns: 64, rows: 64, at });
}
