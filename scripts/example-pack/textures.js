// The example pack's maps, painted from a height and a shade at each point of one repeat.
import { PNG } from "pngjs";

const SIZE = 128;

/** From 1 on a line of the grid to 0 at `width` from it. */
const groove = (place, lines, width) =>
  Math.max(0, 1 - Math.abs(place * lines - Math.round(place * lines)) / lines / width);
const speckle = (u, v) => Math.abs(Math.sin(u * 1271 + v * 3117) * 43758) % 1;

/** For `u` across and `v` up, from 0 to 1. */
const PATTERNS = {
  enamel(u, v) {
    const seam = Math.max(groove(u, 2, 0.012), groove(v, 3, 0.012));
    return { height: -seam, shade: 1 - 0.16 * seam, roughness: 0.4 + 0.5 * seam };
  },
  seams(u) {
    const rib = groove(u, 4, 0.025);
    return { height: 2 * rib, shade: 0.9 + 0.1 * rib, roughness: 0.5 };
  },
  terrazzo(u, v) {
    const isDark = (Math.floor(2 * u) + Math.floor(2 * v)) % 2;
    const joint = Math.max(groove(u, 2, 0.008), groove(v, 2, 0.008));
    return { height: -joint, shade: (isDark ? 0.86 : 1) - 0.05 * Math.round(speckle(u, v)), roughness: 0.7 };
  },
};

export function textureFiles() {
  const files = Object.entries(PATTERNS).flatMap(([name, at]) => [
    [`${name}_color.png`, painted((u, v) => Array(3).fill(at(u, v).shade))],
    [`${name}_roughness.png`, painted((u, v) => Array(3).fill(at(u, v).roughness))],
    [`${name}_normal.png`, painted((u, v) => normalOf(at, u, v))],
  ]);
  return Object.fromEntries(files);
}

function normalOf(at, u, v) {
  const step = 1 / SIZE;
  const falls = (du, dv) => (at(u - du, v - dv).height - at(u + du, v + dv).height) / 2;
  const normal = [falls(step, 0), falls(0, step), 1];
  return normal.map((part) => 0.5 + part / 2 / Math.hypot(...normal));
}

function painted(colorAt) {
  const image = new PNG({ width: SIZE, height: SIZE });
  for (let pixel = 0; pixel < SIZE * SIZE; pixel++) {
    const color = colorAt((pixel % SIZE) / SIZE, 1 - Math.floor(pixel / SIZE) / SIZE);
    image.data.set([...color.map((share) => Math.round(255 * share)), 255], 4 * pixel);
  }
  return PNG.sync.write(image, { colorType: 2 });
}
