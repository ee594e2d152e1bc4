// An input just past each limit of docs/limits.md: a name, the figure, and what makes the call.
import * as frontage from "frontage";
import { area, box, fileOf, line, points } from "./maps.js";
import { linkOf } from "./vast.js";

const many = (count, item) => Array(count).fill(item);
const square = (side) => box(0, 0, side, side).slice(1);
const circle = (count, radius = 500) =>
  Array.from({ length: count }, (_, i) => [Math.cos, Math.sin].map((of) => radius * of((2 * Math.PI * i) / count)));
const zigzag = (legs) => Array.from({ length: legs + 1 }, (_, i) => [(i % 2) * 9000, i * 40]);

const block = (more) => ["generateBlock", { outline: square(90), ...more }];
const link = (document) => ["decodeLink", linkOf(JSON.stringify(document))];
const houses = (count, more) => ({ buildings: many(count, { footprint: square(9), ...more }) });
const blocks = (count) => ({ blocks: many(count, { outline: square(2400) }) });
const HOUSE = area(box(0, 0, 9, 9), { building: "yes" });

// prettier-ignore
export const EXCESSES = [
  ["a wide outline", 10_000, () => block({ outline: square(10_001) })],
  ["an outline's points", 5000, () => block({ outline: circle(200_000) })],
  ["points with holes", 10_000, () => block({ holes: many(11, circle(1000)) })],
  ["a block's lots", 4000, () => block({ outline: square(9900) })],
  ["a block's edits", 2000, () => block({ edits: many(2001, { at: [0, 0] }) })],
  ["storeys", 60, () => ["planBuilding", { storeys: 61 }]],
  ["a footprint", 20_000, () => ["planBuilding", { footprint: square(142) }]],
  ["floor", 65_000, () => ["planBuilding", { footprint: square(100), storeys: 7 }]],
  ["a custom kind", 32_000, () => ["planBuilding", { kind: { extends: "inn", styles: many(64, frontage.styles().timber) } }]],
  ["a district's extras", 1000, () => ["generateTown", { districts: { poor: { block: { extras: many(500, [0]) } } } }]],
  ["a row's street", 50_000, () => ["fillRow", { street: zigzag(6) }]],
  ["a sidewalk's length", 200_000, () => ["populateSidewalk", { path: zigzag(23) }]],
  ["a sidewalk's points", 20_000, () => ["populateSidewalk", { path: circle(20_001) }]],
  ["a wall's bricks", 500_000, () => ["layBricks", { path: zigzag(1), height: 9 }]],
  ["a town's blocks", 16_000, () => ["generateTown", { radius: 4000, blockSize: 50 }]],
  ["a town's streets", 20_000, () => ["generateTown", { streets: many(20_001, { path: zigzag(1) }) }]],
  ["a town's length of street", 1500, () => ["generateTown", { streets: many(170, { path: zigzag(1) }) }]],
  ["a link of empty buildings", 10_000, () => link({ buildings: many(200_000, {}) })],
  ["a link of the largest blocks", 250_000, () => link({ blocks: many(2000, { outline: square(9400) }) })],
  ["a link of long rows", 250_000, () => link({ rows: many(2000, { plot: square(9000), widestGap: 1 }) })],
  ["a link of wide infill", 1_000_000, () => link({ rows: many(2000, { street: zigzag(5), spacing: 200 }) })],
  ["a link of long sidewalks", 1_000_000, () => link({ sidewalks: many(5000, { path: zigzag(4), pieceLength: 0.3, maxPieces: 1e5 }) })],
  ["a link of the largest walls", 5_000_000, () => link({ brickWalls: many(2000, { path: zigzag(1) }) })],
  ["a link of the largest towns", 16_000, () => link({ towns: many(32, { radius: 3600 }) })],
  ["a link that swells", 16, () => ["decodeLink", linkOf(" ".repeat(17 << 20))]],
  ["a link of many values", 3_000_000, () => ["decodeLink", linkOf(`{"blocks":[{"extras":[${"[0],".repeat(2e6)}0]}]}`)]],
  ["an argument's values", 3_000_000, () => block({ extras: new Uint8Array(3_000_000) })],
  ["a scene as massing", 20_000, () => ["buildScene", blocks(21), { detail: "massing" }]],
  ["a scene of exteriors", 5000, () => ["buildScene", houses(5001), { detail: "exterior" }]],
  ["a scene of large interiors", 2000, () => ["buildScene", houses(170, { footprint: square(140) }), { detail: "interior" }]],
  ["a scene in bricks", 200, () => ["buildScene", houses(201), { detail: "bricks" }]],
  ["a town as one GLB", 1200, () => ["exportGlb", { towns: [{ radius: 600 }] }, { detail: "exterior" }]],
  ["floor plans", 2000, () => ["exportSvg", houses(2001), { drawings: ["floorPlans"] }]],
  ["a map of rooms", 5000, () => ["exportGeoJson", houses(420, { footprint: square(140) }), { detail: "interior" }]],
  ["battle maps", 200, () => ["exportVtt", houses(201)]],
  ["a battle map's pixels", 25, () => ["exportVtt", houses(1), { pixelsPerSquare: 512 }]],
  ["a map's file", 32, () => ["importGeoJson", " ".repeat(32_000_001)]],
  ["a wide map", 10, () => ["importGeoJson", fileOf([HOUSE, line(points(0, 0, 11_000, 0), { highway: "primary" })])]],
  ["a map's blocks", 2000, () => ["importGeoJson", fileOf(many(2001, HOUSE)), { polygons: "blocks" }]],
];

export const attempt = ([name, ...given]) => frontage[name](...given);
