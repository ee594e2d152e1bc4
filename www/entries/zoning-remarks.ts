// The warnings of zoning, under the titles of its controls, and with the lots that share one counted.
import type { Document, TownInput, Warning } from "frontage";
import { fieldsOf, type Field } from "../schema.ts";
import { counted } from "../words.ts";
import type { Entry } from "./index.ts";
import { entryOf } from "./remarks.ts";
import { zoningOf } from "./town-districts.ts";
import { townOf } from "./town.ts";

export const isOfZoning = ({ code }: { code: string }): boolean => code === "zonedOut" || code === "pastLimit";

/** Other inputs have a `side` and a `depth` too, so these are looked up in the zoning alone. */
function limitsIn({ reason, message }: Warning): Field[] {
  return fieldsOf("Zoning").filter(({ name }) => (reason ?? message).includes(`\`${name}\``));
}

/** For `lots` that all have this warning. Without a count, it is said of the lot that the reader has in view. */
export function zoningSentence(warning: Warning, lots?: number): string {
  const titles = limitsIn(warning).map(({ title }) => `“${title}”`);
  const limits = `the zoning's ${new Intl.ListFormat("en-GB").format(titles)}`;
  const areSeveral = lots !== undefined && lots > 1;
  if (warning.code === "pastLimit") {
    const buildings = lots === undefined ? "The building" : counted(lots, "building");
    return `${buildings} ${areSeveral ? "are" : "is"} past ${limits}, being sized by hand or as small as can be.`;
  }
  const place = lots === undefined ? "this lot" : counted(lots, "lot");
  return `No building fits within ${limits} on ${place}, so ${areSeveral ? "they are yards" : "it is a yard"}.`;
}

/** A theme's districts have limits of their own, whose scraps of bare land are nothing that the user can mend. */
function isOfOwnLimit(town: TownInput, block: Entry, warning: Warning): boolean {
  const district = townOf(town)?.districts.find(({ blocks }) => blocks.includes(block.input.id ?? ""));
  const zoning = district && zoningOf(town, district.name);
  return !!zoning && limitsIn(warning).some(({ name }) => name in zoning);
}

/** One for each entry and limit. Those of a town's blocks are the town's, whose districts hold their zoning. */
export function zoningWarnings(doc: Document, warnings: Warning[]): Warning[] {
  const groups = new Map<string, { first: Warning; lots: Set<string> }>();
  for (const warning of warnings.filter(isOfZoning)) {
    const entry = entryOf(doc, warning);
    const town = entry?.town;
    if (town && !isOfOwnLimit(town.input, entry, warning)) continue;
    const key = JSON.stringify([town?.id ?? warning.entry, warning.code, limitsIn(warning).map(({ name }) => name)]);
    const group = groups.get(key) ?? {
      first: town ? { ...warning, entry: town.id, lot: undefined } : warning,
      lots: new Set(),
    };
    // Each level of detail warns of the same lot again.
    group.lots.add(`${warning.entry} ${warning.lot}`);
    groups.set(key, group);
  }
  return [...groups.values()].map(({ first, lots }) => {
    const lot = lots.size === 1 ? first.lot : undefined;
    return { ...first, lot, reason: zoningSentence(first, lot === undefined ? lots.size : undefined) };
  });
}
