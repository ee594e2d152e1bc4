// Walk mode: the walker among the document's buildings, and the camera at its eye.
import { computed, signal } from "@preact/signals";
import type { BuildingPlan, Point, WorldBuilding } from "frontage";
import type { Camera } from "frontage/viewer";
import { add, boundsOf, clamp, distance, distanceToBounds, leastBy, rotate, toPoint } from "../editing/geometry.ts";
import { BUILDING, hasNoRooms } from "../entries/building.ts";
import { boxOf, isSameAddress, type Address, type Entry } from "../entries/index.ts";
import { buildingAt } from "../entries/neighbours.ts";
import { ashore } from "../entries/water.ts";
import { doc, shownEntries } from "../state/document.ts";
import { mention } from "../state/messages.ts";
import { selectedBuilding, selectedEntries } from "../state/selection.ts";
import { cameraMoved, eyeOf, fromScene, heightOf, toScene, viewer } from "../stage/stage.ts";
import { floorName } from "../words.ts";
import { footingsAt } from "./footing.ts";
import { ridden, rideOf } from "./lift.ts";
import { buildingName, outdoorName } from "./place-names.ts";
import { REACH, surroundingsAt } from "./surroundings.ts";
import { toured, type Tour } from "./tour.ts";
import { atFrontDoor, footingOf, settled, walked, type Walker } from "./walker.ts";

/** Metres. */
const EYE_HEIGHT = 1.62;
const LOOK_DISTANCE = 3;
const STANDING_BACK = 4;
const UP_THE_SHORE = 1;
/** Buildings near the walker whose rooms are drawn. */
const MOST_OPEN = 4;

export const walker = signal<Walker>();
export const tour = signal<Tour>();

const around = (point: Point) => surroundingsAt(shownEntries.value, point, heightOf, doc.value.terrain);
const addressOf = ({ entry, lot }: WorldBuilding): Address => ({ entry, lot: lot ?? undefined });

/** Those within reach, the nearest first. */
function buildingsNear(point: Point): WorldBuilding[] {
  const metres = ({ footprint }: WorldBuilding) =>
    distanceToBounds(boundsOf(footprint.flatMap(({ polygon }) => polygon)), point);
  return (around(point).buildings ?? []).filter((it) => metres(it) < REACH).sort((a, b) => metres(a) - metres(b));
}

// As text, so that a step which brings no other building into reach changes nothing.
const inReach = computed(() => {
  const nearest = walker.value ? buildingsNear(walker.value.at).slice(0, MOST_OPEN) : [];
  return nearest
    .map((building) => JSON.stringify(addressOf(building)))
    .sort()
    .join();
});
export const buildingsInReach = computed(() => JSON.parse(`[${inReach.value}]`) as Address[]);

let lastPlace = "";

/** Where the walker is, in words. A doorway is still the room before it. */
export const whereabouts = computed(() => {
  const now = walker.value;
  const { plan, floor, room } = (now && footingOf(around(now.at), now.at, now.height)) ?? {};
  if (!now) return (lastPlace = "Outdoors");
  if (!plan || floor === undefined) return (lastPlace = outdoorName(shownEntries.value, now.at));
  return room
    ? (lastPlace = `${buildingName(around(now.at), plan)} · ${floorName(plan, floor)} · ${room.name}`)
    : lastPlace;
});

/** The lift that the walker stands in. A tour only looks into it. */
export const ride = computed(() =>
  walker.value && !tour.value ? rideOf(around(walker.value.at), walker.value) : undefined,
);

export function rideTo(floor: number): void {
  if (walker.value && ride.value) show(ridden(walker.value, ride.value, floor));
}

function show(next: Walker): void {
  walker.value = next;
  if (!viewer) return;
  const tilt = (next.pitch * Math.PI) / 180;
  const ahead = add(next.at, rotate([LOOK_DISTANCE * Math.cos(tilt), 0], next.heading));
  viewer.camera = {
    target: toScene(ahead, next.height + EYE_HEIGHT + LOOK_DISTANCE * Math.sin(tilt)),
    distance: LOOK_DISTANCE,
    azimuth: next.heading - 90,
    elevation: -next.pitch,
    fieldOfView: innerWidth < innerHeight ? 85 : 68,
  };
  cameraMoved();
}

/** Before the door of the selected building, or else of the nearest. Says whether there is one. */
export function startWalking(from?: Camera): boolean {
  const away = (entry: Entry) => (from ? distanceToBounds(boxOf(entry), toPoint(fromScene(from.target))) : 0);
  const chosen = selectedEntries.value.filter(({ input }) => !input.hidden);
  const inOrder = [...chosen, ...shownEntries.value.toSorted((a, b) => away(a) - away(b))];
  const plan = selectedBuilding.value?.plan ?? firstPlan(inOrder, from && toPoint(eyeOf(from)));
  const start = plan?.walkthrough[0];
  if (plan && start) show(onDryLand(atFrontDoor(around(toPoint(start.at)), plan, STANDING_BACK)));
  else if (inOrder.some(({ type, input }) => type.buildings(input)[0]))
    mention("No building here has rooms to walk into.");
  else mention("There is nothing to walk into yet. Draw a block or a building first.");
  if (start && chosen.length === 1 && chosen.every(hasNoRooms))
    mention("That building has no rooms, so the walk starts at the nearest that has.");
  return start !== undefined;
}

/** Of the first entry that has a building with rooms, the one nearest to the eye. */
function firstPlan(entries: Entry[], eye?: Point): BuildingPlan | undefined {
  for (const entry of entries) {
    const measured = entry.type.buildings(entry.input).map(({ lot, input }) => ({
      lot,
      metres: eye ? distanceToBounds(boundsOf(BUILDING.extent(input)), eye) : 0,
    }));
    for (const { lot } of measured.sort((a, b) => a.metres - b.metres)) {
      const plan = buildingAt(shownEntries.value, entry, lot)?.plan;
      if (plan?.walkthrough[0]) return plan;
    }
  }
  return undefined;
}

/** A link may put the walker in water, and an edit may put water round the walker. */
function onDryLand(now: Walker): Walker {
  if (footingsAt(around(now.at), now.at).length > 0) return now;
  const at = ashore(doc.value, now.at, UP_THE_SHORE);
  return at === now.at ? now : settled(around(at), { ...now, at });
}

export function placeWalker(camera: Camera): void {
  const [east, north, up] = eyeOf(camera);
  show(
    onDryLand({ at: [east, north], height: up - EYE_HEIGHT, heading: camera.azimuth + 90, pitch: -camera.elevation }),
  );
}

/** To be called when the scene has changed. A tour keeps to its own route. */
export function settleWalker(): void {
  const now = walker.value;
  const next = now && !tour.value && onDryLand(settled(around(now.at), now));
  if (next && next !== now) show(next);
}

export function stopWalking(): void {
  walker.value = tour.value = undefined;
}

/** Metres to the right and forwards, and degrees to the left and up. Any of them ends a tour. */
export function steer([right, forwards]: Point, [left, up]: Point): void {
  const now = walker.value;
  if (!now) return;
  tour.value = undefined;
  const turned = { ...now, heading: now.heading + left, pitch: clamp(now.pitch + up, -80, 80) };
  show(walked(around(now.at), turned, rotate([forwards, -right], turned.heading)));
}

/** Through the building that the walker is in, or else the one whose door is nearest. */
export function startTour(): void {
  const now = walker.value;
  if (!now) return;
  const near = around(now.at);
  const plans = near.plans.filter(({ walkthrough }) => walkthrough.length > 0);
  const fromDoor = ({ walkthrough: [start] }: BuildingPlan) => (start ? distance(toPoint(start.at), now.at) : Infinity);
  const selected = near.buildings?.find((it) => isSameAddress(addressOf(it), selectedBuilding.value?.address))?.plan;
  const chosen = plans.find((plan) => plan === selected && fromDoor(plan) <= STANDING_BACK + 1);
  const plan = footingOf({ ...near, plans }, now.at, now.height)?.plan ?? chosen ?? leastBy(plans, fromDoor);
  if (!plan) return mention("Walk up to a building to tour it.");
  show(atFrontDoor(near, plan, 0));
  tour.value = { route: plan.walkthrough, covered: 0 };
}

export function advanceTour(seconds: number): void {
  if (!walker.value || !tour.value) return;
  const [next, rest] = toured(walker.value, tour.value, seconds);
  show(next);
  tour.value = rest;
  if (!rest) mention("That was every room. Walk on, or press Esc to leave.");
}
