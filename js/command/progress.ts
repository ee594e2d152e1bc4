// One line on a terminal, which says how far the work has come.

const TICK_MS = 250;
const BAR = 24;

export class Progress {
  readonly #isShown: boolean;
  #timer: NodeJS.Timeout | undefined;
  #done = 0;

  constructor(isWanted: boolean) {
    this.#isShown = isWanted && process.stderr.isTTY;
  }

  say(text: string): void {
    // A line that wrapped could not be rubbed out.
    if (this.#isShown) process.stderr.write(`\r\x1b[K${text.slice(0, (process.stderr.columns || 80) - 1)}`);
  }

  /** Shows the time spent from now on and, of several jobs, the share that is done. */
  count(total: number): void {
    const start = performance.now();
    const draw = () => {
      const seconds = (performance.now() - start) / 1000;
      const bar = "#".repeat(Math.floor((BAR * this.#done) / total)).padEnd(BAR, "-");
      const left = this.#done > 0 ? `, about ${Math.ceil(seconds * (total / this.#done - 1))} s left` : "";
      const share = total > 1 ? ` [${bar}] ${this.#done} of ${total},` : "";
      this.say(`Building${share} ${Math.floor(seconds)} s${left}`);
    };
    draw();
    this.#timer = setInterval(draw, TICK_MS).unref();
  }

  step(): void {
    this.#done++;
  }

  end(): void {
    clearInterval(this.#timer);
    this.say("");
  }
}
