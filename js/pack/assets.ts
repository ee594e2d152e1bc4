// A pack's files as meshes, materials and images.
import type { AssetImage, AssetMesh, Assets } from "../assets.js";
import type { LibraryPart } from "../core/core.js";
import { namedFiles } from "./joining.js";
import { findFile, isImage, isMesh, stemOf } from "./names.js";
import { recolored } from "./pixels.js";
import { Reader } from "./reader.js";
import type { Pack } from "./types.js";

/** By the file that they were made from, since a page loads its assets again at each change to a library. */
const metalMaps = new WeakMap<Uint8Array, Uint8Array | undefined>();

/** Reads every mesh and image of a pack. The result shares no bytes with it, so it can be transferred. */
export async function loadAssets({ library, files }: Pick<Pack, "library" | "files">): Promise<Assets> {
  const reader = new Reader(new Map(Object.entries(files)));
  const missing = new Set(namedFiles(library).filter((name) => findFile(reader.files, name) === undefined));
  const meshes = await meshesOf(library.parts ?? {}, reader, missing);

  const images = new Map<string, AssetImage>();
  const maps = namedFiles({ materials: library.materials ?? {} });
  for (const name of new Set([...maps, ...Object.keys(files).filter(isImage)])) {
    const file = findFile(reader.files, name);
    if (file !== undefined) images.set(name, reader.image(file));
  }
  // glTF reads metalness from the blue of a roughness map, so a grey one would make polished metal plastic.
  const materials = Object.values(library.materials ?? {});
  const isPainted = (name: string) => materials.some(({ colorMap }) => colorMap === name);
  for (const name of new Set(materials.map(({ metalness, roughnessMap }) => metalness && roughnessMap))) {
    const file = name && !isPainted(name) ? findFile(reader.files, name) : undefined;
    if (name && file !== undefined) images.set(name, await forMetal(file, reader));
  }
  for (const { colorMap, normalMap, roughnessMap, glowMap, occlusionMap } of reader.materials.values()) {
    for (const id of [colorMap, normalMap, roughnessMap, glowMap, occlusionMap]) {
      const image = reader.images.get(id ?? "");
      if (image) images.set(image.id, image);
    }
  }
  return {
    meshes: Object.fromEntries(meshes),
    materials: Object.fromEntries(reader.materials),
    images: Object.fromEntries(images),
    missing: [...new Set([...missing, ...reader.missing])],
    warnings: reader.warnings,
  };
}

async function meshesOf(
  parts: Record<string, LibraryPart>,
  reader: Reader,
  missing: Set<string>,
): Promise<Map<string, AssetMesh>> {
  const meshFiles = [...reader.files.keys()].filter(isMesh);
  const meshes = new Map<string, AssetMesh>();
  const sheets = new Set<string>();
  for (const [name, { file: given, node, members }] of Object.entries(parts)) {
    if (members) continue;
    const file = given ? findFile(reader.files, given) : meshFiles.find((file) => stemOf(file) === name);
    if (file === undefined) missing.add(given ?? `${name}.glb`);
    else meshes.set(name, await reader.mesh(file, node ?? undefined));
    if (file !== undefined && node) sheets.add(file);
  }
  // The models of rows, catalogues and kits are in no library.
  for (const file of meshFiles.filter((file) => !sheets.has(file) && !Object.hasOwn(parts, stemOf(file)))) {
    if (!meshes.has(stemOf(file))) meshes.set(stemOf(file), await reader.mesh(file));
  }
  return meshes;
}

async function forMetal(file: string, reader: Reader): Promise<AssetImage> {
  const image = reader.image(file);
  const bytes = reader.files.get(file) ?? image.bytes;
  if (!metalMaps.has(bytes)) metalMaps.set(bytes, await recolored(file, image, ([, green]) => [255, green, 255]));
  return reader.image(file, metalMaps.get(bytes));
}
