// The core's own tables, each read when it is first needed.
import { kinds, library, styles, themes } from "frontage";
import type { NamedTable } from "./library-uses.ts";

function once<Value>(read: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= read());
}

export const builtInKinds = once(() => kinds());
export const builtInThemes = once(() => themes());
export const builtInStyles = once(() => styles());
export const builtInLibrary = once(() => library());

/** All of `materials()` but water, of which nothing can be built. That call paints every texture, so a test checks this list. */
// prettier-ignore
const MATERIALS = [
  "plaster", "brick", "ashlar", "rubble", "weatherboard", "tiles", "pantiles", "slates", "thatch", "planks", "cobbles",
  "flagstones", "floorTiles", "grass", "earth", "plain", "masonry", "wood", "foliage", "glass", "litGlass",
  "asphalt", "pavers", "concretePanels", "facingBrick", "render", "metalCladding", "membrane", "tintedGlass",
  "litTintedGlass", "carpet", "parquet", "ceramic",
];

const NAMES: Record<NamedTable, () => string[]> = {
  styles: () => Object.keys(builtInStyles()),
  kinds: () => Object.keys(builtInKinds()),
  parts: once(() => [...Object.keys(builtInLibrary().parts), ...builtInLibrary().generators]),
  themes: () => Object.keys(builtInThemes()),
  materials: () => MATERIALS,
};

export const builtInNames = (table: NamedTable): string[] => NAMES[table]();
export const isBuiltIn = (table: NamedTable, name: string): boolean => builtInNames(table).includes(name);
