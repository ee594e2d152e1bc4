// Controls for a list of options: the common ones first, the rest folded by group.
import { createControl, type Control } from "../controls/control.ts";
import { element } from "../dom.ts";
import type { Field } from "../schema.ts";

export const COMMON = "Common";

export class Groups {
  readonly element = element("div");
  readonly #groups = new Map<string, HTMLElement>();
  readonly #controls = new Map<string, Control>();

  constructor() {
    this.#groups.set(COMMON, this.element.appendChild(element("div", { className: "group" })));
  }

  /** A group's element, which is added at the end if it is new. */
  group(name: string): HTMLElement {
    const group = this.#groups.get(name) ?? element("details", { className: "group" }, element("summary", {}, name));
    if (!this.#groups.has(name)) this.#groups.set(name, this.element.appendChild(group));
    return group;
  }

  addOption(field: Field, change: (name: string, value: unknown) => void): Control {
    const control = createControl(field, (value) => change(field.name, value));
    this.#controls.set(field.name, control);
    this.group(field.group ?? COMMON).append(control.element);
    return control;
  }

  /** Shows an input's values, and marks the option that an error's path names. */
  show(input: object, faultPath = ""): void {
    const atFault = faultPath.split(/[.[]/);
    for (const [name, control] of this.#controls) control.show(Reflect.get(input, name), atFault.includes(name));
  }
}

/** A switch of the page's own, which is no part of the document. */
export function pageSwitch(title: string, help: string, change: (isOn: boolean) => void): HTMLElement {
  const field: Field = { name: title, title, help, default: false, nullable: false, shape: { kind: "toggle" } };
  const control = createControl(field, (value) => {
    control.show(value);
    change(value === true);
  });
  control.show(false);
  return control.element;
}
