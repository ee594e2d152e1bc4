// The command, run in a folder of its own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./scratch.js";

export const COMMAND = fileURLToPath(new URL("../../pkg/command/main.js", import.meta.url));

export function workshop(t, files = {}) {
  const folder = scratchFolder(t);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const read = (name) => readFileSync(join(folder, name));
  const run = (line, input = "", nodeFlags = []) =>
    spawnSync(process.execPath, [...nodeFlags, COMMAND, ...line.split(" ")], { cwd: folder, input, encoding: "utf8" });
  return {
    folder,
    read,
    /** Everything in the folder, hidden or not. */
    contents: () => {
      const contentOf = (name) => (statSync(join(folder, name)).isFile() ? read(name).toString() : null);
      return Object.fromEntries(readdirSync(folder, { recursive: true }).map((name) => [name, contentOf(name)]));
    },
    frontage(...args) {
      const { status, stdout, stderr } = run(...args);
      assert.equal(status, 0, stderr);
      return { stdout, stderr, lines: stdout.trim().split("\n") };
    },
    refusal(line) {
      const { status, stdout, stderr } = run(line);
      assert.deepEqual([status, stdout], [1, ""], line);
      return stderr;
    },
  };
}
