// As much of a browser's tab as the page's state uses: history, storage, locks, events and a clock that is wound by hand.

export const PAGE_URL = "https://planner.test/";

/** Its items are its own properties, as those of `localStorage` are. */
class Storage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

const copyOf = (storage) => Object.assign(new Storage(), storage);

/** What the tabs of one browser share. */
export function newProfile(localStorage = new Storage(), now = 1_800_000_000_000) {
  return { localStorage, now, locks: new Map(), timesAskedToPersist: 0, clipboard: "" };
}

export class Tab {
  sessionStorage = new Storage();
  /** Says whether the browser refuses a state, as Safari does past its quota. */
  refuses = () => false;
  #listeners = [];
  #timers = new Set();

  constructor(profile, url = PAGE_URL) {
    this.profile = profile;
    this.entries = [{ url, state: null }];
    this.index = 0;
  }

  /** The same tab in a copy of its browser, so that a page can be loaded there without a trace. */
  copy() {
    const tab = new Tab(newProfile(copyOf(this.profile.localStorage), this.profile.now));
    return Object.assign(tab, {
      entries: [...this.entries],
      index: this.index,
      sessionStorage: copyOf(this.sessionStorage),
    });
  }

  /** Back with -1, and Forward with 1. Says whether there was an entry to go to. */
  go(step) {
    if (!this.entries[this.index + step]) return false;
    this.index += step;
    this.dispatch("popstate");
    return true;
  }

  dispatch(type, fields = {}) {
    let isStopped = false;
    const event = {
      type,
      ...fields,
      preventDefault: () => (event.defaultPrevented = true),
      stopImmediatePropagation: () => (isStopped = true),
    };
    for (const { listen, signal } of this.#listeners.filter((listener) => listener.type === type)) {
      if (!isStopped && !signal?.aborted) listen(event);
    }
    return event;
  }

  /** Runs every timer, and all that they start. */
  async settle() {
    for (;;) {
      await new Promise(setImmediate);
      const [next] = [...this.#timers].sort((a, b) => a.at - b.at);
      if (!next) return;
      this.#timers.delete(next);
      this.profile.now = Math.max(this.profile.now, next.at);
      next.run();
    }
  }

  /** Ends its page at once, whatever that was waiting to do. */
  unload() {
    this.dispatch("beforeunload");
    this.dispatch("pagehide");
    this.#listeners = [];
    this.#timers = new Set();
    for (const [name, holder] of this.profile.locks) if (holder === this) this.profile.locks.delete(name);
    this.profile.now += 1000;
  }

  /** The globals of a page that is loaded in it. */
  globals() {
    const { profile } = this;
    const timers = this.#timers;
    const entry = () => this.entries[this.index];
    const write = (step) => (state, _, url) => {
      if (this.refuses(state)) throw new DOMException("The state is too large.", "QuotaExceededError");
      this.index += step;
      this.entries.splice(this.index, step ? Infinity : 1, { url, state: structuredClone(state) });
    };
    const request = async (name, _, hold) => {
      const isFree = !profile.locks.has(name);
      if (isFree) profile.locks.set(name, this);
      await hold(isFree ? {} : null);
    };
    class Element {}
    return {
      location: {
        search: "",
        get href() {
          return entry().url;
        },
        get hash() {
          return new URL(entry().url).hash;
        },
      },
      history: {
        pushState: write(1),
        replaceState: write(0),
        get state() {
          return entry().state;
        },
      },
      localStorage: profile.localStorage,
      sessionStorage: this.sessionStorage,
      navigator: {
        platform: "Linux",
        locks: { request },
        storage: { persist: async () => ++profile.timesAskedToPersist > 0 },
        clipboard: { writeText: async (text) => void (profile.clipboard = text) },
      },
      addEventListener: (type, listen, { capture, signal } = {}) =>
        this.#listeners[capture ? "unshift" : "push"]({ type, listen, signal }),
      setTimeout(run, delay = 0) {
        const timer = { run, at: profile.now + Math.max(delay, 0) };
        timers.add(timer);
        return timer;
      },
      clearTimeout: (timer) => timers.delete(timer),
      Date: { now: () => profile.now },
      performance: { now: () => profile.now },
      matchMedia: () => ({ matches: false }),
      document: { querySelector: () => null, getElementById: () => null },
      innerWidth: 1200,
      innerHeight: 800,
      Element,
      HTMLInputElement: Element,
      HTMLSelectElement: Element,
    };
  }
}
