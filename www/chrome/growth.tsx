// How far the building of a large document has come, with a way to stop it.
import { growth, isGrowthStopped, resumeGrowth, stopGrowth } from "../showing/scenery.ts";

export function Growth() {
  if (!growth.value) return null;
  const [{ done, all }, isStopped] = [growth.value, isGrowthStopped.value];
  return (
    <div id="growth" class="card bar">
      <label for="growth-bar">{isStopped ? "Stopped" : "Building"}</label>
      <progress id="growth-bar" value={done} max={all} />
      <span aria-hidden="true">{Math.floor((100 * done) / all)}%</span>
      <button type="button" onClick={isStopped ? resumeGrowth : stopGrowth}>
        {isStopped ? "Carry on" : "Stop"}
      </button>
    </div>
  );
}
