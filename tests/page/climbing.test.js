// The walker's body on a terrain: up streets, flights of steps, stoops and bridges.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateTown, groundAt, resolveWorld } from "frontage";
import { distance, scale, subtract, toPoint } from "../../www/editing/geometry.ts";
import { shownEntriesOf } from "../../www/entries/index.ts";
import { surroundingsAt } from "../../www/walking/surroundings.ts";
import { atFrontDoor, footingOf, settled, walked } from "../../www/walking/walker.ts";

await init();

/** It climbs eastward by so much for each metre, through a height at the origin. */
const slope = (gradient, through) => ({
  grid: { origin: [-300, 0], cell: 600, columns: 2, heights: [-300, 300].map((east) => through + east * gradient) },
});

const aroundIn = (doc) => (at) => surroundingsAt(shownEntriesOf(doc), at, (point) => groundAt(doc, [point])[0]);

/** At a run, and returns each place where it stood. */
function walkTo(around, walker, goal) {
  const steps = [walker];
  for (let now = walker; distance(now.at, goal) > 0.03 && steps.length < 600; steps.push(now)) {
    now = walked(around(now.at), now, scale(subtract(goal, now.at), Math.min(1 / distance(now.at, goal), 1)));
  }
  assert.ok(distance(steps.at(-1).at, goal) < 0.1, `it stops at ${steps.at(-1).at}, short of ${goal}`);
  return steps;
}

const standingAt = (around, at) => settled(around(at), { at, height: -1e4, heading: 0, pitch: 0 });

// prettier-ignore
const CROSSROADS = [{ path: [[-60, 0], [60, 0]] }, { path: [[0, -50], [0, 50]] }];

for (const [name, gradient, through, isStepped] of [
  ["a street", 0.12, 800, false],
  ["a flight of steps", 0.38, -200, true],
]) {
  test(`the body climbs ${name}, and comes down again`, () => {
    const doc = { terrain: slope(gradient, through), towns: [{ streets: CROSSROADS, streetsOnly: true }] };
    assert.equal(generateTown({ ...doc.towns[0], terrain: doc.terrain }).streets[0].stepped.includes(true), isStepped);
    const around = aroundIn(doc);
    const up = walkTo(around, standingAt(around, [-25, 1]), [25, 1]);
    const steps = [...up, ...walkTo(around, up.at(-1), [-25, 1])];
    const grounds = groundAt(doc, steps.map(({ at }) => at)); // prettier-ignore
    assert.ok(steps.every(({ height }, i) => height > grounds[i] - 0.01 && height < grounds[i] + 0.3));
    assert.ok(up.at(-1).height - up[0].height > 40 * gradient);
  });
}

test("from the street, the body gets up the stoop and through the door of every house on a hillside", () => {
  const outline = [[-30, 0], [30, 0], [30, 34], [-30, 34]]; // prettier-ignore
  const doc = { terrain: slope(0.15, 800), blocks: [{ id: "b", seed: "brae", outline }] };
  const around = aroundIn(doc);
  const { buildings } = resolveWorld(doc, { only: ["b"], detail: "interior" });
  assert.ok(new Set(buildings.map(({ elevation }) => elevation)).size > 3);
  for (const { plan, elevation, lot } of buildings) {
    const route = plan.walkthrough.slice(0, 3).map(({ at }) => toPoint(at));
    let walker = atFrontDoor(around(route[0]), plan, 4);
    assert.ok(footingOf(around(walker.at), walker.at, walker.height), `${lot} starts on a footing`);
    for (const goal of route) walker = walkTo(around, walker, goal).at(-1);
    assert.equal(walker.height, elevation, lot);
  }
});

for (const terrain of [undefined, slope(0.05, 800)]) {
  test(`the body crosses a bridge, and passes under it, ${terrain ? "on a slope" : "on the flat"}`, () => {
    // prettier-ignore
    const streets = [
      { path: [[-110, 0], [-20, 0]] }, { path: [[-20, 0], [20, 0]], level: 1 }, { path: [[20, 0], [110, 0]] },
      { path: [[3, -60], [3, 60]] },
    ];
    const doc = { terrain, towns: [{ streets, streetsOnly: true }] };
    const around = aroundIn(doc);
    const over = walkTo(around, standingAt(around, [-100, 0]), [3, 0]).at(-1);
    const under = walkTo(around, standingAt(around, [3, -15]), [3, 0]).at(-1);
    assert.ok(over.height - under.height > 3);
    assert.ok(Math.abs(walked(around(over.at), over, [0, 6]).at[1]) < 3, "the parapet holds it");
    walkTo(around, under, [3, 15]);
    const beyond = walkTo(around, over, [100, 0]).at(-1);
    assert.ok(Math.abs(beyond.height - groundAt(doc, [beyond.at])[0]) < 0.2);
  });
}
