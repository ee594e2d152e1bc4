// What the page must know of one of a document's lists. Drawing, handles, the entry list and undo work through this.
import type { BuildingInput, BuildingRule, Library, Point, Seed, Terrain, TownInput, Water } from "frontage";
import type { Motion, Outline } from "../editing/outline.ts";

export type ListName = "blocks" | "buildings" | "rows" | "sidewalks" | "brickWalls" | "towns";

/** What every generator's input has. */
export interface EntryInput {
  id?: string;
  name?: string;
  hidden?: boolean;
  seed?: Seed;
}

export interface Housed {
  /** Nothing for a building that is an entry of its own. */
  lot?: string;
  input: BuildingInput;
}

export interface EntryType<Input extends EntryInput = EntryInput> {
  /** Waters are a list of the terrain. */
  list: ListName | "waters";
  noun: string;
  /** What an edge can be, each with its label. */
  edgeUses: Record<string, string>;
  /** Whether it is drawn as a line, which may cross itself and need not close. */
  isLine?: boolean;
  /** Drawing ends by itself at this many. */
  mostCorners?: number;
  /** From the corners that were drawn, the new building defaults, and whether the last click was on the first corner. */
  create(corners: Point[], defaults: BuildingRule, seed: Seed, isClosed?: boolean): Input;
  /** Nothing if the entry is placed and not drawn. */
  outline(input: Input): Outline | undefined;
  withOutline(input: Input, outline: Outline): Input;
  /** Points that span its ground, without generating it. */
  extent(input: Input): Point[];
  moved(input: Input, motion: Motion): Input;
  /** With whatever its generator wants passed back before a change. */
  remembering(input: Input): Input;
  /** With whatever must be recorded of a change that has been made. */
  changed?(before: Input, after: Input): Input;
  /** Throws what its generator would. */
  check(input: Input): void;
  buildings(input: Input): Housed[];
}

export interface Entry<Input extends EntryInput = EntryInput> {
  id: string;
  type: EntryType<Input>;
  input: Input;
  /** For a block or a street that is in no list of the document. */
  town?: Entry<TownInput>;
  /** For an island. */
  water?: Entry<Water & EntryInput>;
  /** That of its document. */
  terrain?: Terrain;
  /** That of its document. */
  library?: Library;
}

/** Inputs never change, so what is generated from one holds for as long as it is in use. */
export function remembered<Input extends object, Result>(generate: (input: Input) => Result): (input: Input) => Result {
  const results = new WeakMap<Input, Result>();
  return (input) => {
    if (!results.has(input)) results.set(input, generate(input));
    return results.get(input) as Result;
  };
}

/** A remembered generator that may refuse: `result` then gives nothing, `error` the reason, and `check` throws that. */
export function attempted<Input extends object, Result>(generate: (input: Input) => Result) {
  const attempt = remembered((input: Input): { result?: Result; error?: Error } => {
    try {
      return { result: generate(input) };
    } catch (error) {
      return { error: error as Error };
    }
  });
  return {
    result: (input: Input) => attempt(input).result,
    error: (input: Input) => attempt(input).error,
    check: (input: Input) => {
      const { error } = attempt(input);
      if (error) throw error;
    },
  };
}
