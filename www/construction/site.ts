// The scaffold of the building or wall under construction, and the tool that is in hand for it.
import { computed, signal } from "@preact/signals";
import { buildScene, groundAt, type BlockInput, type Point3, type Scaffold, type ScaffoldKind } from "frontage";
import { roundTo, toPoint } from "../editing/geometry.ts";
import { withBuildingChange } from "../editing/lot-edits.ts";
import { membersOf, type Member } from "../editing/scaffold.ts";
import { BUILDING } from "../entries/building.ts";
import { withChange } from "../entries/changes.ts";
import { isSameAddress, type EntryInput } from "../entries/index.ts";
import { buildingAt, groundUnder } from "../entries/neighbours.ts";
import { untakenId } from "../entries/town.ts";
import { isWall } from "../entries/wall.ts";
import { eyeOf, pixelOf, toScene, viewer } from "../stage/stage.ts";
import { edit, shownEntries, work } from "../state/document.ts";
import { currentEntry, selectedLot } from "../state/selection.ts";
import { isReadOnly, progress } from "../state/view.ts";
import { isHidden, isStanding } from "./sight.ts";
import { site } from "./timeline.ts";

export type ScaffoldTool = ScaffoldKind | "remove" | "paint";

const askedTool = signal<ScaffoldTool>();
/** Where a piece that is being added starts. */
export const anchor = signal<Point3>();
export const brushOrder = signal(0.1);

/** Nothing for a whole block or a row, whose houses have a scaffold each. */
const scaffolded = computed(() => {
  const [entry, building] = [currentEntry.value, selectedLot.value?.lot.building];
  if (!site.value || !entry || isReadOnly.value) return undefined;
  if (building) return { list: "buildings", input: building };
  const hasOne = entry.type === BUILDING || isWall(entry);
  return hasOne ? { list: entry.type.list, input: entry.input as { scaffold?: Scaffold } } : undefined;
});

export const scaffold = computed(() => scaffolded.value && (scaffolded.value.input.scaffold ?? {}));
export const scaffoldTool = computed(() => scaffold.value && askedTool.value);

/** The ground under the site, and the level that a building has taken from it. */
const footing = computed(() => {
  const entry = currentEntry.value;
  if (!scaffoldTool.value || !entry) return {};
  const terrain = groundUnder(shownEntries.value, entry) ?? (entry.input as BlockInput).terrain;
  const building = terrain && buildingAt(shownEntries.value, entry, site.value?.lot);
  return { terrain, ground: building?.input.ground };
});

/** A place as a scaffold's edits name it: from a building's ground, or from the ground under that part of a wall. */
export function fromGround([east, north, up]: Point3): Point3 {
  const { terrain, ground } = footing.value;
  const [under = 0] = ground === undefined && terrain ? groundAt({ terrain }, [[east, north]]) : [ground];
  return [east, north, roundTo(up - under, 0.01)];
}

/** The middle of a member, measured in the same way. */
export function middleFromGround({ from, middle, to }: Member): Point3 {
  const sunk = (from[2] - fromGround(from)[2] + to[2] - fromGround(to)[2]) / 2;
  return [middle[0], middle[1], roundTo(middle[2] - sunk, 0.01)];
}

/** Built only while a tool is in hand, with the scaffold in separate pieces. */
const scene = computed(() => {
  if (!scaffolded.value || !scaffoldTool.value) return undefined;
  const { list, input } = scaffolded.value;
  const { terrain, ground } = footing.value;
  const loose = {
    ...input,
    ...(ground !== undefined && { ground }),
    bake: false,
    detail: undefined,
    scaffold: { ...scaffold.value, bake: false },
  };
  return buildScene(
    { [list]: [loose], terrain: terrain && { ...terrain, horizon: 0 } },
    { detail: "bricks", origin: work.value.origin },
  );
});
const members = computed(() => (scene.value ? membersOf(scene.value) : []));

/** Those that have been put up, and not yet taken down. */
export const standingMembers = computed(() =>
  members.value.filter(({ order, until }) => isStanding(order, until, progress.value ?? 1)),
);

/** Whether a place on the scaffold is hidden neither by what has been built so far nor by a neighbour. */
export function isInSight(place: Point3): boolean {
  const pixel = pixelOf(toPoint(place), place[2]);
  if (!viewer || !scene.value || !pixel) return false;
  const nearest = viewer.pick(...pixel);
  const isNeighbour =
    nearest &&
    nearest.floor !== null &&
    !isSameAddress(site.value, { entry: nearest.entry, lot: nearest.lot ?? undefined });
  const inScene = (point: Point3) => toScene(toPoint(point), point[2]);
  return !isNeighbour && !isHidden(scene.value, progress.value ?? 1, inScene(eyeOf(viewer.camera)), inScene(place));
}

// A tool is for one scaffold, and is put down on the way to another.
const place = computed(() => site.value && `${untakenId(site.value.entry)} ${site.value.lot}`);
place.subscribe(() => (askedTool.value = anchor.value = undefined));

export function chooseTool(tool: ScaffoldTool | undefined): void {
  askedTool.value = askedTool.value === tool ? undefined : tool;
  anchor.value = undefined;
}

export function setScaffold(scaffold: Scaffold | undefined, gesture?: object): void {
  const [id, lot] = [site.value?.entry ?? "", selectedLot.value?.lot];
  const change = (input: EntryInput) =>
    lot ? withBuildingChange(input as BlockInput, lot, { scaffold }) : { ...input, scaffold };
  edit((doc) => withChange(doc, [id], ({ input }) => change(input)), gesture);
}
