// The buttons of the lift that the walker stands in.
import { ArrowDown, ArrowUp } from "lucide-preact";
import { floorName } from "../words.ts";
import { ride, rideTo } from "./walk.ts";

export function LiftButtons() {
  if (!ride.value) return null;
  const { plan, floor, stops } = ride.value;
  const choose = ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    rideTo(Number(currentTarget.value));
    // The keys must walk again, and not go on choosing.
    currentTarget.blur();
  };
  return (
    <>
      <button type="button" disabled={floor === stops.at(-1)?.floor} onClick={() => rideTo(floor + 1)}>
        <ArrowUp />
        Up
      </button>
      <button type="button" disabled={floor === stops[0]?.floor} onClick={() => rideTo(floor - 1)}>
        <ArrowDown />
        Down
      </button>
      <select aria-label="Ride the lift to" value={floor} onChange={choose}>
        {stops.toReversed().map((stop) => (
          <option value={stop.floor}>{floorName(plan, stop.floor)}</option>
        ))}
      </select>
    </>
  );
}
