import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, decodeLink, encodeLink, layBricks } from "frontage";

await init();

// prettier-ignore
const wall = { path: [[0, 0], [6, 0], [6, 4]], height: 3, seed: "kiln" };
const rising = (input) => buildScene({ brickWalls: [input] }, { detail: "bricks" }).batches;

test("a scene carries each brick's order and variation, in at most four batches", () => {
  const { bricks } = layBricks(wall);
  const batches = rising(wall);
  const laid = batches.filter(({ material }) => material === "masonry");
  assert.ok(batches.length <= 4);
  assert.equal(laid.flatMap(({ orders }) => [...orders]).length, bricks.length);
  const seconds = laid.flatMap(({ variations }) => [...variations]).filter(Boolean);
  assert.equal(seconds.length, bricks.filter(({ variation }) => variation === 1).length);
  assert.ok(laid.every(({ untils }) => untils === undefined));
  assert.ok(batches.find(({ name }) => name === "scaffold").untils.every((until) => until <= 1));
});

test("a baked wall carries them as red and green, in a colour set of their own", () => {
  const [{ buildColors, vertexColors, positions }, other] = rising({ ...wall, bake: true });
  const channel = (i) => new Set(buildColors.filter((_, at) => at % 4 === i));
  assert.equal(other, undefined);
  assert.equal(buildColors.length / 4, positions.length / 3);
  assert.ok(channel(0).size > 10 && vertexColors.length === positions.length);
  assert.deepEqual([[...channel(1)].sort(), [...channel(2)]], [[0, 1], [0]]);
});

test("at any other detail a wall is finished: no scaffolding and no orders", () => {
  const { batches } = buildScene({ brickWalls: [wall] });
  assert.ok(batches.length > 0 && batches.every(({ name, orders }) => name !== "scaffold" && !orders));
});

test("a link keeps walls, scaffold edits, the timing and the progress", () => {
  const scaffold = { bake: true, painted: [{ at: [1, 2, 3], radius: 1, order: 0.3 }] };
  const doc = {
    brickWalls: [{ ...wall, height: 5, scaffold, removals: [{ center: [2, 0, 1], size: [1, 2, 1], roll: 10 }] }],
    timing: [{ name: "garden", start: 0.9, end: 1 }],
    view: { progress: 0.25 },
  };
  const opened = decodeLink(encodeLink(doc));
  assert.deepEqual(buildScene(opened, { detail: "bricks" }), buildScene(doc, { detail: "bricks" }));
  assert.equal(opened.view.progress, 0.25);
});

test("too many bricks are refused by name", () => {
  // prettier-ignore
  const tall = { path: [[0, 0], [90, 0]], height: 900 };
  const refusal = (path) => ({ name: "FrontageError", code: "tooLarge", path, message: /limit is 500000/ });
  assert.throws(() => layBricks(tall), refusal("height"));
  assert.throws(() => buildScene({ brickWalls: [tall] }), refusal("brickWalls[0].height"));
});
