// The parts that a style puts in each slot.
import type { FacadeRule, Slot } from "frontage";
import { Plus, X } from "lucide-preact";
import { useId } from "preact/hooks";
import { IconButton } from "../../controls/buttons.tsx";
import { NameChoice } from "../../controls/names.tsx";
import { hasConditions, plainRuleOf, ruleInWords, withSlot } from "../../editing/slot-rules.ts";
import { builtInLibrary } from "../../entries/built-in.ts";
import { partNames } from "../../entries/library-files.ts";
import { library } from "../../state/document.ts";
import { inWords } from "../../words.ts";
import type { StyleProps } from "./style-props.ts";

/** The slots that most people look for come first, and those whose names say too little have help. */
const HELP: Partial<Record<Slot, string>> = {
  window: "",
  surround: "Round a window: its sill, jambs and lintel.",
  shutters: "",
  dressing: "At a window, such as a balcony or a box of flowers.",
  door: "One leaf of an outer door.",
  doorway: "Round an outer door, with its step.",
  chimney: "",
  wall: "Panels over one storey, round its openings.",
  base: "Along the foot of a wall.",
  band: "Along the top of each storey but the highest.",
  cornice: "Along the top of a wall.",
  corner: "Up one side of an outer corner.",
  pier: "The blank wall between two openings.",
  joists: "Under a jetty.",
  post: "Under a storey or a roof that has no wall.",
  climber: "On the barest patch of wall.",
  archway: "Behind an open arch.",
  emblem: "Flat over the main door.",
  nameBoard: "Over or beside the main door of a building that has a name.",
  gable: "In the middle of a gable, in place of its windows.",
  roundel: "High in a gable.",
  turret: "On the middle of the main ridge.",
  summit: "On top of a spire, a dome or a pyramid.",
  finial: "On top of a street gable.",
  coping: "Along the edge of a roof, over a party wall.",
};

export const slotsInOrder = (): Slot[] => [...new Set([...(Object.keys(HELP) as Slot[]), ...builtInLibrary().slots])];

/** Those that some built-in rule puts there. */
function builtInPartsFor(slot: Slot): string[] {
  const { rules, fittings } = builtInLibrary();
  const all = [...rules, ...Object.values(fittings).flatMap((fitting) => fitting.rules)];
  return [...new Set(all.filter((rule) => rule.slot === slot).flatMap((rule) => rule.use))];
}

export function Slots({ style, base, change }: StyleProps) {
  const set = (rules: FacadeRule[]) =>
    change({ rules: JSON.stringify(rules) === JSON.stringify(base.rules) ? undefined : rules });
  return (
    <>
      <p class="help">“Usual” follows the forms and chances above. Of several parts, each building picks one.</p>
      {slotsInOrder().map((slot) => (
        <SlotRow key={slot} slot={slot} rules={style.rules} set={set} />
      ))}
    </>
  );
}

function SlotRow({ slot, rules, set }: { slot: Slot; rules: FacadeRule[]; set: (rules: FacadeRule[]) => void }) {
  const [id, title, parts] = [useId(), inWords(slot), plainRuleOf(rules, slot)?.use];
  const [own, builtIn] = [partNames(library.value), builtInPartsFor(slot)];
  const use = (parts: string[] | undefined) => set(withSlot(rules, slot, parts));
  const [first, ...more] = parts ?? [];
  const spare = parts && [...own, ...builtIn].find((part) => !parts.includes(part));
  return (
    <div class={parts ? "control slot filled" : "control slot"}>
      <div class="row">
        <label for={id}>{title}</label>
        <NameChoice
          {...{ id, own, builtIn }}
          label={title}
          value={first ?? { other: parts ? "nothing" : "usual" }}
          others={{ usual: "Usual", nothing: "Nothing" }}
          choose={(part) => use([part, ...more])}
          chooseOther={(other) => use(other === "nothing" ? [] : undefined)}
        />
        {first && spare && (
          <IconButton
            icon={Plus}
            label={`Add another part for ${title}`}
            onClick={() => use([first, ...more, spare])}
          />
        )}
      </div>
      {more.map((part, i) => (
        <div class="row">
          <span class="unit">or</span>
          <NameChoice
            {...{ own, builtIn }}
            label={`${title}, part ${i + 2}`}
            value={part}
            choose={(to) => use(parts?.with(i + 1, to))}
          />
          <IconButton icon={X} label={`Remove ${part} from ${title}`} onClick={() => use(parts?.toSpliced(i + 1, 1))} />
        </div>
      ))}
      {rules
        .filter((rule) => rule.slot === slot && hasConditions(rule))
        .map((rule) => (
          <div class="row written">
            <p>{ruleInWords(rule)}</p>
            <IconButton
              icon={X}
              label={`Remove the rule ${ruleInWords(rule)}`}
              onClick={() => set(rules.filter((other) => other !== rule))}
            />
          </div>
        ))}
      {HELP[slot] && <p class="help">{HELP[slot]}</p>}
    </div>
  );
}
