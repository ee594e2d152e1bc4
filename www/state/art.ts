// The user's own meshes and images, as they were read from the files that the document names.
import { computed, signal } from "@preact/signals";
import type { Scene } from "frontage";
import type { Assets } from "frontage/pack";
import { filesOf, MAPS, modelsOf } from "../entries/library-files.ts";
import { doc, library } from "./document.ts";

export interface Art {
  /** What `wantedArt` was when this was read. */
  key: string;
  assets?: Assets;
  /** Gives a scene those meshes and images. */
  dress?: (scene: Scene) => Scene;
}

export const art = signal<Art>({ key: "" });
/** Counts the sets of files that have come in, since one may be just what the document has been lacking. */
export const arrivals = signal(0);

/** It changes only with what decides how the files are read, and so not at each move of a slider. */
export const wantedArt = computed(() => {
  if (filesOf(library.value).length === 0) return "";
  const { parts = {}, materials = {} } = library.value ?? {};
  const meshes = Object.entries(parts).map(([name, { file, node }]) => [name, file, node]);
  const images = Object.values(materials).map((material) => [MAPS.map((map) => material[map]), !!material.metalness]);
  return JSON.stringify([arrivals.value, meshes, images]);
});

export const isReadingArt = computed(() => wantedArt.value !== art.value.key);

export const dressed = (scene: Scene): Scene => art.peek().dress?.(scene) ?? scene;

export const hasMesh = (name: string): boolean => Object.hasOwn(art.value.assets?.meshes ?? {}, name);

/** The files that the document names, or that its parts and models would be in, and that this browser does not have. */
export const missingFiles = computed((): string[] => {
  if (isReadingArt.value) return [];
  const meshes = Object.entries(library.value?.parts ?? {}).filter(([, { members, file }]) => !members && !file);
  const named = [...meshes.map(([name]) => name), ...modelsOf(doc.value).map(({ name }) => name)];
  const unnamed = named.filter((name) => !hasMesh(name)).map((name) => `${name}.glb`);
  return [...new Set([...(art.value.assets?.missing ?? (art.value.key ? filesOf(library.value) : [])), ...unnamed])];
});
