// The districts to paint with, shown while a town is being painted.
import { Eraser } from "lucide-preact";
import { Swatches } from "../panel/swatches.tsx";
import { brush, paintedTown } from "../tools/painting.ts";

export function Legend() {
  if (!paintedTown.value) return null;
  return (
    <div id="legend" class="card swatches" role="group" aria-label="District to paint">
      <Swatches town={paintedTown.value} choose={(district) => (brush.value = district)} />
      <button
        type="button"
        title="The town's own choice"
        aria-pressed={brush.value === undefined}
        onClick={() => (brush.value = undefined)}
      >
        <Eraser />
        Automatic
      </button>
    </div>
  );
}
