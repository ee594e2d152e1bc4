// The new building defaults, which only ever hold what a block would accept as its rule.
import type { BuildingRule } from "frontage";
import { BLOCK } from "../entries/block.ts";
import { inSentence } from "../phrasing.ts";
import { messageOf } from "../words.ts";
import { newBuildingDefaults } from "./preferences.ts";

/** A block with little to generate, to try a rule on. */
// prettier-ignore
const TRIAL_OUTLINE = [[0, 0], [12, 0], [12, 12], [0, 12]];

function faultOf(rule: BuildingRule): string | undefined {
  try {
    BLOCK.check({ outline: TRIAL_OUTLINE, buildingRules: [rule] });
    return undefined;
  } catch (error) {
    return inSentence(messageOf(error).replace("buildingRules[0].", ""));
  }
}

/** Gives the reason if the change is refused. */
export function changeDefaults(change: BuildingRule): string | undefined {
  const changed = { ...newBuildingDefaults.value, ...change };
  const fault = faultOf(changed);
  if (!fault) newBuildingDefaults.value = changed;
  return fault;
}

/** The browser's storage may hold anything, and one bad value would refuse every new outline. */
export function dropRefusedDefaults(): void {
  const stored = Object.entries<unknown>({ ...newBuildingDefaults.value });
  const accepted = stored.filter(([name, value]) => !faultOf({ [name]: value }));
  if (accepted.length < stored.length) newBuildingDefaults.value = Object.fromEntries(accepted);
}
