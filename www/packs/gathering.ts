// The files that a library needs, out of the sets that it names.
import type { Library } from "frontage";
import type { Files, Pack } from "frontage/pack";
import { filesOf, inSet, setOf, withPaths } from "../entries/library-files.ts";
import { findSet } from "./store.ts";

/** By the paths that the library has for them. What this browser lacks is left out. */
export async function filesFor(library: Library): Promise<Files> {
  const named = new Set(filesOf(library));
  const withMeshes = new Set(filesOf({ parts: library.parts }).map(setOf));
  const sets = await Promise.all([...new Set([...named].flatMap((path) => setOf(path) ?? []))].map(findSet));
  const found = sets.flatMap((set) => {
    if (!set) return [];
    const isCompanion = (path: string) =>
      set.companions.includes(path) && (withMeshes.has(set.id) || !/\.(png|jpe?g|webp|bin)$/i.test(path));
    const needed = Object.entries(set.files).filter(([path]) => named.has(inSet(set.id, path)) || isCompanion(path));
    return needed.map(([path, bytes]) => [inSet(set.id, path), bytes] as const);
  });
  return Object.fromEntries(found);
}

/** As it leaves the page, with its files under their own names. Only a set whose names are taken keeps its folder. */
export async function packOf(library: Library): Promise<Pack> {
  const files = await filesFor(library);
  const paths = [...new Set([...filesOf(library), ...Object.keys(files)])];
  const bare = (path: string) => (setOf(path) ? path.slice(path.indexOf("/") + 1) : path);
  const [taken, unwrapped] = [new Set<string>(), new Set<string | undefined>()];
  for (const set of new Set([undefined, ...paths.map(setOf)])) {
    const own = paths.filter((path) => setOf(path) === set).map(bare);
    if (own.some((path) => taken.has(path))) continue;
    own.forEach((path) => taken.add(path));
    unwrapped.add(set);
  }
  const outside = (path: string) => (unwrapped.has(setOf(path)) ? bare(path) : path);
  const renamed = Object.entries(files).map(([path, bytes]) => [outside(path), bytes] as const);
  return { library: withPaths(library, outside), files: Object.fromEntries(renamed) };
}
