// A control for the height of each storey of a building.
import type { BuildingInput } from "frontage";
import { Control } from "../controls/control.tsx";
import { planOf } from "../entries/building.ts";
import type { Field } from "../schema.ts";
import { floorName } from "../words.ts";
import { Fold } from "./options.tsx";

const SHAPE: Field["shape"] = { kind: "number", slider: [2.2, 6, 0.05], minimum: 2.2, maximum: 10, unit: "m" };

interface Props {
  building: BuildingInput;
  change: (settings: BuildingInput, gesture?: object) => void;
}

export function StoreyHeights({ building, change }: Props) {
  const plan = planOf(building);
  if (!plan) return null;
  const heights = plan.floors.map(({ height }) => height);
  // A list has no gaps, so to reset one storey is to reset them all.
  const set = (storey: number) => (height: unknown, gesture?: object) =>
    change({ storeyHeights: typeof height === "number" ? heights.with(storey, height) : undefined }, gesture);
  const usual = { help: "", default: undefined, isSwitchable: false, shape: SHAPE };
  return (
    <Fold title="Storey heights">
      <p class="help">From each floor to the next.</p>
      {heights.map((height, storey) => (
        <Control
          field={{ ...usual, name: `storey${storey}`, title: `${floorName(plan, storey)} height` }}
          given={building.storeyHeights?.length ? height : undefined}
          chosen={Number(height.toFixed(2))}
          change={set(storey)}
        />
      ))}
    </Fold>
  );
}
