// Keeps the water moving while that costs little. It asks for frames only when nothing else does, and times them.

/** Milliseconds between two frames at the least. Ripples are slow, so this rate looks smooth. */
const INTERVAL_MS = 40;
/** The pause after a frame, as a multiple of its cost. So ripples take at most a quarter of the GPU's time. */
const PAUSE_FACTOR = 3;
/** Milliseconds that a frame may cost. A browser can take a whole refresh of the screen to say that one is done. */
const BUDGET_MS = 22;
/** After this many dear frames in a row the water stands still, until something else changes the picture. */
const STRIKES = 3;
/** Milliseconds between two looks at whether a frame is done. */
const POLL_MS = 3;
/** After a longer gap than this many milliseconds, ripples carry on from where they stopped. */
const LONGEST_STEP_MS = 120;
/** A renderer of these names draws on the processor, which is never cheap, however small the canvas. */
const SOFTWARE = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** What ripples need of the viewer. */
export interface Rippled {
  /** Whether the last frame had water in sight. */
  showsWater(): boolean;
  /** Whether frames of any kind have lately been quick. */
  isQuick(): boolean;
  /** Draws the last frame again, and says whether it did. It does not while another frame is due. */
  redraw(): boolean;
  /** Asks for an ordinary frame. */
  invalidate(): void;
}

export class Ripples {
  readonly #context: WebGL2RenderingContext;
  readonly #viewer: Rippled;
  readonly #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  readonly #lifetime: AbortSignal;
  #isWanted = true;
  #isOnScreen = true;
  #isSoftware: boolean | undefined;
  #isRunning = false;
  #strikes = 0;
  #seconds = 0;
  #advancedAt = 0;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, viewer: Rippled, lifetime: AbortSignal) {
    this.#context = context;
    this.#viewer = viewer;
    this.#lifetime = lifetime;
    const scrolls = new IntersectionObserver((entries) => {
      this.#isOnScreen = entries.at(-1)?.isIntersecting ?? true;
      this.resume();
    });
    scrolls.observe(canvas);
    lifetime.addEventListener("abort", () => scrolls.disconnect());
    document.addEventListener("visibilitychange", () => this.resume(), { signal: lifetime });
    this.#reducedMotion.addEventListener("change", () => this.#reconsider(), { signal: lifetime });
    // The browser may give the context back on another device.
    canvas.addEventListener("webglcontextrestored", () => (this.#isSoftware = undefined), { signal: lifetime });
  }

  want(isWanted: boolean): void {
    this.#isWanted = isWanted;
    this.#reconsider();
  }

  /** The seconds that the ripples have run, for a frame that is drawn now. */
  advance(): number {
    const now = performance.now();
    if (this.#mayMove()) this.#seconds += Math.min(now - this.#advancedAt, LONGEST_STEP_MS) / 1000;
    this.#advancedAt = now;
    return this.#seconds;
  }

  /** Starts them, if they may move. The viewer calls it each time that it comes to rest. */
  resume(): void {
    this.#strikes = 0;
    if (!this.#isRunning && this.#mayMove()) void this.#run();
  }

  /** Water that must not move goes back to how every picture shows it. */
  #reconsider(): void {
    if (this.#isAllowed()) return this.resume();
    if (this.#seconds > 0) this.#viewer.invalidate();
    this.#seconds = 0;
  }

  #isAllowed(): boolean {
    return this.#isWanted && !this.#reducedMotion.matches && !this.#lifetime.aborted;
  }

  #mayMove(): boolean {
    const isWatched = this.#isAllowed() && this.#isOnScreen && !document.hidden && this.#viewer.showsWater();
    const isCheap = this.#strikes < STRIKES && this.#viewer.isQuick();
    return isWatched && isCheap && !(this.#isSoftware ??= SOFTWARE.test(nameOfRenderer(this.#context)));
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    try {
      for (let cost = 0; ;) {
        await pause(Math.max(INTERVAL_MS - cost, PAUSE_FACTOR * Math.min(cost, BUDGET_MS)));
        const startedAt = performance.now();
        if (!this.#mayMove() || !this.#viewer.redraw()) return;
        await finished(this.#context);
        cost = performance.now() - startedAt;
        this.#strikes = cost > BUDGET_MS ? this.#strikes + 1 : 0;
      }
    } finally {
      this.#isRunning = false;
    }
  }
}

const pause = (milliseconds: number) => new Promise((done) => setTimeout(done, milliseconds));

/** Resolves once the GPU has done all that it was given, or the context is lost. */
async function finished(gl: WebGL2RenderingContext): Promise<void> {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  if (!fence) return;
  gl.flush();
  do await pause(POLL_MS);
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
  gl.deleteSync(fence);
}

/** Firefox names the device plainly, and warns of the extension that the others need. */
function nameOfRenderer(gl: WebGL2RenderingContext): string {
  const plain = String(gl.getParameter(gl.RENDERER));
  const extension = plain.startsWith("WebKit") ? gl.getExtension("WEBGL_debug_renderer_info") : null;
  return extension ? String(gl.getParameter(extension.UNMASKED_RENDERER_WEBGL)) : plain;
}
