// The page's materials as standard ones, so that they take the lights, fog and tone mapping of any scene.
import { DataTexture, LinearFilter, LinearMipmapLinearFilter, MeshStandardMaterial } from "three";
import { NoColorSpace, RepeatWrapping, SRGBColorSpace, type ColorSpace, type Texture } from "three";
import type { Batch, Material, Scene } from "../core/core.js";
import { finishesOf, type Finish } from "../finish.js";
import { materials as paintMaterials } from "../index.js";
import { isTimed, type Construction } from "./construction.js";
import { addMaps, ANISOTROPY, isGlass, ownMaterial } from "./own.js";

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
  readonly #own: Map<string, Finish>;
  readonly #environment: Texture | undefined;
  readonly #decoding: Promise<void>[] = [];
  #glow = 0;

  /** `environment` is what a scene's own metal mirrors. */
  constructor(scene: Scene, construction: Construction, environment?: Texture, table = (painted ??= paintMaterials())) {
    this.#own = finishesOf(scene);
    this.#environment = environment;
    this.#construction = construction;
    this.#table = table;
  }

  of(name: string, batch: Batch): MeshStandardMaterial {
    const key = [name, !batch.vertexColors, isTimed(batch)].join();
    const material = this.#made.get(key) ?? this.#make(name, batch);
    this.#made.set(key, material);
    return material;
  }

  castsShadow(name: string): boolean {
    const own = this.#own.get(name);
    return own ? !isGlass(own) : name !== "water";
  }

  /** Resolves when the materials that have been made have their maps. */
  async ready(): Promise<void> {
    await Promise.all(this.#decoding);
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
      const { map, normalMap, roughnessMap, emissiveMap } = material;
      for (const owned of [map, normalMap, roughnessMap, emissiveMap, material]) owned?.dispose();
    }
    this.#environment?.dispose();
  }

  #make(name: string, batch: Batch): MeshStandardMaterial {
    const own = this.#own.get(name);
    const material = own ? this.#makeOwn(name, own) : this.#makeBuiltIn(name);
    material.vertexColors = batch.vertexColors !== undefined;
    if (isTimed(batch)) this.#construction.reveal(material, own !== undefined || this.#entry(name).dithers);
    this.#light(material);
    return material;
  }

  #makeBuiltIn(name: string): MeshStandardMaterial {
    const { roughness, texture } = this.#entry(name);
    const material = new MeshStandardMaterial({ name, roughness });
    if (texture) {
      material.map = textureOf(texture.color, texture.size, SRGBColorSpace);
      material.normalMap = textureOf(texture.normal, texture.size, NoColorSpace);
    }
    return material;
  }

  #makeOwn(name: string, finish: Finish): MeshStandardMaterial {
    const material = ownMaterial(name, finish);
    if (finish.metalness > 0) material.envMap = this.#environment ?? null;
    this.#decoding.push(addMaps(material, finish));
    return material;
  }

  #light({ name, emissive }: MeshStandardMaterial): void {
    const own = this.#own.get(name);
    if (own) return void emissive.setRGB(...own.glow).multiplyScalar(this.#glow);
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
