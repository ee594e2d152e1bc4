// The scaffold of the building or wall under construction, and the tool that is in hand for it.
import { computed, signal } from "@preact/signals";
import { buildScene, type BlockInput, type Point3, type Scaffold, type ScaffoldKind } from "frontage";
import { withBuildingChange } from "../editing/lot-edits.ts";
import { membersOf } from "../editing/scaffold.ts";
import { BUILDING } from "../entries/building.ts";
import { withChange } from "../entries/changes.ts";
import type { EntryInput } from "../entries/index.ts";
import { isWall } from "../entries/wall.ts";
import { edit, work } from "../state/document.ts";
import { currentEntry, selectedLot } from "../state/selection.ts";
import { isReadOnly } from "../state/view.ts";
import { site } from "./timeline.ts";

export type ScaffoldTool = ScaffoldKind | "remove" | "paint";

const askedTool = signal<ScaffoldTool>();
/** Where a piece that is being added starts. */
export const anchor = signal<Point3>();
export const brushOrder = signal(0.1);

/** Nothing for a whole block or a row, whose houses have a scaffold each. */
const scaffolded = computed(() => {
  const [entry, building] = [currentEntry.value, selectedLot.value?.lot.building];
  if (!site.value || !entry || isReadOnly.value) return undefined;
  if (building) return { list: "buildings", input: building };
  const hasOne = entry.type === BUILDING || isWall(entry);
  return hasOne ? { list: entry.type.list, input: entry.input as { scaffold?: Scaffold } } : undefined;
});

export const scaffold = computed(() => scaffolded.value && (scaffolded.value.input.scaffold ?? {}));
export const scaffoldTool = computed(() => scaffold.value && askedTool.value);

export const members = computed(() => {
  if (!scaffolded.value || !scaffoldTool.value) return [];
  const { list, input } = scaffolded.value;
  const loose = { ...input, bake: false, detail: undefined, scaffold: { ...scaffold.value, bake: false } };
  return membersOf(buildScene({ [list]: [loose] }, { detail: "bricks", origin: work.value.origin }));
});

export function chooseTool(tool: ScaffoldTool | undefined): void {
  askedTool.value = askedTool.value === tool ? undefined : tool;
  anchor.value = undefined;
}

export function setScaffold(scaffold: Scaffold | undefined, gesture?: object): void {
  const [id, lot] = [site.value?.entry ?? "", selectedLot.value?.lot];
  const change = (input: EntryInput) =>
    lot ? withBuildingChange(input as BlockInput, lot, { scaffold }) : { ...input, scaffold };
  edit((doc) => withChange(doc, [id], ({ input }) => change(input)), gesture);
}
