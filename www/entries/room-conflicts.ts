// What an edit of something else means for rooms that were edited by hand.
import type { BuildingInput, Document, PlanLayout } from "frontage";
import { editOf } from "../editing/lot-edits.ts";
import { isBlock, layoutOf } from "./block.ts";
import { BUILDING } from "./building.ts";
import { remembered, type Entry } from "./entry-type.ts";
import { entriesOf, findEntry, isSameAddress, type Address } from "./index.ts";
import { hasOwnRooms } from "./stored-rooms.ts";

export interface Conflict {
  text: string;
  /** The buildings whose rooms stand in the way of the edit. None if the rooms are gone. */
  kept: Address[];
}

interface Stored {
  address: Address;
  layout: PlanLayout;
  input: BuildingInput;
}

const STAY = "The rooms were edited by hand, so they stay";
const overruled = (title: string) => `${STAY}, and “${title}” has no effect until they are reset.`;

/** The options that would have given other rooms, each with what is said of it. The first that has changed counts. */
const CONFLICTS: [keyof BuildingInput, string][] = [
  ["footprint", `${STAY} where they are, and do not follow the land's new shape.`],
  ["storeys", overruled("Storeys")],
  ["shape", overruled("Shape")],
  ["cellar", overruled("Cellar")],
  ["attic", overruled("Attic")],
  ["clearance", `${STAY}, and no door or passage is widened.`],
  ["kind", `${STAY}. Reset them to get those of the new kind.`],
  ["seed", `${STAY}. A new seed changes only the looks, and the furniture that you have not arranged.`],
];

const storedIn = remembered((entry: Entry): Stored[] => {
  const input = entry.input as BuildingInput;
  if (entry.type === BUILDING)
    return input.layout ? [{ address: { entry: entry.id }, layout: input.layout, input }] : [];
  if (!isBlock(entry) || !entry.input.edits?.some(({ building }) => building?.layout)) return [];
  return (layoutOf(entry.input)?.lots ?? []).flatMap((lot) => {
    const { layout } = editOf(entry.input, lot).building ?? {};
    return layout && lot.building ? { address: { entry: entry.id, lot: lot.id }, layout, input: lot.building } : [];
  });
});

/** An edit that has lost its lot, or is cleared, still holds its layout. */
function holds(entry: Entry, { floors }: PlanLayout): boolean {
  return isBlock(entry) && !!entry.input.edits?.some(({ building }) => building?.layout?.floors === floors);
}

export function conflictOf(before: Document, after: Document): Conflict | undefined {
  const found = entriesOf(before).flatMap((earlier) => {
    const later = findEntry(after, earlier.id);
    if (later?.input === earlier.input) return [];
    return storedIn(earlier).flatMap((was) => {
      const stored = later ? storedIn(later) : [];
      const is = stored.find(({ layout }) => layout === was.layout);
      // Another layout in its place is the same one, moved or edited; unless it is a lock's, of generated rooms.
      const isReplaced = () =>
        stored.some(({ address }) => isSameAddress(address, was.address)) && hasOwnRooms(after, was.address);
      const differs = (name: keyof BuildingInput) =>
        JSON.stringify(was.input[name]) !== JSON.stringify(is?.input[name]);
      const text = is && CONFLICTS.find(([name]) => differs(name))?.[1];
      const isLost = !is && !(later && holds(later, was.layout)) && !isReplaced();
      return (text ?? isLost) && hasOwnRooms(before, was.address) ? { text, address: is?.address } : [];
    });
  });
  if (found.some(({ text }) => !text)) return { text: "Rooms that were edited by hand are gone.", kept: [] };
  return found[0]?.text ? { text: found[0].text, kept: found.flatMap(({ address }) => address ?? []) } : undefined;
}
