// The cameras. Only a command or a new document moves one: no edit does, unless it moves the land.
import type { Owner, Point, Terrain, ViewMode } from "frontage";
import type { Camera, FrameOptions, Vector3 } from "frontage/viewer";
import { add, bearing, rotate, subtract, toPoint } from "../editing/geometry.ts";
import { levelsOf } from "../editing/levels.ts";
import { isBlock } from "../entries/block.ts";
import { centreOf, findEntry, type Address, type Entry } from "../entries/index.ts";
import { SIDEWALK } from "../entries/sidewalk.ts";
import { LAND, landHeights, textOfTerrain } from "../entries/terrain.ts";
import { blocksIn, isTown, untakenId } from "../entries/town.ts";
import { isWaterOrIsland } from "../entries/water.ts";
import { cameraMoved, currentCamera, fromScene, spread, toScene, viewer } from "../stage/stage.ts";
import { doc, entries, waters, type Work } from "../state/document.ts";
import { liftedFloor, liftTo, selectedBuilding, selectedEntries, selectedIds, selection } from "../state/selection.ts";
import { mode, restingCamera } from "../state/view.ts";
import { placeWalker, startWalking, stopWalking } from "../walking/walk.ts";

type Lens = Required<Pick<Camera, "azimuth" | "elevation" | "fieldOfView">>;
type Overhead = Exclude<ViewMode, "walk">;

/** The long lenses are all but parallel projections. */
export const LENSES: Record<Overhead, Lens> = {
  orbit: { azimuth: 22, elevation: 25, fieldOfView: 33.4 },
  plan: { azimuth: 0, elevation: 90, fieldOfView: 3 },
  southEast: { azimuth: 45, elevation: 35, fieldOfView: 10 },
};
/** Degrees: steep enough to see over walls into rooms. */
const INTO_ROOMS = 58;
/** Degrees: steep enough to see the streets of a town. */
const OVER_ROOFS = 36;
/** Degrees off a building's front. More would put its neighbour in the way. */
const OFF_FRONT = 12;
/** Metres of ground round a floor that is being edited, which keep its outer walls clear of the bars. */
const ROOMS_MARGIN = 0.5;
/** Metres of bare ground to show when there is nothing to frame. */
const EMPTY_SPAN = 170;
/** Lower buildings stay within the margin round a framed town. */
const MOST_LOW_STOREYS = 12;
/** Metres. */
const TOWER_STOREY = 3.6;
/** Entries that are built before the view is framed. */
const MOST_AWAITED = 24;

/** Whether the view is still as it was framed round everything. It then stays so through a new lens or window. */
let isFramed = false;
let lastOrbit = LENSES.orbit;
let lastOverhead: { mode: Overhead; camera: Required<Camera> } | undefined;
/** The view from which the editing of a building's rooms began. */
let beforeRooms: { mode: Overhead; camera: Required<Camera>; address: Address } | undefined;
/** Where a glide is taking the camera. What frames the view meanwhile starts from there, and not from halfway. */
let destination: Partial<Camera> | undefined;

function glideTowards(goal: Partial<Camera>): void {
  destination = goal;
  void viewer?.drawn().then(() => (destination = destination === goal ? undefined : destination));
}

/** A street is only the setting of its block, but a sidewalk is all ground. */
export function isSubject({ entry, part }: Owner): boolean {
  if (entry === LAND && doc.peek().terrain) return false;
  return part !== "ground" || findEntry(doc.peek(), entry)?.type === SIDEWALK;
}

function enter(next: ViewMode): void {
  mode.value = next;
  if (next !== "walk") stopWalking();
  if (viewer) viewer.dragging = next === "walk" ? "none" : next === "orbit" ? "turn" : "pan";
}

export function chooseCamera(next: ViewMode): void {
  const current = mode.value;
  if (!viewer || next === current) return;
  const camera = { ...viewer.camera, ...destination };
  destination = beforeRooms = undefined;
  if (current === "orbit") lastOrbit = camera;
  if (current !== "walk") lastOverhead = { mode: current, camera };
  if (next === "walk") return startWalking(camera) ? enter("walk") : undefined;

  enter(next);
  const { azimuth, elevation, fieldOfView } = next === "orbit" ? lastOrbit : LENSES[next];
  if (!lastOverhead || isFramed) return frame({ azimuth, elevation, fieldOfView }, false);
  const { target, distance, fieldOfView: earlier } = lastOverhead.camera;
  const goal = {
    target,
    distance: (distance * spread(earlier)) / spread(fieldOfView),
    azimuth,
    elevation,
    fieldOfView,
  };
  viewer.glideTo(goal);
  glideTowards(goal);
  cameraMoved();
}

export const leaveWalk = (): void => chooseCamera(lastOverhead?.mode ?? "orbit");

/** Sets the camera for a newly opened document. Without one of its own, `frameOpened` must follow its first scene. */
export function openCamera(next: ViewMode = "orbit", camera?: Camera): void {
  [isFramed, lastOrbit, lastOverhead] = [false, LENSES.orbit, undefined];
  restingCamera.value = destination = beforeRooms = undefined;
  if (!viewer) return;
  if (next === "walk" && camera) placeWalker(camera);
  const isWalking = next === "walk" && (camera !== undefined || startWalking());
  const overhead = next === "walk" ? "orbit" : next;
  enter(isWalking ? "walk" : overhead);
  if (!isWalking) viewer.camera = { ...viewer.camera, ...LENSES[overhead], ...camera };
  if (camera || isWalking) restingCamera.value = currentCamera();
  cameraMoved();
}

export function frameOpened(): void {
  const isInside = liftedFloor.value !== undefined;
  // From higher up, hills would look flat.
  const isAerial = mode.value === "orbit" && isFramedByGround() && !doc.value.terrain;
  frame({ ...(isAerial && { elevation: OVER_ROOFS }), ...(isInside && intoRooms()), animate: false }, isInside);
  restingCamera.value = currentCamera();
}

/** Brings the selection into view, or else everything. */
export function frame(asked?: FrameOptions, isSelectionOnly = selection.value.length > 0): void {
  if (!viewer || mode.value === "walk") return;
  const { azimuth, elevation, fieldOfView } = { ...viewer.camera, ...destination, ...asked };
  const options = { animate: true, ...asked, azimuth, elevation, fieldOfView };
  const [selected, lot] = [new Set(selectedIds.value), selection.value[0]?.lot];
  const isSelected = (owner: Owner) =>
    selected.has(owner.entry) && (lot ?? owner.lot) === owner.lot && (owner.floor !== null || !selectedBuilding.value);
  const framed = isSelectionOnly ? selectedEntries.value : entries.value.length > 0 ? entries.value : waters.value;
  let isAnything = false;
  const only = (owner: Owner) => {
    const isWanted = (!isSelectionOnly || isSelected(owner)) && isSubject(owner);
    isAnything ||= isWanted;
    return isWanted;
  };
  if (!isFramedByGround(framed)) viewer.frame({ ...options, only });
  isFramed = !isSelectionOnly;
  // What cannot be made has only its outline to show.
  const points = isAnything ? [] : groundOf(framed);
  if (points.length > 0) viewer.frame({ ...options, only: () => false, points });
  else if (!isAnything && !isSelectionOnly && doc.value.terrain) viewer.frame(options);
  else if (!isAnything && !isSelectionOnly) {
    viewer.camera = { target: [0, 0, 0], distance: EMPTY_SPAN / spread(fieldOfView), azimuth, elevation, fieldOfView };
  }
  if (options.animate) glideTowards({ azimuth, elevation, fieldOfView });
  cameraMoved();
}

/** What takes a while to build is framed by its outlines, so that the camera need not wait for it. */
export function isFramedByGround(some = entries.value): boolean {
  return some.length > MOST_AWAITED || some.some((entry) => isTown(entry) || isWaterOrIsland(entry));
}

function groundOf(some: Entry[]): Vector3[] {
  const shown = some.filter(({ input }) => !input.hidden);
  const built = shown.flatMap((entry): Entry[] => (isTown(entry) && blocksIn(entry)[0] ? blocksIn(entry) : [entry]));
  const points = built.flatMap(({ type, input }) => type.extent(input));
  const towers = built.flatMap(towerOf);
  const places = [...points, ...towers.map(({ at }) => at)];
  const heights = landHeights(doc.value.terrain ?? shown.find(isTown)?.input.terrain, places);
  return places.map((point, i) => toScene(point, (heights[i] ?? 0) + (towers[i - points.length]?.height ?? 0)));
}

/** The highest building that a block asks for, if that is a tower. It is taken to stand in the middle. */
function towerOf(entry: Entry): { at: Point; height: number }[] {
  const { buildingRules = [], edits = [] } = isBlock(entry) ? entry.input : {};
  const asked = [...buildingRules, ...edits.map(({ building }) => building)].flatMap((it) => it?.storeys ?? []);
  const storeys = Math.max(0, ...asked);
  return storeys > MOST_LOW_STOREYS ? [{ at: centreOf([entry]), height: storeys * TOWER_STOREY }] : [];
}

let landInView: { work: Work; terrain?: Terrain } | undefined;

/** New hills may lift the whole place by hundreds of metres. As they are shown, the camera goes with them. */
export function followLand(now: { work: Work; terrain?: Terrain }): void {
  const before = landInView;
  landInView = now;
  const baseOf = (terrain?: Terrain) => textOfTerrain({ relief: terrain?.relief, grid: terrain?.grid });
  if (!viewer || before?.work !== now.work || baseOf(before.terrain) === baseOf(now.terrain)) return;
  if (mode.value === "walk") return;
  const [x, y, z] = viewer.camera.target;
  const under = (terrain?: Terrain) => landHeights(terrain, [toPoint(fromScene([x, y, z]))])[0] ?? 0;
  viewer.camera = { ...viewer.camera, target: [x, y + under(now.terrain) - under(before.terrain), z] };
  cameraMoved();
}

/** The camera is now the user's, or the document is no longer what was framed. */
export function releaseFraming(): void {
  isFramed = false;
}

export function keepFramed(): void {
  if (isFramed) frame({ animate: destination !== undefined }, false);
}

/** Taking the roof off also brings the rooms into view. */
export function lookInside(floor: number | undefined): void {
  const wasRoofed = liftedFloor.value === undefined;
  liftTo(floor);
  if (wasRoofed && floor !== undefined) frame(intoRooms());
}

/** For editing: from straight above, where no wall hides a floor, and with the front door at the foot of the screen. */
export function lookDownOnRooms(): void {
  if (!viewer || !selectedBuilding.value || mode.value === "walk") return;
  const { address } = selectedBuilding.value;
  const before = { mode: mode.value, camera: { ...viewer.camera, ...destination }, address };
  liftTo(liftedFloor.value ?? 0);
  chooseCamera("plan");
  beforeRooms = before;
  frameRooms();
}

/** Brings the building whose rooms are edited into view, with whichever camera the user has chosen since. */
export function frameRooms(): void {
  const plan = selectedBuilding.value?.plan;
  if (!viewer || !plan || mode.value !== "plan") return frame();
  const { ground } = selectedBuilding.value?.input ?? {};
  const points = levelsOf(plan).flatMap(({ floor }) => floor.outline.flatMap((corner) => cornersRound(corner, ground)));
  const above = { ...LENSES.plan, azimuth: (frontAzimuth() ?? OFF_FRONT) - OFF_FRONT };
  viewer.frame({ ...above, animate: true, only: () => false, points });
  isFramed = false;
  glideTowards(above);
  cameraMoved();
}

const cornersRound = (point: Point, height?: number): Vector3[] =>
  [0, 90, 180, 270].map((turn) => toScene(add(point, rotate([ROOMS_MARGIN, 0], turn)), height));

/** Gives back the camera that the editing began with, unless another has been chosen since. It follows to another building. */
export function lookUpFromRooms(): void {
  if (!beforeRooms) return;
  const { mode: earlier, camera, address } = beforeRooms;
  chooseCamera(earlier);
  beforeRooms = undefined;
  viewer?.glideTo(camera);
  glideTowards(camera);
  const now = selectedBuilding.value?.address;
  if (now && (now.lot !== address.lot || untakenId(now.entry) !== untakenId(address.entry))) frame();
  cameraMoved();
}

function intoRooms(): FrameOptions | undefined {
  const azimuth = frontAzimuth();
  return azimuth === undefined || mode.value !== "orbit" ? undefined : { azimuth, elevation: INTO_ROOMS };
}

/** From where the selected building shows its main door. */
export function frontAzimuth(): number | undefined {
  const door = selectedBuilding.value?.plan.floors[0]?.doors.find(({ main }) => main)?.polygon;
  return door && bearing(subtract(door[3], door[0])) - 90 + OFF_FRONT;
}
