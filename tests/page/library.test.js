// The document's library in the planner: lending it to entries, editing styles, and taking packs in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { buildScene, generateBlock, library as builtIn, materials } from "frontage";
import { changeForArt, withPartIn } from "../../www/editing/art-style.ts";
import { ruleInWords, withSlot } from "../../www/editing/slot-rules.ts";
import { builtInNames } from "../../www/entries/built-in.ts";
import { withModelFiles, withPackJoined } from "../../www/entries/library-joining.ts";
import { withLibraryChange } from "../../www/entries/library.ts";
import { BARE_STYLE, wholeStyle } from "../../www/entries/styles.ts";
import { openPage, plain } from "./support/page.js";

const OUTLINE = [[0, 0], [30, 0], [30, 24], [0, 24]]; // prettier-ignore
const BLOCK = { id: "quay", name: "Quay", seed: 1, outline: OUTLINE };
const LIBRARY = {
  kinds: { lodge: { extends: "cottage", styles: ["tin"] } },
  styles: { tin: { extends: "brick", walls: [{ material: "zinc" }], rules: [{ slot: "chimney", use: ["flue"] }] } },
  parts: { flue: { size: [0.4, 1.5, 0.4] }, pair: { members: [{ part: "flue" }] } },
  materials: { zinc: { metalness: 1 } },
};
const OWN = { library: LIBRARY, blocks: [{ ...BLOCK, buildingRules: [{ kind: "lodge", style: "tin" }] }] };

const hasOneLibrary = ({ doc }) => JSON.stringify(doc.value).split('"library"').length === 2;

test("a town's block, a row and a building are generated with the library, and none stores it", async () => {
  const page = await openPage({
    library: LIBRARY,
    towns: [{ id: "t", radius: 60, style: "tin" }],
    rows: [{ id: "row", street: [[200, 0], [230, 0]], style: "tin" }], // prettier-ignore
    buildings: [{ id: "hut", kind: "lodge", at: [300, 0] }],
  });
  for (const entry of page.shownEntries.value) entry.type.check(entry.input);
  const town = page.townOf(page.entries.value[0].input);
  page.changeStyle("tin", { overhang: 0.9 });
  assert.equal(page.townOf(page.entries.value[0].input), town, "the town is not laid out again");

  page.selectNext(1);
  assert.equal(page.selectedBuilding.value.input.library.styles.tin.overhang, 0.9);
  page.toggleLot("locked");
  page.select({ entry: "hut" }, { entry: "row" });
  page.duplicate();
  assert.deepEqual([page.doc.value.blocks.length, page.doc.value.rows.length, hasOneLibrary(page)], [1, 2, true]);
});

test("the libraries that a program gave to entries become the document's", async () => {
  const { building } = generateBlock({ ...OWN.blocks[0], library: LIBRARY }).lots.find((lot) => lot.building);
  const page = await openPage({ buildings: [building] });
  assert.deepEqual([page.library.value, hasOneLibrary(page)], [plain({ library: LIBRARY }).library, true]);
});

test("a copied style looks as its original did, and is given to a building, a block and every building", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  const triangles = () => buildScene(page.doc.value, { detail: "massing" }).stats.triangles;
  const styles = () =>
    page.layoutOf(page.entries.value[0].input).lots.flatMap(({ building }) => (building ? [building.style] : []));
  page.selectNext(1);
  const [original, before] = [page.styleOfSelected.value, triangles()];
  page.copyStyle(original, page.scopes.value[0].address);
  const name = `my ${original}`;
  assert.deepEqual(
    [page.editedStyle.value, page.library.value, triangles()],
    [name, { styles: { [name]: { extends: original } } }, before],
  );
  assert.equal(styles().filter((style) => style === name).length, 1);

  page.giveStyle(name, page.scopes.value[1]);
  assert.deepEqual(new Set(styles()), new Set([name]));
  page.giveStyleToEvery(name);
  for (const other of builtInNames("styles")) assert.deepEqual(page.library.value.styles[other], { extends: name });
  assert.deepEqual(page.ownStyles.value, [name]);
  page.bringBuiltInStylesBack();
  assert.deepEqual(Object.keys(page.library.value.styles), [name]);
});

test("a style that was written under a built-in name is kept when another takes all those names", async () => {
  const brick = { extends: "brick", overhang: 0.9 };
  const page = await openPage({ blocks: [BLOCK], library: { styles: { brick } } });
  page.giveStyleToEvery("brick");
  assert.deepEqual(page.library.value.styles["my brick"], brick);
  assert.deepEqual(page.library.value.styles.timber, { extends: "my brick" });
});

test("a slider's changes are one step, a reset leaves no trace, and a bad value is refused", async () => {
  const page = await openPage(OWN);
  const [before, gesture] = [page.doc.value, {}];
  for (const ivy of [0.1, 0.2]) page.changeStyle("tin", { chances: { ivy } }, gesture);
  page.undo();
  assert.equal(page.doc.value, before);
  page.redo();
  page.changeStyle("tin", { chances: { ivy: undefined } });
  assert.deepEqual(page.library.value, before.library);
  assert.equal(page.changeStyle("tin", { chances: { ivy: 2 } }), false);
  assert.match(page.refusal.value.message, /Ivy/);
});

test("renaming rewrites every use, and the editor follows it through undo", async () => {
  const page = await openPage(OWN);
  page.editStyle("tin");
  const renamings = [["kinds", "lodge", "hut"], ["parts", "flue", "pipe"], ["materials", "zinc", "lead"], ["styles", "tin", "constructor"]]; // prettier-ignore
  let expected = JSON.stringify(plain(page.doc.value));
  for (const [table, from, to] of renamings) {
    assert.ok(page.renameEntry(table, from, to));
    expected = expected.replaceAll(`"${from}"`, `"${to}"`);
  }
  assert.deepEqual(plain(page.doc.value), JSON.parse(expected));
  assert.equal(page.editedStyle.value, "constructor");
  page.undo();
  assert.equal(page.editedStyle.value, "tin");
  for (const taken of ["brick", " "]) assert.equal(page.renameEntry("styles", "tin", taken), false);
});

test("what is in use is not removed, and the page says where it is used", async () => {
  const page = await openPage(OWN);
  const refusalOf = (table, name) => (page.removeEntry(table, name) ? undefined : page.refusal.value.message);
  assert.match(refusalOf("styles", "tin"), /used by Quay and the kind “lodge”\.$/);
  assert.match(refusalOf("parts", "flue"), /used by the part “pair” and the style “tin”\.$/);
  assert.match(refusalOf("materials", "zinc"), /used by the style “tin”\.$/);
  // The block's `basis` now remembers the rule, which is no use of its names.
  page.editBlock("quay", (block) => ({ ...block, buildingRules: undefined }));
  const all = [["kinds", "lodge"], ["styles", "tin"], ["parts", "pair"], ["parts", "flue"], ["materials", "zinc"]]; // prettier-ignore
  for (const [table, name] of all) assert.equal(refusalOf(table, name), undefined);
  assert.equal(page.library.value, undefined);
  page.BLOCK.check(page.entries.value[0].input);
});

test("a name that a locked house's record holds stays until it is unlocked", async () => {
  const page = await openPage(OWN);
  page.selectNext(1);
  page.toggleLot("locked");
  assert.equal(page.renameEntry("styles", "tin", "lead"), false);
  assert.equal(page.refusal.value.message, "A house of Quay was locked while it had “tin”. Unlock it first.");
  page.toggleLot("locked");
  assert.ok(page.renameEntry("styles", "tin", "lead"));
});

test("tables that the page does not know are kept", () => {
  const doc = { library: { recipes: { den: {} }, styles: { a: {} } } };
  assert.deepEqual(withLibraryChange(doc, { styles: { a: undefined } }).library, { recipes: { den: {} } });
  assert.deepEqual(withPackJoined({}, doc.library, [], false).library, doc.library);
});

test("the page's defaults for a style, and its list of materials, are the core's", () => {
  const sceneOf = (style) => buildScene({ buildings: [{ kind: "cottage", style }] }).batches;
  assert.deepEqual(sceneOf(BARE_STYLE), sceneOf({}));
  const whole = wholeStyle(LIBRARY, { extends: "tin", chances: { ivy: 1 } });
  assert.deepEqual(
    [whole.walls, whole.plinth, whole.chances.ivy, whole.chances.bands],
    [LIBRARY.styles.tin.walls, 0.55, 1, 0.7],
  );
  assert.deepEqual([...builtInNames("materials"), "water"].sort(), Object.keys(materials()).sort());
});

test("a slot's plain rule is changed, and rules with conditions stay", () => {
  const written = { slot: "window", use: ["sashWindow"], floors: [1, 2], facing: ["street"] };
  const weighted = { slot: "window", use: ["a", "b"], weights: [3, 1], vary: true };
  assert.deepEqual(withSlot([written], "window", []), [written, { slot: "window", use: [] }]);
  assert.deepEqual(withSlot([written, weighted], "window", ["c", "a"])[1], {
    ...weighted,
    use: ["c", "a"],
    weights: [1, 3],
  });
  assert.deepEqual(withSlot([written, weighted], "window", undefined), [written]);
  assert.equal(ruleInWords(written), "Sash window: floors 1 to 2, facing street");
});

test("the names of an artist's files say where they belong", () => {
  const parts = ["window", "SM_Window02", "door_01", "inner_door", "window_shutters", "Chimney", "outdoor bench"];
  const [materials, { slots }] = [["brick_wall", "Roof", "wallpaper"], builtIn()];
  const style = changeForArt({}, { parts, materials }, slots);
  const { rules, ...rest } = style;
  assert.deepEqual(Object.fromEntries(rules.map(({ slot, use }) => [slot, use.join()])), {
    ...{ window: "window,SM_Window02", door: "door_01", innerDoor: "inner_door", shutters: "window_shutters" },
    ...{ chimney: "Chimney", surround: "", grille: "", dressing: "", doorway: "" },
  });
  const white = (material) => [{ material, colors: ["#ffffff"] }];
  assert.deepEqual(rest, { walls: white("brick_wall"), roofs: white("Roof") });
  assert.equal(changeForArt(style, { parts, materials }, slots), undefined);
  const later = changeForArt(style, { parts: [...parts, "cornice"], materials: [...materials, "wall2"] }, slots);
  assert.deepEqual(later, {
    rules: [...rules, { slot: "cornice", use: ["cornice"] }],
    walls: [...rest.walls, ...white("wall2")],
  });
  assert.deepEqual(withPartIn(withPartIn([], "a", "door"), "a", "finial"), [{ slot: "finial", use: ["a"] }]);
});

test("a file that comes again keeps its entry's name and settings, and mending brings no style", () => {
  const [before, after] = ["@000000000000/art/window.glb", "@111111111111/window.glb"];
  const doc = { library: { parts: { pane: { size: [1, 1, 1], anchor: [0, 1, 0], sill: 0.5, file: before } } } };
  const pack = { parts: { window: { size: [2, 1, 1], sill: 1, file: after } }, styles: { own: {} } };
  const pane = { size: [2, 1, 1], file: after };
  assert.deepEqual(withPackJoined(doc, pack, [after], true).library, { parts: { pane: { ...pane, sill: 0.5 } } });
  assert.deepEqual(withPackJoined(doc, pack, [after], false).library, {
    ...pack,
    parts: { pane: { ...pane, sill: 1 } },
  });
  const styles = { own: { rules: [{ slot: "window", use: ["window"] }] } };
  assert.deepEqual(Object.keys(withPackJoined(doc, { ...pack, styles }, [after], false).library.parts), [
    "pane",
    "window",
  ]);
});

test("a model's file is noted for as long as a kit has the model", () => {
  const [slab, file] = [{ name: "slab", size: [1, 0.1, 1] }, "slab.glb"];
  const noted = withModelFiles({ sidewalks: [{ path: OUTLINE, kit: [slab] }] }, [{ ...slab, file }]);
  assert.deepEqual(noted.library, { parts: { "model:slab": { size: slab.size, file } } });
  assert.equal(withModelFiles({ ...noted, sidewalks: [] }, []).library, undefined);
});

test("a bad value in a style whose name has a space is refused in words", async () => {
  const page = await openPage({ blocks: [BLOCK] });
  page.copyStyle("brick");
  assert.equal(page.changeStyle("my brick", { chances: { shutters: 7 } }), false);
  assert.equal(page.refusal.value.message, "The style “my brick”, Chances, Shutters: must be from 0 to 1, got 7.");
});

test("a pack that knows only the old town's styles is that of every building, in any theme", async () => {
  const standIns = ["brick", "plaster", "stone", "timber", "weatherboard"].map((name) => [name, { extends: "tin" }]);
  const pack = { styles: { tin: { overhang: 0.9 }, ...Object.fromEntries(standIns) } };
  const page = await openPage({ blocks: [BLOCK], library: pack });
  assert.deepEqual(page.ownStyles.value, ["tin"]);
  assert.deepEqual(withPackJoined({ blocks: [BLOCK] }, pack, [], false).library, pack);
  const { styles } = withPackJoined({ blocks: [{ ...BLOCK, theme: "modern" }] }, pack, [], false).library;
  for (const name of builtInNames("styles")) assert.deepEqual(styles[name], { extends: "tin" });
});
