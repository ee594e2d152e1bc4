// What is selected. It may name what has gone, so that undo brings the selection back with it.
import { batch, computed, signal } from "@preact/signals";
import { clamp, cyclic } from "../editing/geometry.ts";
import { floorRange } from "../editing/levels.ts";
import { findLot, isBlock } from "../entries/block.ts";
import { takenFrom } from "../entries/changes.ts";
import { findEntries, findEntry, isSameAddress, type Address, type Entry } from "../entries/index.ts";
import { buildingAt, standingIn, worldOf } from "../entries/neighbours.ts";
import { findHouse, isRow } from "../entries/row.ts";
import { LAND } from "../entries/terrain.ts";
import { groundIdOf, isStreet, isTown, streetsIn } from "../entries/town.ts";
import { isWaterOrIsland } from "../entries/water.ts";
import { doc, entriesAndWaters, refusal, shownEntries } from "./document.ts";

/** A corner or an edge of an entry's outline. */
export interface OutlinePart {
  entry: string;
  kind: "corner" | "edge";
  index: number;
}

const asked = signal<Address[]>([]);
const askedPart = signal<OutlinePart>();
const askedFloor = signal<number>();
const lastEntry = signal<string>();

/** Whole entries, or one lot. */
export const selection = computed(() =>
  asked.value.flatMap(({ entry: id, lot }): Address[] => {
    const entry = findEntry(doc.value, id);
    const findOwn = (entry: Entry, lot: string) =>
      isBlock(entry) ? findLot(entry.input, lot) : isRow(entry) && findHouse(entry.input, lot);
    const hasLot = entry && lot !== undefined && !entry.input.hidden && findOwn(entry, lot);
    return entry ? [hasLot ? { entry: entry.id, lot } : { entry: entry.id }] : [];
  }),
);

export const selectedIds = computed(() => selection.value.map(({ entry }) => entry));
export const selectedEntries = computed(() => findEntries(doc.value, selectedIds.value));

/** The selection as the core's `only` takes it: a town with the blocks taken from it, a street as all its town's, and water as the land. */
export const selectors = computed(() =>
  selectedEntries.value.flatMap((entry): Address[] => {
    if (isWaterOrIsland(entry)) return [{ entry: LAND }];
    if (isTown(entry)) return [entry, ...takenFrom(doc.value, entry)].map(({ id }) => ({ entry: id }));
    return [{ ...selection.value[0], entry: isStreet(entry) && entry.town ? groundIdOf(entry.town) : entry.id }];
  }),
);

/** The entry whose settings show: the selected one, or else the last that was. */
export const currentEntry = computed(
  () => selectedEntries.value[0] ?? findEntry(doc.value, lastEntry.value) ?? entriesAndWaters.value[0],
);

/** What the panel, the figures and the commands are about. */
export const subject = computed((): Address[] => {
  if (selection.value.length > 0) return selection.value;
  return currentEntry.value ? [{ entry: currentEntry.value.id }] : [];
});

export const selectedLot = computed(() => {
  const [entry, id] = [selectedEntries.value[0], selection.value[0]?.lot];
  if (!entry || !isBlock(entry) || id === undefined) return undefined;
  const lot = findLot(entry.input, id);
  return lot && { entry, lot };
});

export const selectedBuilding = computed(() => {
  const [[address, second], [entry]] = [selection.value, selectedEntries.value];
  if (!address || second || !entry || entry.input.hidden) return undefined;
  const building = buildingAt(shownEntries.value, entry, address.lot);
  return building?.plan ? { address, name: building.name, input: building.input, plan: building.plan } : undefined;
});

/** Whether the selected lot's house is left out, because another entry lies on its town, or because of water or its slope. */
export const hasMadeWay = computed(() => {
  const chosen = selectedLot.value;
  if (!chosen?.lot.building || chosen.lot.building.hidden || selectedBuilding.value) return false;
  return !standingIn(shownEntries.value, chosen.entry).some(({ lot }) => lot === chosen.lot.id);
});

/** What of the terrain keeps the selected lot's house from standing, if anything does. */
export const terrainInTheWay = computed(() => {
  const chosen = selectedLot.value;
  if (!chosen || !hasMadeWay.value) return undefined;
  const { entry, lot } = chosen;
  const { warnings = [] } = worldOf(shownEntries.value, entry, { only: [entry.id], detail: "massing" }) ?? {};
  const codes = warnings.filter((warning) => warning.lot === lot.id).map(({ code }) => code);
  return (["inWater", "tooSteep"] as const).find((code) => codes.includes(code));
});

export const selectedPart = computed(() => {
  const part = askedPart.value;
  const entry = findEntry(doc.value, part?.entry);
  const outline = entry?.type.outline(entry.input);
  return part && entry && outline && part.index < outline.corners.length ? { ...part, entry, outline } : undefined;
});

/** The highest floor that shows of the selected building; nothing while its roof is on. */
export const liftedFloor = computed(() => {
  const plan = selectedBuilding.value?.plan;
  return plan && askedFloor.value !== undefined ? clamp(askedFloor.value, ...floorRange(plan)) : undefined;
});

export function select(...addresses: Address[]): void {
  batch(() => {
    asked.value = addresses;
    askedPart.value = refusal.value = undefined;
    lastEntry.value = addresses[0]?.entry ?? lastEntry.value;
    // From one building to the next the roof stays off, for a look into each.
    if (!selectedBuilding.value) askedFloor.value = undefined;
  });
}

export function toggleSelected(entry: string): void {
  const ids = new Set(selectedIds.value);
  if (!ids.delete(entry)) ids.add(entry);
  select(...[...ids].map((entry) => ({ entry })));
}

export function selectPart(part: OutlinePart | undefined): void {
  batch(() => {
    if (part) select({ entry: part.entry });
    askedPart.value = part;
  });
}

/** From a corner to its entry, from a lot to its block or row, from a block to its town or an island to its water, and from there to nothing. */
export function selectWider(): void {
  const [address] = selection.value;
  if (selectedPart.value) selectPart(undefined);
  else if (address?.lot !== undefined) select({ entry: address.entry });
  else {
    const whole = selectedEntries.value[0]?.town ?? selectedEntries.value[0]?.water;
    select(...(whole ? [{ entry: whole.id }] : []));
  }
}

export function liftTo(floor: number | undefined): void {
  askedFloor.value = floor;
}

/** Steps through the buildings of the whole document, dividing only the blocks on its way; or a town's streets. */
export function selectNext(step: 1 | -1): void {
  const [current, shown] = [currentEntry.value, shownEntries.value];
  if (current?.town && isStreet(current)) {
    const streets = streetsIn(current.town);
    return select({ entry: cyclic(streets, streets.indexOf(current) + step).id });
  }
  const start = current ? Math.max(shown.indexOf(current), 0) : 0;
  for (let passed = 0; passed <= shown.length && shown.length > 0; passed++) {
    const entry = cyclic(shown, start + step * passed);
    const housed = standingIn(shown, entry).map(({ lot }) => ({ entry: entry.id, lot }));
    const index = housed.findIndex((address) => isSameAddress(address, selection.value[0]));
    const next = passed > 0 ? housed.at(step > 0 ? 0 : -1) : housed[index < 0 ? 0 : index + step];
    if (next) return select(next);
  }
}
