// A scene's own material as renderers draw it: with every default filled in, and its maps found.
import type { AssetImage, AssetMaterial, SceneWithAssets, Wrap } from "./assets.js";
import { fromHex } from "./colors.js";

export const MAPS = ["colorMap", "normalMap", "roughnessMap", "glowMap"] as const;
/** In linear light. Where a colour map is missing, its material is darkened by this, as in exports. */
const MAP_SHADE = 0.38;

export type MapName = (typeof MAPS)[number];

/** Colours are linear. */
export interface Finish {
  color: [number, number, number];
  roughness: number;
  metalness: number;
  opacity: number;
  glow: [number, number, number];
  maps: Partial<Record<MapName, AssetImage>>;
  mapsMetalness: boolean;
  normalScale: number;
  cutoff: number | undefined;
  blends: boolean;
  doubleSided: boolean;
  wrap: [Wrap, Wrap];
  pixelated: boolean;
}

export const entryOf = <Entry>(table: Record<string, Entry> | undefined, name: string): Entry | undefined =>
  table && Object.hasOwn(table, name) ? table[name] : undefined;

/** The names of all the materials that a scene's batches have, built-in ones too. */
export function materialsIn({ batches }: Pick<SceneWithAssets, "batches">): Set<string> {
  return new Set(batches.flatMap((batch) => (batch.materialRanges ?? [batch]).map(({ material }) => material)));
}

/** By name, for those of a scene's own materials that its batches have. */
export function finishesOf(scene: SceneWithAssets): Map<string, Finish> {
  const finishes = new Map<string, Finish>();
  for (const name of scene.materials ? materialsIn(scene) : []) {
    const material = entryOf(scene.materials, name);
    if (material) finishes.set(name, finishOf(material, scene.images));
  }
  return finishes;
}

function finishOf(material: AssetMaterial, images: SceneWithAssets["images"]): Finish {
  const maps: Finish["maps"] = {};
  for (const map of MAPS) {
    const image = material[map] && entryOf(images, material[map]);
    if (image) maps[map] = image;
  }
  const shade = material.colorMap && !maps.colorMap ? MAP_SHADE : 1;
  return {
    color: fromHex(material.color ?? "#ffffff").map((channel) => channel * shade) as Finish["color"],
    roughness: material.roughness ?? 1,
    metalness: material.metalness ?? 0,
    opacity: material.opacity ?? 1,
    glow: fromHex(material.glow ?? "#000000"),
    maps,
    mapsMetalness: material.mapsMetalness ?? false,
    normalScale: material.normalScale ?? 1,
    cutoff: material.cutoff,
    blends: material.blends ?? false,
    doubleSided: material.doubleSided ?? false,
    wrap: material.wrap ?? ["repeat", "repeat"],
    pixelated: material.pixelated ?? false,
  };
}

/** The values as they are stored, since a normal map is no picture. */
export function decode({ bytes, mediaType }: AssetImage, options: ImageBitmapOptions = {}): Promise<ImageBitmap> {
  const blob = new Blob([bytes], { type: mediaType });
  return createImageBitmap(blob, { colorSpaceConversion: "none", premultiplyAlpha: "none", ...options });
}
