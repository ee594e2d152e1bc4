// What the place where the walker stands is called.
import type { BuildingPlan, Point } from "frontage";
import type { Entry } from "../entries/index.ts";
import { laidStreetAt } from "../entries/street-names.ts";
import { isTown, townOf } from "../entries/town.ts";
import { inWords } from "../words.ts";
import type { Surroundings } from "./surroundings.ts";

/** Its name, or else its kind. */
export function buildingName({ buildings = [] }: Surroundings, plan: BuildingPlan): string {
  return buildings.find((building) => building.plan === plan)?.name ?? inWords(plan.kind);
}

/** The street and its town, as far as they have names. `shown` are all the entries of a document. */
export function outdoorName(shown: Entry[], at: Point): string {
  for (const { input } of shown.filter(isTown)) {
    const layout = townOf(input);
    const street = layout && laidStreetAt(layout, at)?.name;
    if (street?.trim()) return [street, input.name ?? layout?.name].filter(Boolean).join(" · ");
  }
  return "Outdoors";
}
