// What packs are made of.
import type { Document, Library, Warning } from "../core/core.js";

/** Bytes by path, with "/" between folders. */
export type Files = Record<string, Uint8Array>;

/** A library with the files that its parts and materials name. */
export interface Pack {
  library: Library;
  files: Files;
  /** Work that travels with its art. */
  document?: Document;
}

export interface OpenedPack {
  pack: Pack;
  warnings: Warning[];
}
