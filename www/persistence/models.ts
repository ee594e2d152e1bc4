// GLB files, dropped or chosen: they become a kit or a catalogue, or bring back the meshes of one.
import type { Document, Model } from "frontage";
import { clamp } from "../editing/geometry.ts";
import { kitOf } from "../editing/kits.ts";
import { withChange } from "../entries/changes.ts";
import { documentOf, type Entry } from "../entries/index.ts";
import { isRow } from "../entries/row.ts";
import { isSidewalk } from "../entries/sidewalk.ts";
import { inSentence } from "../phrasing.ts";
import { ownMeshes, type OwnMesh } from "../stage/meshes.ts";
import { subjectEntries } from "../state/actions.ts";
import { track } from "../state/activity.ts";
import { doc, edit, refusal } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { selection } from "../state/selection.ts";
import { chosenSidewalks } from "../state/sidewalks.ts";
import { counted, messageOf } from "../words.ts";

const GLB = /\.glb$/i;
/** The document's own limits: models in a list, and metres across a slab. */
const MOST_MODELS = 200;
const SLAB: [number, number] = [0.3, 20];

/** Says whether the drop was of a folder or of GLB files. It must be called while the event lasts. */
export function acceptDroppedModels({ items, files }: DataTransfer): boolean {
  const dropped = [...items].map((item) => item.webkitGetAsEntry());
  const hasFolder = dropped.some((entry) => entry?.isDirectory);
  if (!hasFolder && ![...files].some(({ name }) => GLB.test(name))) return false;
  void track(takeModels(hasFolder ? filesIn(dropped.filter((entry) => entry !== null)) : [...files]));
  return true;
}

export function chooseModels(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".glb", multiple: true });
  input.onchange = () => void track(takeModels([...(input.files ?? [])]));
  input.click();
}

async function filesIn(entries: FileSystemEntry[]): Promise<File[]> {
  const files: File[] = [];
  for (const entry of entries) {
    if (entry.isFile) files.push(await new Promise((got, fail) => (entry as FileSystemFileEntry).file(got, fail)));
    const reader = entry.isDirectory ? (entry as FileSystemDirectoryEntry).createReader() : undefined;
    // A folder is read some entries at a time, until none come.
    while (reader) {
      const some = await new Promise<FileSystemEntry[]>((got, fail) => reader.readEntries(got, fail));
      if (some.length === 0) break;
      files.push(...(await filesIn(some)));
    }
  }
  return files;
}

async function takeModels(given: File[] | Promise<File[]>): Promise<void> {
  try {
    const files = (await given).filter(({ name }) => GLB.test(name));
    if (files.length === 0) throw new Error("There is no GLB file among these.");
    if (files.length > MOST_MODELS) throw new Error(`There are ${files.length} files; the limit is ${MOST_MODELS}.`);
    const read = await Promise.all(files.map(readModel));
    const models = read.map(({ model }) => model);
    const outcome = isRestoring(models) ? "back in place of their stand-ins" : use(models);
    ownMeshes.value = new Map([...ownMeshes.value, ...read.map(({ model, mesh }) => [model.name, mesh] as const)]);
    say("opening", undefined);
    mention(`${counted(models.length, "model")} ${outcome}.`);
  } catch (error) {
    say("opening", { text: `No models were loaded, so nothing has changed. ${inSentence(messageOf(error))}` });
  }
}

async function readModel(file: File): Promise<{ model: Model; mesh: OwnMesh }> {
  const { readGlb } = await import("./glb.ts");
  try {
    const { mesh, ...box } = await readGlb(new Uint8Array(await file.arrayBuffer()));
    return { model: { name: file.name.replace(GLB, ""), ...box }, mesh };
  } catch (error) {
    throw new Error(`${file.name} cannot be read: ${messageOf(error)}`, { cause: error });
  }
}

function hasAll(whole: Document, models: Model[]): boolean {
  const known = namesIn(whole);
  return models.every(({ name }) => known.has(name));
}

/** The sidewalks, or else the rows, that the panel is about, without those that have these models already. */
function entriesLacking(models: Model[]): Entry[] {
  const sidewalks = chosenSidewalks();
  const chosen: Entry[] = sidewalks.length > 0 ? sidewalks : subjectEntries().filter(isRow);
  return chosen.filter((entry) => !hasAll(documentOf([entry]), models));
}

/** Whether the files only bring back meshes. After a reload they do, unless something that lacks them is selected. */
function isRestoring(models: Model[]): boolean {
  if (!hasAll(doc.value, models)) return false;
  const areMissing = models.some(({ name }) => !ownMeshes.value.has(name));
  return entriesLacking(models).length === 0 || (areMissing && selection.value.length === 0);
}

/** Gives models to what is selected, and says what they became. */
function use(models: Model[]): string {
  const chosen = entriesLacking(models);
  const ids = chosen.map(({ id }) => id);
  const give = (options: object) => edit((doc) => withChange(doc, ids, ({ input }) => ({ ...input, ...options })));
  if (chosen.some(isSidewalk)) {
    const kit = kitOf(models);
    const [width, , pieceLength] = (kit.find(({ role }) => !role)?.size ?? []).map((size) => clamp(size, ...SLAB));
    if (give({ kit, width, pieceLength })) return "made into a kit";
  } else if (chosen.length > 0) {
    if (give({ catalogue: models })) return "made into a catalogue";
  } else {
    throw new Error("Select a sidewalk to pave with them, or a row to build of them, and drop them again.");
  }
  throw new Error(refusal.value?.message);
}

function namesIn({ sidewalks = [], rows = [], blocks = [] }: Document): Set<string> {
  const lists = [
    ...sidewalks.map(({ kit }) => (Array.isArray(kit) ? kit : [])),
    ...rows.flatMap(({ catalogue = [], templates = [] }) => [catalogue, templates]),
    ...blocks.flatMap(({ buildingRules = [] }) => buildingRules.map(({ catalogue = [] }) => catalogue)),
  ];
  return new Set(lists.flat().map(({ name }) => name));
}
