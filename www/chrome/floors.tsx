// The selected building's floors: a switch that lifts them, and their plans.
import { Download, LayoutPanelLeft } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { Zoomable } from "../controls/zoomable.tsx";
import { documentAround, neighboursOf } from "../entries/neighbours.ts";
import { warningInWords } from "../entries/remarks.ts";
import { inWorker } from "../generation/jobs.ts";
import { lookInside } from "../showing/cameras.ts";
import { shownEntries } from "../state/document.ts";
import { liftedFloor, selectedBuilding, selectedEntries } from "../state/selection.ts";
import { dialog } from "../state/view.ts";
import { floorName, inWords, messageOf } from "../words.ts";
import { Dialog } from "./dialog.tsx";

export function Floors() {
  const floors = selectedBuilding.value?.plan.floors;
  if (!floors) return null;
  return (
    <div id="floors" class="card bar" role="group" aria-label="Look inside">
      {[undefined, ...[...floors.keys()].reverse()].map((floor) => (
        <button
          type="button"
          key={floor ?? "roof"}
          aria-label={floor === undefined ? undefined : floorName(floor)}
          aria-pressed={floor === liftedFloor.value}
          onClick={() => lookInside(floor)}
        >
          {floor === undefined ? "Roof" : floor === 0 ? "Ground" : floorName(floor)}
        </button>
      ))}
      <hr />
      <button type="button" onClick={() => (dialog.value = "plans")}>
        <LayoutPanelLeft />
        Plans
      </button>
    </div>
  );
}

function noteAspect({ currentTarget: image }: { currentTarget: HTMLImageElement }): void {
  image.style.setProperty("--aspect", String(image.naturalWidth / image.naturalHeight));
}

export function FloorPlans() {
  const building = selectedBuilding.value;
  const [sheets, setSheets] = useState<string[]>([]);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!building) return;
    const entries = selectedEntries.value;
    const part = documentAround(entries, neighboursOf(shownEntries.value, entries));
    // As images, the drawings can run no script and restyle nothing, whatever names they hold.
    const urls = inWorker((jobs) => jobs.floorPlans(part, building.address)).then((plans) =>
      plans.map((plan) => URL.createObjectURL(plan)),
    );
    urls.then(setSheets, (error) => setFailure(warningInWords(entries[0], { message: messageOf(error) })));
    return () =>
      void urls.then(
        (all) => all.forEach((url) => URL.revokeObjectURL(url)),
        () => undefined,
      );
  }, []);
  return (
    <Dialog title={building?.input.name ?? inWords(building?.plan.kind ?? "plans")} look="plans">
      {failure && <p role="alert">{failure}</p>}
      <Zoomable label="Floor plans">
        {sheets.map((src, floor) => (
          <figure>
            <img src={src} alt={`Plan: ${floorName(floor)}`} draggable={false} onLoad={noteAspect} />
            <a
              href={src}
              download={`floor-${floor}.svg`}
              title="Save as SVG"
              aria-label={`Save ${floorName(floor)} as SVG`}
            >
              <Download />
            </a>
          </figure>
        ))}
      </Zoomable>
    </Dialog>
  );
}
