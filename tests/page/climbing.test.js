// The walker's body on a terrain: up streets, flights of steps, stoops and bridges, and by the water.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateTown, groundAt, resolveWaters, resolveWorld } from "frontage";
import { add, direction, distance, rotate, roundPoint, scale, subtract, toPoint } from "../../www/editing/geometry.ts";
import { shownEntriesOf } from "../../www/entries/index.ts";
import { ashore, waterAt } from "../../www/entries/water.ts";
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

/** Feels its way in short steps, always from the place so far that is nearest to a goal in space. */
function findWay(around, walker, [east, north, up]) {
  const away = ({ at, height }) => Math.hypot(distance(at, [east, north]), 4 * (height - up));
  const [open, seen] = [[walker], new Set()];
  while (open.length > 0 && seen.size < 1500) {
    const now = open.sort((a, b) => away(b) - away(a)).pop();
    if (away(now) < 0.4) return now;
    for (const turn of [0, 90, 180, 270]) {
      const next = walked(around(now.at), now, rotate([0.3, 0], turn));
      const place = String(roundPoint(next.at, 0.3));
      if (!seen.has(place)) open.push(next);
      seen.add(place);
    }
  }
  return undefined;
}

test("from the street, the body gets up the stoop and through the door of every house on a hillside", () => {
  const outline = [[-20, 0], [20, 0], [20, 28], [-20, 28]]; // prettier-ignore
  const doc = { terrain: slope(0.15, 800), blocks: [{ id: "b", seed: "brae", outline }] };
  const around = aroundIn(doc);
  const climbs = resolveWorld(doc, { only: ["b"], detail: "interior" }).buildings.map(({ plan, elevation, lot }) => {
    const [door, inside] = plan.walkthrough.map(({ at }) => at);
    const start = atFrontDoor(around(toPoint(door)), plan, 4);
    assert.ok(footingOf(around(start.at), start.at, start.height), `a walk into ${lot} starts on a footing`);
    const inStreet = standingAt(around, subtract(toPoint(door), rotate([4, 0], start.heading)));
    const onStoop = findWay(around, inStreet, door);
    assert.ok(onStoop, `${lot} can be reached`);
    assert.equal(
      walkTo(around, walkTo(around, onStoop, toPoint(door)).at(-1), toPoint(inside)).at(-1).height,
      elevation,
    );
    return elevation - inStreet.height;
  });
  assert.ok(Math.max(...climbs) > 0.8);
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

const RIVER = { path: [[0, -300], [0, 300]], width: 24 }; // prettier-ignore

test("the body crosses a river by its bridge, whose parapets hold it, and stops at the water's edge", () => {
  const doc = { terrain: { waters: [RIVER] }, towns: [{ streets: [{ path: [[-90, 0], [90, 0]] }], streetsOnly: true }] }; // prettier-ignore
  const around = aroundIn(doc);
  const over = walkTo(around, standingAt(around, [-60, 0]), [0, 0]).at(-1);
  assert.ok(over.height > -0.5);
  assert.ok(Math.abs(walked(around(over.at), over, [0, 6]).at[1]) < 4, "the parapet holds it");
  walkTo(around, over, [60, 0]);

  const onBank = walkTo(around, standingAt(around, [-30, 150]), [-15, 150]).at(-1);
  const [east] = walked(around(onBank.at), onBank, [6, 0]).at;
  assert.ok(east > -13.5 && east < -11.5, `it stops at ${east}`);
});

const HARBOUR = { terrain: { setting: { kind: "coast", seed: 1, radius: 140 } }, towns: [{ seed: 1, radius: 140 }] };
const middleOf = (corners) => scale(corners.map(toPoint).reduce(add), 1 / corners.length);

test("the body walks out on a pier and down the steps of a quay, and never into the sea", () => {
  const around = aroundIn(HARBOUR);
  const { decks, walls } = resolveWorld(HARBOUR, { within: [[-200, -200], [200, 200]], detail: "massing" }); // prettier-ignore
  const [{ level }] = resolveWaters(HARBOUR.terrain).waters;
  const [from, to, ...rest] = decks.find(({ kind }) => kind === "pier").corners;
  const [root, head] = [middleOf([from, rest[1]]), middleOf([to, rest[0]])];
  const onQuay = standingAt(around, add(root, scale(direction([head, root]), 2)));
  const onPier = walkTo(around, onQuay, middleOf([root, head])).at(-1);
  for (const turn of [90, -90]) {
    const { at, height } = walked(around(onPier.at), onPier, rotate(scale(direction([root, head]), 6), turn));
    assert.ok(distance(at, onPier.at) < 3 && height > level);
  }

  const isWet = ({ polygon }) => waterAt(HARBOUR, middleOf(polygon));
  const treads = walls.filter((wall) => wall.kind === "step" && isWet(wall));
  const flight = treads.filter(({ polygon }) => distance(middleOf(polygon), middleOf(treads[0].polygon)) < 8);
  const dry = flight.filter(({ top }) => top > level + 0.3).sort((a, b) => b.top - a.top);
  const [top, foot] = [dry[0], dry.at(-1)].map(({ polygon }) => middleOf(polygon));
  const ashoreOfTop = standingAt(around, ashore(HARBOUR, top, 1.5));
  assert.ok(walkTo(around, walkTo(around, ashoreOfTop, top).at(-1), foot).at(-1).height < level + 0.7);
});

test("the body climbs an outside stair, and passes its gate onto the terrace", () => {
  const kind = { extends: "villageHouse", outsideStairChance: 1 };
  const footprint = [[0, 0], [9, 0], [9, 11], [0, 11]]; // prettier-ignore
  for (const seed of [0, 1, 2]) {
    const doc = { buildings: [{ kind, seed, storeys: 2, footprint, front: [footprint.slice(0, 2)] }] };
    const { outsideStair, elevation } = resolveWorld(doc).buildings[0].plan.floors[1];
    const [outer, , inner] = outsideStair.gate;
    const [east, north] = scale(add(outer, inner), 0.5);
    const around = aroundIn(doc);
    const route = [outsideStair.foot, [east, outsideStair.foot[1]], [east, north + 0.6]];
    const start = standingAt(around, [outsideStair.foot[0], -1.5]);
    const end = route.reduce((walker, goal) => walkTo(around, walker, goal).at(-1), start);
    assert.equal(end.height, elevation);
    assert.equal(footingOf(around(end.at), end.at, end.height).room.purpose, "terrace");
  }
});
