// npm test [-- --quick] [rust] [api] [page] [browser]: builds what the named suites need, and runs them; by default all.
import { readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { findBrowser, HOW_TO_GET_A_BROWSER } from "./browser.js";
import { buildPackage } from "./package.js";
import { fail, run, say } from "./shell.js";
import { buildSite } from "./site.js";

const SUITES = ["rust", "api", "page", "browser"];

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });
const suites = positionals.length > 0 ? positionals : SUITES;
if (suites.some((suite) => !SUITES.includes(suite))) fail(`The suites are: ${SUITES.join(", ")}.`);

function runNodeTests(folder, options = []) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".test.js"));
  // Node would leave a core idle, which on two means one file at a time.
  const flags = ["--test", "--test-reporter=spec", `--test-concurrency=${availableParallelism()}`];
  run(process.execPath, [...flags, ...options, ...files.map((name) => join(folder, name))]);
}

if (suites.some((suite) => suite !== "rust")) await buildPackage({ quick: values.quick });

if (suites.includes("api")) {
  say("Testing the JavaScript API in Node");
  runNodeTests("tests/api");
}
if (suites.includes("page")) {
  say("Testing the page's logic in Node");
  runNodeTests("tests/page", ["--import=tsx"]);
}
if (suites.includes("rust")) {
  say("Testing the Rust crates");
  run("cargo", ["test", "--workspace"]);
}
if (suites.includes("browser")) {
  buildSite();
  say("Testing the page in Chromium");
  if (!findBrowser()) fail(HOW_TO_GET_A_BROWSER);
  runNodeTests("tests/browser");
}
