// A glTF material as one of ours.
import { TextureInfo, type Material, type Texture } from "@gltf-transform/core";
import type { EmissiveStrength, PBRSpecularGlossiness, Transform, Transmission } from "@gltf-transform/extensions";
import type { AssetMaterial, Wrap } from "../assets.js";
import { toHex } from "../colors.js";

/** The opacity of a material that transmits all light. With none at all, a pane would not show. */
const CLEAREST = 0.25;

/** All the maps of a material share one set of coordinates, into which its transform is worked. */
export interface Mapping {
  texCoord: number;
  offset: readonly [number, number];
  rotation: number;
  scale: readonly [number, number];
}

export interface Surface {
  material: AssetMaterial;
  mapping: Mapping;
}

export interface SurfaceContext {
  /** The name under which a texture's image is kept; nothing if it is left out. */
  keep(texture: Texture): string | undefined;
  warn(reason: string): void;
}

type Slot = [texture: Texture | null | undefined, info: TextureInfo | null | undefined];

/** glTF's own default is bare metal, which nobody means by giving no material. */
export function surfaceOf(source: Material | null, context: SurfaceContext): Surface {
  if (!source) return { material: { name: "plain" }, mapping: mappingOf(undefined) };
  const older = source.getExtension<PBRSpecularGlossiness>("KHR_materials_pbrSpecularGlossiness");
  const slots = {
    colorMap: older
      ? [older.getDiffuseTexture(), older.getDiffuseTextureInfo()]
      : [source.getBaseColorTexture(), source.getBaseColorTextureInfo()],
    normalMap: [source.getNormalTexture(), source.getNormalTextureInfo()],
    roughnessMap: [source.getMetallicRoughnessTexture(), source.getMetallicRoughnessTextureInfo()],
    glowMap: [source.getEmissiveTexture(), source.getEmissiveTextureInfo()],
    occlusionMap: [source.getOcclusionTexture(), source.getOcclusionTextureInfo()],
  } satisfies Record<string, Slot>;
  const first = Object.values(slots).find(([texture]) => texture)?.[1];
  const mapping = mappingOf(first);
  const name = source.getName() || "material";
  const mapIn = (slot: keyof typeof slots) => {
    const [texture, info] = slots[slot];
    if (!texture) return undefined;
    if (JSON.stringify(mappingOf(info)) === JSON.stringify(mapping)) return context.keep(texture);
    context.warn(`the ${slot} of "${name}" is left out, since it is not laid out as the other maps are`);
    return undefined;
  };

  const color = older?.getDiffuseFactor() ?? source.getBaseColorFactor();
  const alphaMode = source.getAlphaMode();
  const transmission = source.getExtension<Transmission>("KHR_materials_transmission")?.getTransmissionFactor() ?? 0;
  const strength = source.getExtension<EmissiveStrength>("KHR_materials_emissive_strength")?.getEmissiveStrength() ?? 1;
  const emissive = source.getEmissiveFactor().map((channel) => channel * strength);
  const glowMap = mapIn("glowMap");
  // Without the map that says where it glows, all of it would.
  const emits = emissive.some(Boolean) && (glowMap !== undefined || !slots.glowMap[0]);
  const { glow } = source.getExtras();
  const roughnessMap = mapIn("roughnessMap");
  const lostItsMetalMap = slots.roughnessMap[0] && !roughnessMap;
  const material: AssetMaterial = {
    name,
    color: toHex(color),
    roughness: share(older ? 1 - older.getGlossinessFactor() : source.getRoughnessFactor()),
    metalness: older || lostItsMetalMap ? 0 : share(source.getMetallicFactor()),
    opacity: share((alphaMode === "OPAQUE" ? 1 : color[3]) * (1 - transmission * (1 - CLEAREST))),
    // Our own exports name the glow of a window in their extras.
    glow: emits ? toHex(emissive.map((channel) => channel / Math.max(1, ...emissive))) : hexOrNothing(glow),
    emits,
    glowMap: emits ? glowMap : undefined,
    colorMap: mapIn("colorMap"),
    normalMap: mapIn("normalMap"),
    normalScale: source.getNormalScale(),
    roughnessMap,
    mapsMetalness: roughnessMap !== undefined,
    occlusionMap: mapIn("occlusionMap"),
    cutoff: alphaMode === "MASK" ? share(source.getAlphaCutoff()) : undefined,
    blends: alphaMode === "BLEND",
    doubleSided: source.getDoubleSided(),
    wrap: [wrapOf(first?.getWrapS()), wrapOf(first?.getWrapT())],
    pixelated: first?.getMagFilter() === TextureInfo.MagFilter.NEAREST,
  };
  return { material, mapping };
}

const share = (value: number) => Math.min(Math.max(Number(value) || 0, 0), 1);
const hexOrNothing = (value: unknown) =>
  typeof value === "string" && /^#[\da-f]{6}$/i.test(value) ? value : undefined;

function wrapOf(mode: number | undefined): Wrap {
  if (mode === TextureInfo.WrapMode.CLAMP_TO_EDGE) return "clamp";
  return mode === TextureInfo.WrapMode.MIRRORED_REPEAT ? "mirror" : "repeat";
}

function mappingOf(info: TextureInfo | null | undefined): Mapping {
  const transform = info?.getExtension<Transform>("KHR_texture_transform");
  return {
    texCoord: transform?.getTexCoord() ?? info?.getTexCoord() ?? 0,
    offset: transform?.getOffset() ?? [0, 0],
    rotation: transform?.getRotation() ?? 0,
    scale: transform?.getScale() ?? [1, 1],
  };
}
