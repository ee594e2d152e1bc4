// One building never stops a scene or an export, and neither does a detail that nobody asked for.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as frontage from "frontage";
import { box } from "./support/maps.js";

await init();
const { buildScene, exportCsv, exportGeoJson, exportGlb, exportSvg, exportVtt, planBuilding } = frontage;

const sound = { id: "sound", kind: "cottage", footprint: box(0, 0, 8, 7) };
const walledIn = box(20, 0, 9, 9);
const MISFITS = {
  "no wall for a door": { footprint: walledIn, partyWalls: walledIn.slice(1).map((to, i) => [walledIn[i], to]) },
  "no floor for a stair": { footprint: box(20, 0, 2.9, 2.9), storeys: 4 },
  "no floor for a room": { footprint: box(20, 0, 1.5, 6) },
  "no land for its shape": { footprint: box(20, 0, 7, 7), shape: "H" },
};
const about = ({ warnings }, code) => warnings.filter((warning) => warning.code === code).map(({ message }) => message);
const text = ({ files }) => new TextDecoder().decode(files[0].bytes);

for (const [fault, misfit] of Object.entries(MISFITS)) {
  test(`a building with ${fault} is drawn without rooms, and named`, () => {
    const document = { buildings: [sound, { ...misfit, id: "odd", name: "The Folly" }] };
    assert.throws(() => planBuilding(misfit), { code: "doesNotFit" });
    const results = [
      ...["exterior", "interior", "bricks"].map((detail) => buildScene(document, { detail })),
      exportGlb(document, { detail: "interior", collision: true, markers: true }),
      exportGeoJson(document, { detail: "interior" }),
      exportCsv(document),
      exportSvg(document, { drawings: ["floorPlans"] }),
      exportVtt(document, { pixelsPerSquare: 16 }),
    ];
    for (const result of results) assert.match(about(result, "massingOnly").join("|"), /^The Folly: [^|]+$/);

    const { owners, stats } = results[1];
    const partsOf = (id) => new Set(owners.filter(({ entry }) => entry === id).map(({ part }) => part));
    assert.equal(stats.buildings, 2);
    assert.deepEqual(
      ["wall", "roof", "furniture"].map((part) => [partsOf("sound").has(part), partsOf("odd").has(part)]),
      [[true, true], [true, true], [true, false]],
    ); // prettier-ignore
    const layers = JSON.parse(text(results[4])).features.filter(({ properties }) => properties.entry === "odd");
    assert.deepEqual(
      layers.map(({ properties }) => properties.layer),
      ["sidewalks", "buildings"],
    );
    for (const { files } of results.slice(-2)) assert.ok(files.every(({ name }) => name.startsWith("sound")));
  });
}

test("a tower too thin for its stair keeps its height", () => {
  const top = (storeys) => buildScene({ buildings: [{ footprint: box(0, 0, 3.5, 3.5), storeys }] }).bounds.max[1];
  assert.ok(top(4) > top(1) + 6);
});

test("a mistake in a building is still an error", () => {
  assert.throws(() => buildScene({ buildings: [{ kind: "igloo" }] }), { path: "buildings[0].kind" });
});

test("a wide floor with a jagged edge has a door and a stair", () => {
  const gear = (teeth, tips, roots) =>
    Array.from({ length: 2 * teeth }, (_, i) => {
      const [radius, angle] = [i % 2 ? tips : roots, (i * Math.PI) / teeth];
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
  for (const [footprint, trimmed] of [
    [gear(30, 12, 10), 1],
    [gear(20, 12, 10), 0],
  ]) {
    const plan = planBuilding({ footprint, storeys: 2 });
    const [{ stairs, doors }] = plan.floors;
    assert.deepEqual([plan.floors.length, stairs.length > 0, doors.some(({ main }) => main)], [2, true, true]);
    assert.equal(about(plan, "footprintTrimmed").length, trimmed);
  }
});

test("too many buildings for the usual detail come as massing, unless that detail was asked for", () => {
  const buildings = Array.from({ length: 1201 }, (_, i) => ({
    footprint: box(9 * (i % 40), 9 * Math.floor(i / 40), 6, 6),
  }));
  const { files, warnings } = exportGlb({ buildings });
  assert.equal(warnings[0].code, "lessDetail");
  assert.ok(Buffer.from(files[0].bytes).equals(exportGlb({ buildings }, { detail: "massing" }).files[0].bytes));
  assert.throws(() => exportGlb({ buildings }, { detail: "exterior" }), { code: "tooLarge", path: "detail" });
  assert.deepEqual(about(exportGlb({ buildings: buildings.slice(0, 2) }), "lessDetail"), []);
});
