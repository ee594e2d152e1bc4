// A building's settings, whether it stands alone or on a lot of a block.
import type { BlockInput, BuildingInput, Lot } from "frontage";
import { EDITS } from "../commands.ts";
import { Control } from "../controls/control.tsx";
import { lotEdges, MOST_INSET, withEdgesMoved, withEdgesReset } from "../entries/lot-edges.ts";
import { editOf, isEdited, withBuildingChange, withLotEdit } from "../editing/lot-edits.ts";
import { layoutOf } from "../entries/block.ts";
import { planOf } from "../entries/building.ts";
import { withChange } from "../entries/changes.ts";
import type { Entry } from "../entries/index.ts";
import { zoningSentence } from "../entries/zoning-remarks.ts";
import { edgeName } from "../handles/lots.tsx";
import { fieldsOf, type Field } from "../schema.ts";
import { editSelectedLot } from "../state/actions.ts";
import { edit } from "../state/document.ts";
import { hasMadeWay } from "../state/selection.ts";
import { BuildingName } from "./building-name.tsx";
import { BuildingForm, Fold, Options } from "./options.tsx";
import { StoreyHeights } from "./storey-heights.tsx";

const ORDER = ["kind", "style", "storeys", "height", "roof", "shape", "cellar", "attic", "seed", "clearance"];
/** Metres. */
const USUAL_CLEARANCE = 0.6;
/** Metres that the slider of a set-back reaches on a small lot. */
const LEAST_INSET_REACH = 8;
const NO_EDIT = { building: undefined, locked: false, cleared: false, insets: [] };

function buildingFields(isPlaced: boolean): Field[] {
  const rank = ({ name }: Field) => (ORDER.includes(name) ? ORDER.indexOf(name) : ORDER.length);
  return fieldsOf("BuildingInput")
    .filter(({ name, group }) => !group && (isPlaced || name !== "rotation"))
    .sort((a, b) => rank(a) - rank(b));
}

function chosenFor(input: BuildingInput) {
  const plan = planOf(input);
  const named = (value: unknown) => (typeof value === "string" ? value : undefined);
  const { seed, roof } = input;
  const levels = { storeys: plan?.floors.length, cellar: !!plan?.cellar, attic: !!plan?.attic };
  return {
    kind: plan?.kind,
    style: named(plan?.style),
    shape: plan?.shape,
    ...levels,
    seed,
    roof,
    clearance: USUAL_CLEARANCE,
  };
}

function OwnRooms() {
  if (!EDITS.resetRooms.canRun()) return null;
  return (
    <div class="control">
      <div class="row">
        <h3>Rooms edited by hand</h3>
        <button type="button" onClick={EDITS.resetRooms.run}>
          Reset rooms
        </button>
      </div>
      <p class="help">They decide its walls, storeys, shape, cellar and attic.</p>
    </div>
  );
}

export function BuildingSettings({ entry }: { entry: Entry }) {
  const input = entry.input as BuildingInput;
  const change = (settings: BuildingInput, gesture?: object) =>
    edit((doc) => withChange(doc, [entry.id], ({ input }) => ({ ...input, ...settings })), gesture);
  return (
    <>
      <div class="group">
        <OwnRooms />
        <Options fields={buildingFields(!input.footprint)} input={input} chosen={chosenFor(input)} change={change} />
      </div>
      <BuildingForm of="BuildingInput" input={input} change={change} />
      <StoreyHeights building={input} change={change} />
    </>
  );
}

export function LotSettings({ entry: { input: block }, lot }: { entry: Entry<BlockInput>; lot: Lot }) {
  const { building = {}, cleared, insets = [] } = editOf(block, lot);
  const zonedOut = layoutOf(block)?.warnings.find(({ code, lot: id }) => code === "zonedOut" && id === lot.id);
  const change = (settings: BuildingInput, gesture?: object) =>
    editSelectedLot((block, lot) => withBuildingChange(block, lot, settings), gesture);
  return (
    <>
      <div class="group">
        <OwnRooms />
        {hasMadeWay.value ? (
          <p class="control">
            The house has made way for what was drawn here. Move that, or set the house back from it.
          </p>
        ) : lot.building ? (
          <>
            <BuildingName given={building.name} shown={lot.name} change={change} />
            <Options fields={buildingFields(false)} input={building} chosen={chosenFor(lot.building)} change={change} />
          </>
        ) : (
          <p class="control">
            {cleared
              ? "This lot is left unbuilt. Press Clear again to build on it."
              : zonedOut
                ? zoningSentence(zonedOut)
                : "This land has too little street or room for a building."}
          </p>
        )}
        {isEdited(block, lot) && (
          <div class="control row">
            <h3>Edited by hand</h3>
            <button type="button" onClick={() => editSelectedLot((block, lot) => withLotEdit(block, lot, NO_EDIT))}>
              Reset this lot
            </button>
          </div>
        )}
      </div>
      {lot.building && !hasMadeWay.value && (
        <>
          <BuildingForm of="BuildingInput" input={building} change={change} />
          <StoreyHeights building={lot.building} change={change} />
        </>
      )}
      {(lot.building || insets.length > 0) && (
        <Fold title="Set-backs">
          <SetBacks block={block} lot={lot} />
        </Fold>
      )}
    </>
  );
}

/** The edge handles again, as numbers. */
function SetBacks({ block, lot }: { block: BlockInput; lot: Lot }) {
  const reach = Math.max(LEAST_INSET_REACH, Math.ceil(Math.sqrt(lot.area) / 2));
  const shape: Field["shape"] = { kind: "number", slider: [0, reach, 0.1], minimum: 0, maximum: MOST_INSET, unit: "m" };
  const usual = { help: "", isSwitchable: false, shape };
  const set = (index: number, inset: unknown) => (block: BlockInput, lot: Lot) =>
    typeof inset === "number"
      ? withEdgesMoved(block, lot, index, inset - (lotEdges(block, lot)[index]?.inset ?? 0))
      : withEdgesReset(block, lot, index);
  return (
    <>
      <p class="help">How far the building stands back from each edge of its lot.</p>
      {lotEdges(block, lot).map((edge, index) => (
        <Control
          field={{
            ...usual,
            name: `edge${index}`,
            title: `${edgeName(edge)} edge`,
            default: edge.isMoved ? undefined : edge.inset,
          }}
          given={edge.inset}
          change={(inset, gesture) => editSelectedLot(set(index, inset), gesture)}
        />
      ))}
    </>
  );
}
