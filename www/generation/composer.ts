// Makes a document's scene from parts, and builds only the parts that it has not built before.
import { buildScene, type Document, type Owner, type Point, type Scene, type SceneOptions } from "frontage";
import { entriesOf, untypedLists, type Entry, type EntryInput } from "../entries/index.ts";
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

/** One call of `buildScene`. */
interface Order {
  entry: string;
  lots?: string[];
  doc: Document;
  options: SceneOptions;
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
    const untyped = untypedLists(doc);
    const orders: Order[] = [
      ...parts.map((part) => orderFor(part, origin, part.detail === "bricks" ? doc.timing : undefined)),
      ...(untyped ? [{ entry: "", doc: untyped, options: { origin } }] : []),
    ];
    const built = orders.map((order) => ({ ...order, ...this.#cached(order) }));
    for (const key of [...this.#built.keys()].slice(0, -orders.length - SPARE_PARTS)) this.#built.delete(key);

    const remarks = built.flatMap(({ entry, result }) => {
      if (!("batches" in result)) return result;
      return result.warnings.map(({ code, message }) => ({ entry, code, message: message.replace(`${entry}: `, "") }));
    });
    if (leftOut[0]) {
      const message = `this and ${leftOut.length - 1} more far entries are drawn only when the camera comes nearer`;
      remarks.push({ entry: leftOut[0].id, code: "tooLarge", message });
    }
    const keys = built.map(({ key }) => key).join();
    if (keys === this.#lastKeys) return { remarks };
    this.#lastKeys = keys;

    const drawn = built.flatMap(({ entry, lots, result }) =>
      "batches" in result ? { entry, lots, scene: result } : [],
    );
    const scenes = drawn.map(({ entry, scene }, i) => {
      const later = new Set(drawn.slice(i + 1).flatMap((other) => (other.entry === entry && other.lots) || []));
      return { scene, isReplaced: ({ lot }: Owner) => lot !== null && later.has(lot) };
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

  #cached(order: Order): { key: string; result: Scene | Remark } {
    const key = JSON.stringify(order);
    const result = this.#built.get(key) ?? this.#attempt(order);
    this.#built.delete(key);
    this.#built.set(key, result);
    return { key, result };
  }

  /** An entry that cannot be made costs only itself. */
  #attempt({ entry, doc, options }: Order): Scene | Remark {
    try {
      return this.#build(doc, options);
    } catch (error) {
      if (!(error instanceof Error) || error.name !== "FrontageError") throw error;
      return { entry, code: "refused", message: messageOf(error) };
    }
  }
}

function orderFor(
  { entry: { id, type, input }, detail, lots }: Part,
  origin: Point,
  timing: Document["timing"],
): Order {
  const only = lots?.map((lot) => ({ entry: id, lot }));
  return { entry: id, lots, doc: { [type.list]: [input], timing }, options: { detail, origin, only } };
}
