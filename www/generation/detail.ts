// Levels of detail: which parts make up the scene of a document, as seen from one place.
import type { Detail, Point, Point3 } from "frontage";
import { distanceToBounds, toPoint } from "../editing/geometry.ts";
import { BUILDING } from "../entries/building.ts";
import { extentOf, type Address, type Entry } from "../entries/index.ts";

export interface Focus {
  eye: Point3;
  /** How many pixels a metre spans, one metre from the eye. */
  sharpness: number;
  /** Entries that keep their exteriors from any distance. */
  selected: string[];
  /** Buildings whose insides can be seen. */
  open: Address[];
  /** What is under construction. */
  site?: Address;
}

/** One call of `buildScene`. A part with lots is drawn in place of those lots in the parts before it. */
export interface Part {
  entry: Entry;
  detail: Detail;
  lots?: string[];
}

/** Below this many pixels to the metre, a window is a speck. */
const EXTERIOR_PIXELS = 1.5;
/** Buildings in the whole scene. The nearest get them. */
const MOST_EXTERIORS = 300;
const MOST_BUILDINGS = 20_000;
/** Metres. Inside a very large block, exteriors follow the eye in steps of this. */
const EYE_STEP = 40;

/** The parts to draw, and the far entries that there is no room for. */
export function chooseParts(entries: Entry[], focus: Focus): { parts: Part[]; leftOut: Entry[] } {
  const away = (entry: Entry, eye = toPoint(focus.eye)) =>
    Math.hypot(distanceToBounds(extentOf([entry]), eye), focus.eye[2]);
  const ranked = entries
    .map((entry) => ({ entry, metres: focus.selected.includes(entry.id) ? 0 : away(entry) }))
    .sort((a, b) => a.metres - b.metres);

  const [parts, leftOut] = [new Map<Entry, Part[]>(), [] as Entry[]];
  let [buildingsLeft, exteriorsLeft] = [MOST_BUILDINGS, MOST_EXTERIORS];
  for (const { entry, metres } of ranked) {
    if (buildingsLeft <= 0) {
      leftOut.push(entry);
      continue;
    }
    const housed = entry.type.buildings(entry.input);
    const isNear = focus.sharpness >= EXTERIOR_PIXELS * metres;
    const isWhole = isNear && housed.length <= exteriorsLeft;
    const own: Part[] = [{ entry, detail: isWhole ? "exterior" : "massing" }];
    if (isWhole) exteriorsLeft -= housed.length;
    else if (isNear && housed.length > MOST_EXTERIORS / 2 && exteriorsLeft > 0) {
      const eye = toPoint(focus.eye).map((metres) => Math.round(metres / EYE_STEP) * EYE_STEP) as Point;
      const lots = housed.map(({ lot = "", input }) => ({
        lot,
        metres: away({ id: lot, type: BUILDING, input }, eye),
      }));
      const nearest = lots.sort((a, b) => a.metres - b.metres).slice(0, Math.min(exteriorsLeft, MOST_EXTERIORS / 2));
      own.push({ entry, detail: "exterior", lots: nearest.map(({ lot }) => lot).sort() });
      exteriorsLeft -= nearest.length;
    }
    for (const { lot } of focus.open.filter((address) => address.entry === entry.id)) {
      if (lot === undefined) own[0] = { entry, detail: "interior" };
      else own.push({ entry, detail: "interior", lots: [lot] });
    }
    if (focus.site?.entry === entry.id) {
      const { lot } = focus.site;
      if (lot === undefined) own.splice(0, own.length, { entry, detail: "bricks" });
      else own.push({ entry, detail: "bricks", lots: [lot] });
    }
    buildingsLeft -= housed.length;
    parts.set(entry, own);
  }
  // In the document's order, so that the same parts make the same scene from anywhere.
  return { parts: entries.flatMap((entry) => parts.get(entry) ?? []), leftOut };
}
