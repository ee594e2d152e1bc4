// Controls for a list of options, and the folds that hold the less common ones.
import type { ComponentChildren } from "preact";
import { Control } from "../controls/control.tsx";
import { namesIn } from "../entries/library.ts";
import { fieldsOf, type Field } from "../schema.ts";
import { library, refusal } from "../state/document.ts";

interface Props {
  fields: Field[];
  input: object;
  /** What the generator chose for the options that are left out. */
  chosen?: Record<string, string | number | boolean | undefined>;
  change: (change: Record<string, unknown>, gesture?: object) => void;
}

/** With the document's own kinds or styles before the built-in ones. */
export function withOwnChoices(field: Field): Field {
  const { shape } = field;
  if (shape.kind !== "choice" || !shape.table) return field;
  const own = namesIn(library.value, shape.table).filter((name) => !shape.choices.includes(name));
  return { ...field, shape: { ...shape, choices: [...own, ...shape.choices] } };
}

export function Options({ fields, input, chosen, change }: Props) {
  const atFault = refusal.value?.path.split(/[.[]/) ?? [];
  return (
    <>
      {fields.map((field) => (
        <Control
          key={field.name}
          field={withOwnChoices(field)}
          given={(input as Record<string, unknown>)[field.name]}
          chosen={chosen?.[field.name]}
          isAtFault={atFault.includes(field.name)}
          change={(value, gesture) => change({ [field.name]: value }, gesture)}
        />
      ))}
    </>
  );
}

const COMMON = "Common";

type GroupedProps = Props & { first?: ComponentChildren; children?: ComponentChildren };

/** `first`, the common options, `children`, and then the rest folded by group. */
export function GroupedOptions({ fields, first, children, ...rest }: GroupedProps) {
  const options = (group: string) => (
    <Options fields={fields.filter((field) => (field.group ?? COMMON) === group)} {...rest} />
  );
  const folded = [...new Set(fields.map(({ group = COMMON }) => group))].filter((group) => group !== COMMON);
  return (
    <>
      <div class="group">
        {first}
        {options(COMMON)}
        {children}
      </div>
      {folded.map((group) => (
        <Fold title={group}>{options(group)}</Fold>
      ))}
    </>
  );
}

const FORM_GROUPS = ["Roof shape", "Masses"];

/** The finer options of a building's roof and masses, folded away. `of` names the input that has them. */
export function BuildingForm({ of, ...rest }: Omit<Props, "fields"> & { of: string }) {
  return (
    <>
      {FORM_GROUPS.map((title) => (
        <Fold key={title} title={title}>
          <Options fields={fieldsOf(of).filter(({ group }) => group === title)} {...rest} />
        </Fold>
      ))}
    </>
  );
}

interface FoldProps {
  id?: string;
  title: string;
  isOpen?: boolean;
  onToggle?: (isOpen: boolean) => void;
  children: ComponentChildren;
}

export function Fold({ id, title, isOpen, onToggle, children }: FoldProps) {
  return (
    <details id={id} class="group" open={isOpen} onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}

/** A fact, with the button that acts on it. */
export function Row({ title, help, label, run }: { title: string; help?: string; label: string; run: () => unknown }) {
  return (
    <div class="control">
      <div class="row">
        <h3>{title}</h3>
        <button type="button" onClick={run}>
          {label}
        </button>
      </div>
      {help && <p class="help">{help}</p>}
    </div>
  );
}
