// The built-in parts or materials that one of the user's own takes the place of.
import { X } from "lucide-preact";
import { useId } from "preact/hooks";
import { NameChoice } from "../../controls/names.tsx";
import { builtInNames, isBuiltIn } from "../../entries/built-in.ts";
import { changeEntry } from "../../state/library.ts";
import { inWords } from "../../words.ts";

export function Replaces({
  table,
  name,
  replaced = [],
}: {
  table: "parts" | "materials";
  name: string;
  replaced?: string[];
}) {
  const id = useId();
  const set = (names: string[]) => changeEntry(table, name, { replaces: names.length > 0 ? names : undefined });
  const rest = builtInNames(table)
    .filter((other) => other !== name && !replaced.includes(other))
    .sort();
  return (
    <div class="control">
      <div class="row spread">
        <label for={id}>Replaces</label>
        <NameChoice
          id={id}
          label="Replaces"
          value={{ other: "" }}
          others={{ "": "Add…" }}
          builtIn={rest}
          choose={(other) => set([...replaced, other])}
        />
      </div>
      <div class="chips">
        {replaced.map((other) => (
          <button
            key={other}
            type="button"
            aria-label={`Stop replacing ${inWords(other)}`}
            onClick={() => set(replaced.filter((it) => it !== other))}
          >
            {inWords(other)}
            <X />
          </button>
        ))}
      </div>
      <p class="help">
        {isBuiltIn(table, name)
          ? "By its name, it replaces the built-in one everywhere."
          : "It takes their place everywhere, in any style."}
      </p>
    </div>
  );
}
