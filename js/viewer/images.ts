// The images of a viewer's chunks. Each is decoded once, in the background, and freed with the last chunk that has it.
import type { AssetImage } from "../assets.js";
import { decode } from "../finish.js";

interface Entry {
  decoding?: Promise<void>;
  bitmap?: ImageBitmap;
}

export class Images {
  /** Hands an image to the renderer, or takes it back. */
  readonly #set: (id: string, bitmap: ImageBitmap | undefined) => void;
  readonly #byChunk = new Map<string, AssetImage[]>();
  readonly #entries = new Map<string, Entry>();

  constructor(set: (id: string, bitmap: ImageBitmap | undefined) => void) {
    this.#set = set;
  }

  use(chunk: string, images: AssetImage[]): void {
    if (images.length > 0) this.#byChunk.set(chunk, images);
    else if (!this.#byChunk.delete(chunk)) return;
    for (const image of images) if (!this.#entries.has(image.id)) this.#start(image);
    // A caller may remove a chunk and add its successor at once, which should not decode everything again.
    queueMicrotask(() => this.#freeUnused());
  }

  /** Nothing if there is nothing to wait for. */
  decoding(): Promise<unknown> | undefined {
    const waiting = [...this.#entries.values()].flatMap(({ decoding }) => decoding ?? []);
    return waiting.length > 0 ? Promise.all(waiting) : undefined;
  }

  clear(): void {
    this.#byChunk.clear();
    this.#freeUnused();
  }

  #start(image: AssetImage): void {
    const arrive = (bitmap: ImageBitmap) => {
      if (this.#entries.get(image.id) !== entry) return bitmap.close();
      entry.bitmap = bitmap;
      this.#set(image.id, bitmap);
    };
    // The rest of the scene is still worth seeing.
    const fail = (cause: unknown) => console.warn("Frontage draws a material without a map that is broken.", cause);
    const entry: Entry = {};
    entry.decoding = decode(image)
      .then(arrive, fail)
      .finally(() => delete entry.decoding);
    this.#entries.set(image.id, entry);
  }

  #freeUnused(): void {
    const used = new Set([...this.#byChunk.values()].flat().map(({ id }) => id));
    for (const [id, { bitmap }] of this.#entries) {
      if (used.has(id)) continue;
      this.#entries.delete(id);
      if (bitmap) this.#set(id, undefined);
      bitmap?.close();
    }
  }
}
