// Several libraries as one.
import type { Document, Library } from "../core/core.js";
import { fingerprint } from "./names.js";
import type { Files, Pack } from "./types.js";

const MAPS = ["colorMap", "normalMap", "roughnessMap"] as const;

/** The document with the pack's entries in its library, in place of any of the same name. */
export function withPack(document: Document, { library }: Pick<Pack, "library">): Document {
  return { ...document, library: joinLibraries(document.library ?? {}, library) };
}

/**
 * A later pack's entry takes the place of an earlier one's of the same name, and so does its document. Where packs have
 * different files of one name, and the earlier is still needed, the later pack's files move into a numbered folder.
 */
export function joinPacks(...packs: Pack[]): Pack {
  return packs.reduce(
    (all, next) => {
      const added = clashes(all, next) ? movedInto(freeFolder(all.files), next) : next;
      const document = added.document ?? all.document;
      const library = joinLibraries(all.library, added.library);
      return { library, files: { ...all.files, ...added.files }, ...(document && { document }) };
    },
    { library: {}, files: {} },
  );
}

export function joinLibraries(earlier: Library, later: Library): Library {
  const tables = [...new Set([...Object.keys(earlier), ...Object.keys(later)])] as (keyof Library)[];
  return Object.fromEntries(tables.map((table) => [table, { ...earlier[table], ...later[table] }]));
}

function clashes(earlier: Pack, later: Pack): boolean {
  const kept = <Entry>(table: Record<string, Entry> = {}, replacing: object = {}) =>
    Object.entries(table).flatMap(([name, entry]) => (Object.hasOwn(replacing, name) ? [] : [entry]));
  const parts = kept(earlier.library.parts, later.library.parts);
  const materials = kept(earlier.library.materials, later.library.materials);
  const needed = [...parts.map(({ file }) => file), ...materials.flatMap((entry) => MAPS.map((map) => entry[map]))];
  // A mesh may link to files that no entry names, such as a shared texture.
  const named = new Set(namedFiles(earlier.library));
  const mayBeLinked = (name: string) => parts.length > 0 && !named.has(name) && !/\.gl(b|tf)$/i.test(name);
  return Object.entries(later.files).some(([name, bytes]) => {
    const other = Object.hasOwn(earlier.files, name) ? earlier.files[name] : undefined;
    return other && (needed.includes(name) || mayBeLinked(name)) && fingerprint(other) !== fingerprint(bytes);
  });
}

/** Those that its parts and materials name. */
export function namedFiles({ parts = {}, materials = {} }: Library): string[] {
  const maps = Object.values(materials).flatMap((entry) => MAPS.map((map) => entry[map]));
  return [...new Set([...Object.values(parts).map(({ file }) => file), ...maps])].filter((name) => name != null);
}

function freeFolder(files: Files): string {
  const isTaken = (folder: string) => Object.keys(files).some((name) => name.startsWith(folder));
  let number = 2;
  while (isTaken(`${number}/`)) number++;
  return `${number}/`;
}

function movedInto(folder: string, pack: Pack): Pack {
  const library = structuredClone(pack.library);
  const moved = (name: string) => (Object.hasOwn(pack.files, name) ? folder + name : name);
  for (const part of Object.values(library.parts ?? {})) if (part.file) part.file = moved(part.file);
  for (const material of Object.values(library.materials ?? {})) {
    for (const map of MAPS) if (material[map]) material[map] = moved(material[map]);
  }
  const files = Object.fromEntries(Object.entries(pack.files).map(([name, bytes]) => [moved(name), bytes]));
  return { ...pack, library, files };
}
