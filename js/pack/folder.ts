// Makes a pack of a folder, as an artist saves it.
import type { Library, LibraryMaterial, LibraryPart } from "../core/core.js";
import { joinLibraries, namedFiles } from "./joining.js";
import { refusal } from "./limits.js";
import { DOCUMENT_FILE, LIBRARY_FILE, MANIFEST_FILE, readDocument, readManifest } from "./manifest.js";
import { isNamedByFolder, mapSets } from "./maps.js";
import { findFile, fingerprint, isImage, isJson, isLitter, isMesh, isReadable } from "./names.js";
import { folderOf, listed, stemOf, tidyPath } from "./names.js";
import { measuredPart, partsIn } from "./parts.js";
import { recolored } from "./pixels.js";
import { Reader } from "./reader.js";
import type { Files, OpenedPack } from "./types.js";

type Table<Entry> = Record<string, Entry>;

/**
 * Each GLB becomes a measured part, or a part for each top node if it is a sheet, and images become materials. A
 * `library.json` adds to those entries and overrides their fields.
 */
export async function packFromFiles(given: Files): Promise<OpenedPack> {
  const all = unwrapped(given);
  const files = new Map([...all].filter(([name]) => isReadable(name)));
  const reader = new Reader(files);
  const take = <Content>(wanted: string, read: (file: string, bytes: Uint8Array) => Content) => {
    const [name, bytes] = [...files].find(([name]) => name.toLowerCase() === wanted) ?? [];
    if (name === undefined || !bytes) return undefined;
    all.delete(name);
    return read(name, bytes);
  };
  const written = take(MANIFEST_FILE, readManifest);
  const typed = take(LIBRARY_FILE, readManifest);
  const document = take(DOCUMENT_FILE, readDocument);
  for (const name of [...files.keys()].filter(isJson)) files.delete(name);
  const unread = [...all.keys()].filter((name) => !files.has(name));

  // What a written pack says of a file holds for as long as that file is the same.
  const isNew = (name: string) => written?.files.get(name) !== fingerprint(files.get(name) ?? new Uint8Array());
  const fresh = [...files.keys()].filter(isNew);
  const changed = fresh.filter((name) => written?.files.has(name));
  const stated = overlaid(withoutMeasures(written?.library ?? {}, changed), typed?.library ?? {});
  const parts = await partsOf(stated.parts ?? {}, fresh.filter(isMesh), reader);
  fresh.filter(isImage).forEach((name) => reader.image(name));
  const isLoose = (name: string) => isImage(name) && !changed.includes(name) && !reader.linked.has(name);
  const materials = await materialsOf(stated.materials ?? {}, fresh.filter(isLoose), files, reader);
  const tables = Object.entries({ ...stated, parts, materials }).filter(([, table]) => Object.keys(table).length > 0);
  const library: Library = Object.fromEntries(tables);

  const { warnings } = reader;
  const missing = namedFiles(library).filter((name) => findFile(files, name) === undefined);
  if (missing.length > 0) {
    warnings.push({ code: "missingFiles", message: `The library names files that are not here: ${listed(missing)}.` });
  }
  if (unread.length > 0) {
    const known = `GLB and glTF meshes, PNG, JPEG and WebP images, a ${LIBRARY_FILE} and a ${DOCUMENT_FILE}`;
    warnings.push({
      code: "filesLeftOut",
      message: `A pack holds ${known}, so these are left out: ${listed(unread)}.`,
    });
  }
  return { pack: { library, files: Object.fromEntries(files), ...(document && { document }) }, warnings };
}

/** In order, without litter, and without the folders that hold all of them. */
function unwrapped(given: Files): Map<string, Uint8Array> {
  const kept = Object.entries(given).filter(([name]) => !isLitter(name));
  let files = kept.map(([name, bytes]) => [tidyPath(name), bytes] as const).sort(([a], [b]) => (a < b ? -1 : 1));
  for (;;) {
    const folder = files[0]?.[0].match(/^[^/]+\//)?.[0];
    const isWrapping = (folder: string, name: string) =>
      name.startsWith(folder) && !(folderOf(name) === folder && isNamedByFolder(name));
    if (!folder || !files.every(([name]) => isWrapping(folder, name))) return new Map(files);
    files = files.map(([name, bytes]) => [name.slice(folder.length), bytes]);
  }
}

function withoutMeasures(library: Library, changed: string[]): Library {
  const parts = structuredClone(library.parts ?? {});
  for (const part of Object.values(parts).filter(({ file }) => changed.includes(file ?? ""))) {
    delete part.size;
    delete part.anchor;
  }
  return { ...library, parts };
}

/** The parts and materials of `over` keep the fields that they do not give. */
function overlaid(under: Library, over: Library): Library {
  const merged = <Entry>(below: Table<Entry> = {}, above: Table<Entry> = {}) =>
    Object.fromEntries(Object.entries(above).map(([name, entry]) => [name, { ...below[name], ...entry }]));
  const tables = { parts: merged(under.parts, over.parts), materials: merged(under.materials, over.materials) };
  return joinLibraries(under, { ...over, ...tables });
}

async function partsOf(stated: Table<LibraryPart>, meshFiles: string[], reader: Reader): Promise<Table<LibraryPart>> {
  const fileOf = ({ file }: LibraryPart) => (file ? findFile(reader.files, file) : undefined);
  // A file that an entry names is that entry's, and makes no part of its own.
  const claimed = new Set(Object.values(stated).map(fileOf));
  const found = new Map<string, LibraryPart>();
  for (const file of meshFiles) {
    await reader.topNodes(file);
    for (const [name, part] of claimed.has(file) ? [] : await partsIn(file, reader)) {
      const other = found.get(name)?.file;
      // A part that was taken from a sheet and saved alone takes the place of the one on the sheet.
      const isAlone = (file: string) => stemOf(file) === name;
      if (other && isAlone(other) === isAlone(file)) {
        throw refusal(file, `would be the part "${name}", as ${other} is; rename or remove one of them`);
      }
      if (!other || isAlone(file)) found.set(name, part);
    }
  }
  for (const [name, entry] of Object.entries(stated)) {
    const file = fileOf(entry) ?? (entry.node ? (found.get(name)?.file ?? undefined) : undefined);
    const isSettled = entry.size && entry.file && !meshFiles.includes(file ?? "");
    if (entry.members || isSettled) found.set(name, { ...entry, ...(file && { file }) });
    else if (file) found.set(name, { ...(await measuredPart(file, entry.node ?? undefined, reader)), ...entry, file });
    else if (entry.size || (found.has(name) && !entry.file)) found.set(name, { ...found.get(name), ...entry });
    else throw refusal(entry.file ?? `${name}.glb`, `is not here, so the part "${name}" cannot be measured`);
  }
  return Object.fromEntries(found);
}

/** A normal map with green down is turned over, and takes the place of its file in `files`. */
async function materialsOf(
  stated: Table<LibraryMaterial>,
  images: string[],
  files: Map<string, Uint8Array>,
  reader: Reader,
): Promise<Table<LibraryMaterial>> {
  const claimed = new Set(namedFiles({ materials: stated }).map((name) => findFile(files, name)));
  const found = new Map<string, LibraryMaterial>();
  const unused: string[] = [];
  for (const [name, set] of mapSets(images.filter((image) => !claimed.has(image)))) {
    const { material, directX } = set;
    if (directX) {
      const turned = await recolored(directX, reader.image(directX), ([red, green, blue]) => [red, 255 - green, blue]);
      if (turned) files.set((material.normalMap = `${folderOf(directX)}${name}_normal_gl.png`), turned);
      else reader.warn("mapLeftOut", directX, "has green down, as DirectX does; save it as a PNG, or with green up");
      files.delete(directX);
    }
    if (Object.keys(material).length > 0) found.set(name, material);
    unused.push(...set.unused);
  }
  unused.forEach((name) => files.delete(name));
  if (unused.length > 0) {
    const message = `A material has one colour, one normal and one roughness map, so these are left out: ${listed(unused)}.`;
    reader.warnings.push({ code: "mapLeftOut", message });
  }
  for (const [name, entry] of Object.entries(stated)) found.set(name, { ...found.get(name), ...entry });
  return Object.fromEntries(found);
}
