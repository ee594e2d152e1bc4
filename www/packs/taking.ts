// What becomes of files of art: a work of their own, the models of a row or a sidewalk, or entries of the library.
import { batch } from "@preact/signals";
import type { Document, Library } from "frontage";
import type { Files, Pack } from "frontage/pack";
import { withPack } from "frontage/pack";
import { isBuiltIn } from "../entries/built-in.ts";
import { filesOf, inSet, modelsOf, partNames, sameFileIn, withPaths } from "../entries/library-files.ts";
import { withModelFiles, withPackJoined, type ModelFile } from "../entries/library-joining.ts";
import { entryIn, namesIn, tablesOf } from "../entries/library.ts";
import { styleOfEveryBuilding } from "../entries/styles.ts";
import { checked } from "../persistence/files.ts";
import { open } from "../persistence/opening.ts";
import { inSentence } from "../phrasing.ts";
import { arrivals, missingFiles } from "../state/art.ts";
import { doc, edit, library, refusal } from "../state/document.ts";
import { areNamedForSlots, buildEverythingFromArt, giveStyleToEvery, offer } from "../state/library.ts";
import { mention, say } from "../state/messages.ts";
import { selection } from "../state/selection.ts";
import { dialog, showsPresets } from "../state/view.ts";
import { counted, messageOf } from "../words.ts";
import { entriesLacking, withModels } from "./models.ts";
import { isMesh, modelsIn, packOfGiven, stemOf, type Given } from "./reading.ts";
import { saveWithFiles } from "./saving.ts";
import { keepSet, newSet } from "./store.ts";

export type { Given };
/** Without one, it follows from the files and the selection. */
export type Purpose = "library" | "models";

const MOST_WARNINGS = 4;

export async function take(given: Given[] | Promise<Given[]>, purpose?: Purpose): Promise<void> {
  try {
    const files = await given;
    const opened = await packOfGiven(files);
    const { pack, isStored } = await stored(opened.pack);
    const remarks = [...new Set(opened.warnings.map(({ message }) => message))].slice(0, MOST_WARNINGS).join(" ");
    if (!pack.document && Object.keys(pack.library).length === 0 && !Object.keys(pack.files).some(isMesh)) {
      throw new Error(`There is no mesh, image or library among these. ${remarks}`.trim());
    }
    const use = await useOf(pack, files[0]?.file.name ?? "", purpose);
    batch(() => {
      offer.value = undefined;
      use();
      arrivals.value++;
      say("opening", undefined);
      if (remarks) addRemarks(remarks);
    });
    const text = "This browser's storage is full or blocked, so these files will be gone after a reload.";
    if (!isStored) say("sharing", { text, actions: { "Save with its files": saveWithFiles } });
  } catch (error) {
    refusal.value = undefined;
    say("opening", { text: `No files were taken in, so nothing has changed. ${reasonOf(error)}` });
  }
}

/** They go with the offer, and so are gone with the next change to the library. */
function addRemarks(remarks: string): void {
  const text = offer.value ? `${offer.value.text} ${remarks}` : remarks;
  offer.value = { ...offer.value, library: library.value, text, look: "warning" };
}

/** The core's errors are about options. Those about a file start with its name, which must stay as it is. */
function reasonOf(error: unknown): string {
  const message = messageOf(error);
  if (/^(library|blocks|buildings|rows|towns|sidewalks|terrain)[.[]\w+\b(?<!json)/.test(message))
    return inSentence(message);
  return message.replace(/^(.+?\.\w+): (?=[a-z])/, "$1 ").replace(/\.?$/, ".");
}

/** With its files in a set of their own, and under the paths that a document has for them. */
async function stored({ library, files, document }: Pack): Promise<{ pack: Pack; isStored: boolean }> {
  const paths = Object.keys(files);
  const whole = document ? (withPack(document, { library }).library ?? {}) : library;
  const found = (path: string) => (Object.hasOwn(files, path) ? path : sameFileIn(paths, path));
  const named = new Set(filesOf(whole).map(found));
  const set = newSet(
    files,
    paths.filter((path) => !named.has(path) && !isMesh(path)),
  );
  const isStored = await keepSet(set).then(
    () => true,
    () => paths.length === 0,
  );
  const placed = (path: string) => (found(path) ? inSet(set.id, found(path) ?? path) : path);
  const inPlace: Files = Object.fromEntries(Object.entries(files).map(([path, bytes]) => [placed(path), bytes]));
  return { pack: { library: withPaths(whole, placed), files: inPlace, document }, isStored };
}

/** All that takes time comes first, so that the document changes in one step. */
async function useOf(pack: Pack, name: string, purpose: Purpose | undefined): Promise<() => void> {
  const stems = Object.keys(pack.files).filter(isMesh).map(stemOf);
  const known = new Set(modelsOf(pack.document ?? doc.value).map((model) => model.name));
  const takers = pack.document || purpose === "library" || stems.length === 0 ? [] : entriesLacking(stems);
  const models = takers.length > 0 || stems.some((stem) => known.has(stem)) ? await modelsIn(pack.files) : [];
  if (pack.document) return () => openWork({ ...pack.document, library: pack.library }, models, name);

  const paths = Object.keys(pack.files);
  const mended = new Set(missingFiles.value.flatMap((path) => sameFileIn(paths, path) ?? []));
  const areKnownModels = stems.length > 0 && stems.every((stem) => known.has(stem));
  // With nothing selected, the panel is about the first entry, which the user may never have had in mind.
  const isMeant = purpose === "models" || (selection.value.length > 0 && (areKnownModels || mended.size === 0));
  const isLikely = mended.size === 0 && !hasStyles(pack.library) && !isNamedForSlots(pack.library);
  if (takers.length > 0 && (isMeant || isLikely)) {
    return () => {
      apply((doc) => withModels(doc, takers, models));
      mention(
        `${counted(models.length, "model")} made into a ${takers[0]?.type.list === "rows" ? "catalogue" : "kit"}.`,
      );
    };
  }
  if (purpose === "models" && stems.length === 0) throw new Error("There is no GLB file among these.");
  return () => {
    const before = library.value;
    const isModel = (name: string) => known.has(name) && !entryIn(before, "parts", name);
    const parts = Object.entries(pack.library.parts ?? {}).filter(([, { file }]) => !isModel(stemOf(file ?? "")));
    const added = areKnownModels && parts.length === 0 ? {} : { ...pack.library, parts: Object.fromEntries(parts) };
    apply((doc) => withModelFiles(withPackJoined(doc, added, paths, mended.size > 0), models));
    if (mended.size > 0) mention(`${counted(mended.size, "file")} back in place of the stand-ins.`);
    else if (Object.keys(added).length === 0) mention(`${counted(models.length, "model")} brought up to date.`);
    else announce(added, before);
  };
}

function apply(change: (doc: Document) => Document): void {
  if (!edit(change)) throw new Error(refusal.value?.message);
}

function openWork(work: Document, models: ModelFile[], name: string): void {
  const whole = checked(withModelFiles(checked(work), models));
  open({ ...whole, release: work.release, view: { ...whole.view, readOnly: false } });
  dialog.value = undefined;
  showsPresets.value = false;
  mention(`Opened ${name}. Undo goes back to what you had.`);
}

const hasStyles = (added: Library) => namesIn(added, "styles").length > 0;
const isNamedForSlots = (added: Library) => areNamedForSlots(partNames(added), namesIn(added, "materials"));

function replacesOurs(added: Library): boolean {
  const replaces = (table: "parts" | "materials") =>
    Object.entries<{ replaces?: string[] }>(added[table] ?? {}).some(
      ([name, { replaces }]) => isBuiltIn(table, name) || replaces?.length,
    );
  return replaces("parts") || replaces("materials");
}

/** Says what came, and offers the one step that builds everything from it. */
function announce(added: Library, before: Library | undefined): void {
  const counts = Object.keys(tablesOf(added)).flatMap((table) => {
    const count = namesIn(added, table).length;
    if (count === 0) return [];
    return table === "furniture" ? `${counted(count, "kind")} of furniture` : counted(count, table.replace(/s$/, ""));
  });
  const summary = new Intl.ListFormat("en-GB").format(counts);
  const count = (own: Library | undefined) => Object.keys(own ?? {}).flatMap((table) => namesIn(own, table)).length;
  if (count(library.value) === count(before)) return mention(`Brought ${summary} up to date.`);

  const style = namesIn(added, "styles").find((name) => !isBuiltIn("styles", name));
  const text = `The library now has your ${summary}.`;
  const made = { library: library.value, text };
  if (namesIn(added, "styles").some((name) => isBuiltIn("styles", name))) offer.value = made;
  else if (style !== undefined && style !== styleOfEveryBuilding(library.value)) {
    offer.value = { ...made, actions: { [`Use “${style}” for every building`]: () => giveStyleToEvery(style) } };
  } else if (isNamedForSlots(added))
    offer.value = { ...made, actions: { "Build everything from them": buildEverythingFromArt } };
  else if (replacesOurs(added))
    offer.value = { ...made, text: `${text} They take the place of built-in ones, everywhere.` };
  else offer.value = { ...made, text: `${text} No name says where they belong, as window.glb or wall.png would.` };
}
