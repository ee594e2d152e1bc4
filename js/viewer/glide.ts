// A short, eased move of the camera.
import type { Camera, Vector3 } from "./types.js";

const DURATION_MS = 450;

/** The camera at a time of `performance.now()`, and whether it has arrived. */
export type Glide = (now: number) => { camera: Camera; done: boolean };

const spread = (fieldOfView: number) => Math.tan((fieldOfView * Math.PI) / 360);
/** How much the picture holds. Easing this, and not the distance, keeps the subject's size as the lens changes. */
const span = ({ distance, fieldOfView }: Required<Camera>) => distance * spread(fieldOfView);

export function glide(from: Required<Camera>, to: Required<Camera>): Glide {
  const start = performance.now();
  const shortestTurn = to.azimuth - from.azimuth - 360 * Math.round((to.azimuth - from.azimuth) / 360);
  return (now) => {
    const progress = Math.min((now - start) / DURATION_MS, 1);
    const eased = 1 - (1 - progress) ** 3;
    const mix = (a: number, b: number) => a + (b - a) * eased;
    const fieldOfView = mix(from.fieldOfView, to.fieldOfView);
    const camera = {
      target: ([0, 1, 2] as const).map((axis) => mix(from.target[axis], to.target[axis])) as Vector3,
      distance: (span(from) * (span(to) / span(from)) ** eased) / spread(fieldOfView),
      azimuth: to.azimuth - shortestTurn * (1 - eased),
      elevation: mix(from.elevation, to.elevation),
      fieldOfView,
    };
    return { camera: progress === 1 ? to : camera, done: progress === 1 };
  };
}
