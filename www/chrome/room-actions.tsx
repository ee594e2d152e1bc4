// The settings of the room, door, window or piece that is picked. They are in the status line, which a phone shows too.
import { furniture, type Door, type DoorKind, type Room, type WindowKind } from "frontage";
import { ArrowLeftRight, EyeOff } from "lucide-preact";
import { useState } from "preact/hooks";
import { ROOMS, type Command } from "../commands.ts";
import { CommandButton } from "../controls/buttons.tsx";
import { Choice, NumberBox, TextBox } from "../controls/editors.tsx";
import { distance, roundTo } from "../editing/geometry.ts";
import type { Part } from "../editing/plan-parts.ts";
import { namesIn } from "../entries/library.ts";
import { library } from "../state/document.ts";
import { changePicked, changePurpose, editedFloor, pickedPart } from "../state/rooms.ts";
import { furnitureToAdd, roomTool } from "../tools/rooms.ts";
import { inWords } from "../words.ts";

/** Characters: the layout's own limit. */
const LONGEST_NAME = 100;
const DOOR_KINDS: DoorKind[] = ["single", "double", "arch"];
const WINDOW_KINDS: WindowKind[] = ["casement", "small", "shopfront", "lancet", "bay", "arrowSlit"];

let catalogue: ReturnType<typeof furniture> | undefined;
const inOrder = (names: string[]) => [...new Set(names)].sort();

const isAttic = () => editedFloor.value?.floor === editedFloor.value?.plan.attic;

export function RoomActions() {
  if (!editedFloor.value) return null;
  const part = roomTool.value ? undefined : pickedPart.value;
  return (
    <>
      <div id="room-actions" role="group" aria-label="Rooms">
        {roomTool.value === "furniture" && (
          <Choice
            aria-label="Piece to add"
            value={furnitureToAdd.value}
            choices={inOrder([
              ...Object.keys((catalogue ??= furniture()).kinds),
              ...namesIn(library.value, "furniture"),
            ])}
            change={(kind) => kind && (furnitureToAdd.value = kind)}
          />
        )}
        {part && <PartSettings part={part} />}
      </div>
      <CommandButton command={ROOMS.done} />
    </>
  );
}

function PartSettings({ part }: { part: Part }) {
  if (part.kind === "room") return <RoomSettings key={part.room.id} room={part.room} />;
  if (part.kind === "wall")
    return <CommandButton command={{ ...ROOMS.remove, icon: ROOMS.join.icon, short: "Join the rooms" }} />;
  return (
    <>
      {part.kind === "door" && <DoorSettings door={part.door} />}
      {part.kind === "window" && (
        <>
          <Choice
            aria-label="Kind of window"
            value={part.window.kind}
            choices={[...new Set([...WINDOW_KINDS, ...(isAttic() ? ["dormer"] : []), part.window.kind])]}
            change={(kind) => changePicked({ action: "changeWindow", at: part.at, windowKind: kind as WindowKind })}
          />
          <Width of={part.window} change={(width) => changePicked({ action: "changeWindow", at: part.at, width })} />
        </>
      )}
      {part.kind === "piece" && <strong>{inWords(part.piece.kind)}</strong>}
      {part.kind === "piece" && <CommandButton command={ROOMS.quarterTurn} look="roomy" />}
      <CommandButton command={ROOMS.remove} look="roomy" />
    </>
  );
}

function RoomSettings({ room }: { room: Room }) {
  // A room always has a name, but the field must be able to be empty on the way to another.
  const [typed, setTyped] = useState<string>();
  const rename = (name: string | undefined, gesture?: object) => {
    setTyped(name ?? "");
    if (name?.trim()) changePicked({ action: "changeRoom", room: room.id, name: name.trim() }, gesture);
  };
  const others = editedFloor.value?.floor.rooms.map(({ purpose }) => purpose) ?? [];
  return (
    <>
      <span onFocusOut={() => setTyped(undefined)}>
        <TextBox
          id="room-name"
          aria-label="Room name"
          value={typed ?? room.name}
          maxLength={LONGEST_NAME}
          change={rename}
        />
      </span>
      <Choice
        aria-label="Purpose"
        value={room.purpose}
        choices={inOrder([...(catalogue ??= furniture()).sets, ...namesIn(library.value, "recipes"), ...others])}
        change={(purpose) => purpose && changePurpose(room, purpose)}
      />
      <CommandButton command={ROOMS.reroll} look="roomy" />
    </>
  );
}

function DoorSettings({ door }: { door: Door }) {
  const changing = { action: "changeDoor", door: door.id } as const;
  const flip: Command = {
    label: "Flip the door, to open into the other room",
    short: "Flip",
    icon: ArrowLeftRight,
    run: () => changePicked({ ...changing, flip: true }),
  };
  const secret: Command = {
    label: "Secret door, which passes for wall",
    short: "Secret",
    icon: EyeOff,
    run: () => changePicked({ ...changing, secret: !door.secret }),
    isOn: () => door.secret,
  };
  return (
    <>
      <Choice
        aria-label="Kind of door"
        value={door.kind}
        choices={DOOR_KINDS}
        change={(kind) => changePicked({ ...changing, doorKind: kind as DoorKind })}
      />
      <Width of={door} change={(width) => changePicked({ ...changing, width })} />
      {door.from !== null && door.kind !== "arch" && <CommandButton command={flip} look="roomy" />}
      <CommandButton command={secret} look="roomy" />
    </>
  );
}

function Width({ of: { polygon }, change }: { of: Pick<Door, "polygon">; change: (width: number) => void }) {
  return (
    <label title="Width">
      <NumberBox
        aria-label="Width"
        value={roundTo(distance(polygon[0], polygon[1]), 0.01)}
        change={(width) => width !== undefined && change(width)}
      />
      <span class="unit">m</span>
    </label>
  );
}
