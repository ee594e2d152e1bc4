// Laying bricks: into a scene, into plain data, and through the walls of a block.
import { buildScene, layBricks } from "frontage";
import { measure, printTable, row, reseeded } from "./timing.js";

const SEEDS = 7;

/** A square of 1,000 bricks to a course, with a doorway. */
function wall(courses, seed) {
  // prettier-ignore
  const path = [[0, 0], [125, 0], [125, 125], [0, 125]];
  const removals = [{ center: [60, 0, 1], size: [1.2, 2, 1] }];
  return { path, closed: true, height: courses * 0.2, removals, seed, scaffold: { automatic: false } };
}

export function bricks(blocks) {
  const walls = (courses) => Array.from({ length: SEEDS }, (_, seed) => wall(courses, seed));
  const rising = (list) => (input) => buildScene({ [list]: [input] }, { detail: "bricks" });
  const ofScene = ({ batches }) => ({
    bricks: batches.reduce((sum, { material, owners }) => sum + (material === "masonry" ? owners.length : 0), 0),
    batches: batches.length,
  });
  const first = (figures) => figures[0];
  printTable("Bricks (counts are those of the first input)", [
    row("a low wall, into a scene", measure(walls(10), rising("brickWalls"), ofScene), first),
    row("a high wall, into a scene", measure(walls(100), rising("brickWalls"), ofScene), first),
    row(
      "a low wall, by layBricks",
      measure(walls(10), layBricks, ({ bricks }) => ({ bricks: bricks.length })),
      first,
    ),
    row(
      "a block, into a scene",
      measure(blocks.slice(0, SEEDS), (block) => rising("blocks")(reseeded(block)), ofScene),
      first,
    ),
  ]);
}
