// The files in a zip of maps.
import { unzipSync, type UnzipFileInfo } from "fflate";
import { checkLimit, refusalFor } from "../pack/limits.js";
import { isLitter } from "../pack/names.js";

const MOST_ENTRIES = 20_000;
/** Bytes, unzipped: as much as one import takes. */
const MOST_BYTES = 96_000_000;

export async function listed(zip: File): Promise<UnzipFileInfo[]> {
  const entries: UnzipFileInfo[] = [];
  const list = (entry: UnzipFileInfo) => {
    checkLimit(zip.name, "has at least", entries.push(entry), "entries", MOST_ENTRIES);
    return false;
  };
  await unzipped(zip, list);
  return entries.filter(({ name }) => !isLitter(name));
}

/** Nothing is unpacked until the stated sizes have passed, and fflate unpacks no more than is stated. */
export async function filesIn(zip: File, isWanted: (name: string) => boolean): Promise<File[]> {
  const wanted = (await listed(zip)).filter(({ name }) => isWanted(name));
  const size = wanted.reduce((sum, entry) => sum + Math.max(entry.size, entry.originalSize), 0);
  checkLimit(zip.name, "unzips to", size, "bytes", MOST_BYTES);
  const files = await unzipped(zip, ({ name }) => !isLitter(name) && isWanted(name));
  return Object.entries(files).map(
    ([name, bytes]) => new File([bytes as Uint8Array<ArrayBuffer>], `${zip.name}/${name}`),
  );
}

async function unzipped(zip: File, filter: (entry: UnzipFileInfo) => boolean): Promise<Record<string, Uint8Array>> {
  const bytes = new Uint8Array(await zip.arrayBuffer());
  try {
    return unzipSync(bytes, { filter });
  } catch (cause) {
    throw refusalFor(zip.name, "is not a whole zip file, or has a password", cause);
  }
}
