// Packs, from zip files and from folders. Their readers are loaded only for a request that has one.
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, join, resolve } from "node:path";
import type { Assets } from "../assets.js";
import type { Warning } from "../index.js";
import { checkLimit, checkSizes, PACK_LIMITS } from "../pack/limits.js";
import { isLitter, isPack, isReadable } from "../pack/names.js";
import type { OpenedPack, Pack } from "../pack/types.js";
import { onFile, Refusal, type Fault } from "./errors.js";

/** Files and folders that are looked at. A folder with more is surely not the one that was meant. */
const MOST_ENTRIES = 10 * PACK_LIMITS.files;

/** A folder, a zip, or one mesh or image. */
export async function openPack(path: string): Promise<OpenedPack> {
  const { packFromFiles } = await import("../pack/index.js");
  const found = await stat(path).catch(onFile("read", path));
  if (found.isDirectory()) return named(path, async () => packFromFiles(await filesIn(path)));
  const bytes = await named(path, () => {
    checkLimit(path, "has", found.size, "bytes", PACK_LIMITS.bytes);
    return readFile(path).catch(onFile("read", path));
  });
  if (isPack(bytes)) return openZip(bytes, path);
  if (!isReadable(path)) throw new Refusal(`${path}: is no pack; give a zip file or a folder`);
  return named(path, () => packFromFiles({ [basename(path)]: bytes }));
}

export async function openZip(bytes: Uint8Array, name: string): Promise<OpenedPack> {
  const { readPack } = await import("../pack/index.js");
  return named(name, () => readPack(bytes, name));
}

export async function assetsOf(pack: Pack): Promise<Assets> {
  const { loadAssets } = await import("../pack/index.js");
  return named("--pack", () => loadAssets(pack));
}

export const warningsOf = (path: string, warnings: Warning[]): Warning[] =>
  warnings.map(({ code, message }) => ({ code, message: `${path}: ${message}` }));

async function named<Result>(pack: string, read: () => Promise<Result>): Promise<Result> {
  try {
    return await read();
  } catch (error) {
    const { name, message, path } = error as Fault;
    if (name !== "FrontageError") throw error;
    throw new Refusal(path === pack || path === basename(pack) ? message : `${pack}: ${message}`);
  }
}

/** Files that a pack has no use for are not read, and are only named. */
async function filesIn(folder: string): Promise<Record<string, Uint8Array>> {
  const sizes = new Map<string, number>();
  const waiting = [""];
  let entries = 0;
  for (const parent of waiting) {
    const names = await readdir(join(folder, parent)).catch(onFile("read", join(folder, parent)));
    checkLimit(folder, "has at least", (entries += names.length), "entries", MOST_ENTRIES);
    for (const name of names.filter((name) => !isLitter(name)).map((name) => parent + name)) {
      const found = await stat(join(folder, name)).catch(onFile("read", join(folder, name)));
      if (found.isDirectory()) waiting.push(`${name}/`);
      else if (found.isFile()) sizes.set(name, isReadable(name) ? found.size : 0);
    }
  }
  checkSizes([...sizes].filter(([name]) => isReadable(name)));
  const files = new Map<string, Uint8Array>();
  for (const [name, size] of sizes) {
    const path = join(folder, name);
    // Under the folder's own name, since that may be the name of a material.
    const key = `${basename(resolve(folder)).replace(/^\./, "_")}/${name}`;
    files.set(key, size > 0 ? await readFile(path).catch(onFile("read", path)) : new Uint8Array());
  }
  return Object.fromEntries(files);
}
