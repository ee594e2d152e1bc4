// The gallery's sheet of the twelve roofs.
import { documentSchema } from "frontage";

// prettier-ignore
const PLOT = [[0, 0], [11, 0], [11, 8.5], [0, 8.5]];
/** A tower would hide the roof. */
const KIND = { extends: "townhouse", towerChance: 0 };
const STYLES = ["timber", "plaster", "stone", "weatherboard", "brick"];

function house(roof, index) {
  const building = { kind: KIND, style: STYLES[index % STYLES.length], seed: roof, storeys: 2, roof };
  const doc = { buildings: [{ ...building, footprint: PLOT, front: [PLOT.slice(0, 2)] }] };
  return { label: roof, doc, frame: { azimuth: 38, elevation: 14 } };
}

export const ROOF_SCENES = {
  roofs: { columns: 4, tiles: documentSchema().$defs.RoofForm.enum.map(house), inDocs: true },
};
