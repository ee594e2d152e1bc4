// An entry's outline, with a handle on each corner and beside each edge.
import type { Point } from "frontage";
import { Plus } from "lucide-preact";
import { useRef } from "preact/hooks";
import { add, cyclic, direction, leftOf, scale, signedArea, subtract } from "../editing/geometry.ts";
import { edgeMiddle, edgePath, withCornerAdded, withCornerMoved, type Outline } from "../editing/outline.ts";
import type { Entry } from "../entries/index.ts";
import { pixelOf } from "../stage/stage.ts";
import { deleteCorner, editOutline } from "../state/actions.ts";
import { selectedPart, selectPart, type OutlinePart } from "../state/selection.ts";
import { isDragging, startDrag } from "../tools/dragging.ts";
import { alongScreen } from "../tools/drawing.ts";
import { arrowStep } from "../tools/input.ts";
import { snapCorner } from "../tools/snap.ts";
import { Handle, Length, Lines, pixelBeside, pixelsBetween } from "./marks.tsx";

interface Props {
  entry: Entry;
  outline: Outline;
}

/** Pixels by which an edge's handle stands outside it, clear of the lots' handles. */
const STAND_OFF = 16;
/** Pixels of edge that leave room for a handle between the corners'. */
const LEAST_EDGE = 30;

function isChosen(entry: Entry, kind: OutlinePart["kind"], index: number): boolean {
  const part = selectedPart.value;
  return part?.entry.id === entry.id && part.kind === kind && part.index === index;
}

export function OutlineLines({ entry, outline }: Props) {
  const paths = (isWanted: (use: string, edge: number) => boolean) =>
    outline.uses.flatMap((use, edge) => (isWanted(use, edge) ? [edgePath(outline, edge)] : []));
  return (
    <>
      <Lines look="chosen-edge" paths={paths((_, edge) => isChosen(entry, "edge", edge))} />
      <Lines look="outline" paths={paths((use) => use === "street")} />
      <Lines look="outline open" paths={paths((use) => use === "open")} />
      <Lines look="outline closed" paths={paths((use) => use === "closed")} />
    </>
  );
}

export function OutlineHandles({ entry, outline }: Props) {
  const { corners } = outline;
  const measured = outline.uses.flatMap((_, edge) =>
    isChosen(entry, "corner", edge) || isChosen(entry, "corner", (edge + 1) % corners.length) ? edge : [],
  );
  return (
    <>
      {corners.map((_, index) => (
        <>
          <CornerHandle {...{ entry, outline, index }} />
          {!isDragging.value && !measured.includes(index) && <EdgeHandle {...{ entry, outline, index }} />}
        </>
      ))}
      {measured.map((edge) => (
        <Length from={cyclic(corners, edge)} to={cyclic(corners, edge + 1)} />
      ))}
    </>
  );
}

/** Drags a corner of `outline`, which need not be in the document yet. */
function dragCorner(press: PointerEvent, entry: Entry, outline: Outline, index: number, onClick: () => void): void {
  const near = (step: number): Point => cyclic(outline.corners, index + step);
  const exists = (step: number) => !outline.isOpen || outline.corners[index + step] !== undefined;
  const anchors = [-1, 1].filter(exists).map((side) => ({
    at: near(side),
    from: outline.corners.length > 3 && exists(2 * side) ? near(2 * side) : undefined,
  }));
  startDrag(
    press,
    ({ from, to, event, gesture }) => {
      const corner = snapCorner(add(near(0), subtract(to, from)), anchors, [entry.id], event.altKey);
      const isMoved = editOutline(entry.id, withCornerMoved(outline, index, corner), gesture);
      if (isMoved && !isChosen(entry, "corner", index)) selectPart({ entry: entry.id, kind: "corner", index });
    },
    onClick,
  );
}

function CornerHandle({ entry, outline, index }: Props & { index: number }) {
  const keyGesture = useRef({});
  const corner = cyclic(outline.corners, index);
  const choose = () => selectPart({ entry: entry.id, kind: "corner", index });
  const onKeyDown = (event: KeyboardEvent) => {
    const step = arrowStep(event);
    if (step)
      editOutline(entry.id, withCornerMoved(outline, index, add(corner, alongScreen(step))), keyGesture.current);
    else if (event.key === "Delete" || event.key === "Backspace") deleteCorner(entry.id, outline, index);
    else if (event.key === "Enter" || event.key === " ") choose();
    else return;
    event.preventDefault();
  };
  return (
    <Handle
      pixel={pixelOf(corner)}
      look="corner"
      label={`Corner ${index + 1}`}
      title="Drag to move this corner. Double-click deletes it."
      aria-pressed={isChosen(entry, "corner", index)}
      onPointerDown={(press) => dragCorner(press, entry, outline, index, choose)}
      onDblClick={() => deleteCorner(entry.id, outline, index)}
      onFocus={() => (keyGesture.current = {})}
      onKeyDown={onKeyDown}
    />
  );
}

function EdgeHandle({ entry, outline, index }: Props & { index: number }) {
  const [from, to] = [cyclic(outline.corners, index), cyclic(outline.corners, index + 1)];
  if (index >= outline.uses.length || pixelsBetween(from, to) < LEAST_EDGE) return null;
  const outward = scale(leftOf(direction([from, to])), outline.isOpen ? -1 : -Math.sign(signedArea(outline.corners)));
  const choose = () => selectPart({ entry: entry.id, kind: "edge", index });
  return (
    <Handle
      pixel={pixelBeside(edgeMiddle(outline, index), outward, STAND_OFF)}
      look="edge"
      label={`Edge ${index + 1}`}
      title={`Drag to add a corner.${entry.type.edgeUses.closed ? " Click to close this edge, or to open it." : ""}`}
      aria-pressed={isChosen(entry, "edge", index)}
      onPointerDown={(press) => dragCorner(press, entry, withCornerAdded(outline, index), index + 1, choose)}
      // A click that no pointer made is the keyboard's.
      onClick={(event) => event.detail === 0 && choose()}
    >
      <Plus />
    </Handle>
  );
}
