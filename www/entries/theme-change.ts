// Turns entries into another kind of place. What the user chose stays, and all else follows the new theme.
//
// A document does not say who wrote a value. One counts as not chosen if it is the old theme's default, or if the entry
// came with it from an example or from its town.
import type { BlockInput, BuildingRule, Document, StyleChoice, TownInput } from "frontage";
import { PRESETS } from "../presets.ts";
import { isBlock } from "./block.ts";
import { takenFrom, withChange } from "./changes.ts";
import { findEntries, findEntry, type Entry, type EntryInput } from "./index.ts";
import { withEveryBuildingStyled } from "./styles.ts";
import { defaultsOf, isSameValue, kindsOf, stylesOf, takesTheme, themeOf, usualValue } from "./themes.ts";
import type { Themed, ThemedList, WholeTheme } from "./themes.ts";
import { withDistrictsCarried } from "./town-districts.ts";
import { originOf } from "./town-edits.ts";
import { grownPatternOf, patternOf } from "./town-input.ts";
import { isTown, STREET } from "./town.ts";

type Input = EntryInput & Themed & Record<string, unknown>;

/** The options that make an entry one kind of place or another, beside those that the themes themselves set. */
// prettier-ignore
const OF_CHARACTER: Record<ThemedList, string[]> = {
  blocks: [
    "method", "lotWidth", "lotDepthOffset", "overallInset", "defaultEdgeInset", "buildingRules", "vacancy", "sidewalk",
    "sidewalkKit", "infill",
  ],
  rows: ["infill", "spacing", "setback", "style"],
  towns: ["pattern", "blockSize", "density", "wall", "suburbs", "style"],
};

interface Change {
  from: WholeTheme;
  to: WholeTheme;
  /** Whether it is a block of a town, taken over or not. */
  isOfTown: boolean;
  /** The entry as an example or its town made it, in the old theme and in the new. */
  was?: Input;
  willBe?: Input;
}

export const isThemed = ({ type }: Pick<Entry, "type">): boolean => takesTheme(type.list) && type !== STREET;

export const themeOfEntry = ({ input, library }: Entry): WholeTheme =>
  themeOf({ theme: (input as Themed).theme, library });

export const hasTheme = ({ input }: Entry, theme: Themed["theme"]): boolean =>
  isSameValue((input as Themed).theme ?? undefined, theme ?? undefined);

/** Blocks that were taken over from a town follow it, unless they have been given another theme. */
export function withTheme(doc: Document, ids: string[], theme: Themed["theme"]): Document {
  const chosen = findEntries(doc, ids).filter(isThemed);
  const followers = chosen
    .filter(isTown)
    .flatMap((town) => takenFrom(doc, town).filter((block) => hasTheme(block, town.input.theme)));
  const changing = [...new Set([...chosen, ...followers])].filter((entry) => !hasTheme(entry, theme));
  const to = themeOf({ theme, library: doc.library });

  const changed = (towns: Document, entries: Entry[]) =>
    withChange(
      towns,
      entries.map(({ id }) => id),
      (entry) => {
        const earlier = findEntry(doc, entry.id) ?? entry;
        const [was, willBe] = modelsOf(earlier, doc, towns, theme);
        const change = {
          from: themeOfEntry(earlier),
          to,
          was,
          willBe,
          isOfTown: !!(earlier.town ?? originOf(doc, earlier)),
        };
        return { ...withSettingsFollowing(entry, change), theme } as EntryInput;
      },
    );
  // A block's new district is known only once its town has been laid out anew.
  const towns = changing.filter(isTown);
  const others = changing.filter((entry) => !isTown(entry));
  const laidOut = towns.length > 0 ? changed(doc, towns) : doc;
  return withEveryBuildingStyled(others.length > 0 ? changed(laidOut, others) : laidOut);
}

/** What a town or an example makes of an entry before and after the change, if it came from either. */
function modelsOf(entry: Entry, before: Document, after: Document, theme: Themed["theme"]): (Input | undefined)[] {
  const inTheme = (model?: Themed) => (model && isSameValue(model.theme, theme) ? (model as Input) : undefined);
  if (entry.town) return [entry.input as Input];
  if (originOf(before, entry))
    return [originOf(before, entry)?.block as Input | undefined, inTheme(originOf(after, entry)?.block)];
  const { name, seed, seedsBySide } = entry.input as BlockInput;
  const examples = seedsBySide
    ? []
    : PRESETS.flatMap(({ doc }) => (doc[entry.type.list as ThemedList] ?? []) as Input[]);
  const example = examples.find((it) => it.name === name) ?? examples.find((it) => it.seed === seed);
  // Only an entry that is beyond doubt the example's gets the example's settings back.
  return [example, example?.name === name && example?.seed === seed ? inTheme(example) : undefined];
}

/** A link leaves out a rule's usual chance, and a town writes it down. */
const comparable = (option: string, value: unknown) =>
  option === "buildingRules" ? ((value ?? []) as BuildingRule[]).map((rule) => ({ chance: 1, ...rule })) : value;

/** The options that say how much land an entry takes, which keep their values whoever chose them. */
function optionsOfLand(entry: Entry, isOfTown: boolean): string[] {
  if (!isBlock(entry)) return ["interpolation"];
  if (entry.input.lots) return ["interpolation", "streetWidth", "streetInset", "overallInset"];
  return ["interpolation", ...(isOfTown ? ["streetWidth", "streetInset"] : [])];
}

function withSettingsFollowing(entry: Entry, change: Change): Input {
  const { from, to, was, willBe, isOfTown } = change;
  const list = entry.type.list as ThemedList;
  const input = entry.input as Input;
  const ofThemes = Object.keys({ ...defaultsOf(from, list), ...defaultsOf(to, list) });
  const valueOf = (option: string) => (input[option] === undefined ? usualValue(from, list, option) : input[option]);
  const is = (option: string, value: unknown) =>
    isSameValue(comparable(option, valueOf(option)), comparable(option, value));
  // A block's `basis` lists all that has changed since it was taken over.
  const isAsTaken = (option: string) => isOfTown && !Object.hasOwn(input.basis ?? {}, option);
  const cameWith = (option: string) =>
    OF_CHARACTER[list].includes(option) ? isAsTaken(option) || (was && is(option, was[option])) : false;

  const settings: Input = {};
  for (const option of new Set([...OF_CHARACTER[list], ...ofThemes])) {
    if (is(option, usualValue(from, list, option)) || cameWith(option)) settings[option] = willBe?.[option];
  }
  // Its district's zoning may be the user's, and so gives way only to that of its new district.
  if (isOfTown && willBe && is("zoning", was?.zoning)) settings.zoning = willBe.zoning;
  for (const option of optionsOfLand(entry, isOfTown).filter((option) => option in settings)) {
    settings[option] = is(option, usualValue(to, list, option)) ? undefined : valueOf(option);
  }

  const isForeign = (style: StyleChoice | undefined) => belongsOnlyTo(style, stylesOf(from), stylesOf(to));
  if (isForeign(input.style as StyleChoice | undefined)) settings.style = undefined;
  if (isBlock(entry) && !("buildingRules" in settings))
    settings.buildingRules = rulesFollowing(entry.input.buildingRules ?? [], change);
  if (!isTown(entry)) return { ...input, ...settings };
  // A radius that was given is the town's outline.
  const town = { ...entry.input, ...settings, radius: entry.input.radius };
  const drawn = town.streets?.length ? streetsFollowing(entry.input, change) : {};
  return withDistrictsCarried({ ...town, ...drawn }, from, to) as Input;
}

const belongsOnlyTo = (choice: unknown, own: string[], others: string[]) =>
  typeof choice === "string" && own.includes(choice) && !others.includes(choice);

/** A rule for a kind of the old theme keeps only what says where it applies, and what is allowed there. */
function rulesFollowing(rules: BuildingRule[], { from, to }: Change): BuildingRule[] | undefined {
  const followed = rules.map((rule): BuildingRule => {
    const style = belongsOnlyTo(rule.style, stylesOf(from), stylesOf(to)) ? undefined : rule.style;
    const { chance, frontage, zoning, catalogue } = rule;
    if (belongsOnlyTo(rule.kind, kindsOf(from), kindsOf(to))) return { chance, frontage, zoning, catalogue, style };
    return style === rule.style ? rule : { ...rule, style };
  });
  if (followed.every((rule, i) => rule === rules[i])) return rules;
  const asksSomething = (rule: BuildingRule) =>
    Object.entries(rule).some(([option, value]) => value !== undefined && option !== "chance" && option !== "frontage");
  return followed.some(asksSomething) ? followed : undefined;
}

/** Where streets are drawn, the page writes the pattern down. One that was the old theme's becomes the new one's. */
function streetsFollowing(town: TownInput, { from, to }: Change): TownInput {
  const pattern = patternOf(town) === grownPatternOf(from) ? grownPatternOf(to) : patternOf(town);
  return { pattern: pattern === "none" ? undefined : pattern };
}

/** The options that an entry sets itself, and that its theme would otherwise decide. */
export function overridingOptions(entry: Entry): string[] {
  const list = entry.type.list as ThemedList;
  const overrides = ([option, usual]: [string, unknown]) => {
    const given = (entry.input as Input)[option];
    const isOfLand = ["radius", ...optionsOfLand(entry, true)].includes(option);
    return given !== undefined && !isSameValue(given, usual) && !isOfLand;
  };
  return Object.entries(defaultsOf(themeOfEntry(entry), list))
    .filter(overrides)
    .map(([option]) => option);
}
