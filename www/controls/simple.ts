// Editors for a seed, a switch and a choice.
import { element } from "../dom.ts";
import { iconButton } from "../icons.ts";
import { rollSeed } from "../seeds.ts";
import { inWords } from "../words.ts";
import type { Change, Editor } from "./control.ts";

export function seedEditor(change: Change): Editor {
  const input = element("input", { type: "text", spellcheck: false, autocapitalize: "off", autocomplete: "off" });
  input.oninput = () => change(input.value);
  return {
    main: input,
    beside: [input, iconButton("dice", "Roll a new seed", () => change(rollSeed()))],
    show(value) {
      const text = String((value as string | number | undefined) ?? "");
      if (input.value !== text) input.value = text;
    },
  };
}

export function toggleEditor(change: Change): Editor {
  const input = element("input", { type: "checkbox", role: "switch" });
  input.onchange = () => change(input.checked);
  return { main: input, beside: [input], show: (value) => (input.checked = value === true) };
}

export function choiceEditor(choices: string[], offersAutomatic: boolean, change: Change): Editor {
  const options = choices.map((choice) => new Option(inWords(choice), choice));
  const select = element("select", {}, offersAutomatic && new Option("Automatic", ""), ...options);
  select.onchange = () => change(select.value || undefined);
  return {
    main: select,
    beside: [select],
    show: (value) => (select.value = value === undefined || value === null ? "" : (value as string)),
  };
}
