// A pack as one file, which is a zip.
import { strToU8, unzipSync, zipSync, type UnzipFileInfo, type Zippable } from "fflate";
import { packFromFiles } from "./folder.js";
import { checkLimit, checkSizes, PACK_LIMITS, refusalFor } from "./limits.js";
import { DOCUMENT_FILE, manifestOf, MANIFEST_FILE } from "./manifest.js";
import { isImage, isLitter, isReadable } from "./names.js";
import type { OpenedPack, Pack } from "./types.js";

/** So that one pack always gives the same bytes. */
const WRITTEN_AT = "2000-01-01T12:00:00";
/** Folders, litter and other programs' files count too. */
const MOST_ENTRIES = 10 * PACK_LIMITS.files;

/** Throws for a pack that is too large to be opened again. */
export function writePack(pack: Pack): Uint8Array<ArrayBuffer> {
  const json = (value: unknown) => strToU8(`${JSON.stringify(value, null, 2)}\n`);
  const files = Object.entries({
    ...pack.files,
    [MANIFEST_FILE]: json(manifestOf(pack)),
    ...(pack.document && { [DOCUMENT_FILE]: json(pack.document) }),
  });
  checkSizes(files.map(([name, bytes]) => [name, bytes.length]));
  // Images are compressed already.
  const entries = files.map(([name, bytes]) => [name, [bytes, { level: isImage(name) ? 0 : 6 }]]);
  return zipSync(Object.fromEntries(entries) as Zippable, { mtime: WRITTEN_AT });
}

/** Opens the result of `writePack`, or any zip of a folder that `packFromFiles` takes. Errors call it `name`. */
export async function readPack(bytes: Uint8Array, name = "The pack"): Promise<OpenedPack> {
  return packFromFiles(unzipped(bytes, name));
}

function unzipped(bytes: Uint8Array, name: string): Record<string, Uint8Array> {
  const listed: UnzipFileInfo[] = [];
  const list = (entry: UnzipFileInfo) => {
    checkLimit(name, "has at least", listed.push(entry), "entries", MOST_ENTRIES);
    return false;
  };
  const isWanted = (entry: UnzipFileInfo) => !isLitter(entry.name) && isReadable(entry.name);
  try {
    // Nothing is unpacked until all the stated sizes have passed, and fflate unpacks no more than is stated.
    unzipSync(bytes, { filter: list });
    checkSizes(listed.filter(isWanted).map((entry) => [entry.name, Math.max(entry.size, entry.originalSize)]));
    // The others are passed on empty, so that a warning names them.
    const others = listed.filter((entry) => !isWanted(entry)).map((entry) => [entry.name, new Uint8Array()] as const);
    const files = Object.entries({ ...Object.fromEntries(others), ...unzipSync(bytes, { filter: isWanted }) });
    return Object.fromEntries(files.map(([path, content]) => [inUtf8(path), content]));
  } catch (cause) {
    throw refusalFor(name, "is not a whole zip file, or has a password", cause);
  }
}

/** macOS writes names in UTF-8 without saying so, and they are then read as Latin-1. */
function inUtf8(name: string): string {
  const text = new TextDecoder().decode(strToU8(name, true));
  return /[\u0100-\uffff]/.test(name) || text.includes("\ufffd") ? name : text;
}
