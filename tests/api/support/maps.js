// Small GeoJSON files, drawn in metres from a place on the earth.
import { toLocal, toLonLat } from "frontage";

export const HOME = { lon: 4.36, lat: 52.01 };

// prettier-ignore
export const box = (x, y, width, depth) => [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth], [x, y]];
/** From x, y, x, y and so on. */
export const points = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]]]));

export const feature = (type, coordinates, properties = {}) => ({
  type: "Feature",
  properties,
  geometry: { type, coordinates },
});
export const line = (path, properties) => feature("LineString", path, properties);
export const area = (outer, properties, ...holes) => feature("Polygon", [outer, ...holes], properties);

/** `place` turns each point into the file's coordinates. */
export function fileOf(features, { place = (point) => toLonLat(HOME, point), ...members } = {}) {
  const placed = (it) => (typeof it?.[0] === "number" ? [...place(it), ...it.slice(2)] : (it?.map?.(placed) ?? it));
  const collection = { type: "FeatureCollection", ...members, features };
  return JSON.stringify(collection, (name, value) => (name === "coordinates" ? placed(value) : value));
}

/** A point of an imported document, in the metres that its file was drawn in. */
export const drawnAt = ({ geo }, point, home = HOME) => toLocal(home, toLonLat(geo, point));

/** Three streets each way, round four blocks. */
export const crossroads = (properties = { highway: "residential" }) =>
  [0, 70, 140].flatMap((at) => [line(points(at, 0, at, 140), properties), line(points(0, at, 140, at), properties)]);
