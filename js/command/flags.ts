// A flag for each option of the exports and of the import. The types see to it that none is missing.
import { Option } from "commander";
import type { CsvOptions, GeoJsonOptions, GlbOptions, ImportOptions, SvgOptions, VttOptions } from "../index.js";
import { number, numbers, words } from "./values.js";

/** By the name of the option that each one sets. */
export type Flags = Record<string, Option>;
type FlagsOf<Options> = Record<Exclude<keyof Options, "only" | "detail" | "origin" | "survey" | "addTo">, Option>;

function flag<Value>(name: string, help: string, read?: (text: string, earlier: Value) => Value): Option {
  return read ? new Option(name, help).argParser(read) : new Option(name, help);
}

// prettier-ignore
export const EXPORT_FLAGS = {
  glb: {
    bake: flag("--bake", "make every building one mesh"),
    instancing: flag("--instancing", "use EXT_mesh_gpu_instancing: smaller, but not read by every program"),
    textures: flag("--no-textures", "give materials plain colours"),
    collision: flag("--collision", "add simple meshes for physics"),
    markers: flag("--markers", "add an empty node at each door and in each room"),
    progress: flag("--progress <0..1>", "with --detail bricks, keep what stands at this point of the work", number),
    maxNodes: flag("--max-nodes <count>", "the most pieces that are nodes of their own", number),
  } satisfies FlagsOf<GlbOptions>,
  svg: {
    drawings: flag("--drawings <list>", "any of sitePlan, floorPlans", words),
    paper: flag("--paper <size>", "for the site plan: A4 to A0, letter or tabloid"),
    siteScale: flag("--site-scale <number>", "500 draws the site plan at 1:500, whatever the paper", number),
    sheets: flag("--sheets <kind>", "for floor plans: perBuilding or perFloor"),
    scale: flag("--scale <number>", "100 draws floor plans at 1:100", number),
    walkthrough: flag("--walkthrough", "draw the route through every room"),
  } satisfies FlagsOf<SvgOptions>,
  geojson: {
    layers: flag("--layers <list>", "any of land, paving, streets, squares, sidewalks, lots, buildings, infill, walls, rooms", words),
  } satisfies FlagsOf<GeoJsonOptions>,
  csv: {
    tables: flag("--tables <list>", "any of lots, buildings, rooms, instances", words),
    bom: flag("--bom", "start each file with a byte order mark, for Excel"),
  } satisfies FlagsOf<CsvOptions>,
  dd2vtt: {
    square: flag("--square <metres>", "the side of a grid square; by default five feet", number),
    pixelsPerSquare: flag("--pixels-per-square <count>", "how fine the picture is", number),
    margin: flag("--margin <squares>", "of street and garden round the building", number),
    grid: flag("--grid", "draw the grid into the picture"),
  } satisfies FlagsOf<VttOptions>,
};

// prettier-ignore
export const MAP_FLAGS = {
  layers: flag("--map-layers <list>", "any of streets, paths, blocks, lots, buildings", words),
  polygons: flag("--polygons <use>", "what every polygon becomes: blocks, lots or buildings"),
  bbox: flag("--bbox <w,s,e,n>", "the part to import, in the file's coordinates", numbers(4)),
  crs: flag("--crs <name>", "the file's grid, such as EPSG:3857"),
  unit: flag("--unit <metres>", "read coordinates as a grid with this unit: 0.3048 for feet", number),
  credit: flag("--credit <text>", "the credit line, in place of the file's"),
} satisfies FlagsOf<ImportOptions>;
