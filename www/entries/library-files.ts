// The files that a document names.
//
// Files that come in together are a set, which is named after their contents. A document names each file with its set,
// as "@3fa9c1d2e07b/window.glb". So two works never mix up files of one name, and undo goes back to the earlier file.
import type { Document, Library, Model } from "frontage";
import { namesIn } from "./library.ts";

export const MAPS = ["colorMap", "normalMap", "roughnessMap"] as const;

const SET = /^@([\da-f]{12})\//;
const SETS = /^(@[\da-f]{12}\/)+/;
/** A model of a row or a kit has no field for its file, so a part of its name with this before it holds that. */
const MODEL_MARK = "model:";

export const inSet = (set: string, path: string): string => `@${set}/${path}`;
export const setOf = (path: string): string | undefined => SET.exec(path)?.[1];
/** As the user knows it. */
export const withoutSet = (path: string): string => path.replace(SETS, "");

export const partOfModel = (name: string): string => MODEL_MARK + name;
export const modelOfPart = (name: string): string | undefined =>
  name.startsWith(MODEL_MARK) ? name.slice(MODEL_MARK.length) : undefined;

/** Those that a rule can use. */
export const partNames = (library: Library | undefined): string[] =>
  namesIn(library, "parts").filter((name) => modelOfPart(name) === undefined);

export function filesOf({ parts = {}, materials = {} }: Library = {}): string[] {
  const maps = Object.values(materials).flatMap((material) => MAPS.map((map) => material[map]));
  return [...new Set([...Object.values(parts).map(({ file }) => file), ...maps].flatMap((path) => path ?? []))];
}

export function withPaths(library: Library, change: (path: string) => string): Library {
  const changed = <Entry extends object>(table: Record<string, Entry>, fields: readonly (keyof Entry)[]) => {
    const paths = (entry: Entry) =>
      fields.flatMap((field) => (entry[field] ? [[field, change(String(entry[field]))] as const] : []));
    return Object.fromEntries(
      Object.entries(table).map(([name, entry]) => [name, { ...entry, ...Object.fromEntries(paths(entry)) }]),
    );
  };
  const { parts, materials } = library;
  return {
    ...library,
    ...(parts && { parts: changed(parts, ["file"]) }),
    ...(materials && { materials: changed(materials, MAPS) }),
  };
}

/** The one of `paths` that is the same file, though it may have come with more or fewer of its folders. */
export function sameFileIn(paths: string[], path: string): string | undefined {
  const plain = (path: string) => `/${withoutSet(path).toLowerCase()}`;
  const wanted = plain(path);
  const alike = paths.filter((other) => plain(other).endsWith(wanted) || wanted.endsWith(plain(other)));
  return alike.length === 1 ? alike[0] : alike.find((other) => plain(other) === wanted);
}

/** Those of all rows, catalogues and kits. */
export function modelsOf({ sidewalks = [], rows = [], blocks = [] }: Document): Model[] {
  return [
    ...sidewalks.flatMap(({ kit }) => (Array.isArray(kit) ? kit : [])),
    ...rows.flatMap(({ catalogue = [], templates = [] }) => [...catalogue, ...templates]),
    ...blocks.flatMap(({ buildingRules = [] }) => buildingRules.flatMap(({ catalogue = [] }) => catalogue)),
  ];
}
