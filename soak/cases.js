// A case is a call, `[function's name, ...arguments]`: made from its number, and judged by the invariants.
import { AssertionError } from "node:assert";
import * as frontage from "frontage";
import { diceFor } from "./dice.js";
import * as inputs from "./inputs.js";
import * as invariants from "./invariants.js";
import { someLibrary } from "./libraries.js";
import { someOf } from "./options.js";
import * as wetness from "./wetness.js";

const CODES = ["invalidInput", "tooLarge", "doesNotFit"];
const DETAILS = ["massing", "facades", "exterior", "interior", "bricks"];

let schemas;

function sceneArguments(dice) {
  const document = inputs.document(dice);
  const detail = document.towns ? "massing" : dice.pick(DETAILS);
  return [{ ...document, library: dice.chance(0.4) ? someLibrary(dice) : undefined }, { detail }];
}

/** Several entries, most of which lie on one another; or else a whole town by water. */
function worldArguments(dice) {
  if (dice.chance(dice.isWet ? 0.4 : 0.1)) return [inputs.townByWater(dice), { detail: "massing" }];
  const document = {};
  for (const [list, entries] of dice.some(2, 4, () => Object.entries(inputs.document(dice))).flat()) {
    if (list === "terrain") document.terrain ??= entries;
    else (document[list] ??= []).push(...entries.map((entry) => ({ ...entry, id: undefined })));
  }
  return [document, { detail: dice.pick(["massing", "exterior"]) }];
}

function townArgument(dice) {
  if (!dice.chance(dice.isWet ? 0.4 : 0.1)) return inputs.town(dice);
  const { towns, terrain } = inputs.townByWater(dice);
  return { ...towns[0], terrain };
}

function exported(format, share) {
  const make = (dice) => {
    schemas ??= frontage.exportSchemas();
    const { towns, ...document } = inputs.document(dice);
    const options = someOf(dice, schemas[format], 0.2);
    return towns && format !== "vtt" ? [{ towns, terrain: document.terrain }, {}] : [document, options];
  };
  return { share, make, check: invariants.files };
}

const generated = (share, input, check) => ({ share, make: (dice) => [input(dice)], check });

/** Shares are of 10,000 cases. */
export const FUNCTIONS = {
  generateBlock: generated(2900, inputs.block, invariants.block),
  planBuilding: generated(1800, inputs.building, invariants.building),
  fillRow: generated(1700, inputs.row, invariants.row),
  populateSidewalk: generated(1900, inputs.sidewalk, invariants.sidewalk),
  layBricks: generated(1135, inputs.brickWall, invariants.bricks),
  generateTown: generated(120, townArgument, invariants.town),
  resolveWaters: generated(60, inputs.wetTerrain, wetness.waters),
  cropTerrain: { share: 40, make: inputs.crop, check: wetness.crops },
  resolveWorld: { share: 100, make: worldArguments, check: invariants.world },
  buildScene: { share: 220, make: sceneArguments, check: invariants.scene },
  exportGlb: exported("glb", 4),
  exportSvg: exported("svg", 8),
  exportGeoJson: exported("geojson", 8),
  exportCsv: exported("csv", 4),
  exportVtt: exported("vtt", 1),
};

/** With `isWet`, every case has a terrain, and every terrain has water. */
export function makeCase(salt, number, names = Object.keys(FUNCTIONS), isWet = false) {
  const dice = { ...diceFor(`${salt} ${number}`), isWet };
  let left = dice.between(0, 1) * names.reduce((total, name) => total + FUNCTIONS[name].share, 0);
  const name = names.find((name) => (left -= FUNCTIONS[name].share) < 0);
  return JSON.parse(JSON.stringify([name, ...FUNCTIONS[name].make(dice)]));
}

/** @returns `{}` for a sound answer, `{ refusal }` for a clear error, and otherwise `{ fault }` */
export function judge([name, ...args]) {
  const { error: log } = console;
  let panic;
  console.error = (message) => (panic = String(message).split("\n", 2).join(" "));
  try {
    const result = frontage[name](...args);
    if (!invariants.isFinite(result)) return { fault: "a number is not finite" };
    FUNCTIONS[name].check(result, ...args);
    return {};
  } catch (error) {
    if (error.name === "FrontageError" && CODES.includes(error.code)) return { refusal: error.code };
    return { fault: panic ?? (error instanceof AssertionError ? error.message : String(error)) };
  } finally {
    console.error = log;
  }
}
