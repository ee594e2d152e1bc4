// The warnings of zoning, under the titles of its controls, and with the lots that share one counted.
import type { Document, Warning } from "frontage";
import { fieldsOf } from "../schema.ts";
import { counted } from "../words.ts";
import { entryOf } from "./remarks.ts";

export const isOfZoning = ({ code }: { code: string }): boolean => code === "zonedOut" || code === "pastLimit";

/** Other inputs have a `side` and a `depth` too, so these titles are looked up in the zoning alone. */
function limitsIn({ reason, message }: Warning): string[] {
  return fieldsOf("Zoning").flatMap(({ name, title }) => ((reason ?? message).includes(`\`${name}\``) ? title : []));
}

/** For `lots` that all have this warning. */
export function zoningSentence(warning: Warning, lots = 1): string {
  const titles = limitsIn(warning);
  const limits = `the zoning's ${new Intl.ListFormat("en-GB").format(titles.map((title) => `“${title}”`))}`;
  if (warning.code === "pastLimit") {
    const buildings = lots > 1 ? `${counted(lots, "building")} are` : "The building is";
    return `${buildings} past ${limits}, being sized by hand or as small as can be.`;
  }
  const place = lots > 1 ? `on ${counted(lots, "lot")}, so they are yards` : "on this lot, so it is a yard";
  return `No building fits within ${limits} ${place}.`;
}

/** One for each entry and limit. Those of a town's blocks are the town's, whose districts hold their zoning. */
export function zoningWarnings(doc: Document, warnings: Warning[]): Warning[] {
  const groups = new Map<string, { first: Warning; lots: Set<string> }>();
  for (const warning of warnings.filter(isOfZoning)) {
    const town = entryOf(doc, warning)?.town;
    const key = JSON.stringify([town?.id ?? warning.entry, warning.code, limitsIn(warning)]);
    const group = groups.get(key) ?? {
      first: town ? { ...warning, entry: town.id, lot: undefined } : warning,
      lots: new Set(),
    };
    // Each level of detail warns of the same lot again.
    group.lots.add(`${warning.entry} ${warning.lot}`);
    groups.set(key, group);
  }
  return [...groups.values()].map(({ first, lots }) => {
    const sentence = zoningSentence(first, lots.size);
    const lot = lots.size === 1 ? first.lot : undefined;
    return {
      ...first,
      lot,
      reason:
        lot === undefined ? sentence.replace("this lot", "one lot").replace("The building", "One building") : sentence,
    };
  });
}
