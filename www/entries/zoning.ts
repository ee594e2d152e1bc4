// Changes to one limit of a zoning, which a document holds as a whole.
import type { Zoning } from "frontage";
import { isSameValue } from "./themes.ts";

/**
 * A zoning that is given takes the place of the `usual` one whole, so it starts as a copy of that. `undefined` gives a
 * limit its usual value back, and a zoning that says nothing new is left out.
 */
export function changedZoning(given: Zoning | undefined, usual: Zoning, change: Zoning): Zoning | undefined {
  const changed = (Object.keys(change) as (keyof Zoning)[]).map((name) => [name, change[name] ?? usual[name]] as const);
  const limits = Object.entries({ ...(given ?? usual), ...(Object.fromEntries(changed) as Zoning) });
  const zoning = Object.fromEntries(limits.filter(([, value]) => value !== undefined && value !== null));
  return isSameValue(zoning, usual) ? undefined : zoning;
}
