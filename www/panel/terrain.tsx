// The settings of the land: generated hills, imported heights, and what has been sculpted.
import type { HeightGrid } from "frontage";
import { EDITS, TOOLS } from "../commands.ts";
import { PageSwitch } from "../controls/control.tsx";
import { pickHeights } from "../importing/files.ts";
import { fieldsOf } from "../schema.ts";
import { doc, postponed } from "../state/document.ts";
import { changeHorizon, changeRelief, markCount, removeGeo, removeGrid, switchHills } from "../state/terrain.ts";
import { isSculpting } from "../tools/sculpting.ts";
import { counted, wholeNumber } from "../words.ts";
import { Options, Row } from "./options.tsx";

/** Metres, as the core has it. */
const USUAL_HORIZON = 4000;

export function TerrainSettings() {
  // With the value of a slider that is still held.
  const { terrain, geo } = postponed.value?.doc ?? doc.value;
  const { relief, grid } = terrain ?? {};
  return (
    <>
      <PageSwitch
        title="Hills"
        help={grid ? "Generated from a seed, on top of the imported heights." : "Generated from a seed."}
        isOn={relief !== undefined}
        set={switchHills}
      />
      {relief && <Options fields={fieldsOf("Relief")} input={relief} change={changeRelief} />}
      {grid && <Row title="Imported heights" help={sizeInWords(grid)} label="Remove" run={removeGrid} />}
      {!grid && <Row title="Real ground" label="Import heights" run={pickHeights} />}
      {!grid && geo && <Row title="Place on the map" label="Take it off" run={removeGeo} />}
      {!isSculpting.value && <Row title="Shape it by hand" label="Sculpt" run={TOOLS.sculpt.run} />}
      {!isSculpting.value && (
        <Row
          title="Water"
          help="Canals, lakes and coasts are under More."
          label="Draw a river"
          run={TOOLS.drawRiver.run}
        />
      )}
      {markCount.value > 0 && (
        <Row title={counted(markCount.value, "stroke")} label="Clear all" run={EDITS.clearMarks.run} />
      )}
      {terrain && (
        <Options
          fields={fieldsOf("Terrain")}
          input={terrain}
          chosen={{ horizon: USUAL_HORIZON }}
          change={changeHorizon}
        />
      )}
    </>
  );
}

/** Packed heights do not tell their rows without being unpacked. */
function sizeInWords({ cell, columns, heights }: HeightGrid): string {
  const [east = 0, north = east] = [cell].flat();
  const apart = `${Number(east.toPrecision(3))} m apart`;
  const width = wholeNumber((columns - 1) * east);
  if (typeof heights === "string") return `${width} m wide: ${wholeNumber(columns)} heights across, ${apart}.`;
  const rows = heights.length / columns;
  return `${width} × ${wholeNumber((rows - 1) * north)} m: ${wholeNumber(columns)} × ${wholeNumber(rows)} heights, ${apart}.`;
}
