// The page's materials as standard ones, so that they take the lights, fog and tone mapping of any scene.
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MeshStandardMaterial } from "three";
import { NoColorSpace, RepeatWrapping, SRGBColorSpace, type ColorSpace, type Texture } from "three";
import type { Batch, Material } from "../core/core.js";
import { materials as paintMaterials } from "../index.js";
import { isTimed, type Construction } from "./construction.js";

/** Samples along a slanting pixel, which keep a street's cobbles sharp into the distance. */
const ANISOTROPY = 4;
/** Under this roughness a surface is glass or water. */
const GLASSY = 0.3;
/** The sky that they mirror on the page. Without it or an environment map, glass is black and water is dull. */
const MIRRORED_SKY = [0.035, 0.05, 0.075] as const;

let painted: Record<string, Material> | undefined;
/** Clones of a texture share one image on the GPU, which is freed with the last of them. */
const originals = new WeakMap<Uint8Array, Texture>();

/** Those of one group, each made when a batch first needs it. */
export class Materials {
  readonly #construction: Construction;
  readonly #table: Record<string, Material>;
  readonly #made = new Map<string, MeshStandardMaterial>();
  #glow = 0;

  constructor(construction: Construction, table = (painted ??= paintMaterials())) {
    this.#construction = construction;
    this.#table = table;
  }

  of(name: string, batch: Batch): MeshStandardMaterial {
    const key = [name, !batch.vertexColors, isTimed(batch)].join();
    const material = this.#made.get(key) ?? this.#make(name, batch);
    this.#made.set(key, material);
    return material;
  }

  get glow(): number {
    return this.#glow;
  }

  set glow(strength: number) {
    this.#glow = strength;
    this.#made.forEach((material) => this.#light(material));
  }

  dispose(): void {
    for (const material of this.#made.values()) {
      for (const owned of [material.map, material.normalMap, material]) owned?.dispose();
    }
  }

  #make(name: string, batch: Batch): MeshStandardMaterial {
    const { roughness, texture, dithers } = this.#entry(name);
    const material = new MeshStandardMaterial({ name, roughness, vertexColors: batch.vertexColors !== undefined });
    if (texture) {
      material.map = textureOf(texture.color, texture.size, SRGBColorSpace);
      material.normalMap = textureOf(texture.normal, texture.size, NoColorSpace);
    }
    if (isTimed(batch)) this.#construction.reveal(material, dithers);
    this.#light(material);
    return material;
  }

  #light({ name, emissive }: MeshStandardMaterial): void {
    const { roughness, glow } = this.#entry(name);
    if (roughness >= GLASSY && !glow) return;
    const [red, green, blue] = glow ?? [0, 0, 0];
    const lit = emissive.clone().setRGB(red / 255, green / 255, blue / 255, SRGBColorSpace);
    emissive.setRGB(...MIRRORED_SKY).lerp(lit, this.#glow);
  }

  #entry(name: string): Material {
    const entry = this.#table[name];
    if (!entry) throw new Error(`The scene uses the material "${name}", which the table of materials lacks.`);
    return entry;
  }
}

function textureOf(pixels: Uint8Array, size: number, colorSpace: ColorSpace): Texture {
  const original =
    originals.get(pixels) ??
    Object.assign(new DataTexture(bottomRowFirst(pixels, size), size, size), {
      colorSpace,
      wrapS: RepeatWrapping,
      wrapT: RepeatWrapping,
      magFilter: LinearFilter,
      minFilter: LinearMipmapLinearFilter,
      generateMipmaps: true,
      anisotropy: ANISOTROPY,
    });
  originals.set(pixels, original);
  return Object.assign(original.clone(), { needsUpdate: true });
}

function bottomRowFirst(pixels: Uint8Array, size: number): Uint8Array {
  const [flipped, stride] = [new Uint8Array(pixels.length), 4 * size];
  for (let row = 0; row < size; row++) {
    flipped.set(pixels.subarray(row * stride, (row + 1) * stride), (size - 1 - row) * stride);
  }
  return flipped;
}
