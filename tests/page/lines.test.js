// The edits of sidewalks and kits, without a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { populateSidewalk } from "frontage";
import { contains } from "../../www/editing/geometry.ts";
import { kitOf } from "../../www/editing/kits.ts";
import { flattened, withCornerAdded, withCornerDeleted } from "../../www/editing/outline.ts";
import { joined, profileOf, split, withProfile } from "../../www/editing/paths.ts";
import { SIDEWALK } from "../../www/entries/sidewalk.ts";

await init();

// prettier-ignore
const path = [[0, 0], [20, 0, 2], [20, 20, 4], [-5, 25]];

test("the line that is shown lies on the paving", () => {
  const plans = populateSidewalk({ path, exitDistance: 0, minWedgeAngle: 0 }).pieces.map(({ corners }) => corners);
  const shown = flattened(SIDEWALK.outline({ path })).filter(([x, y]) => !(x === 0 && y === 0) && x !== -5);
  assert.ok(
    shown.length > 60 && shown.every((point) => plans.some((plan) => contains(plan, [point[0] + 0.01, point[1]]))),
  );
});

test("heights outlast adding and deleting corners, and moving the whole", () => {
  const heights = (outline) => SIDEWALK.withOutline({ path }, outline).path.map((knot) => knot[2] ?? 0);
  const outline = SIDEWALK.outline({ path });
  assert.deepEqual(heights(withCornerAdded(outline, 1)), [0, 2, 3, 4, 0]);
  assert.deepEqual(heights(withCornerDeleted(outline, 1)), [0, 4, 0]);
  assert.deepEqual(SIDEWALK.moved({ path }, { pivot: [0, 0], turn: 90, shift: [1, 0] }).path[1], [1, 20, 2]);
});

test("a path splits and joins again whichever way its parts run, and a loop opens and closes", () => {
  const [first, second] = split({ path, exitDistance: 3 }, 1);
  assert.equal(first.exitDistance, 0);
  for (const [a, b] of [
    [first, second],
    [second, first],
    [first, { ...second, path: second.path.toReversed() }],
  ]) {
    assert.deepEqual([joined(a, b).path, joined(a, b).exitDistance], [path, 3]);
  }
  assert.equal(split({ path }, 0), undefined);
  const [opened] = split({ path, closed: true }, 0);
  const loop = joined(...split(opened, 2));
  assert.deepEqual([loop.path, loop.closed], [path, true]);
});

test("a profile replaces every option, and leaves the path and the name", () => {
  const profile = profileOf({ path: [], id: "a", name: "A", seed: 1, kit: "brick" });
  assert.deepEqual(withProfile({ path, id: "b", width: 4, closed: true }, profile), {
    path,
    id: "b",
    closed: true,
    kit: "brick",
  });
});

test("files are grouped into a kit by their names", () => {
  const names = ["stone_10", "slab_old", "slabby", "slab", "stone_2", "slab_wedge", "slab_wedge2"];
  const kit = kitOf(names.map((name) => ({ name, size: [1, 1, 1] })));
  const kin = Object.fromEntries(
    kit.filter((model) => model.variationOf).map(({ name, variationOf }) => [name, variationOf]),
  );
  assert.deepEqual(kin, { slab_old: "slab", slab_wedge2: "slab_wedge", stone_10: "stone_2" });
  assert.ok(
    populateSidewalk({ path, kit }).pieces.some(({ kind, model }) => kind === "pizza" && model === "slab_wedge2"),
  );
});
