// A document's entries: finding them by name, and giving them a new seed.
import type { Document, Seed, Selector } from "../index.js";

const LISTS = ["towns", "blocks", "buildings", "rows", "sidewalks", "brickWalls"] as const;

interface Entry {
  id?: string;
  seed?: Seed;
}

const named = (document: Document): [name: string, entry: Entry][] =>
  LISTS.flatMap(
    (list) => document[list]?.map((entry, i): [string, Entry] => [entry.id ?? `${list}[${i}]`, entry]) ?? [],
  );

/** The first entry gets the seed itself. Each other adds its name, so that like outlines stay unlike. */
export function withSeed(document: Document, seed: string | undefined): Document {
  if (seed === undefined) return document;
  const copy = structuredClone(document);
  named(copy).forEach(([name, entry], i) => (entry.seed = i === 0 ? seed : `${seed}/${name}`));
  return copy;
}

/** From `entry`, `entry:lot`, or a list of them with commas. An entry's own name may hold either mark. */
export function selectorsOf(document: Document, given: string[]): Selector[] {
  const names = new Set(named(document).map(([name]) => name));
  const read = (text: string): Selector[] => {
    const [, entry = "", lot] = /^(.+):(\w+)$/.exec(text) ?? [];
    if (names.has(text)) return [text];
    if (!names.has(entry) && text.includes(",")) return text.split(",").flatMap(read);
    return [lot ? { entry, lot } : text];
  };
  return given.flatMap(read);
}
