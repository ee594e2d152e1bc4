// Makes a kit of measured meshes, by their names.
import type { Model, ModelRole } from "frontage";

/** Of `slab_cracked`, `slab 2` or `slab03`, what follows `slab`. */
const SUFFIX = /^[-_. \d]/;
const NUMBERED = /[-_. ]*\d+$/;

function roleOf(name: string): ModelRole | undefined {
  if (/wedge|pizza|triangle/i.test(name)) return "pizza";
  return /(^|[-_. ])cut($|[-_. \d])/i.test(name) ? "cut" : undefined;
}

/** A model is a variation of the shortest name that its own continues, or else of the first with its name's stem. */
export function kitOf(models: Model[]): Model[] {
  const sorted = models.toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const kit: Model[] = [];
  for (const model of sorted) {
    const { name } = model;
    const isKin = (base: string) =>
      (name.startsWith(base) && SUFFIX.test(name.slice(base.length))) ||
      name.replace(NUMBERED, "") === base.replace(NUMBERED, "");
    const base = kit.find((other) => !other.variationOf && other.role === roleOf(name) && isKin(other.name));
    kit.push({ ...model, role: roleOf(name), variationOf: base?.name });
  }
  return kit;
}
