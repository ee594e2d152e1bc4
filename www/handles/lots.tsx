// A block's dividers, and the handle in the middle of each lot edge.
import type { Block, BlockInput, Lot } from "frontage";
import { useRef } from "preact/hooks";
import { add, bearing, cyclic, dot, scale, subtract, toPoint } from "../editing/geometry.ts";
import {
  INSET_STEP,
  lotEdges,
  MOST_INSET,
  withEdgesMoved,
  withEdgesReset,
  type LotEdge,
} from "../entries/lot-edges.ts";
import { editOf, lostEdits } from "../editing/lot-edits.ts";
import { BLOCK, findLot } from "../entries/block.ts";
import { remembered, type Entry } from "../entries/entry-type.ts";
import { nameOfLot } from "../entries/remarks.ts";
import { inFull } from "../entries/themes.ts";
import { pixelOf } from "../stage/stage.ts";
import { editBlock } from "../state/actions.ts";
import { select, selectedLot } from "../state/selection.ts";
import { showsDebugOverlay } from "../state/view.ts";
import { startDrag } from "../tools/dragging.ts";
import { arrowStep } from "../tools/input.ts";
import { compassPoint, metres } from "../words.ts";
import { closed, Handle, Label, Lines, pixelBeside, pixelsBetween } from "./marks.tsx";

interface Props {
  entry: Entry<BlockInput>;
  layout: Block;
}

/** Pixels by which a handle stands inside its line, clear of the neighbour's handle on the same line. */
const STAND_OFF = 8;
/** Pixels of edge below which handles would lie on one another. */
const LEAST_EDGE = matchMedia("(pointer: coarse)").matches ? 34 : 14;

const edgesByLot = remembered<BlockInput, Map<Lot, LotEdge[]>>(() => new Map());

/** A yard has none, unless its own insets made it one. */
function edgesOfLot(input: BlockInput, lot: Lot): LotEdge[] {
  const known = edgesByLot(input);
  if (!known.has(lot)) known.set(lot, lot.building || editOf(input, lot).insets?.length ? lotEdges(input, lot) : []);
  return known.get(lot) ?? [];
}

const isSelected = (entry: Entry, lot: Lot) =>
  selectedLot.value?.entry.id === entry.id && selectedLot.value.lot.id === lot.id;
const insetMiddle = ({ middle, inward, inset }: LotEdge) => add(middle, scale(inward, inset));

export const edgeName = ({ inward }: LotEdge): string => compassPoint(bearing(scale(inward, -1)));

export function LotLines({ entry, layout }: Props) {
  const edges = layout.lots.flatMap((lot) =>
    edgesOfLot(entry.input, lot).filter(({ inset, isMoved }) => isMoved || inset > 0 || isSelected(entry, lot)),
  );
  const moved = edges.filter(({ isMoved }) => isMoved);
  const land = inFull("blocks", entry.input).overallInset
    ? layout.insetOutline.flatMap(({ polygon, holes }) => [polygon, ...holes])
    : [];
  return (
    <>
      <Lines look="dividers" paths={layout.lots.map(({ polygon }) => closed(polygon))} />
      <Lines look="inset-outline" paths={land.map(closed)} />
      <Lines look="lot-edge" paths={edges.filter(({ isMoved }) => !isMoved).map(({ path }) => path)} />
      <Lines look="lot-edge moved" paths={moved.flatMap((edge) => [edge.path, [edge.middle, insetMiddle(edge)]])} />
      {showsDebugOverlay.value && <Lines look="rays" paths={layout.dividers} />}
      {showsDebugOverlay.value && <Lines look="guide-line" paths={layout.guide} />}
      {showsDebugOverlay.value && <Lines look="divider-points" paths={layout.dividerPoints.map((at) => [at, at])} />}
    </>
  );
}

export function LotHandles({ entry, layout }: Props) {
  return (
    <>
      {layout.lots.flatMap((lot) =>
        edgesOfLot(entry.input, lot).map((edge, index) => (
          <EdgeHandle key={`${lot.id} ${index}`} {...{ entry, lot, edge, index }} />
        )),
      )}
      {lostEdits(entry.input, layout).map(({ at }) => (
        <Label pixel={at && pixelOf(toPoint(at))} look="lost">
          Lost edit
        </Label>
      ))}
    </>
  );
}

function EdgeHandle({ entry, lot, edge, index }: { entry: Entry<BlockInput>; lot: Lot; edge: LotEdge; index: number }) {
  const keyGesture = useRef({});
  const isOwn = isSelected(entry, lot);
  if (!isOwn && !edge.isMoved && pixelsBetween(cyclic(edge.path, 0), cyclic(edge.path, -1)) < LEAST_EDGE) return null;

  /** The edge stops where the building would no longer fit. */
  const move = (by: number, isAll: boolean, gesture: object): string => {
    const block = withEdgesMoved(BLOCK.remembering(entry.input), lot, isAll ? undefined : index, by);
    if (lot.building && !findLot(block, lot.id)?.building) return "No room left for the building";
    editBlock(entry.id, () => block, gesture);
    return `${metres(Math.max(edge.inset + by, 0))}${isAll ? ", all edges" : ""}`;
  };
  const reset = (isAll: boolean) =>
    editBlock(entry.id, (block) => withEdgesReset(block, lot, isAll ? undefined : index));

  const onKeyDown = (event: KeyboardEvent) => {
    const step = arrowStep(event, 1);
    if (step) move((step[0] + step[1]) * INSET_STEP, event.shiftKey, keyGesture.current);
    else if (event.key === "Delete" || event.key === "Backspace") reset(event.shiftKey);
    else return;
    event.preventDefault();
  };
  return (
    <Handle
      pixel={pixelBeside(insetMiddle(edge), edge.inward, STAND_OFF)}
      look={`inset ${edge.isMoved ? "moved" : ""} ${isOwn ? "own" : ""}`}
      label={`${edgeName(edge)} edge of ${nameOfLot(entry, lot.id)}`}
      title="Drag to set this wall back, Shift-drag for all. Double-click resets."
      role="slider"
      aria-valuemin={0}
      aria-valuemax={MOST_INSET}
      aria-valuenow={edge.inset}
      aria-valuetext={metres(edge.inset)}
      tabIndex={isOwn ? 0 : -1}
      onPointerDown={(press) =>
        startDrag(
          press,
          ({ from, to, event, gesture }) => move(dot(subtract(to, from), edge.inward), event.shiftKey, gesture),
          () => select({ entry: entry.id, lot: lot.id }),
        )
      }
      onDblClick={(event) => reset(event.shiftKey)}
      onFocus={() => (keyGesture.current = {})}
      onKeyDown={onKeyDown}
    />
  );
}
