// While a scaffold tool is in hand, this takes the pointer and the keys in place of the canvas.
import { useSignal } from "@preact/signals";
import type { Point, Point3 } from "frontage";
import { useRef } from "preact/hooks";
import {
  anchor,
  brushOrder,
  fromGround,
  isInSight,
  middleFromGround,
  scaffold,
  scaffoldTool,
  setScaffold,
  standingMembers,
} from "../construction/site.ts";
import { cyclic, distance, distanceToSegment, leastBy, nearestOn, toPoint } from "../editing/geometry.ts";
import { withDab, withoutMember, withPiece, type Member } from "../editing/scaffold.ts";
import { groundAt, heightOf, pixelOf } from "../stage/stage.ts";
import { arrowStep, pixelAt } from "../tools/input.ts";
import { SpaceLines } from "./marks.tsx";

/** Pixels within which the pointer is on a piece. */
const REACH = 16;
const FAR: Point = [Infinity, Infinity];

/** What the tool would act on: a piece, and the end of it or the point of the ground that a new one joins. */
interface Aim {
  member?: Member;
  place?: Point3;
}

const pixel = (place: Point3) => pixelOf(toPoint(place), place[2]) ?? FAR;

/** The point of a piece that lies nearest to a pixel. */
function nearestPoint({ from, to }: Member, at: Point): Point3 {
  const share =
    distance(pixel(from), nearestOn([pixel(from), pixel(to)], at)) / (distance(pixel(from), pixel(to)) || 1);
  return from.map((start, axis) => start + share * ((to[axis] ?? 0) - start)) as Point3;
}

function aimAt(at: Point): Aim {
  const away = ({ from, to }: Member) => distanceToSegment([pixel(from), pixel(to)], at);
  const inReach = standingMembers.value.filter((member) => away(member) < REACH).sort((a, b) => away(a) - away(b));
  const member = inReach.find((member) => isInSight(nearestPoint(member, at)));
  const ground = groundAt(at);
  const end = member && leastBy([member.from, member.to], (end) => distance(pixel(end), at));
  return { member, place: end ?? (ground && [...ground, heightOf(ground)]) };
}

function apply({ member, place }: Aim, gesture?: object): void {
  const [tool, now, start] = [scaffoldTool.value, scaffold.value, anchor.value];
  if (!tool || !now) return;
  const middle = member && middleFromGround(member);
  if (tool === "remove") return middle && setScaffold(withoutMember(now, { middle }));
  if (tool === "paint") return middle && setScaffold(withDab(now, middle, brushOrder.value), gesture);
  anchor.value = start ? undefined : place;
  if (start && place && String(start) !== String(place))
    setScaffold(withPiece(now, tool, fromGround(start), fromGround(place)));
}

export function ScaffoldLayer() {
  const [aim, stroke] = [useSignal<Aim>({}), useRef<object | undefined>(undefined)];
  // The piece may have been removed or taken down since it was aimed at.
  const isThere = ({ middle }: Member) => String(middle) === String(aim.value.member?.middle);
  const { member, place }: Aim = !aim.value.member || standingMembers.value.some(isThere) ? aim.value : {};
  const onPointerDown = (event: PointerEvent) => {
    if (event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    apply((aim.value = aimAt(pixelAt(event))), (stroke.current = {}));
  };
  const onPointerMove = (event: PointerEvent) => {
    aim.value = aimAt(pixelAt(event));
    const isNew = String(aim.value.member?.middle) !== String(member?.middle);
    if (event.buttons === 1 && scaffoldTool.value === "paint" && isNew) apply(aim.value, stroke.current);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const [step, all] = [arrowStep(event), standingMembers.value];
    if (event.key === " ") apply({ member, place });
    else if (step && all.length > 0) {
      const index = all.findIndex(isThere);
      const stride = step[0] + 10 * step[1];
      const onwards = all.map((_, passed) => cyclic(all, index + stride + Math.sign(stride) * passed));
      const next = onwards.find(({ middle }) => isInSight(middle));
      aim.value = { member: next, place: next?.to };
    } else return;
    event.preventDefault();
  };
  const isAdding = scaffoldTool.value !== "remove" && scaffoldTool.value !== "paint";
  return (
    <>
      <svg aria-hidden="true">
        {isAdding && place && <SpaceLines look="placed first" paths={[[place, place]]} />}
        {isAdding && place && anchor.value && <SpaceLines look="outline draft" paths={[[anchor.value, place]]} />}
        {!isAdding && member && <SpaceLines look="selected" paths={[[member.from, member.to]]} />}
      </svg>
      <div
        id="scaffold-tool"
        role="application"
        tabIndex={0}
        aria-label="Scaffolding. Arrow keys step through its pieces, and Space uses the tool."
        {...{ onPointerDown, onPointerMove, onKeyDown }}
      />
    </>
  );
}
