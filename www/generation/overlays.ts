// How blocks were divided, as lines and points for the viewer.
import type { Block, Floor, Point } from "frontage";
import type { Overlay, Vector3 } from "frontage/viewer";

export type OverlayName = "insetOutline" | "dividers" | "debug";

/** Metres above the street, so that lines clear the lots' own surface. */
const LIFT = 0.25;

const BLUE: Vector3 = [20, 105, 230];
const WHITE: Vector3 = [255, 255, 255];
const DARK: Vector3 = [40, 32, 24];
const MAGENTA: Vector3 = [220, 20, 150];
const AMBER: Vector3 = [255, 190, 60];

export function blockOverlays(blocks: Block[], origin: Point): Record<OverlayName, Overlay[]> {
  const paths = (pick: (block: Block) => Point[][]) => blocks.flatMap(pick).map((path) => inScene(path, origin, LIFT));
  const rings = paths((block) => block.insetOutline.flatMap(({ polygon, holes }) => [polygon, ...holes].map(closed)));
  const points = paths((block) => [block.dividerPoints]);
  const [dividers, guide] = [paths((block) => block.dividers), paths((block) => block.guide)];
  return {
    insetOutline: cased({ style: "line", paths: rings, color: BLUE, width: 2.5 }, WHITE),
    dividers: cased({ style: "line", paths: dividers, color: WHITE, width: 2 }, DARK),
    debug: [
      { style: "dotted", paths: guide, color: MAGENTA, width: 4 },
      ...cased({ style: "points", paths: points, color: MAGENTA, width: 7 }, WHITE),
    ],
  };
}

/** A line round the foot of a building. */
export function selectionOverlay({ outline, elevation }: Floor, origin: Point): Overlay {
  return { style: "line", paths: [inScene(closed(outline), origin, elevation + LIFT)], color: AMBER, width: 2.5 };
}

/** With a thin border, so that it reads on a pale wall and a dark roof alike. */
function cased(overlay: Overlay, border: Vector3): Overlay[] {
  return [{ ...overlay, color: border, width: overlay.width + 2 }, overlay];
}

function closed(ring: Point[]): Point[] {
  return [...ring, ...ring.slice(0, 1)];
}

function inScene(path: Point[], origin: Point, height: number): Vector3[] {
  return path.map(([east, north]) => [east - origin[0], height, origin[1] - north]);
}
