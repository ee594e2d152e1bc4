// The renderer on a canvas: its size, its context's life, and a frame loop that runs only after a change.
import type { Owner, Scene } from "../core/core.js";
import type { Renderer } from "../renderer/renderer.js";
import { listenForGestures } from "./gestures.js";
import { glide, type Glide } from "./glide.js";
import type { Camera, FrameOptions, Insets, Overlay, OwnerFilter, Viewer, ViewerOptions } from "./types.js";

export class CanvasViewer implements Viewer {
  readonly canvas: HTMLCanvasElement;
  readonly #context: WebGL2RenderingContext;
  readonly #renderer: Renderer;
  readonly #lifetime = new AbortController();
  readonly #resizes = new ResizeObserver(() => this.#invalidate());
  #owners: Owner[] | undefined;
  #insets: Insets = {};
  #glide: Glide | undefined;
  #stale = false;
  #nextTick: number | undefined;
  #waiting: (() => void)[] = [];

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, renderer: Renderer, options: ViewerOptions) {
    this.canvas = canvas;
    this.#context = context;
    this.#renderer = renderer;
    canvas.tabIndex = 0;
    canvas.style.cssText = "display: block; width: 100%; height: 100%; contain: size; touch-action: none";
    this.#resizes.observe(canvas);
    this.#watchDensity();
    this.#watchContext(options);
    const gesture = (change: () => void) => {
      this.#move(change);
      options.onMove?.();
    };
    listenForGestures(
      canvas,
      {
        turn: (right, down) => gesture(() => renderer.turn(right, down)),
        pan: (from, to) => gesture(() => renderer.pan(from.x, from.y, to.x, to.y)),
        zoom: (factor, at) => gesture(() => renderer.zoom(factor, at.x, at.y)),
        tap: (at) => options.onPick?.(this.pick(at.x, at.y)),
      },
      this.#lifetime.signal,
    );
  }

  get camera(): Camera {
    return this.#renderer.orbit() as Camera;
  }

  set camera(camera: Camera) {
    this.#move(() => this.#renderer.setOrbit(camera));
  }

  setScene(scene: Scene): void {
    const isFirst = !this.#owners;
    this.#renderer.setBatches(scene.batches);
    this.#owners = scene.owners;
    if (isFirst) this.frame();
    this.#invalidate();
  }

  hide(filter: OwnerFilter): void {
    this.#renderer.setHidden(this.#flags(filter));
    this.#invalidate();
  }

  setOverlays(overlays: Overlay[]): void {
    this.#renderer.setOverlays(overlays);
    this.#invalidate();
  }

  setLamplight(strength: number): void {
    this.#renderer.lamplight = strength;
    this.#invalidate();
  }

  setHour(hour: number): void {
    this.#renderer.hour = hour;
    this.#invalidate();
  }

  setInsets(insets: Insets): void {
    this.#insets = insets;
    this.#invalidate();
  }

  frame({ only = () => true, animate = false, ...direction }: FrameOptions = {}): void {
    this.#measure();
    const goal = this.#renderer.framing({ ...this.camera, ...direction }, this.#flags(only)) as Camera | undefined;
    if (!goal) return;
    if (animate && !matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.#glide = glide(this.camera, goal);
      this.#invalidate();
    } else {
      this.camera = goal;
    }
  }

  pick(x: number, y: number): Owner | undefined {
    this.#measure();
    const index = this.#renderer.pick(x, y);
    return index === undefined ? undefined : this.#owners?.[index];
  }

  drawn(): Promise<void> {
    const isIdle = !this.#stale && this.#nextTick === undefined;
    return isIdle || this.#lifetime.signal.aborted
      ? Promise.resolve()
      : new Promise((done) => this.#waiting.push(done));
  }

  destroy(): void {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort();
    this.#resizes.disconnect();
    if (this.#nextTick !== undefined) cancelAnimationFrame(this.#nextTick);
    this.#renderer.free();
    // A page may hold only about sixteen contexts, so this one must not wait for the collector.
    this.#context.getExtension("WEBGL_lose_context")?.loseContext();
    this.canvas.remove();
    this.#settle();
  }

  #flags(filter: OwnerFilter): Uint8Array {
    return Uint8Array.from(this.#owners ?? [], (owner) => Number(filter(owner)));
  }

  #move(change: () => void): void {
    this.#glide = undefined;
    change();
    this.#invalidate();
  }

  // Moving the window to another screen changes the density without resizing the canvas.
  #watchDensity(): void {
    const onChange = () => {
      this.#watchDensity();
      this.#invalidate();
    };
    const options = { once: true, signal: this.#lifetime.signal };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, options);
  }

  #watchContext({ onContextChange }: ViewerOptions): void {
    const options = { signal: this.#lifetime.signal };
    const onLost = (event: Event) => {
      // Without this the browser never restores the context.
      event.preventDefault();
      this.#renderer.releaseGpu();
      this.#invalidate();
      onContextChange?.("lost");
    };
    const onRestored = () => {
      this.#invalidate();
      onContextChange?.("restored");
    };
    this.canvas.addEventListener("webglcontextlost", onLost, options);
    this.canvas.addEventListener("webglcontextrestored", onRestored, options);
  }

  /** Tells the renderer the canvas's size in CSS pixels, and returns it. */
  #measure(): [number, number] {
    const [width, height] = [Math.max(this.canvas.clientWidth, 1), Math.max(this.canvas.clientHeight, 1)];
    const { left = 0, top = 0, right = 0, bottom = 0 } = this.#insets;
    const clearMax = [Math.max(width - right, left + 1), Math.max(height - bottom, top + 1)];
    this.#renderer.setScreen({ size: [width, height], clearMin: [left, top], clearMax });
    return [width, height];
  }

  #invalidate(): void {
    this.#stale = true;
    this.#nextTick ??= requestAnimationFrame(() => this.#tick());
  }

  // Each frame is followed by one more tick, by which time the browser has presented it.
  #tick(): void {
    this.#nextTick = undefined;
    if (!this.#stale) return this.#settle();
    if (this.#glide) {
      const { camera, done } = this.#glide(performance.now());
      this.#renderer.setOrbit(camera);
      if (done) this.#glide = undefined;
    }
    const [width, height] = this.#measure();
    const pixels = { width: Math.round(width * devicePixelRatio), height: Math.round(height * devicePixelRatio) };
    if (this.canvas.width !== pixels.width || this.canvas.height !== pixels.height) Object.assign(this.canvas, pixels);
    if (!this.#renderer.draw()) return;
    this.#invalidate();
    this.#stale = this.#glide !== undefined;
  }

  #settle(): void {
    for (const done of this.#waiting.splice(0)) done();
  }
}
