// Themes: the table, their defaults, a caller's own, and that each works in everything.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, * as frontage from "frontage";

await init();
const { buildScene, decodeLink, encodeLink, fillRow, generateBlock, generateTown, importGeoJson, planBuilding } =
  frontage;
const { kinds, resolveWorld, themes } = frontage;

// prettier-ignore
const outline = [[0, 0], [90, 0], [90, 56], [0, 56]];
// prettier-ignore
const street = [[0, 0], [110, 6]];
const NEWER = Object.keys(themes()).filter((name) => name !== "oldTown");
const buildingsOf = ({ lots }) => lots.flatMap((lot) => lot.building ?? []);
const kindsOf = (buildings) => [...new Set(buildings.map(({ kind }) => kind))].sort();
const withoutTheme = (value) =>
  JSON.parse(JSON.stringify(value, (key, field) => (key === "theme" ? undefined : field)));

test("the old town is the default", () => {
  assert.deepEqual(Object.keys(themes()).sort(), ["mediterranean", "modern", "oldTown", "suburb"]);
  assert.deepEqual(generateBlock({ outline, theme: "oldTown" }), generateBlock({ outline }));
  assert.deepEqual(fillRow({ street, theme: "oldTown" }), fillRow({ street }));
  assert.deepEqual(withoutTheme(generateTown({ radius: 150, theme: "oldTown" })), generateTown({ radius: 150 }));
});

test("each entry of the table is a valid custom theme, and gives the same", () => {
  for (const [name, theme] of Object.entries(themes())) {
    assert.deepEqual(generateBlock({ outline, theme }), generateBlock({ outline, theme: name }), name);
    assert.deepEqual(fillRow({ street, theme }), fillRow({ street, theme: name }), name);
    assert.ok(generateTown({ radius: 120, theme }).blocks.length > 2, name);
  }
});

test("a theme builds its own kinds in a block, a row and a town, and each of them plans", () => {
  const old = new Set([...themes().oldTown.kinds, ...themes().oldTown.landmarks].map(({ kind }) => kind));
  for (const theme of NEWER) {
    const inTown = generateTown({ theme, seed: 5, radius: 150 }).blocks.flatMap((it) => buildingsOf(generateBlock(it)));
    const inRow = fillRow({ street, theme }).houses.map((house) => house.building);
    for (const buildings of [buildingsOf(generateBlock({ outline, theme })), inRow, inTown]) {
      assert.ok(
        buildings.filter(({ kind }) => !old.has(kind)).length > 0.6 * buildings.length,
        `${theme}: ${kindsOf(buildings)}`,
      );
      for (const building of buildings.slice(0, 12))
        assert.ok(planBuilding(building).floors[0].doors.some((door) => door.main));
    }
  }
});

test("every theme has a scene at every detail, on hills too, and every export", () => {
  for (const theme of NEWER) {
    // prettier-ignore
    const doc = { blocks: [{ outline: [[0, 0], [46, 0], [46, 34], [0, 34]], theme }], rows: [{ street: [[0, 70], [60, 70]], theme }] };
    for (const detail of ["massing", "facades", "exterior", "interior"]) {
      const scene = buildScene(
        { ...doc, terrain: detail === "facades" ? { relief: { seed: 2 }, horizon: 0 } : undefined },
        { detail },
      );
      assert.ok(scene.stats.buildings > 1, `${theme} at ${detail}`);
      assert.deepEqual(
        scene.warnings.filter(({ code }) => code === "massingOnly"),
        [],
        theme,
      );
    }
    assert.ok(buildScene({ blocks: doc.blocks }, { detail: "bricks" }).stats.buildings > 0, theme);
    for (const name of ["exportGlb", "exportSvg", "exportGeoJson", "exportCsv"]) {
      assert.ok(frontage[name]({ blocks: doc.blocks }).files.length > 0, `${name} of ${theme}`);
    }
    assert.ok(frontage.exportVtt({ blocks: doc.blocks }, { pixelsPerSquare: 10 }).files.length > 0, theme);
  }
});

test("a theme's defaults give way to an option, even one with its usual value, and a link keeps that option", () => {
  const theme = { block: { lotWidth: [20, 24], infill: false } };
  const count = (block) => resolveWorld({ blocks: [block] }, { detail: "massing" }).buildings.length;
  const narrow = { outline, theme, lotWidth: [7, 12], infill: true };
  assert.equal(count({ outline, theme }), count({ outline, lotWidth: [20, 24] }));
  assert.deepEqual(generateBlock(narrow), generateBlock({ outline }));
  assert.deepEqual(decodeLink(encodeLink({ blocks: [narrow] })).blocks, [narrow]);
  assert.deepEqual(decodeLink(encodeLink({ blocks: [{ outline, theme }] })).blocks, [{ outline, theme }]);
});

test("a theme of the library extends another, and may name the library's kinds and styles", () => {
  const library = {
    kinds: { hut: { extends: "cottage" } },
    styles: { tarred: { extends: "weatherboard" } },
    themes: {
      camp: { kinds: [{ kind: "hut" }], landmarks: [], fallbacks: ["hut", "hut"], styles: ["tarred"] },
      wideCamp: { extends: "camp", block: { lotWidth: 15 }, siting: { front: 4, width: 7, depth: 8 } },
    },
  };
  const { buildings } = resolveWorld({ library, blocks: [{ outline, theme: "wideCamp" }] }, { detail: "massing" });
  assert.deepEqual(
    buildings.map(({ input }) => input.footprint),
    buildingsOf(generateBlock({ outline, library, theme: "wideCamp" })).map((it) => it.footprint),
  );
  assert.ok(buildings.length > 8 && buildings.length < 22);
  for (const { input } of buildings)
    assert.deepEqual([input.kind, input.style, input.footprint.length], ["hut", "tarred", 4]);
});

test("a custom theme changes, adds and removes districts and monuments", () => {
  const districts = { poor: null, yards: { chance: 50, block: { buildingRules: [{ kind: "barn" }] } } };
  const monuments = { minster: null, temple: null, chapel: null, keep: null, hall: { kind: "bank" }, inn: null };
  const town = generateTown({ seed: 2, radius: 220, theme: { extends: "oldTown", districts, monuments } });
  const named = (name) => town.districts.find((district) => district.name === name);
  assert.equal(named("poor"), undefined);
  assert.ok(named("yards").blocks.length > 0);
  assert.deepEqual(
    town.blocks.flatMap((block) => block.edits ?? []).map((edit) => edit.building.kind),
    ["bank"],
  );
});

test("a painted district outlasts a change of theme", () => {
  const { blocks } = generateTown({ radius: 200, theme: "modern" });
  const at = [0, 1].map(
    (axis) => blocks[0].outline.reduce((sum, point) => sum + point[axis], 0) / blocks[0].outline.length,
  );
  const town = generateTown({ radius: 200, theme: "modern", zones: [{ at, district: "garrison" }] });
  assert.deepEqual(town.districts.find(({ name }) => name === "garrison").blocks, [blocks[0].id]);
  assert.equal(town.blocks[0].theme, "oldTown");
});

test("an import takes a theme for its footprints, its lots and its streets", () => {
  // prettier-ignore
  const box = (x, y, width, depth, properties) => ({
    type: "Feature", properties, geometry: { type: "Polygon", coordinates: [[[x, y], [x + width, y], [x + width, y + depth], [x, y + depth], [x, y]]] },
  });
  const features = [
    box(0, 10, 40, 18, { building: "school" }),
    box(50, 10, 26, 24, { building: "office", "building:levels": 30 }),
    box(90, 10, 30, 14, { building: "residential" }),
    // prettier-ignore
    { type: "Feature", properties: { highway: "residential" }, geometry: { type: "LineString", coordinates: [[-10, 0], [140, 0]] } },
  ];
  const text = JSON.stringify({ type: "FeatureCollection", features });
  const { buildings, towns } = importGeoJson(text, { unit: 1, theme: "modern" }).document;
  assert.deepEqual([buildings[0].kind, buildings[1].kind, buildings[1].storeys], ["school", "office", 30]);
  assert.ok(kinds()[buildings[2].kind].home && themes().modern.kinds.some(({ kind }) => kind === buildings[2].kind));
  assert.equal(towns[0].theme, "modern");
  assert.equal(generateTown(towns[0]).streets.length, 1);
  assert.equal(importGeoJson(text, { unit: 1, theme: "oldTown" }).document.buildings[0].kind, "guildhall");
  assert.throws(() => importGeoJson(text, { theme: "moderne" }), { path: "theme" });
});

test("a theme that is at fault is refused with the path of the fault", () => {
  const refused = (theme, path, message = /./) =>
    assert.throws(() => generateBlock({ outline, theme }), { path, message });
  refused("gothic", "theme", /oldTown, modern, suburb, mediterranean/);
  refused({ extends: "gothic" }, "theme.extends");
  refused({ kinds: [{ kind: "igloo" }] }, "theme.kinds[0].kind", /igloo/);
  refused({ siting: { depth: 1 } }, "theme.siting.depth", /4 to 100/);
  refused({ block: { lotWdith: 9 } }, "theme.block.lotWdith");
  refused({ block: { outline } }, "theme.block.outline");
  refused({ monuments: { hall: { storeys: 2 } } }, "theme.monuments.hall.kind");
  refused({ houses: [] }, "theme.houses");
  assert.throws(() => generateTown({ theme: { districts: { all: { block: 3 } } } }), {
    path: "theme.districts.all.block",
  });
  const library = { themes: { a: { extends: "b" }, b: { extends: "a" } } };
  assert.throws(() => buildScene({ library }), { path: "library.themes.a.extends", message: /circle/ });
});
