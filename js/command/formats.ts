// What each extension writes.
import { exportCsv, exportGeoJson, exportGlb, exportSvg, exportVtt, type Document, type Export } from "../index.js";

function exportDocument(document: Document): Export {
  const bytes = new TextEncoder().encode(`${JSON.stringify({ version: 1, ...document }, null, 2)}\n`);
  return { files: [{ name: "document.json", mediaType: "application/json", bytes }], warnings: [] };
}

export const EXPORTERS = {
  glb: exportGlb,
  svg: exportSvg,
  geojson: exportGeoJson,
  csv: exportCsv,
  dd2vtt: exportVtt,
  json: exportDocument,
};

export type Format = keyof typeof EXPORTERS;

export const EXTENSIONS = {
  glb: "glb",
  svg: "svg",
  geojson: "geojson",
  csv: "csv",
  dd2vtt: "dd2vtt",
  uvtt: "dd2vtt",
  json: "json",
} satisfies Record<string, Format>;
