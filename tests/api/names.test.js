import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, exportGlb, exportSvg, generateBlock, generateTown } from "frontage";
import { importGeoJson, resolveWorld, themes } from "frontage";

await init();

// prettier-ignore
const block = { outline: [[0, 0], [90, 0], [90, 45], [0, 45]], seed: 3, buildingRules: [{ kind: "shop" }] };
// prettier-ignore
const cross = [[[-80, 0], [0, 0]], [[80, 10], [0, 0]], [[0, 0], [0, 70]], [[0, -70], [0, 0]]].map((path) => ({ path }));
const namesOf = (things) => things.flatMap(({ name }) => name ?? []);
const unnamed = (value) =>
  JSON.stringify(value, (key, field) => (["name", "nameShare", "inventsNames"].includes(key) ? undefined : field));
const trianglesOf = (building, detail) =>
  buildScene({ buildings: [building] }, { detail }).batches.reduce(
    (sum, { indices, matrices }) => sum + (indices.length / 3) * Math.max((matrices?.length ?? 0) / 16, 1),
    0,
  );

for (const theme of Object.keys(themes())) {
  test(`a town of the theme ${theme} names itself, its streets and its trades, and moves nothing for it`, () => {
    const town = generateTown({ theme, seed: 5 });
    assert.match(town.name, /^[A-Z][^{}]+$/);
    assert.ok(town.streets.every(({ name }) => /^[A-Z][^{}]+$/.test(name)));
    const buildings = namesOf(town.blocks.flatMap((block) => generateBlock(block).lots));
    assert.ok(buildings.length > 0);
    assert.ok(new Set(buildings).size >= 0.97 * buildings.length, buildings.join());
    const bare = generateTown({ theme, seed: 5, inventsNames: false });
    assert.deepEqual(namesOf([bare, ...bare.streets, ...bare.blocks.flatMap((it) => generateBlock(it).lots)]), []);
    assert.equal(unnamed(bare), unnamed(town));
  });

  test(`streets of one name are one street in the theme ${theme}`, () => {
    const { streets } = generateTown({ theme, seed: 6 });
    const ends = ({ path }) => [path[0], path.at(-1)];
    const meet = (a, b) => ends(a).some(([x, y]) => ends(b).some(([u, v]) => Math.hypot(x - u, y - v) < 0.02));
    for (const street of streets) {
      const namesakes = streets.filter((other) => other !== street && other.name === street.name);
      assert.ok(namesakes.length === 0 || namesakes.some((other) => meet(street, other)), street.name);
    }
  });
}

test("a street keeps its name across a junction, and a given name wins", () => {
  const names = (input) => namesOf(generateTown({ streets: cross, inventsNames: true, ...input }).streets);
  const [west, east, north, south] = names();
  assert.deepEqual([east, south], [west, north]);
  assert.notEqual(west, north);
  const streetNames = [{ at: [40, 5], name: "Rope Walk" }];
  assert.deepEqual(names({ streetNames }), ["Rope Walk", "Rope Walk", north, north]);
  const streets = cross.with(0, { ...cross[0], name: "Quay" });
  assert.deepEqual(names({ streets }).slice(0, 2), ["Quay", "Quay"]);
  assert.deepEqual(names({ streets, streetNames }).slice(0, 2), ["Quay", "Rope Walk"]);
  assert.deepEqual(names({ streetNames: [{ at: [40, 5], name: "" }] }), [north, north]);
  assert.equal(generateTown({ radius: 80, name: "Ropery" }).name, "Ropery");
});

test("a street name that lies on no street has a warning", () => {
  const { warnings } = generateTown({ streets: cross, streetNames: [{ at: [40, 40], name: "Lost Lane" }] });
  const { message, at } = warnings.find(({ code }) => code === "pointUnmatched");
  assert.match(message, /streetNames\[0\], "Lost Lane"/);
  assert.deepEqual(at, [40, 40]);
});

test("an imported place gets no invented names, with or without ids", () => {
  const lonLat = ([east, north]) => [5 + east / 70_000, 52 + north / 111_000];
  const feature = (type, coordinates, properties) => ({ type: "Feature", properties, geometry: { type, coordinates } });
  const roads = cross.map(({ path }, i) =>
    feature("LineString", path.map(lonLat), { highway: "residential", name: i === 0 ? "Kade" : undefined }),
  );
  const ring = [...block.outline, block.outline[0]].map(([east, north]) => lonLat([east + 300, north]));
  const features = [...roads, feature("Polygon", [ring], { place: "city_block" })];
  for (const identify of [(it) => it, (it, id) => ({ ...it, id: `way/${id}` })]) {
    const { document } = importGeoJson(JSON.stringify({ type: "FeatureCollection", features: features.map(identify) }));
    const town = generateTown(document.towns[0]);
    assert.deepEqual(namesOf([town, ...town.streets]), ["Kade"]);
    const shops = [...town.blocks, ...document.blocks].map((it) => ({ ...it, buildingRules: block.buildingRules }));
    assert.deepEqual(namesOf(shops.flatMap((it) => generateBlock(it).lots)), []);
  }
});

test("naming one building changes nothing else", () => {
  const before = generateBlock(block).lots;
  const { id } = before.find(({ name }) => name);
  for (const name of ["Quill & Daughter", ""]) {
    const after = generateBlock({ ...block, edits: [{ lot: id, building: { name } }] }).lots;
    assert.deepEqual(
      after.map((lot) => lot.name),
      before.map((lot) => (lot.id === id ? name || undefined : lot.name)),
    );
    assert.equal(unnamed(after), unnamed(before));
  }
});

test("a building has one name, whichever part of the world is asked for", () => {
  const document = { blocks: [{ ...block, id: "b" }], rows: [{ id: "r", street: [[0, 200], [300, 200]] }] }; // prettier-ignore
  const named = resolveWorld(document, { detail: "massing" }).buildings.filter(({ name }) => name);
  assert.deepEqual(new Set(named.map(({ entry }) => entry)), new Set(["b", "r"]));
  for (const { entry, lot, name } of named) {
    assert.equal(resolveWorld(document, { detail: "massing", only: [{ entry, lot }] }).buildings[0].name, name);
  }
});

test("an edit names a house of a row, or takes its name away", () => {
  const street = [[0, 0], [300, 0]]; // prettier-ignore
  const names = (edits) =>
    resolveWorld({ rows: [{ street, edits }] }, { detail: "massing" }).buildings.map((it) => it.name);
  const before = names([]);
  const house = before.findIndex(Boolean);
  assert.deepEqual(names([{ house, name: "The Last Drop" }]), before.with(house, "The Last Drop"));
  assert.deepEqual(names([{ house, name: "" }]), before.with(house, undefined));
});

test("an invented name names no file and no node", () => {
  const document = { towns: [{ radius: 60, seed: 1 }], buildings: [{ kind: "inn", at: [400, 0] }] };
  const names = namesOf([generateTown(document.towns[0]), ...resolveWorld(document, { detail: "massing" }).buildings]);
  const { bytes } = exportGlb(document, { detail: "massing" }).files[0];
  const json = Buffer.from(bytes.subarray(20, 20 + Buffer.from(bytes).readUInt32LE(12)));
  const nodes = namesOf(JSON.parse(json).nodes);
  assert.ok(names.length > 2 && !nodes.some((node) => names.includes(node)));
  assert.equal(exportSvg(document, { only: ["buildings[0]"] }).files[0].name, "buildings-0-plans.svg");
});

test("a name is on its sign from close by only, in few triangles", () => {
  for (const kind of ["inn", "shop", "bakery", "smithy", "bank", "taverna"]) {
    for (const seed of [1, 2, 3, 4]) {
      const added = (name, detail) =>
        trianglesOf({ kind, seed, name }, detail) - trianglesOf({ kind, seed, name: "" }, detail);
      const cost = added("The Red Lion", "exterior");
      assert.ok(cost !== 0 && cost < 140, `${kind} ${seed}: ${cost}`);
      assert.equal(added("The Red Lions", "exterior") - cost, 22, "an S is eleven strokes");
      assert.equal(added("Thé Rëd Lìon", "exterior"), cost);
      assert.equal(added("獅", "exterior"), 0);
      assert.equal(added("The Red Lion", "facades"), 0);
    }
  }
  const hotel = (name) => trianglesOf({ kind: "hotel", storeys: 3, name }, "exterior");
  assert.ok(hotel("Grand Harbour Hotel") > hotel(""));
});

test("a theme and a kind bring their own words", () => {
  const theme = { extends: "modern", names: { town: ["{peak}heim"], peak: ["Frost"] } };
  assert.equal(generateTown({ theme, radius: 80 }).name, "Frostheim");
  const ofKind = (names) => generateBlock({ ...block, theme, buildingRules: [{ kind: { extends: "shop", names } }] });
  assert.deepEqual(new Set(namesOf(ofKind(["{peak} Potions"]).lots)), new Set(["Frost Potions"]));
  const { lots, warnings } = ofKind(["{wizard}'s"]);
  assert.deepEqual(namesOf(lots), []);
  assert.match(warnings.find(({ code }) => code === "namesMissing").message, /"wizard"/);
  assert.throws(() => ofKind(["{peak"]), { path: "buildingRules[0].kind.names[0]", message: /brace/ });
});

test("a faulty list of names is refused by its name", () => {
  for (const [names, path, message] of [
    [{ town: ["{peak}heim"] }, "theme.names.town", /"peak", which is missing/],
    [{ town: ["{town} Magna"] }, "theme.names.town", /circle/],
    [{ lane: ["Fine", "}plant{"] }, "theme.names.lane[1]", /brace/],
    [{ lane: ["{plant}".repeat(5)] }, "theme.names.lane[0]", /more than 4/],
  ]) {
    assert.throws(() => generateTown({ theme: { names } }), { name: "FrontageError", path, message });
  }
});
