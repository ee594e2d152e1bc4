// Chooses how well to draw from how long frames take: well enough to be quick while things change, and best at rest.
import type { Quality } from "./types.js";

export interface Effort {
  quality: Quality;
  /** The most device pixels to a CSS pixel. */
  density: number;
}

/** From the best to the quickest. */
const EFFORTS: Effort[] = [
  { quality: 2, density: Infinity },
  { quality: 2, density: 1.5 },
  { quality: 1, density: 1.25 },
  { quality: 0, density: 1 },
  { quality: 0, density: 0.7 },
  { quality: 0, density: 0.5 },
];
/** A resting picture is never drawn with less effort than this one. */
const WORST_AT_REST = 3;
/** Milliseconds. A screen that saves power gives a frame every 33, which is not slow. */
const SLOW = 45;
const QUICK = 20;
/** Milliseconds for which a resting picture may hold up the next gesture. */
const STALL = 1000;
/** Milliseconds lost over slow frames in a row before stepping down. */
const PATIENCE = 120;

export class Governor {
  #moving = 0;
  #resting = 0;
  #lost = 0;
  #quickFrames = 0;
  /** It doubles at each step up, so that a device on the edge does not go up and down for ever. */
  #quickFramesNeeded = 120;

  effort(isResting: boolean): Effort {
    return EFFORTS[isResting ? this.#resting : this.#moving] as Effort;
  }

  /** Whether a picture at rest would be better than one in motion. */
  get canRefine(): boolean {
    return this.#resting < this.#moving;
  }

  /** Whether frames have been quick enough to be drawn at their best. */
  get isAtBest(): boolean {
    return this.#moving === 0;
  }

  record(milliseconds: number, isResting: boolean): void {
    if (isResting) {
      if (milliseconds > STALL) this.#resting = Math.min(this.#resting + 1, WORST_AT_REST);
      return;
    }
    // One hitch, however long, is not enough: another tab may have had the machine.
    this.#lost = milliseconds > SLOW ? this.#lost + Math.min(milliseconds - QUICK, PATIENCE / 2) : 0;
    this.#quickFrames = milliseconds < QUICK ? this.#quickFrames + 1 : 0;
    if (this.#lost >= PATIENCE) {
      this.#step(milliseconds > 4 * SLOW ? 2 : 1);
    } else if (this.#quickFrames >= this.#quickFramesNeeded && this.#moving > 0) {
      this.#quickFramesNeeded *= 2;
      this.#step(-1);
    }
  }

  #step(down: number): void {
    this.#moving = Math.min(this.#moving + down, EFFORTS.length - 1);
    this.#resting = Math.min(this.#resting, this.#moving);
    this.#lost = this.#quickFrames = 0;
  }
}
