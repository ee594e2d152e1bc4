// The 3D view, and the way between its pixels and the document's ground.
import { computed, effect, signal } from "@preact/signals";
import type { Point, Point3 } from "frontage";
import {
  createViewer,
  type Camera,
  type Quality,
  type Vector3,
  type Viewer,
  type ViewerOptions,
} from "frontage/viewer";
import { distance, toPoint } from "../editing/geometry.ts";
import { oneAtATime, track } from "../state/activity.ts";
import { doc, entries, work } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { light } from "../state/sun.ts";
import { restingCamera } from "../state/view.ts";
import { messageOf } from "../words.ts";

/** Nothing where the browser cannot draw. */
export let viewer: Viewer | undefined;
const framesDrawn = signal(0);

/** `?quality=0` to `2` in the address pins it. */
export function pinnedQuality(): Quality | undefined {
  const asked = new URLSearchParams(location.search).get("quality");
  return ([0, 1, 2] as const).find((quality) => String(quality) === asked);
}

export async function createStage(container: HTMLElement, options: ViewerOptions): Promise<void> {
  try {
    viewer = await createViewer(container, {
      ...options,
      quality: pinnedQuality(),
      onDraw: () => framesDrawn.value++,
      onContextChange(state) {
        const text = "The browser paused the 3D view. It returns by itself; if not, reload the page.";
        say("viewer", state === "lost" ? { text } : undefined);
        if (state === "restored") awaitFrame();
      },
    });
  } catch (error) {
    return say("viewer", { text: messageOf(error) });
  }
  viewer.canvas.role = "img";
  viewer.canvas.ariaLabel = "3D view. Arrow keys turn it, Shift and arrows move it, plus and minus zoom.";
  // The focus ring runs round the whole window, so it is only for those who came by Tab.
  const { canvas } = viewer;
  canvas.addEventListener("keyup", ({ key }) => key === "Tab" && canvas.classList.add("tabbed-to"));
  canvas.addEventListener("blur", () => canvas.classList.remove("tabbed-to"));
  effect(() => {
    if (viewer) light(viewer);
    awaitFrame();
  });
}

export function awaitFrame(): void {
  if (viewer) void track(viewer.drawn());
}

/** To be called after anything moves the camera. */
export const cameraMoved = oneAtATime(async () => {
  await viewer?.drawn();
  if (restingCamera.value) restingCamera.value = currentCamera();
});

/** With the fewest digits that give the viewer's 32 bits back, for a link that is short and still exact. */
export function currentCamera(): Camera | undefined {
  if (!viewer) return undefined;
  const { target, distance, azimuth, elevation, fieldOfView } = viewer.camera;
  const short = (value: number) =>
    [6, 7, 8, 9].map((digits) => Number(value.toPrecision(digits))).find((near) => Math.fround(near) === value) ??
    value;
  return {
    target: target.map(short) as Vector3,
    distance: short(distance),
    azimuth: short(azimuth),
    elevation: short(elevation),
    fieldOfView: short(fieldOfView),
  };
}

export function toScene([east, north]: Point, height = 0): Vector3 {
  const { origin } = work.peek();
  return [east - origin[0], height, origin[1] - north];
}

export function fromScene([x, y, z]: Vector3): Point3 {
  const { origin } = work.peek();
  return [x + origin[0], origin[1] - z, y];
}

export function eyeOf({ target, distance, azimuth, elevation }: Camera): Point3 {
  const [[east, north, up], turn, tilt] = [fromScene(target), (azimuth * Math.PI) / 180, (elevation * Math.PI) / 180];
  const reach = distance * Math.cos(tilt);
  return [east + reach * Math.sin(turn), north - reach * Math.cos(turn), up + distance * Math.sin(tilt)];
}

/** The metres that a lens takes in from top to bottom, one metre from the eye. */
export const spread = (fieldOfView: number): number => 2 * Math.tan((fieldOfView * Math.PI) / 360);

/** Whether the ground may be at any other height than 0. */
export const hasSlopes = computed(
  () => doc.value.terrain !== undefined || entries.value.some(({ input }) => "terrain" in input && input.terrain),
);

/** Where no ground is drawn, as before its chunk has come, it is taken to be level with the middle of the view. */
const usualLevel = () => viewer?.camera.target[1] ?? 0;

/** Of the ground as it is drawn. */
export function heightOf(point: Point): number {
  const [x, , z] = toScene(point);
  return viewer?.heightAt(x, z) ?? usualLevel();
}

/**
 * In CSS pixels of the window, which the canvas fills. Without a height, the point lies on the ground. A component that
 * calls this follows the camera and the ground.
 */
export function pixelOf(point: Point, height = heightOf(point)): Point | undefined {
  void framesDrawn.value;
  return viewer?.project(toScene(point, height));
}

/** Where a pixel's ray meets the ground, or else the level at a height. */
export function groundAt([x, y]: Point, height?: number): Point | undefined {
  // The ground has a hole over each cellar.
  const point =
    viewer?.pointAt(x, y, height) ?? (height === undefined ? viewer?.pointAt(x, y, usualLevel()) : undefined);
  return point && toPoint(fromScene(point));
}

/** The metres that some pixels span across the screen, at a point of the ground. */
export function metresAcross(pixels: number, point: Point, height = heightOf(point)): number {
  const pixel = pixelOf(point, height);
  const beside = pixel && groundAt([pixel[0] + pixels, pixel[1]], height);
  return beside ? distance(point, beside) : Infinity;
}
