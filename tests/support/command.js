// The command, run in a folder of its own.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchFolder } from "./scratch.js";

export const COMMAND = fileURLToPath(new URL("../../pkg/command/main.js", import.meta.url));

/** Flags for Node, under which a file of the working folder cannot be renamed or replaced, as on Windows if it is open. */
export function withFileInUse(name) {
  const patch = `import fs from "node:fs";
    import { syncBuiltinESMExports } from "node:module";
    const rename = fs.renameSync;
    fs.renameSync = (...paths) => {
      if (paths.includes(${JSON.stringify(name)})) throw new Error("it is in use");
      rename(...paths);
    };
    syncBuiltinESMExports();`;
  return ["--import", `data:text/javascript,${encodeURIComponent(patch)}`];
}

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
    refusal(line, ...rest) {
      const { status, stdout, stderr } = run(line, ...rest);
      assert.deepEqual([status, stdout], [1, ""], line);
      return stderr;
    },
  };
}
