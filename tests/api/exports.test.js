// What the exports have in common.
import assert from "node:assert/strict";
import { test } from "node:test";
import { validateBytes } from "gltf-validator";
import { check } from "@placemarkio/check-geojson";
import init, * as frontage from "frontage";

await init();

const { exportGeoJson, exportGlb, exportSchemas, exportSvg, generateTown } = frontage;
const formats = Object.values(exportSchemas());

test("every option is declared with its help, and each export takes its own defaults", () => {
  assert.ok(formats.length >= 5);
  for (const { function: format, title, description, extensions, properties } of formats) {
    assert.ok(title && description && extensions.length > 0, format);
    const options = Object.entries(properties);
    assert.ok(["only", "detail", "origin"].every((name) => name in properties), format); // prettier-ignore
    assert.ok(options.every(([, option]) => option.description && "default" in option), format); // prettier-ignore
    frontage[format]({}, Object.fromEntries(options.map(([name, option]) => [name, option.default])));
  }
});

test("nothing to export is a warning, and a mistake an error at its field", () => {
  for (const call of formats.map((format) => frontage[format.function])) {
    const { files, warnings } = call({ buildings: [{ hidden: true }] });
    assert.deepEqual([files, warnings.map(({ code }) => code)], [[], ["nothingToExport"]]);
    assert.throws(() => call({}, { detial: "massing" }), { code: "invalidInput", path: "detial" });
    assert.throws(() => call({}, { only: ["mill"] }), { code: "invalidInput", path: "only[0]" });
    assert.throws(() => call({ buildings: [{ kind: "tavren" }] }), { path: "buildings[0].kind" });
    assert.throws(() => call({ version: 2 }), { code: "unsupportedVersion" });
  }
});

const town = { id: "t", name: "Harbury", seed: 1, radius: 130, wall: true, center: [650_000, 6_860_000] };
const towns = [town];
const textOf = ({ files }) => new TextDecoder().decode(files[0].bytes);

test("a town's map has its streets, squares, wall and districts, and its tiles add up to it", () => {
  const { streets, squares, wall, districts } = generateTown(town);
  const read = (only) => check(textOf(exportGeoJson({ towns }, { only }))).features;
  const all = read();
  const count = (name, value) => all.filter(({ properties }) => properties[name] === value).length;
  assert.deepEqual(
    [count("layer", "streets"), count("layer", "squares"), count("kind", "wall"), count("kind", "gate")],
    [streets.length, squares.length, 1, wall.gates.length],
  );
  for (const { properties } of all.filter((it) => it.properties.layer === "buildings")) {
    assert.ok(districts.find(({ name }) => name === properties.district).blocks.includes(properties.entry.slice(2)));
  }

  const length = (line) =>
    line.slice(1).reduce((sum, [x, y], i) => sum + Math.hypot(x - line[i][0], y - line[i][1]), 0);
  const totals = (features) => {
    const sums = {};
    for (const { properties, geometry } of features) {
      sums[properties.layer] = (sums[properties.layer] ?? 0) + (properties.area ?? length(geometry.coordinates));
    }
    return sums;
  };
  // prettier-ignore
  const tiles = [[[0, 0], [650_011, 1e7]], [[650_011, 0], [1e7, 1e7]]].map((within) => read([{ within }]));
  const [whole, parts] = [totals(all), totals(tiles.flat())];
  assert.ok(tiles.every((tile) => tile.length > all.length / 4));
  Object.keys(whole).forEach((layer) => assert.ok(Math.abs(whole[layer] - parts[layer]) < 0.1, layer));
});

test("a town is one site plan under its name, and one valid model with its blocks under one node", async () => {
  const svg = textOf(exportSvg({ towns }));
  assert.match(svg, /<title>Harbury<\/title>/);
  ["land", "streets", "squares", "lots", "roofs", "walls"].forEach((id) => assert.match(svg, RegExp(`<g id="${id}"`)));

  const [{ id }] = generateTown(town).blocks;
  const options = { only: ["t/streets", `t/${id}`], detail: "massing", textures: false, collision: true };
  const { bytes } = exportGlb({ towns }, options).files[0];
  const { issues } = await validateBytes(bytes);
  assert.deepEqual([issues.numErrors, issues.numWarnings], [0, 0]);
  const { scenes, nodes } = JSON.parse(Buffer.from(bytes.buffer, 20, new DataView(bytes.buffer).getUint32(12, true)));
  const tops = scenes[0].nodes.map((top) => [nodes[top].name, ...nodes[top].children.map((it) => nodes[it].name)]);
  assert.deepEqual(tops, [["Harbury", "t/streets", `t/${id}`]]);
});
