// Tiles that earlier runs left. A name proves nothing, so a tile is removed only if a record of its checksum shows
// that the command wrote these very bytes.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, parse } from "node:path";

/** The SHA-256 of files, by their names. */
export type Checksums = Map<string, string>;

export interface EarlierTiles {
  /** To be removed. */
  stale: string[];
  /** Named like stale tiles, but changed since or written by something else. */
  unknown: string[];
  /** What the record says of the tiles that are left to other runs. */
  kept: Checksums;
}

export const checksumOf = (bytes: Uint8Array): string => createHash("sha256").update(bytes).digest("hex");

/** Each format has its own record, since `town.glb` and `town.svg` may share a folder. */
export const recordName = (output: string): string => `.${parse(output).base}.sha256`;

/** In the format of `sha256sum`. */
export const recordText = (checksums: Checksums): string =>
  [...checksums.keys()]
    .sort()
    .map((name) => `${checksums.get(name)}  ${name}\n`)
    .join("");

/**
 * Sorts the tiles of `output` that this run does not overwrite. `skipped` names the tiles of the new index that it
 * does not make, which another `--part` may be writing at this moment.
 */
export function earlierTiles(output: string, written: Checksums, skipped: Set<string>): EarlierTiles {
  const folder = parse(output).dir || ".";
  const recorded = parseRecord(contentOf(join(folder, recordName(output)))?.toString() ?? "");
  const found: EarlierTiles = { stale: [], unknown: [], kept: new Map() };
  for (const name of readdirSync(folder).sort()) {
    const tile = tileOf(name, output);
    // A description is known for one of this output's by the record alone.
    const isOfFormat = name.endsWith(parse(output).ext) || recorded.has(name);
    if (tile === undefined || !isOfFormat || written.has(name)) continue;
    const checksum = recorded.get(name);
    if (skipped.has(tile)) {
      if (checksum) found.kept.set(name, checksum);
      continue;
    }
    const content = checksum && contentOf(join(folder, name));
    found[content && checksumOf(content) === checksum ? "stale" : "unknown"].push(name);
  }
  return found;
}

/** For the output `town.csv`, both `town-e0n2.csv` and `town-e0n2-lots.csv` belong to the tile `e0n2`. */
function tileOf(name: string, output: string): string | undefined {
  const { name: stem } = parse(output);
  if (!name.startsWith(`${stem}-`)) return undefined;
  return /^([ew]\d+[ns]\d+|horizon)\b/.exec(name.slice(stem.length + 1))?.[0];
}

function parseRecord(text: string): Checksums {
  return new Map([...text.matchAll(/^(\w+) {2}(.+)$/gm)].map(([, checksum = "", name = ""]) => [name, checksum]));
}

/** Nothing for what is missing, unreadable or no file. */
function contentOf(path: string): Buffer | undefined {
  try {
    return statSync(path).isFile() ? readFileSync(path) : undefined;
  } catch {
    return undefined;
  }
}
