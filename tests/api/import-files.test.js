// A map however it was saved: its encoding, its form and its grid.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { exportGeoJson, importGeoJson, toLonLat } from "frontage";
import { area, box, feature, fileOf, HOME, line, points } from "./support/maps.js";

await init();

const HOUSES = [
  area(box(0, 0, 12, 10), { building: "yes", name: "Café" }),
  area(box(900, 700, 12, 10), { building: "yes" }),
];
const named = (name) => ({ type: "name", properties: { name } });
const FOOT = 1200 / 3937;

function webMercator(point) {
  const [lon, lat] = toLonLat(HOME, point).map((degrees) => (degrees * Math.PI) / 180);
  return [lon * 6_378_137, Math.log(Math.tan(Math.PI / 4 + lat / 2)) * 6_378_137];
}

function firstWall({ document }) {
  const [[ax, ay], [bx, by]] = document.buildings[0].footprint;
  return Number(Math.hypot(bx - ax, by - ay).toFixed(1));
}

test("the same map gives the same document, however it was saved", () => {
  const clean = fileOf(HOUSES);
  const { features } = JSON.parse(clean);
  const records = features.map((each) => JSON.stringify(each));
  const collected = ({ geometry, ...rest }) => ({
    ...rest,
    geometry: { type: "GeometryCollection", geometries: [geometry] },
  });
  const forms = {
    bom: `\ufeff${clean}`,
    windows: JSON.stringify(JSON.parse(clean), null, 2).replaceAll("\n", "\r\n"),
    lines: records.join("\n"),
    sequence: records.map((record) => `\x1e${record}\n`).join(""),
    array: JSON.stringify(features),
    collections: JSON.stringify({ type: "FeatureCollection", features: features.map(collected) }),
    heights: fileOf(HOUSES, { place: (point) => [...toLonLat(HOME, point), 41.5] }),
    crs84: fileOf(HOUSES, { crs: named("urn:ogc:def:crs:OGC:1.3:CRS84") }),
    staleCrs: fileOf(HOUSES, { crs: named("EPSG:28992") }),
    mercator: fileOf(HOUSES, { place: webMercator, crs: named("urn:ogc:def:crs:EPSG::3857") }),
  };
  const { document } = importGeoJson(clean);
  for (const [form, text] of Object.entries(forms)) assert.deepEqual(importGeoJson(text).document, document, form);
  assert.equal(firstWall(importGeoJson(JSON.stringify(features[0].geometry))), 12);
});

test("a grid gives true metres, and one that is not named is said to be assumed", () => {
  const inFeet = ([x, y]) => [985_000 + x / FOOT, 200_000 + y / FOOT];
  for (const crs of [named("EPSG:2263"), { type: "EPSG", properties: { code: 6539 } }, named("ESRI:102718")])
    assert.equal(firstWall(importGeoJson(fileOf(HOUSES, { place: inFeet, crs }))), 12);
  assert.equal(firstWall(importGeoJson(fileOf(HOUSES, { place: inFeet, crs: named("EPSG:6538") }))), 39.4);

  const unnamed = fileOf(HOUSES, { place: inFeet });
  const { warnings, found } = importGeoJson(unnamed);
  assert.deepEqual([warnings[0].code, found.unitAssumed], ["unitAssumed", true]);
  assert.equal(firstWall(importGeoJson(unnamed, { unit: FOOT })), 12);
  assert.equal(firstWall(importGeoJson(fileOf(HOUSES, { place: webMercator }), { crs: "EPSG:3857" })), 12);
});

test("a map across the antimeridian is in one piece, and a stray feature is left out", () => {
  const place = (point) => toLonLat({ lon: 180, lat: -16.8 }, point);
  const cut = feature("MultiPolygon", [[box(-8, 0, 8, 10)], [box(0, 0, 8, 10)]], { building: "yes" });
  const { document, found } = importGeoJson(fileOf([cut], { place }));
  assert.deepEqual([found.size, document.buildings.length, Math.abs(document.geo.lon)], [[16, 10], 1, 180]);

  const five = [0, 1, 2, 3, 4].map((i) => area(box(20 * i, 0, 9, 9), { building: "yes" }));
  const stray = JSON.stringify(area(box(0, 0, 1e-4, 1e-4), { building: "yes" }));
  assert.match(importGeoJson(fileOf(five) + stray).warnings[0].message, /1 feature over 100 km/);
});

test("an export lands back on the map within 5 cm, with the credit", () => {
  const grids = [
    [{}, 111_000],
    [{ place: ([x, y]) => [85_000.123 + x, 446_000.456 + y], crs: named("EPSG:28992") }, 1],
    [{ place: ([x, y]) => [985_000 + x / FOOT, 200_000 + y / FOOT], crs: named("EPSG:2263") }, FOOT],
  ];
  const lots = [0, 1].map((i) => area(box(4000 + 13 * i, -3000, 13, 25), { parcel: i }));
  const blocks = [0, 50].map((x) => area(box(x, 2000, 50, 40), { type: "block" }));
  const notched = area(points(99, 0, 120, 0, 120, 9, 110, 9, 110, 9.2, 99, 9.2, 99, 0), { building: "yes" });
  const street = line(points(-900, 0, -850, 7, -800, 0));
  for (const [grid, metres] of grids) {
    const text = fileOf([...HOUSES, notched, ...lots, ...blocks, street], { ...grid, copyright: "© The surveyors" });
    const back = new TextDecoder().decode(exportGeoJson(importGeoJson(text).document).files[0].bytes);
    const cornersOf = (file) =>
      JSON.parse(file).features.flatMap(
        ({ geometry }) => ({ Polygon: geometry.coordinates[0], LineString: geometry.coordinates })[geometry.type] ?? [],
      );
    const corners = cornersOf(back);
    for (const [x, y] of cornersOf(text))
      assert.ok(
        corners.some(([bx, by]) => Math.hypot(bx - x, by - y) * metres < 0.05),
        `${x}, ${y}`,
      );
    assert.equal(importGeoJson(back).document.credit, "© The surveyors");
  }
});

test("a file that cannot be understood is told why", () => {
  const clean = fileOf(HOUSES);
  const reasons = [
    [" \n", /is empty/],
    [clean.slice(0, -30), /cut short/],
    [clean.replace(":", "="), /not JSON.*line 1 column 8/],
    [Buffer.from(`\ufeff${clean}`, "utf16le").toString(), /UTF-16/],
    ['<?xml version="1.0"?><kml/>', /XML/],
    ["PK\x03\x04", /compressed/],
    ['{"type":"Topology","arcs":[]}', /TopoJSON/],
    ['{"version":0.6,"elements":[]}', /no features/],
    ['{"geometryType":"esriGeometryPolygon","features":[]}', /Esri JSON/],
    ['{"blocks":[]}', /Frontage document/],
    ["[1, 2]", /not GeoJSON/],
    [fileOf([]), /no features/],
    [fileOf([feature("Point", [0, 0]), feature("Point", [1, 0])]), /only 2 points/],
    [fileOf([area(box(0, 0, 50, 50), { natural: "wood" })]), /give `polygons`/],
    [fileOf(HOUSES, { place: (point) => toLonLat({ lon: -123, lat: 49 }, point).reverse() }), /longitude first/],
    [{ type: "FeatureCollection" }, /must be a string/],
  ];
  for (const [text, message] of reasons)
    assert.throws(() => importGeoJson(text), { name: "FrontageError", code: "invalidInput", path: "text", message });
  assert.throws(() => importGeoJson(clean, { polygon: "lots" }), { path: "polygon" });
});

test("too much is refused, and can still be surveyed", () => {
  const many = fileOf(
    Array.from({ length: 2001 }, (_, i) => area(box(60 * (i % 50), 60 * Math.floor(i / 50), 50, 50))),
  );
  const reasons = [
    [" ".repeat(32_000_001), /32 MB/],
    [many, /2001 blocks.*bbox/],
    [fileOf([line(points(0, 0, 11_950, 0))]), /12 km.*bbox/],
    [fileOf([area(box(0, 0, 60, 40))], { place: (point) => point }), /give `unit`/],
  ];
  for (const [text, message] of reasons) assert.throws(() => importGeoJson(text), { code: "tooLarge", message });
  assert.equal(importGeoJson(many, { survey: true }).found.layers[0].count, 2001);
});
