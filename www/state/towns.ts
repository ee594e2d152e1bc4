// The edits of towns that buttons and keys share.
import { computed, signal } from "@preact/signals";
import type { BlockInput, Town, TownInput } from "frontage";
import { isBlock } from "../entries/block.ts";
import { withChange } from "../entries/changes.ts";
import type { Entry } from "../entries/index.ts";
import { originOf, withGivenBack, withTownChange } from "../entries/town-edits.ts";
import { withBlocksPainted } from "../entries/town-paint.ts";
import { isTown, townOf } from "../entries/town.ts";
import { subjectEntries } from "./actions.ts";
import { doc, edit } from "./document.ts";
import { mention } from "./messages.ts";

/** The name of the street that the panel is renaming, which the view marks. */
export const markedStreet = signal<string>();

export function editTown(id: string, change: (town: TownInput) => TownInput, gesture?: object): boolean {
  return edit((doc) => withTownChange(doc, id, change), gesture);
}

/** For an edit that starts from what was generated. */
export function editLaidOut({ id, input }: Entry<TownInput>, change: (town: TownInput, layout: Town) => TownInput) {
  const layout = townOf(input);
  return layout !== undefined && editTown(id, (town) => change(town, layout));
}

export function paintBlocks(town: Entry<TownInput>, blocks: Entry<BlockInput>[], district: string | undefined): void {
  const isPainted = edit((doc) => withBlocksPainted(doc, town, blocks, district));
  if (isPainted && blocks.some((block) => !block.town))
    mention("A block that was taken over gets the district's settings, and keeps its hand edits.");
}

/** The town that the selection is, lies in or was taken from. */
export const chosenTown = computed(() => {
  const [entry] = subjectEntries();
  return entry && (isTown(entry) ? entry : (entry.town ?? originOf(doc.value, entry)?.town));
});

export const blocksToTake = (): Entry[] => subjectEntries().filter((entry) => entry.town && isBlock(entry));
export const blocksToGiveBack = (): Entry[] => subjectEntries().filter((entry) => originOf(doc.value, entry));

export function takeOver(): void {
  const ids = blocksToTake().map(({ id }) => id);
  if (edit((doc) => withChange(doc, ids, ({ input }) => input)))
    mention("Taken over. The town now leaves it as it is.");
}

export function giveBack(): void {
  const blocks = blocksToGiveBack();
  if (edit((doc) => blocks.reduce(withGivenBack, doc))) mention("Given back to the town. Undo keeps the hand edits.");
}
