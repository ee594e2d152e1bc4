// Builds the npm package into pkg/: the wasm modules of wasm-pack.toml, then the entry points of js/.
import { cpSync, readFileSync, rmSync } from "node:fs";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { trimLoader } from "./declarations.js";
import { writeFormats } from "./formats.js";
import { installMissing } from "./install.js";
import { updateSchemas } from "./schemas.js";
import { fail, run, runPackage, say } from "./shell.js";
import { optimise } from "./wasm-opt.js";

/**
 * @param quick compile incrementally with debug assertions, and skip type checks
 * @param shrink run wasm-opt
 * @param only the names of the crates to build; all of them if empty
 */
export async function buildPackage({ quick = false, shrink = !quick, only = [] } = {}) {
  installMissing();
  updateSchemas();
  const { parse } = await import("smol-toml");
  const config = parse(readFileSync("wasm-pack.toml", "utf8"));
  const names = Object.keys(config.crates);

  const built = only.length > 0 ? only : names;
  for (const name of built) {
    if (!names.includes(name)) fail(`wasm-pack.toml has no crate "${name}". It has: ${names.join(", ")}.`);
    const { path, "out-dir": folder } = config.crates[name];
    say(`Compiling ${path} to ${folder}`);
    run("wasm-pack", [
      ...["build", path, quick ? "--dev" : "--release", "--target", config.target],
      ...["--out-dir", resolve(folder), "--out-name", name, "--mode", "no-install", "--no-pack", "--no-opt"],
    ]);
    // wasm-pack's own ignore file would keep the folder out of `npm pack`.
    rmSync(join(folder, ".gitignore"));
    trimLoader(join(folder, `${name}.d.ts`));
    const binary = join(folder, `${name}_bg.wasm`);
    if (shrink) optimise(binary, config["wasm-opt"]);
    if (!quick) say(`${binary} is ${Math.round(gzipSync(readFileSync(binary)).length / 1000)} kB gzipped`);
  }

  say("Compiling js/ to pkg/");
  if (built.includes("core")) writeFormats();
  // Bundlers find a wasm file only beside the module that names it. package.json pins the version of its loader.
  cpSync("node_modules/draco3dgltf/draco_decoder_gltf.wasm", "pkg/pack/draco_decoder_gltf.wasm");
  const unchecked = quick || only.length > 0;
  runPackage("typescript/bin/tsc", ["--project", "js", ...(unchecked ? ["--noCheck"] : [])]);
}
