// Brings a pack's library, or the meshes of models, into a document.
import type { Document, Library, LibraryMaterial, LibraryPart, Model } from "frontage";
import { MAPS, modelOfPart, modelsOf, partOfModel, sameFileIn, withPaths } from "./library-files.ts";
import { usersOf } from "./library-uses.ts";
import { entryIn, namesIn, withLibraryChange } from "./library.ts";
import { withEveryBuildingStyled } from "./styles.ts";

/** A model as it was measured, with the file that it came from. */
export type ModelFile = Pick<Model, "name" | "size" | "anchor"> & { file: string };

/** Metres: the library's own limit on the size of a part. */
const LARGEST_PART = 200;

const isSameMesh = (a: LibraryPart, b: LibraryPart) => !!a.file && a.file === b.file && a.node === b.node;
const sharesMap = (a: LibraryMaterial, b: LibraryMaterial) => MAPS.some((map) => a[map] && a[map] === b[map]);

/**
 * Entries that named one of `files` now name that, and keep their names and all that was set on them. The pack's other
 * entries are added. While it `isMending` missing files, the pack's own settings and styles change nothing.
 */
export function withPackJoined(doc: Document, pack: Library, files: string[], isMending: boolean): Document {
  const own = withPaths(doc.library ?? {}, (path) => sameFileIn(files, path) ?? path);
  const joined = <Entry extends object>(
    table: "parts" | "materials",
    isSame: (a: Entry, b: Entry) => boolean,
    merge: (earlier: Entry, added: Entry) => Entry,
  ) => {
    const earlier = Object.entries((own[table] ?? {}) as Record<string, Entry>);
    const changes = Object.entries((pack[table] ?? {}) as Record<string, Entry>).flatMap(([name, added]) => {
      const namesake = earlier.filter(([other]) => other === name);
      const renamed = earlier.filter(([other, entry]) => !entryIn(pack, table, other) && isSame(entry, added));
      const known = [...namesake, ...renamed].map(([name, entry]) => [name, merge(entry, added)] as const);
      // The pack's own styles still call it by the name that it has there.
      const isNamed = () => !isMending && namesake.length === 0 && usersOf({ library: pack }, table, name).length > 0;
      return known.length === 0 || isNamed() ? [...known, [name, added] as const] : known;
    });
    return Object.fromEntries([...earlier, ...changes]);
  };
  const parts = joined<LibraryPart>("parts", isSameMesh, (earlier, added) => {
    const { size, anchor, file, node } = added;
    // An assembly and a mesh have no settings in common.
    if (!earlier.members !== !added.members) return isMending ? earlier : added;
    const settings = isMending ? earlier : { ...earlier, ...added };
    return file ? withoutBlanks({ ...settings, size, anchor, file, node }) : settings;
  });
  const materials = joined<LibraryMaterial>("materials", sharesMap, (earlier, added) =>
    isMending ? earlier : { ...earlier, ...added },
  );
  const taken = withLibraryChange(doc, { ...(!isMending && pack), parts, materials });
  return isMending ? taken : withEveryBuildingStyled(taken);
}

function withoutBlanks(part: LibraryPart): LibraryPart {
  return Object.fromEntries(Object.entries(part).filter(([, value]) => value !== undefined));
}

/** Notes the files of those models that the document has, and forgets those of models that it no longer has. */
export function withModelFiles(doc: Document, models: ModelFile[]): Document {
  const used = new Set(modelsOf(doc).map(({ name }) => partOfModel(name)));
  const unused = namesIn(doc.library, "parts").filter((name) => modelOfPart(name) !== undefined && !used.has(name));
  const noted = models.flatMap(({ name, size, file }) => {
    const part = { size: size.map((metres) => Math.min(metres, LARGEST_PART)), file };
    return used.has(partOfModel(name)) ? [[partOfModel(name), part] as const] : [];
  });
  const changes = [...unused.map((name) => [name, undefined] as const), ...noted];
  return changes.length > 0 ? withLibraryChange(doc, { parts: Object.fromEntries(changes) }) : doc;
}
