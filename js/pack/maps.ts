// Groups loose images into materials, by the names that texture sites and painting programs give them.
import type { LibraryMaterial } from "../core/core.js";
import { refusal } from "./limits.js";
import { baseOf, folderOf, isImage, stemOf } from "./names.js";

/** The endings of each kind of map. Where a material has two of one field, the one that is listed first is used. */
const ENDINGS = {
  colorMap: "base_?colou?r|colou?r|albedo|diffuse|diff|col",
  normalMap: "(normal|nor|nrm)_?(open_?)?gl",
  anyNormalMap: "normal|norm|nor|nrm",
  directXMap: "(normal|nor|nrm)_?(dx|direct_?x)",
  roughnessMap: "roughness|rough|rgh",
  // Its green is the roughness.
  packedMap: "arm|orm|occlusion_?roughness_?metallic",
  other:
    "ao|ambient_?occlusion|occlusion|mixed_ao|disp|displacement|height|bump|metal|metallic|metalness|spec|specular|" +
    "gloss|glossiness|opacity|alpha|mask|emission|emissive|preview",
};
/** Such as `2k`, `1K-JPG` and `2048`. */
const RESOLUTION = "(_(\\d+k|512|1024|2048|4096|8192)(_(jpe?g|png|webp))?)?";

type Kind = keyof typeof ENDINGS;

export interface MapSet {
  material: LibraryMaterial;
  /** A normal map with green down, if that is the only one. */
  directX: string | undefined;
  unused: string[];
}

/** By the name of the material. An image without a known ending is a colour map. */
export function mapSets(images: readonly string[]): Map<string, MapSet> {
  const groups = new Map<string, { file: string; kind: Kind | undefined }[]>();
  const meanings = images.map((file) => ({ file, ...meaningOf(file) }));
  const mapped = new Set(meanings.filter(({ kind }) => kind !== "other").map(({ name }) => name));
  for (const { file, ...meaning } of meanings) {
    // "rusty_metal.png" is a colour map, unless there is a material "rusty".
    const { name, kind } = mapped.has(meaning.name) ? meaning : { name: stemOf(file), kind: undefined };
    groups.set(name, [...(groups.get(name) ?? []), { file, kind }]);
  }
  const sets = [...groups].map(([name, group]): [string, MapSet] => {
    const first = (...kinds: (Kind | undefined)[]) =>
      kinds.map((kind) => group.find((each) => each.kind === kind)?.file).find(Boolean);
    const [colorMap, twin] = group.filter(({ kind }) => kind === (first("colorMap") ? "colorMap" : undefined));
    if (colorMap && twin && folderOf(colorMap.file) !== folderOf(twin.file)) {
      throw refusal(twin.file, `would be the material "${name}", as ${colorMap.file} is; rename one of them`);
    }
    const normalMap = first("normalMap", "anyNormalMap");
    const directX = normalMap ? undefined : first("directXMap");
    const maps = { colorMap: colorMap?.file, normalMap, roughnessMap: first("roughnessMap", "packedMap") };
    const material = Object.fromEntries(Object.entries(maps).filter(([, file]) => file));
    const used = [...Object.values(maps), directX];
    return [name, { material, directX, unused: group.map(({ file }) => file).filter((file) => !used.includes(file)) }];
  });
  return new Map(sets);
}

/** Whether it is an image such as "slate/color.png". */
export function isNamedByFolder(file: string): boolean {
  return isImage(file) && meaningOf(file).name !== meaningOf(baseOf(file)).name;
}

function meaningOf(file: string): { name: string; kind: Kind | undefined } {
  const stem = stemOf(file);
  // This is as long as the stem, so a place in one is a place in the other.
  const plain = `_${stem.replace(/[-. ]/g, "_")}`;
  for (const [kind, endings] of Object.entries(ENDINGS)) {
    const found = new RegExp(`${RESOLUTION}_+(${endings})(_?map)?${RESOLUTION}$`, "i").exec(plain);
    // A file that is only called "normal.png" belongs to its folder.
    const name = found && (found.index > 1 ? stem.slice(0, found.index - 1) : folderOf(file).split("/").at(-2));
    if (name) return { name, kind: kind as Kind };
  }
  return { name: stem, kind: undefined };
}
