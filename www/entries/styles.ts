// The styles of a document's library: reading them whole, copying and changing them, and giving them to buildings.
import type { BlockInput, CustomStyle, Document, Library, Style, StyleChoice } from "frontage";
import { withBuildingChange } from "../editing/lot-edits.ts";
import { findLot, isBlock } from "./block.ts";
import { builtInNames, builtInStyles, isBuiltIn } from "./built-in.ts";
import { withChange } from "./changes.ts";
import type { Address } from "./index.ts";
import type { NamedTable } from "./library-uses.ts";
import { entryIn, withLibraryChange } from "./library.ts";
import { stylesOf, themeOf } from "./themes.ts";

export type WholeStyle = Required<Omit<Style, "name" | "palette">> & {
  palette: Required<NonNullable<Style["palette"]>>;
};

/** Characters: the library's own limit. */
export const LONGEST_ENTRY_NAME = 100;

/** What the core takes for the fields that a style leaves out. A test holds the two together. */
export const BARE_STYLE: WholeStyle = {
  walls: [{ material: "plaster", colors: ["#f8e6bf"] }],
  bases: [],
  roofs: [{ material: "tiles", colors: ["#b8694a"] }],
  chimneys: [],
  partyWalls: [],
  paintedAllRound: false,
  flatRoofs: [],
  windows: [],
  interior: {},
  palette: { trims: ["#f6efdf"], frames: ["#f6f0e2"], doors: ["#6f4a30"], shutters: ["#4f7a5c"] },
  pitch: [40, 50],
  steepest: 65,
  overhang: 0.45,
  roofFlare: 0,
  storeyScale: 1,
  plinth: 0.5,
  corners: ["plain"],
  lintels: [],
  panes: ["casement"],
  doors: ["flush"],
  gables: ["plain"],
  chances: {},
  rules: [],
};

const withoutBlanks = <Fields extends object>(fields: Fields) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined && value !== null)) as Fields;

/** What an entry has where it says nothing itself. The core has refused any library that leads round in a circle. */
export function baseOf(library: Library | undefined, { extends: name }: CustomStyle): WholeStyle {
  if (name === undefined) return BARE_STYLE;
  return wholeStyle(library, isBuiltIn("styles", name) ? builtInStyles()[name] : entryIn(library, "styles", name));
}

export function wholeStyle(library: Library | undefined, entry: CustomStyle = {}): WholeStyle {
  const base = baseOf(library, entry);
  const palette = { ...base.palette, ...withoutBlanks(entry.palette ?? {}) };
  return { ...base, ...withoutBlanks(entry), palette, chances: { ...base.chances, ...entry.chances } };
}

/** The name itself if it is free, and otherwise with a number. */
export function freeName(library: Library | undefined, table: NamedTable, wanted: string): string {
  const stem = wanted.slice(0, LONGEST_ENTRY_NAME - " 1000".length);
  for (let number = 1; ; number++) {
    const name = number === 1 ? stem : `${stem} ${number}`;
    if (!entryIn(library, table, name) && !isBuiltIn(table, name)) return name;
  }
}

/** The style of the library that a built-in name has been made to stand for. */
export function standsFor(library: Library | undefined, name: string): string | undefined {
  const { extends: other, ...rest } = (isBuiltIn("styles", name) && entryIn(library, "styles", name)) || {};
  return other && Object.keys(rest).length === 0 && !isBuiltIn("styles", other) ? other : undefined;
}

/** The entry of the library that gives a building of this style its look, if any does. */
export function ownStyleName(library: Library | undefined, style: StyleChoice | undefined): string | undefined {
  if (typeof style !== "string" || !entryIn(library, "styles", style)) return undefined;
  return standsFor(library, style) ?? style;
}

/** The built-in names that only stand for a style of the library. */
export const standInsOf = (library: Library | undefined): string[] =>
  builtInNames("styles").filter((name) => standsFor(library, name));

/** The one that has taken the place of the built-in styles. A pack for an old town may know only that town's. */
export function styleOfEveryBuilding(library: Library | undefined): string | undefined {
  const replaced = [...stylesOf(themeOf({})), ...standInsOf(library)];
  const [first, ...others] = replaced.map((name) => standsFor(library, name));
  return others.every((name) => name === first) ? first : undefined;
}

/** In a work that has other themes, the style of every building takes the place of their styles too. */
export function withEveryBuildingStyled(doc: Document): Document {
  const { blocks = [], rows = [], towns = [], library } = doc;
  const name = [...blocks, ...rows, ...towns].some(({ theme }) => theme) ? styleOfEveryBuilding(library) : undefined;
  const missing = builtInNames("styles").filter((builtIn) => !entryIn(library, "styles", builtIn));
  if (name === undefined || missing.length === 0) return doc;
  return withLibraryChange(doc, { styles: Object.fromEntries(missing.map((builtIn) => [builtIn, { extends: name }])) });
}

/** A copy of a built-in style holds only its changes, which keeps links short. */
export function copyOf(library: Library | undefined, style: StyleChoice): { name: string; entry: CustomStyle } {
  const own = ownStyleName(library, style);
  const given = typeof style === "string" ? (entryIn(library, "styles", own ?? style) ?? { extends: style }) : style;
  const { name: label, ...entry } = given;
  const title = own ?? label ?? entry.extends ?? "my style";
  return { name: freeName(library, "styles", isBuiltIn("styles", title) ? `my ${title}` : title), entry };
}

/** `undefined` gives a field back to the style's base. The palette and the chances change field by field. */
export function withStyleChange(doc: Document, name: string, change: CustomStyle): Document {
  const entry = entryIn(doc.library, "styles", name);
  if (!entry) return doc;
  const merged = (group: "palette" | "chances") => {
    const fields = withoutBlanks({ ...entry[group], ...change[group] });
    return Object.keys(fields).length > 0 ? fields : undefined;
  };
  const changed = withoutBlanks({ ...entry, ...change, palette: merged("palette"), chances: merged("chances") });
  return withLibraryChange(doc, { styles: { [name]: changed } });
}

/** Gives a style to one lot, or else to a whole entry. A row's houses have no options of their own, and take the row's. */
export function withStyle(doc: Document, { entry: id, lot: lotId }: Address, style: string): Document {
  return withChange(doc, [id], (entry) => {
    if (!isBlock(entry)) return { ...entry.input, style };
    const lot = lotId === undefined ? undefined : findLot(entry.input, lotId);
    if (lot) return withBuildingChange(entry.input, lot, { style });
    const { buildingRules = [] } = entry.input;
    const rules = buildingRules.length > 0 ? buildingRules : [{}];
    return { ...entry.input, buildingRules: rules.map((rule) => ({ ...rule, style })) } satisfies BlockInput;
  });
}

/** Puts a style in the place of all the built-in ones. What the library had under their names is kept under others. */
export function withStyleForEvery(doc: Document, name: string): Document {
  let [changed, chosen] = [doc, name];
  for (const builtIn of builtInNames("styles")) {
    const entry = entryIn(doc.library, "styles", builtIn);
    if (!entry || standsFor(doc.library, builtIn)) continue;
    const kept = freeName(changed.library, "styles", `my ${builtIn}`);
    changed = withLibraryChange(changed, { styles: { [kept]: entry } });
    if (builtIn === name) chosen = kept;
  }
  const standIns = builtInNames("styles").map((builtIn) => [builtIn, { extends: chosen }] as const);
  return withLibraryChange(changed, { styles: Object.fromEntries(standIns) });
}

export function withBuiltInStylesBack(doc: Document): Document {
  const standIns = standInsOf(doc.library);
  return withLibraryChange(doc, { styles: Object.fromEntries(standIns.map((name) => [name, undefined])) });
}
