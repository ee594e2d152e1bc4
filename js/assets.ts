// A user's meshes, materials and images, as the viewer, `toThree` and `exportGlb` take them. All of it is plain data.
import type { LibraryMaterial, Scene, Warning } from "./core/core.js";

declare module "./core/core.js" {
  interface GlbOptions {
    /** The result of `loadAssets`: your own meshes and images, which then go inside the file. */
    assets?: Assets;
  }
}

/** What `loadAssets` reads out of a pack's files. */
export interface Assets {
  /** By the name of a part or a model. */
  meshes: Record<string, AssetMesh>;
  /** Those that came inside GLB files, by the names that primitives give. */
  materials: Record<string, AssetMaterial>;
  /** By the names that materials give as maps. A loose image has the name of its file. */
  images: Record<string, AssetImage>;
  /** The files that the library names and the pack lacks. */
  missing: string[];
  /** What was left out of a file that opened. */
  warnings: Warning[];
}

/** Y up, with its front towards +Z and its pivot on the origin. */
export interface AssetMesh {
  /** As measured: `[width, height, depth]`. */
  size: [number, number, number];
  /** The middle of the front of its box, at its foot. */
  anchor: [number, number, number];
  /** One for each material. */
  primitives: AssetPrimitive[];
}

/** Its arrays are those of a batch. */
export interface AssetPrimitive {
  material: string;
  positions: Float32Array;
  normals: Float32Array;
  uvs: Float32Array;
  indices: Uint32Array;
  vertexColors?: Uint8Array;
}

export type Wrap = "repeat" | "clamp" | "mirror";

/** A library's material, with what else a GLB can say of one. */
export interface AssetMaterial extends LibraryMaterial {
  /** As its file calls it. */
  name?: string;
  /** Whether the blue of the roughness map multiplies `metalness`. */
  mapsMetalness?: boolean;
  /** Multiplies `glow`. */
  glowMap?: string;
  /** Whether it is emissive in its file, and so in an exported one. */
  emits?: boolean;
  /** Only exports carry it. */
  occlusionMap?: string;
  /** The strength of the normal map. By default 1. */
  normalScale?: number;
  /** Cuts a hole wherever the opacity times the colour map's alpha is less than this. */
  cutoff?: number;
  /** Whether the colour map's alpha multiplies the opacity. */
  blends?: boolean;
  doubleSided?: boolean;
  /** Across and up its maps. By default they repeat. */
  wrap?: [Wrap, Wrap];
  /** Whether texels stay square from near by. */
  pixelated?: boolean;
}

/** A PNG, JPEG or WebP file. */
export interface AssetImage {
  /** The same for the same bytes, so that renderers decode each image once. */
  id: string;
  mediaType: string;
  bytes: Uint8Array<ArrayBuffer>;
}

/** The result of `withAssets`. Any scene will do where one is asked for. */
export interface SceneWithAssets extends Scene {
  materials?: Record<string, AssetMaterial>;
  images?: Record<string, AssetImage>;
}
