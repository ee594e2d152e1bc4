// The formats of the Export dialog. Their options come from the core's schemas; this adds only how they are shown.
import { exportSchemas } from "frontage";
import { readFields, type Field, type Schema, type Slider } from "../schema.ts";

export type Format = keyof typeof FORMATS;
export type Chosen = Record<string, unknown>;

/** An option that takes any of some words. */
export interface ListField {
  name: string;
  title: string;
  choices: string[];
}

export const FORMATS = {
  glb: { title: "3D model", use: "GLB, for Blender and game engines", extension: "glb" },
  svg: { title: "Drawings", use: "SVG, to scale and fit to print", extension: "svg" },
  vtt: { title: "Battle maps", use: "Universal VTT, one for each floor", extension: "dd2vtt" },
  geojson: { title: "Map", use: "GeoJSON, for GIS", extension: "geojson" },
  csv: { title: "Schedules", use: "CSV, for spreadsheets and engines", extension: "csv" },
};

/** Any other number slides between its limits. */
const SLIDERS: Record<string, Slider> = {
  progress: [0, 1, 0.01],
  maxNodes: [0, 20_000, 100],
  siteScale: [100, 5000, 50],
  scale: [10, 500, 10],
  square: [0.5, 3, 0.05],
  pixelsPerSquare: [20, 300, 10],
  margin: [1, 12, 1],
};

/** Whether an option makes a difference, given the others. */
export function isRelevant(format: Format, name: string, { detail, bake, instancing, drawings }: Chosen): boolean {
  if (format === "svg") {
    return name === "paper" || (drawings as string[]).includes(name === "siteScale" ? "sitePlan" : "floorPlans");
  }
  if (name === "progress") return detail === "bricks";
  if (name === "maxNodes") return !bake && !instancing;
  // A map's detail only chooses its layers.
  return format !== "geojson";
}

/** What is ticked at first: as the core would choose, if it were left to. */
export function usualChoices({ name, choices }: ListField, isOneBuilding: boolean): string[] {
  if (name === "drawings") return [isOneBuilding ? "floorPlans" : "sitePlan"];
  return name === "layers" ? choices.filter((layer) => layer !== "rooms") : choices;
}

export function optionsOf(format: Format): { lists: ListField[]; fields: Field[] } {
  const { properties = {}, $defs = {} } = exportSchemas()[format] as Schema;
  const titled = Object.entries(properties).filter(([, { title }]) => title);
  const lists = titled.flatMap(([name, { title = "", items }]) => {
    const [choice] = readFields({ [name]: { ...items, title } }, $defs);
    return choice?.shape.kind === "choice" ? { name, title, choices: choice.shape.choices } : [];
  });
  const sliding = titled.map(([name, schema]): [string, Schema] => {
    const { minimum = 0, maximum } = schema;
    return [name, maximum === undefined ? schema : { ...schema, slider: SLIDERS[name] ?? [minimum, maximum, 1] }];
  });
  return { lists, fields: readFields(Object.fromEntries(sliding), $defs) };
}
