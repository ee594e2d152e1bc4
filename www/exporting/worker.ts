// Makes an export, and packs it as one file.
import { expose } from "comlink";
import { zipSync } from "fflate";
import * as frontage from "frontage";

type Listener = (share: number) => void;
type Exporter = (doc: frontage.Document, options: object, onProgress: Listener) => frontage.Export;

async function make(exporterName: string, doc: frontage.Document, options: object, onProgress: Listener) {
  await frontage.default();
  // The listener is a proxy, which would take the core's `call` of it for a call of its member of that name.
  const report = (share: number) => onProgress(share);
  try {
    return packed((frontage[exporterName as keyof typeof frontage] as Exporter)(doc, options, report));
  } catch (error) {
    // An error loses its own fields on its way out of a worker.
    const { message, path } = error as frontage.FrontageError;
    return { refusal: { message, path } };
  }
}

function packed({ files, warnings }: frontage.Export) {
  const [first, second] = files;
  const zipped = () => zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes])), { level: 3 });
  const blob = second
    ? new Blob([zipped()], { type: "application/zip" })
    : first && new Blob([first.bytes], { type: first.mediaType });
  return { blob, count: files.length, warnings };
}

export type Make = typeof make;

expose(make);
