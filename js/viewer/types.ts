// What the viewer takes and gives. Coordinates are a scene's: metres, Y up.
import type { Owner, Scene } from "../core/core.js";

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
}

/** How many CSS pixels of each side of the canvas lie under panels. */
export type Insets = Partial<Record<"left" | "top" | "right" | "bottom", number>>;

export type OwnerFilter = (owner: Owner) => boolean;

export interface FrameOptions extends Partial<Pick<Camera, "azimuth" | "elevation">> {
  /** What to bring into view; by default all that is not hidden. */
  only?: OwnerFilter;
  /** Glide there, unless the user prefers reduced motion. */
  animate?: boolean;
}

export interface ViewerOptions {
  /** Called for a click or tap that is no drag, with what it hit. */
  onPick?: (owner: Owner | undefined) => void;
  /** Called when the user moves the camera. */
  onMove?: () => void;
  /** Called when the browser takes the WebGL context away, and when it gives it back. */
  onContextChange?: (state: "lost" | "restored") => void;
}

export interface Viewer {
  readonly canvas: HTMLCanvasElement;
  camera: Camera;
  /** Replaces the scene, with nothing hidden. The first scene is also framed. */
  setScene(scene: Scene): void;
  /** Hides the parts whose owner passes, and shows all others. */
  hide(filter: OwnerFilter): void;
  setOverlays(overlays: Overlay[]): void;
  /** From 0 to 1: warm light in the shade, for looking into rooms that the sun does not reach. */
  setLamplight(strength: number): void;
  /** The time of day, from 0 to 24; at first 16.5. The sun is up from 6 to 19.5, and windows light at dusk. */
  setHour(hour: number): void;
  /** Centres the view on the part of the canvas that no panel covers. */
  setInsets(insets: Insets): void;
  frame(options?: FrameOptions): void;
  /** The owner of what is drawn at a point of the canvas, in CSS pixels. */
  pick(x: number, y: number): Owner | undefined;
  /** Resolves once every change made so far is on screen, or the viewer is destroyed. */
  drawn(): Promise<void>;
  /** Removes the canvas and frees its memory. The viewer cannot be used afterwards. */
  destroy(): void;
}
