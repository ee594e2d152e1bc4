// Maps on their way in: what was found in them, what the user chooses, and what that would give.
import { batch, signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Found, Import, ImportOptions, ImportLayer, PolygonUse } from "frontage";
import { isBuiltIn } from "../entries/built-in.ts";
import { themeOfWork } from "../entries/new-entries.ts";
import { open } from "../persistence/opening.ts";
import { inSentence } from "../phrasing.ts";
import { oneAtATime, pause, track } from "../state/activity.ts";
import { doc } from "../state/document.ts";
import { mention, say } from "../state/messages.ts";
import { dialog, showsPresets } from "../state/view.ts";
import { messageOf } from "../words.ts";
import { inDialogWords } from "./height-words.ts";
import { bboxOf, partIn, type Part } from "./part.ts";
import { startReader, type Reader } from "./reader.ts";
import type { MapsRead } from "./worker.ts";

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
  /** A built-in one. Left out, it follows the map. */
  theme?: string;
}

/** The files of one place. */
export interface Dropped {
  maps: File[];
  rasters: File[];
  /** Those that are neither, and are left aside. */
  others: File[];
}

let reader: Reader<Dropped> | undefined;
/** Opens the dialog for a raster that could not be placed under the map unasked. */
let askAbout: (raster: File) => Promise<void>;
/** Of a file that has yet to prove a map. Until it does, the dialog keeps the one that it has. */
let candidate: Reader<Dropped> | undefined;
/** The choices that `found` follows. */
let surveyed: Choices | undefined;

/** What the import dialog is about. */
export const subject = signal<"map" | "heights">("map");
export const fileName = signal("");
export const found = signal<Found>();
export const choices = signal<Choices>({ leftOut: [], isAdded: false });
export const credit = signal("");
/** Nothing while it is being worked out. */
export const outcome = signal<Imported | { refusal: string }>();
/** The share of that work that is done. */
export const progress = signal(0);

export interface Imported extends Import {
  unplaced: File[];
}

function read({ files, ask }: Reader<Dropped>, options: ImportOptions, onProgress: (share: number) => void) {
  const rasters = options.survey ? [] : files.rasters;
  return ask((importer) => importer.readMaps(files.maps, rasters, options, proxy(onProgress)));
}

const namesOf = (files: File[]) => listed(files.map(({ name }) => name));
const listed = (names: string[]) =>
  new Intl.ListFormat("en").format(names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} more files`] : names);
/** Without its credit, so that a survey gives only the file's. */
const openMap = () => ({ ...doc.value, credit: undefined });
const reasonOf = (error: unknown) => inSentence(messageOf(error));

/** That of the work that is open. Its library would not come along into a new one. */
function firstTheme(): string | undefined {
  const theme = themeOfWork(doc.value);
  return typeof theme === "string" && isBuiltIn("themes", theme) ? theme : undefined;
}

export function refuse(name: string, reason: string): void {
  say("opening", { text: `${name} cannot be imported, so nothing has changed. ${reason}` });
}

/** Opens the dialog on some maps, or says why they are none. `ask` is given a raster that needs a dialog of its own. */
export async function beginImport(files: Dropped, ask: (raster: File) => Promise<void>): Promise<void> {
  candidate?.stop();
  candidate = undefined;
  const name = namesOf([...files.maps, ...files.rasters]);
  const large = files.maps.find(({ size }) => size > LARGEST_FILE);
  if (large && !/\.pbf$/i.test(large.name))
    return refuse(large.name, "It is too large; save a smaller part of the map.");
  // The start of an .osm.pbf file is enough for the importer to say how to convert it.
  const maps = large ? [new File([large.slice(0, 1000)], large.name)] : files.maps;
  const own = (candidate = startReader({ ...files, maps }));
  const cancel = () => {
    own.stop();
    candidate = undefined;
    say("opening", undefined);
  };
  const report = (share: number) => {
    const text = `Reading ${name}… ${Math.round(100 * share)}%`;
    if (candidate === own) say("opening", { text, look: "note", actions: { Cancel: cancel } });
  };
  report(0);
  try {
    let polygons: PolygonUse | undefined;
    let isAdded = false;
    const survey = await read(own, { survey: true }, report).catch(async (error: unknown) => {
      // Water, parks and railways alone are most likely meant for the map that is open.
      const added =
        doc.value.geo && (await read(own, { survey: true, addTo: openMap() }, report).catch(() => undefined));
      isAdded = Boolean(added);
      if (added) return added;
      // A file of parks or districts can still be built on, if the user wishes.
      if (!messageOf(error).includes("`polygons`")) throw error;
      return read(own, { survey: true, polygons: (polygons = "blocks") }, report);
    });
    reader?.stop();
    reader = own;
    askAbout = ask;
    candidate = undefined;
    const theme = survey.found.layers.some(({ layer }) => layer === "buildings") ? undefined : firstTheme();
    batch(() => {
      [fileName.value, found.value, credit.value] = [name, survey.found, survey.document.credit ?? ""];
      choices.value = surveyed = { polygons, leftOut: [], isAdded, theme };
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
    refuse(namesOf(files.maps), reasonOf(error));
  }
}

/** With a word on each file that is not in it. */
function withFiles({ unplaced, ...read }: MapsRead, { rasters, others }: Dropped): Imported {
  const files = unplaced.flatMap(({ index, isReadable }) => (isReadable ? (rasters[index] ?? []) : []));
  const notes = [
    ...unplaced.map(({ index, reason, isReadable }) => {
      const next = rasters[index] === files[0] ? "it is asked about next" : "drop it again afterwards";
      const fate = isReadable ? `cannot be put under the map as it is, so ${next}` : "is left out";
      return `${rasters[index]?.name} ${fate}. ${inDialogWords(reason)}`;
    }),
    ...others.map(({ name }) => `${name} is neither a map nor a file of heights, and is left out.`),
  ];
  return {
    ...read,
    unplaced: files,
    warnings: [...notes.map((message) => ({ code: "file", message })), ...read.warnings],
  };
}

export function endImport(): void {
  reader?.stop();
  candidate?.stop();
  if (candidate) say("opening", undefined);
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
  const report = (share: number) => void (reader === own && (progress.value = share));
  report(0);
  const reading = { polygons: asked.polygons, ...(asked.grid && GRIDS[asked.grid]) };
  const result = await (async () => {
    if (asked.polygons !== surveyed?.polygons || asked.grid !== surveyed?.grid) {
      const before = found.value as Found;
      const addTo = asked.isAdded ? openMap() : undefined;
      const after = (found.value = (await read(own, { ...reading, addTo, survey: true }, report)).found);
      surveyed = asked;
      const { part } = choices.value;
      if (part) return void choose({ part: partIn(part, before, after) });
    }
    const whole = found.value as Found;
    const options = {
      ...reading,
      layers: whole.layers.map(({ layer }) => layer).filter((layer) => !asked.leftOut.includes(layer)),
      bbox: asked.part && bboxOf(asked.part, whole),
      inventHouses: asked.inventHouses,
      theme: asked.theme,
      addTo: asked.isAdded ? doc.value : undefined,
      // It is put in last, so that typing it imports nothing again.
      credit: "",
    };
    return withFiles(await read(own, options, report), own.files);
  })().catch((error: unknown) => ({ refusal: reasonOf(error) }));
  if (reader === own && choices.value === asked) outcome.value = result;
});

/** One step of undo. */
export function accept({ document, unplaced: [raster] }: Imported): void {
  const [earlier = "", typed] = [document.credit, credit.value.trim()];
  const credits = [earlier, earlier.includes(typed) ? "" : typed].filter(Boolean);
  open({ ...document, credit: credits.join("; ").slice(0, LONGEST_CREDIT) || undefined });
  showsPresets.value = false;
  mention(`Imported ${fileName.value}. Undo goes back to what you had.`);
  // The dialog that has just closed stops every reader as it goes.
  if (raster) void track(pause(0).then(() => askAbout(raster)));
}
