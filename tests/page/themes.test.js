// Themes in the planner: their defaults, changing from one to another, and what follows the theme of the work.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generateBlock, generateTown, themes } from "frontage";
import { readPack, writePack } from "frontage/pack";
import { joinLibraries } from "../../js/pack/joining.ts";
import { entriesOf } from "../../www/entries/index.ts";
import { kindsOf, themeOf } from "../../www/entries/themes.ts";
import { chooseChunks } from "../../www/generation/detail.ts";
import { weightOf } from "../../www/generation/weights.ts";
import { fieldsIn, groupsOf, withTowerReach } from "../../www/panel/theme-fields.ts";
import { drawThrough, openPage, plain, reload, settled } from "./support/page.js";

const OUTLINE = [[0, 0], [60, 0], [60, 44], [0, 44]]; // prettier-ignore
const BLOCK = { id: "b", seed: 1, outline: OUTLINE };
/** Its numbers do not move when the built-in themes are tuned. */
const FARM = {
  kinds: [{ kind: "barn" }, { kind: "shed" }],
  landmarks: [],
  fallbacks: ["shed", "barn"],
  houses: [{ kind: "barn" }],
  styles: ["weatherboard"],
  monuments: {},
  siting: { front: 5, side: 1.5, depth: [8, 10] },
  block: { lotWidth: [18, 60], method: "perimeter", infill: false },
  town: { pattern: "grid", radius: 200 },
  districts: { yards: { block: { lotWidth: [20, 22] } } },
};
const LIBRARY = { themes: { farm: FARM, ranch: { extends: "farm", block: { method: null, vacancy: 0.1 } } } };

const inputOf = (page, id = "b") => page.findEntry(page.doc.value, id).input;
const lotsOf = (page, id) => page.layoutOf(inputOf(page, id)).lots;
const housesIn = (lots) => lots.map(({ polygon, building }) => [polygon, building?.kind, building?.seed]);
const set = (page, settings, id = "b") => page.changeOf(page.findEntry(page.doc.value, id))(settings);

test("the page reads a theme's defaults as the core does", async () => {
  await openPage();
  for (const theme of [...Object.keys(themes()), "farm", "ranch", { extends: "ranch", block: { lotWidth: 25 } }]) {
    const fields = fieldsIn(themeOf({ theme, library: LIBRARY }), "blocks");
    const shown = Object.fromEntries(fields.map((field) => [field.name, field.default]));
    const input = { ...BLOCK, theme, library: LIBRARY };
    assert.deepEqual(generateBlock({ ...shown, ...input }).lots, generateBlock(input).lots, JSON.stringify(theme));
  }
  const { shape } = fieldsIn(themeOf({ theme: "farm", library: LIBRARY }), "blocks").find(
    (it) => it.name === "lotWidth",
  );
  assert.ok(shape.slider[1] > 60, "the slider reaches past the theme's widest lot");
});

test("a value that is the schema's default, and not the theme's, outlasts a reload", async () => {
  let page = await openPage({ library: LIBRARY, blocks: [{ ...BLOCK, theme: "farm" }] });
  set(page, { method: "rays", infill: true });
  await settled(page);
  page = await reload(page);
  assert.deepEqual([inputOf(page).method, inputOf(page).infill], ["rays", true]);
});

test("a change of theme is one step, gives what that theme gives anywhere, and leaves no trace when taken back", async () => {
  const page = await openPage({ library: LIBRARY, blocks: [BLOCK] });
  const before = page.doc.value;
  for (const theme of ["farm", "modern", "suburb", "mediterranean"]) {
    assert.ok(page.changeTheme(["b"], theme));
    assert.deepEqual(housesIn(lotsOf(page)), housesIn(generateBlock({ ...BLOCK, theme, library: LIBRARY }).lots));
    page.undo();
    assert.equal(page.doc.value, before);
  }
  page.changeTheme(["b"], "farm");
  page.changeTheme(["b"], "oldTown");
  assert.deepEqual(plain(page.doc.value), plain(before));
});

test("a chosen setting stays and is named, whether it was set before the theme or after", async () => {
  const results = [];
  for (const isThemeFirst of [true, false]) {
    const page = await openPage({ library: LIBRARY, blocks: [BLOCK] });
    const steps = [() => page.changeTheme(["b"], "farm"), () => set(page, { lotWidth: [14, 16] })];
    for (const step of isThemeFirst ? steps : steps.toReversed()) step();
    if (!isThemeFirst) assert.match(JSON.stringify(page.notice.value), /keeps your “Lot width”/);
    results.push([plain(page.doc.value), housesIn(lotsOf(page))]);
  }
  assert.deepEqual(results[0], results[1]);
  assert.deepEqual(results[0][0].blocks[0].lotWidth, [14, 16]);
});

test("an example's own settings follow the theme, and come back with its own", async () => {
  const page = await openPage();
  for (const id of ["hamlet", "courtyard", "walled-town"]) {
    page.open({ ...page.PRESETS.find((preset) => preset.id === id).doc, library: LIBRARY });
    const [before, { id: entry }] = [page.doc.value, page.entries.value[0]];
    page.changeTheme([entry], "farm");
    const { lotWidth, lotDepthOffset, buildingRules, wall, interpolation } = inputOf(page, entry);
    assert.deepEqual([lotWidth, lotDepthOffset, buildingRules, wall].filter(Boolean), [], id);
    assert.equal(interpolation, id === "hamlet" ? "spline" : undefined, "the outline is the same");
    page.changeTheme([entry], undefined);
    assert.deepEqual(plain(page.doc.value), plain(before), id);
  }
});

test("rules lose the old theme's kinds and styles, and keep their zoning and the user's own kinds", async () => {
  const buildingRules = [
    { kind: "inn", storeys: 3, chance: 2, zoning: { front: 2 } },
    { style: "timber", roof: "hip" },
    { kind: "hut" },
  ];
  const library = { ...LIBRARY, kinds: { hut: { extends: "cottage" } } };
  const page = await openPage({ library, blocks: [{ ...BLOCK, buildingRules }] });
  page.changeTheme(["b"], "farm");
  const expected = [{ chance: 2, zoning: { front: 2 } }, { roof: "hip" }, { kind: "hut" }];
  assert.deepEqual(plain(page.doc.value).blocks[0].buildingRules, expected);
});

test("a locked house and a hand edit stay, and a town's taken block takes its new district", async () => {
  const page = await openPage({ library: LIBRARY, towns: [{ id: "t", seed: 3, radius: 80, pattern: "grid" }] });
  page.selectNext(1);
  page.toggleLot("locked");
  const { entry, lot } = page.selectedLot.value;
  const looks = ({ building: { kind, style, seed, footprint } }) => [kind, style, seed, footprint];
  await settled(page);
  page.changeTheme(["t"], "farm");
  const lots = lotsOf(page, entry.id);
  assert.deepEqual(looks(lots.find(({ id }) => id === lot.id)), looks(lot));
  assert.deepEqual([inputOf(page, entry.id).theme, inputOf(page, entry.id).streetWidth], ["farm", 0]);
  const edited = inputOf(page, entry.id).edits.map(({ building }) => building?.kind);
  const others = lots.filter(({ id, building }) => building && id !== lot.id && !edited.includes(building.kind));
  assert.ok(others.length > 0 && others.every(({ building }) => ["barn", "shed"].includes(building.kind)));
});

test("a town of drawn streets grows none under a theme that has a pattern", async () => {
  const streets = [{ path: [[0, 0], [90, 0]] }]; // prettier-ignore
  const page = await openPage({ library: LIBRARY, towns: [{ id: "t", streets }] });
  const before = page.doc.value;
  page.changeTheme(["t"], "farm");
  assert.equal(page.townOf(inputOf(page, "t")).streets.length, 1);
  assert.deepEqual(page.townOf(inputOf(page, "t")).boundary, generateTown({ streets }).boundary);
  drawThrough(page, "drawStreet", [[900, 0], [990, 0]]); // prettier-ignore
  const drawn = page.entries.value[1].input;
  assert.deepEqual([drawn.theme, page.townOf(drawn).streets.length], ["farm", 1]);
  page.undo();
  page.changeTheme(["t"], undefined);
  assert.deepEqual(plain(page.doc.value), plain(before));
});

test("new entries take the theme of the work, and a new building one of its kinds", async () => {
  const page = await openPage({ library: LIBRARY, blocks: [{ ...BLOCK, theme: "farm" }] });
  const square = (east, size) => [[east, 0], [east + size, 0], [east + size, size], [east, size]]; // prettier-ignore
  drawThrough(page, "drawBlock", square(100, 40));
  drawThrough(page, "drawRow", square(200, 40).slice(0, 2));
  drawThrough(page, "drawBuilding", square(300, 10));
  drawThrough(page, "placeTown", [[900, 0]]);
  const { blocks, rows, towns, buildings } = page.doc.value;
  assert.deepEqual([blocks[1].theme, rows[0].theme, towns[0].theme], ["farm", "farm", "farm"]);
  assert.ok(["barn", "shed"].includes(buildings[0].kind));
});

test("a theme of the library is renamed with its uses, names its kinds, and lays its town out anew", async () => {
  const farm = { ...FARM, kinds: [{ kind: "hut" }], fallbacks: ["hut", "barn"], sitings: { hut: { front: 2 } } };
  const library = { kinds: { hut: { extends: "shed" } }, themes: { ...LIBRARY.themes, farm } };
  const page = await openPage({ library, towns: [{ id: "t", radius: 70, theme: "ranch" }] });
  const expected = JSON.stringify(plain(page.doc.value)).replaceAll('"hut"', '"byre"').replaceAll('"farm"', '"croft"');
  assert.equal(page.removeEntry("themes", "ranch") || page.removeEntry("kinds", "hut"), false);
  assert.ok(page.renameEntry("kinds", "hut", "byre") && page.renameEntry("themes", "farm", "croft"));
  assert.deepEqual(plain(page.doc.value), JSON.parse(expected));

  const later = { themes: { ranch: { extends: "croft", town: { blockSize: [40, 44] } } } };
  page.edit((doc) => ({ ...doc, library: joinLibraries(doc.library, later) }));
  const town = inputOf(page, "t");
  assert.deepEqual(page.townOf(town).streets, generateTown(town).streets);
});

test("menus list each kind once, with the library's and the theme's first", async () => {
  const page = await openPage();
  const library = { ...LIBRARY, kinds: { hut: { extends: "shed" } } };
  const groups = groupsOf("kinds", themeOf({ theme: "farm", library }), library);
  assert.deepEqual([groups[0].choices, groups[1].choices], [["hut"], ["barn", "shed"]]);
  const all = page.fieldsOf("BuildingRule").find(({ name }) => name === "kind").shape.choices;
  assert.deepEqual(groups.flatMap(({ choices }) => choices).sort(), [...all, "hut"].sort());
  assert.ok(kindsOf(themeOf({})).includes("keep"), "a town's monuments count");
});

test("towers get longer sliders, and weigh more than houses in the budget of detail", async () => {
  const page = await openPage();
  const storeys = page.fieldsOf("BuildingInput").find(({ name }) => name === "storeys");
  const library = { kinds: { tower: { extends: "tenement", storeys: [20, 30] } } };
  const reachOf = (kind) => withTowerReach(storeys, themeOf({}), library, kind).shape.slider[1];
  assert.deepEqual([reachOf("cottage"), reachOf("tower")], [storeys.shape.slider[1], 60]);
  const footprint = [[0, 0], [20, 0], [20, 20], [0, 20]]; // prettier-ignore
  const weights = [{ storeys: 3 }, { storeys: 40 }, { kind: "tower" }].map((it) =>
    weightOf({ footprint, library, ...it }),
  );
  assert.deepEqual(weights, [1, 10, 6]);
});

test("a pack carries its themes, with what they remove", async () => {
  await openPage();
  const { pack } = await readPack(writePack({ library: LIBRARY, files: {} }));
  assert.deepEqual(pack.library.themes, LIBRARY.themes);
});

test("painting a taken block with a district of another theme gives it that theme, until it is painted again", async () => {
  const page = await openPage({ towns: [{ id: "t", seed: 3, radius: 130, theme: "modern" }] });
  page.select({ entry: page.blocksIn(page.entries.value[0])[0].id });
  page.takeOver();
  const themeAfter = (district) => {
    page.paintBlocks(page.entries.value[0], [page.entries.value[1]], district);
    return themeOf(page.entries.value[1].input).name;
  };
  assert.deepEqual([themeAfter("garrison"), themeAfter("downtown")], ["oldTown", "modern"]);
});

test("a block of towers gets exteriors for its nearest only, over the facades of the rest", () => {
  const outline = [[0, 0], [240, 0], [240, 70], [0, 70]]; // prettier-ignore
  const layersOf = (storeys) => {
    const block = { outline, lotWidth: 24, buildingRules: [{ kind: "tenement", storeys }] };
    const focus = { eye: [0, -50, 50], spot: [0, 0], sharpness: 1000, selected: [], open: [] };
    return chooseChunks(entriesOf({ blocks: [block] }), focus)
      .chunks.map(({ layer }) => layer)
      .sort();
  };
  assert.deepEqual(layersOf(3), ["near"]);
  assert.deepEqual(layersOf(56), ["far", "middle", "nearest"]);
});
