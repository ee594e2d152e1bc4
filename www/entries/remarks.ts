// What the core says of a document's entries, with entries and lots called what the page calls them.
import type { Document, FrontageError, Point, Warning } from "frontage";
import { bearing, innerPoint, subtract } from "../editing/geometry.ts";
import { inSentence } from "../phrasing.ts";
import { capitalised, compassPoint, inWords, messageOf } from "../words.ts";
import { findLot, isBlock } from "./block.ts";
import { centreOf, entriesOf, findEntry, titleOf, type Entry } from "./index.ts";
import { indexOfHouse } from "./row.ts";
import { groundIdOf, isTown } from "./town.ts";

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

/** The entry that a warning names. A town's streets stand for the town. */
export function entryOf(doc: Document, { entry: id }: Pick<Warning, "entry">): Entry | undefined {
  return findEntry(doc, id) ?? entriesOf(doc).find((entry) => isTown(entry) && groundIdOf(entry) === id);
}

/** A warning as a sentence, after the title of its entry and the name of its lot. */
export function warningInWords(entry: Entry | undefined, { message, reason, lot }: Omit<Warning, "code">): string {
  const subject = [entry && titleOf(entry), lot && nameOfLot(entry, lot)].filter(Boolean).join(", ");
  const sentence = capitalised(inSentence(reason ?? message, entry?.type.list));
  return subject ? `${subject}: ${sentence}` : sentence;
}

/** An error about a whole document, whose `path` may start at one of its entries. */
export function errorInWords(doc: Document, error: unknown): string {
  const [, list, index] = /^(\w+)\[(\d+)\]/.exec((error as Partial<FrontageError> | undefined)?.path ?? "") ?? [];
  const entry = entriesOf(doc).filter(({ type }) => type.list === list)[Number(index)];
  return warningInWords(entry, { message: messageOf(error) });
}
