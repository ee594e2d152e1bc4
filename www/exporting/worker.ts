// Makes an export, and packs it as one file.
import { expose } from "comlink";
import { zipSync } from "fflate";
import init, { exportCsv, exportGeoJson, exportGlb, exportSvg, exportVtt, type Document } from "frontage";
import type { Format } from "./formats.ts";

const EXPORTERS = { glb: exportGlb, svg: exportSvg, geojson: exportGeoJson, csv: exportCsv, vtt: exportVtt };

async function make(format: Format, doc: Document, options: object) {
  await init();
  const { files, warnings } = EXPORTERS[format](doc, options);
  const [first, second] = files;
  const zipped = () => zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), { level: 3 });
  const blob = second
    ? new Blob([zipped()], { type: "application/zip" })
    : first && new Blob([first.bytes], { type: first.mediaType });
  return { blob, count: files.length, warnings };
}

export type Make = typeof make;

expose(make);
