// The features of `maps.js` in the other formats of a map: OSM XML, Overpass JSON and a shapefile.
import { strToU8, zipSync } from "fflate";
import { toLonLat } from "frontage";
import { HOME } from "./maps.js";

/** Points at one place are one node, and a polygon with holes is a relation. Ids count from 1 for each type. */
export function elementsOf(features) {
  const [nodes, ways, relations] = [new Map(), [], []];
  const node = (point) => {
    const [lon, lat] = toLonLat(HOME, point);
    if (!nodes.has(String(point))) nodes.set(String(point), { type: "node", id: nodes.size + 1, lon, lat });
    return nodes.get(String(point));
  };
  const way = (path, tags) =>
    ways.push({ type: "way", id: ways.length + 1, nodes: path.map((it) => node(it).id), tags });
  for (const { geometry, properties: tags } of features) {
    const { type, coordinates } = geometry;
    if (type === "Point") node(coordinates).tags = tags;
    else if (type === "LineString") way(coordinates, tags);
    else if (coordinates.length === 1) way(coordinates[0], tags);
    else {
      const [outer, ...holes] = coordinates;
      // Mappers cut a ring into several ways, which may run either way round.
      const members = [outer.slice(0, 3), outer.slice(2).toReversed(), ...holes].map((path, index) => ({
        type: "way",
        ref: way(path),
        role: index < 2 ? "outer" : "inner",
      }));
      relations.push({ type: "relation", id: relations.length + 1, members, tags: { type: "multipolygon", ...tags } });
    }
  }
  return [...nodes.values(), ...ways, ...relations];
}

export const overpassJson = (elements) => JSON.stringify({ version: 0.6, elements });

const escaped = (value) => String(value).replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
const attributes = (fields) =>
  Object.entries(fields)
    .map(([name, value]) => ` ${name}="${escaped(value)}"`)
    .join("");

/** `box` is the south-west and the north-east corner of what was asked of the server, in metres. */
export function osmXml(elements, box) {
  const [[minlon, minlat] = [], [maxlon, maxlat] = []] = box?.map((corner) => toLonLat(HOME, corner)) ?? [];
  const written = ({ type, nodes = [], members = [], tags = {}, ...fields }) => [
    `<${type}${attributes(fields)}>`,
    ...nodes.map((ref) => `<nd ref="${ref}"/>`),
    ...members.map((member) => `<member${attributes(member)}/>`),
    ...Object.entries(tags).map(([k, v]) => `<tag${attributes({ k, v })}/>`),
    `</${type}>`,
  ];
  const bounds = box ? [`<bounds${attributes({ minlat, minlon, maxlat, maxlon })}/>`] : [];
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<osm version="0.6">', ...bounds];
  return [...lines, ...elements.flatMap(written), "</osm>\n"].join("\n");
}

const WGS_84 =
  'GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137.0,298.257223563]],PRIMEM["Greenwich",0.0],UNIT["Degree",0.0174532925199433]]';
const FIELD_WIDTH = 40;
const little = (List, ...values) => Buffer.from(List.from(values).buffer);
const big = (...values) => little(Int32Array, ...values).swap32();

/** Polygons without holes, whose properties are texts under the same names. */
export function shapefileParts(name, features) {
  const records = features.map(({ geometry }, index) => {
    const ring = geometry.coordinates[0].toReversed().flatMap((point) => toLonLat(HOME, point));
    const counts = little(Int32Array, 1, ring.length / 2, 0);
    const shape = Buffer.concat([little(Int32Array, 5), Buffer.alloc(32), counts, little(Float64Array, ...ring)]);
    return Buffer.concat([big(index + 1, shape.length / 2), shape]);
  });
  const words = 50 + Buffer.concat(records).length / 2;
  const shp = Buffer.concat([
    big(9994, 0, 0, 0, 0, 0, words),
    little(Int32Array, 1000, 5),
    Buffer.alloc(64),
    ...records,
  ]);

  const names = Object.keys(features[0].properties);
  const padded = (text, width, fill) => Buffer.concat([Buffer.from(text), Buffer.alloc(width, fill)], width);
  const sizes = little(Uint16Array, 33 + 32 * names.length, 1 + FIELD_WIDTH * names.length);
  const field = (key) => [padded(key, 11, 0), padded("C", 5, 0), padded([FIELD_WIDTH], 16, 0)];
  const row = ({ properties }) => [Buffer.from(" "), ...names.map((key) => padded(properties[key], FIELD_WIDTH, " "))];
  const header = [little(Int32Array, 3, features.length), sizes, Buffer.alloc(20), ...names.flatMap(field)];
  const dbf = Buffer.concat([...header, Buffer.from("\r"), ...features.flatMap(row)]);
  const parts = { shp, dbf, prj: strToU8(WGS_84), cpg: strToU8("UTF-8") };
  return Object.fromEntries(Object.entries(parts).map(([extension, bytes]) => [`${name}.${extension}`, bytes]));
}

export const zippedShapefile = (name, features) => Buffer.from(zipSync(shapefileParts(name, features)));
