// Joins scenes that were built in parts, so that a mesh is still one draw call however many entries use it.
import type { Batch, Owner, Scene } from "frontage";

export interface PartScene {
  scene: Scene;
  /** Whether a later part draws this in more detail. */
  isReplaced: (owner: Owner) => boolean;
}

export interface Merged {
  scene: Scene;
  /** Owners of the scene that must be hidden, since they are in it twice. */
  replaced: Owner[];
}

type Numbers = Float32Array | Uint32Array | Uint8Array;

/** A batch, and how many owners the parts before its own have. */
interface Member {
  batch: Batch;
  ownersBefore: number;
}

const PER_INSTANCE = ["matrices", "colors", "owners", "orders", "variations", "untils"];

/** The result shares no array with the parts, so it can be transferred while they are kept. */
export function merge(parts: PartScene[], origin: Scene["origin"]): Merged {
  const groups = new Map<string, Member[]>();
  let ownersBefore = 0;
  for (const { scene } of parts) {
    for (const batch of scene.batches) {
      const key = keyOf(batch) ?? String(groups.size);
      if (!groups.get(key)?.push({ batch, ownersBefore })) groups.set(key, [{ batch, ownersBefore }]);
    }
    ownersBefore += scene.owners.length;
  }
  const scenes = parts.map(({ scene }) => scene);
  const sum = (name: keyof Scene["stats"]) => scenes.reduce((sum, { stats }) => sum + stats[name], 0);
  const extreme = (end: "min" | "max") =>
    [0, 1, 2].map((axis) => Math[end](...scenes.map(({ bounds }) => bounds[end][axis] ?? 0))) as Scene["bounds"]["min"];
  const scene: Scene = {
    batches: [...groups.values()].map(joined),
    owners: scenes.flatMap(({ owners }) => owners),
    origin,
    timing: scenes[0]?.timing ?? [],
    bounds: scenes.length > 0 ? { min: extreme("min"), max: extreme("max") } : { min: [0, 0, 0], max: [0, 0, 0] },
    stats: { buildings: sum("buildings"), instances: sum("instances"), triangles: sum("triangles") },
    warnings: scenes.flatMap(({ warnings }) => warnings),
  };
  return { scene, replaced: parts.flatMap(({ scene, isReplaced }) => scene.owners.filter(isReplaced)) };
}

function arraysOf(batch: Batch): [string, Numbers][] {
  return Object.entries(batch).filter((field): field is [string, Numbers] => ArrayBuffer.isView(field[1]));
}

/** Instances of one mesh go together, and so do one-off meshes that are drawn alike. One with lists stays alone. */
function keyOf(batch: Batch): string | undefined {
  if (Object.values(batch).some(Array.isArray)) return undefined;
  const plain = Object.entries(batch).map(([name, value]) => (ArrayBuffer.isView(value) ? name : (value as unknown)));
  if (batch.ownerRanges) return JSON.stringify(plain.toSpliced(Object.keys(batch).indexOf("name"), 1));
  return JSON.stringify([plain, batch.positions.length, batch.indices.length]);
}

function joined(members: Member[]): Batch {
  const { batch: first } = members[0] as Member;
  const fields = arraysOf(first).map(([name]) => {
    // One-off meshes grow in their vertices and share one instance; the others do the opposite.
    const grows = PER_INSTANCE.includes(name) !== (first.ownerRanges !== undefined);
    return [name, concatenated(grows ? members : members.slice(0, 1), name)];
  });
  return { ...first, ...Object.fromEntries(fields) } as Batch;
}

function concatenated(members: Member[], name: string): Numbers {
  const arrays = members.map(({ batch }) => Reflect.get(batch, name) as Numbers);
  const Kind = (arrays[0] as Numbers).constructor as new (length: number) => Numbers;
  const all = new Kind(arrays.reduce((sum, { length }) => sum + length, 0));
  let [start, vertices, triangles] = [0, 0, 0];
  members.forEach(({ batch, ownersBefore }, i) => {
    const array = arrays[i] as Numbers;
    const [even, odd] =
      { indices: [vertices, vertices], owners: [ownersBefore, ownersBefore], ownerRanges: [triangles, ownersBefore] }[
        name
      ] ?? [];
    all.set(even || odd ? array.map((index, at) => index + ((at % 2 ? odd : even) ?? 0)) : array, start);
    start += array.length;
    vertices += batch.positions.length / 3;
    triangles += batch.indices.length / 3;
  });
  return all;
}
