// Files wait in a hidden folder beside their places, and move there only when all of them are made.
import { existsSync, renameSync, rmSync } from "node:fs";
import { mkdir, mkdtemp, stat, writeFile } from "node:fs/promises";
import { constants } from "node:os";
import { dirname, join, parse } from "node:path";
import type { ExportFile } from "../index.js";
import { nameOf, onFile, Refusal } from "./errors.js";
import type { TileIndex } from "./tiles.js";

export interface Output {
  add(suffix: string, files: ExportFile[]): Promise<void> | void;
  addIndex(index: TileIndex): Promise<void> | void;
  /** Gives the paths written. */
  commit(): string[];
}

const nothingIn = (input: string, format: string) =>
  new Refusal(`${nameOf(input)}: what is selected holds nothing for a .${format} file`);

export async function openOutput({ path, format }: { path: string; format: string }, input: string): Promise<Output> {
  if (path === "-") return standardOutput(format, input);
  const { dir, name: stem, ext } = parse(path);
  const staging = await makeStaging(dir || ".").catch(onFile("write", path));
  const source = await stat(input).catch(() => undefined);
  const staged: string[] = [];
  const fileName = (...parts: string[]) => [stem, ...parts].filter(Boolean).join("-");

  const stage = async (name: string, bytes: Uint8Array | string) => {
    const target = join(dir, name);
    const old = await stat(target).catch(() => undefined);
    if (old && !old.isFile()) throw new Refusal(`cannot write ${target}: it is not a file`);
    if (old && old.ino === source?.ino && old.dev === source.dev) {
      throw new Refusal(`cannot write ${target}: it is the input`);
    }
    await writeFile(join(staging, name), bytes, { flush: true, mode: old?.mode }).catch(onFile("write", target));
    staged.push(name);
  };

  return {
    async add(suffix, files) {
      for (const { name, bytes } of files) {
        const own = parse(name);
        await stage(files.length > 1 ? fileName(suffix, own.name) + (ext || own.ext) : fileName(suffix) + ext, bytes);
      }
    },
    addIndex({ tiles, ...rest }) {
      const listed = tiles.map((tile) => ({ ...tile, file: fileName(tile.name) + ext }));
      return stage(`${fileName("tiles")}.json`, `${JSON.stringify({ ...rest, tiles: listed }, null, 2)}\n`);
    },
    // In one go, so that no signal is handled halfway.
    commit() {
      if (staged.length === 0) throw nothingIn(input, format);
      for (const name of staged) {
        try {
          renameSync(join(staging, name), join(dir, name));
        } catch (error) {
          onFile("write", join(dir, name))(error as NodeJS.ErrnoException);
        }
      }
      return staged.sort(new Intl.Collator("en", { numeric: true }).compare).map((name) => join(dir, name));
    },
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
    add: (_, files) => void (held = files),
    addIndex() {},
    commit() {
      const [file, ...others] = held;
      if (!file) throw nothingIn(input, format);
      if (others.length > 0) throw new Refusal(`the export gives ${held.length} files, and standard output takes one`);
      process.stdout.write(file.bytes);
      return [];
    },
  };
}
