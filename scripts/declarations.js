// wasm-bindgen ends its declarations with those of its loader, which are full of `any` and are no part of our API.
import { readFileSync, writeFileSync } from "node:fs";

const START_OF_LOADER = /^export (type InitInput\b|default function )/m;
const LOADER = "export default function instantiate(source?: { module_or_path: unknown }): Promise<unknown>;\n";

export function trimLoader(file) {
  const text = readFileSync(file, "utf8");
  writeFileSync(file, text.slice(0, START_OF_LOADER.exec(text).index) + LOADER);
}
