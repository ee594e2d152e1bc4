// Files going out of the page and coming into it.
import { decodeLink, encodeLink, type Document, type FrontageError } from "frontage";
import { filesOf } from "../entries/library-files.ts";
import { currentCamera } from "../stage/stage.ts";
import { track } from "../state/activity.ts";
import { doc, entries } from "../state/document.ts";
import { mention } from "../state/messages.ts";
import { currentView } from "./opening.ts";
import { thisRelease } from "./release.ts";

export const JSON_FILES = ".json,application/json";

/** The document with the view as it is at this moment. */
export const wholeDocument = (): Document => ({ ...doc.value, view: currentView(currentCamera()) });

/** Gives the file's name, which comes from `title`, or else from the first entry that has a name. */
export function download(blob: Blob, extension: string, title?: string): string {
  const name = title ?? entries.value.find(({ input }) => input.name)?.input.name ?? "";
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
  const text = JSON.stringify({ version: 1, ...wholeDocument(), release: thisRelease() }, null, 2);
  const name = download(new Blob([text, "\n"], { type: "application/json" }), "json");
  if (filesOf(doc.value.library).length > 0)
    mention(`Saved ${name}, without meshes and textures. “Save with its files” has those too.`);
}

/** Throws, naming the field at fault, unless this is a document. */
export function checked(value: unknown): Document {
  const isObject = typeof value === "object" && value !== null && !Array.isArray(value);
  if (!isObject) throw new Error("It holds no Frontage document.");
  try {
    // A link is stamped with this release.
    return { ...decodeLink(encodeLink(value)), release: (value as Document).release };
  } catch (error) {
    // The core's own advice is to use a file.
    if ((error as FrontageError).path !== "link" || !(value as Document).terrain?.grid) throw error;
    const advice = "import them again with fewer samples, or use the command";
    throw new Error(`Its heights are more than the page can hold; ${advice}.`, { cause: error });
  }
}

export function pickFiles(use: (files: File[]) => Promise<void>, accept: string, multiple = true): void {
  const input = Object.assign(document.createElement("input"), { type: "file", accept, multiple });
  input.onchange = () => void (input.files?.[0] && track(use([...input.files])));
  input.click();
}

export function pickJson(use: (file: File) => Promise<void>, accept = JSON_FILES): void {
  pickFiles(([file]) => use(file as File), accept, false);
}
