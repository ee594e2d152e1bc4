// Controls for a list of options, and the folds that hold the less common ones.
import type { ComponentChildren } from "preact";
import { Control, type Chosen } from "../controls/control.tsx";
import { isSameValue } from "../entries/themes.ts";
import { fieldsOf, type Field } from "../schema.ts";
import { library, refusal } from "../state/document.ts";
import { currentTheme } from "../state/themes.ts";
import { withGroups, withTowerReach } from "./theme-fields.ts";

interface Props {
  fields: Field[];
  input: object;
  /** What the generator chose for the options that are left out. */
  chosen?: Record<string, Chosen | undefined>;
  change: (change: Record<string, unknown>, gesture?: object) => void;
}

/** With menus and sliders that suit the theme in hand, the document's library, and the `kind` that is meant. */
export function suited(field: Field, kind?: unknown): Field {
  const theme = currentTheme.value;
  return withGroups(withTowerReach(field, theme, library.value, kind), theme, library.value);
}

export function Options({ fields, input, chosen, change }: Props) {
  const atFault = refusal.value?.path.split(/[.[]/) ?? [];
  return (
    <>
      {fields.map((field) => (
        <Control
          key={field.name}
          field={suited(field, (input as { kind?: unknown }).kind ?? chosen?.kind)}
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

type GroupedProps = Props & { first?: ComponentChildren; children?: ComponentChildren; folds?: ComponentChildren };

/** `first`, the common options, `children`, `folds`, and then the rest folded by group. */
export function GroupedOptions({ fields, first, children, folds, change, ...rest }: GroupedProps) {
  // An option that is set to its default is left out, and so goes on following the theme.
  const changeOrReset: Props["change"] = (settings, gesture) => {
    const isUsual = (name: string) => isSameValue(settings[name], fields.find((it) => it.name === name)?.default);
    const given = Object.entries(settings).map(([name, value]) => [name, isUsual(name) ? undefined : value] as const);
    change(Object.fromEntries(given), gesture);
  };
  const options = (group: string) => (
    <Options fields={fields.filter((field) => (field.group ?? COMMON) === group)} change={changeOrReset} {...rest} />
  );
  const folded = [...new Set(fields.map(({ group = COMMON }) => group))].filter((group) => group !== COMMON);
  return (
    <>
      <div class="group">
        {first}
        {options(COMMON)}
        {children}
      </div>
      {folds}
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
  /** Shown beside the title, for what should be known while it is folded. */
  note?: string;
  isOpen?: boolean;
  onToggle?: (isOpen: boolean) => void;
  children: ComponentChildren;
}

export function Fold({ id, title, note, isOpen, onToggle, children }: FoldProps) {
  return (
    <details id={id} class="group" open={isOpen} onToggle={({ currentTarget }) => onToggle?.(currentTarget.open)}>
      <summary>
        {title}
        {note && <small> {note}</small>}
      </summary>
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
