// One option in the panel: label, editor, reset and help. A control holds no value of its own.
import { element, uniqueId } from "../dom.ts";
import { iconButton } from "../icons.ts";
import type { Field } from "../schema.ts";
import { numberEditor } from "./numbers.ts";
import { choiceEditor, seedEditor, toggleEditor } from "./simple.ts";

/** Takes the new value, or `undefined` to leave the option out. */
export type Change = (value: unknown) => void;

export interface Editor {
  /** What the label names. */
  main: HTMLElement;
  beside: HTMLElement[];
  below?: HTMLElement;
  show: (value: unknown) => void;
}

export interface Control {
  element: HTMLElement;
  show(value: unknown, isAtFault?: boolean): void;
}

export function createControl(field: Field, change: Change): Control {
  const editor = editorFor(field, change);
  editor.main.id = uniqueId();
  const help = element("p", { id: uniqueId(), className: "help" }, field.help);
  const reset = iconButton("reset", `Reset ${field.title}`, () => {
    change(undefined);
    editor.main.focus();
  });
  const label = element("label", { htmlFor: editor.main.id }, field.title);
  const row = element("div", { className: "row" }, label, reset, ...editor.beside);
  const root = element("div", { className: "control" }, row, editor.below, help);
  root.dataset.option = field.name;
  const inputs = root.querySelectorAll("input, select");
  for (const input of inputs) input.setAttribute("aria-describedby", help.id);

  return {
    element: root,
    show(given, isAtFault = false) {
      const value = given === undefined ? field.default : given;
      editor.show(value);
      reset.disabled = JSON.stringify(value ?? null) === JSON.stringify(field.default ?? null);
      for (const input of inputs) input.ariaInvalid = String(isAtFault);
    },
  };
}

function editorFor(field: Field, change: Change): Editor {
  const { shape } = field;
  switch (shape.kind) {
    case "seed":
      return seedEditor(change);
    case "toggle":
      return toggleEditor(change);
    case "choice":
      return choiceEditor(shape.choices, field.default === undefined, change);
    case "number":
    case "range":
      return numberEditor(field, shape, change);
  }
}
