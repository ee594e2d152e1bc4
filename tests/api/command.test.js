import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import init, {
  decodeLink,
  encodeLink,
  exportCsv,
  exportGeoJson,
  exportGlb,
  exportSvg,
  exportVtt,
  importGeoJson,
} from "frontage";
import { COMMAND, withFileInUse, workshop } from "../support/command.js";

await init();

// prettier-ignore
const DOCUMENT = {
  blocks: [{ id: "quay", seed: 1, outline: [[0, 0], [24, 0], [24, 24], [0, 24]], lotWidth: 12, buildingRules: [{ kind: "cottage" }] }],
  buildings: [{ id: "茶屋", name: "Таверна «Лев»", kind: "cottage", seed: 2, at: [50, 0] }],
};
const TEXT = JSON.stringify(DOCUMENT, null, 2);
const bytesOf = ({ files }) => files.map(({ bytes }) => Buffer.from(bytes));

test("the extension picks the format, and flags reach its options", (t) => {
  const { frontage, read } = workshop(t, { "in.json": TEXT });
  // prettier-ignore
  const cases = [
    ["out.GLB --detail massing --no-textures --collision --origin -5,2", exportGlb, { detail: "massing", textures: false, collision: true, origin: [-5, 2] }],
    ["out.svg --only quay:b1 --scale 50", exportSvg, { only: [{ entry: "quay", lot: "b1" }], scale: 50 }],
    ["out.geojson --layers lots,buildings", exportGeoJson, { layers: ["lots", "buildings"] }],
    ["new/out.uvtt --only 茶屋 --pixels-per-square 10", exportVtt, { only: ["茶屋"], pixelsPerSquare: 10 }],
    ["out.csv --tables rooms,lots", exportCsv, { tables: ["rooms", "lots"] }],
    ["out.csv --tables lots --bom", exportCsv, { tables: ["lots"], bom: true }],
    ["out.csv --tables buildings --no-bom", exportCsv, { tables: ["buildings"], bom: false }],
  ];
  const written = cases.map(([line, exporter, options]) => {
    const paths = frontage(`in.json -o ${line}`).lines;
    assert.deepEqual(paths.map(read), bytesOf(exporter(DOCUMENT, options)), line);
    return paths;
  });
  assert.deepEqual([written[0], written[4]], [["out.GLB"], ["out-lots.csv", "out-rooms.csv"]]);
});

test("a link, standard input and a file however it was saved give the same bytes", (t) => {
  const windows = `\uFEFF${TEXT.replaceAll("\n", "\r\n")}`;
  const { frontage } = workshop(t, { "città.json": windows, "wide.json": Buffer.from(windows, "utf16le") });
  const [expected] = bytesOf(exportCsv(DOCUMENT, { tables: ["buildings"] }));
  assert.match(expected.toString(), /Таверна «Лев»/);
  for (const input of ["città.json", "wide.json", `https://example.org/#${encodeLink(DOCUMENT)}`, "-"]) {
    assert.equal(frontage(`${input} --format csv --tables buildings -o -`, windows).stdout, expected.toString(), input);
  }
});

test("a batch has a file for each seed, as --seed gives it", (t) => {
  const { frontage, read } = workshop(t);
  const { lines } = frontage("#seed=any --seeds 9..11 -o lots.geojson");
  assert.deepEqual(lines, ["lots-9.geojson", "lots-10.geojson", "lots-11.geojson"]);
  assert.equal(new Set(lines.map((name) => read(name).toString())).size, 3);
  assert.equal(frontage("#seed=10 --format geojson -o -").stdout, read(lines[1]).toString());
  const { blocks, buildings } = JSON.parse(frontage("--seed 10 --format json -o -", TEXT).stdout);
  assert.deepEqual([blocks[0].seed, buildings[0].seed], ["10", "10/茶屋"]);
});

test("a map is imported, with its options", (t) => {
  const ring = [[4.9, 52.37], [4.901, 52.37], [4.901, 52.3705], [4.9, 52.3705], [4.9, 52.37]]; // prettier-ignore
  const map = JSON.stringify({ type: "Feature", properties: {}, geometry: { type: "Polygon", coordinates: [ring] } });
  const { document } = importGeoJson(map, { polygons: "blocks", credit: "Survey" });
  const { stdout } = workshop(t).frontage("--polygons blocks --credit Survey --format json -o -", map);
  assert.deepEqual(JSON.parse(stdout), { version: 1, release: decodeLink(encodeLink({})).release, ...document });
});

test("an error names the file and the field or the flag, and changes nothing", (t) => {
  const files = {
    "in.json": TEXT,
    "bad.json": TEXT.replace('"lotWidth": 12', '"lotWidth": -1'),
    "cut.json": '{\n  "blocks": [],\n}',
    "old.json": Buffer.from('{ "credit": "é" }', "latin1"),
    "streets.osm": '<?xml version="1.0"?><osm version="0.6"></osm>',
    "streets.gpkg": Buffer.from("SQLite format 3\0\xff", "latin1"),
    "out.csv": "old",
    "out-lots.csv": "old",
    "out-rooms.csv/kept": "old",
  };
  const { refusal, contents } = workshop(t, files);
  const before = contents();
  const reasons = {
    "bad.json -o out.csv": /^error: bad\.json: blocks\[0\]\.lotWidth/,
    "cut.json -o out.csv": /cut\.json: is not JSON.* line 3/,
    "old.json -o out.csv": /old\.json: .*UTF-8/,
    "streets.osm -o out.csv": /^error: streets\.osm: has no streets/,
    "streets.gpkg -o out.csv": /streets\.gpkg: is a GeoPackage; convert/,
    "gone.json -o out.csv": /cannot read gone\.json: no such file/,
    "in.json -o out.csv --only nowhere": /in\.json: --only: "nowhere"/,
    "in.json -o out.csv --tables lots,rooms": /out-rooms\.csv: it is not a file/,
    "in.json -o out.svg --scale 1": /--scale: .*10/,
    "in.json -o out.csv --bake": /--bake is for \.glb/,
    "in.json -o out.obj": /out\.obj .*\.glb/,
    "in.json -o in.json": /it is the input/,
  };
  for (const [line, reason] of Object.entries(reasons)) assert.match(refusal(line), reason);
  assert.deepEqual(contents(), before);
});

test("a file that comes by < is not overwritten", (t) => {
  const { folder, contents } = workshop(t, { "in.json": TEXT, "other.json": "old" });
  const writeTo = (output) => {
    const input = openSync(join(folder, "in.json"));
    t.after(() => closeSync(input));
    return spawnSync(process.execPath, [COMMAND, "-o", output], { cwd: folder, stdio: [input], encoding: "utf8" });
  };
  assert.match(writeTo("in.json").stderr, /in\.json: it is the input/);
  assert.equal(contents()["in.json"], TEXT);
  assert.equal(writeTo("other.json").status, 0);
});

test("where any one file cannot be replaced, none is", (t) => {
  const { refusal, frontage, contents } = workshop(t, { "in.json": TEXT, "t-lots.csv": "old", "t-rooms.csv": "old" });
  const [line, before] = ["in.json --tables lots,buildings,rooms -o t.csv", contents()];
  for (const name of ["t-buildings.csv", "t-lots.csv", "t-rooms.csv"]) {
    assert.match(refusal(line, "", withFileInUse(name)), new RegExp(`cannot write ${name}: .*no file was changed`));
    assert.deepEqual(contents(), before, name);
  }
  assert.deepEqual([...frontage(line).lines, "in.json"].sort(), Object.keys(contents()).sort());
});

test("Ctrl+C leaves the old output, and nothing else", { skip: process.platform === "win32" }, async (t) => {
  const { folder, contents } = workshop(t, { "out-1.geojson": "old" });
  const child = spawn(process.execPath, [COMMAND, "#seed=a", "--seeds=1..99999", "-j1", "-o", "out.geojson"], { cwd: folder }); // prettier-ignore
  while (child.exitCode === null && Object.keys(contents()).length < 3) await pause(20);
  child.kill("SIGINT");
  assert.deepEqual([(await once(child, "exit"))[0], contents()], [130, { "out-1.geojson": "old" }]);
});

test("a terminal is shown the progress, and a pipe is not", (t) => {
  const { frontage, folder } = workshop(t);
  const asTerminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  assert.match(frontage("#seed=a --seeds 1..2 --tables lots -o a.csv", "", asTerminal).stderr, /\rBuilding|\d of 2/);
  assert.equal(frontage("#seed=a --tables lots -o b.csv").stderr, "");
  assert.ok(existsSync(join(folder, "b.csv")));
});

test("a terminal is shown how much of one long export is done", (t) => {
  const { frontage } = workshop(t, { "in.json": TEXT });
  // The clock never decides: the line is drawn whenever a share arrives.
  const asTerminal = ["--import", "data:text/javascript,process.stderr.isTTY=true"];
  const { stderr } = frontage("in.json --pixels-per-square 20 -o a.dd2vtt", "", asTerminal);
  assert.match(stderr, /Building \[#+-+\] \d+%, \d+ s, about \d+ s left/);
});

test("a battle map's picture is named as the map is", (t) => {
  const { frontage, read } = workshop(t, { "in.json": TEXT });
  const one = frontage("in.json --center -2,12 --across 20 --floor 0 --images --pixels-per-square 10 -o a.uvtt").lines;
  const options = { center: [-2, 12], across: 20, floor: 0, images: true, pixelsPerSquare: 10 };
  assert.deepEqual(one, ["a.png", "a.uvtt"]);
  assert.deepEqual(one.map(read).reverse(), bytesOf(exportVtt(DOCUMENT, options)));
  const two = frontage("in.json --area --levels ground,roof --images --pixels-per-square 10 -o b.dd2vtt").lines;
  assert.deepEqual(two, ["b-area-floor-0.dd2vtt", "b-area-floor-0.png", "b-area-roof.dd2vtt", "b-area-roof.png"]);
});

test("docs/command.md has every flag of the help", (t) => {
  const manual = readFileSync(new URL("../../docs/command.md", import.meta.url), "utf8");
  const flags = workshop(t)
    .frontage("--help")
    .stdout.match(/--[a-z-]+/g);
  assert.ok(flags.length > 30);
  assert.deepEqual(flags.filter((flag) => !manual.includes(flag)), []); // prettier-ignore
});
