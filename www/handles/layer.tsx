// All that is drawn over the view. It is HTML and SVG, so it is sharp, takes the keyboard, and costs no 3D frame.
import type { Point } from "frontage";
import { scaffoldTool } from "../construction/site.ts";
import { site } from "../construction/timeline.ts";
import { cyclic, middle } from "../editing/geometry.ts";
import { flattened } from "../editing/outline.ts";
import { isBlock, layoutOf } from "../entries/block.ts";
import { centreOf, extentOf, type Entry } from "../entries/index.ts";
import { isStreet, isTown, STREET, untakenId } from "../entries/town.ts";
import { isWall } from "../entries/wall.ts";
import { islandsIn, isWater, isWaterOrIsland } from "../entries/water.ts";
import { sceneWarnings } from "../showing/scenery.ts";
import { pixelOf, viewer } from "../stage/stage.ts";
import { refusal, shownEntries, waters } from "../state/document.ts";
import { editedStyle } from "../state/library.ts";
import { editedFloor } from "../state/rooms.ts";
import { liftedFloor, selectedBuilding, selectedEntries, selectedLot, selection } from "../state/selection.ts";
import { isEditingAll, isReadOnly, isSelectingSeveral, mode } from "../state/view.ts";
import { draft } from "../tools/draft.ts";
import { readout } from "../tools/dragging.ts";
import { paintedTown } from "../tools/painting.ts";
import { isSculpting } from "../tools/sculpting.ts";
import { guides } from "../tools/snap.ts";
import { enterTypedNumber } from "../typing.ts";
import { DraftLabels, DraftLines } from "./draft.tsx";
import { LotHandles, LotLines } from "./lots.tsx";
import { closed, isOnScreen, Label, Lines, pixelsBetween } from "./marks.tsx";
import { MotionHandles } from "./motion.tsx";
import { OutlineHandles, OutlineLines } from "./outline.tsx";
import { RoomLayer } from "./rooms.tsx";
import { ScaffoldLayer } from "./scaffold.tsx";
import { BrushRing, ContourLabels } from "./terrain.tsx";
import { DistrictColors, PostponedLines, TownLines } from "./town.tsx";
import { WallHandles, WallLines } from "./wall.tsx";
import { FlowArrows } from "./water.tsx";

/** Pixels across an entry, below which edit mode leaves it bare. */
const LEAST_ENTRY = 80;
/** Entries with handles at one time. */
const MOST_ACTIVE = 40;

function isInSight(entry: Entry): boolean {
  const extent = extentOf([entry]);
  const across = pixelsBetween(...extent);
  return across > LEAST_ENTRY && isOnScreen(pixelOf(middle(extent)), across);
}

/** A water and its islands have their handles together. */
function withShores(entry: Entry): Entry[] {
  const water = entry.water ?? entry;
  return isWater(water) ? [water, ...islandsIn(water)] : [entry];
}

/** Over a handle, the wheel still zooms. */
function passToCanvas(event: WheelEvent): void {
  event.preventDefault();
  viewer?.canvas.dispatchEvent(new WheelEvent(event.type, event));
}

export function HandleLayer() {
  if (mode.value === "walk" || !viewer) return null;
  if (site.value && !draft.value) {
    return (
      <div id="handles" onWheel={passToCanvas}>
        {scaffoldTool.value && <ScaffoldLayer />}
      </div>
    );
  }
  if (editedFloor.value) {
    return (
      <div id="handles" onWheel={passToCanvas}>
        <RoomLayer floor={editedFloor.value.floor} number={editedFloor.value.number} />
      </div>
    );
  }
  if (isSculpting.value) {
    return (
      <div id="handles">
        <BrushRing />
        <ContourLabels />
      </div>
    );
  }
  if (paintedTown.value) {
    return (
      <div id="handles">
        <svg aria-hidden="true">
          <DistrictColors town={paintedTown.value} />
        </svg>
      </div>
    );
  }
  // Outlines and handles would lie over the very walls that are being looked at.
  if (editedStyle.value !== undefined && !draft.value) return null;
  const shown = isReadOnly.value ? [] : shownEntries.value;
  const chosen = isReadOnly.value ? [] : selectedEntries.value.filter(({ input }) => !input.hidden);
  const inSight = (some: Entry[]) => some.filter(isInSight).slice(0, MOST_ACTIVE);
  const others = isEditingAll.value ? inSight([...shown, ...(isReadOnly.value ? [] : waters.value)]) : [];
  const active = [
    ...new Set([...others, ...(chosen.length > MOST_ACTIVE ? inSight(chosen) : chosen)].flatMap(withShores)),
  ];
  // A block keeps its handles, and so the keyboard's focus, when it is taken over.
  const keyOf = ({ id }: Entry) => untakenId(id);
  const drawnOver = () => inSight(shown.filter(({ town }) => !town));
  const outlined = (draft.value ? drawnOver() : active).flatMap((entry) => {
    const outline = entry.type.outline(entry.input);
    return outline ? { key: keyOf(entry), entry, outline } : [];
  });
  const towns = draft.value?.type === STREET ? shown : chosen.map((entry) => (isStreet(entry) && entry.town) || entry);
  const blocks = active.filter(isBlock).flatMap((entry) => {
    const layout = layoutOf(entry.input);
    return layout ? { key: keyOf(entry), entry, layout } : [];
  });
  const movable = selection.value[0]?.lot !== undefined ? [] : chosen;
  const refused = /^(outline|footprint|boundary|holes|path)/.test(refusal.value?.path ?? "")
    ? refusal.value
    : undefined;
  const refusedOutline = refused?.entry?.type.outline(refused.entry.input);

  return (
    <div
      id="handles"
      class={selectedLot.value ? "one-lot" : ""}
      onWheel={passToCanvas}
      onPointerDownCapture={enterTypedNumber}
    >
      <svg aria-hidden="true">
        {[...new Set(towns)].filter(isTown).map((town) => (
          <TownLines key={town.id} town={town} />
        ))}
        {blocks.map((props) => (
          <LotLines {...props} />
        ))}
        {outlined.map((props) => (
          <OutlineLines {...props} />
        ))}
        <WallLines walls={active.filter(isWall)} />
        {active.filter(isWater).map((water) => (
          <FlowArrows key={water.id} water={water} />
        ))}
        {active.map(
          (entry) => (entry.type.list === "towns" || isWaterOrIsland(entry)) && <PostponedLines entry={entry} />,
        )}
        <SelectionLines />
        <Lines look="snap-guide" paths={guides.value} />
        {draft.value && <DraftLines draft={draft.value} />}
        {refusedOutline && <Lines look="refused" paths={[closed(flattened(refusedOutline))]} />}
      </svg>
      {draft.value ? (
        <DraftLabels draft={draft.value} />
      ) : isSelectingSeveral.value ? null : (
        <>
          {blocks.map((props) => (
            <LotHandles {...props} />
          ))}
          {outlined.map((props) => (
            <OutlineHandles {...props} />
          ))}
          {active.filter(isWall).map((wall) => (
            <WallHandles key={wall.id} wall={wall} />
          ))}
          {movable.length > 0 && <MotionHandles entries={movable} />}
        </>
      )}
      <ContourLabels />
      {!isReadOnly.value && <OverlapMarks />}
      {refused?.entry && (
        <Label pixel={pixelOf(centreOf([refused.entry]))} look="above refused">
          {refused.message}
        </Label>
      )}
      <Label pixel={readout.value?.pixel} look="above">
        {readout.value?.text}
      </Label>
    </div>
  );
}

/** Both entries warn of one overlap, and it is marked once. */
function OverlapMarks() {
  const places = sceneWarnings.value.flatMap(({ code, at }) => (code === "overlap" && at ? [at] : []));
  const marked: Point[] = [];
  for (const at of places.filter((at) => isOnScreen(pixelOf(at)))) {
    if (marked.length < MOST_ACTIVE && marked.every((other) => pixelsBetween(at, other) > LEAST_ENTRY)) marked.push(at);
  }
  return marked.map((at) => (
    <Label key={String(at)} pixel={pixelOf(at)} look="refused">
      Overlap
    </Label>
  ));
}

/** The selected building's foot and eaves, or the selected lot if it is bare. */
function SelectionLines() {
  const [floors, lot] = [selectedBuilding.value?.plan.floors, selectedLot.value?.lot];
  if (!floors) return <Lines look="selected" paths={lot ? [closed(lot.polygon)] : []} />;
  if (liftedFloor.value !== undefined) return null;
  const [ground, top] = [cyclic(floors, 0), cyclic(floors, -1)];
  const feet = [ground, ...(ground.detached ?? [])].map(({ outline }) => closed(outline));
  return (
    <>
      <Lines look="selected foot" paths={feet} height={ground.elevation} />
      <Lines look="selected" paths={[closed(top.outline)]} height={top.elevation + top.height} />
    </>
  );
}
