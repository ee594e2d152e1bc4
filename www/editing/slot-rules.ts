// A style's rules, seen slot by slot. The planner writes one plain rule to a slot, and keeps those with conditions.
import type { FacadeRule, Slot } from "frontage";
import { inWords } from "../words.ts";

const CONDITIONS = ["chance", "share", "floors", "facing", "rooms", "is", "with", "without", "width", "beside", "above"] as const; // prettier-ignore

const isGiven = (value: unknown) => (Array.isArray(value) ? value.length > 0 : value !== undefined && value !== null);

export const hasConditions = (rule: FacadeRule): boolean => CONDITIONS.some((name) => isGiven(rule[name]));

export const plainRuleOf = (rules: FacadeRule[], slot: Slot): FacadeRule | undefined =>
  rules.find((rule) => rule.slot === slot && !hasConditions(rule));

/** No parts leave the slot empty, and `undefined` leaves it to the usual rules. Rules with conditions come first. */
export function withSlot(rules: FacadeRule[], slot: Slot, parts: string[] | undefined): FacadeRule[] {
  const plain = plainRuleOf(rules, slot);
  if (!parts) return rules.filter((rule) => rule.slot !== slot || hasConditions(rule));
  const use = [...new Set(parts)];
  if (!plain) return [...rules, { slot, use }];
  const { weights: earlier = [], ...rest } = plain;
  const weights = use.map((part) => earlier[plain.use.indexOf(part)] ?? 1);
  const isWeighted = new Set(weights).size > 1;
  return rules.with(rules.indexOf(plain), { ...rest, use, ...(isWeighted && { weights }) });
}

/** Such as "Iron balcony: floors 1 to 2, facing the street". */
export function ruleInWords(rule: FacadeRule): string {
  const { floors, facing = [], rooms = [], is = [], with: having = [], without = [] } = rule;
  const percent = (share: number) => `${Math.round(100 * share)}%`;
  const conditions = [
    isGiven(floors) && (Array.isArray(floors) ? `floors ${floors.join(" to ")}` : `floor ${String(floors)}`),
    facing.length > 0 && `facing ${facing.join(" or ")}`,
    rooms.length > 0 && `for ${rooms.join(" or ")}`,
    is.length > 0 && `where it is ${is.join(" or ")}`,
    having.length > 0 && `with ${having.join(" and ")}`,
    without.length > 0 && `without ${without.join(" or ")}`,
    isGiven(rule.width) && `at least ${rule.width} m wide`,
    isGiven(rule.beside) && `with ${rule.beside} of wall beside it`,
    isGiven(rule.above) && `with ${rule.above} m of wall above`,
    typeof rule.chance === "number" && `on ${percent(rule.chance)} of buildings`,
    typeof rule.share === "number" && `in ${percent(rule.share)} of places`,
  ];
  return `${rule.use.map(inWords).join(" or ") || "Nothing"}: ${conditions.filter(Boolean).join(", ")}`;
}
