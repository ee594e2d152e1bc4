// The user's own meshes, which take the place of stand-ins for as long as the page is open.
import { signal } from "@preact/signals";
import type { Batch, Scene } from "frontage";

export type OwnMesh = Pick<Batch, "positions" | "normals" | "indices" | "vertexColors">;

/** By the name of their model. No document holds them. */
export const ownMeshes = signal<ReadonlyMap<string, OwnMesh>>(new Map());

export function withOwnMeshes(scene: Scene): Scene {
  const batches = scene.batches.map((batch) => ({
    ...batch,
    ...(batch.model && ownMeshes.peek().get(batch.model.name)),
  }));
  return { ...scene, batches };
}
