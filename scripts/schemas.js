// npm run schemas: derives the JSON Schemas of the options from their structs, into each crate's schemas.json.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { run, say } from "./shell.js";

const CRATES = ["generators", "import", "export"];
/** Holds the fingerprint of the sources from which the schemas were last made. */
const STAMP = join("target", "schemas-stamp");

/** Covers the files that declare options, and the tables whose names are choices. */
function fingerprint() {
  const hash = createHash("sha256");
  for (const folder of CRATES.map((name) => join("crates", name, "src"))) {
    for (const file of readdirSync(folder, { recursive: true }).sort()) {
      const text = file.endsWith(".rs") ? readFileSync(join(folder, file), "utf8") : "";
      if (text.includes("JsonSchema") || file.endsWith(".json")) hash.update(file).update(text);
    }
  }
  return hash.digest("hex");
}

function writeSchemas() {
  say("Deriving the schemas of the options");
  process.env.FRONTAGE_WRITE_SCHEMAS = "1";
  const packages = CRATES.flatMap((name) => ["--package", `frontage-${name}`]);
  run("cargo", ["test", ...packages, "--lib", "--quiet", "stored_schemas"]);
  delete process.env.FRONTAGE_WRITE_SCHEMAS;
}

/** Deriving them takes a native build, so a fresh checkout trusts the stored ones, which a test keeps current. */
export function updateSchemas({ always = false } = {}) {
  const current = fingerprint();
  if (always || (existsSync(STAMP) && readFileSync(STAMP, "utf8") !== current)) writeSchemas();
  mkdirSync("target", { recursive: true });
  writeFileSync(STAMP, current);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) updateSchemas({ always: true });
