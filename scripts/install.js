// Installs what a build lacks. It imports no npm package, since it runs before there are any.
import { existsSync, readFileSync, statSync } from "node:fs";
import { attempt, fail, outputOf, run, say, toolsFolder } from "./shell.js";

const WASM_TARGET = "wasm32-unknown-unknown";
const WASM_PACK_VERSION = "0.15.1";

export function installMissing() {
  installNpmPackages();
  installWasmTarget();
  if (!outputOf("wasm-pack", ["--version"])) installRustTool("wasm-pack", ["--version", WASM_PACK_VERSION]);
  installWasmBindgen();
}

function installNpmPackages() {
  const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  if (installed && installed.mtimeMs >= statSync("package-lock.json").mtimeMs) return;
  say("Installing the npm packages");
  const npm = process.env.npm_execpath ?? fail("Run this through npm, as in `npm run build`.");
  run(process.execPath, [npm, "ci", "--include=dev"]);
}

function installWasmTarget() {
  const library =
    outputOf("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ??
    fail("Rust was not found. Install it from https://rustup.rs, then run this again.");
  if (existsSync(library)) return;
  say(`Installing Rust's ${WASM_TARGET} target`);
  run("rustup", ["target", "add", WASM_TARGET]);
}

// The command and the crate share a private format, so their versions must be equal.
function installWasmBindgen() {
  const [, version] = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(readFileSync("Cargo.lock", "utf8"));
  if (outputOf("wasm-bindgen", ["--version"])?.split(" ")[1] === version) return;
  installRustTool("wasm-bindgen-cli", ["--version", version, "--bin", "wasm-bindgen"]);
}

function installRustTool(crate, args) {
  say(`Installing ${crate} into target/tools (once; it takes a few minutes)`);
  // Unoptimised, the tools compile several times sooner and still run in seconds.
  const quickly = ["--debug", "--config", "profile.dev.debug=false", "--target-dir", `${toolsFolder}/build`];
  const command = ["install", crate, ...args, ...quickly, "--root", toolsFolder];
  // The newest dependencies may need a later Rust than this one, and a registry may lack one that is locked.
  if (attempt("cargo", [...command, "--locked"])) return;
  say(`Installing ${crate} with its newest dependencies instead`);
  run("cargo", command);
}
