// What the core says of a document's entries, with entries and lots called what the page calls them.
import type { Document, FrontageError, Library, Point, Warning } from "frontage";
import { bearing, distance, innerPoint, subtract } from "../editing/geometry.ts";
import { inSentence } from "../phrasing.ts";
import { capitalised, compassPoint, counted, inWords, messageOf } from "../words.ts";
import { findLot, isBlock } from "./block.ts";
import { centreOf, entriesOf, findEntry, titleOf, type Entry } from "./index.ts";
import { NOUNS } from "./library-uses.ts";
import { namesIn } from "./library.ts";
import { indexOfHouse } from "./row.ts";
import { LAND } from "./terrain.ts";
import { groundIdOf, isTown } from "./town.ts";
import { kindOf, waterAt, type WaterInput } from "./water.ts";

/** Metres between the points at which two entries warn of one overlap. */
const SAME_PLACE = 0.5;
const OF_NEIGHBOURS = ["overlap", "noStreet", "wallBlocked", "massingOnly", "inWater", "tooSteep"];

/** "the north-east townhouse", or "house 4" of a row. */
export function nameOfLot(entry: Entry | undefined, id: string): string {
  if (entry?.type.list === "rows") return `house ${indexOfHouse(id) + 1}`;
  const lot = entry && isBlock(entry) ? findLot(entry.input, id) : undefined;
  if (!entry || !lot) return "a lot";
  const { name, kind } = lot.building ?? {};
  if (name) return `“${name}”`;
  const offset: Point = subtract(innerPoint(lot.polygon, lot.holes), centreOf([entry]));
  return `the ${compassPoint(bearing(offset))} ${typeof kind === "string" ? inWords(kind) : "lot"}`.toLowerCase();
}

/** The entry that a warning names. A town's streets stand for the town, and the land for its water at that place. */
export function entryOf(doc: Document, { entry: id, at }: Pick<Warning, "entry" | "at">): Entry | undefined {
  if (id === LAND && doc.terrain) return at && waterAt(doc, at);
  return findEntry(doc, id) ?? entriesOf(doc).find((entry) => isTown(entry) && groundIdOf(entry) === id);
}

/** A warning as a sentence, after the title of its entry and the name of its lot. */
export function warningInWords(entry: Entry | undefined, { message, reason, lot }: Omit<Warning, "code">): string {
  const subject = [entry && titleOf(entry), lot && nameOfLot(entry, lot)].filter(Boolean).join(", ");
  const sentence = capitalised(inSentence(reason ?? message, entry?.type.list));
  return subject ? `${subject}: ${sentence}` : sentence;
}

/** Both entries warn of one overlap. It is said once, with the name of the other. */
export function withOverlapsPaired(doc: Document, warnings: Warning[]): Warning[] {
  const overlaps = warnings.filter(({ code }) => code === "overlap");
  const said = overlaps.flatMap((warning, place) => {
    const isTwin = ({ entry, at }: Warning) =>
      entry !== warning.entry && at && warning.at && distance(at, warning.at) < SAME_PLACE;
    const twin = overlaps.find(isTwin);
    const other = twin && entryOf(doc, twin);
    if (!other) return warning;
    if (overlaps.indexOf(twin) < place) return [];
    return { ...warning, reason: warning.reason?.replace(/another \w+/, () => `“${titleOf(other)}”`) };
  });
  return [...said, ...warnings.filter(({ code }) => code !== "overlap")];
}

/** A neighbour does the same to a whole side of houses, so the first of an entry's stands for the rest. */
export function withHousesGathered(warnings: Warning[]): Warning[] {
  const groups = new Map<string, Warning[]>();
  for (const [place, warning] of warnings.entries()) {
    const { entry, code, lot, reason } = warning;
    const key = lot && OF_NEIGHBOURS.includes(code) ? `${entry} ${code === "overlap" ? code : reason}` : String(place);
    if (!groups.get(key)?.push(warning)) groups.set(key, [warning]);
  }
  return [...groups.values()].map((group) => {
    const [first, more] = [group[0] as Warning, new Set(group.map(({ lot }) => lot)).size - 1];
    const rest = ` The same goes for ${counted(more, "more house")}.`;
    return more > 0 ? { ...first, reason: (first.reason ?? first.message) + rest } : first;
  });
}

/** An error about a whole document, whose `path` may start at one of its entries. */
export function errorInWords(doc: Document, error: unknown): string {
  const [, list, index] = /^(\w+)\[(\d+)\]/.exec((error as Partial<FrontageError> | undefined)?.path ?? "") ?? [];
  const entry = entriesOf(doc).filter(({ type }) => type.list === list)[Number(index)];
  return warningInWords(entry, { message: messageOf(error) });
}

/** Why a water cannot be made: "terrain.waters[0].path: crosses itself" as "The river crosses itself." */
export function refusalInWords(water: Entry<WaterInput>, message: string): string {
  const [, option = "", reason = message] = /waters\[\d+\]\.?(\w*)[^:]*: (.*)/s.exec(message) ?? [];
  const whole = `The ${kindOf(water.input).toLowerCase()}`;
  const subject =
    { holes: "An island", outline: "The shore", path: whole, "": whole }[option] ?? `${whole}'s ${option}`;
  return inSentence(`${subject} ${reason}`);
}

/** An error about an entry of a library, whose name may be any text: "The style “my brick”, Chances, Ivy: must be…". */
export function libraryErrorInWords(library: Library | undefined, message: string): string {
  for (const [table, noun] of Object.entries(NOUNS)) {
    const name = namesIn(library, table).findLast((name) => message.startsWith(`library.${table}.${name}.`));
    if (name !== undefined)
      return `The ${noun} “${name}”, ${inSentence(message.slice(`library.${table}.${name}.`.length))}`;
  }
  return inSentence(message);
}
