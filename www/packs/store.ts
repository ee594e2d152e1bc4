// Sets of files in the browser's storage. A file that is in several sets is stored once.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Files } from "frontage/pack";
import { createStore, delMany, entries, get, getMany, keys, set, setMany, type UseStore } from "idb-keyval";

export interface FileSet {
  id: string;
  files: Files;
  /** Files that no entry names, but that go with the meshes: their buffers and textures, and licences. */
  companions: string[];
}

interface Listing {
  hashes: Record<string, string>;
  companions: string[];
  usedAt: number;
}

const DIGITS_OF_A_SET = 12;
/** A set that no autosaved work names is kept this long after its last use, for undo, other tabs and saved files. */
const GRACE_MS = 30 * 24 * 60 * 60 * 1000;

const listings: UseStore = createStore("frontage-sets", "sets");
const contents: UseStore = createStore("frontage-files", "files");

/** All that this page has seen, so that undo works even where storage is full or blocked. */
const inMemory = new Map<string, FileSet>();
const hashesOf = new WeakMap<FileSet, Record<string, string>>();

const hashOf = (bytes: Uint8Array) => bytesToHex(sha256(bytes));

/** The same files always make the same set, in any browser. */
export function newSet(files: Files, companions: string[]): FileSet {
  const paths = Object.keys(files).sort();
  const hashes = Object.fromEntries(paths.map((path) => [path, hashOf(files[path] as Uint8Array)]));
  const made = { id: hashOf(utf8ToBytes(JSON.stringify(hashes))).slice(0, DIGITS_OF_A_SET), files, companions };
  hashesOf.set(made, hashes);
  return made;
}

/** Rejects where storage is full or blocked. The set then lasts as long as the page. */
export async function keepSet(kept: FileSet): Promise<void> {
  const { id, files, companions } = kept;
  const hashes = hashesOf.get(kept) ?? {};
  inMemory.set(id, kept);
  // The listing goes first, or a sweep in another tab could take the files for strays.
  await set(id, { hashes, companions, usedAt: Date.now() } satisfies Listing, listings);
  // A view of a larger buffer would be stored with all of that.
  await setMany(
    Object.entries(hashes).map(([path, hash]) => [hash, files[path]?.slice()]),
    contents,
  );
}

/** Nothing for a set that this browser has never had, or cannot read. */
export async function findSet(id: string): Promise<FileSet | undefined> {
  const found = inMemory.get(id) ?? (await readSet(id).catch(() => undefined));
  if (found) inMemory.set(id, found);
  return found;
}

async function readSet(id: string): Promise<FileSet | undefined> {
  const listing = await get<Listing>(id, listings);
  if (!listing) return undefined;
  const bytes = await getMany<Uint8Array | undefined>(Object.values(listing.hashes), contents);
  const files = Object.keys(listing.hashes).flatMap((path, i) => (bytes[i] ? [[path, bytes[i]] as const] : []));
  // Full storage must not keep what is there from being read.
  await set(id, { ...listing, usedAt: Date.now() }, listings).catch(() => undefined);
  return { id, files: Object.fromEntries(files), companions: listing.companions };
}

/** Deletes the sets that have long been unused, but for those that `needed` gives. */
export async function sweep(needed: () => Set<string | undefined>): Promise<void> {
  const isOld = ([id, { usedAt }]: [string, Listing]) => Date.now() - usedAt > GRACE_MS && !inMemory.has(id);
  const old = (await entries<string, Listing>(listings)).filter(isOld).map(([id]) => id);
  if (old.length === 0) return;
  const kept = needed();
  await delMany(
    old.filter((id) => !kept.has(id)),
    listings,
  );
  const stored = await keys<string>(contents);
  const listed = new Set((await entries<string, Listing>(listings)).flatMap(([, { hashes }]) => Object.values(hashes)));
  await delMany(
    stored.filter((hash) => !listed.has(hash)),
    contents,
  );
}
