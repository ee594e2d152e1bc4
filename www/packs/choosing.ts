// Files and folders of art, dropped or chosen.
import { filesOf, sameFileIn } from "../entries/library-files.ts";
import { track } from "../state/activity.ts";
import { library } from "../state/document.ts";
import { areNamedForSlots, editedStyle } from "../state/library.ts";
import { showsLibrary } from "../state/view.ts";
import type { Given, Purpose } from "./taking.ts";

const ART_FILES = ".glb,.gltf,.bin,.png,.jpg,.jpeg,.webp,.zip,.json";
const PHOTO = /\.(jpe?g|webp)$/i;
const NAMED_AS_A_MAP = /(?<![a-z])(albedo|basecolou?r|colou?r|diffuse|normal|roughness)(?![a-z])/i;
/** Reading a folder stops here. It is far past a pack's own limit, which counts only the files that it can use. */
const MOST_LISTED = 20_000;

export function takeFiles(given: Given[] | Promise<Given[]>, purpose?: Purpose): Promise<void> {
  return track(import("./taking.ts").then(({ take }) => take(given, purpose)));
}

export const asGiven = (file: File): Given => ({ path: file.webkitRelativePath || file.name, file });

/** Whether these pictures are textures. One PNG by itself may as well hold heights. */
export function areArt(files: File[]): boolean {
  const images = files.filter(({ name }) => /\.png$/i.test(name));
  const isTexture = ({ name }: File) =>
    showsLibrary.value ||
    editedStyle.value !== undefined ||
    NAMED_AS_A_MAP.test(name) ||
    areNamedForSlots([], [name]) ||
    sameFileIn(filesOf(library.value), name) !== undefined;
  return files.some(({ name }) => PHOTO.test(name)) || images.length > 1 || images.some(isTexture);
}

/** Says whether the drop was of a folder, which holds art. It must be called while the event lasts. */
export function acceptDroppedFolder({ items }: DataTransfer): boolean {
  const dropped = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!dropped.some(({ isDirectory }) => isDirectory)) return false;
  const given = filesIn(dropped, []);
  // The reader takes a moment to load, and a failure must wait for it to be told.
  void given.catch(() => undefined);
  void takeFiles(given);
  return true;
}

export function chooseFiles(purpose?: Purpose, isFolder = false): void {
  const choice = { type: "file", multiple: true, webkitdirectory: isFolder, accept: isFolder ? "" : ART_FILES };
  const input = Object.assign(document.createElement("input"), choice);
  input.onchange = () => void takeFiles([...(input.files ?? [])].map(asGiven), purpose);
  input.click();
}

async function filesIn(entries: FileSystemEntry[], found: Given[]): Promise<Given[]> {
  for (const entry of entries.filter(({ name }) => !name.startsWith("."))) {
    if (entry.isFile) {
      const file = await new Promise<File>((got, fail) => (entry as FileSystemFileEntry).file(got, fail));
      if (found.push({ path: entry.fullPath.slice(1), file }) > MOST_LISTED) {
        throw new Error(`The folder has over ${MOST_LISTED.toLocaleString("en")} files.`);
      }
    }
    const reader = entry.isDirectory ? (entry as FileSystemDirectoryEntry).createReader() : undefined;
    // A folder is read some entries at a time, until none come.
    while (reader) {
      const some = await new Promise<FileSystemEntry[]>((got, fail) => reader.readEntries(got, fail));
      if (some.length === 0) break;
      await filesIn(some, found);
    }
  }
  return found;
}
