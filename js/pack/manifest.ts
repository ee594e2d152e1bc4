// The JSON files of a pack: its library, and the document that may travel with it.
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Document, Library } from "../core/core.js";
import { refusal, refusalFor } from "./limits.js";
import { fingerprint, isJson } from "./names.js";
import type { Pack } from "./types.js";

export const MANIFEST_FILE = "pack.json";
export const LIBRARY_FILE = "library.json";
export const DOCUMENT_FILE = "document.json";
const VERSION = 1;

export interface Manifest {
  library: Library;
  /** The fingerprint of each file when the pack was written. Files that are still the same need no new entries. */
  files: ReadonlyMap<string, unknown>;
}

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function manifestOf({ library, files }: Pack): object {
  const fingerprints = Object.entries(files).flatMap(([name, bytes]) =>
    isJson(name) ? [] : [[name, fingerprint(bytes)]],
  );
  return { version: VERSION, library, files: Object.fromEntries(fingerprints) as object };
}

/** The file holds a library, or else has one as its `library`. The core checks the entries when they are used. */
export function readManifest(file: string, bytes: Uint8Array): Manifest {
  const { version = VERSION, files = {}, ...rest } = readObject(file, bytes);
  if (version !== VERSION) {
    const reason = `is of version ${JSON.stringify(version)}, and this release reads ${VERSION}; update Frontage`;
    throw refusal(file, reason, "unsupportedVersion");
  }
  const library = rest.library ?? rest;
  if (!isObject(library)) throw refusal(file, "`library` must be an object");
  for (const [table, entries] of Object.entries(library)) {
    if (!isObject(entries)) throw refusal(file, `\`${table}\` must be an object that has entries by name`);
    for (const [name, entry] of Object.entries(entries)) {
      if (!isObject(entry)) throw refusal(file, `\`${table}.${name}\` must be an object`);
      const isName = (field: string) => /^(file|node|\w+Map)$/.test(field);
      const wrong = Object.keys(entry).find((field) => isName(field) && typeof (entry[field] ?? "") !== "string");
      if (wrong) throw refusal(file, `\`${table}.${name}.${wrong}\` must be text`);
    }
  }
  return { library, files: new Map(isObject(files) ? Object.entries(files) : []) };
}

export const readDocument = (file: string, bytes: Uint8Array): Document => readObject(file, bytes);

function readObject(file: string, bytes: Uint8Array): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes));
    if (isObject(value)) return value;
  } catch (cause) {
    throw refusalFor(file, "is not JSON in UTF-8", cause);
  }
  throw refusal(file, 'must hold an object, such as { "parts": { ... } }');
}
