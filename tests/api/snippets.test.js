// Every snippet of the docs that needs no page, each as a module in a project of its own. tests/browser has the others.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import init, { buildScene, planBuilding, toLonLat } from "frontage";
import { workshop } from "../support/command.js";
import { scratchFolder } from "../support/scratch.js";
import { blocksOf, SNIPPETS } from "../support/snippets.js";
import { lend, root } from "../support/tarball.js";
import { area, box, fileOf } from "./support/maps.js";
import { geoTiff, greyPng, inDegrees } from "./support/rasters.js";

await init();

const MAP = fileOf([0, 12, 24].map((east) => area(box(east, 0, 12, 25), { APN: east })));
const inNode = SNIPPETS.filter(({ needsPage }) => !needsPage);

test("the snippets are found", () => assert.ok(inNode.length >= 15 && inNode.length < SNIPPETS.length));

for (const { place, code } of inNode) {
  test(`the snippet at ${place} runs, and prints nothing undefined`, async (t) => {
    // The core is loaded already, so a snippet that forgot to load it would not fail here.
    assert.match(code, /await init\(/);
    t.after(() => process.chdir(root));
    process.chdir(scratchFolder(t));
    mkdirSync("node_modules");
    symlinkSync(root, join("node_modules", "frontage"), "junction");
    lend(".", "three");
    writeFileSync("parcels.geojson", MAP);
    writeFileSync("dem.tif", geoTiff(inDegrees()));
    writeFileSync("snippet.mjs", code);
    const log = t.mock.method(console, "log", () => {});
    await import(pathToFileURL("snippet.mjs"));
    assert.ok(!log.mock.calls.some((call) => call.arguments.includes(undefined)));
  });
}

const jsonOf = (file) => blocksOf(file, "json").map(({ code }) => JSON.parse(code));

test("the manual's document builds, and the guide's kind and style plan", () => {
  assert.ok(buildScene(jsonOf("docs/links.md")[0], { detail: "massing" }).stats.buildings > 1);
  const [kind, style] = jsonOf("CONTRIBUTING.md");
  const plan = planBuilding({ kind, style });
  assert.deepEqual([plan.kind, plan.style, plan.warnings], [kind.name, style.name, []]);
});

test("every line of the command's page runs", (t) => {
  const hut = (at) => ({ kind: "cottage", storeys: 1, footprint: box(at, 10, 5, 5) });
  const town = JSON.stringify({ buildings: [hut(-20), hut(20)] });
  const { frontage } = workshop(t, {
    "town.json": town,
    "inn.json": JSON.stringify({ buildings: [hut(0)] }),
    "dem.tif": geoTiff(inDegrees({ lon: 4.885, lat: 52.365 })),
    "hill.png": greyPng(inDegrees()),
    "map.geojson": fileOf([area(box(0, 0, 60, 40))], { place: (at) => toLonLat({ lon: 4.885, lat: 52.365 }, at) }),
  });
  const lines = blocksOf("docs/command.md", "sh").flatMap(({ code }) => code.trim().split("\n"));
  assert.ok(lines.length > 5);
  for (const line of lines) {
    const words = line.replace(/^.*?frontage | +# .*|"/g, "");
    assert.notEqual(frontage(words, town).stdout, "", line);
  }
});
