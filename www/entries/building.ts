// A building that belongs to no block, as an entry.
import { planBuilding, type BuildingInput, type Point, type Position, type Segment } from "frontage";
import { add, cyclic, direction, distanceToSegment, dot, edgesOf, leftOf, middle } from "../editing/geometry.ts";
import { roundTo, shortestTurn, signedArea, toPoint } from "../editing/geometry.ts";
import { movedLayout } from "../editing/layouts.ts";
import { carry, readOutline, type Motion, type Outline } from "../editing/outline.ts";
import { movedScaffold } from "../editing/scaffold.ts";
import { attempted, type Entry, type EntryType } from "./entry-type.ts";

/** Metres from an edge's middle within which a `front` or a party wall lies along it. */
const ALONG = 0.2;
/** Metres from the middle of a building without a footprint to its walls, more or less. */
const USUAL_REACH = 8;
const SOUTH_EAST: Point = [Math.SQRT1_2, -Math.SQRT1_2];

const plan = attempted((input: BuildingInput) => planBuilding(input));

/** Nothing for a building that cannot be planned, as a link may hold. */
export const planOf = plan.result;
export const whyNoPlan = plan.error;

export const BUILDING: EntryType<BuildingInput> = {
  list: "buildings",
  noun: "Building",
  edgeUses: { street: "Street front", open: "Open", closed: "Closed" },

  create(footprint, rule, seed) {
    const { kind, style, storeys, shape, roof, bake, roofPitch, roofHeight, ridge, roofDirection, roofFlare } = rule;
    const roofShape = { roofPitch, roofHeight, ridge, roofDirection, roofFlare };
    const { podium, podiumInset, setBack, setBackStoreys, setBackAllRound, arcade, passage, open } = rule;
    const masses = { podium, podiumInset, setBack, setBackStoreys, setBackAllRound, arcade, passage, open };
    const input = {
      footprint,
      seed,
      kind,
      style,
      shape,
      roof,
      ...roofShape,
      ...masses,
      bake,
      storeys: [storeys].flat().at(-1),
    };
    // Its front is written down, so that the door turns with it.
    return withOutline(input, outline(input) as Outline);
  },

  outline,
  withOutline,

  extent: ({ footprint, at = [0, 0] }) =>
    footprint?.map(toPoint) ?? [-USUAL_REACH, USUAL_REACH].map((reach) => add(toPoint(at), [reach, reach])),

  moved(input, motion) {
    if (input.footprint) return movedShape(input, motion);
    const rotation = roundTo(shortestTurn((input.rotation ?? 0) + motion.turn - 180) + 180, 0.01) % 360;
    const at = carry(motion)(input.at ?? [0, 0]);
    // Its layout and its roof follow `at` and `rotation` by themselves.
    const { layout, roofDirection } = input;
    return { ...movedShape(input, motion), layout, roofDirection, at, rotation: rotation || undefined };
  },

  remembering: (input) => input,
  check: plan.check,
  buildings: (input) => [{ input }],
};

/** Whether it is a building that is drawn only as massing, as one of a map may be. */
export const hasNoRooms = ({ type, input }: Entry): boolean => type === BUILDING && !planOf(input);

export function movedShape(input: BuildingInput, motion: Motion): BuildingInput {
  const move = carry(motion);
  const moveWall = ([from, to]: [Position, Position]): Segment => [move(from), move(to)];
  return {
    ...input,
    footprint: input.footprint?.map(move),
    holes: input.holes?.map((hole) => hole.map(move)),
    masses: input.masses?.map((mass) => ({
      ...mass,
      outline: mass.outline?.map(move),
      holes: mass.holes?.map((hole) => hole.map(move)),
    })),
    front: input.front?.map(moveWall),
    partyWalls: input.partyWalls?.map(moveWall),
    doorless: input.doorless?.map(moveWall),
    entrances: input.entrances?.map(move),
    trees: input.trees?.map(move),
    roofDirection: turned(input.roofDirection, motion),
    layout: input.layout && movedLayout(input.layout, motion),
    scaffold: movedScaffold(input.scaffold, motion),
  };
}

function turned(degrees: number | null | undefined, { turn }: Motion): number | undefined {
  if (typeof degrees !== "number") return undefined;
  return turn === 0 ? degrees : roundTo(shortestTurn(degrees + turn - 180) + 180, 0.01) % 360;
}

function outline({ footprint, front = [], partyWalls = [] }: BuildingInput): Outline | undefined {
  if (!footprint) return undefined;
  const ring = footprint.map(toPoint);
  const [edges, winding] = [edgesOf(ring), Math.sign(signedArea(ring))];
  return readOutline(footprint, (index) => {
    const edge = cyclic(edges, index);
    const liesAlong = ([from, to]: [Position, Position]) =>
      distanceToSegment([toPoint(from), toPoint(to)], middle(edge)) < ALONG;
    if (partyWalls.some(liesAlong)) return "closed";
    const facesSouthEast = -winding * dot(leftOf(direction(edge)), SOUTH_EAST) > 0.1;
    return (front.length > 0 ? front.some(liesAlong) : facesSouthEast) ? "street" : "open";
  });
}

function withOutline(input: BuildingInput, { corners, uses }: Outline): BuildingInput {
  const walls = (use: string) => (uses.includes(use) ? edgesOf(corners).filter((_, i) => uses[i] === use) : undefined);
  return { ...input, footprint: corners, front: walls("street"), partyWalls: walls("closed") };
}
