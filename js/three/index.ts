// The entry for three.js: a scene as ordinary instanced meshes.
import { Group, type Fog, type Intersection, type Mesh } from "three";
import type { Batch, Material, Owner, Scene } from "../core/core.js";
import { Construction } from "./construction.js";
import { daylightOver, surroundings } from "./daylight.js";
import { hideIn } from "./hiding.js";
import { hazeOver, landBox } from "./land.js";
import { Materials } from "./materials.js";
import { meshOf } from "./meshes.js";

export interface ThreeOptions {
  /** Adds the page's afternoon sun and sky, with shadows fitted to the scene. By default the lights are yours. */
  lights?: boolean;
  /** The result of `materials()`, for a thread that has not called `init`, or a changed copy of it. */
  materials?: Record<string, Material>;
}

/** One `InstancedMesh` for each batch, in the scene's coordinates. */
export interface SceneGroup extends Group {
  /** How far construction has come, from 0 to 1; at first 1. It acts on what was built with `detail: "bricks"`. */
  progress: number;
  /** How brightly windows and lamps shine, from 0 to 1; at first 0. */
  glow: number;
  /** For a scene with a terrain's land: the `fog` that hides its edge, if the background has its colour too. */
  readonly haze: Fog | undefined;
  /** Resolves when your own materials have their maps, which are decoded in the background. */
  readonly ready: Promise<void>;
  /** Hides the parts whose owner passes the filter, from the eye, from shadows and from a raycaster, and shows all others. */
  hide(filter: (owner: Owner) => boolean): void;
  /** Frees what its geometries, materials and textures hold on the GPU. It stays in its parent, and can be drawn again. */
  dispose(): void;
}

/** By geometry, which a clone of a mesh shares. */
const sources = new WeakMap<object, { batch: Batch; owners: Owner[] }>();

/** Turns a result of `buildScene` into a group. The meshes share the scene's vertices. */
export function toThree(scene: Scene, options: ThreeOptions = {}): SceneGroup {
  if (!Array.isArray(scene?.batches)) throw new TypeError("toThree takes a scene: the result of buildScene(document).");
  const construction = new Construction();
  const materials = new Materials(scene, construction, options.lights ? surroundings() : undefined, options.materials);
  const meshes = scene.batches.map((batch) => {
    const mesh = meshOf(batch, materials);
    construction.govern(mesh, batch);
    sources.set(mesh.geometry, { batch, owners: scene.owners });
    return mesh;
  });
  const land = landBox(scene);
  const lights = options.lights ? daylightOver(scene.bounds, land) : [];

  const group = new Group();
  group.name = "frontage";
  for (const child of [...meshes, ...lights]) group.add(child);
  const dispose = () => {
    const geometries = meshes.map(({ geometry }) => geometry);
    for (const owned of [...meshes, ...geometries, ...lights, materials, construction]) owned.dispose();
  };
  let hidden: boolean[] = [];
  const hide = (filter: (owner: Owner) => boolean) => {
    const [was, now] = [hidden, scene.owners.map((owner) => Boolean(filter(owner)))];
    meshes.forEach((mesh, i) => hideIn(mesh, scene.batches[i] as Batch, now, was));
    hidden = now;
  };
  return Object.defineProperties(group, {
    progress: { get: () => construction.progress, set: (value: number) => (construction.progress = value) },
    glow: { get: () => materials.glow, set: (value: number) => (materials.glow = value) },
    haze: { value: land && hazeOver(land) },
    ready: { value: materials.ready() },
    hide: { value: hide },
    dispose: { value: dispose, writable: true },
  }) as SceneGroup;
}

/** What a raycaster has hit: its entry, lot, floor and part. Nothing for no hit, or for an object of your own. */
export function ownerOf(intersection: Intersection | undefined): Owner | undefined {
  const source = intersection && sources.get((intersection.object as Mesh).geometry);
  if (!source) return undefined;
  const { ownerRanges, owners } = source.batch;
  const owner = ownerRanges
    ? ownerInRanges(ownerRanges, intersection.faceIndex ?? 0)
    : owners[intersection.instanceId ?? 0];
  return owner === undefined ? undefined : source.owners[owner];
}

function ownerInRanges(ranges: Uint32Array, triangle: number): number | undefined {
  return ranges[ranges.findLastIndex((first, i) => i % 2 === 0 && first <= triangle) + 1];
}
