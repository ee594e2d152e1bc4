// Keeps the chunks on show in step with a document. Only those that changed are built, on as many workers as there are.
import type { Document, Owner, Point, Scene, Warning } from "frontage";
import { shownEntriesOf, type Entry } from "../entries/index.ts";
import { groundIdOf, isTown } from "../entries/town.ts";
import { orderFor, signatureOf, type Built, type Order } from "./building.ts";
import { chooseChunks, LAYERS, type Chunk, type Focus } from "./detail.ts";

export interface Studio {
  workers: number;
  build(order: Order, worker: number): Promise<Built>;
  show(name: string, scene: Scene | undefined): void;
  /** The answers of `isReplaced` have changed. */
  onReplace(): void;
  /** Of the massing, while much of it is being built. */
  onProgress(done: number, all: number): void;
}

export interface Wish {
  doc: Document;
  origin: Point;
  focus: Focus;
  /** Leaves the massing that is not built yet unbuilt. */
  isStopped?: boolean;
  /** Whether another wish is waiting. A long round then ends early. */
  isOvertaken?: () => boolean;
}

interface Signed extends Chunk {
  signature: string[];
  origin: Point;
}

/** So many chunks are shown together, so that an edit lands in one frame. More are shown as they come. */
const SHORT_ROUND = 6;
/** Chunks to a worker, below which starting another would take longer than it saves. */
const WORTH_A_WORKER = 4;
/** Failed chunks, after which the fault is taken to be the workers' and not the chunks'. */
const MOST_FAILURES = 3;

const ownerId = (entry: Entry) => (isTown(entry) ? groundIdOf(entry) : entry.id);
const isAlike = (a: string[], b: string[] = []) => a.length === b.length && a.every((text, i) => text === b[i]);

export class Composer {
  readonly #studio: Studio;
  readonly #shown = new Map<string, Signed & { warnings: Warning[] }>();
  #wanted = new Map<string, Signed>();
  #leftOut: Entry[] = [];
  /** For each entry of the owners, the chunk that shows it, and those that show some of its lots instead. */
  #drawers = new Map<string, { name?: string; lots?: Map<string, string> }>();

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** One at a time. Whatever the order in which chunks arrive, a round that is not overtaken ends the same. */
  async compose({ doc, origin, focus, isStopped, isOvertaken }: Wish): Promise<void> {
    const { chunks, leftOut } = chooseChunks(shownEntriesOf(doc), focus);
    const signed = chunks.map((chunk) => ({ ...chunk, origin, signature: signatureOf(chunk, origin, doc.timing) }));
    const wanted = signed.filter((chunk) => !isStopped || chunk.layer !== "far" || this.#isShown(chunk));
    [this.#wanted, this.#leftOut] = [new Map(wanted.map((chunk) => [chunk.name, chunk])), leftOut];

    const [queue, far] = [wanted.filter((chunk) => !this.#isShown(chunk)), wanted.filter((it) => it.layer === "far")];
    const farDone = () => far.filter((chunk) => this.#isShown(chunk)).length;
    const [isShort, isVast] = [queue.length <= SHORT_ROUND, far.length - farDone() > SHORT_ROUND];
    const [arrived, failures] = [[] as [Signed, Built][], [] as unknown[]];
    const work = async (_: unknown, worker: number) => {
      for (let chunk; failures.length < MOST_FAILURES && (chunk = queue.shift());) {
        if (isVast) this.#studio.onProgress(farDone(), far.length);
        try {
          arrived.push([chunk, await this.#studio.build(orderFor(chunk, origin, doc.timing), worker)]);
        } catch (error) {
          failures.push(error);
        }
        if (isShort) continue;
        this.#show(arrived.splice(0), origin, chunk.layer !== "far");
        if (isOvertaken?.()) return;
      }
    };
    const workers = Math.min(this.#studio.workers, Math.ceil(queue.length / WORTH_A_WORKER));
    await Promise.all(Array.from({ length: workers }, work));
    this.#show(arrived, origin, workers > 0);
    if (failures.length > 0) throw failures[0];
  }

  /** Whether another chunk draws this in more detail, or it has left the document. */
  isReplaced({ entry, lot }: Owner, chunk: string): boolean {
    const drawers = this.#drawers.get(entry);
    return ((lot !== null && drawers?.lots?.get(lot)) || drawers?.name) !== (this.#shown.get(chunk)?.tileOf ?? chunk);
  }

  /** Has the next round build these chunks again. */
  forget(names: Iterable<string>): void {
    for (const name of names) this.#shown.get(name)?.signature.push("forgotten");
  }

  get warnings(): Warning[] {
    const names = [...this.#wanted.keys()].sort();
    const warnings = names.flatMap((name) => this.#shown.get(name)?.warnings ?? []);
    const message = `this and ${this.#leftOut.length - 1} more far entries are drawn only when the camera comes nearer`;
    return [...warnings, ...this.#leftOut.slice(0, 1).map(({ id }) => ({ entry: id, code: "tooLarge", message }))];
  }

  #isShown({ name, signature }: Signed): boolean {
    return isAlike(signature, this.#shown.get(name)?.signature);
  }

  #show(arrived: [Signed, Built][], origin: Point, mayReplace: boolean): void {
    for (const [chunk, { warnings }] of arrived) this.#shown.set(chunk.name, { ...chunk, warnings });
    const spent = this.#spent(origin);
    if (arrived.length + spent.length === 0 && !mayReplace) return;
    spent.forEach((name) => this.#shown.delete(name));
    this.#findDrawers();
    for (const name of spent) this.#studio.show(name, undefined);
    for (const [{ name }, { scene }] of arrived) this.#studio.show(name, scene);
    if (mayReplace || spent.length > 0) this.#studio.onReplace();
  }

  /** A chunk that is no longer wanted stays until those that take over its entries have come. */
  #spent(origin: Point): string[] {
    const waiting = [...this.#wanted.values()].filter((chunk) => !this.#isShown(chunk));
    const awaited = new Set(waiting.flatMap(({ entries }) => entries.map(({ id }) => id)));
    const isStandingIn = ({ lots, entries }: Chunk) => !lots && entries.some(({ id }) => awaited.has(id));
    const isSpent = (chunk: Signed) =>
      String(chunk.origin) !== String(origin) || !(this.#wanted.has(chunk.name) || isStandingIn(chunk));
    return [...this.#shown.values()].filter(isSpent).map(({ name }) => name);
  }

  #findDrawers(): void {
    const rank = ({ name, layer }: Chunk) => LAYERS.indexOf(layer) + (this.#wanted.has(name) ? LAYERS.length : 0);
    const present = new Set([...this.#wanted.values()].flatMap(({ entries }) => entries.map(ownerId)));
    this.#drawers = new Map();
    for (const { name, tileOf, entries, lots } of [...this.#shown.values()].sort((a, b) => rank(a) - rank(b))) {
      for (const id of entries.map(ownerId).filter((id) => present.has(id))) {
        const lower = this.#drawers.get(id);
        const own = lots && new Map([...(lower?.lots ?? []), ...lots.map((lot) => [lot, name] as const)]);
        this.#drawers.set(id, own ? { name: lower?.name, lots: own } : { name: tileOf ?? name });
      }
    }
  }
}
