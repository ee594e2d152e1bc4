// Gives a newly drawn entry the theme of the work that it joins.
import type { BuildingInput, Document, TownInput } from "frontage";
import { area, roundTo, toPoint } from "../editing/geometry.ts";
import { BUILDING } from "./building.ts";
import { entriesOf, type Entry, type EntryInput, type EntryType } from "./index.ts";
import { hasTheme, isThemed } from "./theme-change.ts";
import { kindNamed, themeOf, type Themed } from "./themes.ts";
import { isTown, radiusOfTown, USUAL_RADIUS } from "./town.ts";

/** Metres: that of the slider. */
const RADIUS_STEP = 10;

/** The theme that most of a work has, or of two that tie the later. A town goes before any number of blocks and rows. */
export function themeOfWork(doc: Document): Themed["theme"] {
  const themed = entriesOf(doc).filter((entry) => isThemed(entry) && !entry.input.hidden);
  const voters: Entry[] = themed.some(isTown) ? themed.filter(isTown) : themed;
  const votes = new Map<string, { theme: Themed["theme"]; count: number }>();
  let winner: Themed["theme"];
  let most = 0;
  for (const { input } of voters) {
    const { theme } = input as Themed;
    const vote = votes.get(JSON.stringify(theme ?? null)) ?? { theme, count: 0 };
    votes.set(JSON.stringify(theme ?? null), vote);
    if (++vote.count >= most) [winner, most] = [theme, vote.count];
  }
  return winner;
}

/** The other entries that would change if the whole work took this one's theme. */
export const entriesUnlike = (doc: Document, { input }: Entry): Entry[] =>
  entriesOf(doc).filter((entry) => isThemed(entry) && !hasTheme(entry, (input as Themed).theme));

export function inThemeOfWork<Input extends EntryInput>(doc: Document, type: EntryType, input: Input): Input {
  const theme = themeOfWork(doc);
  if (!theme) return input;
  const themed = { theme, library: doc.library };
  if (type === BUILDING) return { ...input, kind: (input as BuildingInput).kind ?? likeliestKind(themed, input) };
  if (!isThemed({ type })) return input;
  const { streets, radius } = input as TownInput;
  if (streets) return { ...input, theme };
  // A placed town is as much larger as its theme's towns are, so that it has about as many blocks.
  const growth = radiusOfTown(themed) / USUAL_RADIUS;
  return { ...input, theme, ...(radius && { radius: roundTo(radius * growth, RADIUS_STEP) }) };
}

/** A building has no theme, so it takes the commonest of the theme's kinds that suits its footprint. */
function likeliestKind(themed: Themed, { footprint = [] }: BuildingInput): string | undefined {
  const size = Math.abs(area(footprint.map(toPoint)));
  const misfit = (kind = "") => {
    const range = [kindNamed(kind, themed.library).footprintArea ?? size].flat();
    return Math.max(Math.min(...range) - size, size - Math.max(...range), 0);
  };
  const shares = themeOf(themed).kinds.filter(({ chance }) => chance !== 0);
  return shares.sort((a, b) => misfit(a.kind) - misfit(b.kind) || (b.chance ?? 1) - (a.chance ?? 1))[0]?.kind;
}
