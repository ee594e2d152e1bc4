// npm run lint [-- --quick]: formatting, clippy, ESLint and the type checker. Any warning fails.
import { fork } from "node:child_process";
import { once } from "node:events";
import { installMissing } from "./install.js";
import { buildPackage } from "./package.js";
import { fail, runPackage, say } from "./shell.js";

installMissing();
// All the rest keeps only one core busy.
const rust = fork("scripts/lint-rust.js");
const rustEnded = once(rust, "exit");
process.on("exit", () => rust.kill());

// The TypeScript is checked against the types that the build generates.
await buildPackage({ quick: process.argv.includes("--quick") });

say("Running Prettier, ESLint and the type checker");
runPackage("prettier/bin/prettier.cjs", ["--check", "."]);
runPackage("eslint/bin/eslint.js", ["--max-warnings", "0"]);
for (const project of ["js", "www"]) runPackage("typescript/bin/tsc", ["--project", project, "--noEmit"]);

const [status] = await rustEnded;
if (status !== 0) fail("The Rust has faults, which rustfmt or clippy names above.");
