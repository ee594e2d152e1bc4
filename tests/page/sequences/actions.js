// What a user may do next. Each action does one thing through the page's own commands, and says what it was.
//
// It returns nothing if it does not apply. `touches` names what it is meant to change, which the invariants then
// leave alone: the ids of whole entries, or `{ entry, lot }`. `moves` are entries that it moves whole.
import assert from "node:assert/strict";
import { drag, drawThrough, reload, settled } from "../support/page.js";
import { assertSameWork } from "./invariants.js";
import { LIBRARY_ACTIONS } from "./library-actions.js";
import { ROOM_ACTIONS } from "./room-actions.js";
import { TERRAIN_ACTIONS } from "./terrain-actions.js";
import { THEME_ACTIONS } from "./theme-actions.js";
import { WATER_ACTIONS } from "./water-actions.js";

/** More would only make the test slow. */
const MOST_ENTRIES = 9;
const MOST_TOWNS = 2;
/** These open a dialog, or need the page's own elements. */
const NOT_OF_THE_STATE = ["sun", "seeds", "rename", "theme", "shortcuts", "tour", "build", "play"];
/** Of a slider's span. The far ends are slow to generate, and the soak tries them. */
const SLIDER_SHARE = 0.25;

const add = ([east, north], [x, y]) => [east + x, north + y];
const step = (dice, reach) => [dice.whole(-reach, reach), dice.whole(-reach, reach)];
const idsOf = (entries) => entries.map(({ id }) => id);
const isFull = (page) => page.entries.value.length >= MOST_ENTRIES;

/** One of the document's own entries more often than one of the many in a town. */
function someEntry(page, dice) {
  const waters = page.waters.value.flatMap((water) => [water, ...page.islandsIn(water)]);
  if (waters.length > 0 && dice.chance(0.3)) return dice.pick(waters);
  const parts = page.entries.value.filter(page.isTown).flatMap((town) => {
    return town.input.hidden ? [] : [...page.blocksIn(town), ...page.streetsIn(town)];
  });
  return dice.pick(parts.length > 0 && dice.chance(0.25) ? parts : page.entries.value);
}

function selectEntry(page, dice, isWanted = () => true) {
  const entry = [0, 1, 2, 3].map(() => someEntry(page, dice)).find((entry) => entry && isWanted(entry));
  if (entry) page.select({ entry: entry.id });
  return entry;
}

/** Stays with the block in hand more often than not, so that edits pile up on it. */
function selectLot(page, dice) {
  const hasLots = (entry) => page.isBlock(entry) && !entry.input.hidden;
  const entry = (dice.chance(0.7) && page.subjectEntries().find(hasLots)) || selectEntry(page, dice, hasLots);
  const lot = entry && dice.pick(page.layoutOf(entry.input)?.lots.filter(({ id }) => id.startsWith("b")) ?? []);
  if (lot) page.select({ entry: entry.id, lot: lot.id });
  return lot && { entry: entry.id, lot: lot.id };
}

function someValue({ shape }, dice) {
  if (shape.kind === "seed") return dice.pick(["alder", "beacon", "cider"]);
  if (shape.kind === "toggle") return dice.chance(0.5);
  if (shape.kind === "choice") return dice.pick(shape.choices);
  const [least, most, stride] = shape.slider;
  const steps = Math.max(Math.round(((most - least) * SLIDER_SHARE) / stride), 2);
  const number = () => Number((least + dice.whole(1, steps) * stride).toFixed(3));
  return shape.kind === "range" ? [number(), number()].sort((a, b) => a - b) : number();
}

const INPUTS = {
  blocks: "BlockInput",
  buildings: "BuildingInput",
  rows: "RowInput",
  sidewalks: "SidewalkInput",
  brickWalls: "BrickWallInput",
  towns: "TownInput",
};

function someSetting(page, dice, entry) {
  const all = page.fieldsOf(page.isStreet(entry) ? "Street" : INPUTS[entry.type.list]);
  // A theme is changed with all that follows it, by an action of its own.
  const fields = all.filter(({ name }) => name !== "theme");
  const common = fields.filter(({ group = "Common" }) => group === "Common");
  const field = dice.pick(common.length > 0 && dice.chance(0.7) ? common : fields);
  const value = field.name === "radius" ? dice.whole(6, 10) * 10 : someValue(field, dice);
  return { [field.name]: value };
}

function select(page, dice) {
  if (dice.chance(0.3)) {
    const lot = selectLot(page, dice);
    return lot && { said: `select ${lot.entry} ${lot.lot}` };
  }
  const entry = someEntry(page, dice);
  if (!entry) return undefined;
  const corners = entry.type.outline(entry.input)?.corners ?? [];
  const [kind, index] = [dice.pick(["corner", "edge"]), dice.whole(0, corners.length - 2)];
  if (corners.length > 0 && dice.chance(0.3)) page.selectPart({ entry: entry.id, kind, index });
  else if (dice.chance(0.3) && !page.isStreet(entry)) page.toggleSelected(entry.id);
  else page.select({ entry: entry.id });
  return { said: `select ${page.selectedIds.value} ${page.selectedPart.value ? `${kind} ${index}` : ""}` };
}

/** By its key if it has one, which may then run another command that shares it. */
function run(page, name, command) {
  const { subject, subjectEntries, selectedLot, selectedPart } = page;
  const isOfLot = selectedLot.value && ["reroll", "lock", "clear", "deleteSelected", "resetRooms"].includes(name);
  const isDeleting = ["delete", "giveBack"].includes(name) || (name === "deleteSelected" && !selectedPart.value);
  const chosen = idsOf(subjectEntries());
  const said = `${name} on ${subject.value.map(({ entry, lot = "" }) => `${entry} ${lot}`.trim())}`;
  const touches = isOfLot ? subject.value : isDeleting || name === "takeOver" ? chosen : [];
  if (command.keys) page.press(command.keys[0]);
  else command.run();
  return { said, touches };
}

function command(page, dice) {
  const towns = page.doc.value.towns?.length ?? 0;
  const isTooMuch = isFull(page) || towns + page.subjectEntries().filter(page.isTown).length > MOST_TOWNS;
  const skipped = [...NOT_OF_THE_STATE, "undo", "redo", "walk", ...(isTooMuch ? ["duplicate"] : [])];
  const commands = Object.entries(dice.chance(0.85) ? page.EDITS : page.VIEWS);
  const chosen = dice.pick(commands.filter(([name, { canRun }]) => !skipped.includes(name) && (canRun?.() ?? true)));
  return chosen && run(page, ...chosen);
}

function draw(page, dice) {
  const towns = (page.doc.value.towns?.length ?? 0) < MOST_TOWNS ? ["placeTown", "drawTown", "drawStreet"] : [];
  const name = dice.pick([
    "drawBlock",
    "drawBuilding",
    "drawRow",
    "drawSidewalk",
    "drawWall",
    "drawRoundWall",
    ...towns,
  ]);
  if (isFull(page)) return undefined;
  const size = { drawBlock: 40, drawTown: 110, drawStreet: 60, drawRow: 25, drawRoundWall: 2, drawWall: 3 }[name] ?? 9;
  const from = step(dice, 150);
  const square = [[0, 0], [size, 0], [size, size], [0, size]]; // prettier-ignore
  const corners = square.map((corner) => add(add(from, corner), step(dice, Math.floor(size / 8))));
  const isClosed = dice.chance(0.4);
  drawThrough(page, name, isClosed ? [...corners, corners[0]] : corners);
  page.stopDrawing();
  return { said: `${name} ${JSON.stringify(corners)}${isClosed ? ", closed" : ""}` };
}

/** The settings of water are not the schema's, and have actions of their own. */
const isDry = ({ type }) => type.list !== "waters";

function changeSetting(page, dice) {
  const entry = selectEntry(page, dice, isDry);
  if (!entry) return undefined;
  const setting = someSetting(page, dice, entry);
  page.changeOf(entry)(setting);
  return { said: `set ${JSON.stringify(setting)} on ${entry.id}` };
}

/** Some settings are changed, and then changed back in another order. */
function changeAndChangeBack(page, dice) {
  // Any change takes a town's block over, which is meant to last.
  const entry = selectEntry(page, dice, (entry) => isDry(entry) && !(entry.town && page.isBlock(entry)));
  if (!entry) return undefined;
  const before = page.doc.value;
  const settings = dice.some(1, 3, () => someSetting(page, dice, entry));
  const names = settings.flatMap(Object.keys);
  settings.forEach((setting) => page.changeOf(entry)(setting));
  // One may be refused while another is still changed, and so takes a second round.
  [...names, ...names].forEach((name) => page.changeOf(entry)({ [name]: entry.input[name] }));
  const said = `set ${JSON.stringify(settings)} on ${entry.id}, and back`;
  return { said, isSeveral: true, check: () => assertSameWork(page, page.doc.value, before) };
}

/** Two settings are changed in one order, undone, and changed in the other. */
function changeInEitherOrder(page, dice) {
  const entry = selectEntry(page, dice, (entry) => page.isBlock(entry) && !entry.town);
  if (!entry) return undefined;
  const settings = [0, 1].map(() => someSetting(page, dice, entry));
  if (Object.keys(Object.assign({}, ...settings)).length < 2) return undefined;
  const before = page.doc.value;
  const isAccepted = settings.every((setting) => page.changeOf(entry)(setting));
  const first = page.doc.value;
  while (page.doc.value !== before) page.undo();
  const isAcceptedToo = settings.toReversed().every((setting) => page.changeOf(entry)(setting));
  const check = () => isAccepted && isAcceptedToo && assertSameWork(page, page.doc.value, first);
  return { said: `set ${JSON.stringify(settings)} on ${entry.id}, in either order`, isSeveral: true, check };
}

function editLot(page, dice) {
  const address = selectLot(page, dice);
  if (!address) return undefined;
  if (dice.chance(0.4)) {
    const name = dice.pick(["lock", "lock", "clear", "reroll"]);
    return run(page, name, page.EDITS[name]);
  }
  const wishes = [{ kind: dice.pick(["inn", "shop", "smithy", undefined]) }, { style: dice.pick(["brick", "timber"]) }];
  const wish = dice.pick([...wishes, { storeys: dice.whole(1, 3) }, { edge: dice.whole(0, 3) }]);
  page.editSelectedLot((block, lot) =>
    "edge" in wish ? page.withEdgesMoved(block, lot, wish.edge, 1) : page.withBuildingChange(block, lot, wish),
  );
  return { said: `set ${JSON.stringify(wish)} on ${address.entry} ${address.lot}`, touches: [address] };
}

/** Stays with the building in hand more often than not, so that edits pile up on it. */
function editRooms(page, dice) {
  const isInHand = page.canEditRooms.value && dice.chance(0.7);
  const isAlone = ({ type }) => type.list === "buildings";
  if (!isInHand && !selectEntry(page, dice, isAlone)) selectLot(page, dice);
  if (!page.canEditRooms.value) return undefined;
  const [before, { address, plan }] = [page.doc.value, page.selectedBuilding.value];
  const { number } = dice.pick(page.levelsOf(plan));
  page.liftTo(number);
  if (!page.editedFloor.value) page.press("Shift+R");
  const said = dice.pick(ROOM_ACTIONS)(page, dice) ?? "do nothing";
  const isRefused = page.refusal.value !== undefined;
  page.ROOMS.done.run();
  const check = () => {
    if (isRefused) assert.equal(page.doc.value, before, "an edit that fails changes nothing");
    assert.ok(page.selectedBuilding.value, "the building still has a plan");
  };
  return { said: `${said} on floor ${number} of ${address.entry} ${address.lot ?? ""}`, touches: [address], check };
}

function editHouse(page, dice) {
  const row = dice.pick((page.doc.value.rows ?? []).filter(({ hidden }) => !hidden));
  const entry = row && page.findEntry(page.doc.value, row.id);
  const house = entry && dice.pick(entry.type.buildings(entry.input));
  if (!house) return undefined;
  page.select({ entry: row.id, lot: house.lot });
  const name = dice.pick(["reroll", "clear", "deleteSelected"]);
  const check = () => {
    const now = page.doc.value.rows.find(({ id }) => id === row.id);
    assert.deepEqual({ ...now, edits: undefined }, { ...row, edits: undefined }, "the rest of the row is as it was");
  };
  return { ...run(page, name, page.EDITS[name]), check };
}

function newSeed(page, dice) {
  const entry = selectEntry(page, dice, (entry) => isDry(entry) && !page.isStreet(entry));
  return entry && run(page, "reroll", page.EDITS.reroll);
}

/** A corner, a new corner, or the whole entry by the handle that moves it or the one that turns it. */
function dragHandle(page, dice) {
  const entry = selectEntry(page, dice);
  if (!entry) return undefined;
  const [before, couldRedo] = [page.doc.value, page.canRedo.value];
  const given = entry.type.outline(entry.input);
  const handle = dice.pick(given ? ["corner", "corner", "edge", "move", "turn"] : ["move", "turn"]);
  const edge = dice.whole(0, (given?.corners.length ?? 0) - 2);
  const outline = handle === "edge" ? page.withCornerAdded(given, edge) : given;
  const corner = handle === "edge" ? edge + 1 : dice.whole(0, (given?.corners.length ?? 0) - 1);
  const isWhole = handle === "move" || handle === "turn";
  const onDrag = (shift, gesture) => {
    if (!isWhole)
      return page.editOutline(
        entry.id,
        page.withCornerMoved(outline, corner, add(outline.corners[corner], shift)),
        gesture,
      );
    const motion = handle === "move" ? { turn: 0, shift } : { turn: 15 * shift[0], shift: [0, 0] };
    page.edit(() => page.withMotion(before, [entry.id], { pivot: page.centreOf([entry]), ...motion }), gesture);
  };
  const [steps, isCancelled] = [dice.some(1, 2, () => step(dice, 5)), dice.chance(0.25)];
  drag(page, steps, onDrag, isCancelled);
  const check = () => {
    assert.equal(page.doc.value, before, "Esc takes the drag back");
    assert.equal(page.canRedo.value, couldRedo, "Esc leaves Redo as it was");
  };
  const said = `drag ${handle} ${corner} of ${entry.id} by ${JSON.stringify(steps)}${isCancelled ? ", then Esc" : ""}`;
  return { said, moves: isWhole ? idsOf(page.withTakenBlocks(before, [entry])) : [], check: isCancelled && check };
}

function deleteCornerTwice(page, dice) {
  const entry = selectEntry(page, dice, ({ type, input }) => type.outline(input));
  if (!entry) return undefined;
  const index = dice.whole(0, entry.type.outline(entry.input).corners.length - 1);
  page.selectPart({ entry: entry.id, kind: "corner", index });
  page.press("Delete");
  page.press("Delete");
  const check = () => assert.ok(page.findEntry(page.doc.value, entry.id), "the entry is still there");
  return { said: `Delete twice on corner ${index} of ${entry.id}`, isSeveral: true, check };
}

function paint(page, dice) {
  const town = page.townToPaint();
  const block = town && !town.input.hidden && dice.pick(page.blocksIn(town));
  if (!block) return undefined;
  const district = dice.pick(page.townOf(town.input).districts).name;
  page.startPainting(district);
  page.paintAt(page.pixelOf(page.centreOf([block])));
  page.press("Escape");
  return { said: `paint ${block.id} as ${district}` };
}

/** The buttons in a town's panel. */
function editTown(page, dice) {
  const town = selectEntry(page, dice, (entry) => page.isTown(entry));
  if (!town) return undefined;
  const buttons = {
    "Edit by hand": () => page.editLaidOut(town, page.withStreetsFixed),
    "Reshape it": () => town.input.boundary ?? page.editLaidOut(town, page.withBoundary),
    "Give all back": () => page.edit((doc) => page.withAllGivenBack(doc, town)),
  };
  const name = dice.pick(Object.keys(buttons));
  const touches = name === "Give all back" ? idsOf(page.takenFrom(page.doc.value, town)) : [];
  buttons[name]();
  return { said: `${name} on ${town.id}`, touches };
}

/** Splitting needs a corner and joining needs several sidewalks, which chance alone seldom selects. */
function editSidewalks(page, dice) {
  const ids = (page.doc.value.sidewalks ?? []).map(({ id }) => id);
  const name = dice.pick(["split", "join", "copyProfile", "pasteProfile"]);
  if (ids.length === 0 || (name === "split" && isFull(page))) return undefined;
  if (name === "join") page.select(...ids.map((entry) => ({ entry })));
  else page.selectPart({ entry: dice.pick(ids), kind: dice.pick(["corner", "edge"]), index: dice.whole(0, 1) });
  return page.EDITS[name].canRun() ? run(page, name, page.EDITS[name]) : { said: `select for ${name}` };
}

/** One gesture through several values, which may end where it began. */
function slide(page, dice) {
  const entry = selectEntry(page, dice, isDry);
  if (!entry) return undefined;
  const [before, couldRedo, gesture] = [page.doc.value, page.canRedo.value, {}];
  const setting = someSetting(page, dice, entry);
  const [name] = Object.keys(setting);
  const isReturning = dice.chance(0.5) && !entry.town;
  page.changeOf(entry)(setting, gesture);
  if (isReturning) page.changeOf(entry)({ [name]: entry.input[name] }, gesture);
  const check = () => assert.ok(page.doc.value === before && page.canRedo.value === couldRedo, "it leaves no trace");
  const said = `slide to ${JSON.stringify(setting)} on ${entry.id}${isReturning ? ", and back" : ""}`;
  return { said, check: isReturning && check };
}

function refuseStates({ tab }, dice) {
  const isRefusing = dice.chance(0.4);
  tab.refuses = () => isRefusing;
  return { said: `the browser ${isRefusing ? "refuses" : "takes"} new states of its history` };
}

function walkAndSlip(page, dice) {
  const before = page.doc.value;
  if (!selectLot(page, dice)) return undefined;
  page.press("4");
  if (page.mode.value !== "walk") return { said: "try to walk" };
  for (const keys of ["Q", "E", "R", "F", "Z", "X", "C", "Shift+X", "Delete", "$mod+D"]) page.press(keys);
  page.leaveWalk();
  return { said: "walk, and press the keys round W A S D", check: () => assert.equal(page.doc.value, before) };
}

function lookRound(page, dice) {
  page.hour.value = dice.whole(6, 20);
  page.viewer.camera = { ...page.viewer.camera, azimuth: dice.whole(0, 359), distance: dice.whole(50, 300) };
  page.cameraMoved();
  return { said: "move the camera and the hour" };
}

function openAnother(page, dice) {
  const example = dice.pick(page.PRESETS.filter(({ doc }) => !doc.towns && !doc.terrain));
  const file = { blocks: [{ outline: [[0, 0], [50, 0], [50, 40], [0, 44]], seed: dice.whole(0, 999) }] }; // prettier-ignore
  const isFile = dice.chance(0.6);
  page.open(isFile ? file : example.doc);
  return { said: `open ${isFile ? JSON.stringify(file) : example.id}`, isAnotherWork: true };
}

const travelling = (said, travel) => async (page, dice) => {
  const [time, times] = [page.stepTime.value, dice.whole(1, 3)];
  for (let i = 0; i < times; i++) travel(page);
  const direction = Math.sign(page.stepTime.value - time);
  const check = () => assert.notEqual(direction, { undo: 1, redo: -1 }[said], `${said} went the wrong way`);
  return { said: `${said} × ${times}`, isTravel: true, check };
};

/** The page may be reloaded before it has caught up with an edit. */
async function reloadPage(page, dice) {
  const isHasty = dice.chance(0.5) && newSeed(page, dice);
  if (!isHasty) await settled(page);
  const reloaded = await reload(page, `reload ${dice.whole(0, 1e9)}`);
  const check = () => assertSameWork(reloaded, reloaded.doc.value, page.doc.value);
  return { said: isHasty ? `${isHasty.said}, and reload at once` : "reload", page: reloaded, isTravel: true, check };
}

/** Each with its weight. */
const ACTIONS = [
  [10, select],
  [16, command],
  [6, draw],
  [8, changeSetting],
  [6, changeAndChangeBack],
  [3, changeInEitherOrder],
  [16, editLot],
  [16, editRooms],
  [6, newSeed],
  [12, dragHandle],
  [2, deleteCornerTwice],
  [3, editHouse],
  [3, slide],
  [3, editSidewalks],
  [2, editTown],
  [1, refuseStates],
  [1, paint],
  [1, walkAndSlip],
  [2, lookRound],
  [1, openAnother],
  [4, travelling("undo", (page) => page.press("$mod+Z"))],
  [3, travelling("redo", (page) => page.press("$mod+Shift+Z"))],
  [3, travelling("Back", ({ tab }) => tab.go(-1))],
  [2, travelling("Forward", ({ tab }) => tab.go(1))],
  [2, reloadPage],
];

const lotteryOf = (actions) => actions.flatMap(([weight, action]) => Array(weight).fill(action));
const LOTTERIES = {
  flat: lotteryOf(ACTIONS),
  hills: lotteryOf([...ACTIONS, ...TERRAIN_ACTIONS]),
  water: lotteryOf([...ACTIONS, ...TERRAIN_ACTIONS, ...WATER_ACTIONS]),
  library: lotteryOf([...ACTIONS, ...LIBRARY_ACTIONS]),
  themes: lotteryOf([...ACTIONS, ...THEME_ACTIONS]),
};

export const someAction = (dice, land) => dice.pick(LOTTERIES[land]);
