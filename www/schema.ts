// The options that the core declares, read from its JSON Schema into what a control needs to know.
import { documentSchema, exportSchemas } from "frontage";
import { inWords } from "./words.ts";

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  items?: Schema;
  type?: string | string[];
  enum?: (string | null)[];
  const?: string;
  title?: string;
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  unit?: string;
  group?: string;
  slider?: Slider;
  range?: boolean;
}

export type Slider = [min: number, max: number, step: number];

export interface Field {
  name: string;
  title: string;
  help: string;
  group?: string;
  /** What applies while the option is left out; nothing, if the generator then chooses. */
  default: unknown;
  /** Whether `null` switches it off. */
  isSwitchable: boolean;
  shape: Shape;
}

export type Shape = { kind: "seed" | "toggle" } | ChoiceShape | NumberShape;

export interface ChoiceGroup {
  title: string;
  choices: string[];
}

export interface ChoiceShape {
  kind: "choice";
  choices: string[];
  /** The same choices, under headings. */
  groups?: ChoiceGroup[];
  /** For those whose names would say too little. That of "" is for leaving the option out. */
  labels?: Record<string, string>;
  /** The table of a document's library whose entries can be chosen too. */
  table?: "kinds" | "styles";
}

export interface NumberShape {
  kind: "number" | "range";
  slider: Slider;
  minimum?: number;
  maximum?: number;
  unit?: string;
  /** Whether the first number that is typed into a range which is off gives both of its ends. */
  startsClosed?: boolean;
  /** What the two ends of the slider mean, where its numbers do not say. */
  ends?: [low: string, high: string];
}

/** The help is written for programmers too; in the page a switch stands for null. */
const NULL_HELP = " Null turns it off.";

/** The options that take a name or a whole entry. */
const TABLES: Record<string, ChoiceShape["table"]> = { kind: "kinds", style: "styles" };

let schema: Schema | undefined;
const known = new Map<string, Field[]>();

export function fieldsOf(input: string): Field[] {
  const { $defs = {} } = (schema ??= documentSchema() as Schema);
  if (!known.has(input)) known.set(input, readFields($defs[input]?.properties ?? {}, $defs));
  return known.get(input) as Field[];
}

/** Of an option that no one control can hold. */
export function defaultOf(input: string, option: string): unknown {
  return (schema ??= documentSchema() as Schema).$defs?.[input]?.properties?.[option]?.default;
}

/** A schema, and all that it refers to or offers as alternatives. */
function formsOf(schema: Schema, $defs: Record<string, Schema>): Schema[] {
  const target = schema.$ref === undefined ? undefined : $defs[schema.$ref.replace("#/$defs/", "")];
  const others = [target ?? [], schema.anyOf ?? [], schema.oneOf ?? []].flat();
  return [schema, ...others.flatMap((other) => formsOf(other, $defs))];
}

let declared: [name: string, option: Schema][] | undefined;

/** Every option of the document and of the exports that has this name. */
function optionsNamed(name: string): Schema[] {
  declared ??= [(schema ??= documentSchema() as Schema), ...(Object.values(exportSchemas()) as Schema[])]
    .flatMap((root) => [root, ...Object.values(root.$defs ?? {})])
    .flatMap(({ properties = {} }) => Object.entries(properties));
  return declared.filter(([other]) => other === name).map(([, option]) => option);
}

/** Nothing if no option has that name. */
export function titleOfOption(name: string): string | undefined {
  const options = optionsNamed(name);
  return options.length > 0 ? (options.find(({ title }) => title)?.title ?? inWords(name)) : undefined;
}

/** The titles of the options that a path leads through, such as "blocks", "buildingRules" and "storeys". */
export function titlesAlong(names: string[]): (string | undefined)[] {
  const { $defs = {} } = (schema ??= documentSchema() as Schema);
  let holder: Schema | undefined = schema;
  return names.map((name) => {
    const forms = holder ? formsOf(holder, $defs).flatMap((form) => formsOf(form.items ?? form, $defs)) : [];
    holder = forms.find(({ properties }) => properties?.[name])?.properties?.[name];
    holder ??= optionsNamed(name).find(({ title }) => title);
    return holder?.title;
  });
}

/** The options that have a title and a shape that one control can hold, in declared order. */
export function readFields(options: Record<string, Schema>, $defs: Record<string, Schema>): Field[] {
  return Object.entries(options).flatMap(([name, schema]) => {
    const forms = formsOf(schema, $defs);
    const types = forms.flatMap((form) => form.type ?? []);
    const shape = shapeOf(schema, forms, types);
    const { title, description = "", group } = schema;
    const help = description.replace(NULL_HELP, "");
    const isSwitchable = description.includes(NULL_HELP);
    if (!title || !shape) return [];
    if (shape.kind === "choice" && types.includes("object")) shape.table = TABLES[name];
    return { name, title, help, group, default: schema.default ?? undefined, isSwitchable, shape };
  });
}

function shapeOf({ slider, minimum, maximum, unit }: Schema, forms: Schema[], types: string[]): Shape | undefined {
  const choices = forms.flatMap((form) => form.enum ?? form.const ?? []).filter((choice) => choice !== null);
  if (choices.length > 0) return { kind: "choice", choices };
  if (slider) return { kind: forms.some((form) => form.range) ? "range" : "number", slider, minimum, maximum, unit };
  if (types.includes("boolean")) return { kind: "toggle" };
  if (types.includes("string") && types.includes("integer")) return { kind: "seed" };
  return undefined;
}
