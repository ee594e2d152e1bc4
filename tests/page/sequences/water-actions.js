// What a user may do to water. Each has the form of those in actions.js, which also drag and delete it as any entry.
import assert from "node:assert/strict";
import { drawThrough, plain } from "../support/page.js";

/** More would only make the test slow. */
const MOST_WATERS = 4;
const KINDS = ["river", "coast", "estuary", "lake", "island"];

const inputsOf = (page) => page.waters.value.map(({ input }) => input);

function chooseSetting(page, dice) {
  const town = dice.pick(page.entries.value.filter(page.isTown));
  if (!town || page.waters.value.length >= MOST_WATERS) return undefined;
  const [before, kind] = [page.doc.value, dice.chance(0.25) ? undefined : dice.pick(KINDS)];
  page.chooseSetting(town.id, kind);
  const check = () => {
    if (page.refusal.value) return assert.equal(page.doc.value, before, "a refused setting changes nothing");
    assert.equal(page.settingOf(page.doc.value, town.id)?.kind, kind, "the panel shows what was chosen");
  };
  return { said: `put ${town.id} on ${kind ?? "dry land"}`, check };
}

function drawWater(page, dice) {
  if (page.waters.value.length >= MOST_WATERS) return undefined;
  const name = dice.pick(["drawRiver", "drawRiver", "drawCanal", "drawLake", "drawCoast"]);
  const [before, isClosed] = [page.doc.value, name === "drawLake" || (name !== "drawRiver" && dice.chance(0.4))];
  const [east, north] = [dice.whole(-80, 80), dice.whole(-80, 80)];
  const shape = isClosed ? [[0, 0], [60, 0], [60, 60], [0, 60]] : [[-120, 0], [-40, 0], [40, 0], [120, 0]]; // prettier-ignore
  const corners = shape.map(([x, y]) => [east + x + dice.whole(-12, 12), north + y + dice.whole(-12, 12)]);
  drawThrough(page, name, isClosed ? [...corners, corners[0]] : corners);
  const isRefused = page.draft.value !== undefined;
  page.stopDrawing();
  const check = () => {
    if (isRefused) return assert.equal(page.doc.value, before, "refused water changes nothing");
    assert.ok(page.selectedEntries.value.every(page.isWaterOrIsland), "the new water is selected");
    assert.deepEqual(plain(page.doc.value).towns, plain(before).towns, "a town keeps all that was said of it");
  };
  return { said: `${name} ${JSON.stringify(corners)}${isClosed ? ", closed" : ""}`, check };
}

function selectWater(page, dice) {
  const water = dice.pick(page.waters.value);
  if (water) page.select({ entry: water.id });
  return water;
}

function changeWater(page, dice) {
  const water = selectWater(page, dice);
  if (!water) return undefined;
  const ofRivers = [{ width: dice.whole(0, 30) }, { width: [8, dice.whole(8, 40)] }, { runsOn: dice.chance(0.5) }];
  const ofAll = [{ level: dice.pick([undefined, -3, 4]) }, { shore: dice.pick([undefined, "rock"]) }, { name: "Wend" }];
  const change = dice.pick([...ofAll, ...(water.input.path ? ofRivers : [])]);
  const count = page.waters.value.length;
  page.changeOf(water)(change);
  const check = () => assert.equal(page.waters.value.length, count, "no water comes or goes");
  return { said: `set ${JSON.stringify(change)} on ${water.id}`, check };
}

function commandOnWater(page, dice) {
  const water = selectWater(page, dice);
  const name = dice.pick(["reverse", "swapSides", "makeEditable", "reroll", "delete"]);
  if (!water || !page.EDITS[name].canRun()) return undefined;
  const before = inputsOf(page);
  page.EDITS[name].run();
  const check = () => {
    if (name === "makeEditable") assert.deepEqual(inputsOf(page), before, "the water stays as it is");
    if (name === "delete")
      assert.deepEqual(
        inputsOf(page),
        before.filter((input) => input !== water.input),
        "the rest stays",
      );
  };
  return { said: `${name} on ${water.id}`, check };
}

/** Each with its weight. */
export const WATER_ACTIONS = [
  [10, chooseSetting],
  [12, drawWater],
  [10, changeWater],
  [14, commandOnWater],
];
