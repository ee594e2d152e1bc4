// An entry's theme, read whole as the core reads it, and what follows from it: defaults, kinds and styles.
import type {
  BuildingInput,
  BuildingRule,
  CustomKind,
  CustomTheme,
  Kind,
  Library,
  Monument,
  Theme,
  ThemeChoice,
  TownInput,
} from "frontage";
import { defaultOf } from "../schema.ts";
import { builtInKinds, builtInThemes } from "./built-in.ts";
import { remembered } from "./entry-type.ts";
import { entryIn } from "./library.ts";

export type WholeTheme = Required<Theme>;
type Options = Record<string, unknown>;

/** An input, with the library that it has been lent. */
export interface Themed {
  theme?: ThemeChoice;
  library?: Library;
}

/** That of an input which names none. */
export const USUAL_THEME = "oldTown";

/** The lists whose entries take a theme, each with the theme's field that has its defaults, and its input's name. */
const THEMED = {
  blocks: ["block", "BlockInput"],
  rows: ["row", "RowInput"],
  towns: ["town", "TownInput"],
} as const;
export type ThemedList = keyof typeof THEMED;

export const takesTheme = (list: string): list is ThemedList => list in THEMED;
export const inputNameOf = (list: ThemedList): string => THEMED[list][1];

/** The core's limit on a chain of `extends`. A library with a longer one is refused, but may be read before that. */
const LONGEST_CHAIN = 16;
const NO_LIBRARY: Library = {};

const isObject = (value: unknown): value is Options =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** As a JSON merge patch: objects change field by field, and null removes one. */
function patched(base: unknown, change: unknown): unknown {
  if (!isObject(change)) return change;
  const fields = new Map(Object.entries(isObject(base) ? base : {}));
  for (const [name, value] of Object.entries(change)) {
    if (value === null) fields.delete(name);
    else if (value !== undefined) fields.set(name, patched(fields.get(name), value));
  }
  return Object.fromEntries(fields);
}

const builtIn = (name: string) => (Object.hasOwn(builtInThemes(), name) ? builtInThemes()[name] : undefined);
const usualTheme = () => builtIn(USUAL_THEME) as WholeTheme;

function extended({ extends: name, ...fields }: CustomTheme, library: Library, stepsLeft: number): WholeTheme {
  if (name === undefined) return { ...usualTheme(), ...fields } as WholeTheme;
  const own = stepsLeft > 0 ? entryIn(library, "themes", name) : undefined;
  const base = builtIn(name) ?? (own ? extended(own, library, stepsLeft - 1) : usualTheme());
  return patched(base, fields) as WholeTheme;
}

const readerOf = remembered((library: Library) =>
  remembered((entry: CustomTheme) => extended(entry, library, LONGEST_CHAIN)),
);

/** The same object for the same theme. One that does not exist reads as the usual one; its entry's check names it. */
export function themeOf({ theme, library = NO_LIBRARY }: Themed): WholeTheme {
  if (!theme) return usualTheme();
  const custom = typeof theme === "string" ? entryIn(library, "themes", theme) : theme;
  return custom ? readerOf(library)(custom) : (builtIn(theme as string) ?? usualTheme());
}

/** The options that a theme gives to an entry which leaves them out. */
export const defaultsOf = (theme: WholeTheme, list: ThemedList): Options => ({ ...theme[THEMED[list][0]] });

/** What applies while an option is left out: the theme's default, or else the schema's. */
export function usualValue(theme: WholeTheme, list: ThemedList, option: string): unknown {
  const own = defaultsOf(theme, list)[option];
  return own === undefined ? defaultOf(inputNameOf(list), option) : own;
}

/** An input with the options that its theme gives it. It is for reading, and never goes into a document. */
export function inFull<Input extends Themed>(list: ThemedList, input: Input): Input {
  if (!input.theme) return input;
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  // Given streets grow no others unless they are asked to, and reach as far as they do.
  const decided = (input as TownInput).streets?.length ? { pattern: undefined, radius: undefined } : {};
  return { ...defaultsOf(themeOf(input), list), ...decided, ...Object.fromEntries(given) } as Input;
}

/** Whatever the order of their fields, and with a range that has one value as that number. */
export function isSameValue(a: unknown, b: unknown): boolean {
  const plain = (_: string, value: unknown) => {
    if (Array.isArray(value) && value.length === 2 && value[0] === value[1]) return value[0] as unknown;
    return isObject(value) ? Object.fromEntries(Object.entries(value).sort(([x], [y]) => (x < y ? -1 : 1))) : value;
  };
  return a === b || JSON.stringify(a, plain) === JSON.stringify(b, plain);
}

/** A built-in kind, or one of the library with what it takes from those that it extends. */
export function kindNamed(name: string, library?: Library): Partial<Kind> {
  const builtInKind = (name: string) => (Object.hasOwn(builtInKinds(), name) ? builtInKinds()[name] : undefined);
  let kind: Options = {};
  let next: string | undefined = name;
  for (let step = 0; next !== undefined && step < LONGEST_CHAIN; step++) {
    const entry: CustomKind | undefined =
      (step > 0 ? builtInKind(next) : undefined) ?? entryIn(library, "kinds", next) ?? builtInKind(next);
    kind = { ...entry, ...kind };
    next = entry?.extends;
  }
  return kind;
}

/** Those of its blocks and of its districts. */
export const rulesOf = remembered(({ block, districts }: WholeTheme): BuildingRule[] =>
  [block, ...Object.values(districts ?? {}).map((district) => district?.block)].flatMap(
    (options) => options?.buildingRules ?? [],
  ),
);

/** A choice that is spelled out counts as the entry that it extends. */
const namesOf = (choices: (string | { extends?: string } | null | undefined)[]): string[] => [
  ...new Set(choices.flatMap((choice) => (typeof choice === "string" ? choice : (choice?.extends ?? [])))),
];

/** The kinds that it builds by itself. */
export const kindsOf = remembered((theme: WholeTheme): string[] => {
  const { kinds = [], landmarks = [], houses = [], fallbacks = [], monuments = {} } = theme;
  const monumental = (Object.values(monuments) as (Monument | BuildingInput | null)[]).map((it) =>
    it && "building" in it ? it.building : it,
  );
  const named = [...kinds, ...landmarks, ...houses, ...rulesOf(theme), ...monumental];
  return namesOf([...named.map((it) => it?.kind), ...fallbacks]).sort();
});

/** The styles that it builds in. A theme that lists none leaves them to its kinds. */
export const stylesOf = remembered((theme: WholeTheme): string[] => {
  const listed = theme.styles?.length ? theme.styles : kindsOf(theme).flatMap((name) => kindNamed(name).styles ?? []);
  return namesOf([...listed, ...rulesOf(theme).map(({ style }) => style)]).sort();
});
