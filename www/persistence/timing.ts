// The stages of construction, and their file.
import { computed } from "@preact/signals";
import { buildScene, type Stage } from "frontage";
import { inSentence } from "../phrasing.ts";
import { doc, edit } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { messageOf } from "../words.ts";
import { checked, download, pickJson } from "./files.ts";
import { textOf } from "./text.ts";

/** Bytes: hundreds of times a real one. */
const LARGEST_FILE = 100_000;

const given = computed(() => doc.value.timing);
export const stages = computed(() => buildScene({ timing: given.value }).timing);

export function saveTiming(): void {
  const text = JSON.stringify({ stages: stages.value }, null, 2);
  download(new Blob([text, "\n"], { type: "application/json" }), "timing.json");
}

export function loadTiming(): void {
  pickJson(async (file) => {
    try {
      if (file.size > LARGEST_FILE) throw new Error("It is too large to be a timing.");
      const read = JSON.parse(await textOf(file)) as { stages?: Stage[] } | null;
      if (!Array.isArray(read?.stages)) throw new Error('It has no list of "stages".');
      const { timing } = checked({ timing: read.stages });
      edit((doc) => ({ ...doc, timing }));
      say("opening", undefined);
      mention(`The timing is now that of ${file.name}.`);
    } catch (error) {
      const reason = error instanceof SyntaxError ? "It is not JSON." : inSentence(messageOf(error));
      say("opening", { text: `${file.name} cannot be loaded, so nothing has changed. ${reason}` });
    }
  });
}
