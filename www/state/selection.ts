// What is selected. It may name what has gone, so that undo brings the selection back with it.
import { batch, computed, signal } from "@preact/signals";
import { findLot, isBlock } from "../entries/block.ts";
import { planOf } from "../entries/building.ts";
import { findEntry, isSameAddress, type Address, type Entry } from "../entries/index.ts";
import { doc, entries, refusal } from "./document.ts";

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
    const isHoused = (entry: Entry) => entry.type.buildings(entry.input).some((housed) => housed.lot === lot);
    const hasLot =
      entry &&
      lot !== undefined &&
      !entry.input.hidden &&
      (isBlock(entry) ? findLot(entry.input, lot) : isHoused(entry));
    return entry ? [hasLot ? { entry: id, lot } : { entry: id }] : [];
  }),
);

export const selectedIds = computed(() => selection.value.map(({ entry }) => entry));
export const selectedEntries = computed(() => entries.value.filter(({ id }) => selectedIds.value.includes(id)));

/** The entry whose settings show: the selected one, or else the last that was. */
export const currentEntry = computed(
  () => selectedEntries.value[0] ?? findEntry(doc.value, lastEntry.value) ?? entries.value[0],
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
  const input = entry.type.buildings(entry.input).find(({ lot }) => lot === address.lot)?.input;
  const plan = input && planOf(input);
  return plan && { address, input, plan };
});

export const selectedPart = computed(() => {
  const part = askedPart.value;
  const entry = findEntry(doc.value, part?.entry);
  const outline = entry?.type.outline(entry.input);
  return part && entry && outline && part.index < outline.corners.length ? { ...part, entry, outline } : undefined;
});

/** The highest floor that shows of the selected building; nothing while its roof is on. */
export const liftedFloor = computed(() => {
  const floors = selectedBuilding.value?.plan.floors.length;
  return floors && askedFloor.value !== undefined ? Math.min(askedFloor.value, floors - 1) : undefined;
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

/** From a corner to its entry, from a lot to its block, and from there to nothing. */
export function selectWider(): void {
  if (selectedPart.value) selectPart(undefined);
  else if (selectedLot.value) select({ entry: selectedLot.value.entry.id });
  else select();
}

export function liftTo(floor: number | undefined): void {
  askedFloor.value = floor;
}

/** Steps through the buildings of the whole document. */
export function selectNextBuilding(step: 1 | -1): void {
  const shown = entries.value.filter(({ input }) => !input.hidden);
  const all = shown.flatMap(({ id, type, input }) => type.buildings(input).map(({ lot }) => ({ entry: id, lot })));
  const index = all.findIndex((address) => isSameAddress(address, selection.value[0]));
  const first = all.find(({ entry }) => entry === currentEntry.value?.id) ?? all[0];
  const next = index < 0 ? first : all.at((index + step) % all.length);
  if (next) select(next);
}
