// Runs programs from the project's root, with the project's own tools first on the path.
import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Rust tools are installed here, so that other projects keep the versions they need. */
export const toolsFolder = join(root, "target", "tools");

process.chdir(root);
process.env.PATH = join(toolsFolder, "bin") + delimiter + process.env.PATH;

export function say(message) {
  console.log(`\n== ${message}`);
}

export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** Runs a program with its output shown, and tells whether it succeeded. */
export function attempt(program, args) {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  if (error) console.error(error.message);
  return status === 0;
}

/** Runs a program with its output shown, and ends this process if it fails. */
export function run(program, args) {
  if (!attempt(program, args)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/** Runs a script of an npm package. */
export function runPackage(script, args) {
  run(process.execPath, [join(root, "node_modules", script), ...args]);
}

/** What a program prints, or null if it is missing or fails. */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: "utf8" });
  return status === 0 ? stdout.trim() : null;
}
