// Short inputs that ask for a great deal: scenes that are too large, crowded streets, and links that swell.
import { deflateSync } from "node:zlib";

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const linkOf = (text) => `#doc=${deflateSync(text, { level: 1 }).toString("base64url")}`;

/** To and fro across 9 km. */
const serpentine = (legs, apart) => times(legs + 1, (i) => [(i % 2) * 9000, i * apart]);
// prettier-ignore
const LANE = { path: [[0, 0], [30, 0]] };
const LADDERS = { added: times(2000, (i) => ({ kind: "ladder", from: [i, 0, 0], to: [i, 1, 40] })) };
const BRICKS = { detail: "bricks" };

const tower = (radius, more) => ({ circle: { center: [0, 0], radius }, height: 900, brickSize: [8, 8, 1], ...more });
const sidewalks = (count, more) => ({ sidewalks: times(count, () => ({ maxPieces: 100_000, ...more })) });
const hamlets = (more) => ({ towns: times(32, (seed) => ({ seed, radius: 4000, streets: [LANE], ...more })) });

/** A name, the list that holds the entry at fault, a document, and options. */
// prettier-ignore
export const VAST_SCENES = [
  ["a tower's scaffolding", "brickWalls", { brickWalls: [tower(600)] }, BRICKS],
  ["baked scaffolding", "brickWalls", { brickWalls: [tower(60, { scaffold: { bake: true } })] }, BRICKS],
  ["baked bricks", "brickWalls", { brickWalls: times(4, () => ({ path: serpentine(1, 0), height: 2, bake: true })) }],
  ["ladders on houses", "buildings", { buildings: times(40, () => ({ scaffold: LADDERS })) }, BRICKS],
  ["wide, thin slabs", "sidewalks", sidewalks(9, { path: serpentine(3, 80), width: 18, pieceLength: 0.3 })],
  ["the largest slabs", "sidewalks", sidewalks(20, { path: serpentine(20, 200), width: 20, pieceLength: 20 })],
  ["ordinary slabs", "sidewalks", sidewalks(14, { path: serpentine(19, 200), interpolation: "linear" })],
  ["infill", "rows", { rows: times(12, () => ({ street: serpentine(4, 200), spacing: 150, widestGap: 200 })) }, { detail: "exterior" }],
  ["the pavements of rows", "rows", { rows: times(80, () => ({ street: serpentine(5, 200), spacing: 200, widestGap: 1, catalogue: [{ name: "barn", size: [200, 9, 9] }] })) }, { detail: "exterior" }],
  ["countryside", "towns", hamlets({ countryside: true })],
  ["town walls", "towns", hamlets({ wall: true })],
  ["bridges", "towns", { towns: [{ streets: times(120, (i) => ({ level: 1, path: [[0, 60 * i], [9000, 60 * i]] })) }] }],
];

/** Streets that cross at shallow angles, each nearly every other. */
export const fan = (count) =>
  times(count, (i) => ({
    // prettier-ignore
    path: [[-400, i], [400, -5 * Math.floor(i / 5)]],
  }));

/** Streets from one point. */
export const star = (count) =>
  times(count, (i) => ({ path: [[0, 0], [Math.cos, Math.sin].map((of) => 300 * of((2 * Math.PI * i) / count))] }));

const repeated = (count, json) => `[${`${json},`.repeat(count - 1)}${json}]`;

/** A name, and what makes the JSON of a document of nearly the most values that a link may hold. */
export const SWOLLEN = [
  ["objects in extras", () => `{"buildings":[{"extras":${repeated(1_490_000, '{"a":0}')}}]}`],
  ["nested lists in extras", () => `{"buildings":[{"extras":${repeated(590_000, "[[[[0]]]]")}}]}`],
  ["points", () => `{"sidewalks":${repeated(49, `{"path":${repeated(10_000, "[0,0],[0,1]")}}`)}}`],
  ["edits", () => `{"blocks":${repeated(370, `{"outline":[],"edits":${repeated(2000, '{"at":[0,0]}')}}`)}}`],
];
