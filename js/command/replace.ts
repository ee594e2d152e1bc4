// Replaces a set of files in one folder: all of them, or none.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { reasonOf, Refusal } from "./errors.js";

export interface Replacement {
  folder: string;
  /** Holds the new files, on the same file system. */
  staging: string;
  written: string[];
  removed: string[];
}

/**
 * Old files are moved aside first, so that they can be put back if a later move fails, as it does on Windows for a file
 * that another program has open. It is synchronous, so that no signal is handled halfway.
 */
export function replaceFiles({ folder, staging, written, removed }: Replacement): void {
  const backup = `${staging}-old`;
  const undo: (() => void)[] = [];
  const moveAside = (name: string) => {
    try {
      renameSync(join(folder, name), join(backup, name));
      undo.push(() => renameSync(join(backup, name), join(folder, name)));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
    }
  };

  let action = `write in ${folder}`;
  try {
    mkdirSync(backup);
    for (const name of removed) {
      action = `remove ${join(folder, name)}`;
      moveAside(name);
    }
    for (const name of written) {
      action = `write ${join(folder, name)}`;
      // Nothing can fail after the last move, so a program that watches a lone file never finds it missing.
      if (name !== written.at(-1)) moveAside(name);
      renameSync(join(staging, name), join(folder, name));
      undo.push(() => rmSync(join(folder, name)));
    }
  } catch (error) {
    const failure = `cannot ${action}: ${reasonOf(error)}`;
    if (!runAll(undo.reverse())) throw new Refusal(`${failure}; old files that could not be put back are in ${backup}`);
    rmSync(backup, { recursive: true, force: true });
    throw new Refusal(`${failure}; no file was changed`);
  }
  rmSync(backup, { recursive: true, force: true, maxRetries: 3 });
}

/** Tries every step, and tells whether all of them worked. */
function runAll(steps: (() => void)[]): boolean {
  let worked = true;
  for (const step of steps) {
    try {
      step();
    } catch {
      worked = false;
    }
  }
  return worked;
}
