// Keeps the user's meshes and images in step with the document, and says which files are missing.
import { computed, effect } from "@preact/signals";
import { decodeLink } from "frontage";
import { filesOf, setOf, withoutSet } from "../entries/library-files.ts";
import { listDrafts } from "../persistence/drafts.ts";
import { listOptions } from "../persistence/kept-options.ts";
import { oneAtATime, track } from "../state/activity.ts";
import { art, isReadingArt, missingFiles, wantedArt, type Art } from "../state/art.ts";
import { library } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { isReadOnly } from "../state/view.ts";
import { counted, messageOf, someOf } from "../words.ts";
import { chooseFiles } from "./choosing.ts";
import { filesFor } from "./gathering.ts";
import { sweep } from "./store.ts";

async function read(key: string): Promise<Art> {
  if (key === "") return { key };
  const own = library.value ?? {};
  try {
    const [files, { loadAssets, withAssets }] = await Promise.all([filesFor(own), import("frontage/pack")]);
    const assets = await loadAssets({ library: own, files });
    return { key, assets, dress: (scene) => withAssets(scene, assets) };
  } catch (error) {
    say("opening", { text: `Your own meshes and textures could not be read. ${messageOf(error)}` });
    return { key };
  }
}

const missingInWords = computed(() => {
  const names = [...new Set(missingFiles.value.map(withoutSet))];
  if (names.length === 0) return undefined;
  const lack = `${counted(names.length, "file")} ${names.length === 1 ? "is" : "are"} missing, so stand-ins show: ${someOf(names)}.`;
  return isReadOnly.value ? lack : `${lack} Drop the files or their pack on the page.`;
});

export function keepArt(): void {
  const catchUp = oneAtATime(async () => {
    if (isReadingArt.value) art.value = await read(wantedArt.value);
  });
  effect(() => void (wantedArt.value !== art.value.key && catchUp()));
  missingInWords.subscribe((text) => {
    const actions = isReadOnly.value ? undefined : { "Choose files": () => chooseFiles() };
    say("files", text === undefined ? undefined : { text, look: "warning", actions });
  });
  // Work that cannot be read may need any set, and then nothing is swept.
  const needed = () =>
    new Set(
      [...listDrafts(), ...listOptions()].flatMap(({ content }) => filesOf(decodeLink(content).library).map(setOf)),
    );
  if (!isReadOnly.value) void track(sweep(needed).catch(() => undefined));
}
