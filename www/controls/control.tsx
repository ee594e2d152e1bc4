// One option in the panel: label, editor, unit, reset and help.
import { RotateCcw } from "lucide-preact";
import { useId } from "preact/hooks";
import { clamp, roundTo } from "../editing/geometry.ts";
import { isSameValue } from "../entries/themes.ts";
import { withTitles } from "../phrasing.ts";
import type { Field, NumberShape } from "../schema.ts";
import { firstClause, inWords } from "../words.ts";
import { IconButton } from "./buttons.tsx";
import { Choice, NumberBox, SeedBox, Switch, useGesture, type Change } from "./editors.tsx";

/** A list has the two ends of a range. */
export type Chosen = string | number | boolean | readonly number[];

interface Props {
  field: Field;
  /** As the input has it: nothing while the option is left out. */
  given: unknown;
  /** What the generator chose while it was left out. */
  chosen?: Chosen;
  change: Change;
  isAtFault?: boolean;
}

export function Control({ field, given, chosen, change, isAtFault = false }: Props) {
  const id = useId();
  const { shape, title } = field;
  const help = withTitles(field.help);
  const value = given === undefined ? field.default : given;
  const isUsual = isSameValue(value ?? null, field.default ?? null);
  const shared = { id, "aria-describedby": help ? `${id}-help` : undefined, "aria-invalid": isAtFault, change };
  const automatic = chosen === undefined ? "Automatic" : `Auto: ${inWords(String(chosen))}`;
  const reset = () => {
    change(undefined);
    document.getElementById(id)?.focus();
  };
  const numbers = "slider" in shape ? numbersOf(shape, value, change) : undefined;
  const ends = numbers?.shape.ends;

  return (
    <div class="control" data-option={field.name}>
      <div class="row">
        <label for={id}>{title}</label>
        <IconButton icon={RotateCcw} look="reset" label={`Reset ${title}`} disabled={isUsual} onClick={reset} />
        {shape.kind === "seed" && <SeedBox {...shared} value={value as string} placeholder={String(chosen ?? "")} />}
        {shape.kind === "toggle" && <Switch {...shared} value={(value ?? chosen) === true} />}
        {shape.kind === "choice" && (
          <Choice
            {...shared}
            value={value}
            choices={shape.choices}
            groups={shape.groups}
            labels={shape.labels}
            automatic={field.default ? undefined : automatic}
          />
        )}
        {numbers?.values.map((value, end) => (
          <NumberBox
            {...shared}
            id={end === 0 ? id : undefined}
            aria-label={endName(title, numbers, end)}
            value={numbers.isOn ? value : undefined}
            placeholder={String((typeof chosen === "object" ? chosen[end] : chosen) ?? "–")}
            min={numbers.shape.minimum}
            max={numbers.shape.maximum}
            change={(typed) => (typed === undefined ? change(undefined) : numbers.set(end, typed))}
          />
        ))}
        {numbers?.shape.unit && <span class="unit">{numbers.shape.unit}</span>}
        {numbers && field.isSwitchable && (
          <Switch
            aria-label={`Use ${title}`}
            value={numbers.isOn}
            change={(isOn) => change(isOn ? numbers.values[0] : null)}
          />
        )}
      </div>
      {numbers && <Slider title={title} numbers={numbers} rest={typeof chosen === "number" ? chosen : undefined} />}
      {help && (
        <p id={`${id}-help`} class={ends ? "help ends" : "help"} title={help}>
          {ends ? ends.map((end) => <span>{end} </span>) : firstClause(help)}
        </p>
      )}
    </div>
  );
}

type Numbers = ReturnType<typeof numbersOf>;

/** A number or a range, as a list of its ends. */
function numbersOf(shape: NumberShape, value: unknown, change: Change) {
  const [[min, max, step], isRange, isOn] = [
    shape.slider,
    shape.kind === "range",
    value !== undefined && value !== null,
  ];
  const resting = isRange ? [min, max] : [min + roundTo((max - min) / 2, step)];
  const values = isOn ? resting.map((_, end) => Number(Array.isArray(value) ? value[end] : value)) : resting;
  const set = (end: number, to: number, gesture?: object) => {
    // One end of a range pushes the other before it.
    const ends = values.map((other, i) => (i === end ? to : i < end ? Math.min(other, to) : Math.max(other, to)));
    const isOpening = shape.startsClosed && !isOn && !gesture;
    change(isRange ? (isOpening ? [to, to] : ends) : ends[0], gesture);
  };
  return { shape, values, isOn, set };
}

function endName(title: string, { shape }: Numbers, end: number): string {
  return shape.kind === "range" ? `${title}, ${end === 0 ? "least" : "most"}` : title;
}

/** It spans the useful values; typing reaches the hard limits. */
function Slider({ title, numbers, rest }: { title: string; numbers: Numbers; rest?: number }) {
  const [gesture, begins] = useGesture();
  const { shape, isOn, set } = numbers;
  const [[min, max, step], values] = [shape.slider, !isOn && rest !== undefined ? [rest] : numbers.values];
  const shares = values.map((value) => clamp((value - min) / (max - min), 0, 1));
  const from = shape.kind === "range" ? (shares[0] ?? 0) : 0;
  // Where the thumbs meet, the one with more room to move lies on top.
  const looks = ["slider", shape.kind, isOn ? "" : "off", from > 0.5 ? "high" : ""];
  return (
    <div class={looks.join(" ")} style={{ "--from": String(from), "--to": String(shares.at(-1)) }}>
      {values.map((value, end) => (
        <input
          type="range"
          aria-label={endName(title, numbers, end)}
          {...{ min, max, step, value }}
          onInput={({ currentTarget }) => set(end, currentTarget.valueAsNumber, gesture.current)}
          {...begins}
        />
      ))}
    </div>
  );
}

/** A switch of the page's own, which is no part of the document. */
export function PageSwitch(props: {
  title: string;
  help?: string;
  isOn: boolean;
  usual?: boolean;
  set: (isOn: boolean) => void;
}) {
  const { title, help = "", isOn, usual = false, set } = props;
  const field: Field = { name: title, title, help, default: usual, isSwitchable: false, shape: { kind: "toggle" } };
  return <Control field={field} given={isOn} change={(value) => set((value ?? usual) === true)} />;
}
