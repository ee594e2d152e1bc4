// Controls for the heights of a building's storeys.
import type { BuildingInput } from "frontage";
import { Control } from "../controls/control.tsx";
import { planOf } from "../entries/building.ts";
import type { Field } from "../schema.ts";
import { floorName } from "../words.ts";
import { Fold } from "./options.tsx";

const SHAPE: Field["shape"] = { kind: "number", slider: [2.2, 6, 0.05], minimum: 2.2, maximum: 10, unit: "m" };

const MOST_CONTROLS = 8;
/** The storeys at the foot of a tower that keep a control each, for its lobby and its podium. */
const OWN_STOREYS = 3;

interface Props {
  building: BuildingInput;
  change: (settings: BuildingInput, gesture?: object) => void;
}

export function StoreyHeights({ building, change }: Props) {
  const plan = planOf(building);
  if (!plan) return null;
  const heights = plan.floors.map(({ height }) => height);
  /** From this storey of a tower up, all have one control. */
  const shared = heights.length > MOST_CONTROLS ? OWN_STOREYS : Infinity;
  // A list has no gaps, so to reset one storey is to reset them all.
  const set = (storey: number) => (height: unknown, gesture?: object) => {
    const changed = heights.map((own, i) => (i === storey || (storey === shared && i > shared) ? Number(height) : own));
    change({ storeyHeights: typeof height === "number" ? changed : undefined }, gesture);
  };
  const titleOf = (storey: number) =>
    storey === shared ? `Floors ${shared} to ${heights.length - 1} height` : `${floorName(plan, storey)} height`;
  const usual = { help: "", default: undefined, isSwitchable: false, shape: SHAPE };
  return (
    <Fold title="Storey heights">
      <p class="help">From each floor to the next.</p>
      {heights.slice(0, shared + 1).map((height, storey) => (
        <Control
          field={{ ...usual, name: `storey${storey}`, title: titleOf(storey) }}
          given={building.storeyHeights?.length ? height : undefined}
          chosen={Number(height.toFixed(2))}
          change={set(storey)}
        />
      ))}
    </Fold>
  );
}
