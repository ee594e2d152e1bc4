// A frame loop that runs only after a change. On a slow device it draws once more, and better, when changes stop.
import { Governor, type Effort } from "./governor.js";
import type { Quality } from "./types.js";

/** Milliseconds without a frame that count as rest. */
const REST_MS = 250;
/** Milliseconds for a frame, above which the next is not begun until it is done. */
const SLUGGISH_MS = 100;

/** A frame that the GPU has yet to finish. Left to itself, a browser queues seconds of them behind the pointer. */
interface InFlight {
  fence: WebGLSync;
  startedAt: number;
  isResting: boolean;
  /** Whether its time says anything of the device. */
  isTelling: boolean;
}

export class Frames {
  readonly #context: WebGL2RenderingContext;
  /** Draws, and says whether it could. */
  readonly #draw: (effort: Effort) => boolean;
  readonly #onRest: () => void;
  readonly #governor = new Governor();
  readonly #waiting: (() => void)[] = [];
  #inFlight: InFlight[] = [];
  #pinned: Quality | undefined;
  #isStale = false;
  #isCoarse = false;
  #isUploading = true;
  #isSluggish = true;
  #isStopped = false;
  #nextTick: number | undefined;
  #finishedAt = 0;

  constructor(context: WebGL2RenderingContext, draw: (effort: Effort) => boolean, onRest: () => void) {
    this.#context = context;
    this.#draw = draw;
    this.#onRest = onRest;
  }

  /** Whether every change so far is on screen. */
  get isIdle(): boolean {
    return !this.#isStale && this.#nextTick === undefined;
  }

  /** Whether the device has kept up, as far as frames have told. */
  get isQuick(): boolean {
    return this.#pinned !== undefined || this.#governor.isAtBest;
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

  loseContext(): void {
    this.#inFlight = [];
    this.invalidate(true);
  }

  /** For a caller that draws at once, to read the canvas. */
  get bestEffort(): Effort {
    return { quality: this.#pinned ?? 2, density: Infinity };
  }

  drawn(): Promise<void> {
    return this.isIdle || this.#isStopped ? Promise.resolve() : new Promise((done) => this.#waiting.push(done));
  }

  stop(): void {
    this.#isStopped = true;
    if (this.#nextTick !== undefined) cancelAnimationFrame(this.#nextTick);
    this.#settle();
  }

  #schedule(): void {
    if (!this.#isStopped) this.#nextTick ??= requestAnimationFrame(() => this.#tick());
  }

  #tick(): void {
    this.#nextTick = undefined;
    this.#collectFinished();
    const hasRoom = this.#inFlight.length < (this.#isSluggish ? 1 : 3);
    if (this.#isStale && hasRoom) this.#frame(false);
    else if (this.#inFlight.length > 0) this.#schedule();
    else if (!this.#isCoarse) this.#settle();
    else if (performance.now() - this.#finishedAt < REST_MS) this.#schedule();
    else this.#frame(true);
  }

  #collectFinished(): void {
    const gl = this.#context;
    while (this.#inFlight[0] && gl.getSyncParameter(this.#inFlight[0].fence, gl.SYNC_STATUS) !== gl.UNSIGNALED) {
      const { fence, startedAt, isResting, isTelling } = this.#inFlight.shift() as InFlight;
      gl.deleteSync(fence);
      const now = performance.now();
      const milliseconds = now - Math.max(startedAt, this.#finishedAt);
      if (isTelling) this.#governor.record(milliseconds, isResting);
      [this.#isSluggish, this.#finishedAt] = [milliseconds > SLUGGISH_MS, now];
    }
  }

  #frame(isResting: boolean): void {
    const [gl, startedAt] = [this.#context, performance.now()];
    const pinned = this.#pinned === undefined ? undefined : { quality: this.#pinned, density: Infinity };
    this.#isStale = false;
    if (!this.#draw(pinned ?? this.#governor.effort(isResting))) return void (this.#isStale = true);

    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    if (fence) this.#inFlight.push({ fence, startedAt, isResting, isTelling: !pinned && !this.#isUploading });
    this.#isCoarse = !pinned && !isResting && this.#governor.canRefine;
    this.#isUploading = false;
    this.#schedule();
  }

  #settle(): void {
    for (const done of this.#waiting.splice(0)) done();
    this.#onRest();
  }
}
