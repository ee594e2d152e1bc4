// Where a document names the entries of its library, and renaming and removing them.
import type { Document } from "frontage";
import { entriesOf, titleOf } from "./index.ts";
import { entryIn, withLibraryChange } from "./library.ts";

/** The tables whose uses the page can follow. */
export const NOUNS = { styles: "style", kinds: "kind", parts: "part", materials: "material", themes: "theme" } as const;
export type NamedTable = keyof typeof NOUNS;

type Path = (string | number)[];

/** These have fields such as `kind` and `material` too, which name nothing of a library. */
const FOREIGN = new Set<unknown>(["extras", "layout", "rooms", "scaffold", "terrain", "view"]);

const extendsOne = (path: Path, table: "styles" | "kinds" | "themes") =>
  path.at(-1) === "extends" && (path.at(-2) === NOUNS[table] || path.at(-3) === table);
const isItemOf = (path: Path, list: string) => path.at(-2) === list && typeof path.at(-1) === "number";

const IS_USE: Record<NamedTable, (path: Path) => boolean> = {
  styles: (path) => path.at(-1) === "style" || isItemOf(path, "styles") || extendsOne(path, "styles"),
  kinds: (path) =>
    (path.at(-1) === "kind" && (path[0] !== "library" || path[1] === "themes")) ||
    isItemOf(path, "fallbacks") ||
    extendsOne(path, "kinds"),
  themes: (path) => path.at(-1) === "theme" || extendsOne(path, "themes"),
  parts: (path) => path.at(-1) === "part" || isItemOf(path, "use"),
  materials: (path) => (path.at(-1) === "material" || path.at(-1) === "surface") && path[0] !== "brickWalls",
};

/** Each use of a name becomes what `change` gives. All that has no use in it stays the same object. */
function withUses(
  doc: Document,
  table: NamedTable,
  name: string,
  change: (path: Path) => string | undefined,
): Document {
  const visit = (value: unknown, path: Path): unknown => {
    if (value === name) return IS_USE[table](path) ? change(path) : value;
    const isEntryName = path[0] === "library" && path.length === 3;
    if (typeof value !== "object" || value === null || (FOREIGN.has(path.at(-1)) && !isEntryName)) return value;
    const isList = Array.isArray(value);
    const before = Object.entries(value) as [string, unknown][];
    // A theme's `sitings` has kinds as its keys.
    const keyOf = (key: string) =>
      key === name && table === "kinds" && path.at(-1) === "sitings" ? (change([...path, key]) ?? key) : key;
    const after = before.map(([key, item], i) => [keyOf(key), visit(item, [...path, isList ? i : key])] as const);
    if (after.every(([key, item], i) => key === before[i]?.[0] && item === before[i][1])) return value;
    return isList ? after.flatMap(([, item]) => (item === undefined ? [] : [item])) : Object.fromEntries(after);
  };
  return visit(doc, []) as Document;
}

/** A block's `basis` is only a record of how it once was. */
const isOfThePast = (path: Path) => path[2] === "basis";

/** The entries of the document and of its library that name one, in words and each once. */
export function usersOf(doc: Document, table: NamedTable, name: string): string[] {
  const users = new Set<string>();
  withUses(doc, table, name, (path) => {
    const [list, place, own] = path;
    const entry = entriesOf(doc).filter(({ type }) => type.list === list)[Number(place)];
    if (entry && !isOfThePast(path)) users.add(titleOf(entry));
    if (list === "library") users.add(`the ${NOUNS[place as NamedTable] ?? "entry"} “${own}”`);
    return name;
  });
  return [...users].sort();
}

/** `extends` with a built-in name always means the built-in entry, so that use stays if the name `isBuiltIn`. */
export function withRenamed(doc: Document, table: NamedTable, from: string, to: string, isBuiltIn: boolean): Document {
  const used = withUses(doc, table, from, (path) => (isBuiltIn && path.at(-1) === "extends" ? from : to));
  const entry = entryIn(used.library, table, from);
  const isLabelled = entry && "name" in entry && entry.name === from;
  return withLibraryChange(used, { [table]: { [from]: undefined, [to]: isLabelled ? { ...entry, name: to } : entry } });
}

/** For an entry that has no users. Those of a built-in name go back to the built-in entry. */
export function withRemoved(doc: Document, table: NamedTable, name: string, isBuiltIn: boolean): Document {
  const forgotten = withUses(doc, table, name, (path) => (isOfThePast(path) && !isBuiltIn ? undefined : name));
  return withLibraryChange(forgotten, { [table]: { [name]: undefined } });
}
