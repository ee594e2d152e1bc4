// The index of OGC 3D Tiles 1.1, by which a viewer streams each square: as massing from afar, and in full from near.
import { buildScene, type Document, type Point, type Selector } from "../index.js";

/** Ends the name of a tile's coarse file. */
export const FAR = "far";

/** A square, or the land round all of them. */
export interface Part {
  name: string;
  only: Selector[];
  /** Whether it has a coarse file too. */
  hasFar: boolean;
}

export interface Placed extends Pick<Part, "name" | "hasFar"> {
  box: Box;
}

/** The least and the greatest of east, north and up, from the origin. */
type Box = [low: Vector, high: Vector];
type Vector = [number, number, number];

/** Metres that a full tile may reach past its massing, with chimneys, signs and crowns. */
const MARGIN = 8;
/** Metres. At the usual 16 pixels of error, massing gives way to the full tile some 250 m from the eye. */
const ERROR_OF_MASSING = 4;
/** The semi-major axis of WGS 84 in metres, and the square of its eccentricity. */
const RADIUS = 6378137;
const ECCENTRICITY = 6.69437999014e-3;

/** Measured on their massing, so that each run of `--part` gets the same boxes. Empty ones are left out. */
export function place(document: Document, parts: Part[], origin: Point): Placed[] {
  return parts.flatMap(({ name, only, hasFar }) => {
    // The bounds of a scene leave its land out, unless that is all.
    const land = document.terrain ? [only.map((each) => ({ ...(each as object), entry: "terrain" }))] : [];
    const scenes = [only, ...land].map((only) => buildScene(document, { only, origin, detail: "massing" }));
    const boxes = scenes
      .filter(({ batches }) => batches.length > 0)
      .map(({ bounds: { min, max } }): Box => [
        [min[0] - MARGIN, -max[2] - MARGIN, min[1] - MARGIN],
        [max[0] + MARGIN, -min[2] + MARGIN, max[1] + MARGIN],
      ]);
    return boxes.length > 0 ? [{ name, hasFar, box: boxes.reduce(union) }] : [];
  });
}

export function tilesetOf(
  placed: Placed[],
  { geo, credit, origin }: Pick<Document, "geo" | "credit"> & { origin: Point },
  fileOf: (...names: string[]) => string,
): object {
  const tileOf = ({ name, hasFar, box }: Placed) => {
    const contentOf = (...names: string[]) => ({ uri: encodeURIComponent(fileOf(name, ...names)) });
    const full = { boundingVolume: volumeOf(box), geometricError: 0, content: contentOf() };
    const far = { geometricError: ERROR_OF_MASSING, content: contentOf(FAR), refine: "REPLACE", children: [full] };
    return hasFar ? { ...full, ...far } : full;
  };
  const whole = placed.map(({ box }) => box).reduce(union);
  const geometricError = Math.ceil(Math.hypot(...each((axis) => whole[1][axis] - whole[0][axis])));
  return {
    asset: { version: "1.1", extras: credit ? { cesium: { credits: [{ html: escaped(credit) }] } } : undefined },
    geometricError: 2 * geometricError,
    root: {
      transform: geo && "lon" in geo ? ontoEarth(geo.lon, geo.lat, origin) : undefined,
      boundingVolume: volumeOf(whole),
      geometricError,
      refine: "ADD",
      children: placed.map(tileOf),
    },
  };
}

const each = (value: (axis: 0 | 1 | 2) => number): Vector => [value(0), value(1), value(2)];

const escaped = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

const union = (a: Box, b: Box): Box => [
  each((axis) => Math.min(a[0][axis], b[0][axis])),
  each((axis) => Math.max(a[1][axis], b[1][axis])),
];

function volumeOf([low, high]: Box): { box: number[] } {
  const [x, y, z] = each((axis) => (Math.ceil(high[axis]) - Math.floor(low[axis])) / 2);
  const middle = each((axis) => (Math.ceil(high[axis]) + Math.floor(low[axis])) / 2);
  return { box: [...middle, x, 0, 0, 0, y, 0, 0, 0, z] };
}

/** From east, north and up at `origin` to the earth's own axes. A document lies on the plane that touches its `geo`. */
function ontoEarth(lon: number, lat: number, origin: Point): number[] {
  const [sinLon, cosLon] = [Math.sin((lon * Math.PI) / 180), Math.cos((lon * Math.PI) / 180)];
  const [sinLat, cosLat] = [Math.sin((lat * Math.PI) / 180), Math.cos((lat * Math.PI) / 180)];
  const east: Vector = [-sinLon, cosLon, 0];
  const north: Vector = [-sinLat * cosLon, -sinLat * sinLon, cosLat];
  const up: Vector = [cosLat * cosLon, cosLat * sinLon, sinLat];
  const toAxis = RADIUS / Math.sqrt(1 - ECCENTRICITY * sinLat ** 2);
  const touching: Vector = [toAxis * up[0], toAxis * up[1], toAxis * (1 - ECCENTRICITY) * up[2]];
  const at = each((axis) => touching[axis] + east[axis] * origin[0] + north[axis] * origin[1]);
  return [...east, 0, ...north, 0, ...up, 0, ...at, 1];
}
