// Runs wasm-opt on a module. That takes a minute, so the latest result is kept for as long as its input stays the same.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { runPackage, say } from "./shell.js";

export function optimise(binary, flags) {
  const inputs = [readFileSync(binary), readFileSync("node_modules/binaryen/package.json"), flags.join(" ")];
  const hash = inputs.reduce((hash, input) => hash.update(input), createHash("sha256")).digest("hex");
  const folder = join("target", "wasm-opt", basename(binary));
  const [unfinished, result] = [join(folder, "unfinished"), join(folder, hash)];
  if (!existsSync(result)) {
    say(`Optimising ${binary}`);
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    runPackage("binaryen/bin/wasm-opt", [binary, ...flags, "-o", unfinished]);
    renameSync(unfinished, result);
  }
  copyFileSync(result, binary);
}
