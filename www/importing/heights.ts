// A file of heights on its way in: what was found in it, what the user says of it, and what that would give.
import { batch, signal } from "@preact/signals";
import type { Document, FoundHeights, HeightImport, HeightImportOptions } from "frontage";
import { entriesOf } from "../entries/index.ts";
import { hasWater } from "../entries/water.ts";
import { open } from "../persistence/opening.ts";
import { oneAtATime } from "../state/activity.ts";
import { doc, edit } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { dialog, showsPresets } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { inDialogWords } from "./height-words.ts";
import { startReader, type Reader } from "./reader.ts";
import { refuse, subject } from "./state.ts";

/** Bytes: the importer's limit. */
const LARGEST_FILE = 256_000_000;
/** Characters. The page keeps its work in the form of a link, which holds a little more. */
const LONGEST_PLAN = 16_000_000;
/** Samples along a side. A grid of the first size takes about a megabyte, which the autosave has room for. */
export const SAMPLES = { usual: 1025, choices: [129, 257, 513, 1025, 2049, 4097] };

/** Where the heights go. `joined` keeps the plan's own heights wherever the file has none. */
export type Target = "onMap" | "joined" | "underPlan" | "newPlan";

export type Choices = Pick<HeightImportOptions, "cell" | "scale" | "noData" | "crs" | "credit" | "samples"> & {
  target: Target;
  black?: number;
  white?: number;
  /** As it is typed: "13/4023/2553". */
  tile?: string;
  keepsSculpting: boolean;
};

/** A file that is still short of an answer is not refused. */
export type Outcome = HeightImport | { refusal: string } | { question: string };

let reader: Reader<File> | undefined;
/** Of a file that has yet to prove to hold heights. */
let candidate: Reader<File> | undefined;

/** The file as it is, before the user says anything. */
export const survey = signal<{ name: string; found: FoundHeights }>();
/** What is seen of it, which changes with the value that stands for no data. */
export const preview = signal<{ noData?: number; found: FoundHeights }>();
export const choices = signal<Choices>({ target: "newPlan", keepsSculpting: false });
/** Nothing while it is being worked out. */
export const outcome = signal<Outcome>();

const read = ({ files: file, ask }: Reader<File>, options: HeightImportOptions) =>
  ask((importer) => importer.readHeights(file, options));

/** The usual one first. */
export function targetsFor(plan: Document, { crs, needs }: FoundHeights): Target[] {
  const hasEntries = entriesOf(plan).length > 0 || hasWater(plan.terrain);
  const canBePlaced = Boolean(plan.geo) && (crs !== undefined || needs.includes("tile"));
  const offered: Record<Target, boolean> = {
    onMap: canBePlaced && hasEntries,
    underPlan: hasEntries,
    newPlan: true,
    joined: canBePlaced && Boolean(plan.terrain?.grid),
  };
  return (Object.keys(offered) as Target[]).filter((target) => offered[target]);
}

/** Opens the dialog on a file of heights, or says why the file is none. */
export async function beginHeights(file: File): Promise<void> {
  candidate?.stop();
  candidate = undefined;
  if (file.size > LARGEST_FILE) return refuse(file.name, "It is too large; save a smaller part of it.");
  const own = (candidate = startReader(file));
  mention(`Reading ${file.name}…`);
  try {
    const { found } = await read(own, { survey: true });
    reader?.stop();
    reader = own;
    candidate = undefined;
    batch(() => {
      survey.value = { name: file.name, found };
      preview.value = { found };
      say("opening", undefined);
      subject.value = "heights";
      dialog.value = "import";
      choices.value = { target: targetsFor(doc.value, found)[0] ?? "newPlan", keepsSculpting: false };
      outcome.value = undefined;
    });
    update();
  } catch (error) {
    if (candidate !== own) return;
    own.stop();
    candidate = undefined;
    refuse(file.name, inDialogWords(messageOf(error)));
  }
}

export function endHeights(): void {
  reader?.stop();
  candidate?.stop();
  reader = candidate = undefined;
}

export function choose(change: Partial<Choices>): void {
  batch(() => {
    choices.value = { ...choices.value, ...change };
    outcome.value = undefined;
  });
  update();
}

const tileOf = (text = "") => /^\D*(\d+)\D+(\d+)\D+(\d+)\D*$/.exec(text)?.slice(1).map(Number);

/** What the file leaves open and the user has yet to say. */
function questionOf({ needs }: FoundHeights, { cell, tile, black, white, scale }: Choices): string | undefined {
  if (needs.includes("cell") && cell === undefined) return "Say how far it is from one pixel to the next.";
  if (needs.includes("tile") && cell === undefined && !tileOf(tile)) return "Say which tile it is, or its cell size.";
  const hasRange = black !== undefined && white !== undefined;
  if (needs.includes("range") && !hasRange && scale === undefined) return "Say how high black and white are.";
  return undefined;
}

function planFor({ target, keepsSculpting }: Choices): Document | undefined {
  if (target === "newPlan") return undefined;
  const { terrain, geo } = doc.value;
  const kept = keepsSculpting
    ? terrain
    : terrain && { ...terrain, relief: undefined, marks: undefined, streets: undefined };
  // The importer centres the heights on a plan that is on no map.
  return { ...doc.value, terrain: kept, geo: target === "underPlan" ? undefined : geo };
}

function optionsOf(asked: Choices): HeightImportOptions {
  const { cell, scale, noData, crs, credit, black, white, samples = SAMPLES.usual } = asked;
  const range = scale === undefined && black !== undefined && white !== undefined ? [black, white] : undefined;
  const tile = cell === undefined ? tileOf(asked.tile) : undefined;
  const offset = scale === undefined ? undefined : black;
  const placing = { addTo: planFor(asked), join: asked.target === "joined" };
  return { cell, tile, range, scale, offset, noData, crs, credit, samples, ...placing, packed: true };
}

async function outcomeOf(own: Reader<File>, found: FoundHeights, asked: Choices): Promise<Outcome> {
  if (asked.noData !== preview.value?.noData) {
    const seen = await read(own, { survey: true, noData: asked.noData });
    if (reader === own) preview.value = { noData: asked.noData, found: seen.found };
  }
  const question = questionOf(found, asked);
  if (question) return { question };
  const made = await read(own, optionsOf(asked));
  if (JSON.stringify(made.document).length > LONGEST_PLAN)
    return { refusal: "It is too much for the page; keep fewer samples." };
  const { geo = made.document.geo } = asked.target === "underPlan" ? doc.value : {};
  return { ...made, document: { ...made.document, geo } };
}

const update = oneAtATime(async () => {
  const [own, asked, found] = [reader, choices.value, survey.value?.found];
  if (!own || !found) return;
  const refused = (error: unknown) => ({ refusal: inDialogWords(messageOf(error)) });
  const result = await outcomeOf(own, found, asked).catch(refused);
  if (reader === own && choices.value === asked) outcome.value = result;
});

/** One step of undo. */
export function accept({ document }: HeightImport): void {
  const { terrain, geo, credit } = document;
  if (choices.value.target === "newPlan") open(document);
  // The entries stay the same objects, so that nothing takes them for changed.
  else if (!edit((plan) => ({ ...plan, terrain, geo, credit }))) return;
  showsPresets.value = false;
  mention(`Imported ${survey.value?.name}. Undo goes back to what you had.`);
}
