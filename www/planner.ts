// The page's one state, the document, and the loop that keeps the screen and the address in step with it.
import type { Document } from "frontage";
import { writeAddress } from "./address.ts";
import type { Outcome } from "./generation/generate.ts";
import { Generator } from "./generation/generator.ts";
import type { Failure, Reply } from "./generation/worker.ts";

export type State = "working" | "drawn" | "error";

export interface Display {
  /** The document as the user has it now, good or not. */
  showDocument(doc: Document, failure?: Failure): void;
  showOutcome(outcome: Outcome): void;
  showState(state: State): void;
  drawn(): Promise<void>;
}

export class Planner {
  readonly #display: Display;
  readonly #generator = new Generator();
  #doc: Document = {};
  #lastGood: Outcome | undefined;
  #isGenerating = false;

  constructor(display: Display) {
    this.#display = display;
  }

  get doc(): Document {
    return this.#doc;
  }

  /** What is on screen. */
  get lastGood(): Outcome | undefined {
    return this.#lastGood;
  }

  change(doc: Document): void {
    this.#doc = doc;
    this.#display.showDocument(doc);
    this.#display.showState("working");
    if (!this.#isGenerating) void this.#catchUp();
  }

  // Changes made during a request replace one another, so only the latest is generated next.
  async #catchUp(): Promise<void> {
    this.#isGenerating = true;
    let asked: Document;
    let reply: Reply;
    do {
      asked = this.#doc;
      reply = this.#reuse(asked) ?? (await this.#generator.generate(asked));
      if ("outcome" in reply) this.#display.showOutcome((this.#lastGood = reply.outcome));
    } while (asked !== this.#doc);
    this.#isGenerating = false;

    if ("failure" in reply) {
      this.#display.showDocument(asked, reply.failure);
      this.#display.showState("error");
      if (this.#lastGood) await writeAddress(this.#lastGood.doc);
      return;
    }
    const doc = (this.#doc = reply.outcome.doc);
    this.#display.showDocument(doc);
    await Promise.all([writeAddress(doc), this.#display.drawn()]);
    if (doc === this.#doc) this.#display.showState("drawn");
  }

  /** Lifting a floor changes only what is hidden, so it needs no new scene. */
  #reuse(doc: Document): Reply | undefined {
    const key = (doc: Document) => JSON.stringify({ ...doc, view: { ...doc.view, floor: undefined } });
    const last = this.#lastGood;
    const floorExists = (doc.view?.floor ?? -1) < (last?.inspection?.floors ?? 0);
    return last && floorExists && key(last.doc) === key(doc) ? { outcome: { ...last, doc: { ...doc } } } : undefined;
  }
}
