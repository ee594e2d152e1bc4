// What each extension writes, as the core declares it. The core must be loaded first.
import * as frontage from "../index.js";
import type { Document, Export } from "../index.js";

export interface Schema {
  $ref?: string;
  type?: string | string[];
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
type Exporter = (document: Document, options: object) => Export;

/** The document itself, which is no export of the core's. */
export const DOCUMENT: Format = "json";

export function schemas(): Map<Format, ExportSchema> {
  const all = Object.values<unknown>(frontage.exportSchemas()) as ExportSchema[];
  return new Map(all.map((schema) => [schema.extensions[0], schema]));
}

export function formatsByExtension(): Map<string, Format> {
  const pairs = [...schemas()].flatMap(([format, { extensions }]) => extensions.map((it) => [it, format] as const));
  return new Map([...pairs, [DOCUMENT, DOCUMENT]]);
}

export function exporterOf(format: Format): Exporter {
  const schema = schemas().get(format);
  return schema ? (frontage[schema.function] as Exporter) : exportDocument;
}

function exportDocument(document: Document): Export {
  const { release } = frontage.decodeLink(frontage.encodeLink({}));
  const bytes = new TextEncoder().encode(`${JSON.stringify({ version: 1, release, ...document }, null, 2)}\n`);
  return { files: [{ name: "document.json", mediaType: "application/json", bytes }], warnings: [] };
}
