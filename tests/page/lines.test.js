// The edits of sidewalks and kits, without a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { populateSidewalk } from "frontage";
import { boundsOf, contains, distanceToSegment, edgesOf } from "../../www/editing/geometry.ts";
import { kitOf } from "../../www/editing/kits.ts";
import { flattened, withCornerAdded, withCornerDeleted, withCornerMoved } from "../../www/editing/outline.ts";
import { joined, profileOf, split, withProfile } from "../../www/editing/paths.ts";
import { SIDEWALK, splitAlong } from "../../www/entries/sidewalk.ts";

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

// prettier-ignore
test("pieces are joined by their nearest ends, in whatever order and direction they come", () => {
  const whole = [[0, 0], [10, 0], [20, 5], [30, 5], [40, 0]];
  const pieces = whole.slice(1).map((end, i) => [whole[i], end]);
  const ordersOf = (items) => items.length === 0 ? [[]] : items.flatMap((item, i) => ordersOf(items.toSpliced(i, 1)).map((rest) => [item, ...rest]));
  for (const [first, ...others] of ordersOf(pieces)) {
    const turned = others.map((piece, i) => ({ path: i % 2 ? piece : piece.toReversed() }));
    assert.deepEqual(joined({ path: first }, ...turned).path, whole);
  }
  const loop = joined(...[pieces[0], pieces[2], [whole[4], whole[0]], pieces[3], pieces[1]].map((path) => ({ path })));
  assert.deepEqual([loop.path.length, loop.closed], [5, true]);
});

/** Square metres that only one of two pavings covers, and that the second covers twice, by a grid of samples. */
function changeOfPaving(before, after) {
  const step = 0.1;
  const layersOf = (inputs) => {
    const layers = new Map();
    for (const { corners } of inputs.flatMap((input) => populateSidewalk({ ...input, minWedgeAngle: 0 }).pieces)) {
      const [low, high] = boundsOf(corners).map((corner) => corner.map((metres) => Math.floor(metres / step)));
      for (let x = low[0]; x <= high[0]; x++) {
        for (let y = low[1]; y <= high[1]; y++) {
          if (contains(corners, [(x + 0.43) * step, (y + 0.57) * step]))
            layers.set(`${x} ${y}`, (layers.get(`${x} ${y}`) ?? 0) + 1);
        }
      }
    }
    return layers;
  };
  const [was, is] = [before, after].map(layersOf);
  const changed = [...new Set([...was.keys(), ...is.keys()])].filter((cell) => was.has(cell) !== is.has(cell));
  return {
    changed: changed.length * step ** 2,
    doubled: [...is.values()].filter((count) => count > 1).length * step ** 2,
  };
}

// prettier-ignore
const HAIRPIN = [[0, -10], [10, 0], [40, 2], [10, 6], [0, 16]];

test("a split at a hairpin leaves the paving where it was, with none laid twice", () => {
  for (const interpolation of ["linear", "spline"]) {
    for (const options of [{}, { side: "left" }, { side: "right" }, { closed: true }]) {
      const whole = { path: HAIRPIN, interpolation, ...options };
      const { changed, doubled } = changeOfPaving([whole], split(whole, 2));
      assert.ok(
        changed < 0.1 && doubled < 0.1,
        `${JSON.stringify(whole)}: ${changed} m² changed, ${doubled} m² doubled`,
      );
    }
  }
});

test("a split halfway along a curved edge keeps the curve", () => {
  const line = edgesOf(flattened(SIDEWALK.outline({ path: HAIRPIN })));
  const parts = splitAlong({ path: HAIRPIN }, 1).flatMap((part) => flattened(SIDEWALK.outline(part)));
  const stray = Math.max(...parts.map((point) => Math.min(...line.map((piece) => distanceToSegment(piece, point)))));
  assert.ok(stray < 0.1, `${stray} m`);
});

test("a lead goes with its sidewalk, and is dropped when its end is moved", () => {
  const [, second] = split({ path: HAIRPIN }, 2);
  const movedCorner = (index) => SIDEWALK.withOutline(second, withCornerMoved(SIDEWALK.outline(second), index, [9, 9]));
  assert.deepEqual([movedCorner(0).leadIn, movedCorner(1).leadIn], [undefined, HAIRPIN.slice(0, 2)]);
  assert.deepEqual(SIDEWALK.moved(second, { pivot: [0, 0], turn: 0, shift: [1, 0] }).leadIn[1], [11, 0]);
  assert.equal(profileOf(second).leadIn, undefined);
});
