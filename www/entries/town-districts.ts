// A town's own changes to its districts: their zoning, and what becomes of them under another theme.
import type { District, TownInput, Zoning } from "frontage";
import { builtInThemes } from "./built-in.ts";
import { isSameValue, themeOf, type WholeTheme } from "./themes.ts";

type Change = District & { extends?: string };

/** Keeps a district of another theme to the blocks that are painted with it. */
const PAINT_ONLY = { chance: 0, place: "wards" } as const;

const ownIn = <Value>(table: Record<string, Value> | undefined, name: string) =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

function builtInDistrict(name: string): District | undefined {
  return Object.values(builtInThemes()).flatMap(({ districts }) => ownIn(districts, name) ?? [])[0];
}

/** The zoning that a district has while the town gives it none. */
export function usualZoningOf(town: TownInput, name: string): Zoning {
  const theme = themeOf(town);
  const base = ownIn(town.districts, name)?.extends ?? name;
  const district = ownIn(theme.districts, base) ?? builtInDistrict(base);
  return district?.block?.zoning ?? theme.block.zoning ?? {};
}

export const zoningOf = (town: TownInput, name: string): Zoning | undefined =>
  ownIn(town.districts, name)?.block?.zoning;

export const hasZoningOfOtherTheme = (town: TownInput): boolean =>
  Object.entries(town.districts ?? {}).some(
    ([name, change]) => change?.chance === 0 && change.block?.zoning && !ownIn(themeOf(town).districts, name),
  );

/** A change that says no more than the name of its district is left out. */
function withDistrict(town: TownInput, name: string, change: Change): TownInput {
  const said = Object.entries(change).filter(([, value]) => value !== undefined);
  const isIdle = said.every(([field, value]) => field === "extends" && value === name);
  const all = Object.entries({ ...town.districts, [name]: Object.fromEntries(said) });
  const districts = all.filter(([other]) => other !== name || !isIdle);
  return { ...town, districts: districts.length > 0 ? Object.fromEntries(districts) : undefined };
}

/**
 * A new change names the district that it extends. Otherwise it would become a district of its own once the town has
 * no use for the theme's, as when a harbour loses its water.
 */
export function withDistrictZoning(town: TownInput, name: string, zoning: Zoning | undefined): TownInput {
  const isOfTheme = ownIn(themeOf(town).districts, name) !== undefined;
  const change = ownIn(town.districts, name) ?? { extends: name, ...(!isOfTheme && PAINT_ONLY) };
  const options = Object.entries({ ...change.block, zoning }).filter(([, value]) => value !== undefined);
  return withDistrict(town, name, { ...change, block: options.length > 0 ? Object.fromEntries(options) : undefined });
}

/** Changes to districts that the new theme lacks are kept for painted blocks only, until a theme has them again. */
export function withDistrictsCarried(town: TownInput, from: WholeTheme, to: WholeTheme): TownInput {
  const painted = (town.zones ?? []).map(({ district }) => district);
  return [...new Set([...Object.keys(town.districts ?? {}), ...painted])].reduce((carried, name) => {
    const change = ownIn(town.districts, name);
    if (change === null) return carried;
    const base = change?.extends ?? name;
    if (ownIn(to.districts, base)) {
      const isPaintOnly = isSameValue({ chance: change?.chance, place: change?.place }, PAINT_ONLY);
      const restored = { ...change, extends: base, chance: undefined, place: undefined };
      return isPaintOnly && base === name ? withDistrict(carried, name, restored) : carried;
    }
    // The core itself keeps paint of a built-in district that the town does not change.
    const isBuiltIn = builtInDistrict(base) !== undefined;
    if (!ownIn(from.districts, base) || (isBuiltIn && (!change || base !== name))) return carried;
    return withDistrict(carried, name, { ...change, extends: isBuiltIn ? base : undefined, ...PAINT_ONLY });
  }, town);
}
