// The selected building: finding it, planning it, and drawing its floors.
import { exportSvg, planBuilding } from "frontage";
import type { Block, BuildingInput, Document, Floor } from "frontage";
import { aloneIndex, entryName, isSameSelection, selectionOf, type Selection } from "../documents.ts";
import { inWords } from "../words.ts";
import { planFigures, type Figure } from "./figures.ts";

interface Selected {
  selection: Selection;
  input: BuildingInput;
}

export interface Inspection extends Selected {
  isInBlock: boolean;
  title: string;
  figures: Figure[];
  floors: number;
  groundFloor: Floor;
  /** The way its street front faces, in degrees from south towards east. */
  frontAzimuth: number;
  /** One SVG for each floor, ground floor first. */
  plans: Blob[];
}

/** Nothing if nothing is selected, or if the lot has gone or lost its building. */
export function findSelected(doc: Document, blocks: (Block | undefined)[]): Selected | undefined {
  const index = aloneIndex(doc);
  const alone = index === undefined ? undefined : doc.buildings?.[index];
  if (index !== undefined && alone) return { selection: { entry: entryName("buildings", alone, index) }, input: alone };

  return builtLots(doc, blocks).find(({ selection }) => isSameSelection(selection, selectionOf(doc)));
}

export function builtLots(doc: Document, blocks: (Block | undefined)[]): Selected[] {
  return (doc.blocks ?? []).flatMap((block, i) =>
    (blocks[i]?.lots ?? []).flatMap(({ id: lot, building: input }) =>
      input && !input.hidden ? { selection: { entry: entryName("blocks", block, i), lot }, input } : [],
    ),
  );
}

export function inspect(doc: Document, { selection, input }: Selected): Inspection {
  const plan = planBuilding(input);
  const { files } = exportSvg(doc, { only: [selection], drawings: ["floorPlans"], sheets: "perFloor" });
  return {
    selection,
    // A copy that is viewed alone stays what it is when its seed changes.
    input: { ...input, kind: input.kind ?? plan.kind },
    isInBlock: selection.lot !== undefined,
    title: input.name ?? inWords(plan.kind),
    figures: planFigures(plan),
    floors: plan.floors.length,
    groundFloor: plan.floors[0] as Floor,
    frontAzimuth: frontAzimuth(input),
    plans: files.map(({ bytes, mediaType }) => new Blob([bytes], { type: mediaType })),
  };
}

// A lot's front runs anticlockwise, so the street lies to its right. At a corner, the streets are averaged by length.
function frontAzimuth({ front = [] }: BuildingInput): number {
  const run = (axis: 0 | 1) => front.reduce((sum, [from, to]) => sum + (to[axis] ?? 0) - (from[axis] ?? 0), 0);
  return (Math.atan2(run(1), run(0)) * 180) / Math.PI;
}

/** The document with an edit that asks for the inside of one lot's building. It is drawn, and never stored. */
export function opened(doc: Document, { selection, groundFloor }: Inspection): Document {
  // An edit names its lot by a point, and the middle of a doorway is inside the building whatever its shape.
  const doorway = groundFloor.doors[0]?.polygon ?? groundFloor.outline;
  const at = ([0, 1] as const).map((axis) => doorway.reduce((sum, corner) => sum + corner[axis] / doorway.length, 0));
  const blocks = doc.blocks?.map((block, i) =>
    entryName("blocks", block, i) === selection.entry
      ? { ...block, edits: [...(block.edits ?? []), { at, building: { detail: "interior" as const } }] }
      : block,
  );
  return { ...doc, blocks };
}
