// Imports run one way: the tables of docs/architecture.md and docs/page.md, held against the code.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
const layerOf = (path) => path.split(sep)[0].replace(/\.\w+$/, "");

/** The names in the first column of the table that has this heading, in order. */
function layersIn(page, heading) {
  const [table] = read(page)
    .split(`| \`${heading}\``)[1]
    .split(/\n\s*\n/);
  const cells = table.split("\n").map((row) => row.split("|")[1]);
  return cells.slice(2).flatMap((cell) => cell.match(/(?<=`)\w+/g));
}

/** Each use, by a file of the folder, of a layer that the table lists after the file's own or not at all. */
function backwardUses(folder, sources, layers, usedBy) {
  const files = readdirSync(join(ROOT, folder), { recursive: true }).filter((file) => sources.test(file));
  assert.deepEqual([...new Set(files.map(layerOf))].sort(), layers.toSorted());
  return files.flatMap((file) => {
    const allowed = layers.slice(0, layers.indexOf(layerOf(file)) + 1);
    const used = usedBy(read(folder, file), file).filter((layer) => !allowed.includes(layer));
    return used.map((layer) => `${file} uses ${layer}`);
  });
}

test("a module of the core uses only those before it", () => {
  const layers = layersIn("docs/architecture.md", "crates/generators/src/");
  const usedBy = (text) => {
    const [code] = text.split(/#\[cfg\(test\)\]\s+mod tests \{/);
    const listed = [...code.matchAll(/use crate::(\{[^;]+);/g)].map(([, list]) => list);
    // What is left of a list without its inner ones starts each of its paths with a module.
    const outermost = (list) => (/.\{/s.test(list) ? outermost(list.replace(/(?<=.)\{[^{}]*\}/gs, "")) : list);
    const names = listed.flatMap((list) => outermost(list).match(/(?<=[{,]\s*)\w+/g));
    return [...names, ...(code.match(/(?<=crate::)\w+/g) ?? [])].filter((name) => layers.includes(name));
  };
  assert.deepEqual(backwardUses("crates/generators/src", /(?<!^lib|tests)\.rs$/, layers, usedBy), []);
});

test("a part of the page uses only those before it, and the package by its name", () => {
  const usedBy = (text, file) =>
    [...text.matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, path]) => layerOf(join(dirname(file), path)));
  assert.deepEqual(backwardUses("www", /\.tsx?$/, layersIn("docs/page.md", "www/"), usedBy), []);
});
