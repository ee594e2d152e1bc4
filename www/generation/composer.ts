// Makes a document's scene from parts, and builds only the parts that it has not built before.
import { buildScene, type Document, type Owner, type Point, type Scene } from "frontage";
import { entriesOf, type Entry, type EntryInput } from "../entries/index.ts";
import { messageOf } from "../words.ts";
import { chooseParts, type Focus, type Part } from "./detail.ts";
import { merge, type Merged } from "./merge.ts";

/** Something to tell the user about one entry. */
export interface Remark {
  entry: string;
  code: string;
  message: string;
}

export interface Composition {
  /** Nothing if it is the same as last time. */
  merged?: Merged;
  remarks: Remark[];
}

/** Parts out of use that are kept, for undo and for a camera that comes back. */
const SPARE_PARTS = 24;

export class Composer {
  /** The least recently used first. */
  readonly #built = new Map<string, Scene | Remark>();
  #inputs = new Map<string, EntryInput>();
  #lastKeys: string | undefined;
  readonly #build: typeof buildScene;

  constructor(build = buildScene) {
    this.#build = build;
  }

  compose(doc: Document, origin: Point, focus: Focus): Composition {
    const { parts, leftOut } = chooseParts(this.#recognised(doc), focus);
    const keys = parts.map(({ entry, detail, lots }) => JSON.stringify([entry.input, detail, lots, origin]));
    const built = parts.map((part, i) => ({ part, result: this.#cached(keys[i] as string, part, origin) }));
    for (const key of [...this.#built.keys()].slice(0, -parts.length - SPARE_PARTS)) this.#built.delete(key);

    const remarks = built.flatMap(({ part: { entry }, result }) => {
      if (!("batches" in result)) return result;
      return result.warnings.map(({ code, message }) => ({
        entry: entry.id,
        code,
        message: message.replace(`${entry.id}: `, ""),
      }));
    });
    if (leftOut[0]) {
      const message = `this and ${leftOut.length - 1} more far entries are drawn only when the camera comes nearer`;
      remarks.push({ entry: leftOut[0].id, code: "tooLarge", message });
    }
    if (this.#lastKeys === (this.#lastKeys = keys.join())) return { remarks };

    const drawn = built.flatMap(({ part, result }) => ("batches" in result ? { part, scene: result } : []));
    const scenes = drawn.map(({ part, scene }, i) => {
      const later = drawn.slice(i + 1).filter((other) => other.part.entry === part.entry);
      const lots = new Set(later.flatMap((other) => other.part.lots ?? []));
      return { scene, isReplaced: ({ lot }: Owner) => lot !== null && lots.has(lot) };
    });
    return { merged: merge(scenes, origin), remarks };
  }

  /** The entries to draw. One that is unchanged but for its name gets its earlier input, and so its earlier layout. */
  #recognised(doc: Document): Entry[] {
    const earlier = this.#inputs;
    this.#inputs = new Map();
    const shown = entriesOf(doc).filter(({ input }) => !input.hidden);
    return shown.map((entry) => {
      const unnamed = { ...entry.input, id: entry.id, name: undefined, hidden: undefined };
      const key = JSON.stringify(unnamed);
      const input = earlier.get(key) ?? unnamed;
      this.#inputs.set(key, input);
      return { ...entry, input };
    });
  }

  #cached(key: string, part: Part, origin: Point): Scene | Remark {
    const result = this.#built.get(key) ?? this.#buildPart(part, origin);
    this.#built.delete(key);
    this.#built.set(key, result);
    return result;
  }

  /** An entry that cannot be made costs only itself. */
  #buildPart({ entry: { id, type, input }, detail, lots }: Part, origin: Point): Scene | Remark {
    try {
      return this.#build({ [type.list]: [input] }, { detail, origin, only: lots?.map((lot) => ({ entry: id, lot })) });
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "FrontageError") throw error;
      return { entry: id, code: "refused", message: messageOf(error) };
    }
  }
}
