// The edits of sidewalks that buttons and keys share.
import { computed, signal } from "@preact/signals";
import type { Document, SidewalkInput } from "frontage";
import { toPoint } from "../editing/geometry.ts";
import { joined, knotsOf, profileOf, split, withProfile, type Profile } from "../editing/paths.ts";
import { withChange, withEntry, withoutEntries } from "../entries/changes.ts";
import type { Entry } from "../entries/index.ts";
import { isSidewalk, raised, SIDEWALK, splitAlong } from "../entries/sidewalk.ts";
import { subjectEntries } from "./actions.ts";
import { edit, entries } from "./document.ts";
import { mention } from "./messages.ts";
import { select, selectedPart } from "./selection.ts";
import { isSelectingSeveral } from "./view.ts";

export const copiedProfile = signal<Profile>();

export const chosenSidewalks = () => subjectEntries().filter(isSidewalk);

export function editSidewalks(change: (input: SidewalkInput) => SidewalkInput, gesture?: object): boolean {
  const ids = chosenSidewalks().map(({ id }) => id);
  return edit((doc) => withChange(doc, ids, ({ input }) => change(input as SidewalkInput)), gesture);
}

/** What would be left of the sidewalk, if it were split at the selected corner or halfway along the selected edge. */
const parts = computed(() => {
  const part = selectedPart.value;
  if (!part || !isSidewalk(part.entry)) return undefined;
  return (part.kind === "corner" ? split : splitAlong)(part.entry.input, part.index);
});

export const splitParts = (): SidewalkInput[] | undefined => parts.value;

export function splitSidewalk(): void {
  const [id, [first, second] = []] = [selectedPart.value?.entry.id, splitParts()];
  if (id === undefined || !first) return;
  const withFirst = (doc: Document) => withChange(doc, [id], () => first);
  if (!edit((doc) => (second ? withEntry(withFirst(doc), SIDEWALK, second) : withFirst(doc)))) return;
  select({ entry: id });
  mention(second ? "Split in two." : "The loop is open here.");
}

const isOpen = (entry: Entry) => isSidewalk(entry) && !entry.input.closed;

export function canJoin(): boolean {
  const chosen = subjectEntries();
  return chosen.length > 1 && chosen.every(isOpen);
}

/** Whether one open sidewalk is chosen, and there is another that it could be joined to. */
export function hasOneToJoin(): boolean {
  const chosen = subjectEntries();
  return chosen.length === 1 && chosen.every(isOpen) && entries.value.filter(isOpen).length > 1;
}

export function joinSidewalks(): void {
  const [first, ...others] = chosenSidewalks();
  if (!first) return;
  const whole = joined(first.input, ...others.map(({ input }) => input));
  const gone = others.map(({ id }) => id);
  if (!edit((doc) => withChange(withoutEntries(doc, gone), [first.id], () => whole))) return;
  select({ entry: first.id });
  isSelectingSeveral.value = false;
}

export function copyProfile(): void {
  const [source] = chosenSidewalks();
  if (!source) return;
  copiedProfile.value = profileOf(source.input);
  mention("Profile copied. Select other sidewalks, and paste it.");
}

export function pasteProfile(): void {
  const profile = copiedProfile.value;
  if (profile) editSidewalks((input) => withProfile(input, profile));
}

export function setHeight(index: number, height: number | undefined): void {
  editSidewalks((input) => {
    const path = knotsOf(input).map((knot, i) => (i === index ? raised(toPoint(knot), height) : knot));
    return { ...input, path };
  });
}
