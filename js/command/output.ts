// Files wait in a hidden folder beside their places, and move there only when all of them are made.
import { existsSync, fstatSync, rmSync, statSync, writeFileSync } from "node:fs";
import { mkdir, mkdtemp, stat, writeFile } from "node:fs/promises";
import { constants } from "node:os";
import { dirname, join, parse } from "node:path";
import type { ExportFile, Warning } from "../index.js";
import { isLink, nameOf, onFile, Refusal } from "./errors.js";
import { HORIZON } from "./horizon.js";
import { replaceFiles } from "./replace.js";
import { checksumOf, earlierTiles, recordName, recordText, type Checksums } from "./stale.js";
import type { TileIndex } from "./tiles.js";
import { tilesetOf } from "./tileset.js";

export interface Output {
  add(suffix: string, files: ExportFile[]): Promise<void> | void;
  /** Comes after the last tile. */
  addIndex(index: TileIndex): Promise<void> | void;
  commit(): { paths: string[]; warnings: Warning[] };
}

const nothingIn = (input: string, format: string) =>
  new Refusal(`${nameOf(input)}: what is selected holds nothing for a .${format} file`);

/** Without the JSON that only describes another file, as a heightmap's does. */
const mainOf = (files: ExportFile[]) => files.filter(({ name }) => files.length === 1 || !name.endsWith(".json"));

/** A model refers to it by this very name, which comes from its content, so that many models can share it. */
const isTexture = ({ name }: ExportFile) => /^texture-[\da-f]{16}\./.test(name);

const isPicture = ({ name }: ExportFile, files: ExportFile[]) =>
  name.endsWith(".png") && files[0]?.name.endsWith(".dd2vtt");

/** `others` are the files that were read besides the input. */
export async function openOutput(
  { path, format }: { path: string; format: string },
  input: string,
  others: string[] = [],
): Promise<Output> {
  if (path === "-") return standardOutput(format, input);
  const { dir, name: stem, ext } = parse(path);
  const folder = dir || ".";
  const staging = await makeStaging(folder).catch(onFile("write", path));
  const inputTests = [input, ...others].map(inputTest);
  const isInput = (path: string) => inputTests.some((leadsToIt) => leadsToIt(path));
  const fileName = (...parts: string[]) => [stem, ...parts].filter(Boolean).join("-");
  const staged: string[] = [];
  const checksums: Checksums = new Map();
  const made = new Set<string>();
  const textures = new Set<string>();
  let skippedTiles: Set<string> | undefined;

  const stage = async (name: string, bytes: Uint8Array | string) => {
    const target = join(dir, name);
    const old = await stat(target).catch(() => undefined);
    if (old && !old.isFile()) throw new Refusal(`cannot write ${target}: it is not a file`);
    if (old && isInput(target)) throw new Refusal(`cannot write ${target}: it is the input`);
    await writeFile(join(staging, name), bytes, { flush: true, mode: old?.mode }).catch(onFile("write", target));
    staged.push(name);
  };

  const commitTiles = (skipped: Set<string>): Warning[] => {
    const { stale, unknown, kept } = earlierTiles(path, checksums, skipped);
    const removed = stale.filter((name) => !isInput(join(dir, name)));
    writeFileSync(join(staging, recordName(path)), recordText(new Map([...kept, ...checksums])));
    replaceFiles({ folder, staging, written: [...staged, recordName(path)], removed });
    return unknown.map((name) => ({
      code: "staleTile",
      message: `${join(dir, name)} is not one of these tiles; it stays, since it may hold your own work`,
    }));
  };

  return {
    async add(suffix, all) {
      made.add(suffix);
      for (const { name, bytes } of all.filter(isTexture)) {
        if (textures.has(name)) continue;
        textures.add(name);
        await stage(name, bytes);
      }
      const files = all.filter((file) => !isTexture(file));
      const main = new Set(mainOf(files));
      const count = [...main].filter((file) => !isPicture(file, files)).length;
      for (const file of files) {
        const own = parse(file.name);
        // The picture of a battle map is named as its map is, but for the extension.
        const ownExt = isPicture(file, files) ? own.ext : ext;
        const usual = count === 1 ? fileName(suffix) + ownExt : fileName(suffix, own.name) + (ownExt || own.ext);
        const name = main.has(file) ? usual : fileName(suffix, own.name) + own.ext;
        checksums.set(name, checksumOf(file.bytes));
        await stage(name, file.bytes);
      }
    },
    async addIndex({ tiles, hasHorizon, placed, ...rest }) {
      const names = [...tiles.map(({ name }) => name), ...(hasHorizon ? [HORIZON] : [])];
      skippedTiles = new Set(names.filter((name) => !made.has(name)));
      const horizon = hasHorizon ? fileName(HORIZON) + ext : undefined;
      const listed = tiles.map((tile) => ({ ...tile, file: fileName(tile.name) + ext }));
      const stageJson = (name: string, value: object) =>
        stage(`${fileName(name)}.json`, `${JSON.stringify(value, null, 2)}\n`);
      await stageJson("tiles", { ...rest, tiles: listed, horizon });
      if (placed?.length)
        await stageJson(
          "tileset",
          tilesetOf(placed, rest, (...names) => fileName(...names) + ext),
        );
    },
    commit() {
      if (staged.length === 0) throw nothingIn(input, format);
      const paths = staged.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(dir, name));
      if (skippedTiles) return { paths, warnings: commitTiles(skippedTiles) };
      replaceFiles({ folder, staging, written: staged, removed: [] });
      return { paths, warnings: [] };
    },
  };
}

/** Tells whether a path leads to the file that was read, whether that was named or came by `<`. */
function inputTest(input: string): (path: string) => boolean {
  if (isLink(input)) return () => false;
  // The file numbers of Windows need all their 64 bits.
  const options = { bigint: true, throwIfNoEntry: false } as const;
  const source = input === "-" ? fstatSync(0, options) : statSync(input, options);
  return (path) => {
    const file = statSync(path, options);
    return file !== undefined && file.ino === source?.ino && file.dev === source.dev;
  };
}

async function makeStaging(folder: string): Promise<string> {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
  await makeFolder(folder);
  const staging = await mkdtemp(join(folder, ".frontage-"));
  process.once("exit", () => rmSync(staging, { recursive: true, force: true, maxRetries: 3 }));
  return staging;
}

/** Node's own recursive mkdir loops for ever on some read-only file systems. */
async function makeFolder(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) await makeFolder(dirname(folder));
  // Another process may be making tiles for the same folder.
  await mkdir(folder).catch((error: unknown) => {
    if (!existsSync(folder)) throw error;
  });
}

function standardOutput(format: string, input: string): Output {
  let held: ExportFile[] = [];
  return {
    add: (_, files) => void (held = mainOf(files)),
    addIndex() {},
    commit() {
      const [file, ...others] = held;
      if (!file) throw nothingIn(input, format);
      if (others.length > 0) throw new Refusal(`the export gives ${held.length} files, and standard output takes one`);
      process.stdout.write(file.bytes);
      return { paths: [], warnings: [] };
    },
  };
}
