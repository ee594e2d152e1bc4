// The ground of a terrain in contour lines, in every export, and through the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check } from "@placemarkio/check-geojson";
import { parse } from "csv-parse/sync";
import init, * as frontage from "frontage";
import { PNG } from "pngjs";
import { workshop } from "../support/command.js";
import { area, box, fileOf, HOME } from "./support/maps.js";
import { trianglesIn } from "./support/models.js";
import { isInside } from "./support/plane.js";
import { geoTiff, greyPng, hill, HOME_TILE, inDegrees, webTile } from "./support/rasters.js";
import { dice, rayCaster } from "./support/rays.js";

await init();

const { contourLines, exportCsv, exportGeoJson, exportGlb, exportHeights, exportSvg, exportVtt, groundAt } = frontage;
const SLOPE = { grid: { origin: [-500, -500], cell: 1000, columns: 2, heights: [200, 320, 260, 380] }, horizon: 400 };
const HILLS = { relief: { seed: 2, height: 60, size: 300 } };
const BLOCK = { id: "b", outline: box(5, 5, 50, 40), seed: 2 };
const hillside = { blocks: [BLOCK], terrain: SLOPE };
const textOf = ({ bytes }) => new TextDecoder().decode(bytes);
const assertNear = (a, b, most, what) => assert.ok(Math.abs(a - b) <= most, `${what}: ${a} and ${b}`);

test("contour lines lie at their heights, with the higher ground on the left, and end only at the box", () => {
  const marks = [{ brush: "raise", path: [[0, 0]], radius: 60, height: 30 }];
  const document = { terrain: { ...HILLS, marks } };
  const within = [[-301, -250], [322.5, 275]]; // prettier-ignore
  const { interval, lines } = contourLines(document, { within });
  const isOnEdge = (point) => within.some((corner) => corner[0] === point[0] || corner[1] === point[1]);
  for (const { height, major, points } of lines) {
    assert.equal(major, height % (5 * interval) === 0);
    groundAt(document, points).forEach((found) => assertNear(found, height, 0.05, "a point"));
    const ends = [points[0], points.at(-1)];
    assert.ok(ends.every(isOnEdge) || String(ends[0]) === String(ends[1]));
  }
  assert.ok(lines.some(({ points }) => !isOnEdge(points[0])) && lines.length > 20);
  const [{ points }] = contourLines({ terrain: SLOPE }, { within, interval: 25 }).lines;
  assert.ok(points.length === 2 && points[0][1] > points[1][1], "east is higher, so the line runs south");
  assert.deepEqual(contourLines({}, { within }).lines, []);
  assert.throws(() => contourLines({}, { within: within.toReversed() }), { path: "within" });
  const steep = { terrain: { relief: { height: 3000, size: 200 } } };
  assert.throws(() => contourLines(steep, { within, interval: 0.1 }), { code: "tooLarge", path: "interval" });
});

test("a site plan on a terrain has labelled contours, and one on the flat has none", () => {
  const svg = textOf(exportSvg(hillside, { contourInterval: 1 }).files[0]);
  const heights = [...svg.matchAll(/data-height="(\d+)"/g)].map(([, height]) => Number(height));
  assert.ok([290, 293, 295, 298].every((height) => heights.includes(height)));
  assert.match(svg, /<g id="heights"[^]*>295<\/text>[^]*contours every 1 m/);
  assert.doesNotMatch(textOf(exportSvg({ blocks: [BLOCK] }).files[0]), /contours/);
  assert.match(textOf(exportSvg({ terrain: HILLS }).files[0]), /id="contours"/);
  assert.match(exportSvg({ buildings: [{}], terrain: SLOPE }).files[0].name, /plans/);
});

test("a heightmap has the finished ground, north first, and none of it stands in a house", () => {
  const [png, description] = exportHeights(hillside, { samples: 65, surround: 20 }).files;
  const { samples, cell, within, scale, offset, position } = JSON.parse(textOf(description));
  const picture = PNG.sync.read(Buffer.from(png.bytes), { skipRescale: true });
  assert.deepEqual([picture.width, picture.depth, position], [65, 16, [within[0][0], offset, -within[1][1]]]);
  const raw = new Uint16Array(exportHeights(hillside, { samples, surround: 20, extension: "r16" }).files[0].bytes.buffer); // prettier-ignore
  assert.ok(raw.length === 65 * 65 && raw.every((value, i) => value === picture.data[4 * i]));

  const points = [...raw.keys()].map((i) => [within[0][0] + (i % 65) * cell[0], within[1][1] - Math.floor(i / 65) * cell[1]]); // prettier-ignore
  const houses = frontage.resolveWorld(hillside, { detail: "massing", only: ["b"] }).buildings;
  const differences = groundAt(hillside, points).map((ground, i) => {
    const house = houses.find(({ footprint }) => footprint.some(({ polygon }) => isInside(polygon, points[i])));
    return Math.abs(offset + scale * raw[i] - Math.min(ground, (house?.elevation ?? Infinity) - 0.2));
  });
  assert.ok(Math.max(...differences) < 0.01, `${Math.max(...differences)}`);
});

test("heightmaps of neighbouring boxes share their edge, and one of the flat is nothing", () => {
  const shared = { samples: 9, extension: "raw", lowest: 0, highest: 400 };
  const [west, east] = [-100, 28].map((from) => {
    const only = [{ within: [[from, -64], [from + 128, 64]] }]; // prettier-ignore
    return new Uint16Array(exportHeights(hillside, { ...shared, only }).files[0].bytes.buffer);
  });
  assert.deepEqual(west.filter((_, i) => i % 9 === 8), east.filter((_, i) => i % 9 === 0)); // prettier-ignore
  assert.equal(exportHeights(hillside, { ...shared, highest: 290 }).warnings[0].code, "heightsClipped");
  assert.throws(() => exportHeights(hillside, { ...shared, highest: 0 }), { path: "highest" });
  assert.deepEqual(exportHeights({ blocks: [BLOCK] }).files, []);
});

test("maps and schedules have elevations on a terrain, and no more than before on the flat", () => {
  const document = { towns: [{ seed: 1, radius: 70 }], terrain: SLOPE };
  const { features } = check(textOf(exportGeoJson(document, { origin: [7, 9], altitudes: true }).files[0]));
  const plain = check(textOf(exportGeoJson(document, { layers: ["streets"] }).files[0])).features;
  assert.ok(plain.every(({ geometry, properties }) => geometry.coordinates[0].length === 2 && properties.elevation));
  const of = (layer) => features.filter(({ properties }) => properties.layer === layer);
  assert.ok(features.every(({ properties }) => properties.elevation > 270 && properties.elevation < 310));
  frontage.generateTown({ ...document.towns[0], terrain: SLOPE }).streets.forEach(({ heights }, i) => {
    of("streets")[i].geometry.coordinates.forEach(([, , up], j) => assertNear(up, heights[j], 0.011, "a street"));
  });
  for (const { geometry, properties } of of("buildings")) {
    geometry.coordinates[0].forEach(([, , up]) => assert.equal(up, properties.elevation));
  }
  const tables = (terrain) =>
    exportCsv({ blocks: [BLOCK], terrain }, { tables: ["lots", "buildings", "rooms"] }).files.map((file) =>
      parse(textOf(file), { columns: true }),
    );
  const [lots, buildings, rooms] = tables(SLOPE);
  const grounds = groundAt({ terrain: SLOPE }, lots.map(({ east, north }) => [Number(east), Number(north)])); // prettier-ignore
  lots.forEach(({ elevation }, i) => assertNear(elevation, grounds[i], 2, "a lot"));
  for (const room of rooms.filter(({ floor }) => floor === "0")) {
    assert.equal(room.elevation, buildings.find(({ lot }) => lot === room.lot).elevation);
  }
  assert.deepEqual(tables(undefined).map(([row]) => "elevation" in row), [false, true, false]); // prettier-ignore
});

test("a battle map high on a hill shows the land round its house as one on the flat does", () => {
  const corner = (terrain) => {
    const [map] = exportVtt({ buildings: [{ kind: "cottage" }], terrain }, { pixelsPerSquare: 10, margin: 4 }).files;
    return [...PNG.sync.read(Buffer.from(JSON.parse(textOf(map)).image, "base64")).data.subarray(0, 3)];
  };
  const plateau = { grid: { origin: [0, 0], cell: 10, columns: 1, heights: [500] } };
  corner(plateau).forEach((channel, i) => assertNear(channel, corner()[i], 6, "a corner"));
});

/** Of the ground that is seen, or of the collision meshes, in [east, north, up]. */
const groundIn = (bytes, isCollision) =>
  trianglesIn(bytes, (node) => node.getName().endsWith(isCollision ? " ground-colonly" : " ground"));

const roll = dice(5);
const OUTSIDE = Array.from({ length: 1500 }, () => [700 * roll() - 320, 700 * roll() - 320]).filter(
  ([east, north]) => Math.abs(east - 30) > 45 || Math.abs(north - 25) > 40,
);

test("a model's collision meshes cover the land once, where it is seen", async () => {
  const document = { blocks: [BLOCK], terrain: { ...HILLS, horizon: 400 } };
  const options = { detail: "massing", textures: false, collision: true };
  const { bytes } = exportGlb(document, options).files[0];
  const [seen, solid] = [rayCaster(await groundIn(bytes, false)), rayCaster(await groundIn(bytes, true))];
  for (const point of OUTSIDE) {
    assert.equal(solid(point).length, 1, `${point}`);
    assert.ok(seen(point).some(({ up }) => Math.abs(up - solid(point)[0].up) < 0.01), `${point}`); // prettier-ignore
  }
  const alone = await groundIn(exportGlb(document, { ...options, only: ["b"] }).files[0].bytes, true);
  assert.deepEqual([...new Set(alone.map(({ owner }) => owner))], ["b ground-colonly"]);
});

test("the command's tiles and its horizon hold the land once, whatever the threads", async (t) => {
  const document = { blocks: [BLOCK], buildings: [{ at: [130, 140] }], terrain: { ...HILLS, horizon: 400 } };
  const { frontage: run, read, contents } = workshop(t, { "in.json": JSON.stringify(document) });
  const tiled = "in.json --tile-size 50 --detail massing --no-textures --collision";
  run(`${tiled} -j 2 -o t.glb`);
  const { tiles, horizon } = JSON.parse(read("t-tiles.json"));
  const files = [...tiles.map(({ file }) => file), horizon];
  assert.deepEqual(files, ["t-e0n0.glb", "t-e2n2.glb", "t-horizon.glb"]);
  const parts = rayCaster((await Promise.all(files.map((file) => groundIn(read(file), true)))).flat());
  const { bytes } = exportGlb(document, { detail: "massing", textures: false, collision: true }).files[0];
  const whole = rayCaster(await groundIn(bytes, true));
  const seams = OUTSIDE.flatMap(([, north]) => [99.99, 100.01, 149.99, 150.01].map((east) => [east, north]));
  for (const point of [...OUTSIDE, ...seams]) {
    assert.equal(parts(point).length, whole(point).length, `${point}`);
    parts(point).forEach(({ up }, i) => assertNear(up, whole(point)[i].up, 0.002, point));
  }
  run(`${tiled} -j 1 --tiles horizon -o one/t.glb`);
  assert.ok(read("one/t-horizon.glb").equals(read("t-horizon.glb")));

  run("in.json --tile-size 50 --samples 5 -o maps/t.r16");
  run("in.json --tile-size 200 --samples 5 -o maps/t.r16");
  const maps = Object.keys(contents()).filter((name) => /^maps.t-e/.test(name));
  assert.deepEqual(maps.map((name) => name.slice(5)).sort(), ["t-e0n0-heights.json", "t-e0n0.r16"]);
  assert.equal(read("maps/t-e0n0.r16").length, 50);
});

test("the command takes heights alone or under a map, and names the flag that is missing", (t) => {
  const tile = `tiles/${HOME_TILE.join("/")}.png`;
  const {
    frontage: run,
    read,
    refusal,
  } = workshop(t, {
    "map.geojson": fileOf([area(box(0, 0, 9, 9), { building: "house" })]),
    "west.tif": geoTiff(inDegrees(HOME, { columns: 25 })),
    "east.tif": geoTiff(inDegrees(HOME, { west: 0, columns: 25 })),
    "grey.png": greyPng({ columns: 2, rows: 2, at: (column) => 255 * column }, 8),
    [tile]: webTile("terrarium"),
  });
  for (const line of [`map.geojson --heights ${tile}`, "west.tif --heights east.tif"]) {
    assert.equal(run(`${line} -o out.json`).stderr, "");
    const { terrain, geo } = JSON.parse(read("out.json"));
    assert.equal(typeof terrain.grid.heights, "string");
    const [height] = groundAt({ terrain }, [frontage.toLocal(geo, frontage.toLonLat(HOME, [100, 40]))]);
    assertNear(height, hill([100, 40]), 0.1, line);
  }
  assert.match(refusal("grey.png -o out.json"), /^error: grey.png: --cell is needed.*--height-range/);
  assert.match(refusal("map.geojson --cell 2 -o out.json"), /--cell is for a file of heights/);
  assert.match(refusal("map.geojson --heights map.geojson -o out.json"), /map.geojson: is JSON/);
  const grey = "grey.png --cell 80 --height-range -5,15";
  assert.match(refusal(`map.geojson --heights ${grey} -o grey.png`), /it is the input/);
  assert.deepEqual(run(`${grey} --samples 33 -o land.png`).lines, ["land-heights.json", "land.png"]);
  assert.deepEqual(JSON.parse(read("land-heights.json")).range, [-5, 15]);
});
