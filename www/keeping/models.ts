// GLB files, dropped or chosen: they become a kit or a catalogue, or bring back the meshes of one.
import type { Document, Model } from "frontage";
import { clamp } from "../editing/geometry.ts";
import { kitOf } from "../editing/kits.ts";
import { withChange } from "../entries/changes.ts";
import { isRow } from "../entries/row.ts";
import { ownMeshes, type OwnMesh } from "../stage/meshes.ts";
import { subjectEntries } from "../state/actions.ts";
import { track } from "../state/activity.ts";
import { doc, edit, refusal } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { chosenSidewalks, editSidewalks } from "../state/sidewalks.ts";
import { counted, inSentence, messageOf } from "../words.ts";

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
    const known = namesIn(doc.value);
    const outcome = models.every(({ name }) => known.has(name)) ? "back in place of their stand-ins" : use(models);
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

/** Gives new models to what is selected, and says what they became. */
function use(models: Model[]): string {
  const rows = subjectEntries().filter(isRow);
  if (chosenSidewalks().length > 0) {
    const kit = kitOf(models);
    const [width, , pieceLength] = (kit.find(({ role }) => !role)?.size ?? []).map((size) => clamp(size, ...SLAB));
    if (editSidewalks((input) => ({ ...input, kit, width, pieceLength }))) return "made into a kit";
  } else if (rows.length > 0) {
    const ids = rows.map(({ id }) => id);
    if (edit((doc) => withChange(doc, ids, ({ input }) => ({ ...input, catalogue: models }))))
      return "made into a catalogue";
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
