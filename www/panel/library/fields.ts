// Controls for the fields of a library's entries, which a document's schema does not declare as it does other options.
import type { Field, Slider } from "../../schema.ts";

export function numberField(
  name: string,
  title: string,
  help: string,
  slider: Slider,
  unit?: string,
  usual?: unknown,
): Field {
  return { name, title, help, default: usual, isSwitchable: false, shape: { kind: "number", slider, unit } };
}

export function switchField(name: string, title: string, help: string): Field {
  return { name, title, help, default: false, isSwitchable: false, shape: { kind: "toggle" } };
}
