// Files that are chosen or dropped: a plan to open, maps or heights to import, or art.
import { fileKind } from "frontage/files";
import { acceptDroppedFolder, areArt, asGiven, takeFiles } from "../packs/choosing.ts";
import { checked, JSON_FILES, pickFiles, pickJson } from "../persistence/files.ts";
import { open } from "../persistence/opening.ts";
import { textOf } from "../persistence/text.ts";
import { inSentence } from "../phrasing.ts";
import { track } from "../state/activity.ts";
import { mention, say } from "../state/messages.ts";
import { dialog, isReadOnly } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { beginHeights } from "./heights.ts";
import { beginImport } from "./state.ts";

/** Bytes: several times the largest document that a link can hold. */
const LARGEST_FILE = 64_000_000;
const MAP_FILES = ".osm,.xml,.geojson,.geojsonl,.geojsons,.ndjson,.jsonl,application/geo+json,.zip,.shp,.dbf,.prj,.cpg";
const HEIGHT_FILES = ".tif,.tiff,.asc,.txt,.png,.pngraw";

/** Of files that are not maps of one place, nor art, only the first is opened. */
async function openFiles(files: File[]): Promise<void> {
  const [first] = files;
  if (!first) return;
  try {
    const kinds = await Promise.all(files.map(fileKind));
    const [maps = [], rasters = []] = ["map", "heights"].map((kind) => files.filter((_, i) => kinds[i] === kind));
    if (maps.length > 0 && !kinds.includes("pack")) {
      const others = files.filter((_, i) => kinds[i] === "document");
      return await beginImport({ maps, rasters, others }, beginHeights);
    }
    if (kinds.includes("pack") || areArt(files)) return await takeFiles(files.map(asGiven));
    if (kinds[0] === "heights") return await beginHeights(first);
    await openPlan(first);
  } catch (error) {
    const reason = error instanceof SyntaxError ? "It is not JSON." : inSentence(messageOf(error));
    say("opening", { text: `${first.name} cannot be opened, so nothing has changed. ${reason}` });
  }
}

async function openPlan(file: File): Promise<void> {
  if (file.size > LARGEST_FILE) throw new Error(`It is larger than ${LARGEST_FILE / 1e6} MB.`);
  const whole = checked(JSON.parse(await textOf(file)));
  // A dialog is about the work that this takes the place of.
  dialog.value = undefined;
  open({ ...whole, view: { ...whole.view, readOnly: false } });
  mention(`Opened ${file.name}. Undo goes back to what you had.`);
}

/** Whatever is chosen as a map goes to the importer, which says why it is none. */
async function openMaps(files: File[]): Promise<void> {
  const kinds = await Promise.all(files.map(fileKind));
  const rasters = files.filter((_, i) => kinds[i] === "heights");
  const maps = files.filter((file) => !rasters.includes(file));
  await (maps.length > 0 ? beginImport({ maps, rasters, others: [] }, beginHeights) : openFiles(files));
}

export const chooseFile = (): void => pickFiles(openFiles, `${JSON_FILES},${MAP_FILES},${HEIGHT_FILES}`);
export const pickHeights = (): void => pickJson(beginHeights, HEIGHT_FILES);
export const chooseMap = (): void => pickFiles(openMaps, `${JSON_FILES},${MAP_FILES},${HEIGHT_FILES}`);

export function acceptDroppedFiles(): void {
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    if (!isReadOnly.value)
      mention("Drop a plan, or maps and heights, to open them, or your own meshes, textures or pack to build with.");
  });
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    // Or the browser would leave the page for the file.
    event.preventDefault();
    if (!event.dataTransfer || isReadOnly.value || acceptDroppedFolder(event.dataTransfer)) return;
    void track(openFiles([...event.dataTransfer.files]));
  });
}
