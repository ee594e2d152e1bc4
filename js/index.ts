// The package's entry. Every name here is public for good; nothing else of the wasm module is.
import * as core from "./core/core.js";
import { afterInit } from "./init.js";

export type * from "./core/core.js";
export * from "./formats.js";
export type { Assets } from "./assets.js";
export type { FrontageError } from "./error.js";
export { init as default, type WasmSource } from "./init.js";

/** Splits an outline into lots, with a building on each one that has a street. */
export const generateBlock = afterInit(core.generateBlock);
/** Plans one building: its floors, rooms, openings, stairs, furniture and roof. */
export const planBuilding = afterInit(core.planBuilding);
/** Changes one thing in a building's plan. Give the result's `layout` to the building to keep the change. */
export const editPlan = afterInit(core.editPlan);
/** Closes the gaps between houses with walls and roofs, placing the houses first if asked. */
export const fillRow = afterInit(core.fillRow);
/** Paves a path with slabs, wedges and cut pieces. */
export const populateSidewalk = afterInit(core.populateSidewalk);
/** Lays a wall brick by brick, each with its turn. */
export const layBricks = afterInit(core.layBricks);
/** Lays out a town: streets, squares, districts, a wall, and the input of each block. */
export const generateTown = afterInit(core.generateTown);
/** The table of built-in themes. */
export const themes = afterInit(core.themes);
/** The table of the old town's districts. */
export const districts = afterInit(core.districts);
/** The table of built-in building kinds. */
export const kinds = afterInit(core.kinds);
/** The kinds of furniture that can be placed by hand, and the sets that rooms are furnished from. */
export const furniture = afterInit(core.furniture);
/** The table of built-in styles. */
export const styles = afterInit(core.styles);
/** The built-in parts, fittings and rules, and the names that rules use. */
export const library = afterInit(core.library);
/** Each built-in part as one batch of its name, with its pivot on the origin. */
export const buildParts = afterInit(core.buildParts);
/** The materials that batches name, each with its generated textures. */
export const materials = afterInit(core.materials);
/** The buildings, surfaces, walls and props that a document's scenes and exports are made of. */
export const resolveWorld = afterInit(core.resolveWorld);
/** A document's floor-area ratio, coverage, dwellings, floor by use and parking: in all, by entry and by building. */
export const measure = afterInit(core.measure);
/** The sun over a document's `geo`, at its view's `date` and `hour`. Null if it has no place on the earth. */
export const sunPosition = afterInit(core.sunPosition);
/** The height of the finished ground at each point, for placing things of your own. */
export const groundAt = afterInit(core.groundAt);
/** For each box, a small terrain that has the document's finished ground there. */
export const cropTerrain = afterInit(core.cropTerrain);
/** The outline and the level of each water of a terrain, given or generated. */
export const resolveWaters = afterInit(core.resolveWaters);
/** The contour lines of a document's finished ground, within a box. */
export const contourLines = afterInit(core.contourLines);
/** Turns a document into batches of instanced meshes, Y up. */
export const buildScene = afterInit(core.buildScene);
/** The JSON Schema of each export's options, with their labels, help, units, limits and defaults. */
export const exportSchemas = afterInit(core.exportSchemas);
/** Turns a GeoJSON file into a document: lines into streets, and polygons into blocks, lots or buildings. */
export const importGeoJson = afterInit(core.importGeoJson);
/** Turns OSM XML or Overpass JSON into a document. */
export const importOsm = afterInit(core.importOsm);
/** Turns several maps of one place, in any of the formats, into one document. */
export const importMaps = afterInit(core.importMaps);
/** Turns a GeoTIFF, an Esri ASCII grid, a grey PNG, or a Terrarium or Mapbox tile into the terrain of a document. */
export const importHeights = afterInit(core.importHeights);
/** Whether a file that starts with these bytes is one for `importHeights`, and no map or document. */
export const isHeightFile = afterInit(core.isHeightFile);
/** Metres east and north of a document's origin, for `[lon, lat]` or a point of its grid. */
export const toLocal = afterInit(core.toLocal);
/** The `[lon, lat]` of a point of a document. */
export const toLonLat = afterInit(core.toLonLat);
/** The part of a link after "#" that holds this document. */
export const encodeLink = afterInit(core.encodeLink);
/** The document held by a link, or by its part after "#". */
export const decodeLink = afterInit(core.decodeLink);
/** The JSON Schema of a document, with each option's label, help, unit, limits and default. */
export const documentSchema = afterInit(core.documentSchema);
