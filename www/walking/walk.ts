// Walk mode: the walker among the document's buildings, and the camera at its eye.
import { computed, signal } from "@preact/signals";
import type { BuildingPlan, Point } from "frontage";
import type { Camera } from "frontage/viewer";
import { add, boundsOf, clamp, distance, distanceToBounds, leastBy, rotate, toPoint } from "../editing/geometry.ts";
import { BUILDING, hasNoRooms, planOf } from "../entries/building.ts";
import { remembered } from "../entries/entry-type.ts";
import { boxOf, type Address, type Entry } from "../entries/index.ts";
import { shownEntries } from "../state/document.ts";
import { mention } from "../state/messages.ts";
import { selectedBuilding, selectedEntries } from "../state/selection.ts";
import { cameraMoved, eyeOf, fromScene, toScene, viewer } from "../stage/stage.ts";
import { floorName, inWords } from "../words.ts";
import { Barriers } from "./barriers.ts";
import { toured, type Tour } from "./tour.ts";
import { atFrontDoor, footingOf, walked, type Walker } from "./walker.ts";

/** Metres. */
const EYE_HEIGHT = 1.62;
const LOOK_DISTANCE = 3;
const STANDING_BACK = 4;
/** Metres from a building within which its walls stop the walker, and its rooms are made. */
const REACH = 7;
const MOST_OPEN = 4;

export const walker = signal<Walker>();
export const tour = signal<Tour>();
export const barriers = new Barriers();

const housedIn = remembered(({ id, type, input }: Entry) =>
  type.buildings(input).map(({ lot, input }) => {
    const ground = input.footprint ? BUILDING.extent(input) : (planOf(input)?.floors[0]?.outline ?? [[0, 0]]);
    return { address: { entry: id, lot }, input, bounds: boundsOf(ground) };
  }),
);

/** The nearest first. */
function buildingsNear(point: Point, reach: number) {
  // A curve, or a building without a footprint, may reach far past its entry's extent.
  const isNear = (entry: Entry) => distanceToBounds(boxOf(entry), point) < reach + 60;
  const measured = shownEntries.value
    .filter(isNear)
    .flatMap(housedIn)
    .map((each) => ({ ...each, metres: distanceToBounds(each.bounds, point) }));
  return measured.filter(({ metres }) => metres < reach).sort((a, b) => a.metres - b.metres);
}

const plansNear = (point: Point): BuildingPlan[] =>
  buildingsNear(point, REACH).flatMap(({ input }) => planOf(input) ?? []);

// As text, so that a step which brings no other building into reach changes nothing.
const inReach = computed(() => {
  const nearest = walker.value ? buildingsNear(walker.value.at, REACH).slice(0, MOST_OPEN) : [];
  return nearest
    .map(({ address }) => JSON.stringify(address))
    .sort()
    .join();
});
export const buildingsInReach = computed(() => JSON.parse(`[${inReach.value}]`) as Address[]);

let lastPlace = "";

/** Where the walker is, in words. A doorway is still the room before it. */
export const whereabouts = computed(() => {
  const now = walker.value;
  const { plan, floor, room } = (now && footingOf(plansNear(now.at), now.at, now.height)) ?? {};
  if (!plan || floor === undefined) return (lastPlace = "Outdoors");
  return room ? (lastPlace = `${inWords(plan.kind)} · ${floorName(floor)} · ${room.name}`) : lastPlace;
});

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
  if (plan && start) show(atFrontDoor(plansNear(toPoint(start.at)), plan, STANDING_BACK, barriers));
  else if (inOrder.some((entry) => housedIn(entry)[0])) mention("No building here has rooms to walk into.");
  else mention("There is nothing to walk into yet. Draw a block or a building first.");
  if (start && chosen.length === 1 && chosen.every(hasNoRooms))
    mention("That building has no rooms, so the walk starts at the nearest that has.");
  return start !== undefined;
}

/** Of the first entry that has a building with rooms, the one nearest to the eye. */
function firstPlan(entries: Entry[], eye?: Point): BuildingPlan | undefined {
  for (const entry of entries) {
    const measured = housedIn(entry).map(({ input, bounds }) => ({
      input,
      metres: eye ? distanceToBounds(bounds, eye) : 0,
    }));
    const nearest = measured.sort((a, b) => a.metres - b.metres).find(({ input }) => planOf(input));
    if (nearest) return planOf(nearest.input);
  }
  return undefined;
}

export function placeWalker(camera: Camera): void {
  const [east, north, up] = eyeOf(camera);
  show({ at: [east, north], height: up - EYE_HEIGHT, heading: camera.azimuth + 90, pitch: -camera.elevation });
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
  show(walked(plansNear(now.at), turned, rotate([forwards, -right], turned.heading), barriers));
}

/** Through the building that the walker is in, or else the one whose door is nearest. */
export function startTour(): void {
  const now = walker.value;
  if (!now) return;
  const plans = buildingsNear(now.at, 30)
    .slice(0, 8)
    .flatMap(({ input }) => planOf(input) ?? []);
  const fromDoor = ({ walkthrough: [start] }: BuildingPlan) => (start ? distance(toPoint(start.at), now.at) : Infinity);
  const chosen = plans.find((plan) => plan === selectedBuilding.value?.plan && fromDoor(plan) <= STANDING_BACK + 1);
  const plan = footingOf(plans, now.at, now.height)?.plan ?? chosen ?? leastBy(plans, fromDoor);
  if (!plan) return mention("Walk up to a building to tour it.");
  show(atFrontDoor(plans, plan, 0));
  tour.value = { route: plan.walkthrough, covered: 0 };
}

export function advanceTour(seconds: number): void {
  if (!walker.value || !tour.value) return;
  const [next, rest] = toured(walker.value, tour.value, seconds);
  show(next);
  tour.value = rest;
  if (!rest) mention("That was every room. Walk on, or press Esc to leave.");
}
