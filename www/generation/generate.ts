// All that the page shows of one document, made through the public API alone.
import { buildScene, generateBlock } from "frontage";
import type { Block, BlockInput, Document, Scene, Warning } from "frontage";
import type { Overlay } from "frontage/viewer";
import type { Selection } from "../documents.ts";
import { blockFigures, type Figure } from "./figures.ts";
import { builtLots, findSelected, inspect, opened, type Inspection } from "./inspect.ts";
import { blockOverlays, selectionOverlay, type OverlayName } from "./overlays.ts";

export interface Outcome {
  /** The document with each block's new `kept`, and without a selection that names nothing. */
  doc: Document;
  scene: Scene;
  overlays: Record<OverlayName | "selection", Overlay[]>;
  figures: Figure[];
  warnings: Warning[];
  /** The buildings on the lots that are shown, in order. */
  buildings: Selection[];
  inspection?: Inspection;
}

export function generate(asked: Document): Outcome {
  const blocks = (asked.blocks ?? []).map((input) => (input.hidden ? undefined : generateBlock(input)));
  const remembered = (input: BlockInput, i: number) => ({ ...input, kept: blocks[i]?.kept ?? input.kept });
  const doc = { ...asked, blocks: asked.blocks?.map(remembered) };
  const selected = findSelected(doc, blocks);
  const inspection = selected && inspect(doc, selected);

  const floor = doc.view?.floor;
  const exists = inspection && floor !== undefined && floor < inspection.floors;
  doc.view = { ...doc.view, building: selected && doc.view?.building, floor: exists ? floor : undefined };

  const isAlone = inspection && !inspection.isInBlock;
  const scene = isAlone
    ? buildScene(doc, { only: [inspection.selection], detail: "interior" })
    : buildScene(inspection ? opened(doc, inspection) : doc);
  const shownBlocks: Block[] = isAlone ? [] : blocks.filter((block) => block !== undefined);
  return {
    doc,
    scene,
    overlays: {
      ...blockOverlays(shownBlocks, scene.origin),
      selection: inspection?.isInBlock ? [selectionOverlay(inspection.groundFloor, scene.origin)] : [],
    },
    figures: isAlone ? inspection.figures : blockFigures(shownBlocks),
    warnings: scene.warnings,
    buildings: isAlone ? [] : builtLots(doc, blocks).map(({ selection }) => selection),
    inspection,
  };
}
