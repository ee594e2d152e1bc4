// A style's short lists of forms, its proportions and its chances.
import type { Field } from "../../schema.ts";
import { inWords } from "../../words.ts";
import { Options } from "../options.tsx";
import { numberField } from "./fields.ts";
import { ListHeading } from "./heading.tsx";
import type { StyleProps } from "./style-props.ts";

const FORMS = [
  ["corners", ["plain", "quoins", "pilasters", "boards"]],
  ["lintels", ["beam", "keystone", "arch", "surround", "pediment"]],
  ["panes", ["casement", "cross", "sash"]],
  ["doors", ["flush", "plank", "panelled"]],
  ["gables", ["plain", "stepped", "curved", "pediment"]],
] as const;

const PITCH = numberField("pitch", "Roof pitch", "A roof lies half way between this and its kind's.", [15, 65, 1]);
const PROPORTIONS: Field[] = [
  { ...PITCH, shape: { kind: "range", slider: [15, 65, 1], unit: "°" } },
  numberField("overhang", "Eaves", "How far they reach past the walls.", [0.3, 1, 0.01], "m"),
  numberField("roofFlare", "Flared eaves", "How far a roof curves out at its foot.", [0, 1, 0.05]),
  numberField("plinth", "Plinth", "The height of the base.", [0.1, 0.75, 0.05], "m"),
  numberField("storeyScale", "Storey scale", "Makes storeys taller, where the stair has room.", [1, 1.2, 0.01]),
];

const CHANCES = [
  ["framing", "Timber framing"],
  ["jetty", "Jetty", "Upper floors that stand out over the street."],
  ["baseStorey", "Base storey", "A ground floor in the material of the base."],
  ["bands", "Bands", "A string course at each floor."],
  ["corbels", "Corbels", "A row of blocks under the cornice."],
  ["copings", "Copings", "Party walls that stand up through the roof."],
  ["shutters", "Shutters"],
  ["flowers", "Window boxes"],
  ["balconies", "Balconies"],
  ["curtains", "Curtains"],
  ["ivy", "Ivy"],
  ["dormers", "Dormers"],
  ["streetGable", "Street gable", "A gable that rises from the street front."],
] as const;

export function Forms({ style, base, change }: StyleProps) {
  const list = ([name, forms]: (typeof FORMS)[number]) => {
    const chosen: readonly string[] = style[name];
    const toggle = (form: string) => {
      const changed = chosen.includes(form) ? chosen.filter((other) => other !== form) : [...chosen, form];
      // A window can do without a lintel, but the others need a form.
      if (changed.length > 0 || name === "lintels") change({ [name]: changed });
    };
    return (
      <div class="control">
        <ListHeading
          title={inWords(name)}
          value={chosen}
          usual={base[name]}
          reset={() => change({ [name]: undefined })}
        />
        <div class="chips" role="group" aria-label={inWords(name)}>
          {forms.map((form) => (
            <button type="button" aria-pressed={chosen.includes(form)} onClick={() => toggle(form)}>
              {inWords(form)}
            </button>
          ))}
        </div>
      </div>
    );
  };
  const fields = PROPORTIONS.map((field) => ({ ...field, default: base[field.name as keyof typeof base] }));
  return (
    <>
      <p class="help">Each building picks one of the forms that are switched on.</p>
      {FORMS.map(list)}
      <Options fields={fields} input={style} change={change} />
    </>
  );
}

export function Chances({ style, base, change }: StyleProps) {
  const fields = CHANCES.map(([name, title, help = ""]) =>
    numberField(name, title, help, [0, 1, 0.05], undefined, base.chances[name] ?? 0),
  );
  return (
    <>
      <p class="help">The share of buildings that have each, from 0 to 1.</p>
      <Options fields={fields} input={style.chances} change={(chances, gesture) => change({ chances }, gesture)} />
    </>
  );
}
