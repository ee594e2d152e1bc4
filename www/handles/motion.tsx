// The two handles that move and turn the selected entries whole.
import type { Point } from "frontage";
import { Move, RotateCw } from "lucide-preact";
import { useRef } from "preact/hooks";
import { bearing, distance, roundTo, shortestTurn, subtract } from "../editing/geometry.ts";
import { withMotion } from "../entries/changes.ts";
import { centreOf, type Entry } from "../entries/index.ts";
import { isTown } from "../entries/town.ts";
import { pixelOf } from "../stage/stage.ts";
import { doc, edit } from "../state/document.ts";
import { mention } from "../state/messages.ts";
import { snapping } from "../state/preferences.ts";
import { startDrag } from "../tools/dragging.ts";
import { alongScreen } from "../tools/drawing.ts";
import { arrowStep } from "../tools/input.ts";
import { snapShift } from "../tools/snap.ts";
import { metres } from "../words.ts";
import { Handle, pixelBeside } from "./marks.tsx";

/** Pixels from the pivot to the handle that turns about it. */
const ARM = 52;
/** Degrees. */
const ROUND_TURN = 15;

export function MotionHandles({ entries }: { entries: Entry[] }) {
  const keyGesture = useRef({});
  const [pivot, ids, before] = [centreOf(entries), entries.map(({ id }) => id), doc.value];
  const apply = (turn: number, shift: Point, gesture: object) => {
    const isMoved = edit(() => withMotion(before, ids, { pivot, turn, shift }), gesture);
    if (isMoved && before.terrain && entries.some(isTown))
      mention("The town is laid out anew for the land here. Undo puts it back as it was.");
  };

  const move = (press: PointerEvent) =>
    startDrag(press, ({ from, to, event, gesture }) => {
      const shift = snapShift(entries, subtract(to, from), event.altKey);
      apply(0, shift, gesture);
      return metres(distance(shift, [0, 0]));
    });
  const turn = (press: PointerEvent) =>
    startDrag(press, ({ from, to, event, gesture }) => {
      const swept = shortestTurn(bearing(subtract(to, pivot)) - bearing(subtract(from, pivot)));
      const degrees = roundTo(swept, snapping.value.angles && !event.altKey ? ROUND_TURN : 1);
      apply(degrees, [0, 0], gesture);
      return `${Math.abs(degrees)}°`;
    });
  const byKeys = (act: (step: Point) => void, shifted: number) => ({
    onFocus: () => (keyGesture.current = {}),
    onKeyDown(event: KeyboardEvent) {
      const step = arrowStep(event, shifted);
      if (!step) return;
      event.preventDefault();
      act(step);
    },
  });

  return (
    <>
      <Handle
        pixel={pixelOf(pivot)}
        look="motion move"
        label="Move"
        title="Drag to move"
        onPointerDown={move}
        {...byKeys((step) => apply(0, alongScreen(step), keyGesture.current), 10)}
      >
        <Move />
      </Handle>
      <Handle
        pixel={pixelBeside(pivot, alongScreen([1, 0]), ARM)}
        look="motion turn"
        label="Rotate"
        title="Drag round the middle to rotate"
        onPointerDown={turn}
        {...byKeys(([right, up]) => apply(up - right, [0, 0], keyGesture.current), ROUND_TURN)}
      >
        <RotateCw />
      </Handle>
    </>
  );
}
