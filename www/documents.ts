// The edits that the page makes. Each returns a new document, and leaves entries that it has no controls for alone.
import type { BlockInput, BuildingInput, Document } from "frontage";
import { FIRST_SAMPLE, type Sample } from "./samples.ts";

/** The id of the building that the page adds for viewing alone. It is hidden while the block shows. */
const ALONE = "alone";

const FIRST_BLOCK: BlockInput = { outline: FIRST_SAMPLE.outline, seed: "harbour" };
const FIRST_BUILDING: BuildingInput = { kind: "inn", seed: "harbour" };

export type Mode = "block" | "building";

export function firstDocument(): Document {
  return { blocks: [FIRST_BLOCK] };
}

/** An entry, or one lot of it. */
export interface Selection {
  entry: string;
  lot?: string;
}

/** The name that scenes and selections know an entry by. */
export function entryName(list: "blocks" | "buildings", { id }: { id?: string }, index: number): string {
  return id ?? `${list}[${index}]`;
}

export function selectionOf({ view }: Document): Selection | undefined {
  return typeof view?.building === "string" ? { entry: view.building } : view?.building;
}

export function isSameSelection(a: Selection | undefined, b: Selection | undefined): boolean {
  return a?.entry === b?.entry && a?.lot === b?.lot;
}

/** The index of the building that is viewed alone: one selected outside any block, or a document's only entry. */
export function aloneIndex(doc: Document): number | undefined {
  const { blocks = [], buildings = [] } = doc;
  if (blocks.length === 0 && buildings.length === 1) return 0;
  const index = buildings.findIndex((each, i) => entryName("buildings", each, i) === selectionOf(doc)?.entry);
  return index < 0 ? undefined : index;
}

export function modeOf(doc: Document): Mode {
  return aloneIndex(doc) === undefined ? "block" : "building";
}

export function withBlock(doc: Document, change: Partial<BlockInput>): Document {
  const [block = FIRST_BLOCK, ...others] = doc.blocks ?? [];
  return { ...doc, blocks: [{ ...block, ...change }, ...others] };
}

/** Drops whatever was tied to the old outline's edges or land. */
export function withOutline(doc: Document, { outline, interpolation }: Sample): Document {
  const tied = { holes: undefined, edges: undefined, lots: undefined, edits: undefined, kept: undefined };
  return { ...withBlock(doc, { ...tied, outline, interpolation }), view: undefined };
}

export function withBuilding(doc: Document, change: BuildingInput): Document {
  const index = aloneIndex(doc);
  return { ...doc, buildings: doc.buildings?.map((each, i) => (i === index ? { ...each, ...change } : each)) };
}

export function withSelection(doc: Document, building: Selection | undefined): Document {
  return { ...doc, view: { building } };
}

export function withFloor(doc: Document, floor: number | undefined): Document {
  return { ...doc, view: { ...doc.view, floor } };
}

export function showingBlock(doc: Document): Document {
  const buildings = doc.buildings?.map((each) => (each.id === ALONE ? { ...each, hidden: true } : each));
  return { ...withBlock(doc, {}), buildings, view: undefined };
}

/** Shows a copy of `building` alone; by default the one last shown so. */
export function showingAlone(doc: Document, building?: BuildingInput): Document {
  if (!building && modeOf(doc) === "building") return { ...doc };
  const all = doc.buildings ?? [];
  const chosen = building ?? all.find(({ id }) => id === ALONE) ?? FIRST_BUILDING;
  const buildings = [...all.filter(({ id }) => id !== ALONE), { ...chosen, id: ALONE, hidden: false }];
  return { ...doc, buildings, view: { building: ALONE, floor: building && doc.view?.floor } };
}
