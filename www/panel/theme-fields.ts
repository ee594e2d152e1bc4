// Fits the schema's controls to a theme: their defaults, the reach of their sliders and the order of their menus.
import type { Library } from "frontage";
import { builtInNames, builtInThemes } from "../entries/built-in.ts";
import { namesIn } from "../entries/library.ts";
import { standsFor } from "../entries/styles.ts";
import { defaultsOf, inputNameOf, kindNamed, kindsOf, rulesOf, stylesOf, themeOf } from "../entries/themes.ts";
import type { ThemedList, WholeTheme } from "../entries/themes.ts";
import { fieldsOf, type ChoiceGroup, type Field } from "../schema.ts";
import { inWords } from "../words.ts";

/** A slider reaches this many times as far as the largest value that its theme uses. */
const HEADROOM = 1.25;
/** A theme or a kind with more storeys than this builds towers. */
const MOST_LOW_STOREYS = 8;
/** Where towers are built, the far ends of the sliders that decide their size, each in its own unit. */
const TOWER_REACH: Partial<Record<string, number>> = {
  storeys: 60,
  height: 220,
  maxHeight: 220,
  maxFloorAreaRatio: 20,
  targetFloorAreaRatio: 20,
};

const numbersIn = (values: unknown[]) => values.flat().filter((value) => typeof value === "number");

function reaching(field: Field, least: number, most: number): Field {
  if (!("slider" in field.shape)) return field;
  const { slider, maximum = Infinity } = field.shape;
  const [min, max, step] = slider;
  const reach = Math.min(Math.max(max, Math.ceil(most / step) * step), Math.max(maximum, max));
  return { ...field, shape: { ...field.shape, slider: [Math.min(min, Math.floor(least / step) * step), reach, step] } };
}

/** The options of an entry, with its theme's defaults. The theme itself has a control of its own. */
export function fieldsIn(theme: WholeTheme, list: ThemedList): Field[] {
  const defaults = defaultsOf(theme, list);
  const districts = list === "blocks" ? Object.values(theme.districts).map(({ block }) => block ?? {}) : [];
  return fieldsOf(inputNameOf(list))
    .filter(({ name }) => name !== "theme")
    .map((field) => {
      const own = field.name in defaults ? { ...field, default: defaults[field.name] ?? undefined } : field;
      const used = numbersIn([defaults, ...districts].map((it) => (it as typeof defaults)[field.name]));
      return used.length > 0 ? reaching(own, Math.min(...used), HEADROOM * Math.max(...used)) : own;
    });
}

/** `kind` is that of the building or the rule whose option this is. */
export function withTowerReach(field: Field, theme: WholeTheme, library?: Library, kind?: unknown): Field {
  const reach = TOWER_REACH[field.name];
  if (reach === undefined) return field;
  const kinds = [...kindsOf(theme), ...(typeof kind === "string" ? [kind] : [])];
  const sized = [...kinds.map((name) => kindNamed(name, library)), ...rulesOf(theme)];
  const buildsTowers = numbersIn(sized.map(({ storeys }) => storeys)).some((storeys) => storeys > MOST_LOW_STOREYS);
  return buildsTowers ? reaching(field, Infinity, reach) : field;
}

/** The library's own kinds or styles, then the theme's, then those of the other themes. Each is listed once. */
export function groupsOf(table: "kinds" | "styles", theme: WholeTheme, library?: Library): ChoiceGroup[] {
  const builtIn = builtInNames(table);
  const unlisted = new Set([...namesIn(library, table), ...builtIn]);
  const take = (title: string, names: string[]) => ({ title, choices: names.filter((name) => unlisted.delete(name)) });
  const ofTheme = (theme: WholeTheme) => take(inWords(theme.name), (table === "kinds" ? kindsOf : stylesOf)(theme));
  const own = namesIn(library, table).filter((name) => !builtIn.includes(name));
  const groups = [take("Your own", own), ...[theme, themeOf({}), ...Object.values(builtInThemes())].map(ofTheme)];
  return [...groups, take("Other", builtIn)].filter(({ choices }) => choices.length > 0);
}

/** A built-in style that stands for one of the library says so. */
export function withGroups(field: Field, theme: WholeTheme, library?: Library): Field {
  const { shape } = field;
  if (shape.kind !== "choice" || !shape.table) return field;
  const groups = groupsOf(shape.table, theme, library);
  const choices = groups.flatMap(({ choices }) => choices);
  const labels = (shape.table === "styles" ? choices : []).flatMap((name) => {
    const own = standsFor(library, name);
    return own === undefined ? [] : [[name, `${inWords(name)} (as ${own})`] as const];
  });
  return { ...field, shape: { ...shape, choices, groups, labels: Object.fromEntries(labels) } };
}
