// Writes the package's export functions from the core's declarations, so that a format is listed only in Rust.
import { readFileSync, writeFileSync } from "node:fs";

const EXPORTER = /^export function (\w+)\(.*\): Export;/gm;

export function writeFormats() {
  const found = [...readFileSync("pkg/core/core.d.ts", "utf8").matchAll(EXPORTER)];
  const code = found.map(([, name]) => `export const ${name} = afterInit(core.${name});`);
  const imports = ['import * as core from "./core/core.js";', 'import { afterInit } from "./init.js";'];
  writeFileSync("pkg/formats.js", `${[...imports, ...code].join("\n")}\n`);
  const names = found.map(([, name]) => name).join(", ");
  writeFileSync("pkg/formats.d.ts", `export { ${names} } from "./core/core.js";\n`);
}
