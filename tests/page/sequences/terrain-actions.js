// What a user may do to the land. Each has the form of those in actions.js.
import assert from "node:assert/strict";

const step = (dice, reach) => [dice.whole(-reach, reach), dice.whole(-reach, reach)];
const outlinesOfTowns = (page) =>
  page.entries.value.filter(page.isTown).map(({ input }) => page.townOf(input)?.blocks.map(({ outline }) => outline));

function sculpt(page, dice) {
  const [before, couldRedo, streets] = [page.doc.value, page.canRedo.value, outlinesOfTowns(page)];
  const [brush, isCancelled] = [dice.pick(["raise", "lower", "flatten", "smooth"]), dice.chance(0.2)];
  const [from, ...rest] = dice.some(1, 4, () => step(dice, 70));
  page.press("S");
  page.press(page.SCULPTING[brush].keys[0]);
  page.press(dice.pick(["[", "]", ",", "."]));
  const stroke = page.startStroke(from);
  rest.forEach(stroke.extend);
  stroke.end(!isCancelled);
  page.press("Escape");
  const check = () => {
    assert.ok(!page.isSculpting.value, "Esc puts the brush down");
    if (isCancelled) return assert.ok(page.doc.value === before && page.canRedo.value === couldRedo, "no trace");
    const { marks } = page.doc.value.terrain;
    assert.deepEqual([marks.slice(0, -1), marks.at(-1).brush], [before.terrain?.marks ?? [], brush], "one more mark");
    if (before.terrain) assert.deepEqual(outlinesOfTowns(page), streets, "sculpting moves no block");
  };
  return { said: `${brush} along ${JSON.stringify([from, ...rest])}${isCancelled ? ", then Esc" : ""}`, check };
}

function switchHills(page) {
  const isOn = !page.doc.value.terrain?.relief;
  page.switchHills(isOn);
  return { said: `switch the hills ${isOn ? "on" : "off"}` };
}

function changeRelief(page, dice) {
  if (!page.doc.value.terrain?.relief) return undefined;
  const change = dice.pick([
    { seed: dice.whole(0, 99) },
    { height: dice.whole(0, 90) },
    { size: dice.whole(200, 900) },
  ]);
  page.changeRelief(change);
  return { said: `set ${JSON.stringify(change)} on the hills` };
}

function changeGrid(page, dice) {
  if (page.doc.value.terrain?.grid) return (page.removeGrid(), { said: "remove the heights" });
  const base = dice.pick([-300, 0, 800]);
  const heights = Array.from({ length: 9 }, () => base + dice.whole(0, 20));
  page.changeTerrain({ grid: { origin: [-120, -120], cell: 120, columns: 3, heights } });
  return { said: `give the heights ${heights}` };
}

function regrowStreets(page, dice) {
  const town = dice.pick(page.entries.value.filter(({ input }) => input.followsMarks !== undefined));
  if (town) page.changeOf(town)({ followsMarks: undefined });
  return town && { said: `regrow the streets of ${town.id}` };
}

/** Each with its weight. */
export const TERRAIN_ACTIONS = [
  [20, sculpt],
  [3, switchHills],
  [5, changeRelief],
  [3, changeGrid],
  [3, regrowStreets],
];
