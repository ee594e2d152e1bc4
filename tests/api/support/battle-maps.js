// Reading battle maps and their pictures.
import { PNG } from "pngjs";

export const read = ({ bytes }) => JSON.parse(new TextDecoder().decode(bytes));
export const pictureOf = (map) => PNG.sync.read(Buffer.from(map.image, "base64"));
export const namesOf = ({ files }) => files.map(({ name }) => name);

/** What gives the red, green and blue at a position in squares. */
export function colorsOf(map) {
  const { width, data } = pictureOf(map);
  const pixel = (squares) => Math.floor(squares * map.resolution.pixels_per_grid);
  return ({ x, y }) => [...data.subarray(4 * (pixel(y) * width + pixel(x))).subarray(0, 3)];
}

/** The positions, in squares, of the pixels in which two maps differ. */
export function differences(map, other) {
  const [{ width, data }, { data: others }] = [map, other].map(pictureOf);
  const found = [];
  for (let i = 0; i < data.length / 4; i++) {
    if (data.readUInt32LE(4 * i) === others.readUInt32LE(4 * i)) continue;
    const [x, y] = [i % width, Math.floor(i / width)].map((pixel) => pixel / map.resolution.pixels_per_grid);
    found.push({ x, y });
  }
  return found;
}

/** Whether one of the lines lies between two positions. */
export function isBlocked(lines, from, to) {
  const side = (a, b, point) => Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
  return lines.some(([a, b]) => side(a, b, from) !== side(a, b, to) && side(from, to, a) !== side(from, to, b));
}
