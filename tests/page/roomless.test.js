// A building that has no rooms, as one of a map may have, is an entry like any other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { edgesOf } from "../../www/editing/geometry.ts";
import { openPage } from "./support/page.js";

// prettier-ignore
const FOOTPRINT = [[0, 0], [8, 0], [8, 6], [0, 6]];
/** It has no wall for a door. */
const SEALED = { id: "sealed", footprint: FOOTPRINT, partyWalls: edgesOf(FOOTPRINT) };
const COTTAGE = { id: "cottage", kind: "cottage", at: [-40, 0] };

test("Walk passes over a building without rooms, whether it is the nearest or selected", async () => {
  const page = await openPage({ buildings: [SEALED, COTTAGE] });
  page.press("4");
  assert.deepEqual([page.mode.value, page.notice.value], ["walk", undefined]);
  page.leaveWalk();
  page.select({ entry: "sealed" });
  page.press("4");
  assert.equal(page.mode.value, "walk");
  assert.match(page.notice.value, /has no rooms, so the walk starts at the nearest/);

  const alone = await openPage({ buildings: [SEALED] });
  alone.press("4");
  assert.deepEqual([alone.mode.value, alone.notice.value], ["orbit", "No building here has rooms to walk into."]);
});

test("the hint offers floors only where there are some", async () => {
  const page = await openPage({ buildings: [SEALED, COTTAGE] });
  page.select({ entry: "cottage" });
  assert.match(page.hint(), /Choose a floor/);
  page.select({ entry: "sealed" });
  assert.match(page.hint(), /It has no rooms to look into\.$/);
});

test("it is duplicated with the rest of a selection, but no edit makes another building lose its rooms", async () => {
  const page = await openPage({ buildings: [SEALED, COTTAGE] });
  page.select({ entry: "sealed" }, { entry: "cottage" });
  page.duplicate();
  assert.deepEqual([page.entries.value.length, page.refusal.value], [4, undefined]);
  assert.ok(!page.edit((doc) => page.withChange(doc, ["cottage"], () => ({ ...SEALED, id: "cottage" }))));
});

test("a copy that is refused is not said to stand anywhere", async () => {
  const page = await openPage({ buildings: [{ ...COTTAGE, at: [99_999_990, 0] }] });
  page.duplicate();
  assert.deepEqual([page.entries.value.length, page.notice.value], [1, undefined]);
  assert.ok(page.refusal.value);
});
