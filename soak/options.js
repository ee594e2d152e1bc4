// Options drawn from the schema, so that a new one is soaked as soon as it is declared. Ends are likelier than middles.
import { documentSchema } from "frontage";

let definitions;

/** Some of the plain options of an input: numbers, ranges, flags and choices. Its geometry is the caller's to add. */
export function optionsOf(dice, name, share = 0.2) {
  definitions ??= documentSchema().$defs;
  return someOf(dice, definitions[name], share);
}

export function someOf(dice, { properties, required = [], $defs }, share) {
  const chosen = Object.entries(properties).filter(([name]) => required.includes(name) || dice.chance(share));
  const values = chosen.map(([name, schema]) => [name, valueOf(dice, schema, { ...definitions, ...$defs })]);
  return Object.fromEntries(values.filter(([name, value]) => value !== undefined && name !== "hidden"));
}

function valueOf(dice, schema, known) {
  const alternatives = schema.anyOf ?? schema.oneOf;
  const [type] = [schema.type].flat();
  if (schema.$ref) return valueOf(dice, known[schema.$ref.split("/").at(-1)], known);
  if (alternatives) return valueOf(dice, schema.anyOf ? alternatives[0] : dice.pick(alternatives), known);
  if (schema.enum || schema.const) return schema.const ?? dice.pick(schema.enum);
  if (schema.range) return dice.some(2, 2, () => numberOf(dice, schema)).sort((a, b) => a - b);
  if (type === "boolean") return dice.chance(0.5);
  if (type === "number") return numberOf(dice, schema);
  if (type === "integer") return Math.round(numberOf(dice, schema));
  if (schema.minItems === 3) return dice.some(3, 3, () => valueOf(dice, schema.items, known));
}

function numberOf(dice, { minimum = -1e9, maximum = 1e9, slider }) {
  if (dice.chance(0.35)) return dice.pick([minimum, maximum]);
  const [low, high] = slider ?? [minimum, Math.min(maximum, Math.max(minimum, 0) + 12)];
  return dice.chance(0.3) ? Math.max(minimum, Math.round(dice.between(low, high))) : dice.between(low, high);
}
