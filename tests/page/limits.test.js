// The planner keeps its document within what a link can hold.
import assert from "node:assert/strict";
import { test } from "node:test";
import init from "frontage";
import { doc, edit, refusal, replace } from "../../www/state/document.ts";

await init();

test("an entry that is fine alone is refused if it takes the document past a limit", () => {
  const wall = (id, east) => ({ id, path: [0, east].map((x) => [x, 0]) });
  const brickWalls = Array.from({ length: 18 }, (_, i) => wall(`long${i}`, 9000));
  replace({ doc: { brickWalls }, work: { id: "walls", origin: [0, 0] } }, "opened");
  const add = (added) => edit((before) => ({ brickWalls: [...before.brickWalls, added] }));
  assert.ok(add(wall("short", 10)));
  assert.ok(!add(wall("another", 4700)));
  assert.match(refusal.value.message, /over 5000000 bricks/);
  assert.equal(doc.value.brickWalls.length, 19);
});
