// The formats of the Export dialog. They come from the core's schemas; this adds only how options are shown.
import { exportSchemas, type ExportFormat } from "frontage";
import { readFields, type Field, type Schema } from "../schema.ts";

export type Format = ExportFormat;
export type Chosen = Record<string, unknown>;

/** An option that takes any of some words. */
export interface ListField {
  name: string;
  title: string;
  choices: string[];
}

export interface FormatSchema extends Schema {
  /** Its name in the package. */
  function: string;
  extensions: [string, ...string[]];
}

export const formats = () => exportSchemas() as unknown as Record<Format, FormatSchema>;

/** Whether an option makes a difference, given the others. */
export function isRelevant(
  format: Format,
  name: string,
  { detail, bake, instancing, drawings, area, navmesh }: Chosen,
  hasTerrain: boolean,
): boolean {
  if (name === "contourInterval" && !hasTerrain) return false;
  if (format === "svg") {
    return (
      name === "paper" ||
      (drawings as string[]).includes(["siteScale", "contourInterval"].includes(name) ? "sitePlan" : "floorPlans")
    );
  }
  if (["across", "down", "rotation"].includes(name)) return area === true;
  if (name.startsWith("agent")) return navmesh === true;
  if (name === "progress") return detail === "bricks";
  if (name === "maxNodes") return !bake && !instancing;
  // A map's detail only chooses its layers.
  return format !== "geojson";
}

/** What a target makes of the switches that are left unset. */
export function chosenByTarget(format: Format, { target = null, instancing }: Chosen): Record<string, boolean> {
  const options = Object.entries(formats()[format].properties ?? {}) as [string, { onFor?: unknown[] }][];
  const chosen = Object.fromEntries(
    options.flatMap(([name, { onFor }]) => (onFor ? [[name, onFor.includes(target)]] : [])),
  );
  return instancing ? { ...chosen, lods: false } : chosen;
}

interface Circumstances {
  isOneBuilding: boolean;
  isOnMap: boolean;
  isArea: boolean;
}

/** What is ticked at first: as the core would choose, if it were left to. */
export function usualChoices(
  { name, choices }: ListField,
  { isOneBuilding, isOnMap, isArea }: Circumstances,
): string[] {
  if (name === "levels") return isArea ? ["ground"] : choices.filter((level) => level !== "roof");
  if (name === "drawings") return [isOneBuilding ? "floorPlans" : "sitePlan"];
  return name === "layers"
    ? choices.filter((layer) => layer !== "rooms" && (layer !== "outlines" || isOnMap))
    : choices;
}

export function optionsOf(format: Format): { lists: ListField[]; fields: Field[] } {
  const { properties = {}, $defs = {} } = formats()[format];
  const titled = Object.entries(properties).filter(([, { title }]) => title);
  const lists = titled.flatMap(([name, { title = "", items }]) => {
    const [choice] = readFields({ [name]: { ...items, title } }, $defs);
    return choice?.shape.kind === "choice" ? { name, title, choices: choice.shape.choices } : [];
  });
  return { lists, fields: readFields(properties, $defs) };
}
