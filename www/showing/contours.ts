// Contour lines over the plan view, traced by a worker for the ground that is in sight.
import { computed, effect, signal } from "@preact/signals";
import type { ContourLine, Point3, Segment } from "frontage";
import type { Overlay } from "frontage/viewer";
import { distance, grown, mix, roundPoint, toPoint } from "../editing/geometry.ts";
import { landscapeOf } from "../entries/neighbours.ts";
import { inWorker } from "../generation/jobs.ts";
import { awaitFrame, fromScene, spread, toScene, viewer } from "../stage/stage.ts";
import { oneAtATime } from "../state/activity.ts";
import { doc, shownEntries } from "../state/document.ts";
import { liftedFloor } from "../state/selection.ts";
import { mode, progress, restingCamera } from "../state/view.ts";

const INK: Overlay["color"] = [112, 62, 24];
/** CSS pixels. */
const WIDTHS = { minor: 0.8, major: 1.7 };
/** The traced box grows in steps of this ratio, and moves by this share of its reach, so that it seldom changes. */
const ZOOM_STEP = 1.5;
const PAN_STEP = 0.25;
/** Spots along a line that runs right across the box. */
const SPOTS_ACROSS = 24;

/** Places along the bolder lines at which their heights may be written. */
export const heightSpots = signal<Point3[]>([]);
let isShowing = false;

// As text, so that a small move of the camera changes nothing.
const inSight = computed(() => {
  const camera = restingCamera.value;
  const isOverRooms = liftedFloor.value !== undefined || progress.value !== undefined;
  // On flat land they would only trace the banks of its water.
  const { relief, grid, marks = [] } = doc.value.terrain ?? {};
  const isFlat = !relief && !grid && marks.length === 0;
  if (mode.value !== "plan" || !camera?.fieldOfView || isFlat || isOverRooms) return undefined;
  const height = camera.distance * spread(camera.fieldOfView);
  // The panel pushes the target off the middle of the window, and the box may lag by a step.
  const needed = 0.8 * height * Math.max(innerWidth / innerHeight, 1);
  const reach = Math.round(ZOOM_STEP ** Math.ceil(Math.log(needed) / Math.log(ZOOM_STEP)));
  const middle = roundPoint(toPoint(fromScene(camera.target)), PAN_STEP * reach);
  return JSON.stringify(grown([middle, middle], reach));
});

const trace = oneAtATime(async () => {
  const { terrain } = doc.value;
  const box = inSight.value === undefined ? undefined : (JSON.parse(inSight.value) as Segment);
  const landscape = terrain && landscapeOf(shownEntries.value, terrain);
  // If the worker fails, the scene's own job is the one to say so.
  const traced = box && landscape && (await inWorker((jobs) => jobs.contours(landscape, box)).catch(() => undefined));
  const lines = inSight.value && traced ? traced.lines : [];
  if (lines.length === 0 && !isShowing) return;
  isShowing = lines.length > 0;
  const apart = box ? (box[1][0] - box[0][0]) / SPOTS_ACROSS : Infinity;
  heightSpots.value = lines.filter(({ major }) => major).flatMap((line) => spotsAlong(line, apart));
  viewer?.setOverlays([false, true].map((major) => overlayOf(lines, major)));
  awaitFrame();
});

function overlayOf(lines: ContourLine[], major: boolean): Overlay {
  const own = lines.filter((line) => line.major === major);
  const paths = own.map(({ height, points }) => points.map((point) => toScene(point, height)));
  return { style: "line", paths, color: INK, width: major ? WIDTHS.major : WIDTHS.minor };
}

function spotsAlong({ points, height }: ContourLine, apart: number): Point3[] {
  const spots: Point3[] = [];
  let ahead = apart / 2;
  for (const [i, to] of points.slice(1).entries()) {
    const from = points[i] ?? to;
    const length = distance(from, to);
    for (; ahead < length; ahead += apart) spots.push([...mix(from, to, ahead / length), height]);
    ahead -= length;
  }
  return spots;
}

export function keepContours(): void {
  effect(() => {
    void (inSight.value && doc.value);
    trace();
  });
}
