// The terrain's setting: generated water that suits one town, and follows it.
//
// A setting does not name its town. It belongs to the nearest, if its centre lies within that.
import type { Document, Point, Terrain, TownInput } from "frontage";
import {
  boundsOf,
  clamp,
  distance,
  leastBy,
  middle,
  roundPoint,
  roundTo,
  subtract,
  toPoint,
} from "../editing/geometry.ts";
import { carry, type Motion } from "../editing/outline.ts";
import { withTerrain } from "./terrain.ts";
import { originPoint, radiusOfTown } from "./town.ts";
import { watersIn } from "./water.ts";

export type Setting = NonNullable<Terrain["setting"]>;

/** Metres: the limits of a setting's radius, as the core has them. */
const RADII = [40, 4000] as const;

const radiusOf = ({ radius, theme }: Pick<TownInput, "radius" | "theme">) =>
  clamp(radiusOfTown({ radius, theme }), ...RADII);

/** Roughly where a town lies, without laying it out. */
function siteOf(town: TownInput): { center: Point; radius: number } {
  const drawn = town.boundary ?? (town.radius ? undefined : town.streets?.flatMap(({ path }) => path));
  if (!drawn?.length) return { center: toPoint(town.center ?? originPoint(town)), radius: radiusOf(town) };
  const box = boundsOf(drawn.map(toPoint));
  const [width, depth] = subtract(box[1], box[0]);
  return { center: roundPoint(middle(box), 1), radius: clamp(Math.round((width + depth) / 4), ...RADII) };
}

export function townOfSetting({ terrain, towns = [] }: Document): TownInput | undefined {
  const center = terrain?.setting && toPoint(terrain.setting.center ?? [0, 0]);
  if (!center) return undefined;
  const nearest = leastBy(towns, (town) => distance(siteOf(town).center, center));
  return nearest && distance(siteOf(nearest).center, center) <= siteOf(nearest).radius ? nearest : undefined;
}

export const settingOf = (doc: Document, townId: string): Setting | undefined =>
  townOfSetting(doc)?.id === townId ? doc.terrain?.setting : undefined;

/** A terrain has one setting. If another town has it, that town keeps its water as given water. */
export function withSetting(doc: Document, townId: string, kind: Setting["kind"] | undefined): Document {
  const town = doc.towns?.find(({ id }) => id === townId);
  const isOwn = settingOf(doc, townId) !== undefined;
  if (!town || (!kind && !isOwn)) return doc;
  const setting = kind && { kind, seed: town.seed, ...siteOf(town) };
  return withTerrain(isOwn ? doc : withSettingFixed(doc), { setting });
}

/** The generated water stays as it is, as given water that can be edited. */
export function withSettingFixed(doc: Document): Document {
  if (!doc.terrain?.setting) return doc;
  return withTerrain(doc, { waters: watersIn(doc).map(({ input }) => input), setting: undefined });
}

export function withSettingChange(doc: Document, change: Partial<Setting>): Document {
  const setting = doc.terrain?.setting;
  return setting ? withTerrain(doc, { setting: { ...setting, ...change } }) : doc;
}

export function withSettingMoved(doc: Document, motion: Motion): Document {
  return withSettingChange(doc, { center: carry(motion)(doc.terrain?.setting?.center ?? [0, 0]) });
}

/**
 * The water grows with its town's radius. It also takes the town's new seed, unless it has been given a seed of its own
 * or streets have been drawn to suit it.
 */
export function withSettingFollowing(before: Document, after: Document): Document {
  const setting = after.terrain?.setting;
  const earlier = setting && before.towns !== after.towns ? townOfSetting(before) : undefined;
  const later = earlier && after.towns?.find(({ id }) => id === earlier.id);
  if (!setting || !earlier || !later) return after;
  const growth = earlier.boundary || later.boundary ? 1 : radiusOf(later) / radiusOf(earlier);
  const radius = growth === 1 ? setting.radius : clamp(roundTo(radiusOf(setting) * growth, 0.01), ...RADII);
  const seed = setting.seed === earlier.seed && !later.streets?.length ? later.seed : setting.seed;
  return radius === setting.radius && seed === setting.seed ? after : withSettingChange(after, { radius, seed });
}
