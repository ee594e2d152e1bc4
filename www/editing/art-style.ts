// Puts an artist's parts and materials into a style, by their names.
import type { CustomStyle, FacadeRule, Slot } from "frontage";
import { plainRuleOf, withSlot } from "./slot-rules.ts";

/** Items in a list of a style: the core's own limit. */
export const LONGEST_LIST = 32;

/** The quietest of our styles, for all that the art leaves open. */
export const ART_BASE: CustomStyle = { extends: "plaster" };

const SURFACES = { wall: "walls", roof: "roofs", base: "bases", plinth: "bases", chimney: "chimneys" } as const;

/** Ours are shaped for our own windows and doors, and would cut through another's. */
const DISPLACED: Partial<Record<Slot, Slot[]>> = {
  window: ["surround", "shutters", "grille", "dressing"],
  door: ["doorway"],
};

/** "SM_InnerDoor01" as "sm", "inner" and "door". A plural counts as its singular. */
function wordsOf(name: string): string[] {
  const words = name.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ").toLowerCase();
  return (words.match(/\p{L}+/gu) ?? []).map((word) => word.replace(/s$/, ""));
}

/** The last of these that a name has, since "window_shutters" are shutters. Of two that end alike, the longer. */
function namesake<Name extends string>(name: string, candidates: readonly Name[]): Name | undefined {
  const text = ` ${wordsOf(name).join(" ")} `;
  const found = candidates.flatMap((candidate) => {
    const words = ` ${wordsOf(candidate).join(" ")} `;
    const start = text.lastIndexOf(words);
    return start < 0 ? [] : { candidate, start, end: start + words.length };
  });
  return found.sort((a, b) => b.end - a.end || a.start - b.start)[0]?.candidate;
}

/** Moves a part into one slot, or out of all. What of ours would stand in its way is switched off with it. */
export function withPartIn(rules: FacadeRule[], part: string, slot: Slot | undefined): FacadeRule[] {
  let changed = rules;
  const partsIn = (slot: Slot) => plainRuleOf(changed, slot)?.use;
  for (const other of new Set(rules.map((rule) => rule.slot))) {
    if (other === slot || !partsIn(other)?.includes(part)) continue;
    const rest = partsIn(other)?.filter((name) => name !== part) ?? [];
    changed = withSlot(changed, other, rest.length > 0 ? rest : undefined);
    const freed = rest.length > 0 ? [] : (DISPLACED[other] ?? []).filter((it) => partsIn(it)?.length === 0);
    for (const displaced of freed) changed = withSlot(changed, displaced, undefined);
  }
  if (!slot) return changed;
  changed = withSlot(changed, slot, [...(partsIn(slot) ?? []), part].slice(0, LONGEST_LIST));
  for (const displaced of DISPLACED[slot] ?? []) changed = withSlot(changed, displaced, partsIn(displaced) ?? []);
  return changed;
}

/**
 * The change that puts into a style all that it does not use yet, and whose name says where it belongs. Nothing if there
 * is none. The first of an artist's materials takes the place of ours, and later ones join it.
 */
export function changeForArt(
  style: CustomStyle,
  art: { parts: string[]; materials: string[] },
  slots: Slot[],
): CustomStyle | undefined {
  const { rules: earlier = [] } = style;
  const change: CustomStyle = {};
  for (const part of art.parts.filter((part) => !earlier.some(({ use }) => use.includes(part)))) {
    const slot = namesake(part, slots);
    if (slot) change.rules = withPartIn(change.rules ?? earlier, part, slot);
  }
  for (const material of art.materials) {
    const word = namesake(material, Object.keys(SURFACES) as (keyof typeof SURFACES)[]);
    const list = word && SURFACES[word];
    const own =
      list && (change[list] ?? style[list] ?? []).filter((surface) => art.materials.includes(surface.material));
    if (!own || own.length >= LONGEST_LIST || own.some((surface) => surface.material === material)) continue;
    change[list] = [...own, { material, colors: ["#ffffff"] }];
  }
  return Object.keys(change).length > 0 ? change : undefined;
}
