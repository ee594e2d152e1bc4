// What a user may do to the rooms of the selected building. Each says what it was, or returns nothing if it cannot.
import assert from "node:assert/strict";
import { dragPart, partsOn, useTool } from "../support/rooms.js";

const NAMES = ["Snug", "<b>Den</b>", '"Ada\'s" room', "layout.floors[0]: x"];

const near = ([east, north], dice) => [east + dice.between(-0.8, 0.8), north + dice.between(-0.8, 0.8)];

function pick(page, dice, ...kinds) {
  const part = dice.pick(partsOn(page, dice.pick(kinds)));
  page.pickPart(part);
  return part;
}

function drag(page, dice) {
  const part = pick(page, dice, "wall", "wall", "door", "window", "piece");
  if (!part) return undefined;
  const [before, shift, isCancelled] = [page.doc.value, near([0, 0], dice), dice.chance(0.2)];
  const { plan } = dragPart(page, part, shift, isCancelled);
  if (plan && !isCancelled)
    assert.deepEqual(page.selectedBuilding.value.plan.floors, plan.floors, "it is as previewed");
  else assert.equal(page.doc.value, before, "a drag that fails or is cancelled changes nothing");
  return `drag the ${part.kind} at ${part.at} by ${shift}${isCancelled ? ", then Esc" : ""}`;
}

function tool(page, dice) {
  const name = dice.pick(["split", "join", "door", "window", "furniture"]);
  const part = dice.pick(partsOn(page, { join: "wall", door: "wall", window: "window" }[name] ?? "room"));
  if (!part) return undefined;
  const at = near(part.at, dice);
  page.furnitureToAdd.value = dice.pick(["table", "bed", "chair", "barrel"]);
  useTool(page, name, at);
  return `use the tool ${name} (${page.furnitureToAdd.value}) at ${at}`;
}

function key(page, dice) {
  const [name, ...kinds] = dice.pick([
    ["remove", "wall", "door", "window", "piece"],
    ["remove", "wall", "door", "window", "piece"],
    ["reroll", "room"],
    ["quarterTurn", "piece"],
    ["turnLeft", "piece"],
  ]);
  const part = pick(page, dice, ...kinds);
  if (part) page.press(page.ROOMS[name].keys[0]);
  return part && `${name} the ${part.kind} at ${part.at}`;
}

function setting(page, dice) {
  const part = pick(page, dice, "room", "door", "window");
  if (!part) return undefined;
  const ofRoom = [{ name: dice.pick(NAMES) }, { purpose: dice.pick(["bedroom", "kitchen", "store"]) }];
  const ofDoor = [{ secret: true }, { flip: true }, { doorKind: "arch" }, { width: 1.1 }];
  const change = {
    room: { action: "changeRoom", room: part.room.id, ...dice.pick(ofRoom) },
    door: { action: "changeDoor", door: part.door?.id, ...dice.pick(ofDoor) },
    window: { action: "changeWindow", at: part.at, ...dice.pick([{ windowKind: "small" }, { width: 0.7 }]) },
  }[part.kind];
  page.changePicked(change);
  return JSON.stringify(change);
}

export const ROOM_ACTIONS = [drag, drag, tool, tool, key, setting];
