// What lies over the floor that is being edited: its plan, the rooms' names, and the handles of the picked room.
import type { Floor, Point, Room } from "frontage";
import { RotateCw } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { add, area, bearing, boundsOf, clamp, direction, distance } from "../editing/geometry.ts";
import { leastBy, middle, scale, subtract } from "../editing/geometry.ts";
import { floorAt } from "../editing/levels.ts";
import { ROUND_TURN } from "../editing/plan-edits.ts";
import { partsOf, roomPart, type Part } from "../editing/plan-parts.ts";
import { pixelOf } from "../stage/stage.ts";
import { editedFloor, pickedPart } from "../state/rooms.ts";
import { isDragging } from "../tools/dragging.ts";
import { arrowStep, pixelAt } from "../tools/input.ts";
import { cursor, dragPart, dragRound, hoveredPart, onRoomKey, pickAfresh, preview } from "../tools/rooms.ts";
import { lastGood, roomTool, turnPicked } from "../tools/rooms.ts";
import { compassPoint, inWords } from "../words.ts";
import { FloorPlan, Shapes } from "./floor-plan.tsx";
import { closed, Handle, isOnScreen, Label, Lines, placed } from "./marks.tsx";

/** Pixels across a room, below which its name would cover it; it then shows only with the focus. */
const LABEL_ROOM = 44;
/** Pixels from the front of a piece to the handle that turns it. */
const ARM = 30;
/** Pixels: half the width of the widest label, with a little to spare. */
const HALF_LABEL = 140;

const clearOfSides = (pixel?: Point): Point | undefined =>
  pixel && [clamp(pixel[0], HALF_LABEL, innerWidth - HALF_LABEL), pixel[1]];

export function RoomLayer({ floor: stored, number }: { floor: Floor; number: number }) {
  const [tried, plan, height] = [preview.value, editedFloor.value?.plan, stored.elevation];
  const shown = tried?.plan ? tried : lastGood.value;
  const floor = (shown?.plan && floorAt(shown.plan, number)) ?? stored;
  const picked = shown ? (shown.outcome?.(floor) ?? shown) : roomTool.value ? undefined : pickedPart.value;
  const isAiming = roomTool.value !== undefined || isDragging.value;
  const outline = (part?: { shape?: Point[] }) => (part?.shape ? [closed(part.shape)] : []);
  return (
    <>
      <svg aria-hidden="true">
        <FloorPlan floor={floor} below={plan && floorAt(plan, number - 1)} isOpaque={!!lastGood.value} />
        <Shapes look="hovered-part" paths={isAiming ? [] : outline(hoveredPart.value)} height={height} />
        <Lines look="selected" paths={outline(picked)} height={height} />
        {tried?.reason && (
          <Lines look="refused" paths={tried.shape ? outline(tried) : [[tried.at, tried.at]]} height={height} />
        )}
        {cursor.value && <Lines look="placed" paths={[[cursor.value, cursor.value]]} height={height} />}
      </svg>
      <RoomHandles floor={floor} isAiming={isAiming} />
      {tried?.reason && (
        <Label pixel={clearOfSides(pixelOf(tried.at, height))} look="above refused">
          {tried.reason}
        </Label>
      )}
    </>
  );
}

/** Tab goes from room to room, and through the parts of the picked one on its way. */
function RoomHandles({ floor, isAiming }: { floor: Floor; isAiming: boolean }) {
  const picked = pickedPart.value;
  const group = useRef<HTMLDivElement>(null);
  const hadFocus = group.current?.contains(document.activeElement);
  // An edit may put the parts in another order, or remove one. The keyboard stays with what is picked.
  useLayoutEffect(() => {
    const isOnArm = document.activeElement?.classList.contains("turn");
    if (hadFocus && !isOnArm) group.current?.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
  }, [floor, picked?.kind]);
  return (
    <div ref={group} class={isAiming ? "room-handles aiming" : "room-handles"} data-picked={picked?.kind}>
      {floor.rooms.map((room) => (
        <div key={room.id} class={picked?.room.id === room.id ? "picked" : undefined}>
          <RoomLabel
            room={room}
            height={floor.elevation}
            isPicked={picked?.kind === "room" && picked.room.id === room.id}
          />
          {picked?.room.id === room.id &&
            partsOf(floor, room).map((part) => <PartHandle part={part} picked={picked} height={floor.elevation} />)}
        </div>
      ))}
    </div>
  );
}

function RoomLabel({ room, height, isPicked }: { room: Room; height: number; isPicked: boolean }) {
  const part = roomPart(room);
  const pixel = pixelOf(part.at, height);
  if (!isOnScreen(pixel)) return null;
  const [low, high] = boundsOf(room.polygon.map((corner) => pixelOf(corner, height) ?? pixel));
  const [across, down] = subtract(high, low);
  return (
    <button
      type="button"
      class={across < LABEL_ROOM || down < LABEL_ROOM / 2 ? "room-label cramped" : "room-label"}
      style={{ ...placed(pixel), maxWidth: `${Math.max(across, LABEL_ROOM).toFixed()}px` }}
      aria-pressed={isPicked}
      onClick={() => pickAfresh(part)}
    >
      <span>{room.name}</span> <small>{area(room.polygon).toFixed(1)} m²</small>
    </button>
  );
}

function nameOf(part: Part): string {
  if (part.kind === "piece") return inWords(part.piece.kind);
  if (part.kind === "wall") return `Wall to ${part.other.name}`;
  if (part.kind !== "door") return `${compassPoint(bearing(subtract(part.at, roomPart(part.room).at)))} window`;
  const beyond = part.door.to === part.room.id ? part.door.from : part.door.to;
  return `Door to ${editedFloor.value?.floor.rooms.find(({ id }) => id === beyond)?.name ?? "the outside"}`;
}

/** The handles are as wide as a finger, so the one on top may not be the one that was meant. */
function nearestHandle(press: PointerEvent, room: Room): Part | undefined {
  const floor = editedFloor.value?.floor;
  if (!floor) return undefined;
  const onShow = partsOf(floor, room).filter(({ kind }) => kind !== "piece");
  return leastBy(onShow, ({ at }) => distance(pixelOf(at, floor.elevation) ?? [0, 0], pixelAt(press)));
}

function PartHandle({ part, picked, height }: { part: Part; picked: Part; height: number }) {
  const isSamePiece = part.kind !== "piece" || (picked.kind === "piece" && part.index === picked.index);
  const isPicked = part.kind === picked.kind && isSamePiece && distance(part.at, picked.at) === 0;
  return (
    <>
      <Handle
        pixel={pixelOf(part.at, height)}
        look={`part ${part.kind}`}
        label={nameOf(part)}
        title={`${nameOf(part)}. Drag to move.`}
        aria-pressed={isPicked}
        onPointerDown={(press) => dragPart(press, isPicked ? part : (nearestHandle(press, picked.room) ?? part))}
        // The focus would pick this one, though the press may have meant its neighbour.
        onMouseDown={(event) => event.preventDefault()}
        onFocus={() => isPicked || pickAfresh(part)}
        onKeyDown={onRoomKey}
      />
      {isPicked && part.kind === "piece" && <TurnHandle part={part} height={height} />}
    </>
  );
}

function TurnHandle({ part, height }: { part: Part & { kind: "piece" }; height: number }) {
  const [, , c, d] = part.piece.polygon;
  const [centre, front] = [pixelOf(part.at, height), pixelOf(middle([c, d]), height)];
  const onKeyDown = (event: KeyboardEvent) => {
    const step = arrowStep(event, 90 / ROUND_TURN);
    if (!step) return;
    event.preventDefault();
    turnPicked((step[1] - step[0]) * ROUND_TURN);
  };
  return (
    <Handle
      pixel={centre && front && add(front, scale(direction([centre, front]), ARM))}
      look="part turn"
      label={`Turn ${nameOf(part)}`}
      title="Drag round the piece to turn it"
      onPointerDown={(press) => dragRound(press, part)}
      onKeyDown={onKeyDown}
    >
      <RotateCw />
    </Handle>
  );
}
