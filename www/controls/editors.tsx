// Editors for a seed, a switch, a choice and one number. None holds a value of its own.
import { Dices } from "lucide-preact";
import type { InputHTMLAttributes, SelectHTMLAttributes } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ChoiceGroup } from "../schema.ts";
import { rollSeed } from "../seeds.ts";
import { inWords } from "../words.ts";
import { IconButton } from "./buttons.tsx";

/** Takes the new value, or `undefined` to leave the option out. Changes with one `gesture` are one step of undo. */
export type Change<Value = unknown> = (value: Value | undefined, gesture?: object) => void;

type Input = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  "id" | "aria-label" | "aria-describedby" | "aria-invalid" | "placeholder" | "min" | "max" | "maxLength"
>;

/** A gesture lasts from a press, or the arrival of the focus, to the next. */
export function useGesture() {
  const gesture = useRef({});
  const begin = () => void (gesture.current = {});
  return [gesture, { onFocus: begin, onPointerDown: begin }] as const;
}

export function TextBox({ value, change, ...rest }: Input & { value: string; change: Change<string> }) {
  const [gesture, begins] = useGesture();
  return (
    <input
      type="text"
      value={value}
      spellcheck={false}
      autocapitalize="off"
      autocomplete="off"
      onInput={({ currentTarget }) => change(currentTarget.value || undefined, gesture.current)}
      onKeyDown={({ key, currentTarget }) => (key === "Enter" || key === "Escape") && currentTarget.blur()}
      {...begins}
      {...rest}
    />
  );
}

export function SeedBox({ value, change, ...rest }: Input & { value?: string | number; change: Change<string> }) {
  return (
    <>
      <TextBox value={String(value ?? "")} change={change} {...rest} />
      <IconButton icon={Dices} label="Roll a new seed" onClick={() => change(rollSeed())} />
    </>
  );
}

export function Switch({ value, change, ...rest }: Input & { value: boolean; change: Change<boolean> }) {
  return <input type="checkbox" role="switch" checked={value} onChange={() => change(!value)} {...rest} />;
}

type ChoiceProps = Pick<SelectHTMLAttributes<HTMLSelectElement>, "id" | "aria-label"> & {
  value: unknown;
  choices: string[];
  groups?: ChoiceGroup[];
  labels?: Record<string, string>;
  /** The label of leaving it out, if that is a choice. */
  automatic?: string;
  change: Change<string>;
};

/** Stands for a kind or a style that a link spells out. */
const CUSTOM = "(custom)";

export function Choice({ value = "", choices, groups, labels = {}, automatic, change, ...rest }: ChoiceProps) {
  const chosen = typeof value === "string" ? value : CUSTOM;
  const option = (choice: string) => (
    <option value={choice}>{Object.hasOwn(labels, choice) ? labels[choice] : inWords(choice)}</option>
  );
  return (
    <select value={chosen} onChange={({ currentTarget }) => change(currentTarget.value || undefined)} {...rest}>
      {automatic && <option value="">{labels[""] ?? automatic}</option>}
      {chosen === CUSTOM && <option value={CUSTOM}>Custom</option>}
      {groups?.map(({ title, choices }) => <optgroup label={title}>{choices.map(option)}</optgroup>) ??
        choices.map(option)}
    </select>
  );
}

/** What is typed counts on Enter or on leaving; a value that is refused gives way to the last good one. */
export function NumberBox({ value, change, ...rest }: Input & { value?: number; change: Change<number> }) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="number"
      step="any"
      value={typed ?? value ?? ""}
      onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      onChange={({ currentTarget: { valueAsNumber } }) => {
        setTyped(undefined);
        change(Number.isNaN(valueAsNumber) ? undefined : valueAsNumber);
      }}
      {...rest}
    />
  );
}
