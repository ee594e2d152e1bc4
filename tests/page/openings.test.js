// A wall's doors while the wall is reshaped, and what can be seen of its scaffold.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, layBricks } from "frontage";
import { isHidden, isStanding } from "../../www/construction/sight.ts";
import { withCornerAdded, withCornerDeleted, withCornerMoved } from "../../www/editing/outline.ts";
import { membersOf } from "../../www/editing/scaffold.ts";
import { withOpeningsCarried } from "../../www/editing/wall-openings.ts";
import { newRemoval, WALL } from "../../www/entries/wall.ts";

await init();

const withDoor = (wall) => ({ ...wall, removals: [newRemoval(wall)] });
const bricksRemoved = (wall) => layBricks({ ...wall, removals: [] }).bricks.length - layBricks(wall).bricks.length;
const reshaped = (wall, change) => WALL.withOutline(wall, change(WALL.outline(wall)));
const placeOf = ({ removals: [{ center, rotation }] }) => [...center, rotation];

test("a round wall's door stays in it through a new radius and a new elevation", () => {
  const wall = withDoor({ circle: { center: [10, 20], radius: 4 } });
  const changed = withOpeningsCarried(wall, { ...wall, circle: { center: [10, 20], radius: 9 }, elevation: 5 });
  assert.deepEqual(placeOf(changed), [10, 11, 6.05, 0]);
  assert.ok(bricksRemoved(changed) >= 10);
  assert.deepEqual(
    withOpeningsCarried(changed, { ...changed, circle: wall.circle, elevation: 0 }).removals,
    wall.removals,
  );
});

// prettier-ignore
test("a straight wall's door follows its stretch as corners move, come and go, and no other's", () => {
  const wall = { ...withDoor({ path: [[0, 0], [8, 0], [8, 8], [20, 8]] }), scaffold: { removed: [[4, -1, 2]] } };
  const turned = reshaped(wall, (outline) => withCornerMoved(outline, 0, [8, -12]));
  assert.deepEqual([placeOf(turned), turned.scaffold.removed], [[8, -6, 1.05, 90], [[9, -6, 2]]]);
  assert.deepEqual(reshaped(wall, (outline) => withCornerMoved(outline, 3, [30, 9])).removals, wall.removals);
  assert.deepEqual(reshaped(wall, (outline) => withCornerAdded(outline, 0, [2, 0])).removals, wall.removals);
  assert.deepEqual(placeOf(reshaped(wall, (outline) => withCornerDeleted(outline, 1))), [2, 2, 1.05, 45]);
  assert.ok(bricksRemoved(reshaped(wall, (outline) => withCornerAdded(outline, 0, [1, -5]))) >= 10);
});

test("scaffolding stands from its order until it is struck, and is hidden only by bricks that are laid", () => {
  // prettier-ignore
  const scene = buildScene({ brickWalls: [{ path: [[0, 0], [8, 0]], height: 4 }] }, { detail: "bricks", origin: [0, 0] });
  const standing = (progress) => membersOf(scene).filter(({ order, until }) => isStanding(order, until, progress));
  assert.ok(standing(0.7).length > 10);
  assert.deepEqual(standing(1), []);

  const [eye, before, behind] = [20, 1, -1].map((south) => [4.1, 3.1, south]);
  assert.deepEqual(
    [before, behind].map((place) => isHidden(scene, 0.7, eye, place)),
    [false, true],
  );
  assert.equal(isHidden(scene, 0.1, eye, behind), false);
});
