// Why an edit of rooms failed, or what it removed, with rooms and doors called what the user sees them as.
import type { BuildingPlan, Door, Room } from "frontage";
import { capitalised, inWords } from "../words.ts";
import { levelsOf } from "./levels.ts";

/** The option that a message is about, such as `layout.floors[0].doors[1].width`, and the last name in that path. */
const SUBJECT = /^(?:[\w.[\]]+\.)?(\w+)(?:\[\d+\])*: /;
/** A message that starts with one of these has only that option for its subject. */
const OPENING_VERB = /^(?:is|has|would|must|does|needs|cannot) /;

const escaped = (text: string) => text.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");

/** `plan` is the one that was edited. */
export function editInSentence(message: string, plan: BuildingPlan): string {
  const floors = levelsOf(plan).map(({ floor }) => floor);
  const rooms = floors.flatMap((floor) => floor.rooms);
  const doors = floors.flatMap((floor) => floor.doors);
  // A name may hold brackets, so those that the plan has are tried first, and the longest first of all.
  const names = [...new Set(rooms.map(({ name }) => name))].sort((a, b) => b.length - a.length).map(escaped);
  const mention = String.raw`\broom \d+ \((${names.join("|")}|[^)]*)\)|\bdoor (\d+)|\b[a-z]+(?:[A-Z][a-z]+)+\b`;
  // One pass, so that nothing in a room's name is reworded in its turn.
  const text = withSubject(message).replace(new RegExp(mention, "g"), (whole, name?: string, doorId?: string) => {
    if (name !== undefined) return `“${name}”`;
    if (doorId === undefined) return inWords(whole).toLowerCase();
    const door = doors.find(({ id }) => id === Number(doorId));
    return door ? nameOfDoor(door, rooms) : "the new door";
  });
  return `${capitalised(text)}.`;
}

/** The user sees the place, so a path to it would say nothing. */
function withSubject(message: string): string {
  const [path = "", option] = SUBJECT.exec(message) ?? [];
  const rest = message.slice(path.length);
  return OPENING_VERB.test(rest) ? `${option === "width" ? "the width" : "that"} ${rest}` : rest;
}

function nameOfDoor({ from, to, main }: Door, rooms: Room[]): string {
  const [outer, inner] = [from, to].map((side) => rooms.find(({ id }) => id === side)?.name);
  if (outer !== undefined) return `the door between “${outer}” and “${inner}”`;
  return main ? "the front door" : `the outer door of “${inner}”`;
}
