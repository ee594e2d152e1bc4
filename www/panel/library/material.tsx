// One of the user's own materials in the library's list.
import type { AssetImage } from "frontage/pack";
import { useEffect, useState } from "preact/hooks";
import { ColorBox } from "../../controls/colors.tsx";
import { MAPS, withoutSet } from "../../entries/library-files.ts";
import { entryIn } from "../../entries/library.ts";
import { art, missingFiles } from "../../state/art.ts";
import { library } from "../../state/document.ts";
import { changeEntry } from "../../state/library.ts";
import { Options } from "../options.tsx";
import { numberField, switchField } from "./fields.ts";
import { Replaces } from "./replaces.tsx";

const FIELDS = [
  numberField("metres", "Scale", "Metres across one repeat of its maps.", [0.1, 8, 0.1], "m", 1),
  numberField("metresUp", "Scale upward", "For maps that are not square.", [0.1, 8, 0.1], "m"),
  numberField("roughness", "Roughness", "From 0, a mirror, to 1, matte.", [0, 1, 0.05], undefined, 1),
  numberField("metalness", "Metalness", "1 for bare metal.", [0, 1, 0.05], undefined, 0),
  numberField("opacity", "Opacity", "Under 1 it is seen through, as glass is.", [0, 1, 0.05], undefined, 1),
];
const TINT = switchField("tint", "Keeps their colours", "They multiply its own.");

function useAddressOf(image: AssetImage | undefined): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = image && URL.createObjectURL(new Blob([image.bytes], { type: image.mediaType }));
    setAddress(made);
    return () => void (made && URL.revokeObjectURL(made));
  }, [image?.id]);
  return address;
}

export function MaterialSummary({ name }: { name: string }) {
  const material = entryIn(library.value, "materials", name) ?? {};
  const address = useAddressOf(material.colorMap ? art.value.assets?.images[material.colorMap] : undefined);
  if (MAPS.some((map) => missingFiles.value.includes(material[map] ?? "")))
    return <small class="caution">file missing</small>;
  return address ? (
    <img class="sample" src={address} alt="" />
  ) : (
    <i class="sample" style={{ background: material.color ?? "#ffffff" }} />
  );
}

export function MaterialSettings({ name }: { name: string }) {
  const material = entryIn(library.value, "materials", name) ?? {};
  const change = (change: object, gesture?: object) => changeEntry("materials", name, change, gesture);
  return (
    <>
      <p class="help">{MAPS.flatMap((map) => (material[map] ? withoutSet(material[map]) : [])).join(", ")}</p>
      <label class="control row">
        Colour
        <ColorBox
          label="Colour"
          value={material.color ?? "#ffffff"}
          change={(color, gesture) => change({ color }, gesture)}
        />
      </label>
      <Options fields={FIELDS} input={material} chosen={{ metresUp: material.metres ?? 1 }} change={change} />
      <Replaces table="materials" name={name} replaced={material.replaces} />
      {!!material.replaces?.length && <Options fields={[TINT]} input={material} change={change} />}
    </>
  );
}
