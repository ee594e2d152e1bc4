// npm run lint [-- --quick] [--no-rust]: formatting, clippy, ESLint and the type checker. Any warning fails.
import { buildPackage } from "./package.js";
import { runPackage, say } from "./shell.js";

// The TypeScript is checked against the types that the build generates.
await buildPackage({ quick: process.argv.includes("--quick") });

say("Running Prettier, ESLint and the type checker");
runPackage("prettier/bin/prettier.cjs", ["--check", "."]);
runPackage("eslint/bin/eslint.js", ["--max-warnings", "0"]);
for (const project of ["js", "www"]) runPackage("typescript/bin/tsc", ["--project", project, "--noEmit"]);

if (!process.argv.includes("--no-rust")) await import("./lint-rust.js");
