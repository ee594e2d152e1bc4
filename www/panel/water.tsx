// The settings of a river, a lake or the sea, and the one choice that gives a town its water.
import type { TownInput } from "frontage";
import { useRef } from "preact/hooks";
import { TOOLS } from "../commands.ts";
import { Control, PageSwitch } from "../controls/control.tsx";
import { cyclic, roundTo } from "../editing/geometry.ts";
import { findEntry, type Entry } from "../entries/index.ts";
import { settingOf, type Setting } from "../entries/setting.ts";
import { isGenerated, islandsIn, kindOf, laidOf, type WaterInput } from "../entries/water.ts";
import type { Field, NumberShape } from "../schema.ts";
import { doc, postponed } from "../state/document.ts";
import { select } from "../state/selection.ts";
import { chooseSetting } from "../state/waters.ts";
import { counted, metres } from "../words.ts";
import { changeOf } from "./lines.tsx";
import { Row } from "./options.tsx";

const SETTINGS: Record<Setting["kind"], string> = {
  river: "On a river",
  coast: "Harbour on the coast",
  estuary: "At a river mouth",
  lake: "By a lake",
  island: "On an island",
};
const WIDTH: NumberShape = { kind: "number", slider: [3, 80, 1], unit: "m" };
/** Metres to either side of the land's own level that the slider of a level spans. */
const LEVEL_SPAN = 10;

const fieldOf = (name: string, title: string, help: string, shape: Field["shape"]): Field => {
  return { name, title, help, shape, default: undefined, isSwitchable: false };
};

export function TownWater({ town }: { town: Entry<TownInput> }) {
  const labels = { ...SETTINGS, "": doc.value.terrain?.waters?.length ? "Only as drawn" : "None" };
  const unchosen = doc.value.terrain?.waters?.length
    ? "A choice adds to the water that is drawn."
    : "Puts the town by a river, a lake or the sea.";
  const help = settingOf(doc.value, town.id) ? "It follows the town until you reshape it." : unchosen;
  return (
    <Control
      field={fieldOf("setting", "Water", help, { kind: "choice", choices: Object.keys(SETTINGS), labels })}
      given={settingOf(doc.value, town.id)?.kind}
      change={(kind) => chooseSetting(town.id, kind as Setting["kind"] | undefined)}
    />
  );
}

interface Props {
  entry: Entry<WaterInput>;
  /** With the value of a slider that is still held. */
  water: WaterInput;
}

export function WaterSettings({ entry: selected }: { entry: Entry }) {
  const entry = selected as Entry<WaterInput>;
  const water: WaterInput = (postponed.value && findEntry(postponed.value.doc, entry.id)?.input) ?? entry.input;
  const change = changeOf(entry);
  const [island] = islandsIn(entry);
  const shores = { kind: "choice" as const, choices: ["beach", "reeds", "rock"], labels: { "": "From the land" } };
  return (
    <div class="group">
      {isGenerated(entry) && <p class="control">This water is generated. Any change to it makes it your own.</p>}
      {water.path && <Widths {...{ entry, water }} />}
      <Level {...{ entry, water }} />
      {!water.canal && (
        <Control
          field={fieldOf("shore", "Shore", "Outside towns, which build quays.", shores)}
          given={water.shore}
          change={(shore) => change({ shore })}
        />
      )}
      {water.path && kindOf(water) !== "Moat" && (
        <PageSwitch
          title="Runs on"
          help="It carries on from both ends to the horizon."
          isOn={water.runsOn === true}
          usual={!water.canal}
          set={(isOn) => change({ runsOn: isOn || undefined })}
        />
      )}
      <PageSwitch
        title="Curved"
        help="A smooth curve runs through its points."
        isOn={water.interpolation === "spline"}
        usual={!water.canal}
        set={(isOn) => change({ interpolation: isOn ? "spline" : undefined })}
      />
      {island && (
        <Row
          title={counted(islandsIn(entry).length, "island")}
          label="Select one"
          run={() => select({ entry: island.id })}
        />
      )}
      {water.outline && <Row title="Land in the water" label="Draw an island" run={TOOLS.drawCoast.run} />}
    </div>
  );
}

export function IslandSettings() {
  return (
    <div class="group">
      <p class="control">Its level and its shore are those of the water round it.</p>
    </div>
  );
}

function Widths({ entry, water: { width = [], canal } }: Props) {
  const widths = [width].flat();
  const [source, mouth] = [cyclic(widths, 0), cyclic(widths, -1)];
  const control = (title: string, help: string, given: number, widened: (to: number) => number | number[]) => (
    <Control
      // A width cannot be left out, so there is nothing to reset it to.
      field={{ ...fieldOf("width", title, help, WIDTH), default: given }}
      given={given}
      change={(to, gesture) => to !== undefined && changeOf(entry)({ width: widened(to as number) }, gesture)}
    />
  );
  if (canal) return control("Width", "", source, (to) => to);
  return (
    <>
      {control("Width", "At the source, with the rest in proportion.", source, (to) =>
        Array.isArray(width) ? widths.map((each) => roundTo((each * to) / source, 0.1)) : to,
      )}
      {control("Width at the mouth", "It widens evenly on the way.", mouth, (to) =>
        to === source ? to : [source, to],
      )}
    </>
  );
}

/** Levels that are given for each point, or for both ends, move up and down together. */
function Level({ entry, water }: Props) {
  const levels = [water.level ?? []].flat();
  const laid = roundTo(laidOf(entry)?.level ?? 0, 0.1);
  const given = levels.length > 0 ? roundTo((cyclic(levels, 0) + cyclic(levels, -1)) / 2, 0.01) : undefined;
  // The slider's span must not run away from the thumb that moves the level.
  const spanned = useRef(laid);
  if (given === undefined || Math.abs(given - spanned.current) > LEVEL_SPAN + 1) spanned.current = given ?? laid;
  const rest = Math.round(spanned.current);
  const shape: NumberShape = { kind: "number", slider: [rest - LEVEL_SPAN, rest + LEVEL_SPAN, 0.25], unit: "m" };
  const raised = (to: number) =>
    levels.length > 1 ? levels.map((each) => roundTo(each + to - (given ?? 0), 0.01)) : to;
  const help =
    given === undefined ? `From the land, which gives ${metres(laid)}.` : "Reset takes it from the land again.";
  return (
    <Control
      field={fieldOf("level", "Level", help, shape)}
      given={given}
      chosen={laid}
      change={(to, gesture) => changeOf(entry)({ level: to === undefined ? to : raised(to as number) }, gesture)}
    />
  );
}
