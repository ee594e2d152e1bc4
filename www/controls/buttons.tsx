// Buttons for icons and for commands.
import type { LucideIcon } from "lucide-preact";
import type { ButtonHTMLAttributes } from "preact";
import type { Command } from "../commands.ts";
import { keyLabel } from "../shortcuts.ts";

type IconButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { icon: LucideIcon; label: string; look?: string };

/** The second click of a double-click must not undo what the first has begun. */
export const isSecondClick = ({ detail }: MouseEvent): boolean => detail > 1;

export function IconButton({ icon: Icon, label, look = "", ...rest }: IconButtonProps) {
  return (
    <button type="button" class={`icon ${look}`} title={label} aria-label={label} {...rest}>
      <Icon />
    </button>
  );
}

interface CommandProps {
  command: Command;
  /** `icon` hides the words; `roomy` shows them only in a wide window; `named` has the whole label for screen readers. */
  look?: string;
}

/** One that cannot run stays focusable, so that the keyboard's place is not lost when it has just run. */
export function CommandButton({ command, look = "" }: CommandProps) {
  const { label, short = label, tiny = short, icon: Icon, run, canRun, isOn } = command;
  const [key, isEnabled] = [keyLabel(command), canRun?.() ?? true];
  return (
    <button
      type="button"
      class={look}
      title={key ? `${label} (${key})` : label}
      aria-label={/icon|roomy|named/.test(look) ? label : undefined}
      data-tiny={tiny}
      aria-pressed={isOn?.()}
      aria-disabled={!isEnabled}
      onClick={() => isEnabled && run()}
    >
      {Icon && <Icon />}
      {!look.includes("icon") && <span>{short}</span>}
    </button>
  );
}
