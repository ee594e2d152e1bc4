// A document's library: entries that are named once, replace built-in ones, and are refused by their paths.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, decodeLink, editPlan, encodeLink, fillRow, generateBlock } from "frontage";
import { exportSvg, generateTown, planBuilding } from "frontage";
import { instancesOf, isUnscaled, namesIn } from "./support/instances.js";

await init();

// prettier-ignore
const OUTLINE = [[0, 0], [46, 0], [46, 30], [0, 30]];
const LIBRARY = {
  materials: { cladding: { color: "#d9e2e0", metres: 2, metresUp: 0.5 } },
  styles: { liner: { walls: [{ material: "cladding" }] }, blueLiner: { extends: "liner", pitch: 20 } },
  fittings: { beacon: { rules: [{ slot: "ridgeEnd", use: ["flag"] }] } },
  kinds: { cabin: { extends: "cottage", styles: ["blueLiner"], fittings: ["beacon"] } },
};

test("entries name each other, and are used by name in buildings, rules, rows and towns", () => {
  const plan = planBuilding({ kind: "cabin", library: LIBRARY });
  assert.deepEqual([plan.kind, plan.style], ["cabin", "blueLiner"]);
  const document = {
    library: LIBRARY,
    blocks: [{ outline: OUTLINE, buildingRules: [{ kind: "cabin" }] }],
    // prettier-ignore
    rows: [{ street: [[0, 100], [40, 100]], style: "liner" }],
    towns: [{ center: [500, 0], radius: 60, style: "liner" }],
  };
  const scene = buildScene(document, { detail: "massing" });
  const { ownerRanges } = scene.batches.find((batch) => batch.material === "cladding");
  const entries = Array.from(ownerRanges, (owner) => scene.owners[owner]?.entry).filter((_, index) => index % 2);
  assert.deepEqual([...new Set(entries.map((entry) => entry.split("[")[0]))].sort(), ["blocks", "rows", "towns"]);
  assert.ok(namesIn(scene).includes("flag"));
  assert.deepEqual(scene.materials, LIBRARY.materials);
  assert.deepEqual(decodeLink(encodeLink(document)).library, LIBRARY);
});

test("the inputs that generators give carry the library, and so are whole", () => {
  const [block] = generateTown({ radius: 60, style: "liner", library: LIBRARY }).blocks;
  const { building } = generateBlock(block).lots.find((lot) => lot.building);
  // prettier-ignore
  const [house] = fillRow({ street: [[0, 0], [30, 0]], style: "liner", library: LIBRARY }).houses;
  for (const input of [building, house.building]) {
    assert.equal(planBuilding(input).style, "liner");
    assert.ok(namesIn(buildScene({ buildings: [input] })).includes("mergedCladding"));
  }
});

test("an entry with a built-in name takes its place, and can extend it, without moving a lot", () => {
  const library = { kinds: { townhouse: { extends: "townhouse", name: "terrace" } } };
  const [usual, changed] = [{}, { library }].map((more) => generateBlock({ outline: OUTLINE, ...more }).lots);
  assert.deepEqual(
    changed.map((lot) => lot.polygon),
    usual.map((lot) => lot.polygon),
  );
  assert.equal(planBuilding({ kind: "townhouse", library }).kind, "terrace");
});

test("a change to the library is never answered from a cache", () => {
  const colorOf = (color) => {
    const library = { styles: { own: { walls: [{ material: "brick", colors: [color] }] } } };
    const { batches } = buildScene({ library, buildings: [{ style: "own" }] });
    return batches.find((batch) => batch.material === "brick").vertexColors.slice(0, 3);
  };
  const [red, blue] = ["#ff0000", "#0000ff"].map(colorOf);
  assert.ok(red[0] > red[2] && blue[2] > blue[0]);
});

test("a locked house keeps a kind of the library, and says so when that is gone", () => {
  const block = { outline: OUTLINE, buildingRules: [{ kind: "cabin" }], edits: [{ at: [20, 3], locked: true }] };
  const { kept } = generateBlock({ ...block, library: LIBRARY });
  const later = { ...block, buildingRules: [], kept };
  assert.ok(generateBlock({ ...later, library: LIBRARY }).lots.some((lot) => lot.building?.kind === "cabin"));
  assert.throws(() => generateBlock(later), { path: "kept", message: /no kind "cabin"/ });
});

test("an own material lies at its true scale, across and up", () => {
  const { batches } = buildScene({ library: LIBRARY, buildings: [{ style: "liner" }] }, { detail: "massing" });
  const { positions, uvs } = batches.find((batch) => batch.material === "cladding");
  const metres = (a, b) => Math.hypot(...[0, 1, 2].map((axis) => positions[3 * a + axis] - positions[3 * b + axis]));
  assert.ok(Math.abs(Math.abs(uvs[2] - uvs[0]) * 2 - metres(0, 1)) < 1e-3);
  assert.ok(Math.abs((uvs[5] - uvs[3]) * 0.5 - metres(1, 2)) < 1e-3);
});

test("a material that replaces others drops their colours, unless it asks for them", () => {
  const paving = (tint) => {
    const library = { materials: { asphalt: { replaces: ["cobbles", "flagstones"], tint } } };
    const { batches } = buildScene({ library, blocks: [{ outline: OUTLINE }] });
    assert.ok(batches.every(({ material }) => !["cobbles", "flagstones"].includes(material)));
    return batches.find((batch) => batch.name === "mergedAsphalt");
  };
  assert.deepEqual([paving(false).vertexColors, paving(true).vertexColors?.length > 0], [undefined, true]);
});

test("a replacement stands wherever the original did: outdoors, indoors and in assemblies", () => {
  const document = { blocks: [{ outline: OUTLINE, seed: 2 }] };
  const usual = buildScene(document, { detail: "interior" });
  for (const name of ["bush", "bed", "chimneyPot"]) {
    const scene = buildScene(
      { ...document, library: { parts: { [name]: { size: [1, 1, 1] } } } },
      { detail: "interior" },
    );
    const places = (of) =>
      instancesOf(of, name).map(({ pivot, scale }) => [...pivot, ...scale].map((it) => it.toFixed(2)));
    assert.ok(places(usual).length > 0 && scene.batches.find((batch) => batch.name === name).model, name);
    assert.deepEqual(places(scene), places(usual), name);
  }
});

test("a whole lamp or tree can be replaced at its true size, or removed", () => {
  const parts = {
    globe: { size: [0.4, 4, 0.4], anchor: [0, 0, 0.2], fit: "fixed", replaces: ["streetLamp"] },
    tree: { members: [] },
  };
  const [usual, scene] = [{}, { parts }].map((library) => buildScene({ library, blocks: [{ outline: OUTLINE }] }));
  const feet = (of, name) => instancesOf(of, name).map(({ pivot }) => pivot.toArray());
  assert.ok(feet(usual, "streetLamp").length > 3 && namesIn(usual).includes("treeTrunk"));
  assert.deepEqual(feet(scene, "globe"), feet(usual, "streetLamp"));
  assert.ok(instancesOf(scene, "globe").every(isUnscaled));
  assert.ok(!namesIn(scene).some((name) => /^(tree|streetLamp)/.test(name)));
});

test("own parts stay instances beside a baked building, and have their turn on a building site", () => {
  const library = { parts: { plate: { size: [1, 1, 0.1], fit: "stretched" } } };
  const building = { style: { rules: [{ slot: "window", use: ["plate"] }] } };
  const count = (more) => instancesOf(buildScene({ library, buildings: [{ ...building, ...more }] }), "plate").length;
  assert.ok(count({}) > 3 && count({ bake: true }) === count({}));
  const { batches } = buildScene({ library, buildings: [building] }, { detail: "bricks" });
  assert.ok(batches.find((batch) => batch.name === "plate").orders.every((order) => order > 0.8 && order < 1));
});

const MUSIC = {
  parts: { spinet: { size: [1.3, 0.9, 0.6] } },
  furniture: { spinet: {} },
  recipes: {
    bedroom: {
      without: ["wardrobe"],
      steps: [{ groups: [[{ kind: "spinet" }, { kind: "stool", at: [0, 0.85] }]], piece: "spinet" }],
    },
  },
};

test("own furniture is planned by own recipes at its true size, drawn, and can be pinned", () => {
  const building = { kind: "manor", seed: 1, library: MUSIC };
  const plan = planBuilding(building);
  const pieces = [plan.cellar, ...plan.floors, plan.attic].flatMap((floor) => floor?.furniture ?? []);
  const spinets = pieces.filter(({ kind }) => kind === "spinet");
  assert.ok(spinets.length > 1 && spinets.every(({ height }) => height === 0.9));
  assert.ok(pieces.some(({ kind }) => kind === "bed"));
  const drawn = instancesOf(buildScene({ buildings: [building] }, { detail: "interior" }), "spinet");
  assert.ok(drawn.length === spinets.length && drawn.every(isUnscaled));
  const [a, b, c] = spinets[0].polygon;
  const middle = drawn[0].box.getCenter(drawn[0].pivot.clone());
  assert.ok(Math.hypot(middle.x - (a[0] + c[0]) / 2, middle.z + (a[1] + c[1]) / 2) < 1e-3);
  assert.ok(drawn[0].front.x * (c[0] - b[0]) - drawn[0].front.z * (c[1] - b[1]) > 0.59);
  assert.ok(exportSvg({ buildings: [building] }).files.length > 0);

  const floor = plan.floors.findIndex(({ furniture }) => furniture.includes(spinets[0]));
  const piece = plan.floors[floor].furniture.indexOf(spinets[0]);
  const { layout } = editPlan(building, { action: "removeFurniture", floor, piece });
  const edit = { action: "addFurniture", floor, furniture: "spinet", at: [(a[0] + c[0]) / 2, (a[1] + c[1]) / 2] };
  assert.match(JSON.stringify(editPlan({ ...building, layout }, edit).layout), /"spinet"/);
});

test("a piece joins the rooms that it names", () => {
  const library = { parts: MUSIC.parts, furniture: { spinet: { rooms: { bedroom: 1 } } } };
  const { floors } = planBuilding({ kind: "manor", seed: 1, library });
  const rooms = floors.flatMap(({ rooms, furniture }) =>
    rooms.filter(({ id }) => furniture.some(({ kind, room }) => kind === "spinet" && room === id)),
  );
  assert.ok(rooms.length > 0 && rooms.every(({ furnishing }) => furnishing === "bedroom"));
});

test("a fault of a library is refused by its path, though nothing uses the entry", () => {
  const rule = (fields) => ({ styles: { s: { rules: [{ slot: "window", use: ["trim"], ...fields }] } } });
  const mesh = { size: [1, 1, 1] };
  for (const [library, path, message] of [
    [rule({ use: ["nothing"] }), "styles.s.rules[0].use", /no part "nothing"/],
    [rule({ with: ["casment"] }), "styles.s.rules[0].with", /no trait "casment".*casement/],
    [rule({ slot: "windows" }), "styles.s.rules[0].slot", /window/],
    [rule({ weights: [1, 2] }), "styles.s.rules[0].weights", /one for each/],
    [{ styles: { a: { extends: "b" }, b: { extends: "a" } } }, "styles.a.extends", /circle/],
    [{ styles: { s: { walls: [{ material: "tin" }] } } }, "styles.s.walls[0].material", /no material "tin"/],
    [{ kinds: { k: { extends: "inn", sign: "anchor" } } }, "kinds.k.sign", /no fitting "anchor"/],
    [{ parts: { p: {} } }, "parts.p.size", /required/],
    [{ parts: { p: { members: [{ part: "p" }] } } }, "parts.p", /holds itself/],
    [{ parts: { p: { members: [{ part: "trim", x: "wide" }] } } }, "parts.p.members[0].x", /100%/],
    [{ parts: { p: { ...mesh, replaces: ["lamp"] } } }, "parts.p.replaces", /no built-in part "lamp"/],
    [{ parts: { bush: mesh, p: { ...mesh, replaces: ["bush"] } } }, "parts.p.replaces", /already replaced/],
    [{ materials: { m: { replaces: ["water"] } } }, "materials.m.replaces", /cannot be replaced/],
    [{ materials: { m: { metres: 0 } } }, "materials.m.metres", /0\.01/],
    [{ furniture: { harp: {} } }, "furniture.harp.part", /no part "harp"/],
    [{ recipes: { r: { steps: [{ piece: "harp" }] } } }, "recipes.r.steps[0].piece", /no furniture "harp"/],
    [
      { recipes: { r: { steps: [{ groups: [[{ kind: "bed" }, { kind: "chest" }]] }] } } },
      "recipes.r.steps[0].groups[0][1].at",
      /overlap/,
    ],
  ]) {
    const refusal = { name: "FrontageError", path: `library.${path}`, message };
    assert.throws(() => buildScene({ library }), refusal);
    assert.throws(() => planBuilding({ library }), refusal);
  }
});

test("one name cannot mean two things in a document", () => {
  const [library, other] = [1, 2].map((metres) => ({ materials: { tin: { metres } } }));
  assert.throws(() => buildScene({ library, buildings: [{ library: other }] }), {
    path: "buildings[0].library.materials.tin",
  });
});

test("assemblies that multiply without end are refused, and do not run out of memory", () => {
  const row = (part) => ({ every: 0.05, members: Array(32).fill({ part }) });
  const parts = { a: row("trim"), b: row("a"), c: row("b"), d: row("c") };
  const style = { rules: ["window", "pier", "wall", "band", "surround"].map((slot) => ({ slot, use: ["d"] })) };
  const building = { kind: "tenement", storeys: 12, style, footprint: OUTLINE.map(([x, y]) => [2 * x, 2 * y]) };
  assert.throws(() => buildScene({ library: { parts }, buildings: [building] }, { detail: "exterior" }), {
    code: "tooLarge",
  });
});
