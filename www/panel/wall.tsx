// The settings of a brick wall, and the numbers of its removals.
import type { BrickWallInput, Removal } from "frontage";
import { Plus, Trash2 } from "lucide-preact";
import { IconButton } from "../controls/buttons.tsx";
import { NumberBox } from "../controls/editors.tsx";
import type { Entry } from "../entries/index.ts";
import { newRemoval } from "../entries/wall.ts";
import { changeWall } from "../handles/wall.tsx";
import { defaultOf, fieldsOf } from "../schema.ts";
import { GroupedOptions } from "./options.tsx";

type Triple = [number, number, number];

interface NumbersProps {
  title: string;
  /** The label over each field. */
  names: string[];
  values: readonly number[];
  change: (values: Triple, gesture?: object) => void;
  /** What they are of, for those who hear a field without seeing its row. */
  of: string;
}

function Numbers({ title, names, values, change, of }: NumbersProps) {
  return (
    <div class="control numbers">
      <h3>{title}</h3>
      {names.map((name, i) => (
        <label>
          {name}
          <NumberBox
            aria-label={`${name} of ${of}`}
            value={values[i] ?? 0}
            change={(value, gesture) => value !== undefined && change(values.with(i, value) as Triple, gesture)}
          />
        </label>
      ))}
    </div>
  );
}

export function WallSettings({ entry }: { entry: Entry }) {
  const wall = entry as Entry<BrickWallInput>;
  const { circle, removals = [], brickSize = defaultOf("BrickWallInput", "brickSize") as Triple } = wall.input;
  const change = (change: BrickWallInput, gesture?: object) => changeWall(wall, change, gesture);
  const setRemovals = (all: Removal[], gesture?: object) =>
    change({ removals: all.length > 0 ? all : undefined }, gesture);
  const fields = fieldsOf("BrickWallInput").filter(({ name }) => !circle || name !== "closed");
  return (
    <GroupedOptions fields={fields} input={wall.input} change={change}>
      <Numbers
        title="Brick, m"
        names={["Length", "Height", "Depth"]}
        of="a brick"
        values={brickSize}
        change={(brickSize, gesture) => change({ brickSize }, gesture)}
      />
      {circle && (
        <Numbers
          title="Circle, m"
          names={["Radius"]}
          of="the wall"
          values={[circle.radius]}
          change={([radius], gesture) => change({ circle: { ...circle, radius } }, gesture)}
        />
      )}
      {removals.map((removal, index) => (
        <RemovalSettings
          removal={removal}
          number={index + 1}
          change={(change, gesture) => setRemovals(removals.with(index, { ...removal, ...change }), gesture)}
          remove={() => setRemovals(removals.toSpliced(index, 1))}
        />
      ))}
      <button type="button" class="wide" onClick={() => setRemovals([...removals, newRemoval(wall.input)])}>
        <Plus />
        Add a removal box
      </button>
      <p class="help">A box takes bricks out, for a door, a window or a ruin.</p>
    </GroupedOptions>
  );
}

interface RemovalProps {
  removal: Removal;
  number: number;
  change: (change: Partial<Removal>, gesture?: object) => void;
  remove: () => void;
}

function RemovalSettings({ removal, number, change, remove }: RemovalProps) {
  const [of, { center, size, rotation = 0, pitch = 0, roll = 0 }] = [`box ${number}`, removal];
  return (
    <div class="removal-settings" role="group" aria-label={`Box ${number}`}>
      <strong>Box {number}</strong>
      <IconButton icon={Trash2} label={`Delete box ${number}`} onClick={remove} />
      <Numbers
        {...{
          title: "Middle, m",
          names: ["East", "North", "Up"],
          values: [center[0] ?? 0, center[1] ?? 0, center[2] ?? 0],
          of,
        }}
        change={(center, gesture) => change({ center }, gesture)}
      />
      <Numbers
        {...{ title: "Size, m", names: ["Width", "Height", "Depth"], values: size, of }}
        change={(size, gesture) => change({ size }, gesture)}
      />
      <Numbers
        {...{ title: "Turn, °", names: ["Rotation", "Pitch", "Roll"], values: [rotation, pitch, roll], of }}
        change={([rotation, pitch, roll], gesture) => change({ rotation, pitch, roll }, gesture)}
      />
    </div>
  );
}
