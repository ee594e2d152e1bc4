// What tells one autosaved work from another in their list: a title, a line of facts and a small plan.
import type { Document, Point } from "frontage";
import { boundsOf } from "../editing/geometry.ts";
import { isBlock, layoutOf } from "../entries/block.ts";
import { remembered } from "../entries/entry-type.ts";
import { boxOf, entriesOf, ENTRY_TYPES, listOf, shownEntriesOf, titleOf } from "../entries/index.ts";
import { isTown } from "../entries/town.ts";
import { watersIn } from "../entries/water.ts";
import { counted } from "../words.ts";

export interface Caption {
  title: string;
  summary?: string;
  /** An SVG path within a square of `SKETCH_SIZE`. */
  sketch?: string;
}

export const SKETCH_SIZE = 99;
const MOST_TITLED = 4;
/** Characters. */
const LONGEST_LINE = 100;
/** With more entries than this, lots would be too small to see. */
const MOST_WITH_LOTS = 4;
/** Characters, of the five million or so that a browser stores. */
const LONGEST_SKETCH = 4000;

export const captionOf = remembered((doc: Document): Caption => ({
  title:
    [...entriesOf(doc), ...watersIn(doc)].slice(0, MOST_TITLED).map(titleOf).join(", ").slice(0, LONGEST_LINE) ||
    (doc.terrain ? "Bare land" : "Empty"),
  summary: summaryOf(doc).slice(0, LONGEST_LINE),
  sketch: sketchOf(doc),
}));

/** Such as "2 blocks · 3 hand edits · seed harbour". */
function summaryOf(doc: Document): string {
  const edits = (doc.blocks ?? []).reduce((sum, { edits = [] }) => sum + edits.length, 0);
  const strokes = doc.terrain?.marks?.length ?? 0;
  const counts = ENTRY_TYPES.map((type) => ({ count: listOf(doc, type).length, noun: type.noun.toLowerCase() }));
  const facts = [...counts, { count: edits, noun: "hand edit" }, { count: strokes, noun: "stroke" }].filter(
    ({ count }) => count > 0,
  );
  const seed = entriesOf(doc).find(({ input }) => input.seed !== undefined)?.input.seed;
  const seeds = seed === undefined ? [] : [`seed ${seed}`];
  return [...facts.map(({ count, noun }) => counted(count, noun)), ...seeds].join(" · ");
}

function sketchOf(doc: Document): string {
  const lines = linesOf(doc).filter((line) => line.length > 1);
  if (lines.length === 0) return "";
  const [low, high] = boundsOf(lines.flat());
  const scale = SKETCH_SIZE / Math.max(high[0] - low[0], high[1] - low[1], 1);
  const inSquare = ([east, north]: Point) =>
    [east - (low[0] + high[0]) / 2, (low[1] + high[1]) / 2 - north]
      .map((offset) => Math.round(SKETCH_SIZE / 2 + offset * scale))
      .join(" ");
  const paths = lines.map((line) => {
    const points = line.map(inSquare).filter((point, i, all) => point !== all[i - 1]);
    return `M${points.join(" ")}`;
  });
  // A large plan is thinned evenly, so that its shape still shows.
  const stride = Math.ceil(paths.join("").length / LONGEST_SKETCH);
  const thinned = paths.filter((_, i) => i % stride === 0).join("");
  return thinned.length > 2 * LONGEST_SKETCH ? "" : thinned;
}

function linesOf(doc: Document): Point[][] {
  const shown = shownEntriesOf(doc).filter((entry) => !isTown(entry));
  const closed = (ring: Point[]) => [...ring, ...ring.slice(0, 1)];
  return [...shown, ...watersIn(doc)].flatMap((entry) => {
    const lots = isBlock(entry) && shown.length <= MOST_WITH_LOTS ? layoutOf(entry.input)?.lots : undefined;
    if (lots) return lots.map(({ polygon }) => closed(polygon));
    const outline = entry.type.outline(entry.input);
    if (outline) return [outline.isOpen ? outline.corners : closed(outline.corners)];
    const [low, high] = boxOf(entry);
    return [closed([low, [high[0], low[1]], high, [low[0], high[1]]])];
  });
}
