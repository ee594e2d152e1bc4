// The share of a block's lots that each building rule can expect.
import type { BuildingRule } from "frontage";

/** One for each rule, from 0 to 1. They fall short of 1 by the share of lots that no rule applies to. */
export function sharesOf(rules: BuildingRule[], frontages: number[]): number[] {
  const chancesOn = (frontage: number) => rules.map((rule) => (appliesTo(rule, frontage) ? (rule.chance ?? 1) : 0));
  const lots = frontages.length > 0 ? frontages.map(chancesOn) : [rules.map(({ chance = 1 }) => chance)];
  const totals = lots.map((chances) => chances.reduce((sum, chance) => sum + chance, 0) || 1);
  return rules.map((_, rule) => {
    return lots.reduce((sum, chances, lot) => sum + (chances[rule] ?? 0) / (totals[lot] ?? 1), 0) / lots.length;
  });
}

function appliesTo(rule: BuildingRule, frontage: number): boolean {
  const range = [rule.frontage ?? [0, Infinity]].flat();
  return Math.min(...range) <= frontage && frontage <= Math.max(...range);
}
