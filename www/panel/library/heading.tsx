// The title of a list in the style editor, with the button that resets it.
import { RotateCcw } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { IconButton } from "../../controls/buttons.tsx";

interface Props {
  title: string;
  value: unknown;
  usual: unknown;
  reset: () => void;
  children?: ComponentChildren;
}

export function ListHeading({ title, value, usual, reset, children }: Props) {
  const isUsual = JSON.stringify(value) === JSON.stringify(usual);
  const resetAndStay = ({ currentTarget }: MouseEvent) => {
    // The button is about to be hidden, and would take the keyboard's place with it.
    (currentTarget as HTMLElement)
      .closest(".control")
      ?.querySelector<HTMLElement>("select, input, .chips button")
      ?.focus();
    reset();
  };
  return (
    <div class="row list-heading">
      <h3>{title}</h3>
      <IconButton icon={RotateCcw} look="reset" label={`Reset ${title}`} disabled={isUsual} onClick={resetAndStay} />
      {children}
    </div>
  );
}
