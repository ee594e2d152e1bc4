// Names and figures as people read them.
import type { BuildingPlan } from "frontage";

/** "forceBakeAll" as "Force bake all". */
export function inWords(name: string): string {
  return capitalised(name.replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`));
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function wholeNumber(value: number): string {
  return Math.round(value).toLocaleString("en");
}

export function floorName({ floors, attic }: BuildingPlan, floor: number): string {
  if (floor < 0) return "Cellar";
  if (floor === floors.length) return attic?.rooms.some(({ outdoors }) => outdoors) ? "Roof walk" : "Attic";
  return floor === 0 ? "Ground floor" : `Floor ${floor}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function metres(value: number): string {
  return `${Number(value.toFixed(1))} m`;
}

export function counted(count: number, noun: string): string {
  return `${wholeNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** 16.5 as "16:30". */
export function clockTime(hour: number): string {
  const minutes = Math.round(hour * 60);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}

const COMPASS = ["East", "North-east", "North", "North-west", "West", "South-west", "South", "South-east"];

/** Takes degrees anticlockwise from east. */
export function compassPoint(bearing: number): string {
  return COMPASS.at(Math.round(bearing / 45) % COMPASS.length) as string;
}

/** What fits on a line of the panel. */
export function firstClause(help: string): string {
  return help.replace(/[.:;] .*/s, ".");
}

const MOST_NAMED = 3;

/** "a, b, c and 2 more". */
export function someOf(names: string[]): string {
  const rest = names.length > MOST_NAMED ? [`${names.length - MOST_NAMED} more`] : [];
  return new Intl.ListFormat("en-GB").format([...names.slice(0, MOST_NAMED), ...rest]);
}
