// What an edit of something else means for rooms that were edited by hand.
import type { BuildingInput, Document, PlanLayout } from "frontage";
import { floorAt, levelsOf } from "../editing/levels.ts";
import { editOf } from "../editing/lot-edits.ts";
import { editInSentence } from "../editing/plan-phrasing.ts";
import { capitalised, floorName } from "../words.ts";
import { isBlock, layoutOf } from "./block.ts";
import { BUILDING, planOf, whyNoPlan } from "./building.ts";
import { remembered, type Entry } from "./entry-type.ts";
import { entriesOf, findEntry, isSameAddress, titleOf, type Address } from "./index.ts";
import { nameOfLot } from "./remarks.ts";
import { hasOwnRooms } from "./stored-rooms.ts";

export interface Conflict {
  text: string;
  /** The buildings whose rooms stand in the way of the edit. None if the rooms are gone. */
  kept: Address[];
}

/** Without a text, the rooms are gone. */
interface Finding {
  address: Address;
  text?: string;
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
  // A new kind may take another part of its lot, though the user has not touched the land.
  ["kind", `${STAY}. Reset them to get those of the new kind.`],
  ["footprint", `${STAY} where they are, and do not follow the land's new shape.`],
  ["storeys", overruled("Storeys")],
  ["storeyHeights", overruled("Storey heights")],
  ["height", `${STAY}, and keep their storeys. Only a roof without an attic follows “Height”.`],
  ["shape", overruled("Shape")],
  ["podium", overruled("Podium")],
  ["podiumInset", overruled("Tower inset")],
  ["setBack", overruled("Top set back")],
  ["setBackStoreys", overruled("Storeys set back")],
  ["setBackAllRound", overruled("Set back all round")],
  ["arcade", overruled("Arcade")],
  ["passage", overruled("Passage")],
  ["open", overruled("On posts")],
  ["cellar", overruled("Cellar")],
  ["attic", overruled("Attic")],
  ["clearance", `${STAY}, and no door or passage is widened.`],
  ["seed", `${STAY}. A new seed changes only the looks, and the furniture that you have not arranged.`],
];

/** The options that are refused where they disagree with a layout. */
const BINDING = [
  ["roof", "Roof"],
  ["roofPitch", "Roof pitch"],
  ["roofHeight", "Roof height"],
  ["ridge", "Ridge"],
  ["roofFlare", "Flared eaves"],
  ["roofDirection", "Roof direction"],
  ["clearance", "Clearance"],
] as const;
const MOST_NAMED = 3;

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

/** Each stored layout of an entry that has changed, and the same one afterwards if it is still on a building. */
function storedAcross(before: Document, after: Document) {
  return entriesOf(before).flatMap((earlier) => {
    const later = findEntry(after, earlier.id);
    if (later?.input === earlier.input) return [];
    return storedIn(earlier).map((was) => {
      const stored = later ? storedIn(later) : [];
      const is = stored.find(({ layout }) => layout === was.layout);
      const differs = (name: keyof BuildingInput) =>
        JSON.stringify(was.input[name]) !== JSON.stringify(is?.input[name]);
      return { later, stored, was, is, differs };
    });
  });
}

/** Why rooms that could be built no longer can. */
function faultOf(was: Stored, is: Stored): string | undefined {
  const error = whyNoPlan(is.input);
  const plan = error && planOf(was.input);
  return plan && editInSentence(error.message, plan);
}

function faultOfRoof({ layout, input }: Stored, option: keyof BuildingInput): string | undefined {
  const { top, ...shape } = layout.masses?.[0] ?? {};
  const stored: Record<string, unknown> = { ...shape, roof: top === "battlements" ? "flat" : top };
  const asked = input[option] ?? undefined;
  const isOverruled = layout.attic && top && asked !== undefined && asked !== stored[option];
  return isOverruled ? "The attic needs the roof that it has." : undefined;
}

function nameOf(doc: Document, { entry: id, lot }: Address): string {
  const entry = findEntry(doc, id);
  return entry && lot === undefined ? titleOf(entry) : nameOfLot(entry, lot ?? "");
}

function namesOf(doc: Document, addresses: Address[]): string {
  const names = addresses.slice(0, MOST_NAMED).map((address) => nameOf(doc, address));
  const rest = addresses.length > MOST_NAMED ? [`${addresses.length - MOST_NAMED} more`] : [];
  return capitalised(new Intl.ListFormat("en-GB").format([...names, ...rest]));
}

/** Refuses an option with which hand-edited rooms cannot be built. A block would accept it, and show a house without any. */
export function refusalByRooms(before: Document, after: Document) {
  for (const { later, was, is, differs } of storedAcross(before, after)) {
    const [path, title] = BINDING.find(([name]) => is && differs(name)) ?? [];
    const fault =
      path &&
      is &&
      hasOwnRooms(before, was.address) &&
      (path === "clearance" ? faultOf(was, is) : faultOfRoof(is, path));
    if (!fault || !later) continue;
    const message = `${namesOf(before, [was.address])}: “${title}” is not changed, since the rooms were edited by hand. ${fault} Reset the rooms first.`;
    return { message, path, entry: later };
  }
  return undefined;
}

export function conflictOf(before: Document, after: Document): Conflict | undefined {
  const found = storedAcross(before, after).flatMap(({ later, stored, was, is, differs }): Finding | [] => {
    if (!hasOwnRooms(before, was.address)) return [];
    // Another layout in its place is the same one, moved or edited; unless it is a lock's, of generated rooms.
    const isReplaced = () =>
      stored.some(({ address }) => isSameAddress(address, was.address)) && hasOwnRooms(after, was.address);
    if (!is) return (later && holds(later, was.layout)) || isReplaced() ? [] : { address: was.address };
    const text = CONFLICTS.find(([name]) => differs(name))?.[1];
    return text ? { text, address: is.address } : [];
  });
  const worst = found.find(({ text }) => !text) ?? found[0];
  if (!worst) return undefined;
  // Reset rooms must throw away only those that the message names.
  const addresses = found.filter(({ text }) => text === worst.text).map(({ address }) => address);
  return worst.text
    ? { text: `${namesOf(after, addresses)}: ${worst.text}`, kept: addresses }
    : { text: `${namesOf(before, addresses)}: Rooms that were edited by hand are gone.`, kept: [] };
}

/** The floors on which one building's hand-edited rooms differ between two documents, and that place in words. */
export function changeOfRooms(before: Document, after: Document) {
  const [changed, another] = entriesOf(after).flatMap((later) => {
    const earlier = findEntry(before, later.id);
    if (!earlier || earlier.input === later.input) return [];
    const own = [earlier, later].flatMap(storedIn).filter(({ layout }) => !layout.generated);
    return [...new Set(own.map(({ address }) => address.lot))].flatMap((lot) => {
      const [was, is] = [earlier, later].map(({ type, input }) => type.buildings(input).find((it) => it.lot === lot));
      const levels = ({ layout }: BuildingInput) => JSON.stringify([layout?.cellar, layout?.floors, layout?.attic]);
      const isChanged = was && is && levels(was.input) !== levels(is.input);
      return isChanged ? { address: { entry: later.id, lot }, inputs: [was.input, is.input] } : [];
    });
  });
  const [was, is] = changed && !another ? changed.inputs.map(planOf) : [];
  if (!changed || !was || !is) return undefined;
  const floors = levelsOf(is).flatMap(({ number, floor }) =>
    JSON.stringify(floor) === JSON.stringify(floorAt(was, number)) ? [] : number,
  );
  const [floor, second] = floors;
  const where = floor === undefined || second !== undefined ? "" : ` (${floorName(is, floor)})`;
  return { address: changed.address, floors, place: nameOf(after, changed.address) + where };
}
