// The edits of the document's library, and the style that the panel is editing.
import { batch, computed, signal } from "@preact/signals";
import type { CustomStyle, Document, Library, Slot, StyleChoice } from "frontage";
import { ART_BASE, changeForArt, withPartIn } from "../editing/art-style.ts";
import { hasConditions } from "../editing/slot-rules.ts";
import { isBlock } from "../entries/block.ts";
import { BUILDING } from "../entries/building.ts";
import { builtInLibrary, isBuiltIn } from "../entries/built-in.ts";
import { findEntry, titleOf, type Address } from "../entries/index.ts";
import { partNames } from "../entries/library-files.ts";
import { NOUNS, usersOf, withRemoved, withRenamed, type NamedTable } from "../entries/library-uses.ts";
import { entryIn, namesIn, withLibraryChange } from "../entries/library.ts";
import { isRow } from "../entries/row.ts";
import * as styles from "../entries/styles.ts";
import { isTown, untakenId } from "../entries/town.ts";
import { someOf } from "../words.ts";
import { doc, edit, library, refusal, work } from "./document.ts";
import { mention, type Message } from "./messages.ts";
import { selectedBuilding, subject } from "./selection.ts";
import { showsLibrary, showsSettings } from "./view.ts";

export interface Scope {
  noun: "building" | "block" | "row" | "town";
  address: Address;
}

/** Every name that the style has had, so that undo can go back past a renaming. */
const asked = signal<{ work: string; names: string[] }>();

export const editedStyle = computed(() => {
  const names = asked.value?.work === work.value.id ? asked.value.names : [];
  return names.find((name) => entryIn(library.value, "styles", name));
});

export const editStyle = (name: string): void => void (asked.value = { work: work.value.id, names: [name] });
export const stopEditingStyle = (): void => void (asked.value = undefined);

/** Unfolds the panel's section, and takes the keyboard there. */
export function openLibrary(): void {
  batch(() => {
    stopEditingStyle();
    showsLibrary.value = showsSettings.value = true;
  });
  setTimeout(() => {
    const summary = document.querySelector<HTMLElement>("#library summary");
    summary?.focus();
    summary?.scrollIntoView({ block: "start" });
  });
}

export const styleOfSelected = computed((): StyleChoice | undefined => {
  const building = selectedBuilding.value;
  return building && (building.input.style ?? building.plan.style);
});

/** What a style can be given to, from the narrowest to the widest. */
export const scopes = computed((): Scope[] => {
  const [address, second] = subject.value;
  const entry = second ? undefined : findEntry(doc.value, address?.entry);
  if (!address || !entry) return [];
  const whole = (noun: Scope["noun"], id = entry.id) => ({ noun, address: { entry: id } });
  if (entry.type === BUILDING) return [whole("building")];
  if (isRow(entry)) return [whole("row")];
  if (!isBlock(entry)) return isTown(entry) ? [whole("town")] : [];
  const town = findEntry(doc.value, untakenId(entry.id).replace(/\/[^/]*$/, ""));
  return [
    ...(selectedBuilding.value ? [{ noun: "building", address } as const] : []),
    whole("block"),
    ...(town && isTown(town) ? [whole("town", town.id)] : []),
  ];
});

/** Adds a copy to the library and edits that. It is given to `wearer`, so that its changes can be seen. */
export function copyStyle(style: StyleChoice, wearer?: Address): boolean {
  const { name, entry } = styles.copyOf(library.value, style);
  const added = (doc: Document) => withLibraryChange(doc, { styles: { [name]: entry } });
  return batch(() => {
    const isMade = edit((doc) => (wearer ? styles.withStyle(added(doc), wearer, name) : added(doc)));
    if (isMade) editStyle(name);
    return isMade;
  });
}

export function changeStyle(name: string, change: CustomStyle, gesture?: object): boolean {
  return edit((doc) => styles.withStyleChange(doc, name, change), gesture);
}

export function giveStyle(name: string, { noun, address }: Scope): void {
  if (!edit((doc) => styles.withStyle(doc, address, name))) return;
  const exception = noun === "block" || noun === "town" ? ", but for what was set or locked by hand" : "";
  mention(`This ${noun} is now in “${name}”${exception}.`);
}

export function giveStyleToEvery(name: string): void {
  batch(() => {
    if (!edit((doc) => styles.withStyleForEvery(doc, name))) return;
    const given = styles.styleOfEveryBuilding(library.value) ?? name;
    if (editedStyle.value === name && given !== name) asked.value = { work: work.value.id, names: [given, name] };
    mention(`“${given}” now takes the place of every built-in style.`);
  });
}

export const bringBuiltInStylesBack = (): boolean => edit(styles.withBuiltInStylesBack);

/** One with a built-in name stands wherever that did. */
const needsSlot = (part: string) => !isBuiltIn("parts", part);

/** Whether any of these names says where it belongs in a style. */
export const areNamedForSlots = (parts: string[], materials: string[]): boolean =>
  changeForArt({}, { parts: parts.filter(needsSlot), materials }, builtInLibrary().slots) !== undefined;

/** What it takes to build everything from the library's art. A style that every building has already is added to. */
export const changeForAllArt = computed(() => {
  const name = styles.styleOfEveryBuilding(library.value);
  const style = name === undefined ? {} : styles.wholeStyle(library.value, entryIn(library.value, "styles", name));
  const art = { parts: partNames(library.value).filter(needsSlot), materials: namesIn(library.value, "materials") };
  return changeForArt(style, art, builtInLibrary().slots);
});

/** What is offered once art has come in. It holds for as long as the library is as it left it. */
export const offer = signal<Message & { library: Library | undefined }>();

export function buildEverythingFromArt(): void {
  const [name, change] = [styles.styleOfEveryBuilding(library.value), changeForAllArt.value];
  if (!change) return;
  if (name === undefined) buildEverythingIn({ ...ART_BASE, ...change });
  else if (changeStyle(name, change)) mention(`They are now in the style “${name}”, which every building has.`);
}

/** Adds a style, unless the library has it already, and gives it to every building, in one step. */
function buildEverythingIn(style: CustomStyle): void {
  const isSame = (name: string) => JSON.stringify(entryIn(library.value, "styles", name)) === JSON.stringify(style);
  const name = namesIn(library.value, "styles").find(isSame) ?? styles.freeName(library.value, "styles", "my parts");
  if (edit((doc) => styles.withStyleForEvery(withLibraryChange(doc, { styles: { [name]: style } }), name)))
    mention(`Everything is now built in the style “${name}”, which you can edit under Styles and parts.`);
}

/** The style in which a part's slot is shown and set. */
export const styleForParts = computed(
  () =>
    styles.ownStyleName(library.value, styleOfSelected.value) ??
    styles.styleOfEveryBuilding(library.value) ??
    ownStyles.value[0],
);

const rulesForParts = computed(() => {
  const name = styleForParts.value;
  return name === undefined ? [] : styles.wholeStyle(library.value, entryIn(library.value, "styles", name)).rules;
});

export const slotOf = (part: string): Slot | undefined =>
  rulesForParts.value.find((rule) => !hasConditions(rule) && rule.use.includes(part))?.slot;

export function putInSlot(part: string, slot: Slot | undefined): void {
  const rules = withPartIn(rulesForParts.value, part, slot);
  if (styleForParts.value !== undefined) changeStyle(styleForParts.value, { rules });
  else if (slot) buildEverythingIn({ ...ART_BASE, rules });
}

/** `undefined` leaves a field out. */
export function changeEntry(table: "parts" | "materials", name: string, change: object, gesture?: object): boolean {
  return edit((doc) => {
    const fields = Object.entries({ ...entryIn(doc.library, table, name), ...change });
    const entry = Object.fromEntries(fields.filter(([, value]) => value !== undefined));
    return withLibraryChange(doc, { [table]: { [name]: entry } });
  }, gesture);
}

function refuse(message: string): false {
  refusal.value = { message, path: "library" };
  return false;
}

/** A block's record of a locked house is the core's own, and the page cannot rewrite the names in it. */
function editNames(name: string, change: (doc: Document) => Document): boolean {
  if (edit(change)) return true;
  const { path = "", entry } = refusal.value ?? {};
  if (!entry || !/\bkept\b/.test(path)) return false;
  return refuse(`A house of ${titleOf(entry)} was locked while it had “${name}”. Unlock it first.`);
}

export function renameEntry(table: NamedTable, from: string, typed: string): boolean {
  const to = typed.trim();
  if (to === from) return true;
  if (to === "") return refuse(`A ${NOUNS[table]} needs a name.`);
  if (entryIn(library.value, table, to) ?? isBuiltIn(table, to))
    return refuse(`There is a ${NOUNS[table]} “${to}” already.`);
  return batch(() => {
    const isEdited = table === "styles" && editedStyle.value === from;
    if (!editNames(from, (doc) => withRenamed(doc, table, from, to, isBuiltIn(table, from)))) return false;
    if (isEdited) asked.value = { work: work.value.id, names: [to, ...(asked.value?.names ?? [])] };
    return true;
  });
}

export function removeEntry(table: NamedTable, name: string): boolean {
  const hasFallback = isBuiltIn(table, name);
  const isOfEvery = table === "styles" && styles.styleOfEveryBuilding(library.value) === name;
  const others = isOfEvery ? styles.withBuiltInStylesBack(doc.value) : doc.value;
  const users = hasFallback ? [] : [...(isOfEvery ? ["every building"] : []), ...usersOf(others, table, name)];
  if (users.length > 0)
    return refuse(`The ${NOUNS[table]} “${name}” is not removed, since it is used by ${someOf(users)}.`);
  if (!editNames(name, (doc) => withRemoved(doc, table, name, hasFallback))) return false;
  mention(`Removed “${name}”. Undo brings it back.`);
  return true;
}

/** Those that the panel lists. Those that only stand for another are shown as one fact. */
export const ownStyles = computed(() => {
  const standIns = styles.styleOfEveryBuilding(library.value) ? styles.standInsOf(library.value) : [];
  return namesIn(library.value, "styles").filter((name) => !standIns.includes(name));
});
