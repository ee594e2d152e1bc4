// What a user may do to the library. Each has the form of those in actions.js.
import assert from "node:assert/strict";
import { withPackJoined } from "../../../www/entries/library-joining.ts";

/** More would only make the test slow. */
const MOST_STYLES = 5;
const PACK = {
  parts: {
    window: { size: [1, 1.4, 0.1], file: "window.glb" },
    chimney: { size: [0.6, 1.5, 0.6], file: "chimney.glb" },
  },
  materials: { wall: { colorMap: "wall.png" } },
};

const namesOf = (page, table) =>
  table === "styles" ? page.ownStyles.value : Object.keys(page.library.value?.[table] ?? {});
const touched = ({ noun, address }) => (noun === "building" && address.lot !== undefined ? address : address.entry);
const houses = (page) =>
  page.shownEntries.value.flatMap(({ type, input }) => type.buildings(input).map((housed) => housed.input));
const isSound = ({ type, input }) => {
  try {
    type.check(input);
    return true;
  } catch {
    return false;
  }
};

function copyStyle(page, dice) {
  if (namesOf(page, "styles").length >= MOST_STYLES) return undefined;
  page.selectNext(dice.pick([1, -1]));
  const [style, [scope]] = [page.styleOfSelected.value, page.scopes.value];
  if (style === undefined || !page.copyStyle(style, scope.address)) return undefined;
  const name = page.editedStyle.value;
  const check = () => assert.equal(page.styleOfSelected.value, name, "the building has the copy");
  return { said: `copy ${JSON.stringify(style)} for ${JSON.stringify(scope)}`, touches: [touched(scope)], check };
}

function changeStyle(page, dice) {
  const name = dice.pick(namesOf(page, "styles"));
  if (name === undefined) return undefined;
  const change = dice.pick([
    { walls: [{ material: dice.pick(["ashlar", "wall", "nothing of the sort"]), colors: ["#808080"] }] },
    { chances: { ivy: dice.pick([0, 1, undefined]) } },
    { palette: { doors: dice.pick([["#102030"], undefined]) } },
    { corners: dice.pick([["boards"], undefined]) },
  ]);
  const before = page.doc.value;
  page.changeStyle(name, change);
  const check = () => assert.deepEqual({ ...page.doc.value, library: undefined }, { ...before, library: undefined });
  return { said: `set ${JSON.stringify(change)} on the style ${name}`, check };
}

function giveStyle(page, dice) {
  const [name, scope] = [dice.pick(namesOf(page, "styles")), dice.pick([...page.scopes.value, undefined])];
  if (name === undefined) return undefined;
  if (scope) page.giveStyle(name, scope);
  else if (dice.chance(0.7)) page.giveStyleToEvery(name);
  else page.bringBuiltInStylesBack();
  return { said: `give ${name} to ${JSON.stringify(scope) ?? "all or none"}`, touches: scope ? [touched(scope)] : [] };
}

function addArt(page, dice) {
  page.edit((doc) => withPackJoined(doc, PACK, [], false));
  if (dice.chance(0.5)) page.buildEverythingFromArt();
  else page.putInSlot(dice.pick(namesOf(page, "parts")), dice.pick(["finial", "chimney", undefined]));
  return { said: "add art, and use it", isSeveral: true };
}

function renameOrRemove(page, dice) {
  const table = dice.pick(["styles", "styles", "parts", "materials"]);
  const name = dice.pick(namesOf(page, table));
  if (name === undefined) return undefined;
  const to = dice.chance(0.6) ? `name ${dice.whole(1, 6)}` : undefined;
  const [before, earlier, sound] = [page.doc.value, houses(page), page.entries.value.map(isSound)];
  const isDone = to ? page.renameEntry(table, name, to) : page.removeEntry(table, name);
  const check = () => {
    if (!isDone) return assert.ok(page.doc.value === before && page.refusal.value.message, "a refusal says why");
    assert.deepEqual(page.entries.value.map(isSound), sound, "every entry can still be made");
    const renamed = (style) => (table === "styles" && style === name ? to : style);
    assert.deepEqual(
      houses(page).map(({ kind, seed, style }) => [kind, seed, style]),
      earlier.map(({ kind, seed, style }) => [kind, seed, renamed(style)]),
      "the houses are the same",
    );
  };
  const touches = table === "styles" ? page.entries.value.map(({ id }) => id) : [];
  return { said: to ? `rename ${name} to ${to}` : `remove ${name}`, touches, check };
}

/** Each with its weight. */
export const LIBRARY_ACTIONS = [
  [14, copyStyle],
  [12, changeStyle],
  [12, giveStyle],
  [5, addArt],
  [14, renameOrRemove],
];
