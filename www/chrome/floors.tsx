// The selected building's floors: a switch that lifts them, and their plans.
import type { BuildingPlan } from "frontage";
import { ChevronDown, ChevronUp, Download, LayoutPanelLeft, PencilRuler } from "lucide-preact";
import { useEffect, useState } from "preact/hooks";
import { ROOMS } from "../commands.ts";
import { CommandButton, IconButton } from "../controls/buttons.tsx";
import { Zoomable } from "../controls/zoomable.tsx";
import { levelsOf } from "../editing/levels.ts";
import { documentAround, neighboursOf } from "../entries/neighbours.ts";
import { warningInWords } from "../entries/remarks.ts";
import { inWorker } from "../generation/jobs.ts";
import { lookInside } from "../showing/cameras.ts";
import { shownEntries } from "../state/document.ts";
import { canEditRooms } from "../state/rooms.ts";
import { liftedFloor, liftTo, selectedBuilding, selectedEntries } from "../state/selection.ts";
import { dialog, isReadOnly } from "../state/view.ts";
import { startEditingRooms } from "../tools/rooms.ts";
import { floorName, inWords, messageOf } from "../words.ts";
import { closeDialog, Dialog } from "./dialog.tsx";

/** More would not fit a small window. */
const MOST_FLOOR_BUTTONS = 9;

export function Floors() {
  const plan = selectedBuilding.value?.plan;
  if (!plan) return null;
  const floors = levelsOf(plan)
    .map(({ number }) => number)
    .reverse();
  const isHigh = floors.length > MOST_FLOOR_BUTTONS;
  return (
    <div id="floors" class="card bar" role="group" aria-label="Look inside">
      {[undefined, ...(isHigh ? [] : floors)].map((floor) => (
        <button
          type="button"
          key={floor ?? "roof"}
          aria-label={floor === undefined ? undefined : floorName(plan, floor)}
          aria-pressed={floor === liftedFloor.value}
          onClick={() => lookInside(floor)}
        >
          {floor === undefined ? "Roof" : floor === 0 ? "Ground" : floorName(plan, floor)}
        </button>
      ))}
      {isHigh && <FloorStepper plan={plan} floors={floors} />}
      <hr />
      <button type="button" onClick={() => (dialog.value = "plans")}>
        <LayoutPanelLeft />
        Plans
      </button>
      {!isReadOnly.value && <CommandButton command={ROOMS.edit} look="named" />}
    </div>
  );
}

/** For a tower: a menu of its `floors`, the highest first, between a step up and a step down. */
function FloorStepper({ plan, floors }: { plan: BuildingPlan; floors: number[] }) {
  const lifted = liftedFloor.value;
  const place = lifted === undefined ? -1 : floors.indexOf(lifted);
  const isLowest = place === floors.length - 1;
  return (
    <>
      <IconButton
        icon={ChevronUp}
        label="One floor up"
        aria-disabled={place < 0}
        onClick={() => lookInside(floors[place - 1])}
      />
      <select
        aria-label="Floor"
        value={lifted ?? ""}
        onChange={({ currentTarget: { value } }) => lookInside(value === "" ? undefined : Number(value))}
      >
        <option value="">Floor…</option>
        {floors.map((floor) => (
          <option value={floor}>{floor === 0 ? "Ground" : floorName(plan, floor)}</option>
        ))}
      </select>
      <IconButton
        icon={ChevronDown}
        label="One floor down"
        aria-disabled={isLowest}
        onClick={() => isLowest || lookInside(floors[place + 1])}
      />
    </>
  );
}

/** The same drawing, in the view itself: from straight above. */
function editFloor(floor: number): void {
  closeDialog();
  liftTo(floor);
  startEditingRooms();
}

interface Sheet {
  floor: number;
  src: string;
  aspect: number;
}

/** A picture has no height until it has loaded, and the buttons of such sheets would lie on one another. */
async function loadedSheet({ floor, src }: Omit<Sheet, "aspect">): Promise<Sheet> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return { floor, src, aspect: image.naturalWidth / image.naturalHeight };
}

export function FloorPlans() {
  const building = selectedBuilding.value;
  const [sheets, setSheets] = useState<Sheet[]>([]);
  const [failure, setFailure] = useState<string>();
  useEffect(() => {
    if (!building) return;
    const entries = selectedEntries.value;
    const part = documentAround(entries, neighboursOf(shownEntries.value, entries));
    // As images, the drawings can run no script and restyle nothing, whatever names they hold.
    const urls = inWorker((jobs) => jobs.floorPlans(part, building.address)).then((plans) =>
      plans.map(({ floor, drawing }) => ({ floor, src: URL.createObjectURL(drawing) })),
    );
    urls
      .then((all) => Promise.all(all.map(loadedSheet)))
      .then(setSheets, (error) => setFailure(warningInWords(entries[0], { message: messageOf(error) })));
    return () =>
      void urls.then(
        (all) => all.forEach(({ src }) => URL.revokeObjectURL(src)),
        () => undefined,
      );
  }, []);
  return (
    <Dialog title={building?.input.name ?? inWords(building?.plan.kind ?? "plans")} look="plans">
      {failure && <p role="alert">{failure}</p>}
      <Zoomable label="Floor plans">
        {building &&
          levelsOf(building.plan).map(({ number }) => {
            const sheet = sheets.find(({ floor }) => floor === number);
            const name = floorName(building.plan, number);
            const file = building.plan.floors[number] ? `floor-${number}` : name.toLowerCase().replace(" ", "-");
            return (
              sheet && (
                <figure>
                  <img src={sheet.src} alt={`Plan: ${name}`} draggable={false} style={{ "--aspect": sheet.aspect }} />
                  {canEditRooms.value && (
                    <IconButton icon={PencilRuler} label={`Edit ${name}`} onClick={() => editFloor(number)} />
                  )}
                  <a href={sheet.src} download={`${file}.svg`} title="Save as SVG" aria-label={`Save ${name} as SVG`}>
                    <Download />
                  </a>
                </figure>
              )
            );
          })}
      </Zoomable>
    </Dialog>
  );
}
