// What a worker is sent for one chunk, and what it makes of it.
import {
  buildScene,
  type Document,
  type Point,
  type Scene,
  type SceneOptions,
  type Selector,
  type Warning,
} from "frontage";
import { withoutEntries } from "../entries/changes.ts";
import { remembered } from "../entries/entry-type.ts";
import type { EntryInput } from "../entries/index.ts";
import { documentAround, neighbourInput, ownInput } from "../entries/neighbours.ts";
import { groundIdOf, isTown } from "../entries/town.ts";
import { messageOf } from "../words.ts";
import type { Chunk } from "./detail.ts";

export interface Order {
  doc: Document;
  options: SceneOptions;
  /** Those of the entries that are drawn. The rest of the document is their neighbours. */
  ids: string[];
}

export interface Built {
  scene: Scene;
  /** With one of the code "refused" for each entry that cannot be made. */
  warnings: Warning[];
}

const textOf = remembered((input: EntryInput) => JSON.stringify(input));

function optionsFor({ entries, detail, lots, within }: Chunk, origin: Point): SceneOptions {
  const only = entries.flatMap((entry): Selector | Selector[] => {
    if (isTown(entry)) return { entry: groundIdOf(entry), within };
    return lots?.map((lot) => ({ entry: entry.id, lot })) ?? { entry: entry.id };
  });
  return { detail, origin, only };
}

export function orderFor(chunk: Chunk, origin: Point, timing: Document["timing"]): Order {
  const entries = chunk.entries.map((entry) => ({ ...entry, input: ownInput(entry) }));
  return {
    doc: { ...documentAround(entries, chunk.neighbours), timing: chunk.detail === "bricks" ? timing : undefined },
    options: optionsFor(chunk, origin),
    ids: entries.map(({ id }) => id),
  };
}

/** Equal for chunks that look alike. It is a list, so that what has not changed compares at once. */
export function signatureOf(chunk: Chunk, origin: Point, timing: Document["timing"]): string[] {
  const { entries, neighbours, detail, lots, within } = chunk;
  return [
    JSON.stringify([origin, detail, lots, within, entries.length, detail === "bricks" && timing]),
    ...entries.flatMap((entry) => [entry.id, textOf(ownInput(entry))]),
    ...neighbours.map((entry) => textOf(neighbourInput(entry))),
  ];
}

/** An entry that cannot be made costs only itself. */
export function build({ doc, options, ids }: Order): Built {
  const whole = attempt(doc, options);
  if ("batches" in whole) return { scene: whole, warnings: whole.warnings };

  const refusals = ids.flatMap((entry) => {
    const alone = ids.length === 1 ? whole : attempt(doc, { ...options, only: [entry] });
    return "batches" in alone ? [] : { entry, code: "refused", message: messageOf(alone) };
  });
  const refused = refusals.map(({ entry }) => entry);
  const only = ids.filter((id) => !refused.includes(id));
  const scene = buildScene(only.length > 0 ? withoutEntries(doc, refused) : {}, { ...options, only });
  return { scene, warnings: [...refusals, ...scene.warnings] };
}

function attempt(doc: Document, options: SceneOptions): Scene | Error {
  try {
    return buildScene(doc, options);
  } catch (error) {
    if (!(error instanceof Error) || error.name !== "FrontageError") throw error;
    return error;
  }
}
