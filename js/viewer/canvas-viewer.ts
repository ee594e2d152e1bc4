// The renderer on a canvas: its size, its camera and its context's life.
import type { Owner, Scene, SunPosition } from "../core/core.js";
import { finishesOf, MAPS, type Finish } from "../finish.js";
import { landAmong } from "../land.js";
import type { Renderer } from "../renderer/renderer.js";
import { Frames } from "./frames.js";
import { listenForGestures } from "./gestures.js";
import { glide, type Glide } from "./glide.js";
import type { Effort } from "./governor.js";
import { Images } from "./images.js";
import { Ripples, type Rippled } from "./ripples.js";
import type { Camera, Dragging, FrameOptions, Insets, Overlay, OwnerFilter, Quality } from "./types.js";
import type { Vector3, Viewer, ViewerOptions } from "./types.js";

const GROUND_PARTS: Owner["part"][] = ["ground", "lot", "yard"];
/** The seconds of rippling that every picture shows, so that one link always gives the same one. */
const STILL_WATER = 0;

/** As the renderer reads it, with the ids of its images. */
function withImageIds({ maps, ...rest }: Finish): object {
  return { ...rest, ...Object.fromEntries(MAPS.map((map) => [map, maps[map]?.id])) };
}

export class CanvasViewer implements Viewer {
  readonly canvas: HTMLCanvasElement;
  dragging: Dragging = "turn";
  readonly #options: ViewerOptions;
  readonly #frames: Frames;
  readonly #ripples: Ripples;
  readonly #context: WebGL2RenderingContext;
  readonly #renderer: Renderer;
  readonly #lifetime = new AbortController();
  readonly #resizes = new ResizeObserver(() => this.#frames.invalidate());
  /** By the name of their chunk. */
  readonly #owners = new Map<string, Owner[]>();
  readonly #images = new Images((id, bitmap) => {
    this.#renderer.setImage(id, bitmap);
    this.#frames.invalidate(true);
  });
  #isHidden: OwnerFilter | undefined;
  #hasHadScene = false;
  #insets: Insets = {};
  #glide: Glide | undefined;

  constructor(canvas: HTMLCanvasElement, context: WebGL2RenderingContext, renderer: Renderer, options: ViewerOptions) {
    this.canvas = canvas;
    this.#options = options;
    this.#context = context;
    this.#frames = new Frames(
      context,
      (effort) => this.#draw(effort),
      () => this.#ripples.resume(),
    );
    this.#renderer = renderer;
    const rippled: Rippled = {
      showsWater: () => renderer.showsWater,
      isQuick: () => this.#frames.isQuick,
      redraw: () => this.#redraw(),
      invalidate: () => this.#frames.invalidate(),
    };
    this.#ripples = new Ripples(canvas, context, rippled, this.#lifetime.signal);
    this.setRipples(options.ripples ?? true);
    canvas.tabIndex = 0;
    canvas.style.cssText = "display: block; width: 100%; height: 100%; contain: size; touch-action: none";
    this.#resizes.observe(canvas);
    this.#watchDensity();
    this.#watchContext(options);
    this.#frames.pin(options.quality);
    const gesture = (change: () => void) => {
      this.#move(change);
      options.onMove?.();
    };
    listenForGestures(
      canvas,
      {
        dragging: () => this.dragging,
        turn: (right, down) => gesture(() => renderer.turn(right, down)),
        pan: (from, to) => gesture(() => renderer.pan(from.x, from.y, to.x, to.y)),
        zoom: (factor, at) => gesture(() => renderer.zoom(factor, at.x, at.y)),
        tap: (at, event) => options.onPick?.(this.pick(at.x, at.y), event),
      },
      this.#lifetime.signal,
    );
  }

  get camera(): Required<Camera> {
    return this.#renderer.orbit() as Required<Camera>;
  }

  set camera(camera: Camera) {
    this.#move(() => this.#renderer.setOrbit(camera));
  }

  setScene(scene: Scene): void {
    this.setChunk("", scene);
    for (const name of this.#owners.keys()) if (name !== "") this.setChunk(name, undefined);
    this.hide(() => false);
    if (!this.#hasHadScene) this.frame();
    this.#hasHadScene = true;
  }

  setChunk(name: string, scene: Scene | undefined): void {
    const owners = scene?.owners ?? [];
    const underground = Uint8Array.from(owners, (owner) => Number((owner.floor ?? 0) < 0));
    const ground = Uint8Array.from(owners, (owner) => Number(GROUND_PARTS.includes(owner.part)));
    const land = Uint8Array.from(landAmong(owners), Number);
    const finishes = scene ? [...finishesOf(scene)] : [];
    const named = finishes.map(([material, finish]) => [material, withImageIds(finish)]);
    this.#renderer.setChunk(name, scene?.batches, named, underground, ground, land);
    this.#images.use(
      name,
      finishes.flatMap(([, { maps }]) => Object.values(maps)),
    );
    if (scene) this.#owners.set(name, scene.owners);
    else this.#owners.delete(name);
    if (this.#isHidden) this.#renderer.setHidden(name, this.#flags(name, this.#isHidden));
    this.#frames.invalidate(true);
  }

  hide(filter: OwnerFilter): void {
    this.#isHidden = filter;
    for (const name of this.#owners.keys()) this.#renderer.setHidden(name, this.#flags(name, filter));
    this.#frames.invalidate(true);
  }

  setOverlays(overlays: Overlay[]): void {
    this.#renderer.setOverlays(overlays);
    this.#frames.invalidate();
  }

  setLamplight(strength: number): void {
    this.#renderer.lamplight = strength;
    this.#frames.invalidate();
  }

  setHour(hour: number): void {
    this.#renderer.setHour(hour);
    this.#frames.invalidate();
  }

  setSun({ azimuth, altitude }: SunPosition): void {
    if (!Number.isFinite(azimuth) || !Number.isFinite(altitude) || Math.abs(altitude) > 90)
      throw new RangeError("The sun needs an azimuth in degrees, and an altitude from -90 to 90.");
    this.#renderer.setSun(azimuth % 360, altitude);
    this.#frames.invalidate();
  }

  setQuality(quality: Quality | undefined): void {
    this.#frames.pin(quality);
  }

  setRipples(mayMove: boolean): void {
    this.#ripples.want(mayMove);
  }

  setProgress(progress: number, { showOrder = false } = {}): void {
    this.#renderer.progress = progress;
    this.#renderer.showsOrder = showOrder;
    this.#frames.invalidate();
  }

  setInsets(insets: Insets): void {
    this.#insets = insets;
    this.#frames.invalidate();
  }

  frame({ only = () => true, points = [], animate = false, ...direction }: FrameOptions = {}): void {
    this.#measure();
    for (const name of this.#owners.keys()) this.#renderer.setFramed(name, this.#flags(name, only));
    const from = { ...this.camera, ...direction };
    const goal = this.#renderer.framing(from, Float32Array.from(points.flat())) as Camera | undefined;
    if (goal && animate) this.glideTo(goal);
    else if (goal) this.camera = goal;
  }

  glideTo(goal: Camera): void {
    const start = this.camera;
    // Setting it checks the goal and fills in its lens.
    this.camera = goal;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.#glide = glide(start, this.camera);
    this.#renderer.setOrbit(start);
  }

  pick(x: number, y: number): Owner | undefined {
    this.#measure();
    const hit = this.#renderer.pick(x, y) as [chunk: string, owner: number] | undefined;
    return hit && this.#owners.get(hit[0])?.[hit[1]];
  }

  project(point: Vector3): [number, number] | undefined {
    const pixel = this.#renderer.project(...point);
    return pixel && ([...pixel] as [number, number]);
  }

  pointAt(x: number, y: number, height?: number): Vector3 | undefined {
    this.#measure();
    const isOnTerrain = height === undefined && this.#renderer.isUneven;
    const point = isOnTerrain ? this.#renderer.groundPoint(x, y) : this.#renderer.levelPoint(x, y, height ?? 0);
    return point && ([...point] as Vector3);
  }

  heightAt(x: number, z: number): number | undefined {
    return this.#renderer.isUneven ? this.#renderer.heightAt(x, z) : 0;
  }

  drawn(): Promise<void> {
    return this.#images.decoding()?.then(() => this.#frames.drawn()) ?? this.#frames.drawn();
  }

  // The browser clears the canvas once it has shown it, so the picture is drawn and read in one go.
  async snapshot(type = "image/png"): Promise<Blob> {
    const decoding = this.#images.decoding();
    if (decoding) await decoding;
    const isDrawn = this.#draw(this.#frames.bestEffort, STILL_WATER);
    const picture = isDrawn && (await new Promise<Blob | null>((done) => this.canvas.toBlob(done, type)));
    if (!picture) throw new Error("The browser has paused the 3D view, so there is no picture of it.");
    return picture;
  }

  destroy(): void {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort();
    this.#resizes.disconnect();
    this.#frames.stop();
    this.#images.clear();
    this.#renderer.free();
    // A page may hold only about sixteen contexts, so this one must not wait for the collector.
    this.#context.getExtension("WEBGL_lose_context")?.loseContext();
    this.canvas.remove();
  }

  #flags(chunk: string, filter: OwnerFilter): Uint8Array {
    return Uint8Array.from(this.#owners.get(chunk) ?? [], (owner) => Number(filter(owner, chunk)));
  }

  #move(change: () => void): void {
    this.#glide = undefined;
    change();
    this.#frames.invalidate();
  }

  // Moving the window to another screen changes the density without resizing the canvas.
  #watchDensity(): void {
    const onChange = () => {
      this.#watchDensity();
      this.#frames.invalidate();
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
      this.#frames.loseContext();
      onContextChange?.("lost");
    };
    const onRestored = () => {
      this.#frames.invalidate(true);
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

  /** Draws the last frame again, with the ripples moved on. Nothing else has moved, so `onDraw` is not called. */
  #redraw(): boolean {
    if (!this.#frames.isIdle) return false;
    this.#renderer.rippleSeconds = this.#ripples.advance();
    return this.#renderer.draw();
  }

  #draw({ quality, density }: Effort, rippleSeconds = this.#ripples.advance()): boolean {
    if (this.#glide) {
      const { camera, done } = this.#glide(performance.now());
      this.#renderer.setOrbit(camera);
      if (done) this.#glide = undefined;
      else this.#frames.invalidate();
    }
    // A caller who steers alone may mean to be in a cellar.
    if (this.dragging !== "none") this.#renderer.keepAboveGround();
    const [width, height] = this.#measure();
    const ratio = Math.min(devicePixelRatio, density);
    const pixels = { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) };
    if (this.canvas.width !== pixels.width || this.canvas.height !== pixels.height) Object.assign(this.canvas, pixels);
    this.#renderer.quality = quality;
    this.#renderer.rippleSeconds = rippleSeconds;
    if (!this.#renderer.draw()) return false;
    this.#options.onDraw?.();
    return true;
  }
}
