// Editors for colours: one, and a list that a building picks from.
import { Minus, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { LONGEST_LIST } from "../editing/art-style.ts";
import { IconButton } from "./buttons.tsx";
import { useGesture } from "./editors.tsx";

interface BoxProps {
  label: string;
  value: string;
  change: (color: string, gesture: object) => void;
  isCurrent?: boolean;
  onChoose?: () => void;
}

export function ColorBox({ label, value, change, isCurrent, onChoose }: BoxProps) {
  const [gesture, { onFocus: begin }] = useGesture();
  const choose = () => {
    begin();
    onChoose?.();
  };
  return (
    <input
      type="color"
      aria-label={label}
      aria-current={isCurrent}
      title={value}
      value={value}
      onFocus={choose}
      onPointerDown={choose}
      onInput={({ currentTarget }) => change(currentTarget.value, gesture.current)}
    />
  );
}

interface ListProps {
  /** What they are the colours of, in lower case. */
  of: string;
  colors: string[];
  change: (colors: string[], gesture?: object) => void;
  /** Makes one colour the only choice. Nothing if it is already. */
  keepOnly?: (color: string) => void;
}

/** The buttons act on the colour that was last touched. */
export function ColorList({ of, colors, change, keepOnly }: ListProps) {
  const [touched, setTouched] = useState(0);
  const current = Math.min(touched, colors.length - 1);
  const color = colors[current] ?? "#ffffff";
  const add = () => {
    if (colors.length >= LONGEST_LIST) return;
    change([...colors, color]);
    setTouched(colors.length);
  };
  return (
    <div class="colors" role="group" aria-label={`Colours of ${of}`}>
      <div>
        {colors.map((value, i) => (
          <ColorBox
            label={`Colour ${i + 1} of ${of}`}
            value={value}
            isCurrent={colors.length > 1 && i === current}
            onChoose={() => setTouched(i)}
            change={(to, gesture) => change(colors.with(i, to), gesture)}
          />
        ))}
      </div>
      <IconButton
        icon={Plus}
        label={`Add a colour to ${of}`}
        aria-disabled={colors.length >= LONGEST_LIST}
        onClick={add}
      />
      <IconButton
        icon={Minus}
        label={`Remove the marked colour of ${of}`}
        aria-disabled={colors.length < 2}
        onClick={() => colors.length > 1 && change(colors.toSpliced(current, 1))}
      />
      <button
        type="button"
        title="Makes the marked colour the only choice"
        aria-label={`Only the marked colour of ${of}`}
        aria-disabled={!keepOnly}
        onClick={() => keepOnly?.(color)}
      >
        Only
      </button>
    </div>
  );
}
