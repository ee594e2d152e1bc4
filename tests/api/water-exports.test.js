// Water, bridges and quays in every export, and through the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "@placemarkio/check-geojson";
import { parse } from "csv-parse/sync";
import init, * as frontage from "frontage";
import { PNG } from "pngjs";
import { workshop } from "../support/command.js";
import { box, firstClash, HOME, points, polygonsOf } from "./support/maps.js";
import { trianglesIn } from "./support/models.js";
import { distance, isInside } from "./support/plane.js";
import { rayCaster } from "./support/rays.js";

await init();

const { exportCsv, exportGeoJson, exportGlb, exportHeights, exportSvg, exportVtt } = frontage;
const { generateTown, groundAt, resolveWaters } = frontage;

const RIVER = { name: "Wend <&>", path: points(-300, 10, 0, -10, 300, 10), width: 18, runsOn: true };
const LAKE = { outline: box(400, 100, 120, 100).slice(1), holes: [box(440, 130, 30, 30).slice(1)], level: -3 };
const riverTown = { towns: [{ id: "t", seed: 1, radius: 120, wall: true }], terrain: { waters: [RIVER], horizon: 60 } };
const port = {
  towns: [{ seed: 2, radius: 140, wall: true }],
  terrain: { relief: { seed: 2, height: 30 }, setting: { kind: "estuary", seed: 2, radius: 140 }, horizon: 60 },
};
const CANAL = { path: points(-100, -16, 100, -16), width: 10, canal: true };
const canalHouse = {
  buildings: [{ id: "h", kind: "cottage", storeys: 1, footprint: box(-4, -5, 8, 7).slice(1) }],
  terrain: { waters: [CANAL], horizon: 60 },
};

const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
const townOf = ({ towns: [town], terrain }) => generateTown({ ...town, terrain });
const layerOf = (layer, document, options) =>
  exportGeoJson(document, { ...options, layers: [layer] }).files.flatMap((file) => JSON.parse(textOf(file)).features);
const holds = (feature, point) =>
  polygonsOf(feature).some(([outer, ...holes]) => isInside(outer, point) && !holes.some((it) => isInside(it, point)));
const total = (features, name) => features.reduce((sum, { properties }) => sum + properties[name], 0);
const assertNear = (a, b, most, what) => assert.ok(Math.abs(a - b) <= most, `${what}: ${a} and ${b}`);

function wetness(terrain) {
  const shapes = resolveWaters(terrain).waters.flatMap(({ polygons }) => polygons);
  return (at) => shapes.some(({ polygon, holes }) => isInside(polygon, at) && !holes.some((it) => isInside(it, at)));
}

test("a map has each water with its kind, name and level, a lake whole and a river near the entries", () => {
  const waters = layerOf("water", { ...riverTown, terrain: { waters: [RIVER, LAKE] } });
  const [lake, river] = ["lake", "river"].map((kind) => waters.find(({ properties }) => properties.kind === kind));
  const described = { layer: "water", entry: "terrain", kind: "lake", level: -3, elevation: -3, area: 11_100 };
  assert.deepEqual(lake.properties, described);
  assert.ok(holds(lake, [410, 110]) && !holds(lake, [450, 140]));
  assert.equal(river.properties.name, RIVER.name);
  assert.ok(holds(river, [0, -8]) && !holds(river, [0, 30]));
  assert.ok(polygonsOf(river).flat(2).every((point) => distance(point, [0, 0]) < 900)); // prettier-ignore
  assert.deepEqual(layerOf("water", riverTown, { only: ["t"] }), []);
  assert.equal(layerOf("water", { terrain: { waters: [LAKE] } })[0].properties.area, 11_100);
});

test("an entry with a terrain of its own has the water round it", () => {
  const [canal] = layerOf("water", { buildings: [{ ...canalHouse.buildings[0], terrain: { waters: [{ ...CANAL, width: 20 }] } }] }); // prettier-ignore
  assert.deepEqual([canal.properties.entry, canal.properties.kind], ["h", "canal"]);
});

test("water is valid in degrees, a river ends at the sea, and with altitudes it falls", () => {
  const map = check(textOf(exportGeoJson({ ...port, geo: HOME }, { layers: ["water", "bridges"] }).files[0]));
  for (const feature of map.features.filter(({ properties }) => properties.layer === "water")) {
    assert.equal(firstClash(feature), undefined);
  }
  const [sea, river] = layerOf("water", port);
  assert.deepEqual([sea.properties.kind, river.properties.kind], ["sea", "river"]);
  const { course } = resolveWaters(port.terrain).waters.find((water) => water.course.length > 0);
  assert.ok(course.some((at) => holds(sea, at)) && !course.some((at) => holds(sea, at) && holds(river, at)));
  const falling = { path: points(0, 0, 400, 0), width: 12, level: [-2, -4] };
  for (const [east, , up] of polygonsOf(
    layerOf("water", { terrain: { waters: [falling] } }, { altitudes: true })[0],
  ).flat(2)) {
    assertNear(up, -2 - east / 200, 0.05, "a bank");
  }
});

test("boxes that tile the plane have the water and each bridge exactly once", () => {
  const sides = [[-1e8, 13.5], [13.5, 1e8]]; // prettier-ignore
  const tiles = sides.flatMap(([west, east]) => sides.map(([south, north]) => points(west, south, east, north)));
  for (const [layer, figure] of Object.entries({ water: "area", bridges: "length" })) {
    const parts = tiles.flatMap((within) => layerOf(layer, port, { only: [{ within }] }));
    const whole = total(layerOf(layer, port), figure);
    assert.ok(whole > 0);
    assertNear(total(parts, figure), whole, 0.2, layer);
  }
});

test("a map has a line for each bridge and pier, above the water", () => {
  const { bridges } = townOf(port);
  const lines = layerOf("bridges", port, { altitudes: true });
  const [spans, piers] = ["bridge", "pier"].map((kind) => lines.filter(({ properties }) => properties.kind === kind));
  assert.ok(bridges.length > 0 && piers.length > 0);
  assert.deepEqual(
    spans.map(({ properties }) => [properties.form, properties.width]),
    bridges.map(({ form, width }) => [form, Math.round(width * 100) / 100]),
  );
  bridges.forEach(({ path }, i) => assert.ok(spans[i].properties.length > distance(path[0], path.at(-1))));
  const lowest = Math.min(...resolveWaters(port.terrain).waters.map(({ level }) => level));
  assert.ok(lines.every(({ geometry }) => geometry.coordinates.every((position) => position[2] > lowest)));
  assert.deepEqual(layerOf("bridges", { towns: riverTown.towns }), []);
});

test("the town wall stops at its gaps, and its water gates are features of their own", () => {
  const lengthOf = (line) => line.slice(1).reduce((sum, point, i) => sum + distance(point, line[i]), 0);
  const sum = (lines) => lines.reduce((metres, line) => metres + lengthOf(line), 0);
  const walls = [riverTown, port].map((document) => {
    const { wall } = townOf(document);
    const features = layerOf("walls", document);
    const drawn = (kind) => sum(features.filter((it) => it.properties.kind === kind).map((it) => it.geometry.coordinates)); // prettier-ignore
    assertNear(drawn("waterGate"), sum(wall.waterGates), 0.1, "water gates");
    assertNear(drawn("wall"), lengthOf([...wall.path, wall.path[0]]) - sum(wall.gaps) - sum(wall.waterGates), 0.5, "the wall"); // prettier-ignore
    return wall;
  });
  assert.ok(walls[0].waterGates.length > 0 && walls[1].gaps.length > 0);
});

test("a village's square is a green, and a town's is not", () => {
  const useOf = (density) => layerOf("squares", { towns: [{ seed: 1, radius: 120, density }] })[0].properties.use;
  assert.deepEqual([useOf(0), useOf(0.5)], ["green", undefined]);
});

test("a site plan has water, quays, boats and bridges in that order, and is no larger for them", () => {
  const svg = textOf(exportSvg(port).files[0]);
  assert.match(svg, /id="contours"[^]*id="water"[^]*id="quays"[^]*id="harbour"[^]*id="bridges"[^]*id="roofs"/);
  assert.match(svg, /data-kind="sea"[^]*data-kind="fishingBoat"[^]*data-kind="pier"/);
  assert.ok(Number(/(\d+) × \d+ m/.exec(svg)[1]) < 600);
  const plain = textOf(exportSvg(riverTown).files[0]);
  assert.match(plain, /font-style="italic">\s*<text[^>]*>Wend &lt;&amp;&gt;</);
  assert.doesNotMatch(plain, /contours/);
});

test("no contour of a site plan lies under water", () => {
  const terrain = { relief: { seed: 1, height: 20 }, waters: [{ ...LAKE, holes: [], level: undefined }] };
  const svg = textOf(exportSvg({ terrain }, { contourInterval: 0.5 }).files[0]);
  const cornersOf = (data) => points(...data.match(/-?[\d.]+/g).map(Number));
  const lake = cornersOf(/<path d="([^"]*)"[^>]*data-kind="lake"/.exec(svg)[1]);
  const contours = [...svg.matchAll(/<path d="([^"]*)"[^>]*data-height/g)].flatMap(([, data]) => cornersOf(data));
  assert.ok(contours.length > 50 && !contours.some((point) => isInside(lake, point)));
});

test("a battle map shows a canal and its bridge, and neither blocks sight", () => {
  const options = { pixelsPerSquare: 10, square: 1, margin: 24, only: ["h"] };
  const mapOf = (document) => JSON.parse(textOf(exportVtt(document, options).files[0]));
  const waterIn = ({ image }) => {
    const { data } = PNG.sync.read(Buffer.from(image, "base64"));
    return data.filter((red, i) => i % 4 === 0 && data[i + 2] > red + 25 && data[i + 1] > red + 25).length / 100;
  };
  const street = { path: points(16, -60, 16, 40), width: 6 };
  const bridged = { ...canalHouse, towns: [{ streets: [street], boundary: box(6, -60, 22, 100).slice(1) }] };
  const [dry, open, crossed] = [{ buildings: canalHouse.buildings }, canalHouse, bridged].map(mapOf);
  assert.ok(waterIn(dry) < 5);
  assertNear(waterIn(open), 9 * open.resolution.map_size.x, 30, "square metres of canal");
  assertNear(waterIn(open) - waterIn(crossed), 9 * street.width, 25, "square metres under the bridge");
  assert.deepEqual(crossed.line_of_sight, dry.line_of_sight);
});

test("collision meshes have the bridges and the bed, and the water is a trigger that none of them has", async () => {
  const { bytes } = exportGlb(riverTown, { detail: "massing", textures: false, collision: true }).files[0];
  const solid = rayCaster(await trianglesIn(bytes, (node) => node.getExtras().collision));
  const water = rayCaster(await trianglesIn(bytes, (node) => node.getExtras().trigger === "water"));
  const { bridges } = townOf(riverTown);
  assert.ok(bridges.length > 0);
  for (const [east, north, up] of bridges.map(({ path }) => path[path.length >> 1])) {
    assertNear(solid([east + 0.01, north + 0.02])[0].up, up, 0.2, "a deck");
  }
  const middles = resolveWaters(riverTown.terrain).waters[0].course.filter(([east]) => Math.abs(east) < 150);
  assert.ok(middles.length > 10);
  for (const [east, north, level] of middles) {
    const at = [east + 0.013, north + 0.027];
    assert.deepEqual(water(at).map(({ owner }) => owner), ["terrain water"]); // prettier-ignore
    assertNear(water(at)[0].up, level, 0.02, "the surface");
    assert.ok(!solid(at).some(({ up }) => Math.abs(up - level) < 0.02));
    assertNear(solid(at).at(-1).up, groundAt({ terrain: riverTown.terrain }, [at])[0], 0.3, "the bed");
  }
});

test("a quay is solid up to the ground behind it", async () => {
  const { bytes } = exportGlb(canalHouse, { detail: "massing", textures: false, collision: true }).files[0];
  const solid = rayCaster(await trianglesIn(bytes, (node) => node.getExtras().collision));
  assertNear(solid([20.3, -11.2])[0].up, groundAt(canalHouse, [[20.3, -10]])[0], 0.1, "the coping");
  assert.ok(solid([20.3, -12.1])[0].up < -3);
});

test("a heightmap has the bed, and lists the level of each water", () => {
  const isWet = wetness(canalHouse.terrain);
  // The coarser map takes its samples in another way.
  for (const [reach, samples] of [
    [32, 33],
    [64, 9],
  ]) {
    // prettier-ignore
    const only = [{ within: points(-reach, -reach, reach, reach) }];
    const [raw, description] = exportHeights(canalHouse, { only, samples, extension: "r16" }).files;
    const { offset, scale, cell, waters } = JSON.parse(textOf(description));
    assert.deepEqual(waters, [{ kind: "canal", level: -2 }]);
    const values = [...new Uint16Array(raw.bytes.buffer)];
    const places = values.map((_, i) => [(i % samples) * cell[0] - reach, reach - Math.floor(i / samples) * cell[1]]);
    const wet = [...places.keys()].filter((i) => isWet(places[i]));
    const beds = groundAt(canalHouse, wet.map((i) => places[i])); // prettier-ignore
    assert.ok(wet.length >= samples && beds.every((bed) => bed < -3));
    wet.forEach((i, n) => assertNear(offset + scale * values[i], beds[n], 0.01, places[i]));
  }
});

test("schedules list a harbour's boats, afloat", () => {
  const [instances] = exportCsv(port, { tables: ["instances"], detail: "massing" }).files;
  const boats = parse(textOf(instances), { columns: true }).filter(({ mesh }) => /Boat|barge|ship/.test(mesh));
  const isWet = wetness(port.terrain);
  assert.ok(boats.length > 0 && boats.every(({ x, z }) => isWet([Number(x), -Number(z)])));
});

test("the command's tiles of a map hold the water of their squares once", (t) => {
  const { frontage: run, read, contents } = workshop(t, { "in.json": JSON.stringify(riverTown) });
  run("in.json --tile-size 200 --layers water -o t.geojson");
  const { tiles } = JSON.parse(read("t-tiles.json"));
  const parts = tiles.filter(({ file }) => file in contents()).flatMap(({ file }) => JSON.parse(read(file)).features);
  const whole = layerOf("water", riverTown, { only: tiles.map(({ within }) => ({ within })) });
  assert.ok(parts.length > 1);
  assertNear(total(parts, "area"), total(whole, "area"), 0.1, "the river");
});
