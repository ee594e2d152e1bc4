// One of the user's own parts in the library's list.
import type { Slot } from "frontage";
import { useId } from "preact/hooks";
import { Choice } from "../../controls/editors.tsx";
import { withoutSet } from "../../entries/library-files.ts";
import { entryIn } from "../../entries/library.ts";
import type { Field } from "../../schema.ts";
import { art, hasMesh, isReadingArt } from "../../state/art.ts";
import { library } from "../../state/document.ts";
import { changeEntry, putInSlot, slotOf, styleForParts } from "../../state/library.ts";
import { inWords } from "../../words.ts";
import { Options } from "../options.tsx";
import { numberField, switchField } from "./fields.ts";
import { PartPicture } from "./part-picture.tsx";
import { Replaces } from "./replaces.tsx";
import { slotsInOrder } from "./style-slots.tsx";

const FIT: Field = {
  name: "fit",
  title: "Fit",
  help: "A fixed part is never scaled, and its opening is cut to fit it.",
  default: undefined,
  isSwitchable: false,
  shape: { kind: "choice", choices: ["fixed", "stretched", "repeated"] },
};
const OPENING = [
  numberField("width", "Opening width", "The hole that a window or a door needs.", [0.3, 4, 0.05], "m"),
  numberField("height", "Opening height", "", [0.3, 4, 0.05], "m"),
];
const PLACING = [
  numberField("sill", "Sill", "From the floor up to the hole of a fixed window.", [0, 2, 0.05], "m"),
  switchField("recessed", "Recessed", "Sets a window back in the wall."),
  switchField("tint", "Takes paint", "The style's colours multiply its own."),
];

const twoPlaces = (metres: number) => Number(metres.toFixed(2));

export function PartSummary({ name }: { name: string }) {
  const { members, size } = entryIn(library.value, "parts", name) ?? {};
  if (!members && !hasMesh(name) && !isReadingArt.value) return <small class="caution">file missing</small>;
  const slot = slotOf(name);
  return <small>{slot ? inWords(slot) : members ? "assembly" : `${size?.map(twoPlaces).join(" × ")} m`}</small>;
}

export function PartSettings({ name }: { name: string }) {
  const id = useId();
  const part = entryIn(library.value, "parts", name) ?? {};
  const { size = [], file, node, members } = part;
  const change = (change: object, gesture?: object) => changeEntry("parts", name, change, gesture);
  const [width, height] = part.opening ?? [];
  const [wholeWidth = 1, wholeHeight = 1] = size.map(twoPlaces);
  const changeOpening = (side: Record<string, unknown>, gesture?: object) => {
    const next = { width, height, ...side };
    const opening = [next.width ?? wholeWidth, next.height ?? wholeHeight];
    change({ opening: opening[0] === wholeWidth && opening[1] === wholeHeight ? undefined : opening }, gesture);
  };
  const mesh = hasMesh(name) ? art.value.assets?.meshes[name] : undefined;
  return (
    <>
      <div class="control part-facts">
        {mesh && <PartPicture mesh={mesh} />}
        <p class="help">
          {size.length > 0 && <span>{size.map(twoPlaces).join(" × ")} m</span>}
          {file && <span>{[withoutSet(file), node].filter(Boolean).join(", ")}</span>}
          {mesh && <span>From the front. The cross is its pivot.</span>}
        </p>
      </div>
      <div class="control">
        <div class="row spread">
          <label for={id}>Slot</label>
          <Choice
            id={id}
            value={slotOf(name)}
            choices={slotsInOrder()}
            automatic="None"
            change={(slot) => putInSlot(name, slot as Slot | undefined)}
          />
        </div>
        <p class="help">
          {styleForParts.value === undefined
            ? "Makes a style with it there, for every building."
            : `In the style “${styleForParts.value}”.`}
        </p>
      </div>
      <Options
        fields={[FIT]}
        input={part}
        chosen={{ fit: members ? "stretched" : part.replaces?.length ? undefined : "fixed" }}
        change={change}
      />
      <Options
        fields={OPENING}
        input={{ width, height }}
        chosen={{ width: wholeWidth, height: wholeHeight }}
        change={changeOpening}
      />
      <Options fields={PLACING} input={part} change={change} />
      <Replaces table="parts" name={name} replaced={part.replaces} />
    </>
  );
}
