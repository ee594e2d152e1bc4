// npm's `prepare`: builds the package for `npm pack`, `npm publish` and an install from git, which need Rust.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { root } from "./shell.js";

const { npm_command: command, npm_config_local_prefix: project, npm_config_ignore_scripts: ignores } = process.env;

// npm also runs this after it has installed the checkout's own dependencies, as every build may ask it to.
const isOwnInstall = !["pack", "publish"].includes(command) && project && realpathSync(project) === realpathSync(root);

// npm 10 runs it in spite of --ignore-scripts.
if (!isOwnInstall && ignores !== "true") {
  const build = 'await (await import("./scripts/package.js")).buildPackage()';
  // Standard output is npm's, which prints the tarball's name there.
  const { status } = spawnSync(process.execPath, ["--input-type=module", "--eval", build], { stdio: ["ignore", 2, 2] });
  process.exitCode = status ?? 1;
}
