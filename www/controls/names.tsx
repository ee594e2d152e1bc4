// Editors for the names of a library: giving one, and choosing among them.
import { useState } from "preact/hooks";
import { LONGEST_ENTRY_NAME } from "../entries/styles.ts";
import type { ChoiceGroup } from "../schema.ts";
import { inWords } from "../words.ts";

/** Characters of the name of an entry, a street or a building: the document's own limit. */
export const LONGEST_NAME = 1000;

/** What is typed counts on Enter or on leaving, since each name on the way would have to be free. */
export function NameBox({
  id,
  label,
  value,
  longest = LONGEST_ENTRY_NAME,
  rename,
}: {
  id?: string;
  label: string;
  value: string;
  longest?: number;
  rename: (to: string) => void;
}) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      id={id}
      type="text"
      aria-label={label}
      value={typed ?? value}
      maxLength={longest}
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => {
        if (key === "Escape") currentTarget.value = value;
        if (key === "Enter" || key === "Escape") currentTarget.blur();
      }}
      onBlur={({ currentTarget }) => {
        setTyped(undefined);
        rename(currentTarget.value);
      }}
    />
  );
}

interface ChoiceProps {
  id?: string;
  label: string;
  /** A name, or a key of `others`. */
  value: string | { other: string };
  /** Choices that are no name, each with its label. */
  others?: Record<string, string>;
  own?: string[];
  builtIn?: string[];
  /** Built-in names under headings of their own. */
  groups?: ChoiceGroup[];
  choose?: (name: string) => void;
  chooseOther?: (key: string) => void;
}

/** The user's own names come before the built-in ones, and are shown as they were given. */
export function NameChoice({
  id,
  label,
  value,
  others = {},
  own = [],
  builtIn = [],
  groups = [],
  choose,
  chooseOther,
}: ChoiceProps) {
  const isListed = typeof value !== "string" || own.includes(value) || builtIn.includes(value);
  const rest = [...(isListed ? [] : [value]), ...builtIn.filter((name) => !own.includes(name))];
  // A name may be any text, so each value starts with a mark that tells the two sorts apart.
  const pick = (marked: string) => (marked.startsWith("=") ? choose : chooseOther)?.(marked.slice(1));
  const shown = typeof value === "string" ? `=${value}` : `?${value.other}`;
  return (
    <select
      id={id}
      aria-label={label}
      value={shown}
      onChange={({ currentTarget }) => {
        const picked = currentTarget.value;
        // A choice that is refused, or that only adds to a list, leaves the menu as it was.
        currentTarget.value = shown;
        pick(picked);
      }}
    >
      {Object.entries(others).map(([key, text]) => (
        <option key={key} value={`?${key}`}>
          {text}
        </option>
      ))}
      {own.length > 0 && (
        <optgroup label="Your own">
          {own.map((name) => (
            <option key={name} value={`=${name}`}>
              {name}
            </option>
          ))}
        </optgroup>
      )}
      {[...groups, { title: "Built in", choices: rest }]
        .filter(({ choices }) => choices.length > 0)
        .map(({ title, choices }) => (
          <optgroup label={title}>
            {choices.map((name) => (
              <option key={name} value={`=${name}`}>
                {inWords(name)}
              </option>
            ))}
          </optgroup>
        ))}
    </select>
  );
}
