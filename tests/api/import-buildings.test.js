// What a mapped building keeps: its height, parts, roof, passages, doors, materials and id.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, exportCsv, exportGeoJson, importGeoJson, planBuilding } from "frontage";
import { area, box, drawnAt, feature, fileOf, line, points } from "./support/maps.js";
import { areaOf, middleOf } from "./support/plans.js";
import { dice } from "./support/rays.js";

await init();

const imported = (features, options) => importGeoJson(fileOf(features), options).document;
const one = (tags, outline = box(0, 0, 18, 12)) => imported([area(outline, { building: "yes", ...tags })]).buildings[0];
const topOf = (building) =>
  buildScene({ buildings: [{ ...building, trees: [] }] }, { detail: "massing" }).bounds.max[1];
const floorAreas = (building) =>
  planBuilding(building).floors.map(({ rooms }) => rooms.reduce((sum, room) => sum + areaOf(room.polygon), 0));

test("a tagged height is the top of the roof, whatever the kind, the size and the roof", () => {
  const sorts = ["yes", "house", "apartments", "church", "office", "garage", "industrial"];
  const roofs = [undefined, "flat", "gabled", "hipped", "skillion", "mansard", "pyramidal"];
  for (let seed = 1; seed <= 60; seed++) {
    const roll = dice(seed);
    const pick = (list) => list[Math.floor(roll() * list.length)];
    const [height, outline] = [4 + Math.round(40 * roll() ** 2), box(0, 0, 9 + 25 * roll(), 9 + 12 * roll())];
    const tags = { building: pick(sorts), "roof:shape": pick(roofs), height };
    const top = topOf(one(tags, outline));
    assert.ok(Math.abs(top - height) <= 1, `${JSON.stringify(tags)} is ${top} m high`);
  }
});

test("a roof keeps its shape, its height and the way that it lies", () => {
  const roofs = [
    [{ "roof:shape": "gabled", "roof:orientation": "across" }, { roof: "gable", ridge: "across" }],
    [{ "roof:shape": "skillion", "roof:direction": "SE" }, { roof: "shed", roofDirection: 315 }],
    [{ "roof:shape": "half-hipped", "roof:angle": "30" }, { roof: "halfHip", roofPitch: 30 }],
    [{ "roof:shape": "onion", "roof:height": "5", height: "14" }, { roof: "onion", roofHeight: 5 }],
    [{ roof_shape: "round" }, { roof: "barrel" }],
  ]; // prettier-ignore
  for (const [tags, expected] of roofs) {
    const building = one(tags);
    assert.deepEqual(building, { ...building, ...expected });
  }
});

test("parts are the masses of one building, and only the tower reaches its height", () => {
  const { buildings } = imported([
    area(box(0, 0, 40, 20), { building: "office", height: 40 }),
    area(box(0, 0, 20, 20), { "building:part": "yes", height: 40 }),
    area(box(20, 0, 20, 20), { "building:part": "yes", height: 10 }),
  ]);
  assert.deepEqual([buildings.length, buildings[0].masses.length, Math.round(topOf(buildings[0]))], [1, 2, 40]);
  const areas = floorAreas(buildings[0]);
  assert.ok(areas[0] > 600 && areas.at(-1) < 400, String(areas));
});

test("a building that starts in the air leaves the ground free", () => {
  for (const tags of [
    { min_height: 6, height: 12 },
    { "building:min_level": 2, "building:levels": 4 },
  ]) {
    const { masses, storeyHeights } = one(tags);
    const bottom = storeyHeights.slice(0, masses[0].from).reduce((sum, height) => sum + height, 0);
    assert.ok(Math.abs(bottom - 6) < 0.5, `${JSON.stringify(tags)} starts at ${bottom} m`);
  }
});

test("a passage is cut out of the ground floor, and a canopy stands on posts", () => {
  const house = area(box(0, 0, 24, 12), { building: "yes", "building:levels": 3 });
  const way = line(points(12, 0, 12, 12), { highway: "service", tunnel: "building_passage", width: 4 });
  const [ground, first] = floorAreas(imported([house, way]).buildings[0]);
  assert.ok(first - ground > 40, `${ground} m² under ${first} m²`);
  const canopy = one({ building: "roof", height: 5 });
  assert.deepEqual([canopy.open, Math.floor(topOf(canopy))], [true, 5]);
});

test("the front door is at the mapped entrance", () => {
  for (const at of points(4, 0, 14, 0, 18, 6, 9, 12)) {
    const document = imported([
      area(box(0, 0, 18, 12), { building: "house" }),
      line(points(-20, -8, 40, -8), { highway: "residential" }),
      feature("Point", at, { entrance: "main" }),
    ]);
    const { polygon } = planBuilding(document.buildings[0]).floors[0].doors.find(({ main }) => main);
    const [x, y] = drawnAt(document, middleOf(polygon));
    assert.ok(Math.hypot(x - at[0], y - at[1]) < 1, `${at} became ${[x, y]}`);
  }
});

test("tagged colours and materials become its style", () => {
  const { style } = one({ "building:material": "stone", "building:colour": "#c8a070", "roof:material": "thatch", "roof:shape": "gabled" }); // prettier-ignore
  assert.deepEqual([style.extends, style.walls[0].colors[0], style.roofs[0].material], ["stone", "#c8a070", "thatch"]);
});

const quarter = (step, [width, depth], tags) =>
  Array.from({ length: 64 }, (_, i) => area(box(step * (i % 8), 2 * depth * Math.floor(i / 8), width, depth), tags(i)));
const themeOf = (features, options) =>
  imported([...features, line(points(0, -8, 99, -8), { highway: "residential" })], options).towns[0].theme;

test("the theme follows the neighbours and the dates, unless one is given", () => {
  const detached = quarter(24, [10, 12], () => ({ building: "house" }));
  const terraces = (tags) => quarter(10, [10, 14], (i) => ({ building: "yes", ...(i % 3 ? {} : tags) }));
  assert.deepEqual(new Set(imported(detached).buildings.map(({ kind }) => kind)), new Set(["house"]));
  assert.deepEqual(
    [detached, terraces({}), terraces({ start_date: "1975-04" })].map((features) => themeOf(features)),
    ["suburb", undefined, "modern"],
  );
  assert.equal(themeOf(detached, { theme: "mediterranean" }), "mediterranean");
});

test("the caller's kinds overrule the tags, and the more particular wins", () => {
  const features = [{}, { amenity: "pub" }].map((tags, i) =>
    area(box(30 * i, 0, 16, 14), { building: "house", ...tags }),
  );
  const { buildings } = imported(features, { kinds: { house: "bakery", "amenity=pub": "smithy" } });
  assert.deepEqual(
    buildings.map(({ kind }) => kind),
    ["bakery", "smithy"],
  );
  assert.throws(() => imported(features, { kinds: { house: "igloo" } }), { path: "kinds.house" });
});

test("ids come back in GeoJSON and in schedules, and properties are kept only if asked", () => {
  const features = [
    { ...area(box(0, 0, 12, 10), { building: "house", owner: "Ann" }), id: "way/12" },
    area(box(20, 0, 12, 10), { building: "house", OBJECTID: 7 }),
    area(box(40, 0, 12, 10), { building: "house" }),
  ];
  const ids = ["way/12", "7", "features[2]"];
  const textOf = ({ files }) => new TextDecoder().decode(files[0].bytes);
  const document = imported(features);
  const exported = JSON.parse(textOf(exportGeoJson(document, { layers: ["buildings"] })));
  assert.deepEqual(
    exported.features.map(({ properties }) => properties.sourceId),
    ids,
  );
  const rows = textOf(exportCsv(document, { tables: ["buildings"] }))
    .trim()
    .split("\r\n");
  assert.deepEqual(
    rows.map((row) => row.split(",").at(-1)),
    ["sourceId", ...ids],
  );
  assert.ok(!JSON.stringify(document).includes("Ann"));
  assert.deepEqual(imported(features, { keepProperties: true }).buildings[0].extras, features[0].properties);
});

test("third coordinates that are not used are said to be so", () => {
  const onHill = [0, 30].map((x) =>
    area(
      box(x, 0, 9, 9).map((point) => [...point, 100 + x]),
      { building: "yes" },
    ),
  );
  assert.match(
    importGeoJson(fileOf(onHill)).warnings.find(({ code }) => code === "altitudesIgnored").message,
    /100 to 130/,
  );
});
