// The caller's side. Calls wait here and not in the worker, so that one can still be dropped for a later one.
import * as frontage from "../index.js";
import type { Call, Reply } from "./messages.js";
import type { FrontageWorker } from "./types.js";

export interface Thread {
  post(call: Call): void;
  /** Says that no call is open, so that Node may exit. */
  rest?(): void;
  end(): void;
}

export type StartThread = (onReply: (reply: Reply) => void, onCrash: (error: Error) => void) => Thread;

interface Request {
  call: Call;
  given: unknown[];
  givesWay: boolean;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

class Queue {
  #thread: Thread | undefined;
  /** The first is with the worker. */
  #requests: Request[] = [];
  readonly #start: StartThread;

  constructor(start: StartThread) {
    this.#start = start;
  }

  ask(name: string, given: unknown[], givesWay: boolean): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const callbacks = given.flatMap((it, index) => (typeof it === "function" ? index : []));
      const plain = given.map((it) => (typeof it === "function" ? undefined : it));
      // They are copied now, since the caller may change them while the call waits.
      const call = { name, args: structuredClone(plain), callbacks };
      const stale = this.#requests.findIndex(
        (it, index) => index > 0 && givesWay && it.givesWay && it.call.name === name,
      );
      if (stale > 0) this.#requests.splice(stale, 1)[0]?.resolve(undefined);
      if (this.#requests.push({ call, given, givesWay, resolve, reject }) === 1) this.#send();
    });
  }

  fail(error: Error): void {
    this.#thread?.end();
    this.#thread = undefined;
    for (const request of this.#requests.splice(0)) request.reject(error);
  }

  #send(): void {
    const [next] = this.#requests;
    if (!next) return this.#thread?.rest?.();
    try {
      (this.#thread ??= this.#started()).post(next.call);
    } catch (error) {
      this.fail(error as Error);
    }
  }

  /** What a thread says after it was ended belongs to no call. */
  #started(): Thread {
    const thread: Thread = this.#start(
      (reply) => this.#thread === thread && this.#receive(reply),
      (error) => this.#thread === thread && this.fail(error),
    );
    return thread;
  }

  #receive(reply: Reply): void {
    if ("callback" in reply) {
      (this.#requests[0]?.given[reply.callback] as (...args: unknown[]) => void)(...reply.args);
      return;
    }
    const request = this.#requests.shift();
    if ("fault" in reply) request?.reject(Object.assign(new Error(), reply.fault));
    else request?.resolve(reply.result);
    this.#send();
  }
}

export function workerOn(start: StartThread): FrontageWorker {
  const queue = new Queue(start);
  const names = Object.keys(frontage).filter((name) => name !== "default");
  const functions = (givesWay: boolean) =>
    Object.fromEntries(names.map((name) => [name, (...args: unknown[]) => queue.ask(name, args, givesWay)]));
  const stop = () => queue.fail(new DOMException("The worker was stopped.", "AbortError"));
  return { ...functions(false), latest: functions(true), stop } as unknown as FrontageWorker;
}
