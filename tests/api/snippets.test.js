// Every snippet of the docs that needs no page, each as a module in a project of its own. tests/browser has the others.
import assert from "node:assert/strict";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import init from "frontage";
import { scratchFolder } from "../support/scratch.js";
import { SNIPPETS } from "../support/snippets.js";
import { lend, root } from "../support/tarball.js";
import { area, box, fileOf } from "./support/maps.js";

await init();

const MAP = fileOf([0, 12, 24].map((east) => area(box(east, 0, 12, 25), { APN: east })));
const inNode = SNIPPETS.filter(({ needsPage }) => !needsPage);

test("the snippets are found", () => assert.ok(inNode.length >= 15 && inNode.length < SNIPPETS.length));

for (const { place, code } of inNode) {
  test(`the snippet at ${place} runs, and prints nothing undefined`, async (t) => {
    // The core is loaded already, so a snippet that forgot to load it would not fail here.
    assert.match(code, /await init\(/);
    t.after(() => process.chdir(root));
    process.chdir(scratchFolder(t));
    mkdirSync("node_modules");
    symlinkSync(root, join("node_modules", "frontage"), "junction");
    lend(".", "three");
    writeFileSync("parcels.geojson", MAP);
    writeFileSync("snippet.mjs", code);
    const log = t.mock.method(console, "log", () => {});
    await import(pathToFileURL("snippet.mjs"));
    assert.ok(!log.mock.calls.some((call) => call.arguments.includes(undefined)));
  });
}
