// A frame loop that runs only after a change. On a slow device it draws once more, and better, when changes stop.
import { Governor, type Effort } from "./governor.js";
import type { Quality } from "./types.js";

/** Milliseconds without a change that count as rest. */
const REST_MS = 250;

export class Frames {
  /** Draws, and says whether it could. */
  readonly #draw: (effort: Effort) => boolean;
  readonly #governor = new Governor();
  readonly #waiting: (() => void)[] = [];
  #pinned: Quality | undefined;
  #isStale = false;
  #isCoarse = false;
  #isUploading = true;
  #isStopped = false;
  #nextTick: number | undefined;
  #drawnAt = 0;
  /** The frame that the browser is presenting, if its time says anything of the device. */
  #timed: { isResting: boolean } | undefined;

  constructor(draw: (effort: Effort) => boolean) {
    this.#draw = draw;
  }

  pin(quality: Quality | undefined): void {
    this.#pinned = quality;
    this.invalidate();
  }

  /** `isUploading` says that the frame will be slow for reasons of its own. */
  invalidate(isUploading = false): void {
    this.#isStale = true;
    this.#isUploading ||= isUploading;
    this.#schedule();
  }

  /** Draws at once and at its best, for a caller that reads the canvas. */
  drawNow(): boolean {
    this.#timed = undefined;
    return this.#draw({ quality: this.#pinned ?? 2, density: Infinity });
  }

  drawn(): Promise<void> {
    const isIdle = !this.#isStale && this.#nextTick === undefined;
    return isIdle || this.#isStopped ? Promise.resolve() : new Promise((done) => this.#waiting.push(done));
  }

  stop(): void {
    this.#isStopped = true;
    if (this.#nextTick !== undefined) cancelAnimationFrame(this.#nextTick);
    this.#settle();
  }

  #schedule(): void {
    if (!this.#isStopped) this.#nextTick ??= requestAnimationFrame(() => this.#tick());
  }

  // Each frame is followed by one more tick, by which time the browser has presented it.
  #tick(): void {
    this.#nextTick = undefined;
    const since = performance.now() - this.#drawnAt;
    if (this.#timed) this.#governor.record(since, this.#timed.isResting);
    this.#timed = undefined;

    if (this.#isStale) this.#frame(false);
    else if (!this.#isCoarse) this.#settle();
    else if (since < REST_MS) this.#schedule();
    else this.#frame(true);
  }

  #frame(isResting: boolean): void {
    const pinned = this.#pinned === undefined ? undefined : { quality: this.#pinned, density: Infinity };
    this.#isStale = false;
    this.#drawnAt = performance.now();
    if (!this.#draw(pinned ?? this.#governor.effort(isResting))) return void (this.#isStale = true);
    this.#isCoarse = !pinned && !isResting && this.#governor.canRefine;
    this.#timed = pinned || this.#isUploading ? undefined : { isResting };
    this.#isUploading = false;
    this.#schedule();
  }

  #settle(): void {
    for (const done of this.#waiting.splice(0)) done();
  }
}
