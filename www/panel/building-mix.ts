// The block's building rules as one weight for each kind. Rules that say more than a kind are left as they are.
import { kinds, type BlockInput, type BuildingRule } from "frontage";
import { createControl } from "../controls/control.ts";
import { element } from "../dom.ts";
import type { Field } from "../schema.ts";
import { inWords } from "../words.ts";

export function buildingMix(change: (rules: BuildingRule[] | undefined) => void) {
  let rules: BuildingRule[] = [];
  const controls = Object.keys(kinds()).map((kind) => {
    const shape: Field["shape"] = { kind: "number", slider: [0, 10, 1], minimum: 0 };
    const field = { name: kind, title: inWords(kind), help: "", default: 0, nullable: false, shape };
    const control = createControl(field, (value) => {
      const [index, chance] = [rules.findIndex((rule) => rule.kind === kind), Number(value ?? 0)];
      const changed = index < 0 ? [...rules, { kind, chance }] : rules.with(index, { ...rules[index], chance });
      const wanted = changed.filter((rule) => rule.chance !== 0);
      change(wanted.length > 0 ? wanted : undefined);
    });
    return { kind, control };
  });
  const help = element("p", { className: "help" }, "Each kind's weight. With all at 0, the mix suits each lot.");
  return {
    element: element("div", { className: "mix" }, help, ...controls.map(({ control }) => control.element)),
    show(block: BlockInput) {
      rules = block.buildingRules ?? [];
      for (const { kind, control } of controls) {
        const rule = rules.find((rule) => rule.kind === kind);
        control.show(rule && (rule.chance ?? 1));
      }
    },
  };
}
