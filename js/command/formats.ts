// What each extension writes, as the core declares it. The core must be loaded first.
import * as frontage from "../index.js";
import type { Document, Export } from "../index.js";
import type { Pack } from "../pack/types.js";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  anyOf?: Schema[];
  items?: Schema;
  enum?: string[];
  description?: string;
  default?: unknown;
}

export interface ExportSchema {
  function: keyof typeof frontage;
  extensions: [string, ...string[]];
  properties: Record<string, Schema>;
  $defs: Record<string, Schema>;
}

/** A format goes by its usual extension. */
export type Format = string;
type Exporter = (document: Document, options: object, onProgress: (share: number) => void) => Export;

/** The document itself, alone or in a pack with its art. These are no exports of the core's. */
const DOCUMENT: Format = "json";
export const PACK: Format = "zip";
export const WHOLE = [DOCUMENT, PACK];

export function schemas(): Map<Format, ExportSchema> {
  const all = Object.values<unknown>(frontage.exportSchemas()) as ExportSchema[];
  return new Map(all.map((schema) => [schema.extensions[0], schema]));
}

export function formatsByExtension(): Map<string, Format> {
  const pairs = [...schemas()].flatMap(([format, { extensions }]) => extensions.map((it) => [it, format] as const));
  return new Map([...pairs, ...WHOLE.map((format) => [format, format] as const)]);
}

export function exporterOf(format: Format): Exporter {
  const schema = schemas().get(format);
  return schema ? (frontage[schema.function] as Exporter) : exportDocument;
}

export async function exportPack(document: Document, pack: Pack = { library: {}, files: {} }): Promise<Export> {
  const { writePack } = await import("../pack/index.js");
  const bytes = writePack({ ...pack, document: stamped(document) });
  return { files: [{ name: "pack.zip", mediaType: "application/zip", bytes }], warnings: [] };
}

function stamped(document: Document): Document {
  const { release } = frontage.decodeLink(frontage.encodeLink({}));
  return { version: 1, release, ...document };
}

function exportDocument(document: Document): Export {
  const bytes = new TextEncoder().encode(`${JSON.stringify(stamped(document), null, 2)}\n`);
  return { files: [{ name: "document.json", mediaType: "application/json", bytes }], warnings: [] };
}
