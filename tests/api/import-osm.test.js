// OpenStreetMap's own formats, shapefiles, and several files of one place.
import assert from "node:assert/strict";
import { test } from "node:test";
import { strToU8, zipSync } from "fflate";
import init, { buildScene, importGeoJson, importMaps, importOsm } from "frontage";
import { fileKind, unpackMaps } from "frontage/files";
import { workshop } from "../support/command.js";
import { area, box, crossroads, drawnAt, feature, fileOf, line, points } from "./support/maps.js";
import { elementsOf, osmXml, overpassJson, shapefileParts, zippedShapefile } from "./support/osm.js";
import { geoTiff, inDegrees } from "./support/rasters.js";
import { dice } from "./support/rays.js";

await init();

const said = ({ warnings }) => warnings.map(({ message }) => message).join("\n");
const HOUSES = [10, 30].map((east) =>
  area(box(east, 10, 12, 10), { building: "house", name: `Café "${east}" & <Co>` }),
);
const PLACE = [
  ...crossroads(),
  ...HOUSES,
  area(box(80, 80, 40, 40), { building: "apartments" }, box(92, 92, 16, 16)),
  feature("Point", [20, 40], { natural: "tree" }),
];
const ELEMENTS = elementsOf(PLACE);
const XML = osmXml(ELEMENTS);

test("XML and Overpass JSON give one document, with the footprints that GeoJSON gives", () => {
  const { document } = importOsm(XML);
  const nodes = new Map(ELEMENTS.filter(({ type }) => type === "node").map(({ id, lon, lat }) => [id, { lon, lat }]));
  const withGeometry = ELEMENTS.filter(({ type, tags }) => type !== "node" || tags).map((element) =>
    element.nodes ? { ...element, geometry: element.nodes.map((id) => nodes.get(id)) } : element,
  );
  const twice = [...ELEMENTS.map((element) => ({ ...element, tags: undefined })), ...ELEMENTS.toReversed()];
  const saved = [`\ufeff${XML.replaceAll("\n", "\r\n")}`, ...[ELEMENTS, withGeometry, twice].map(overpassJson)];
  saved.push(overpassJson(ELEMENTS).replace(/(?<=[:[,])-?[\d.]+/g, '"$&"'));
  for (const text of saved) assert.deepEqual(importOsm(text).document, document);

  const corners = ({ buildings }) =>
    buildings.map((it) => [it.name, [...it.footprint, ...(it.holes ?? []).flat()].sort()]);
  assert.deepEqual(corners(document), corners(importGeoJson(fileOf(PLACE)).document));
  assert.deepEqual(
    document.buildings.map(({ sourceId }) => sourceId),
    ["way/7", "way/8", "relation/1"],
  );
  assert.deepEqual([document.towns[0].trees.length, document.credit], [1, "© OpenStreetMap contributors"]);
});

test("a street keeps the stretches between missing nodes, and a broken building is counted", () => {
  const elements = elementsOf([line(points(0, 0, 20, 0, 40, 0, 60, 0, 80, 0), { highway: "residential" }), ...HOUSES]);
  const result = importOsm(osmXml(elements.filter(({ type, id }) => type !== "node" || ![3, 7].includes(id))));
  assert.deepEqual([result.document.towns[0].streets.length, result.document.buildings.length], [2, 1]);
  assert.match(said(result), /1 element whose nodes or ways are not in the file/);
  assert.match(said(result), /1 way with missing nodes/);
});

test("a way that runs far out of the box is cut near it, and what was deleted is left out", () => {
  const elements = elementsOf([line(points(-9000, 0, 9000, 0), { highway: "primary" }), ...HOUSES]);
  elements.at(-1).action = "delete";
  const { document } = importOsm(osmXml(elements, points(-50, -50, 100, 100)));
  const ends = document.towns[0].streets[0].path.map((point) => Math.round(drawnAt(document, point)[0] / 10) * 10);
  assert.deepEqual([ends, document.buildings.length], [[-110, 160], 1]);
});

test("a file that is broken, or was broken off, is told why", () => {
  const reasons = [
    [XML.slice(0, XML.length / 2), /cut short/],
    [XML.replace("</way>", "</node>"), /broken XML at line \d+/],
    ["<!DOCTYPE html><html></html>", /web page/],
    ["You requested too many nodes (limit is 50000).", /export a smaller area/],
    ["<osmChange/>", /list of changes/],
    ["\0\0\0\r\n\tOSMHeader", /\.osm\.pbf.*osmium/],
    [JSON.stringify({ remark: "runtime error: Query timed out", elements: ELEMENTS }), /Overpass broke off/],
    [XML.replace("</osm>", "<remark>runtime error: out of memory</remark></osm>"), /Overpass broke off/],
  ];
  for (const [text, message] of reasons) assert.throws(() => importOsm(text), { path: "text", message });
});

test("whichever elements are missing, a map is a document that builds, or a clear error", () => {
  const lake = area(box(160, 0, 60, 60), { natural: "water" }, box(180, 20, 15, 15));
  const elements = elementsOf([...PLACE, lake, area(box(10, 80, 40, 40), { leisure: "park" })]);
  for (let seed = 1; seed <= 25; seed++) {
    const roll = dice(seed);
    const { document } = importOsm(osmXml(elements.filter(() => roll() > 0.12)));
    const { stats } = buildScene(document, { detail: "massing" });
    assert.ok(stats.buildings >= (document.buildings?.length ?? 0), `seed ${seed}`);
  }
});

test("several files are one place in any order, with progress, and an error names its file", () => {
  const texts = [osmXml(elementsOf(crossroads())), fileOf(HOUSES)];
  for (const order of [texts, texts.toReversed()]) {
    const shares = [];
    const { document } = importMaps(order, {}, (share) => shares.push(share));
    assert.deepEqual([document.towns[0].streets.length, document.towns[0].streetsOnly], [6, true]);
    assert.deepEqual(drawnAt(document, document.buildings[0].footprint[0]).map(Math.round), [10, 10]);
    assert.deepEqual([shares, shares.at(-1)], [shares.toSorted((a, b) => a - b), 1]);
  }
  assert.throws(() => importMaps([texts[0], "{"]), { path: "texts[1]", message: /cut short/ });
  assert.throws(() => importMaps(Array(101).fill(texts[1])), { code: "tooLarge", message: /limit is 100/ });
});

test("one rule tells what a file is for, whatever it is called", async () => {
  const kinds = [
    [XML, "map"],
    [overpassJson(ELEMENTS), "map"],
    [Buffer.from(`\ufeff${fileOf(HOUSES)}`, "utf16le"), "map"],
    [zippedShapefile("houses", HOUSES), "map"],
    [geoTiff(inDegrees()), "heights"],
    [zipSync({ "library.json": strToU8("{}") }), "pack"],
    [JSON.stringify({ buildings: [{ extras: { geometry: null } }] }), "document"],
  ];
  for (const [content, kind] of kinds) assert.equal(await fileKind(new File([content], "download")), kind);
});

test("a shapefile is read zipped or loose, and a broken one is refused", async () => {
  const filesOf = (contents) => Object.entries(contents).map(([name, bytes]) => new File([bytes], name));
  const parts = shapefileParts("houses", HOUSES);
  for (const contents of [parts, { "all.zip": zippedShapefile("data/houses", HOUSES) }]) {
    const [map, ...rest] = await unpackMaps(filesOf(contents));
    const names = importGeoJson(await map.text()).document.buildings.map(({ name }) => name);
    assert.deepEqual([names, rest], [HOUSES.map(({ properties }) => properties.name), []]);
  }
  const reasons = [
    [{ ...parts, "houses.shp": parts["houses.shp"].subarray(0, 250) }, /houses\.shp.*cut short/],
    [{ ...parts, "houses.dbf": parts["houses.dbf"].subarray(0, 200) }, /houses\.dbf.*cut short/],
    [{ "houses.dbf": parts["houses.dbf"] }, /one part of a shapefile/],
    [{ "all.zip": zipSync({ "notes.txt": strToU8("") }) }, /holds no shapefile/],
  ];
  for (const [contents, message] of reasons) await assert.rejects(unpackMaps(filesOf(contents)), { message });
});

test("the command takes the files of one place together, and names the one at fault", (t) => {
  const { frontage, refusal, read } = workshop(t, {
    "map.osm": osmXml(elementsOf(crossroads())),
    "houses.zip": zippedShapefile("houses", HOUSES),
    "dem.tif": geoTiff(inDegrees()),
    "cut.osm": XML.slice(0, 500),
  });
  frontage("map.osm houses.zip dem.tif --kind house=inn --keep-properties -o place.json");
  const { towns, buildings, terrain } = JSON.parse(read("place.json"));
  assert.deepEqual([towns[0].streets.length, Boolean(terrain.grid)], [6, true]);
  assert.deepEqual([buildings[0].kind, buildings[0].extras], ["inn", HOUSES[0].properties]);
  assert.match(refusal("map.osm cut.osm -o place.json"), /^error: cut\.osm: is cut short/);
});
