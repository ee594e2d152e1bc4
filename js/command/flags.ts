// A flag for each option of the exports, from their schemas, and of the imports.
import { Option } from "commander";
import type { HeightImportOptions, ImportOptions } from "../index.js";
import { schemas, type ExportSchema, type Format, type Schema } from "./formats.js";
import { box, kindForTag, number, numbers, webTile, words } from "./values.js";

/** By the name of the option that each one sets. */
export type Flags = Record<string, Option>;

/** Every export takes these, so the command declares them once. */
export const COMMON_OPTIONS = ["only", "detail", "origin"];

/** A format that has this option takes it from the name of the output. */
export const EXTENSION = "extension";

/** A switch whose option, if it is not set, is decided by the export. So it can be turned off as well as on. */
export class Override extends Option {
  get negation(): Option {
    return new Option(`--no-${this.name()}`, `Turns --${this.name()} off in every case.`);
  }
}

function flag<Value>(name: string, help: string, read?: (text: string, earlier: Value) => Value): Option {
  return read ? new Option(name, help).argParser(read) : new Option(name, help);
}

export function exportFlags(): Map<Format, Flags> {
  const flagsOf = ({ properties, $defs }: ExportSchema): Flags => {
    const own = Object.entries(properties).filter(([name]) => ![...COMMON_OPTIONS, EXTENSION].includes(name));
    return Object.fromEntries(own.map(([name, option]) => [name, flagFor(name, option, $defs)]));
  };
  return new Map([...schemas()].map(([format, schema]) => [format, flagsOf(schema)]));
}

function flagFor(name: string, option: Schema, $defs: Record<string, Schema>): Option {
  const long = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const help = (option.description ?? "").replaceAll("`", "").replaceAll("\n", " ");
  const types = [option.type].flat();
  const choices = $defs[(option.items ?? option).$ref?.replace("#/$defs/", "") ?? ""]?.enum?.join(", ");

  if (option.default === true) return flag(`--no-${long}`, `Turns this off: ${help}`);
  if (types.includes("boolean") && types.includes("null")) return new Override(`--${long}`, help);
  if (types.includes("boolean")) return flag(`--${long}`, help);
  if (types.includes("number") || types.includes("integer")) return flag(`--${long} <number>`, help, number);
  if (option.anyOf?.some(({ $ref }) => $ref?.endsWith("/Position")))
    return flag(`--${long} <east,north>`, help, numbers(2));
  if (types.includes("array")) return flag(`--${long} <list>`, choices ? `${help} Any of ${choices}.` : help, words);
  return flag(`--${long} <word>`, choices ? `${help} One of ${choices}.` : help);
}

// prettier-ignore
export const MAP_FLAGS = {
  layers: flag("--import-layers <list>", "any of streets, paths, blocks, lots, buildings, water, scenery", words),
  polygons: flag("--polygons <use>", "what every polygon becomes: blocks, lots or buildings"),
  bbox: flag("--bbox <w,s,e,n>", "the part to import, in the file's coordinates", numbers(4)),
  crs: flag("--crs <name>", "the file's grid, such as EPSG:3857"),
  unit: flag("--unit <metres>", "read coordinates as a grid with this unit: 0.3048 for feet", number),
  inventHouses: flag("--invent-houses", "line the streets with houses, though the map has buildings"),
  theme: flag("--theme <name>", "what it is built as, whatever its tags say: oldTown, modern, suburb or mediterranean"),
  kinds: flag("--kind <tag=kind>", "the kind to build for a tag, as in hospital=office or amenity=school=guildhall; may be repeated", kindForTag),
  keepProperties: flag("--keep-properties", "keep the properties of each building, block and street as its extras"),
  credit: flag("--credit <text>", "the credit line, in place of the file's"),
} satisfies Record<Exclude<keyof ImportOptions, "survey" | "addTo">, Option>;

// prettier-ignore
export const HEIGHT_FLAGS = {
  cell: flag("--cell <metres>", "from one pixel to the next, where the file does not say", number),
  range: flag("--height-range <black,white>", "the heights of black and of white in a grey picture", numbers(2)),
  scale: flag("--height-scale <metres>", "the height of one unit of a value: 0.01 for centimetres", number),
  offset: flag("--height-offset <metres>", "added to every height", number),
  noData: flag("--missing <value>", "a value that stands for no data", number),
  encoding: flag("--encoding <name>", "how colours hold heights: grey, terrarium or mapbox"),
  tile: flag("--web-tile <z/x/y>", "which tile of a web map it is, where its name does not say", webTile),
  bbox: flag("--height-bbox <w,s,e,n>", "the edges of a picture, in degrees or on its grid", numbers(4)),
  crs: flag("--height-crs <name>", "the file's grid, such as EPSG:32630"),
  unit: flag("--height-unit <metres>", "read its coordinates as a grid with this unit", number),
  at: flag("--height-at <east,north>", "where its middle goes, whatever its place on the earth", numbers(2)),
  within: flag("--height-within <w,s,e,n>", "keep just this box of the document", box),
  samples: flag("--height-samples <count>", "thin it to at most this many samples by this many", number),
  credit: flag("--height-credit <text>", "added to the credit line"),
} satisfies Record<Exclude<keyof HeightImportOptions, "survey" | "addTo" | "join" | "name" | "packed">, Option>;
