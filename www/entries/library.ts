// A document's library, as its entries are generated with it.
//
// All that the page knows of an entry follows from its input alone. So the input is lent the document's library, which
// is taken away again before the input goes back into a document.
import type { Document, Library } from "frontage";
import { remembered, type EntryInput } from "./entry-type.ts";

export type Table = keyof Library;
type Tables = Record<string, Record<string, unknown> | undefined>;

/** The lists whose generators take a library. */
export const BORROWING = ["blocks", "buildings", "rows", "towns"] as const;

const borrowers = new WeakMap<EntryInput, EntryInput>();

const lender = remembered((library: Library) =>
  remembered((input: EntryInput): EntryInput => {
    const lent = { ...input, library };
    borrowers.set(lent, input);
    return lent;
  }),
);

export function withLentLibrary<Input extends EntryInput>(input: Input, library: Library | undefined): Input {
  return library ? (lender(library)(input) as Input) : input;
}

/** As a document holds it. One that has not changed is the very one that it held before. */
export function withoutLibrary<Input extends EntryInput>(input: Input): Input {
  const original = borrowers.get(input) as Input | undefined;
  if (original ?? !("library" in input)) return original ?? input;
  const bare: Input & { library?: unknown } = { ...input };
  delete bare.library;
  return bare;
}

export const tablesOf = (library: Library | undefined): Tables => (library ?? {}) as Tables;

export const namesIn = (library: Library | undefined, table: string): string[] =>
  Object.keys(tablesOf(library)[table] ?? {}).sort((a, b) => a.localeCompare(b, "en", { numeric: true }));

/** A name such as "constructor" is an entry only if the library has it. */
export function entryIn<Name extends Table>(library: Library | undefined, table: Name, name: string) {
  const entries = tablesOf(library)[table] ?? {};
  return (Object.hasOwn(entries, name) ? entries[name] : undefined) as NonNullable<Library[Name]>[string] | undefined;
}

const textOf = remembered((library: Library) => JSON.stringify(library));
const textOfNames = remembered((library: Library) =>
  JSON.stringify([library.themes, Object.keys(library).map((table) => [table, namesIn(library, table)])]),
);

/** Equal for libraries that give the same. */
export const textOfLibrary = (library: Library | undefined): string => (library ? textOf(library) : "");

/** Equal for libraries that have the same names and the same themes, which is all that a town is laid out from. */
export const textOfLibraryNames = (library: Library | undefined): string => (library ? textOfNames(library) : "");

export function losesNames(before: Library | undefined, after: Library | undefined): boolean {
  const isLost = (table: string) => namesIn(before, table).some((name) => !entryIn(after, table as Table, name));
  return Object.keys(before ?? {}).some(isLost);
}

/** An entry of `change` takes the place of the one of its name, and `undefined` removes it. Nothing empty is left. */
export function withLibraryChange(doc: Document, change: Library | Tables): Document {
  const tables = { ...tablesOf(doc.library) };
  for (const [table, changed] of Object.entries(change as Tables)) {
    const entries = Object.entries({ ...tables[table], ...changed }).filter(([, entry]) => entry !== undefined);
    if (entries.length > 0) tables[table] = Object.fromEntries(entries);
    else delete tables[table];
  }
  return { ...doc, library: Object.keys(tables).length > 0 ? tables : undefined };
}

/** A program may give each entry a library. The core has checked that they agree, and the page keeps just one. */
export function withLibrariesPooled(doc: Document): Document {
  const carried = BORROWING.flatMap((list) => (doc[list] ?? []).flatMap(({ library }) => library ?? []));
  return carried.reduce(withLibraryChange, doc);
}
