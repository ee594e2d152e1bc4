// What the viewer takes and gives. Coordinates are a scene's: metres, Y up.
import type { Owner, Scene, SunPosition } from "../core/core.js";

export type Vector3 = [number, number, number];

/** Lines or points drawn over the scene, and fainter through whatever hides them. */
export interface Overlay {
  style: "line" | "dotted" | "points";
  paths: Vector3[][];
  /** sRGB, 0 to 255. */
  color: Vector3;
  /** CSS pixels. */
  width: number;
}

export interface Camera {
  target: Vector3;
  distance: number;
  /** Degrees from south towards east: where the eye stands. */
  azimuth: number;
  /** Degrees above the horizon. */
  elevation: number;
  /** Degrees across the canvas's height, from 1 to 100; by default 33.4. */
  fieldOfView?: number;
}

/** From 0, the quickest, to 2, the best. */
export type Quality = 0 | 1 | 2;

/** What a plain drag and the arrow keys do. With `"none"`, no gesture moves the camera, and it may go underground. */
export type Dragging = "turn" | "pan" | "none";

/** How many CSS pixels of each side of the canvas lie under panels. */
export type Insets = Partial<Record<"left" | "top" | "right" | "bottom", number>>;

/** `chunk` is the name given to `setChunk`, and empty for `setScene`. */
export type OwnerFilter = (owner: Owner, chunk: string) => boolean;

export interface FrameOptions extends Partial<Pick<Camera, "azimuth" | "elevation" | "fieldOfView">> {
  /** What to bring into view; by default all that is not hidden. A terrain's land never counts. */
  only?: OwnerFilter;
  /** Points to bring into view as well, such as the corners of what is still being built. */
  points?: Vector3[];
  /** Glide there, unless the user prefers reduced motion. */
  animate?: boolean;
}

export interface ViewerOptions {
  /** Called for a click or tap that is no drag, with what it hit. */
  onPick?: (owner: Owner | undefined, event: PointerEvent) => void;
  /** Called as each frame is drawn, for whatever must follow the camera. Frames that only move ripples do not count. */
  onDraw?: () => void;
  /** See `setQuality`. */
  quality?: Quality;
  /** See `setRipples`. */
  ripples?: boolean;
  /** Called when the user moves the camera. */
  onMove?: () => void;
  /** Called when the browser takes the WebGL context away, and when it gives it back. */
  onContextChange?: (state: "lost" | "restored") => void;
}

export interface Viewer {
  readonly canvas: HTMLCanvasElement;
  get camera(): Required<Camera>;
  set camera(camera: Camera);
  dragging: Dragging;
  /** Replaces the scene and all chunks, with nothing hidden. The first scene is also framed. */
  setScene(scene: Scene): void;
  /**
   * Adds, replaces or removes one of several scenes that share an origin. Only it is uploaded, it is drawn only while
   * it is in sight, and it shares its draw calls with the others.
   */
  setChunk(name: string, scene: Scene | undefined): void;
  /** Hides the parts whose owner passes, in later chunks too, and shows all others. */
  hide(filter: OwnerFilter): void;
  setOverlays(overlays: Overlay[]): void;
  /** From 0 to 1: warm light in the shade, for looking into rooms that the sun does not reach. */
  setLamplight(strength: number): void;
  /** The time of day, from 0 to 24; at first 16.5. The sun is up from 6 to 19.5, and windows light at dusk. */
  setHour(hour: number): void;
  /** Puts the sun where `sunPosition` says, until the next `setHour`. The sky and the lamps follow its altitude. */
  setSun(sun: SunPosition): void;
  /** Pins the quality, at the screen's full density. With none, both step down while frames are slow. */
  setQuality(quality: Quality | undefined): void;
  /** Whether water may move; at first it may. It does only while that costs little, and never under reduced motion. */
  setRipples(mayMove: boolean): void;
  /** How far construction has come, from 0 to 1; at first 1. `showOrder` colours each part by its build order. */
  setProgress(progress: number, options?: { showOrder?: boolean }): void;
  /** Centres the view on the part of the canvas that no panel covers. */
  setInsets(insets: Insets): void;
  frame(options?: FrameOptions): void;
  /** Moves the camera smoothly, unless the user prefers reduced motion. */
  glideTo(camera: Camera): void;
  /** The owner of what is drawn at a point of the canvas, in CSS pixels. */
  pick(x: number, y: number): Owner | undefined;
  /** Where on the canvas a point is, in CSS pixels; nothing if it is behind the eye. */
  project(point: Vector3): [x: number, y: number] | undefined;
  /** The point at a height, by default the ground's, that lies under a point of the canvas; nothing beyond the horizon. */
  pointAt(x: number, y: number, height?: number): Vector3 | undefined;
  /** The height of the ground or water as drawn: 0 without a terrain, and nothing where a terrain's scene has no ground. */
  heightAt(x: number, z: number): number | undefined;
  /** A picture of the canvas as it is now, by default a PNG. Ripples are the same in every picture. */
  snapshot(type?: string): Promise<Blob>;
  /** Resolves once every change made so far is on screen, with its images, or the viewer is destroyed. */
  drawn(): Promise<void>;
  /** Removes the canvas and frees its memory. The viewer cannot be used afterwards. */
  destroy(): void;
}
