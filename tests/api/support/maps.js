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

export const polygonsOf = ({ geometry: { type, coordinates } }) =>
  ({ Polygon: [coordinates], MultiPolygon: coordinates })[type] ?? [];

/** The first two edges that cross or overlap, or that touch within one ring. Whole steps make the signs exact. */
export function firstClash(feature) {
  const whole = (ring) => ring.map((point) => point.map((value) => BigInt(Math.round(value * 1e9))));
  const rings = polygonsOf(feature).flat().map(whole);
  const edges = rings.flatMap((ring) => ring.slice(1).map((end, i) => ({ ring, i, ends: [ring[i], end] })));
  const side = ([a, b], c) => Math.sign(Number((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])));
  const dot = (at, a, b) => (a[0] - at[0]) * (b[0] - at[0]) + (a[1] - at[1]) * (b[1] - at[1]);
  const holds = (ends, point) => side(ends, point) === 0 && dot(point, ...ends) <= 0n;
  const straddles = (ends, [a, b]) => side(ends, a) * side(ends, b) < 0;
  const clash = (one, other) => {
    const touches = [...one.ends.filter((it) => holds(other.ends, it)), ...other.ends.filter((it) => holds(one.ends, it))]; // prettier-ignore
    const mayTouch = one.ring !== other.ring || [1, one.ring.length - 2].includes(other.i - one.i);
    const crosses = straddles(one.ends, other.ends) && straddles(other.ends, one.ends);
    return crosses || new Set(touches.map(String)).size > (mayTouch ? 1 : 0);
  };
  return edges.flatMap((one, i) => edges.slice(i + 1).filter((other) => clash(one, other)))[0]?.ends;
}
