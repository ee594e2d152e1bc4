// What the core says of a document's entries, with entries and lots called what the page calls them.
import type { Document, Point } from "frontage";
import { bearing, innerPoint, subtract } from "../editing/geometry.ts";
import { inSentence } from "../phrasing.ts";
import { capitalised, compassPoint, inWords } from "../words.ts";
import { findLot, isBlock } from "./block.ts";
import { centreOf, entriesOf, findEntry, shownEntriesOf, titleOf, type Entry } from "./index.ts";
import { indexOfHouse } from "./row.ts";

/** The id of a block's lot. */
const LOT = String.raw`[a-z]\d+`;
/** "lot b8", or "house 3" with the index of a row's house. */
const ONE_LOT = new RegExp(String.raw`\b[Ll]ot (${LOT})\b|\bhouse (\d+)(?=: )`, "g");
/** ": b1, b2 and 3 more." */
const LOT_LIST = new RegExp(String.raw`(?<=: )${LOT}(?:, ${LOT})*(?=(?: and \d+ more)?\.?$)`);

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

/** The first lot that a message is about. */
export function lotIn(message: string): string | undefined {
  const [, lot, house] = [...message.matchAll(ONE_LOT)][0] ?? [];
  return house === undefined ? (lot ?? LOT_LIST.exec(message)?.[0].split(", ")[0]) : `h${house}`;
}

/** A message about one entry as a sentence, after the entry's title. */
export function remarkInWords(entry: Entry | undefined, message: string): string {
  const named = inSentence(message.replace(/^lot \w+: |^house \d+: /, ""), entry?.type.list)
    .replace(/There is no lot \w+/, "The lot that was chosen is gone")
    .replace(ONE_LOT, (_, lot?: string, house?: string) => nameOfLot(entry, lot ?? `h${house}`))
    .replace(LOT_LIST, (list) => list.replace(/\w+/g, (lot) => nameOfLot(entry, lot)))
    .replace(/(?<=^Houses )(\d+) and (\d+)/, (_, left, right) => `${Number(left) + 1} and ${Number(right) + 1}`);
  const lot = /^(lot|house) \w+: /.test(message) ? lotIn(message) : undefined;
  const subject = [entry && titleOf(entry), lot && nameOfLot(entry, lot)].filter(Boolean).join(", ");
  return subject ? `${subject}: ${capitalised(named)}` : capitalised(named);
}

/** A message about a whole document, which may start with the place, the name or the id of an entry. */
export function reportInWords(doc: Document, message: string): string {
  const [, list, index] = /^(\w+)\[(\d+)\]/.exec(message) ?? [];
  const placed = entriesOf(doc).filter(({ type }) => type.list === list)[Number(index)];
  if (placed) return remarkInWords(placed, message);

  const labelOf = ({ id, input }: Entry) => `${input.name ?? id}: `;
  const named = shownEntriesOf(doc).find((entry) => message.startsWith(labelOf(entry)));
  if (named) return remarkInWords(named, message.slice(labelOf(named).length));

  const [label = "", town] = /^(\S+)\/streets: /.exec(message) ?? [];
  if (town) return remarkInWords(findEntry(doc, town), message.slice(label.length));

  // A battle map names a building by the ids of its entry and its lot.
  const withBuilding = message.replace(
    /(?<=gives )(.+?)(?: ([a-z]\d+))?(?= a picture)/,
    (_, id: string, lot?: string) => {
      const entry = findEntry(doc, id);
      return [lot && nameOfLot(entry, lot), entry ? titleOf(entry) : "a building"].filter(Boolean).join(" of ");
    },
  );
  return inSentence(withBuilding);
}
