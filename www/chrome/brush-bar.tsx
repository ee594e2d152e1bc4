// The brushes with their radius and strength, shown while the land is being sculpted.
import { SCULPTING } from "../commands.ts";
import { CommandButton } from "../controls/buttons.tsx";
import { hasStrength } from "../editing/strokes.ts";
import { changeBrush, isSculpting, settings, STOPS } from "../tools/sculpting.ts";
import { inWords, metres } from "../words.ts";

export function BrushBar() {
  if (!isSculpting.value) return null;
  return (
    <div id="brush" class="card">
      <div class="bar" role="group" aria-label="Brush">
        {[SCULPTING.raise, SCULPTING.lower, SCULPTING.flatten, SCULPTING.smooth].map((command) => (
          <CommandButton command={command} />
        ))}
        <hr />
        <CommandButton command={SCULPTING.done} />
      </div>
      <div class="bar">
        <BrushSlider name="radius" />
        <BrushSlider name="strength" isOff={!hasStrength(settings.value.brush)} />
      </div>
    </div>
  );
}

function BrushSlider({ name, isOff = false }: { name: keyof typeof STOPS; isOff?: boolean }) {
  const [stops, value] = [STOPS[name], settings.value[name]];
  const stop = stops.indexOf(value);
  return (
    <label class={isOff ? "off" : ""} title={isOff ? "This brush always works in full" : undefined}>
      <span class="title">{inWords(name)}</span>
      <span class="slider" style={{ "--from": "0", "--to": String(stop / (stops.length - 1)) }}>
        <input
          type="range"
          aria-label={inWords(name)}
          aria-valuetext={metres(value)}
          disabled={isOff}
          min={0}
          max={stops.length - 1}
          value={stop}
          onInput={({ currentTarget }) => changeBrush({ [name]: stops[currentTarget.valueAsNumber] })}
        />
      </span>
      <span class="figure" aria-hidden="true">
        {isOff ? "Full" : metres(value)}
      </span>
    </label>
  );
}
