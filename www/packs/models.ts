// Meshes as the kit of a sidewalk, or the catalogue of a row.
import type { Document, Model } from "frontage";
import { clamp } from "../editing/geometry.ts";
import { kitOf } from "../editing/kits.ts";
import { withChange } from "../entries/changes.ts";
import { documentOf, type Entry } from "../entries/index.ts";
import { modelsOf } from "../entries/library-files.ts";
import { withModelFiles, type ModelFile } from "../entries/library-joining.ts";
import { isRow } from "../entries/row.ts";
import { isSidewalk } from "../entries/sidewalk.ts";
import { subjectEntries } from "../state/actions.ts";
import { chosenSidewalks } from "../state/sidewalks.ts";

/** Metres across a slab: the document's own limits. */
const SLAB: [number, number] = [0.3, 20];

/** The sidewalks, or else the rows, that the panel is about, without those that have these models already. */
export function entriesLacking(names: string[]): Entry[] {
  const sidewalks = chosenSidewalks();
  const chosen: Entry[] = sidewalks.length > 0 ? sidewalks : subjectEntries().filter(isRow);
  const hasAll = (own: Model[]) => names.every((name) => own.some((model) => model.name === name));
  return chosen.filter((entry) => !hasAll(modelsOf(documentOf([entry]))));
}

export function withModels(doc: Document, entries: Entry[], files: ModelFile[]): Document {
  const models = files.map(({ name, size, anchor }): Model => ({ name, size, anchor }));
  const kit = kitOf(models);
  const [width, , pieceLength] = (kit.find(({ role }) => !role)?.size ?? []).map((size) => clamp(size, ...SLAB));
  const options = entries.some(isSidewalk) ? { kit, width, pieceLength } : { catalogue: models };
  const ids = entries.map(({ id }) => id);
  return withModelFiles(
    withChange(doc, ids, ({ input }) => ({ ...input, ...options })),
    files,
  );
}
