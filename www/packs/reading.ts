// Reads the files that the user gave as one pack, or as models.
import { isPack, joinPacks, loadAssets, PACK_LIMITS, packFromFiles, readPack } from "frontage/pack";
import type { Files, OpenedPack } from "frontage/pack";
import { roundTo } from "../editing/geometry.ts";
import type { ModelFile } from "../entries/library-joining.ts";
import { wholeNumber } from "../words.ts";

export interface Given {
  /** With the folders that it came in. */
  path: string;
  file: File;
}

const MESH = /\.gl(b|tf)$/i;
/** Metres: the least size of a flat model. */
const THINNEST = 0.01;
const ZIP = /\.zip$/i;
const READABLE = /\.(glb|gltf|bin|png|jpe?g|webp|json|txt|md|zip)$|(^|\/)(licen[cs]e|readme|copying)$/i;

export const isMesh = (path: string): boolean => MESH.test(path);
export const stemOf = (path: string): string => path.replace(/^.*\//s, "").replace(/\.[^.]*$/, "");

/** What is too large is refused before it is read. An artist's own source files are only named, in a warning. */
async function bytesOf(given: Given[]): Promise<Files> {
  const wanted = given.filter(({ path }) => READABLE.test(path) || given.length === 1);
  const megabytes = (bytes: number) => `${wholeNumber(Math.ceil(bytes / 1e6))} MB`;
  let total = 0;
  for (const { path, file } of wanted) {
    const most = ZIP.test(path) ? PACK_LIMITS.bytes : PACK_LIMITS.fileBytes;
    total += file.size;
    if (file.size > most) throw new Error(`${path} has ${megabytes(file.size)}, over the limit of ${megabytes(most)}.`);
    if (total > PACK_LIMITS.bytes)
      throw new Error(`${path} brings them over the limit of ${megabytes(PACK_LIMITS.bytes)}.`);
  }
  const isWanted = new Set(wanted);
  const read = async (each: Given) => {
    const buffer = isWanted.has(each) ? await each.file.arrayBuffer() : new ArrayBuffer(0);
    return [each.path, new Uint8Array(buffer)] as const;
  };
  return Object.fromEntries(await Promise.all(given.map(read)));
}

export async function packOfGiven(given: Given[]): Promise<OpenedPack> {
  const files = Object.entries(await bytesOf(given));
  const isZip = ([path, bytes]: (typeof files)[number]) => ZIP.test(path) || (files.length === 1 && isPack(bytes));
  const loose = files.filter((file) => !isZip(file));
  const opened: OpenedPack[] = [];
  for (const [path, bytes] of files.filter(isZip)) opened.push(await readPack(bytes, path));
  if (loose.length > 0) opened.push(await packFromFiles(Object.fromEntries(loose)));
  const pack = joinPacks(...opened.map(({ pack }) => pack));
  // A pack that lists its entries has not had all of its files read yet.
  const { warnings } = await loadAssets(pack);
  return { pack, warnings: [...opened.flatMap((each) => each.warnings), ...warnings] };
}

/** Each mesh file as a whole, named after it. */
export async function modelsIn(files: Files): Promise<ModelFile[]> {
  const { meshes } = await loadAssets({ library: {}, files });
  return Object.entries(meshes).flatMap(([name, mesh]) => {
    const size = mesh.size.map((metres) => Math.max(metres, THINNEST));
    // A flat mesh's box lies under it, so that its face is the top of the piece.
    const anchor = mesh.anchor.with(
      1,
      roundTo(mesh.anchor[1] + mesh.size[1] - Math.max(mesh.size[1], THINNEST), 0.001),
    );
    const file = Object.keys(files).find((path) => isMesh(path) && stemOf(path) === name);
    return file ? { name, size, anchor: anchor.some(Boolean) ? anchor : undefined, file } : [];
  });
}
