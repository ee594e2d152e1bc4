// A scene's own materials as standard ones. Their images are decoded in the background, once for all groups.
import { ClampToEdgeWrapping, DoubleSide, FrontSide, LinearFilter, MeshStandardMaterial } from "three";
import { MirroredRepeatWrapping, NearestFilter, NoColorSpace, RepeatWrapping, SRGBColorSpace, Texture } from "three";
import type { AssetImage } from "../assets.js";
import { decode, MAPS, type Finish } from "../finish.js";

/** Samples along a slanting pixel, which keep a street's cobbles sharp into the distance. */
export const ANISOTROPY = 4;
const WRAPS = { repeat: RepeatWrapping, clamp: ClampToEdgeWrapping, mirror: MirroredRepeatWrapping };
const SLOTS = {
  colorMap: "map",
  normalMap: "normalMap",
  roughnessMap: "roughnessMap",
  glowMap: "emissiveMap",
} as const;
/** Where a colour map blends, what is fainter than this neither hides anything nor casts a shadow. */
const FAINT = 0.1;

/** By the id of their image. Clones of a texture share one image on the GPU, which is freed with the last of them. */
const originals = new Map<string, WeakRef<Promise<Texture>>>();
/** Keeps an original for as long as a clone of it lives. */
const sources = new WeakMap<Texture, Promise<Texture>>();

/** Whether it is seen through as a whole, and so casts no shadow. */
export const isGlass = ({ opacity, cutoff }: Finish): boolean => opacity < 1 && cutoff === undefined;

export function ownMaterial(name: string, finish: Finish): MeshStandardMaterial {
  const { roughness, metalness, opacity, cutoff } = finish;
  const blends = finish.blends && finish.maps.colorMap !== undefined;
  const material = new MeshStandardMaterial({ name, roughness, metalness, opacity });
  material.color.setRGB(...finish.color);
  material.normalScale.setScalar(finish.normalScale);
  material.side = finish.doubleSided ? DoubleSide : FrontSide;
  material.transparent = isGlass(finish) || blends;
  material.depthWrite = !isGlass(finish);
  material.alphaTest = cutoff ?? (blends && !isGlass(finish) ? FAINT : 0);
  return material;
}

/** Node cannot decode an image, and has nothing to draw one with. */
export async function addMaps(material: MeshStandardMaterial, finish: Finish): Promise<void> {
  if (!("createImageBitmap" in globalThis)) return;
  const added = MAPS.map(async (map) => {
    const image = finish.maps[map];
    if (!image) return;
    const original = originalOf(image);
    const texture = Object.assign((await original).clone(), {
      colorSpace: map === "colorMap" || map === "glowMap" ? SRGBColorSpace : NoColorSpace,
      wrapS: WRAPS[finish.wrap[0]],
      wrapT: WRAPS[finish.wrap[1]],
      magFilter: finish.pixelated ? NearestFilter : LinearFilter,
      needsUpdate: true,
    });
    sources.set(texture, original);
    material[SLOTS[map]] = texture;
    if (map === "roughnessMap" && finish.mapsMetalness) material.metalnessMap = texture;
    material.needsUpdate = true;
  });
  await Promise.all(added).catch((cause: unknown) => {
    throw new Error(`A map of the material "${material.name}" is a broken image.`, { cause });
  });
}

function originalOf(image: AssetImage): Promise<Texture> {
  const textureOf = (bitmap: ImageBitmap) =>
    Object.assign(new Texture(bitmap), { flipY: false, anisotropy: ANISOTROPY });
  const original = originals.get(image.id)?.deref() ?? decode(image, { imageOrientation: "flipY" }).then(textureOf);
  originals.set(image.id, new WeakRef(original));
  return original;
}
