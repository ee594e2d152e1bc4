// npm run lint [-- --quick]: formatting, clippy, ESLint and the type checker. Any warning fails.
import { buildPackage } from "./package.js";
import { run, runPackage, say } from "./shell.js";

// The TypeScript is checked against the types that the build generates.
await buildPackage({ quick: process.argv.includes("--quick"), shrink: false });

say("Checking the formatting");
run("cargo", ["fmt", "--all", "--check"]);
runPackage("prettier/bin/prettier.cjs", ["--check", "."]);

say("Running clippy, natively and for wasm");
run("cargo", ["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("cargo", ["clippy", "--workspace", "--target", "wasm32-unknown-unknown", "--", "-D", "warnings"]);

say("Running ESLint and the type checker");
runPackage("eslint/bin/eslint.js", ["--max-warnings", "0"]);
for (const project of ["js", "www"]) runPackage("typescript/bin/tsc", ["--project", project, "--noEmit"]);
