// Documents and pictures as files.
import { decodeLink, encodeLink, type Document } from "frontage";
import { credited } from "../importing/credit.tsx";
import { isMap } from "../importing/reading.ts";
import { beginImport } from "../importing/state.ts";
import { currentCamera, viewer } from "../stage/stage.ts";
import { track } from "../state/activity.ts";
import { doc, entries } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { isReadOnly } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { acceptDroppedModels } from "./models.ts";
import { currentView, open } from "./opening.ts";

/** Bytes: several times the largest document that a link can hold. */
const LARGEST_FILE = 64_000_000;
const JSON_FILES = ".json,application/json";
const MAP_FILES = ".geojson,.geojsonl,.geojsons,.ndjson,.jsonl,application/geo+json";

/** The document with the view as it is at this moment. */
export const wholeDocument = (): Document => ({ ...doc.value, view: currentView(currentCamera()) });

/** Gives the file's name. */
export function download(blob: Blob, extension: string): string {
  const name = entries.value.find(({ input }) => input.name)?.input.name ?? "";
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["frontage"];
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = `${words.join("-").slice(0, 60)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  mention(`Saved ${link.download}.`);
  return link.download;
}

export function saveFile(): void {
  const text = JSON.stringify({ version: 1, ...wholeDocument() }, null, 2);
  download(new Blob([text, "\n"], { type: "application/json" }), "json");
}

export async function savePicture(): Promise<void> {
  try {
    if (viewer) download(await credited(await viewer.snapshot()), "png");
  } catch (error) {
    say("sharing", { text: messageOf(error) });
  }
}

/** Throws, naming the field at fault, unless this is a document. */
export function checked(value: unknown): Document {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isObject) throw new Error("It holds no Frontage document.");
  return decodeLink(encodeLink(value));
}

async function openFile(file: File): Promise<void> {
  try {
    if (await isMap(file)) return await beginImport(file);
    if (file.size > LARGEST_FILE) throw new Error(`It is larger than ${LARGEST_FILE / 1e6} MB.`);
    const whole = checked(JSON.parse(await file.text()));
    open({ ...whole, view: { ...whole.view, readOnly: false } });
    mention(`Opened ${file.name}. Undo goes back to what you had.`);
  } catch (error) {
    const reason = error instanceof SyntaxError ? "It is not JSON." : messageOf(error);
    say("opening", { text: `${file.name} cannot be opened, so nothing has changed. ${reason}` });
  }
}

export const chooseFile = (): void => pickJson(openFile, `${JSON_FILES},${MAP_FILES}`);
export const chooseMap = (): void => pickJson(beginImport, `${JSON_FILES},${MAP_FILES}`);

export function pickJson(use: (file: File) => Promise<void>, accept = JSON_FILES): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept });
  input.onchange = () => void (input.files?.[0] && track(use(input.files[0])));
  input.click();
}

export function acceptDroppedFiles(): void {
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    if (!isReadOnly.value) mention("Drop a plan or a GeoJSON map to open it, or GLB files to use them as models.");
  });
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    // Or the browser would leave the page for the file.
    event.preventDefault();
    if (!event.dataTransfer || isReadOnly.value || acceptDroppedModels(event.dataTransfer)) return;
    const file = event.dataTransfer.files[0];
    if (file) void track(openFile(file));
  });
}
