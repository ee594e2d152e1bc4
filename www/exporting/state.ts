// What the Export dialog has chosen, and the export in hand. Both outlast the dialog.
import { computed, signal } from "@preact/signals";
import { proxy, wrap } from "comlink";
import { titleOf } from "../entries/index.ts";
import { entryOf, errorInWords, warningInWords } from "../entries/remarks.ts";
import { isStreet } from "../entries/town.ts";
import { download } from "../persistence/files.ts";
import { track } from "../state/activity.ts";
import { art } from "../state/art.ts";
import { doc, entries } from "../state/document.ts";
import { say } from "../state/messages.ts";
import { selectedBuilding, selectedEntries, selection, selectors } from "../state/selection.ts";
import { dialog } from "../state/view.ts";
import { counted } from "../words.ts";
import { placeOfArea } from "./area.ts";
import { formats, isRelevant, optionsOf, usualChoices, type Chosen, type Format } from "./formats.ts";
import type { Make } from "./worker.ts";

export interface Outcome {
  text: string;
  isError?: boolean;
  warnings?: string[];
}

export const format = signal<Format>("glb");
export const isSelectionOnly = signal(false);
export const outcome = signal<Outcome>();
/** While an export is being made, what stops it. */
export const running = signal<AbortController>();
/** How much of it is done, from 0 to 1. Nothing until the export says, which a quick one never does. */
export const shareDone = signal<number>();
const changed = signal<Partial<Record<Format, Chosen>>>({});

/** Whether one battle map of an area is asked for. */
export const isArea = computed(() => format.value === "vtt" && changed.value.vtt?.area === true);

const declared = computed(() => optionsOf(format.value));
export const lists = computed(() => declared.value.lists);
export const fields = computed(() =>
  declared.value.fields.filter(({ name }) => isRelevant(format.value, name, options.value, Boolean(doc.value.terrain))),
);

/** Those of the chosen format. A list always has a value. */
export const options = computed((): Chosen => {
  const isOneBuilding = isSelectionOnly.value
    ? selectedBuilding.value !== undefined
    : entries.value.length === 1 && doc.value.buildings?.length === 1;
  const circumstances = { isOneBuilding, isOnMap: Boolean(doc.value.geo), isArea: isArea.value };
  const usual = lists.value.map((list): [string, string[]] => [list.name, usualChoices(list, circumstances)]);
  return { ...Object.fromEntries(usual), ...changed.value[format.value] };
});

export function changeOptions(change: Chosen): void {
  changed.value = { ...changed.value, [format.value]: { ...changed.value[format.value], ...change } };
  outcome.value = undefined;
}

export function openExport(): void {
  isSelectionOnly.value = selection.value.length > 0;
  outcome.value = undefined;
  dialog.value = "export";
}

export function startExport(): void {
  const stop = (running.value = new AbortController());
  outcome.value = shareDone.value = undefined;
  void track(
    exportAndSave(stop.signal)
      .catch((error: unknown): Outcome => ({
        text: errorInWords(doc.value, error),
        isError: !stop.signal.aborted,
      }))
      .then((result) => {
        running.value = undefined;
        outcome.value = result;
        if (result.isError && dialog.value !== "export") say("sharing", { text: `The export failed. ${result.text}` });
      }),
  );
}

/** What the selection's file is named after. A street is exported with all its town's. */
function selectionTitle(): string | undefined {
  const [first, ...others] = selectedEntries.value;
  if (!first) return undefined;
  const title = selectedBuilding.value?.input.name ?? titleOf((isStreet(first) && first.town) || first);
  return others.length > 0 ? `${title} and ${others.length} more` : title;
}

async function exportAndSave(signal: AbortSignal): Promise<Outcome> {
  const [chosen, only] = [formats()[format.value], isSelectionOnly.value ? selectors.value : undefined];
  const given = Object.fromEntries([...lists.value, ...fields.value].map(({ name }) => [name, options.value[name]]));
  // The selection and the document may change while it is made.
  const title = only && selectionTitle();
  const exported = doc.value;
  const assets = format.value === "glb" ? { assets: art.value.assets } : {};
  const place = isArea.value ? placeOfArea(isSelectionOnly.value) : undefined;
  const scope = place ? { center: place.center, rotation: given.rotation ?? place.rotation } : { only };
  const onProgress = proxy((share: number) => {
    if (!signal.aborted) shareDone.value = share;
  });

  const made = await inOwnWorker(signal, chosen.function, exported, { ...given, ...scope, ...assets }, onProgress);
  if ("refusal" in made) throw Object.assign(new Error(), made.refusal);
  const { blob, count, warnings } = made;
  if (!blob && chosen.function === "exportHeights" && !exported.terrain) throw new Error("The plan has no terrain");
  if (!blob) throw new Error(`${only ? "The selection" : "The plan"} holds nothing for this format`);
  const name = download(blob, count > 1 ? "zip" : chosen.extensions[0], title);
  const size = blob.size < 1e6 ? `${Math.ceil(blob.size / 1e3)} kB` : `${(blob.size / 1e6).toFixed(1)} MB`;
  return {
    text: `Saved ${name}: ${count > 1 ? `${counted(count, "file")}, ` : ""}${size}.`,
    warnings: [...new Set(warnings.map((warning) => warningInWords(entryOf(exported, warning), warning)))],
  };
}

/** A worker to each export: it can be stopped at any moment, holds up no scene, and gives its memory back. */
function inOwnWorker(signal: AbortSignal, ...args: Parameters<Make>): ReturnType<Make> {
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const stopped = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("The exporter could not be loaded"));
    signal.onabort = () => reject(new Error("Cancelled"));
  });
  return Promise.race([wrap<Make>(worker)(...args), stopped]).finally(() => worker.terminate());
}
