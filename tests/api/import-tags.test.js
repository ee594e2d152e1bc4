// What the tags of each publisher mean, and what is said of those that mean nothing here.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, importGeoJson, kinds } from "frontage";
import { area, box, drawnAt, fileOf, line, points } from "./support/maps.js";

await init();

const imported = (features, members) => importGeoJson(fileOf(features, members), { theme: "oldTown" });
const said = ({ warnings }) => warnings.map(({ message }) => message).join("\n");
const streetsOf = ({ document }) =>
  document.towns[0].streets.map(({ rank, name, width, level }) => ({ rank, name, width, level }));
const plain = (value) => JSON.parse(JSON.stringify(value));
const footprints = (list, size = 14) => list.map((tags, i) => area(box(30 * i, 0, size, size), tags));
const lines = (list) => list.map((tags, i) => line(points(0, 30 * i + 40, 100, 30 * i + 40), tags));
const wishesOf = ({ document }) =>
  plain(document.buildings.map(({ kind, name, storeys }) => ({ kind, name, storeys })));
const HOUSE = { building: "yes" };
const named = (name) => ({ type: "name", properties: { name } });

test("what is no building above ground is skipped, under its own tag", () => {
  const skipped = [
    [{ building: "no" }, /1 polygon other.*"building=no"/],
    [{ building: "ruins" }, /1 ruined.*"building=ruins"/],
    [{ ...HOUSE, historic: "ruins" }, /1 ruined.*"historic=ruins"/],
    [{ ...HOUSE, location: "underground" }, /1 underground building: "location=underground"/],
    [{ ...HOUSE, amenity: "parking", parking: "underground" }, /1 underground building: "parking=underground"/],
    [{ ...HOUSE, "building:levels": "0" }, /1 underground building: "building:levels=0"/],
  ];
  for (const [tags, message] of skipped) {
    const result = imported(footprints([HOUSE, tags]));
    assert.equal(result.document.buildings.length, 1, JSON.stringify(tags));
    assert.match(said(result), message);
  }
  const standing = [{ building: "apartments", parking: "underground" }, { ...HOUSE, layer: "-1" }, { floors: 0, BLDG_ID: 1 }]; // prettier-ignore
  assert.equal(imported(footprints(standing)).document.buildings.length, 3);
});

test("a shed of any size is low, and no home", () => {
  assert.equal(kinds().shed.home, false);
  const sheds = [{ building: "garage" }, { building: "garages" }, { building: "shed" }, { ...HOUSE, wall: "no" }];
  for (const size of [3, 6, 8, 25]) {
    const { document } = imported(footprints(sheds, size));
    assert.deepEqual(wishesOf({ document }), Array(4).fill({ kind: "shed" }));
    const { warnings, bounds } = buildScene({ buildings: document.buildings.map((shed) => ({ ...shed, trees: [] })) });
    assert.ok(bounds.max[1] < 5.5, `${size} m across, ${bounds.max[1]} m high`);
    assert.ok(warnings.every(({ code }) => code !== "massingOnly"));
  }
});

test("every tag that has no effect is counted by its own name, those of shape first", () => {
  const odd = { "addr:street": "Mill Lane", "roof:ridge": "yes" };
  const result = imported(footprints([{ building: "hospital", ...odd }, { ...HOUSE, "addr:street": "Mill Lane" }])); // prettier-ignore
  assert.deepEqual(result.warnings, [
    {
      code: "tagsIgnored",
      message: 'Ignored 4 tags: "building=hospital" (1), "roof:ridge" (1), "addr:street" (2).',
    },
  ]);
  const read = { building: "church", name: "St Anne", "roof:shape": "gabled", "building:levels": 1, "@id": "way/1" };
  assert.deepEqual(imported(footprints([read])).warnings, []);
});

const OVERTURE = { sources: [{ dataset: "OpenStreetMap" }], version: 1 };
const ROAD = { ...OVERTURE, subtype: "road", connectors: [] };

test("Overture's nested fields are read, as they are or saved as text", () => {
  const segments = [
    { ...ROAD, class: "primary", names: { primary: "St John's Way" }, width_rules: [{ value: 11, between: null }] },
    { ...ROAD, class: "residential", road_flags: [{ values: ["is_bridge"] }], level_rules: [{ value: 2 }] },
    { ...ROAD, class: "service", road_flags: [{ values: ["is_covered", "is_tunnel"], between: null }] },
    { ...ROAD, class: "footway", road_surface: [{ value: "paved" }] },
    { ...ROAD, class: "footway", road_flags: [{ values: ["is_indoor"] }] },
    { ...ROAD, subtype: "rail", class: "standard_gauge" },
    { ...ROAD, subtype: "water" },
  ];
  const building = { ...OVERTURE, has_parts: false, is_underground: false, subtype: null, class: null };
  const buildings = [
    { ...building, subtype: "religious", names: { primary: "St Anne" } },
    { ...building, subtype: "residential", class: "apartments", num_floors: 5 },
    { ...building, subtype: "outbuilding", class: "garage" },
    { ...building, is_underground: true },
  ];
  const python = (json) => json.replaceAll("null", "None").replace(/"([^"']*)"/g, "'$1'");
  for (const save of [(value) => value, JSON.stringify, (value) => python(JSON.stringify(value))]) {
    const saved = (tags) =>
      Object.fromEntries(Object.entries(tags).map(([key, it]) => [key, it instanceof Object ? save(it) : it]));
    const result = imported([...lines(segments.map(saved)), ...footprints(buildings.map(saved))]);
    assert.deepEqual(plain(streetsOf(result)), [
      { rank: "main", name: "St John's Way", width: 11 },
      { level: 2 },
      { rank: "lane", level: -1 },
      { rank: "lane", width: 2.5 },
    ]);
    assert.deepEqual(wishesOf(result), [{ kind: "temple", name: "St Anne" }, { kind: "tenement", storeys: 5 }, { kind: "shed" }]); // prettier-ignore
    assert.match(said(result), /2 lines other than streets: .*"route=ferry" \(1\)/);
    assert.equal(result.document.towns[0].railways.length, 1);
    assert.match(result.document.credit, /OpenStreetMap.*Overture/);
  }
});

test("an Overture bridge is a bridge only between the ends of its rule", () => {
  const tags = { ...ROAD, class: "residential", road_flags: [{ values: ["is_bridge"], between: [0.25, 0.75] }] };
  const { document } = imported([line(points(0, 0, 100, 0, 100, 100), { ...tags, names: { primary: "Ford Road" } })]);
  const drawn = (path) =>
    path.map((point) => drawnAt(document, point).map((metres) => Math.round(metres) + 0)).join(" ");
  assert.deepEqual(
    document.towns[0].streets.map(({ path, level, name }) => [drawn(path), level, name]),
    [
      ["0,0 50,0", undefined, "Ford Road"],
      ["50,0 100,0 100,50", 1, "Ford Road"],
      ["100,50 100,100", undefined, "Ford Road"],
    ],
  );
});

test("Geofabrik's classes are read as the tags that they stand for", () => {
  const of = (fclass, rest) => ({ osm_id: "7", code: 1, fclass, name: null, ...rest });
  const ways = [
    of("secondary", { bridge: "T", tunnel: "F", layer: 1, name: "Quay" }),
    of("residential", { bridge: "F", tunnel: "F", layer: 0 }),
    of("track_grade2"),
    of("rail", { bridge: "F", tunnel: "F" }),
    of("stream", { width: 0 }),
  ];
  const areas = [of("building", { type: "church" }), of("building", { type: null }), of("building", { type: "roof" })];
  const result = imported([...lines(ways), ...footprints([...areas, of("riverbank"), of("school")])]);
  assert.deepEqual(plain(streetsOf(result)), [{ rank: "main", name: "Quay", level: 1 }, {}, { rank: "path" }]);
  assert.deepEqual(wishesOf(result), [{ kind: "temple" }, {}, { kind: "shed", storeys: 1 }]);
  assert.deepEqual(
    [result.document.towns[0].openSpaces.length, result.document.credit],
    [3, "© OpenStreetMap contributors"],
  );
});

test("OSMnx's lists give one street, in any order and however they were saved", () => {
  const edge = { highway: ["footway", "secondary"], lanes: ["2", "4"], name: ["Quay", "Quay"], bridge: ["yes", "no"] };
  const forms = [
    (list) => list,
    (list) => list.toReversed(),
    JSON.stringify,
    (list) => `[${list.map((item) => `'${item}'`).join(", ")}]`,
    (list) => `(2:${list})`,
  ];
  for (const form of forms) {
    const tags = { osmid: [1, 2], tunnel: "nan", ...Object.fromEntries(Object.entries(edge).map(([key, list]) => [key, form(list)])) }; // prettier-ignore
    const result = imported([line(points(0, 0, 90, 0), tags), line(points(90, 0, 0, 0), tags)]);
    assert.deepEqual(plain(streetsOf(result)), [{ rank: "main", name: "Quay", width: 12 }]);
    assert.equal(result.document.credit, "© OpenStreetMap contributors");
  }
});

test("OpenStreetMap's bare lengths are metres in a grid of feet, and a register's are feet", () => {
  const inFeet = { place: ([x, y]) => [985_000 + x / 0.3048, 200_000 + y / 0.3048], crs: named("EPSG:2263") };
  const features = [...footprints([{ ...HOUSE, height: "20" }, { BLDG_HEIGHT: 20 }]), ...lines([{ highway: "residential", width: "9" }])]; // prettier-ignore
  const result = imported(features, inFeet);
  assert.deepEqual(
    [...result.document.buildings.map(({ height }) => height), streetsOf(result)[0].width],
    [20, 6.1, 9],
  );
});

test("a grid whose code lies among those of degrees is a grid", () => {
  for (const [code, unit] of [
    [4026, 1],
    [4083, 1],
    [4217, 1200 / 3937],
    [4399, 1200 / 3937],
  ]) {
    // prettier-ignore
    const place = ([x, y]) => [500_000 + x / unit, 200_000 + y / unit];
    const { document, found } = imported(footprints([HOUSE]), { place, crs: named(`EPSG:${code}`) });
    assert.deepEqual([document.geo.crs, found.size, found.unitAssumed], [`EPSG:${code}`, [14, 14], false]);
  }
});

test("coordinates that cannot be degrees are metres, though most of them could be", () => {
  const features = [...footprints([HOUSE, HOUSE, HOUSE]), line(points(-20, -8, 400, -8))];
  const { found, document } = imported(features, { place: (point) => point });
  assert.deepEqual(imported(footprints([HOUSE]), { place: (point) => point }).found.size, [14, 14]);
  assert.deepEqual([found.size, found.unitAssumed, document.buildings.length], [[420, 22], true, 3]);
});

test("a fantasy town's layers give its houses, one by one, and its roads", () => {
  const features = [
    { type: "Feature", id: "values", generator: "mfcg" },
    { type: "Polygon", id: "earth", coordinates: [box(-500, -500, 1000, 1000)] },
    { type: "GeometryCollection", id: "roads", geometries: [{ type: "LineString", width: 7, coordinates: points(-200, 0, 200, 0) }] },
    { type: "MultiPolygon", id: "buildings", coordinates: [[box(0, 5, 9, 9)], [box(9, 5, 9, 9)]] },
    { type: "MultiPolygon", id: "fields", coordinates: [[box(60, 5, 30, 30)]] },
  ]; // prettier-ignore
  const result = importGeoJson(JSON.stringify({ type: "FeatureCollection", features }));
  assert.deepEqual([plain(streetsOf(result)), result.document.credit], [[{ rank: "main", width: 7 }], undefined]);
  assert.equal(buildScene(result.document, { detail: "massing" }).stats.buildings, 2);
});

test("OpenStreetMap is credited wherever the data is its own, and only there", () => {
  const creditOf = (tags, members) => imported(footprints([tags]), members).document.credit;
  const marks = [{ "@id": "way/1" }, { id: "way/1" }, { osm_way_id: "1" }, { type: "way", id: 1 }, { "addr:housenumber": "4" }]; // prettier-ignore
  for (const mark of marks) assert.equal(creditOf({ ...HOUSE, ...mark }), "© OpenStreetMap contributors");
  assert.equal(creditOf({ ...HOUSE, ...marks[0] }, { license: "ODbL" }), "© OpenStreetMap contributors; ODbL");
  assert.equal(creditOf({ ...HOUSE, ...marks[0] }, { copyright: "From openstreetmap.org" }), "From openstreetmap.org");
  for (const own of [HOUSE, { BLDG_ID: 3, ADDR: "4 Mill Lane" }]) assert.equal(creditOf(own), undefined);
  assert.equal(
    importGeoJson(fileOf(footprints([marks[0]]).concat(footprints([HOUSE]))), { credit: "Ours" }).document.credit,
    "Ours",
  );
});
