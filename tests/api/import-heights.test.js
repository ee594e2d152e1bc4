// Files of heights: their formats, their place under a map, and what is said of a bad one.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { decodeLink, encodeLink, groundAt, importGeoJson, importHeights, isHeightFile } from "frontage";
import { toLocal, toLonLat } from "frontage";
import { area, box, fileOf, HOME } from "./support/maps.js";
import { colorPng, geoTiff, greyPng, hill, HOME_TILE, inDegrees, webTile } from "./support/rasters.js";

await init();

const HOUSES = fileOf([0, 30].map((east) => area(box(east, 0, 9, 9), { building: "house" })));
const map = importGeoJson(HOUSES).document;
const gridOf = (...args) => importHeights(...args).document.terrain.grid;
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const text = (lines) => Buffer.from(lines.join("\n"));

/** The points are in metres from `HOME`. */
function assertHasHill(
  { terrain, geo },
  points = [
    [0, 0],
    [150, -100],
    [-120, 90],
  ],
  place = toLonLat,
) {
  // prettier-ignore
  const heights = groundAt({ terrain }, points.map((point) => toLocal(geo, place(HOME, point)))); // prettier-ignore
  points.forEach((point, i) => assert.ok(Math.abs(heights[i] - hill(point)) < 0.08, `${point}: ${heights[i]}`));
}

/** The hill on zone 31 of UTM, whose north is 1.07° east of true north there. PROJ gave the place of `HOME`. */
const UTM = { home: [593_341.82, 5_763_023.59], turn: 0.01871, scale: 0.99971 };
function onUtm([east, north]) {
  const [cos, sin] = [Math.cos(UTM.turn) * UTM.scale, Math.sin(UTM.turn) * UTM.scale];
  return [UTM.home[0] + east * cos - north * sin, UTM.home[1] + east * sin + north * cos];
}
function utmRaster(keys) {
  const corner = [UTM.home[0] - 400, UTM.home[1] + 300];
  const at = (column, row) => {
    const [x, y] = [20 * column + 10 - 400, 300 - 20 * row - 10].map((metres) => metres / UTM.scale);
    return hill([x * Math.cos(UTM.turn) + y * Math.sin(UTM.turn), y * Math.cos(UTM.turn) - x * Math.sin(UTM.turn)]);
  };
  return { columns: 40, rows: 30, at, corner, step: [20, 20], keys };
}

const SMALL = { columns: 3, rows: 2, at: (column, row) => 10 + column + 10 * row };
const SMALL_GRID = { origin: [-5, -2.5], cell: 5, columns: 3, heights: [20, 21, 22, 10, 11, 12] };
const HEADER = ["ncols 3", "nrows 2", "xllcorner 1000", "yllcorner 2000", "cellsize 5"];

test("every type of sample gives the same grid, from south to north", () => {
  const placed = { ...SMALL, corner: [1000.5, 2010], step: [5, 5], keys: { 1024: 1, 3072: 28992 } };
  for (const type of [Uint8Array, Int16Array, Uint16Array, Int32Array, Float32Array, Float64Array]) {
    const { document, warnings } = importHeights(geoTiff(placed, { type, isDeflated: type === Int16Array }));
    const geo = { crs: "EPSG:28992", origin: [1008, 2005] };
    assert.deepEqual([document, warnings], [{ terrain: { grid: SMALL_GRID }, geo }, []], type.name);
  }
  assert.deepEqual(gridOf(greyPng(SMALL, 8), { cell: 5, range: [0, 255] }), SMALL_GRID);
  assert.deepEqual(gridOf(new Uint8Array(greyPng(SMALL)).buffer, { cell: 5, scale: 1 }), SMALL_GRID);
  const greys = colorPng({ ...SMALL, at: (...cell) => [...Array(3).fill(SMALL.at(...cell)), 255] });
  assert.deepEqual(gridOf(greys, { cell: 5, scale: 1 }), SMALL_GRID);
  assert.deepEqual(gridOf(greyPng(SMALL, 8), { cell: 5, range: [100, 610] }).heights.slice(0, 2), [140, 142]);
});

test("a tiled big-endian TIFF with LZW and a predictor is read to its last narrow tile", () => {
  // Written by GDAL. A sample is its column, and three times its row.
  const file =
    "TU0AKgAAAAgAEQEAAAMAAAABABEAAAEBAAMAAAABABAAAAECAAMAAAABABAAAAEDAAMAAAABAAUAAAEGAAMAAAABAAEAAAEVAAMAAAABAAEAAA" +
    "EcAAMAAAABAAEAAAE9AAMAAAABAAIAAAFCAAMAAAABABAAAAFDAAMAAAABABAAAAFEAAQAAAACAAAA2gFFAAMAAAACAE8AaQFTAAMAAAABAAIA" +
    "AIMOAAwAAAADAAAA4oSCAAwAAAAGAAAA+oevAAMAAAAgAAABKoexAAIAAAAeAAABagAAAAAAAAGIAAAB10AkAAAAAAAAQCQAAAAAAAAAAAAAAA" +
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEEehIAAAAAAQVX5AAAAAAAAAAAAAAAAAAABAAEAAAAHBAAAAAABAAEEAQAAAAEAAQQCh7EAFgAA" +
    "CAGHsQAHABYIBgAAAAEjjgwAAAAAAX93DAQAAAABIylXR1MgODQgLyBVVE0gem9uZSAzMU58V0dTIDg0fACAACBAEAQSDQWEQeFQmGAOGQuIQ+" +
    "JAaJRGLRIExWNReDgyNx+Lg+QSOFhKSSeCBWUScMSuOQgNy6Rh6ZS8QzWPiScRcTzuNCqfREW0GHwEgAACD/eAAg0HhEJhULAATf7thkRiUGCz" +
    "/dUTjEKDL/c8Zj0GDj/ckfjwff7hkkZET/b0pjAlf7bl0TFD/bEziQrf7VnERFz/aU9hgxf7PoULGj/ZlHhQ3f7JpkJHT/Y1RhA9f7Dq0GgI";
  const { columns, heights } = gridOf(Buffer.from(file, "base64"));
  assert.deepEqual([columns, heights], [17, Array.from({ length: 272 }, (_, i) => (i % 17) + 45 - 3 * Math.floor(i / 17))]); // prettier-ignore
});

test("a TIFF's own scale, offset, unit and point samples are heeded", () => {
  const placed = { ...SMALL, corner: [1000.5, 2010], step: [5, 5], keys: { 1024: 1, 3072: 28992 } };
  const items = { scale: 0.5, offset: 100, unittype: "ft" };
  const xml = Object.entries(items).map(([role, value]) => `<Item name="x" sample="0" role="${role}">${value}</Item>`);
  const tags = [[42112, "text", `<GDALMetadata>${xml.join("")}</GDALMetadata>`]];
  assert.equal(gridOf(geoTiff(placed, { tags })).heights[0], 33.53);
  const addTo = { geo: { crs: "EPSG:28992", origin: [1000, 2000] } };
  const origins = [1, 2].map((type) => gridOf(geoTiff({ ...placed, keys: { ...placed.keys, 1025: type } }), { addTo }).origin); // prettier-ignore
  assert.deepEqual(origins, [[3, 2.5], [0.5, 5]]); // prettier-ignore
  const inFeet = importHeights(geoTiff({ ...placed, keys: { 1024: 1, 3072: 2263 } }));
  assert.deepEqual([inFeet.document.terrain.grid.heights[0], codesOf(inFeet)], [6.1, ["heightUnitAssumed"]]);
});

test("an ASCII grid is read however it was saved", () => {
  const usual = importHeights(text([...HEADER, "10.5 11 12", "20 21 22"])).document;
  assert.deepEqual(usual.terrain.grid.heights, [20, 21, 22, 10.5, 11, 12]);
  for (const lines of [
    [
      "\ufeff",
      ...HEADER.map((line) => `${line.toUpperCase().replace(" ", "\t")}\r`),
      " 10.5\t11\t12\r",
      "20 21 22",
      "",
    ],
    ["nrows 2", "ncols 3", "dx 5", "dy 5", "xllcenter 1002.5", "yllcenter 2002,5", "10,5 11", "1.2e1 20", "21 22"],
    [...HEADER.map((line) => `${line.replace(" ", ",")},`), "10.5,11,12", "20,21,22"],
    [...HEADER, "10,5;11;12", "20;21;22"],
  ]) {
    assert.deepEqual(importHeights(text(lines)).document, usual, lines.join("|"));
  }
});

test("cells without data are filled from those round them, however they are marked", () => {
  const holed = (blank, value = (it) => it) => ({ columns: 3, rows: 3, at: (x, y) => (x === 1 && y === 1 ? blank : value(10 + x + y)) }); // prettier-ignore
  const square = ["ncols 3", "nrows 3", ...HEADER.slice(2)];
  for (const [file, options] of [
    [geoTiff(holed(NaN))],
    [geoTiff(holed(-3.4e38))],
    [geoTiff(holed(-32768), { type: Int16Array })],
    [geoTiff(holed(77), { tags: [[42113, "text", "77"]] })],
    [text([...square, "NODATA_value -1", "10 11 12 11 -1 13 12 13 14"])],
    [greyPng(holed(0)), { scale: 1, noData: 0 }],
    [colorPng(holed([200, 200, 200, 0], (grey) => [grey, grey, grey, 255])), { scale: 1 }],
  ]) {
    const made = importHeights(file, { cell: 5, ...options });
    assert.deepEqual([made.document.terrain.grid.heights[4], codesOf(made)], [12, ["cellsFilled"]]);
  }
});

test("a raster in degrees or on a grid lands under a map, and a map lands on it", () => {
  for (const raster of [inDegrees(), utmRaster({ 1024: 1, 3072: 32631 })]) {
    const under = importHeights(geoTiff(raster), { addTo: map });
    assert.deepEqual([under.document.geo, under.document.buildings, under.warnings], [map.geo, map.buildings, []]);
    assertHasHill(under.document);
    const { terrain, buildings } = importGeoJson(HOUSES, { addTo: importHeights(geoTiff(raster)).document }).document;
    const [first] = groundAt({ terrain }, [buildings[1].footprint[0]]);
    assert.ok(box(30, 0, 9, 9).some((corner) => Math.abs(hill(corner) - first) < 0.03), `${first}`); // prettier-ignore
  }
  const onGrid = { geo: { crs: "EPSG:32631", origin: UTM.home }, buildings: [{}] };
  assertHasHill(importHeights(geoTiff(inDegrees()), { addTo: onGrid }).document, undefined, (_, point) => onUtm(point));
});

test("a raster that names no grid is put on the one on which it meets the map, or else asks", () => {
  const found = importHeights(geoTiff(utmRaster()), { addTo: map });
  assert.deepEqual(codesOf(found), ["crsAssumed"]);
  assertHasHill(found.document);
  const elsewhere = text([...HEADER, "1 2 3 4 5 6"]);
  assert.throws(() => importHeights(elsewhere, { addTo: map }), { path: "crs" });
  assert.throws(() => importHeights(elsewhere, { addTo: map, crs: "EPSG:28992" }), /cannot be converted/);
  const { terrain, geo } = importHeights(elsewhere, { addTo: map, at: [100, 50] }).document;
  assert.deepEqual([terrain.grid.origin, geo], [[95, 47.5], map.geo]);
});

test("a tile's colours tell its encoding, and its name or an option its place", () => {
  const [zoom, x, y] = HOME_TILE;
  for (const encoding of ["terrarium", "mapbox"]) {
    for (const options of [{ tile: HOME_TILE }, { name: `2024/${zoom}/${x}/${y}@2x.png` }]) {
      const { document, found } = importHeights(webTile(encoding), { ...options, addTo: map });
      assert.equal(found.encoding, encoding);
      assertHasHill(document);
    }
  }
  assert.throws(() => importHeights(webTile("mapbox")), { path: "tile" });
  assert.throws(() => importHeights(webTile("mapbox"), { tile: [2, 4, 0] }), { path: "tile" });
  assert.throws(() => importHeights(webTile("mapbox"), { tile: HOME_TILE, encoding: "terrarium" }), { path: "encoding" }); // prettier-ignore
});

test("a raster that misses the map is refused, one under half of it is told of, and two halves are joined", () => {
  const addTo = { ...map, buildings: [{ at: [-300, 0] }, { at: [300, 0] }] };
  const [west, east, far] = [-0.01, 0, 0.1].map((west) => geoTiff(inDegrees(HOME, { west, columns: 25 })));
  assert.throws(() => importHeights(far, { addTo }), /lies 6\.\d km from the map/);
  const half = importHeights(west, { addTo });
  assert.deepEqual(codesOf(half), ["partlyCovered"]);
  const both = importHeights(east, { addTo: half.document, join: true });
  assert.deepEqual(both.warnings, []);
  assertHasHill(both.document, [-500, -10, 0, 10, 500].map((east) => [east, 30])); // prettier-ignore
});

test("a raster goes under the middle of a plan that is on no map, and keeps its marks", () => {
  const marks = [{ brush: "raise", path: [[0, 0]], radius: 20 }];
  const addTo = { buildings: [{ at: [2000, -500] }], terrain: { marks } };
  const { document } = importHeights(geoTiff(inDegrees()), { addTo });
  assert.deepEqual(document.terrain.marks, marks);
  assertHasHill(document);
  const middle = toLocal(document.geo, [HOME.lon + 0.002, HOME.lat]);
  assert.ok(Math.hypot(middle[0] - 2000, middle[1] + 500) < 2, `${middle}`);
});

test("a grid is packed when asked or large, is the same either way, and can be cut and thinned", () => {
  const file = geoTiff(inDegrees());
  const [listed, packed] = [false, true].map((packed) => importHeights(file, { packed }).document);
  assert.ok(packed.terrain.grid.heights.length < listed.terrain.grid.heights.length);
  assert.deepEqual(groundAt(decodeLink(encodeLink(packed)), [[33, 71]]), groundAt(listed, [[33, 71]]));
  const cut = importHeights(file, { within: [[-400, -200], [100, 200]] }).document; // prettier-ignore
  assert.ok(cut.terrain.grid.columns < 22);
  assertHasHill(cut);
  const thin = importHeights(file, { samples: 30 });
  assert.ok(thin.document.terrain.grid.heights.length <= 900 && codesOf(thin).includes("coarserGrid"));
  assertHasHill(thin.document);
  const large = gridOf(geoTiff({ columns: 1100, rows: 1000, at: (x, y) => x - y }), { cell: 1 });
  assert.deepEqual([typeof large.heights, groundAt({ terrain: { grid: large } }, [[100, 200]])], ["string", [350]]);
});

test("a survey says what is needed, and an import without it names the option", () => {
  const { document, found } = importHeights(greyPng(SMALL), { survey: true });
  assert.deepEqual([document, found.needs, found.range], [{}, ["cell", "range"], [10, 22]]);
  assert.deepEqual([found.preview.columns, found.preview.levels.at(0), found.preview.levels.at(-1)], [3, 0, 1]);
  assert.throws(() => importHeights(greyPng(SMALL)), { path: "cell", message: /`cell`.*`range`/ });
  assert.throws(() => importHeights(greyPng(SMALL), { cell: 1 }), { path: "range" });
});

test("a bad file gets an error that names the cause", () => {
  const [png, tiff] = [greyPng(SMALL), geoTiff(inDegrees())];
  const photo = colorPng({ columns: 16, rows: 16, at: (x, y) => [16 * x, 16 * y, 30, 255] });
  for (const [file, cause] of [
    [Buffer.alloc(0), /is empty/],
    [Buffer.from(HOUSES), /is JSON/],
    [Buffer.from("PK\x03\x04"), /unpack it/],
    [Buffer.from([0xff, 0xd8, 0xff, 0xe0]), /JPEG/],
    [png.subarray(0, png.length - 25), /cut short/],
    [tiff.subarray(0, 500), /cut short/],
    [photo, /no Terrarium or Mapbox tile/],
    [text([...HEADER, "1 2 3 4"]), /4 values.*make 6/],
    [text([...HEADER, "1 2 3", "4 five 6"]), /"five" on line 7/],
    [text([...HEADER.slice(0, 4), "1 2 3 4 5 6"]), /no `cellsize`/],
    [Buffer.from(`\ufeff${HEADER.join("\n")}`, "utf16le"), /UTF-16/],
    [geoTiff({ ...SMALL, at: () => NaN }), /no data in any/],
    [geoTiff({ ...SMALL, at: () => 50_000 }), /value 50000.*`scale`/],
    ["text", /must be a Uint8Array/],
  ]) {
    assert.throws(() => importHeights(file, { cell: 1 }), { code: "invalidInput", path: "bytes", message: cause });
  }
  assert.deepEqual([png, tiff, text(HEADER), Buffer.from(HOUSES)].map(isHeightFile), [true, true, true, false]);
});

test("too many samples are refused from the header alone", () => {
  const claims = { 256: 5000, 257: 5000, 278: 5000 };
  for (const file of [text(["ncols 5000", "nrows 5000"]), geoTiff({ ...SMALL, claims })]) {
    assert.throws(() => importHeights(file), { code: "tooLarge", message: /5000 × 5000.*4097 × 4097/ });
  }
});

test("a file with any one byte changed is read or refused", () => {
  const files = [geoTiff({ ...inDegrees(), columns: 4, rows: 3 }), greyPng(SMALL), text([...HEADER, "1 2 3 4 5 6"])];
  for (const [file, value] of files.flatMap((file) => [0, 3, 57, 255].map((value) => [file, value]))) {
    for (let at = 0; at < file.length; at++) {
      try {
        const { document } = importHeights(file.with(at, value), { scale: 1 });
        assert.ok(Number.isFinite(groundAt(document, [[0, 0]])[0]));
      } catch (error) {
        assert.ok(["bytes", "cell", "crs"].includes(error.path), `${value} at ${at}: ${error}`);
      }
    }
  }
});
