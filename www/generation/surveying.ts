// Cuts what is to be measured into parts, and has a worker measure them.
import type { Document, Terrain } from "frontage";
import { takenFrom } from "../entries/changes.ts";
import { shownEntriesOf, type Entry } from "../entries/index.ts";
import { documentAround, landscapeOf, neighboursOf, reachOf } from "../entries/neighbours.ts";
import { blocksIn, groundIdOf, isStreet, isTown } from "../entries/town.ts";
import { isWaterOrIsland } from "../entries/water.ts";
import { MOST_PLANNED, type Part, type Survey } from "./figures.ts";
import { inWorker } from "./jobs.ts";

export interface Request {
  doc: Document;
  entries: Entry[];
  lot?: string;
  /** A later request of the same name overtakes this one, which then reports no more. */
  name: string;
  /** Called with the figures that need only shells, and again with those of rooms, unless there are too many. */
  report: (survey: Survey, isFinal: boolean) => void;
}

const newest = new Map<string, Request>();

export async function requestSurvey(request: Request): Promise<void> {
  const { name, report } = request;
  newest.set(name, request);
  const isWanted = () => newest.get(name) === request;
  // The scene's job goes first.
  await new Promise((go) => setTimeout(go));
  const parts = isWanted() ? await partsOf(request) : [];
  const shells = isWanted() && (await inWorker((jobs) => jobs.survey(name, parts, false)));
  if (!shells || !isWanted()) return;
  const isFinal = shells.buildings > MOST_PLANNED;
  report(shells, isFinal);
  const whole = !isFinal && (await inWorker((jobs) => jobs.survey(name, parts, true)));
  if (whole && isWanted()) report(whole, true);
}

/** A town counts as its streets and its blocks, those taken over included. */
async function partsOf({ doc, entries, lot }: Request): Promise<Part[]> {
  const shown = shownEntriesOf(doc);
  const own = entries.flatMap((entry): Entry[] => {
    if (isTown(entry)) return [...blocksIn(entry), ...takenFrom(doc, entry).filter(({ input }) => !input.hidden)];
    return isStreet(entry) || isWaterOrIsland(entry) ? [] : [entry];
  });
  const unique = [...new Set(own)];
  const landscape = doc.terrain && { ...landscapeOf(shown, doc.terrain), library: doc.library };
  const crops: Terrain[] = landscape ? await inWorker((jobs) => jobs.crop(landscape, unique.map(reachOf))) : [];
  const around = (entry: Entry) => documentAround([entry], neighboursOf(shown, [entry]));
  const towns = entries.filter(isTown);
  return [
    ...unique.map((entry, i) => ({ doc: { ...around(entry), terrain: crops[i] }, entry: entry.id, lot })),
    ...towns.map((town) => ({ doc: landscape ?? around(town), entry: groundIdOf(town), isStreets: true })),
  ];
}
