// A row of documents to start from. It makes way once the user starts work.
import { FilePlus, X } from "lucide-preact";
import { FILES } from "../commands.ts";
import { IconButton } from "../controls/buttons.tsx";
import { open } from "../persistence/opening.ts";
import { PRESETS } from "../presets.ts";
import { isReadOnly, mode, showsPresets } from "../state/view.ts";
import { draft } from "../tools/draft.ts";
import { paintedTown } from "../tools/painting.ts";
import { isSculpting } from "../tools/sculpting.ts";

export function Presets() {
  const isBusy = draft.value ?? paintedTown.value ?? (isSculpting.value || mode.value === "walk");
  if (!showsPresets.value || isReadOnly.value || isBusy) return null;
  return (
    <div id="presets" class="card" role="group" aria-label="Examples">
      <div class="tiles">
        {PRESETS.map(({ id, name, doc }) => (
          <button type="button" class="tile" onClick={() => open(doc)}>
            <img src={new URL(`../thumbnails/${id}.jpg`, import.meta.url).href} alt="" />
            {name}
          </button>
        ))}
        <button type="button" class="tile" onClick={FILES.startAfresh.run}>
          <span class="blank">
            <FilePlus />
          </span>
          Start empty
        </button>
      </div>
      <IconButton icon={X} label="Hide the examples" onClick={() => (showsPresets.value = false)} />
    </div>
  );
}
