// A building's floor plans, as drawings.
import { exportSvg, type Document } from "frontage";
import type { Address } from "../entries/index.ts";

/** One SVG for each floor. The files do not come in the order of the floors, so each has its floor's number. */
export function sheetsOf(doc: Document, building: Address): { floor: number; drawing: Blob }[] {
  const { files } = exportSvg(doc, { only: [building], drawings: ["floorPlans"], sheets: "perFloor" });
  return files.map(({ name, bytes, mediaType }) => ({
    floor: Number(/-floor-(-?\d+)\.svg$/.exec(name)?.[1]),
    drawing: new Blob([bytes], { type: mediaType }),
  }));
}
