// GeoJSON, as a checker of RFC 7946 reads it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "@placemarkio/check-geojson";
import init, { exportGeoJson, generateBlock, planBuilding, populateSidewalk, toLocal } from "frontage";
import { firstClash, polygonsOf } from "./support/maps.js";

await init();

// prettier-ignore
const block = { id: "quay", outline: [[900, 0], [950, 0], [946, 35], [900, 40]], seed: 3 };
const manor = { id: "seat", name: "港", kind: "manor", shape: "courtyard", at: [0, 80], extras: { owner: 7 } };
// prettier-ignore
const sidewalk = { path: [[0, 0], [30, 4], [40, 30]] };
// prettier-ignore
const document = {
  blocks: [block],
  buildings: [manor],
  sidewalks: [sidewalk],
  rows: [{ street: [[0, -30], [60, -34]], catalogue: [{ name: "house", size: [7, 9, 8] }] }],
  brickWalls: [{ circle: { center: [60, 60], radius: 3 } }],
};
const { lots } = generateBlock(block);

const read = (...args) => check(new TextDecoder().decode(exportGeoJson(...args).files[0].bytes));
const layer = ({ features }, name) => features.filter((feature) => feature.properties.layer === name);
const area = (ring) =>
  ring.reduce((sum, [x, y], i) => sum + (ring.at(i - 1)[0] - x) * (ring.at(i - 1)[1] + y - 2 * ring[0][1]), 0) / 2;
const covered = (feature) => polygonsOf(feature).flat().map(area).reduce((a, b) => a + b); // prettier-ignore

test("with a longitude and latitude it is RFC 7946, and lands within a millimetre", () => {
  const geo = { lon: 18.07, lat: 59.33 };
  const map = read({ ...document, geo, credit: "© Someone" }, { detail: "interior" });
  assert.deepEqual([map.attribution, "crs" in map], ["© Someone", false]);
  for (const [outer, ...holes] of map.features.flatMap(polygonsOf)) {
    assert.ok(area(outer) > 0 && holes.every((hole) => area(hole) < 0), "the right-hand rule");
  }
  assert.equal(layer(map, "lots").length, lots.length);
  for (const [i, { geometry }] of layer(map, "lots").entries()) {
    for (const [j, [east, north]] of lots[i].polygon.entries()) {
      const [x, y] = toLocal(geo, geometry.coordinates[0][j]);
      assert.ok(Math.hypot(x - east, y - north) < 0.001);
    }
  }
});

test("a grid keeps its coordinates and its name, and no geo is a warning", () => {
  const map = read({ blocks: [block], geo: { crs: "EPSG:28992", origin: [121_000, 487_000] } }, { layers: ["lots"] });
  const [[x, y], [east, north]] = [map.features[0].geometry.coordinates[0][0], lots[0].polygon[0]];
  assert.ok(Math.hypot(x - 121_000 - east, y - 487_000 - north) < 0.001);
  assert.deepEqual([map.crs.properties.name, map.features.length], ["EPSG:28992", lots.length]);
  assert.equal(exportGeoJson({ blocks: [block] }).warnings.at(-1).code, "notOnAMap");
  const moved = read({ blocks: [block] }, { origin: lots[0].polygon[0], layers: ["lots"] });
  assert.deepEqual(moved.features[0].geometry.coordinates[0][0], [0, 0]);
});

test("every kind of entry has its features, whose areas are those of their shapes", () => {
  const map = read(document);
  const layers = new Set(map.features.map((feature) => feature.properties.layer));
  assert.deepEqual([...layers].sort(), ["buildings", "infill", "lots", "paving", "sidewalks", "walls"]);
  for (const feature of map.features.filter((it) => "area" in it.properties)) {
    assert.ok(Math.abs(covered(feature) - feature.properties.area) < 0.05, JSON.stringify(feature.properties));
  }
  const slabs = populateSidewalk(sidewalk).pieces.reduce((sum, piece) => sum + area(piece.corners), 0);
  assert.ok(Math.abs(covered(layer(map, "sidewalks").at(-1)) - slabs) < 0.1);
});

test("a building has its properties, its courtyard and, when asked, its rooms", () => {
  const [map, plan] = [read(document, { only: ["seat"], detail: "interior" }), planBuilding(manor)];
  const [{ properties, geometry }] = layer(map, "buildings");
  const { entry, name, kind, storeys, extras } = properties;
  assert.deepEqual([entry, name, kind, storeys, extras], ["seat", "港", "manor", plan.floors.length, { owner: 7 }]);
  assert.equal(geometry.coordinates.length, 2);
  assert.deepEqual(
    layer(map, "rooms").map(({ properties: { floor, room, purpose } }) => [floor, room, purpose]),
    plan.floors.flatMap(({ rooms }, floor) => rooms.map(({ id, purpose }) => [floor, id, purpose])),
  );
  const { features } = read(document, { only: [{ entry: "quay", lot: lots[0].id }] });
  assert.deepEqual(features.map(({ properties }) => properties.layer), ["lots", "buildings"]); // prettier-ignore
});

test("every polygon is valid as it is written, and a building with wings is one polygon", () => {
  const geos = [undefined, { lon: 18.07, lat: 59.33 }, { crs: "EPSG:2263", origin: [987_654.321, 200_000], unit: 0.3048 }]; // prettier-ignore
  for (let seed = 0; seed < 24; seed++) {
    const map = read({ towns: [{ seed, radius: 130 }], geo: geos[seed % 3] });
    for (const feature of map.features) assert.equal(firstClash(feature), undefined, JSON.stringify([seed, feature.properties])); // prettier-ignore
    assert.ok(layer(map, "buildings").every(({ geometry }) => geometry.type === "Polygon"), `seed ${seed}`); // prettier-ignore
  }
});

test("shapes are cut at the 180th meridian, and lose nothing there", () => {
  const astride = { blocks: [{ ...block, outline: [[-20, 0], [30, 0], [26, 35], [-20, 40]] }], brickWalls: [{ path: [[-9, -20], [9, -22]] }] }; // prettier-ignore
  const [cut, whole] = [180, 20].map((lon) => read({ ...astride, geo: { lon, lat: -16.8 } }));
  for (const [i, feature] of cut.features.filter((it) => it.properties.layer !== "walls").entries()) {
    assert.equal(firstClash(feature), undefined);
    assert.ok(Math.abs(covered(feature) / covered(whole.features[i]) - 1) < 0.001, JSON.stringify(feature.properties));
  }
  const [{ geometry }] = layer(cut, "walls");
  const [before, after] = geometry.coordinates;
  assert.deepEqual([geometry.type, before.at(-1)[0], after[0]], ["MultiLineString", 180, [-180, before.at(-1)[1]]]);
});
