// node fuzz/run.js [seconds] [target...]: writes the first inputs and a dictionary, and runs cargo fuzz on each target.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import init, { documentSchema } from "frontage";
import { run } from "../scripts/shell.js";
import { area, box, crossroads, feature, fileOf, line, points } from "../tests/api/support/maps.js";
import { elementsOf, osmXml, overpassJson } from "../tests/api/support/osm.js";
import { readDocument, SAVED, savedFile } from "../tests/promises/saved.js";

await init();
const [seconds = 180, ...targets] = process.argv.slice(2);

/** Each entry on its own, since a small input is tried more often. */
const documents = SAVED.map(readDocument)
  .flatMap(Object.entries)
  .flatMap(([name, value]) => (Array.isArray(value) ? value.map((it) => ({ [name]: [it] })) : { [name]: value }))
  .map((document) => JSON.stringify(document));
const links = SAVED.map((name) => readFileSync(savedFile(`${name}.link`), "utf8"));

const house = area(box(10, 10, 12, 9), { building: "house", "building:levels": "2", height: "7 m" });
const layers = [
  crossroads().slice(0, 4),
  [house, area(box(22, 10, 30, 24), { building: "church" }, box(30, 18, 6, 6)), feature("Point", [5, 5])],
  [area(box(0, 0, 60, 40), { landuse: "residential" }), area(box(70, 0, 50, 40))],
  [0, 12, 24].map((x) => area(box(x, 0, 12, 25), { parcel: x })),
  [house, line(points(0, 0, 40, 2, 80, 0), { highway: "primary", width: `16'6"`, other_tags: '"bridge"=>"yes"' })],
  [
    area(box(0, 0, 30, 20), { building: "yes", height: "30", "roof:shape": "gabled", "roof:colour": "red" }),
    area(box(0, 0, 10, 10), { "building:part": "yes", height: "30", min_height: "6" }),
    line(points(20, -5, 20, 25), { highway: "footway", tunnel: "building_passage" }),
    feature("Point", [30, 10], { entrance: "main" }),
  ],
  [
    house,
    area(box(40, 0, 60, 60), { natural: "water" }, box(60, 20, 9, 9)),
    line(points(0, 30, 50, 30), { waterway: "stream" }),
    line(points(0, 0, 0, 60), { railway: "rail" }),
    line(points(5, 0, 5, 60), { barrier: "city_wall" }),
    feature("Point", [30, 10], { natural: "tree" }),
  ],
  [feature("MultiPolygon", [[box(0, 0, 9, 9)], [box(20, 0, 9, 9)]]), feature("MultiLineString", [box(-9, -9, 60, 40)])],
];
const onGrid = {
  place: ([x, y]) => [x + 85_000, y + 447_000],
  crs: { type: "name", properties: { name: "EPSG:28992" } },
};
const maps = layers.flatMap((features) => [fileOf(features), fileOf(features, onGrid)]);
const inOsm = layers.slice(0, -1).map(elementsOf);
maps.push(...inOsm.map((elements) => osmXml(elements)), ...inOsm.map(overpassJson));

const corpora = {
  link: [
    ...links,
    "(https://example.org/%23seed=%CE%B1+b).",
    `> ${links[0].replace(/.{70}/g, "$&\n> ")}`,
    ...documents,
  ],
  document: documents,
  map: maps,
};
const words = new Set([JSON.stringify(documentSchema()), ...maps].join().match(/"[\w:]{2,40}"/g));
writeFileSync("fuzz/words.dict", [...words].map((word) => `${JSON.stringify(word)}\n`).join(""));

for (const target of targets.length > 0 ? targets : Object.keys(corpora)) {
  mkdirSync(`fuzz/corpus/${target}`, { recursive: true });
  corpora[target].forEach((text, index) => writeFileSync(`fuzz/corpus/${target}/first-${index}`, text));
  const limits = [`-max_total_time=${seconds}`, "-max_len=16000", "-timeout=60", "-print_final_stats=1"];
  run("cargo", ["fuzz", "run", "--dev", "--sanitizer", "none", target, "--", "-dict=fuzz/words.dict", ...limits]);
}
