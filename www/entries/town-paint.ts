// Paints a town's blocks with a district, those that were taken over from it included.
import type { BlockInput, Document, TownInput } from "frontage";
import { isBlock } from "./block.ts";
import { takenFrom, withChange } from "./changes.ts";
import type { Entry } from "./index.ts";
import { themeOf } from "./themes.ts";
import { originOf, withTownChange } from "./town-edits.ts";
import { withPaint } from "./town-input.ts";
import { blocksIn, townOf } from "./town.ts";

/** Those that were taken over come first, since one that was moved lies over the town's own. */
export function paintableIn(doc: Document, town: Entry<TownInput>): Entry<BlockInput>[] {
  const taken = takenFrom(doc, town).filter(isBlock);
  return [...taken.filter(({ input }) => !input.hidden), ...blocksIn(town)];
}

/** The town's own block in its place. One that was taken over has none once the streets have moved. */
export function placeOf(doc: Document, block: Entry<BlockInput>): BlockInput | undefined {
  return block.town ? block.input : originOf(doc, block)?.block;
}

/**
 * Without a district, the blocks go back to the town's own choice. One that was taken over gets the district's
 * settings, and keeps its outline, its seed and its hand edits.
 */
export function withBlocksPainted(
  doc: Document,
  town: Entry<TownInput>,
  blocks: Entry<BlockInput>[],
  district: string | undefined,
): Document {
  const places = blocks.flatMap((block) => placeOf(doc, block) ?? []);
  const painted = withPaint(town.input, places, district);
  /** The block that the town would build for it. */
  const modelFor = (block: Entry<BlockInput>) => {
    const place = placeOf(doc, block);
    if (place) return townOf(painted)?.blocks.find(({ id }) => id === place.id);
    return district === undefined ? undefined : sampleOf(town.input, district);
  };
  const withSettings = (changed: Document, block: Entry<BlockInput>) => {
    const model = block.town ? undefined : modelFor(block);
    const settings =
      model && Object.fromEntries(districtOptions(town.input, block.input, model).map((name) => [name, model[name]]));
    return settings ? withChange(changed, [block.id], ({ input }) => ({ ...input, ...settings })) : changed;
  };
  return blocks.reduce(
    withSettings,
    withTownChange(doc, town.id, () => painted),
  );
}

/** An ordinary block of a district, as this town would make it. */
function sampleOf(town: TownInput, district: string): BlockInput | undefined {
  const plain = townOf(town)?.blocks.find(({ edits }) => !edits);
  return plain && townOf(withPaint(town, [plain], district))?.blocks.find(({ id }) => id === plain.id);
}

/** The options of a block that its theme or any district of the town sets. A painted district may be another theme's. */
function districtOptions(town: TownInput, block: BlockInput, model: BlockInput): (keyof BlockInput)[] {
  const themes = [town, { ...block, library: town.library }, { ...model, library: town.library }].map(themeOf);
  const districts = [...themes, town].flatMap(({ districts = {} }) => Object.values(districts));
  const blocks = [...themes, ...districts].map((giver) => giver?.block ?? {});
  const names = new Set(["theme", ...blocks.flatMap((options) => Object.keys(options))]);
  return [...names] as (keyof BlockInput)[];
}
