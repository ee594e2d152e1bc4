// A map on its way in: what was found in it, what the user chooses, and what that would give.
import { batch, signal } from "@preact/signals";
import type { Found, Import, ImportOptions, ImportLayer, PolygonUse } from "frontage";
import { isBuiltIn } from "../entries/built-in.ts";
import { themeOfWork } from "../entries/new-entries.ts";
import { open } from "../persistence/opening.ts";
import { inSentence } from "../phrasing.ts";
import { oneAtATime } from "../state/activity.ts";
import { doc } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { dialog, showsPresets } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { bboxOf, type Part } from "./part.ts";
import { startReader, type Reader } from "./reader.ts";

/** Bytes: the importer's limit, for a file with two to a character. */
const LARGEST_FILE = 64_000_000;
/** Characters: the document's own limit. */
export const LONGEST_CREDIT = 500;

/** What a file's coordinates may be, where it does not say. */
export const GRIDS = {
  metres: { unit: 1 },
  feet: { unit: 0.3048 },
  webMercator: { crs: "EPSG:3857" },
} satisfies Record<string, ImportOptions>;

export interface Choices {
  polygons?: PolygonUse;
  grid?: keyof typeof GRIDS;
  leftOut: ImportLayer[];
  part?: Part;
  isAdded: boolean;
  /** Left out, the importer decides. */
  inventHouses?: boolean;
  /** A built-in one. Left out, it is the old town. */
  theme?: string;
}

let reader: Reader | undefined;
/** Of a file that has yet to prove a map. Until it does, the dialog keeps the one that it has. */
let candidate: Reader | undefined;
/** The choices that `found` follows. */
let surveyed: Choices | undefined;

/** What the import dialog is about. */
export const subject = signal<"map" | "heights">("map");
export const fileName = signal("");
export const found = signal<Found>();
export const choices = signal<Choices>({ leftOut: [], isAdded: false });
export const credit = signal("");
/** Nothing while it is being worked out. */
export const outcome = signal<Import | { refusal: string }>();

const read = ({ file, ask }: Reader, options: ImportOptions) => ask((importer) => importer.readMap(file, options));
const reasonOf = (error: unknown) => inSentence(messageOf(error));

/** That of the work that is open. Its library would not come along into a new one. */
function firstTheme(): string | undefined {
  const theme = themeOfWork(doc.value);
  return typeof theme === "string" && isBuiltIn("themes", theme) ? theme : undefined;
}

export function refuse(file: File, reason: string): void {
  say("opening", { text: `${file.name} cannot be imported, so nothing has changed. ${reason}` });
}

/** Opens the dialog on a map, or says why the file is none. */
export async function beginImport(file: File): Promise<void> {
  candidate?.stop();
  candidate = undefined;
  if (file.size > LARGEST_FILE) return refuse(file, "It is too large; save a smaller part of the map.");
  const own = (candidate = startReader(file));
  mention(`Reading ${file.name}…`);
  try {
    let polygons: PolygonUse | undefined;
    const survey = await read(own, { survey: true }).catch((error: unknown) => {
      // A file of parks or districts can still be built on, if the user wishes.
      if (!messageOf(error).includes("`polygons`")) throw error;
      return read(own, { survey: true, polygons: (polygons = "blocks") });
    });
    reader?.stop();
    reader = own;
    candidate = undefined;
    batch(() => {
      [fileName.value, found.value, credit.value] = [file.name, survey.found, survey.document.credit ?? ""];
      choices.value = surveyed = { polygons, leftOut: [], isAdded: false, theme: firstTheme() };
      outcome.value = undefined;
      say("opening", undefined);
      subject.value = "map";
      dialog.value = "import";
    });
    update();
  } catch (error) {
    if (candidate !== own) return;
    own.stop();
    candidate = undefined;
    refuse(file, reasonOf(error));
  }
}

export function endImport(): void {
  reader?.stop();
  candidate?.stop();
  reader = candidate = undefined;
}

export function choose(change: Partial<Choices>): void {
  batch(() => {
    choices.value = { ...choices.value, ...change };
    outcome.value = undefined;
  });
  update();
}

const update = oneAtATime(async () => {
  const [own, asked] = [reader, choices.value];
  if (!own) return;
  const reading = { polygons: asked.polygons, ...(asked.grid && GRIDS[asked.grid]) };
  const result = await (async () => {
    if (asked.polygons !== surveyed?.polygons || asked.grid !== surveyed?.grid) {
      found.value = (await read(own, { ...reading, survey: true })).found;
      surveyed = asked;
    }
    const whole = found.value as Found;
    return read(own, {
      ...reading,
      layers: whole.layers.map(({ layer }) => layer).filter((layer) => !asked.leftOut.includes(layer)),
      bbox: asked.part && bboxOf(asked.part, whole),
      inventHouses: asked.inventHouses,
      theme: asked.theme,
      addTo: asked.isAdded ? doc.value : undefined,
      // It is put in last, so that typing it imports nothing again.
      credit: "",
    });
  })().catch((error: unknown) => ({ refusal: reasonOf(error) }));
  if (reader === own && choices.value === asked) outcome.value = result;
});

/** One step of undo. */
export function accept({ document }: Import): void {
  const [earlier = "", typed] = [document.credit, credit.value.trim()];
  const credits = [earlier, earlier.includes(typed) ? "" : typed].filter(Boolean);
  open({ ...document, credit: credits.join("; ").slice(0, LONGEST_CREDIT) || undefined });
  showsPresets.value = false;
  mention(`Imported ${fileName.value}. Undo goes back to what you had.`);
}
