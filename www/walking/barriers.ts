// The walls round the walker that are in no plan, read from the chunks on show: what stops it is what is drawn.
import type { Point, Scene, Segment } from "frontage";
import { distanceToBounds, roundPoint, roundTo } from "../editing/geometry.ts";
import type { Entry } from "../entries/index.ts";
import { sectionsOf } from "./sections.ts";
import { solidsOf, type Solid } from "./solids.ts";

/** Metres above the feet: over a step and under the lowest garden wall, the waist, and the head. */
const BODY = [0.5, 1.1, 1.7];
/** Metres that the walker goes along the ground, and up, between one cut through the scene and the next. */
const [CELL, RISE] = [4, 0.2];
/** Metres. No one move is longer, the body's width included. */
const LONGEST_MOVE = 4.5;
const REACH = CELL / 2 + LONGEST_MOVE;

export class Barriers {
  readonly #chunks = new Map<string, Pick<Scene, "origin" | "bounds"> & { solids: Solid[] }>();
  #last?: { place: string; faces: Segment[] };

  /** Adds or replaces a chunk; without a scene, removes it. */
  setChunk(name: string, scene: Scene | undefined, entries: Entry[]): void {
    if (scene) this.#chunks.set(name, { origin: scene.origin, bounds: scene.bounds, solids: solidsOf(scene, entries) });
    else this.#chunks.delete(name);
    this.#last = undefined;
  }

  /** The faces that a body standing here could meet in one move, each with its solid on the left. */
  near(at: Point, height: number): Segment[] {
    const [cell, feet] = [roundPoint(at, CELL), roundTo(height, RISE)];
    const place = String([cell, feet]);
    if (this.#last?.place !== place) this.#last = { place, faces: this.#cut(cell, feet) };
    return this.#last.faces;
  }

  #cut([east, north]: Point, feet: number): Segment[] {
    const heights = BODY.map((up) => feet + up);
    return [...this.#chunks.values()].flatMap(({ origin, bounds: { min, max }, solids }) => {
      const around: Point = [east - origin[0], origin[1] - north];
      // prettier-ignore
      if (distanceToBounds([[min[0], min[2]], [max[0], max[2]]], around) > Math.SQRT2 * REACH) return [];
      const onGround = ([x, z]: Point): Point => [x + origin[0], origin[1] - z];
      const sections = solids.flatMap((solid) => sectionsOf(solid, { around, reach: REACH, heights }));
      return sections.map(([a, b]): Segment => [onGround(a), onGround(b)]);
    });
  }
}
