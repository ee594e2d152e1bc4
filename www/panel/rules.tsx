// A block's building rules, with each one's chance shown as its share of the lots.
import type { BlockInput, BuildingRule } from "frontage";
import { Ellipsis, Plus, RotateCcw, X } from "lucide-preact";
import { useState } from "preact/hooks";
import { IconButton } from "../controls/buttons.tsx";
import { Choice, NumberBox, type Change } from "../controls/editors.tsx";
import { sharesOf } from "../editing/shares.ts";
import { layoutOf } from "../entries/block.ts";
import { inFull, themeOf } from "../entries/themes.ts";
import { fieldsOf, type ChoiceShape, type Field } from "../schema.ts";
import { newBuildingDefaults } from "../state/preferences.ts";
import { BuildingForm, Options, suited } from "./options.tsx";
import { RuleZoning } from "./zoning.tsx";

const COLUMNS = ["kind", "style"] as const;

export function Rules({ block, change }: { block: BlockInput; change: Change<BuildingRule[]> }) {
  const { buildingRules: rules = [] } = inFull("blocks", block);
  // Left out, they would be the theme's rules again.
  const none = themeOf(block).block.buildingRules?.length ? [] : undefined;
  const [unfolded, setUnfolded] = useState<number>();
  const fields = fieldsOf("BuildingRule");
  const built = layoutOf(block)?.lots.filter(({ building, model }) => building ?? model) ?? [];
  const shares = sharesOf(
    rules,
    built.map(({ frontage }) => frontage),
  );
  const unruled = Math.round(100 * shares.reduce((left, share) => left - share, 1));
  const menuOf = (column: string) => {
    const { choices, groups, labels } = suited(fields.find(({ name }) => name === column) as Field)
      .shape as ChoiceShape;
    return { choices, groups, labels };
  };

  const row = (rule: BuildingRule, i: number) => {
    const set = (part: BuildingRule, gesture?: object) => change(rules.with(i, { ...rule, ...part }), gesture);
    const remove = () => {
      setUnfolded(undefined);
      change(rules.length > 1 ? rules.toSpliced(i, 1) : none);
    };
    const [name, share] = [`rule ${i + 1}`, `${Math.round(100 * (shares[i] ?? 0))}%`];
    return (
      <>
        <tr>
          {COLUMNS.map((column) => (
            <td>
              <Choice
                aria-label={`${column} of ${name}`}
                value={rule[column]}
                {...menuOf(column)}
                automatic="Any"
                change={(value) => set({ [column]: value })}
              />
            </td>
          ))}
          <td>
            <NumberBox
              aria-label={`chance of ${name}`}
              min={0}
              value={rule.chance ?? 1}
              change={(chance) => set({ chance })}
            />
          </td>
          <td class="share" style={{ "--share": share }}>
            {share}
          </td>
          <td>
            <IconButton
              icon={Ellipsis}
              label={`More of ${name}`}
              aria-expanded={unfolded === i}
              onClick={() => setUnfolded(unfolded === i ? undefined : i)}
            />
            <IconButton icon={X} label={`Remove ${name}`} onClick={remove} />
          </td>
        </tr>
        {unfolded === i && (
          <tr>
            <td colSpan={5} class="more">
              <Options
                fields={fields.filter(({ name, group }) => !group && !["chance", ...COLUMNS].includes(name))}
                input={rule}
                change={set}
              />
              <BuildingForm of="BuildingRule" input={rule} change={set} />
              <RuleZoning block={block} given={rule.zoning} change={(zoning, gesture) => set({ zoning }, gesture)} />
            </td>
          </tr>
        )}
      </>
    );
  };

  return (
    <div class="control rules">
      <div class="row">
        <h3>Building mix</h3>
        {none && block.buildingRules && (
          <IconButton icon={RotateCcw} label="Reset Building mix" onClick={() => change(undefined)} />
        )}
        <button type="button" onClick={() => change([...rules, newBuildingDefaults.value])}>
          <Plus />
          Add a rule
        </button>
      </div>
      {rules.length > 0 && (
        <table aria-label="Building rules">
          <thead>
            <tr>
              {["Kind", "Style", "Chance", "Share"].map((heading) => (
                <th>{heading}</th>
              ))}
              <td />
            </tr>
          </thead>
          <tbody>{rules.map(row)}</tbody>
        </table>
      )}
      <p class="help">
        {rules.length > 0
          ? "Each lot picks one rule, by its chance."
          : "With no rules, each lot gets a kind that suits it."}
        {rules.length > 0 &&
          unruled > 0 &&
          ` No rule's frontage fits the other ${unruled}%, which get a kind that suits them.`}
      </p>
    </div>
  );
}
