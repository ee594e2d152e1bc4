// The floor whose rooms are being edited, the part that is picked on it, and the edits themselves.
import { batch, computed, signal } from "@preact/signals";
import { editPlan, type BuildingPlan, type FrontageError, type PlanEdit, type Room } from "frontage";
import { namesIn } from "../editing/layouts.ts";
import { floorAt, levelsOf } from "../editing/levels.ts";
import { editOf } from "../editing/lot-edits.ts";
import type { Wish } from "../editing/plan-edits.ts";
import { findPart, type Part } from "../editing/plan-parts.ts";
import { editInSentence } from "../editing/plan-phrasing.ts";
import { planOf } from "../entries/building.ts";
import { isSameAddress, type Address } from "../entries/index.ts";
import { changeOfRooms, conflictOf } from "../entries/room-conflicts.ts";
import { canStoreRooms, hasOwnRooms, withLayout } from "../entries/stored-rooms.ts";
import { untakenId } from "../entries/town.ts";
import { doc, edit, lastEdit, refusal } from "./document.ts";
import { mention } from "./messages.ts";
import { liftedFloor, selectedBuilding, selectedEntries, selectedLot, subject } from "./selection.ts";
import { isEditingRooms, isReadOnly, mode } from "./view.ts";

/** What would come of a wish: a plan, or the reason why there can be none. */
export type Attempt = Wish & ({ plan: BuildingPlan; reason?: undefined } | { plan?: undefined; reason: string });

export const canEditRooms = computed(
  () => !!selectedBuilding.value && selectedEntries.value.every(canStoreRooms) && !isReadOnly.value,
);

export const editedFloor = computed(() => {
  if (!isEditingRooms.value || !canEditRooms.value || mode.value === "walk") return undefined;
  const [building, number] = [selectedBuilding.value, liftedFloor.value];
  if (!building || number === undefined) return undefined;
  const floor = floorAt(building.plan, number);
  return floor && { ...building, number, floor };
});

/** It stays the same through edits, even one that takes the block over from its town. */
export const editedBuilding = computed(() => {
  const address = editedFloor.value?.address;
  return address && `${untakenId(address.entry)} ${address.lot}`;
});

export const editedPlace = computed(() => editedFloor.value && `${editedBuilding.value} ${editedFloor.value.number}`);

const asked = signal<{ place?: string; part?: Part }>({});

export const pickedPart = computed(() => {
  const [{ place, part }, floor] = [asked.value, editedFloor.value?.floor];
  return part && floor && place === editedPlace.value ? findPart(floor, part) : undefined;
});

export function pickPart(part: Part | undefined): void {
  batch(() => {
    asked.value = { place: editedPlace.value, part };
    refusal.value = undefined;
  });
}

/** Changes nothing. */
export function attempt(wish: Wish): Attempt | undefined {
  const edited = editedFloor.value;
  if (!edited) return undefined;
  try {
    return { ...wish, plan: editPlan(edited.input, { ...wish.edit, floor: edited.number }) };
  } catch (error) {
    if ((error as Error).name !== "FrontageError") throw error;
    return { ...wish, reason: editInSentence((error as FrontageError).message, edited.plan) };
  }
}

/** Says whether the edit was made. If not, the page says why. */
export function carryOut(wish: Wish | undefined, gesture?: object): boolean {
  const [edited, [entry], tried] = [editedFloor.value, selectedEntries.value, wish && attempt(wish)];
  if (!edited || !entry || !tried) return false;
  const { plan, reason, outcome } = tried;
  if (!plan) {
    refusal.value = { message: `${reason} Nothing was changed.`, path: "layout", entry };
    return false;
  }
  return batch(() => {
    const wasLocked = isLocked();
    if (!edit((doc) => withLayout(doc, edited.address, plan.layout), gesture)) return false;
    const floor = floorAt(plan, edited.number);
    if (outcome && floor) pickPart(outcome(floor));
    const removed = plan.warnings.filter(({ code }) => code === "editRemoved");
    const remarks = [...new Set(removed.map(({ message }) => editInSentence(message, edited.plan)))];
    const entrance = newEntrance(edited.plan, plan);
    if (entrance) remarks.push(`The outer door of “${entrance.name}” is now the front door.`);
    if (isLocked() && !wasLocked) remarks.push("The lot is now locked, so that it keeps fitting these rooms.");
    if (remarks.length > 0) mention(remarks.join(" "));
    return true;
  });
}

/** The room that the front door leads into, if another door has become that. The sign and the walk start there. */
function newEntrance(before: BuildingPlan, after: BuildingPlan): Room | undefined {
  const [was, is] = [before, after].map(({ floors }) => floors[0]?.doors.find(({ main }) => main));
  return is && is.id !== was?.id ? after.floors[0]?.rooms.find(({ id }) => id === is.to) : undefined;
}

function isLocked(): boolean {
  const chosen = selectedLot.value;
  return !!chosen && editOf(chosen.entry.input, chosen.lot).locked === true;
}

/** For an edit that leaves the picked part where it is. */
export function changePicked(change: PlanEdit, gesture?: object): boolean {
  const part = pickedPart.value;
  return carryOut(part && { edit: change, at: part.at }, gesture);
}

/** A name that the user gave stays. One that came with the old purpose goes with it. */
export function changePurpose({ id, name, purpose: was }: Room, purpose: string): void {
  const input = editedFloor.value?.input;
  // The user may well choose a name that the generator has for a room of another purpose.
  const isGenerated = () => {
    const plan = planOf({ ...input, layout: undefined });
    const rooms = plan ? levelsOf(plan).flatMap(({ floor }) => floor.rooms) : [];
    return rooms.some((room) => room.name === name && room.purpose === was);
  };
  const isOwnName = namesIn(input?.layout).includes(name) && !isGenerated();
  changePicked({ action: "changeRoom", room: id, purpose, name: isOwnName ? name : undefined });
}

export function rerollFurniture(): void {
  changePicked({ action: "rerollFurniture", room: pickedPart.value?.room.id });
}

/** Those of the selected buildings whose rooms were edited by hand. */
export const withOwnRooms = computed(() => subject.value.filter((address) => hasOwnRooms(doc.value, address)));

export function resetRooms(addresses: Address[] = withOwnRooms.value): void {
  edit((doc) => addresses.reduce((doc, address) => withLayout(doc, address, undefined), doc));
}

/** What the last edit meant for rooms that were edited by hand, until the document changes again. */
export const roomConflict = computed(() => {
  const last = lastEdit.value;
  return last?.after === doc.value ? conflictOf(last.before, last.after) : undefined;
});

/** Undoes or redoes. A change of rooms on a floor that is not on show would go unseen, so the page says where it was. */
export function travel(step: () => void, verb: "Undid" | "Redid"): void {
  const before = doc.value;
  step();
  const change = changeOfRooms(before, doc.value);
  if (!change) return;
  const isSelected = isSameAddress(selectedBuilding.value?.address, change.address);
  const isSeen = isSelected && change.floors.some((floor) => floor === liftedFloor.value);
  if (!isSeen) mention(`${verb} a change to the rooms of ${change.place}.`);
}
