// The examples for Node.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { decodeLink, default as init } from "frontage";
import { scratchFolder } from "../support/scratch.js";
import { root } from "../support/tarball.js";

const node = (...args) => execFileSync(process.execPath, args, { cwd: root, encoding: "utf8" });

test("the batch example draws the inn with the most guest rooms", (t) => {
  const folder = scratchFolder(t);
  const counts = [...node("examples/batch.js", folder).matchAll(/(\d+) guest rooms/g)].map(([, count]) => +count);
  assert.equal(counts.length, 10);
  assert.ok(readdirSync(folder).includes(`inn-${counts.indexOf(Math.max(...counts))}-plans.svg`));
});

test("the custom example plans its own kind in its own style, and links to it", async () => {
  const printed = node("examples/custom.js");
  assert.match(printed, /^A library in whitewash\nFloor 0: .*Reading room.*\nFloor 1: .*Study/);
  await init();
  assert.equal(decodeLink(printed.slice(printed.indexOf("#"))).buildings[0].kind.name, "library");
});
