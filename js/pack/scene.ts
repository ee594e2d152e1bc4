// Puts a user's meshes and images into a scene.
import type { AssetImage, AssetMaterial, Assets, SceneWithAssets } from "../assets.js";
import type { Batch, Scene } from "../core/core.js";
import { entryOf, MAPS, materialsIn } from "../finish.js";
import { listed } from "./names.js";

/** The material of every stand-in. A batch with a model and another material is a real mesh already. */
const STAND_IN = "plain";

/**
 * A new scene in which each stand-in has become one batch for each primitive of its mesh. What the assets lack stays a
 * stand-in, and a warning names it. The result shares its arrays with both arguments.
 */
export function withAssets(scene: Scene, assets: Assets): SceneWithAssets {
  const missing = new Set<string>();
  const batches = scene.batches.flatMap((batch): Batch[] => {
    if (!batch.model || batch.material !== STAND_IN) return [batch];
    const { name } = batch.model;
    const mesh = entryOf(assets.meshes, name) ?? entryOf(assets.meshes, name.replace(/\.glb$/, ""));
    if (!mesh) missing.add(name);
    return mesh?.primitives.map((primitive) => ({ ...batch, vertexColors: undefined, ...primitive })) ?? [batch];
  });

  const materials = new Map<string, AssetMaterial>(Object.entries(scene.materials ?? {}));
  const images = new Map<string, AssetImage>();
  for (const name of materialsIn({ batches })) {
    const material = materials.get(name) ?? entryOf(assets.materials, name);
    if (material) materials.set(name, material);
    for (const map of MAPS.flatMap((map) => material?.[map] ?? [])) {
      const image = entryOf(assets.images, map);
      if (image) images.set(map, image);
      else missing.add(map);
    }
  }

  const triangles = batches.reduce((sum, { indices, owners }) => sum + (indices.length / 3) * owners.length, 0);
  const warnings = scene.warnings.filter(({ code }) => code !== "missingAssets");
  if (missing.size > 0) {
    const message = `Stand-ins and plain colours take the place of what is missing: ${listed([...missing].sort(), 20)}.`;
    warnings.push({ code: "missingAssets", message });
  }
  const tables = { materials: Object.fromEntries(materials), images: Object.fromEntries(images) };
  return { ...scene, ...tables, batches, stats: { ...scene.stats, triangles }, warnings };
}
