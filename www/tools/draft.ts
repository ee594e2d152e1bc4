// The outline that is being drawn.
import { signal } from "@preact/signals";
import type { Point } from "frontage";
import type { EntryType } from "../entries/index.ts";

export interface Draft {
  type: EntryType;
  corners: Point[];
  /** Where the next corner would go. */
  cursor?: Point;
}

export const draft = signal<Draft>();
