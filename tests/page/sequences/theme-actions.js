// What a user may do with themes and zoning. Each has the form of those in actions.js.
import assert from "node:assert/strict";
import { changedZoning } from "../../../www/entries/zoning.ts";
import { inFull, themeOf } from "../../../www/entries/themes.ts";
import { usualZoningOf, withDistrictZoning, zoningOf } from "../../../www/entries/town-districts.ts";

const THEMES = ["oldTown", "modern", "suburb", "mediterranean"];
/** The high ends are left out, since towers are slow to plan. */
const LIMITS = {
  front: [0, 3, 30],
  side: [0, 2],
  rear: [4],
  depth: [[8, 10], 14],
  maxHeight: [2, 7, 12],
  maxCoverage: [0.3, 0.7],
  maxFloorAreaRatio: [0.5, 2],
  targetFloorAreaRatio: [1.5],
};

const someThemed = (page, dice) =>
  dice.pick((dice.chance(0.8) ? page.entries.value : page.shownEntries.value).filter(page.isThemed));

function someLimit(dice) {
  const name = dice.pick(Object.keys(LIMITS));
  return { [name]: dice.pick([...LIMITS[name], undefined]) };
}

function changeTheme(page, dice) {
  const [entry, theme] = [someThemed(page, dice), dice.pick(THEMES)];
  if (!entry) return undefined;
  const before = page.doc.value;
  const isDone = page.changeTheme([entry.id], theme);
  const check = () => {
    if (!isDone) return assert.ok(page.doc.value === before && page.refusal.value.message, "a refusal says why");
    const now = page.findEntry(page.doc.value, entry.id);
    assert.equal(now.input.theme ?? "oldTown", theme, "it has the theme");
    assert.deepEqual(now.type.outline(now.input), entry.type.outline(entry.input), "its outline is the same");
    if (page.isBlock(now) && !entry.town && entry.input.zoning?.rear === LIMITS.rear[0] && !entry.id.includes(":"))
      assert.equal(inFull("blocks", now.input).zoning.rear, LIMITS.rear[0], "its own zoning stays");
  };
  return { said: `give ${entry.id} the theme ${theme}`, check };
}

function zone(page, dice) {
  const [entry, limit] = [someThemed(page, dice), someLimit(dice)];
  if (!entry || entry.type.list === "rows") return undefined;
  const said = `zone ${entry.id} with ${Object.entries(limit)}`;
  if (page.isTown(entry)) {
    const name = dice.pick(page.townOf(entry.input)?.districts ?? [])?.name;
    if (name === undefined) return undefined;
    const zoning = changedZoning(zoningOf(entry.input, name), usualZoningOf(entry.input, name), limit);
    assert.ok(
      page.editTown(entry.id, (town) => withDistrictZoning(town, name, zoning)),
      page.refusal.value?.message,
    );
    return { said: `${said} in ${name}` };
  }
  const [rule, ...rules] = inFull("blocks", entry.input).buildingRules ?? [];
  const isOfRule = rule !== undefined && dice.chance(0.5);
  page.changeOf(entry)(
    isOfRule
      ? { buildingRules: [{ ...rule, zoning: changedZoning(rule.zoning, {}, limit) }, ...rules] }
      : { zoning: changedZoning(entry.input.zoning, themeOf(entry.input).block.zoning ?? {}, limit) },
  );
  return { said: isOfRule ? `${said} in its first rule` : said };
}

/** Each with its weight. */
export const THEME_ACTIONS = [
  [22, changeTheme],
  [22, zone],
];
