// What a worker is sent for one chunk, and what it makes of it.
import { buildScene, type Document, type Point, type Scene, type SceneOptions, type TownInput } from "frontage";
import { remembered } from "../entries/entry-type.ts";
import { withoutEntries } from "../entries/changes.ts";
import { documentOf, entriesOf, type Entry, type EntryInput } from "../entries/index.ts";
import { groundIdOf, isTown, layoutInput } from "../entries/town.ts";
import { messageOf } from "../words.ts";
import type { Chunk } from "./detail.ts";

/** Something to tell the user about one entry. */
export interface Remark {
  entry: string;
  code: string;
  message: string;
}

export interface Order {
  doc: Document;
  options: SceneOptions;
}

export interface Built {
  scene: Scene;
  remarks: Remark[];
}

/** What of an input shows in its own chunk. A town's has only its streets, squares and wall. */
const unnamed = remembered((input: EntryInput) => ({ ...input, name: undefined, hidden: undefined }));
const unzoned = remembered((input: TownInput) => ({ ...layoutInput(input), zones: undefined }));
const shownOf = (entry: Entry): EntryInput => (isTown(entry) ? unzoned(entry.input) : unnamed(entry.input));
const textOf = remembered((input: EntryInput) => JSON.stringify(input));

function optionsFor({ entries: [first], detail, lots }: Chunk, origin: Point): SceneOptions {
  const only = first && (isTown(first) ? [groundIdOf(first)] : lots?.map((lot) => ({ entry: first.id, lot })));
  return { detail, origin, only };
}

export function orderFor(chunk: Chunk, origin: Point, timing: Document["timing"]): Order {
  const doc = documentOf(chunk.entries.map((entry) => ({ ...entry, input: shownOf(entry) })));
  return {
    doc: { ...doc, timing: chunk.detail === "bricks" ? timing : undefined },
    options: optionsFor(chunk, origin),
  };
}

/** Equal for chunks that look alike. It is a list, so that what has not changed compares at once. */
export function signatureOf(chunk: Chunk, origin: Point, timing: Document["timing"]): string[] {
  const setting = JSON.stringify([optionsFor(chunk, origin), chunk.detail === "bricks" && timing]);
  return [setting, ...chunk.entries.flatMap((entry) => [entry.id, textOf(shownOf(entry))])];
}

/** An entry that cannot be made costs only itself. */
export function build({ doc, options }: Order): Built {
  const entries = entriesOf(doc);
  const whole = attempt(doc, options);
  if ("batches" in whole) return { scene: whole, remarks: remarksOn(whole, entries) };

  const refusals = entries.flatMap((entry) => {
    const alone = entries.length === 1 ? whole : attempt(documentOf([entry]), options);
    return "batches" in alone ? [] : { entry: entry.id, code: "refused", message: messageOf(alone) };
  });
  const refused = refusals.map(({ entry }) => entry);
  const scene = buildScene(withoutEntries(doc, refused), { ...options, only: undefined });
  return { scene, remarks: [...refusals, ...remarksOn(scene, entries)] };
}

function attempt(doc: Document, options: SceneOptions): Scene | Error {
  try {
    return buildScene(doc, options);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "FrontageError") throw error;
    return error;
  }
}

function remarksOn({ warnings }: Scene, entries: Entry[]): Remark[] {
  return warnings.map(({ code, message }) => {
    const { id = "" } = entries.find(({ id }) => message.startsWith(`${id}: `)) ?? entries[0] ?? {};
    return { entry: id, code, message: message.replace(`${id}: `, "").replace(`${id}/streets: `, "") };
  });
}
