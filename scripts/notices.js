// npm run notices: rewrites the third-party notices, which the package and the page both carry.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { root } from "./shell.js";
import { shippedCrates, shippedPackages } from "./shipped.js";

export const NOTICES = join(root, "THIRD-PARTY-NOTICES.txt");

const LICENCE_FILE = /^(licen[cs]e|copying|copyright|notice)/i;
const APACHE = /^\s*Apache License\s+Version 2\.0/;

const tidy = (text) => text.replace(/[ \t\r]+$/gm, "").trim();
const heading = (title) => `${"=".repeat(80)}\n${title}\n${"=".repeat(80)}`;
const label = ({ name, version }) => `${name} ${version}`;

/** But for the Apache licence, which is long and the same for all. */
function textsOf({ folder }) {
  const files = readdirSync(folder, { withFileTypes: true }).filter((it) => it.isFile() && LICENCE_FILE.test(it.name));
  const names = files.map(({ name }) => name).sort();
  return names.map((name) => tidy(readFileSync(join(folder, name), "utf8"))).filter((text) => !APACHE.test(text));
}

function list(parts) {
  const authorsOf = ({ authors }) => authors.map((author) => author.replace(/\s*[<(].*/, "")).join(", ");
  const credit = (part) => (textsOf(part).length === 0 && authorsOf(part) ? `, by ${authorsOf(part)}` : "");
  return parts.map((part) => `${label(part)} (${part.license})${credit(part)}`).join("\n");
}

export function noticesOf(crates, packages) {
  const texts = new Map();
  for (const part of [...crates, ...packages]) {
    for (const text of textsOf(part)) {
      const words = text.replace(/\s+/g, " ");
      texts.set(words, { text, users: [...(texts.get(words)?.users ?? []), label(part)] });
    }
  }
  const sections = [
    "Frontage (MIT OR Apache-2.0) includes the software below. Its licences and notices follow the lists.",
    heading("Rust crates in the wasm modules"),
    "The Rust standard library (MIT OR Apache-2.0), by The Rust Project Developers",
    list(crates),
    heading("npm packages in the page"),
    list(packages),
    ...[...texts.values()].flatMap(({ text, users }) => [heading(users.join("\n")), text]),
    heading("All that is under Apache-2.0"),
    tidy(readFileSync(join(root, "LICENSE-APACHE"), "utf8")),
  ];
  return `${sections.join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  writeFileSync(NOTICES, noticesOf(shippedCrates(), shippedPackages()));
}
