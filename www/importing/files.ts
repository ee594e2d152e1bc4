// A file that is chosen or dropped: a plan to open, a map or heights to import, or art.
import { acceptDroppedArt, areArt, asGiven, takeFiles } from "../packs/choosing.ts";
import { checked, JSON_FILES, pickJson } from "../persistence/files.ts";
import { open } from "../persistence/opening.ts";
import { textOf } from "../persistence/text.ts";
import { inSentence } from "../phrasing.ts";
import { track } from "../state/activity.ts";
import { mention, say } from "../state/messages.ts";
import { dialog, isReadOnly } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { beginHeights } from "./heights.ts";
import { holdsHeights, isMap } from "./reading.ts";
import { beginImport } from "./state.ts";

/** Bytes: several times the largest document that a link can hold. */
const LARGEST_FILE = 64_000_000;
const MAP_FILES = ".geojson,.geojsonl,.geojsons,.ndjson,.jsonl,application/geo+json";
const HEIGHT_FILES = ".tif,.tiff,.asc,.txt,.png,.pngraw";

async function openFile(file: File): Promise<void> {
  try {
    if (areArt([file])) return await takeFiles([asGiven(file)]);
    if (await holdsHeights(file)) return await beginHeights(file);
    if (await isMap(file)) return await beginImport(file);
    if (file.size > LARGEST_FILE) throw new Error(`It is larger than ${LARGEST_FILE / 1e6} MB.`);
    const whole = checked(JSON.parse(await textOf(file)));
    // A dialog is about the work that this takes the place of.
    dialog.value = undefined;
    open({ ...whole, view: { ...whole.view, readOnly: false } });
    mention(`Opened ${file.name}. Undo goes back to what you had.`);
  } catch (error) {
    const reason = error instanceof SyntaxError ? "It is not JSON." : inSentence(messageOf(error));
    say("opening", { text: `${file.name} cannot be opened, so nothing has changed. ${reason}` });
  }
}

export const chooseFile = (): void => pickJson(openFile, `${JSON_FILES},${MAP_FILES},${HEIGHT_FILES},.zip`);
export const pickHeights = (): void => pickJson(beginHeights, HEIGHT_FILES);
export const chooseMap = (): void => pickJson(beginImport, `${JSON_FILES},${MAP_FILES}`);

export function acceptDroppedFiles(): void {
  const holdsFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    if (!isReadOnly.value)
      mention(
        "Drop a plan, a GeoJSON map or a file of heights to open it, or your own meshes, textures or pack to build with.",
      );
  });
  addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    // Or the browser would leave the page for the file.
    event.preventDefault();
    if (!event.dataTransfer || isReadOnly.value || acceptDroppedArt(event.dataTransfer)) return;
    const file = event.dataTransfer.files[0];
    if (file) void track(openFile(file));
  });
}
