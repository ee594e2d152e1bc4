// The Zoning group of a block, of a building rule and of a town's districts.
import type { BlockInput, TownInput, Zoning } from "frontage";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choice, type Change } from "../controls/editors.tsx";
import { changedZoning } from "../entries/zoning.ts";
import { inFull, themeOf } from "../entries/themes.ts";
import { usualZoningOf, withDistrictZoning, zoningOf } from "../entries/town-districts.ts";
import { townOf } from "../entries/town.ts";
import { fieldsOf, type Field, type NumberShape } from "../schema.ts";
import { editTown } from "../state/towns.ts";
import { showsZoning } from "../state/view.ts";
import { counted, inWords, someOf } from "../words.ts";
import { Fold, Options } from "./options.tsx";

/** What the schema's shapes lack: ratios have no unit there, and planners give coverage in percent. */
const SHAPES: Partial<Record<string, Partial<NumberShape>>> = {
  depth: { startsClosed: true },
  maxCoverage: { unit: "%", slider: [10, 100, 5], maximum: 100 },
  maxFloorAreaRatio: { unit: "×" },
  targetFloorAreaRatio: { unit: "×" },
};

function withCoverageTimes(factor: number, zoning: Zoning): Zoning {
  const { maxCoverage } = zoning;
  // Without the rounding, 55% would be shown as 55.00000000000001.
  return typeof maxCoverage === "number"
    ? { ...zoning, maxCoverage: Number((maxCoverage * factor).toPrecision(10)) }
    : zoning;
}

interface Props {
  given: Zoning | undefined;
  /** What applies while it is left out whole. */
  usual?: Zoning;
  /** What applies for each limit that it lacks. */
  wider?: Zoning;
  change: Change<Zoning>;
}

function Limits({ given, usual = {}, wider = {}, change }: Props) {
  const defaults = withCoverageTimes(100, usual);
  const fields = fieldsOf("Zoning").map((field): Field => {
    const shape = { ...field.shape, ...SHAPES[field.name] } as Field["shape"];
    return { ...field, shape, default: defaults[field.name as keyof Zoning] };
  });
  // A limit that a given zoning lacks is off, whatever the usual one has.
  const lacking = Object.fromEntries(Object.keys(given ? usual : {}).map((name) => [name, null]));
  return (
    <Options
      fields={fields}
      input={{ ...lacking, ...withCoverageTimes(100, given ?? {}) }}
      chosen={{ ...withCoverageTimes(100, wider) }}
      change={(limits, gesture) => change(changedZoning(given, usual, withCoverageTimes(0.01, limits)), gesture)}
    />
  );
}

const noteOf = (zoning: Zoning = {}) => {
  const count = Object.values(zoning).filter((value) => value !== undefined && value !== null).length;
  return count > 0 ? `${count} set` : undefined;
};

/** It stays unfolded whatever is selected, and a warning can unfold it. */
function EntryFold({ note, children }: { note?: string; children: ComponentChildren }) {
  return (
    <Fold
      id="zoning"
      title="Zoning"
      note={note}
      isOpen={showsZoning.value}
      onToggle={(isOpen) => (showsZoning.value = isOpen)}
    >
      {children}
    </Fold>
  );
}

export function BlockZoning({ block, change }: { block: BlockInput; change: Change<Zoning> }) {
  return (
    <EntryFold note={noteOf(inFull("blocks", block).zoning)}>
      <p class="help">Each building keeps to these on its own lot, unless it is locked or sized by hand.</p>
      <Limits given={block.zoning} usual={themeOf(block).block.zoning} change={change} />
    </EntryFold>
  );
}

export function RuleZoning({ block, ...rest }: Pick<Props, "given" | "change"> & { block: BlockInput }) {
  return (
    <Fold title="Zoning" note={noteOf(rest.given)}>
      <p class="help">On the lots of this rule, each takes the place of the block's.</p>
      <Limits wider={inFull("blocks", block).zoning} {...rest} />
    </Fold>
  );
}

/** `town` is as a slider that is still held would make it, and `laidOut` as it stands. */
export function DistrictZoning({ id, town, laidOut }: { id: string; town: TownInput; laidOut: TownInput }) {
  const [asked, setAsked] = useState<string>();
  const districts = townOf(laidOut)?.districts ?? [];
  const district = districts.find(({ name }) => name === asked) ?? districts.find(({ blocks }) => blocks.length > 0);
  if (!district) return null;
  const { name, blocks } = district;
  const rules = townOf(laidOut)?.blocks.find(({ id }) => id === blocks[0])?.buildingRules ?? [];
  const ofRules = fieldsOf("Zoning")
    .filter(({ name }) => rules.some(({ zoning = {} }) => name in zoning))
    .map(({ title }) => title.toLowerCase());
  const zoned = districts.map(({ name }) => name).filter((name) => zoningOf(town, name));
  return (
    <EntryFold note={zoned.length > 0 ? counted(zoned.length, "district") : undefined}>
      <div class="control">
        <div class="row">
          <label for="zoned-district">For the district</label>
          <Choice
            id="zoned-district"
            value={name}
            choices={districts.map(({ name }) => name)}
            labels={Object.fromEntries(zoned.map((name) => [name, `${inWords(name)} (zoned)`]))}
            change={setAsked}
          />
        </div>
        <p class="help">
          {blocks.length > 0 ? `It has ${counted(blocks.length, "block")}.` : "It has no block until you paint one."}
          {ofRules.length > 0 && ` Some of its rules have their own ${someOf(ofRules)}.`}
          {town.takenOver && " Blocks that were taken over have their own zoning."}
        </p>
      </div>
      <Limits
        key={name}
        given={zoningOf(town, name)}
        usual={usualZoningOf(town, name)}
        change={(zoning, gesture) => editTown(id, (town) => withDistrictZoning(town, name, zoning), gesture)}
      />
    </EntryFold>
  );
}
