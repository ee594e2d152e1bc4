// The handles of a brick wall: the radius of a round one, and the move, turn and size of each removal.
import type { BrickWallInput, Point, Point3, Removal } from "frontage";
import { Move, MoveVertical, RotateCw } from "lucide-preact";
import { add, cross, distance, dot, rotate, roundTo, subtract, toPoint } from "../editing/geometry.ts";
import { withOpeningsCarried } from "../editing/wall-openings.ts";
import { withChange } from "../entries/changes.ts";
import type { Entry } from "../entries/index.ts";
import { ROUND_WALL } from "../entries/wall.ts";
import { heightOf, pixelOf } from "../stage/stage.ts";
import { edit } from "../state/document.ts";
import { draft } from "../tools/draft.ts";
import { startDrag } from "../tools/dragging.ts";
import { pixelAt } from "../tools/input.ts";
import { metres } from "../words.ts";
import { closed, Handle, Lines, SpaceLines } from "./marks.tsx";

type Wall = Entry<BrickWallInput>;

/** Metres. */
const STEP = 0.05;
const SMALLEST = 0.1;
/** Degrees for each pixel of a drag, and the step that they keep to. */
const TURN = [0.5, 5] as const;
const SIDES = ["Width", "Height", "Depth"];

const ring = (center: Point, radius: number) =>
  closed(Array.from({ length: 48 }, (_, i) => add(center, rotate([radius, 0], 7.5 * i))));
/** The heights of a removal are measured from the ground under its middle. */
const groundOf = ({ center }: Removal) => heightOf(toPoint(center));
const moved = (place: Point3, way: Point3, by: number) => place.map((value, i) => value + (way[i] ?? 0) * by) as Point3;
const centerOf = ({ center }: Removal): Point3 => [...toPoint(center), center[2] ?? 0];

export function changeWall({ id }: Wall, change: BrickWallInput, gesture?: object): void {
  edit((doc) => withChange(doc, [id], ({ input }) => withOpeningsCarried(input, { ...input, ...change })), gesture);
}

/** The directions of its width, height and depth. */
function axesOf({ rotation = 0, pitch = 0, roll = 0 }: Removal): [Point3, Point3, Point3] {
  const turned = ([x, y, z]: Point3): Point3 => {
    const [rolledX, rolledZ] = rotate([x, z], roll);
    const [pitchedY, up] = rotate([y, rolledZ], pitch);
    return [...rotate([rolledX, pitchedY], rotation), up];
  };
  return [turned([1, 0, 0]), turned([0, 0, 1]), turned([0, -1, 0])];
}

function edgesOfBox(removal: Removal): Point3[][] {
  const axes = axesOf(removal);
  const corner = (bits: number) =>
    axes.reduce(
      (at, axis, i) => moved(at, axis, (removal.size[i] ?? 0) * (((bits >> i) & 1) - 0.5)),
      moved(centerOf(removal), [0, 0, 1], groundOf(removal)),
    );
  const pairs = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((bits) => [1, 2, 4].map((bit) => [bits, bits | bit]));
  return pairs.filter(([a, b]) => a !== b).map((ends) => ends.map(corner));
}

/** The pixels that one metre spans, from a place in a direction. */
function onScreen(place: Point3, way: Point3, ground: number): Point {
  const pixel = (at: Point3): Point => pixelOf(toPoint(at), at[2] + ground) ?? [0, 0];
  return subtract(pixel(moved(place, way, 1)), pixel(place));
}

export function WallLines({ walls }: { walls: Wall[] }) {
  const { type, corners: [center] = [], cursor } = draft.value ?? {};
  const circles = walls.flatMap(({ input: { circle } }) =>
    circle ? [ring(toPoint(circle.center), circle.radius)] : [],
  );
  if (type === ROUND_WALL && center && cursor) circles.push(ring(center, distance(center, cursor)));
  return (
    <>
      <Lines look="outline" paths={circles} />
      <SpaceLines look="removal" paths={walls.flatMap(({ input }) => input.removals ?? []).flatMap(edgesOfBox)} />
    </>
  );
}

export function WallHandles({ wall }: { wall: Wall }) {
  const { circle, removals = [] } = wall.input;
  const resize = (press: PointerEvent) =>
    startDrag(press, ({ to, gesture }) => {
      if (!circle) return;
      const radius = roundTo(distance(toPoint(circle.center), to), 0.1);
      changeWall(wall, { circle: { ...circle, radius } }, gesture);
      return metres(radius);
    });
  return (
    <>
      {circle && (
        <Handle
          pixel={pixelOf(add(toPoint(circle.center), [-circle.radius, 0]))}
          look="corner"
          label="Radius"
          tabIndex={-1}
          onPointerDown={resize}
        />
      )}
      {removals.map((removal, index) => (
        <RemovalHandles
          removal={removal}
          name={`removal ${index + 1}`}
          change={(change, gesture) =>
            changeWall(wall, { removals: removals.with(index, { ...removal, ...change }) }, gesture)
          }
        />
      ))}
    </>
  );
}

interface RemovalProps {
  removal: Removal;
  name: string;
  change: (change: Partial<Removal>, gesture: object) => void;
}

/** The keyboard reaches the same numbers in the panel. */
function RemovalHandles({ removal, name, change }: RemovalProps) {
  const [center, axes, { size, rotation = 0 }] = [centerOf(removal), axesOf(removal), removal];
  const ground = groundOf(removal);
  const pixel = (place: Point3) => pixelOf(toPoint(place), place[2] + ground);
  const stepped = (place: Point3) => place.map((value) => roundTo(value, STEP));
  const dragged = (act: (pixels: Point) => Partial<Removal>) => ({
    tabIndex: -1,
    onPointerDown: (press: PointerEvent) =>
      startDrag(press, ({ event, gesture }) => change(act(subtract(pixelAt(event), pixelAt(press))), gesture)),
  });
  const along = (way: Point3, pixels: Point) => {
    const metre = onScreen(center, way, ground);
    return dot(pixels, metre) / Math.max(dot(metre, metre), 1);
  };
  const slide = (pixels: Point) => {
    const [east, north] = [onScreen(center, [1, 0, 0], ground), onScreen(center, [0, 1, 0], ground)];
    const way: Point3 = [cross(pixels, north), cross(east, pixels), 0];
    return { center: stepped(moved(center, way, 1 / (cross(east, north) || 1))) };
  };
  const beside = (pixels: Point) => {
    const middle = pixel(moved(center, axes[1], (size[1] ?? 0) / 2));
    return middle && add(middle, pixels);
  };
  return (
    <>
      <Handle pixel={pixel(center)} look="motion small move" label={`Move ${name}`} {...dragged(slide)}>
        <Move />
      </Handle>
      <Handle
        pixel={beside([-28, -24])}
        look="motion small"
        label={`Raise ${name}`}
        {...dragged((pixels) => ({ center: stepped(moved(center, [0, 0, 1], along([0, 0, 1], pixels))) }))}
      >
        <MoveVertical />
      </Handle>
      <Handle
        pixel={beside([28, -24])}
        look="motion small"
        label={`Turn ${name}`}
        {...dragged(([right]) => ({ rotation: roundTo(rotation + right * TURN[0], TURN[1]) % 360 }))}
      >
        <RotateCw />
      </Handle>
      {axes.map((axis, side) => (
        <Handle
          pixel={pixel(moved(center, axis, (size[side] ?? 0) / 2))}
          look="inset own"
          label={`${SIDES[side]} of ${name}`}
          {...dragged((pixels) => {
            // The opposite face stays, so that a doorway keeps its threshold.
            const was = size[side] ?? 0;
            const now = Math.max(roundTo(was + along(axis, pixels), STEP), SMALLEST);
            const middle = moved(center, axis, (now - was) / 2).map((value) => roundTo(value, 0.001));
            return { size: size.with(side, now), center: middle };
          })}
        />
      ))}
    </>
  );
}
