// One line on a terminal, which says how far the work has come.

const TICK_MS = 250;
const BAR = 24;

export class Progress {
  readonly #isShown: boolean;
  #timer: NodeJS.Timeout | undefined;
  #draw = () => {};
  #done = 0;
  /** The share that is done of each job in hand. */
  readonly #shares = new Map<object, number>();

  constructor(isWanted: boolean) {
    this.#isShown = isWanted && process.stderr.isTTY;
  }

  say(text: string): void {
    // A line that wrapped could not be rubbed out.
    if (this.#isShown) process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
  }

  /** Shows the time spent from now on and, once it is known, the share that is done. */
  count(total: number): void {
    const start = performance.now();
    this.#draw = () => {
      const seconds = (performance.now() - start) / 1000;
      const share = [...this.#shares.values()].reduce((sum, each) => sum + each, this.#done) / total;
      const bar = "#".repeat(Math.floor(BAR * share)).padEnd(BAR, "-");
      const left = share > 0 ? `, about ${Math.ceil(seconds * (1 / share - 1))} s left` : "";
      const count = total > 1 ? `${this.#done} of ${total}` : `${Math.floor(100 * share)}%`;
      const done = total > 1 || share > 0 ? ` [${bar}] ${count},` : "";
      this.say(`Building${done} ${Math.floor(seconds)} s${left}`);
    };
    this.#draw();
    this.#timer = setInterval(this.#draw, TICK_MS).unref();
  }

  advance(job: object, share: number): void {
    this.#shares.set(job, share);
    this.#draw();
  }

  finish(job: object): void {
    this.#shares.delete(job);
    this.#done++;
  }

  end(): void {
    clearInterval(this.#timer);
    this.say("");
  }
}
