// Keeps the chunks on show in step with a document. Only those that changed are built, on as many workers as there are.
import type { Document, Owner, Point, Scene, Segment, Terrain, Warning } from "frontage";
import { overlapOf } from "../editing/geometry.ts";
import { shownEntriesOf, type Entry } from "../entries/index.ts";
import { landscapeOf } from "../entries/neighbours.ts";
import { groundIdOf, isTown } from "../entries/town.ts";
import { textOfWaters } from "../entries/water.ts";
import { groundBoxOf, needsLandscape, orderFor, signatureOf, textOfClaims } from "./building.ts";
import type { Built, Order, Site } from "./building.ts";
import { chooseChunks, LAYERS, type Chunk, type Focus } from "./detail.ts";

export interface Studio {
  workers: number;
  build(order: Order, worker: number): Promise<Built>;
  /** As `cropTerrain`. */
  crop(landscape: Document, boxes: Segment[]): Promise<Terrain[]>;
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
  site?: Site;
  /** For a tile of the land, what its coarseness follows from, and all the water. A tile that is behind only in these can wait. */
  claims?: string;
}

/** So many chunks are shown together, so that an edit lands in one frame. More are shown as they come. */
const SHORT_ROUND = 6;
/** So many are when the ground itself changes, since its old and its new parts would not meet. */
const GROUND_ROUND = 32;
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
  /** The ground in each box that has been asked for, for one document. */
  #crops: { shown?: Entry[]; byBox: Map<string, Terrain | undefined> } = { byBox: new Map() };
  /** For each entry of the owners, the chunk that shows it, and those that show some of its lots instead. */
  #drawers = new Map<string, { name?: string; lots?: Map<string, string> }>();

  constructor(studio: Studio) {
    this.#studio = studio;
  }

  /** One at a time. Whatever the order in which chunks arrive, a round that is not overtaken ends the same. */
  async compose(wish: Wish): Promise<void> {
    const { doc, origin, focus, isStopped, isOvertaken } = wish;
    const shown = shownEntriesOf(doc);
    const { chunks, leftOut } = chooseChunks(shown, focus, doc.terrain);
    const sites = doc.terrain ? await this.#sitesOf(chunks, shown, doc.terrain) : [];
    const water = doc.terrain ? textOfWaters(doc.terrain) : "";
    const signed = chunks.map((chunk, i): Signed => {
      const claims = chunk.layer === "land" ? textOfClaims(shown) + water : undefined;
      return { ...chunk, origin, site: sites[i], claims, signature: signatureOf(chunk, origin, doc, sites[i]) };
    });
    const wanted = signed.filter((chunk) => !isStopped || chunk.layer !== "far" || this.#isShown(chunk));
    [this.#wanted, this.#leftOut] = [new Map(wanted.map((chunk) => [chunk.name, chunk])), leftOut];

    const changed = wanted.filter((chunk) => !this.#isShown(chunk));
    const movesGround = this.#shown.size > 0 && changed.some((chunk) => chunk.site && needsLandscape(chunk));
    await this.#round(changed, changed.length <= (movesGround ? GROUND_ROUND : SHORT_ROUND), wish);
    const behind = wanted.filter(({ name, claims }) => claims !== this.#shown.get(name)?.claims);
    if (behind.length > 0 && !isOvertaken?.()) await this.#round(behind, false, wish);
  }

  async #round(queue: Signed[], isShort: boolean, { doc, origin, isOvertaken }: Wish): Promise<void> {
    const far = [...this.#wanted.values()].filter(({ layer }) => layer === "far");
    const farDone = () => far.filter((chunk) => this.#isShown(chunk)).length;
    const isVast = !isShort && far.length - farDone() > SHORT_ROUND;
    const [arrived, failures] = [[] as [Signed, Built][], [] as unknown[]];
    const work = async (_: unknown, worker: number) => {
      for (let chunk; failures.length < MOST_FAILURES && (chunk = queue.shift());) {
        if (isVast) this.#studio.onProgress(farDone(), far.length);
        try {
          arrived.push([chunk, await this.#studio.build(orderFor(chunk, origin, doc, chunk.site), worker)]);
        } catch (error) {
          failures.push(error);
        }
        if (isShort) continue;
        this.#show(arrived.splice(0), origin, chunk.layer !== "far" && chunk.layer !== "land");
        if (isOvertaken?.()) return;
      }
    };
    const workers = Math.min(this.#studio.workers, Math.ceil(queue.length / WORTH_A_WORKER));
    await Promise.all(Array.from({ length: workers }, work));
    this.#show(arrived, origin, workers > 0);
    if (failures.length > 0) throw failures[0];
  }

  async #sitesOf(chunks: Chunk[], shown: Entry[], terrain: Terrain): Promise<Site[]> {
    if (this.#crops.shown !== shown) this.#crops = { shown, byBox: new Map() };
    const { byBox } = this.#crops;
    const boxes = chunks.map((chunk) => groundBoxOf(chunk, shown));
    const missing = boxes.filter((box): box is Segment => box !== undefined && !byBox.has(String(box)));
    const crops = missing.length > 0 ? await this.#studio.crop(landscapeOf(shown, terrain), missing) : [];
    missing.forEach((box, i) => byBox.set(String(box), crops[i]));
    return boxes.map((box) => ({ shown, terrain, crop: byBox.get(String(box)) }));
  }

  /** Whether another chunk draws this in more detail, or it has left the document. */
  isReplaced({ entry, lot }: Owner, chunk: string): boolean {
    if (this.#shown.get(chunk)?.layer === "land") return false;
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
    const awaitedLand = waiting.flatMap(({ layer, within }) => (layer === "land" && within ? [within] : []));
    const isStandingIn = ({ layer, lots, entries, within }: Chunk) =>
      layer === "land"
        ? awaitedLand.some((tile) => within && overlapOf(tile, within))
        : !lots && entries.some(({ id }) => awaited.has(id));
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
