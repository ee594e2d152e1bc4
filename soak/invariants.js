// What every answer holds to, however hostile the question. A message names the kind of fault, never the case.
import { ok } from "node:assert";
import { generateBlock, planBuilding } from "frontage";
import { area, distance, gap, perimeter, signedArea, stray, sum } from "./plane.js";
import * as wetness from "./wetness.js";

/** Metres. */
const SLACK = 0.05;

const isUnique = (items) => new Set(items.map((item) => item.id)).size === items.length;
const liesIn = (ring, outer) => ring.every((point) => stray(point, outer) < SLACK);

export function isFinite(value) {
  if (typeof value === "number") return Number.isFinite(value);
  if (ArrayBuffer.isView(value)) return !(value instanceof Float32Array) || value.every(Number.isFinite);
  return typeof value !== "object" || value === null || Object.values(value).every(isFinite);
}

/** What one generator hands to the next must never be refused. */
function accepted(generate, input, what) {
  try {
    return generate(input);
  } catch (error) {
    ok(error.name !== "FrontageError", `${what} is refused at ${error.path}`);
    throw error;
  }
}

export function block({ lots, insetOutline, kept }, input) {
  const tolerance = 0.01 * sum(insetOutline.map((land) => perimeter(land.polygon))) + 0.01;
  ok(isUnique(lots), "lots share an id");
  ok(Math.abs(sum(lots.map(area)) - sum(insetOutline.map(area))) < tolerance, "lots do not tile the land");
  ok(
    lots.every((lot) => signedArea(lot.polygon) > 0),
    "a lot is not anticlockwise",
  );
  const built = lots.filter((lot) => lot.building);
  for (const lot of built) ok(liesIn(lot.building.footprint, lot.polygon), "a footprint leaves its lot");
  const { building } = built[input.seed % built.length] ?? {};
  if (building && input.seed % 3 === 0) plan(accepted(planBuilding, building, "a lot's building"));
  if (input.seed % 8 === 1) {
    const again = accepted(generateBlock, { ...input, kept }, "kept");
    ok(again.lots.length === lots.length, "passing kept back changes the lots");
  }
}

export function plan({ cellar, floors, attic, roof }) {
  const levels = [cellar, ...floors, attic].filter(Boolean);
  const rooms = levels.flatMap((floor) => floor.rooms);
  ok(rooms.length > 0 && isUnique(rooms), "rooms are missing or share an id");
  ok(roof.faces.length > 0, "there is no roof");
  for (const floor of levels) {
    const parts = [floor, ...(floor.detached ?? [])];
    for (const room of floor.rooms)
      ok(area(room) > 0 && parts.some(({ outline }) => liesIn(room.polygon, outline)), "a room leaves its floor");
    const roomOf = (piece) => floor.rooms.find((room) => room.id === piece.room);
    for (const piece of floor.furniture) ok(liesIn(piece.polygon, roomOf(piece).polygon), "furniture leaves its room");
    const terraces = floor.rooms.filter((room) => room.outdoors).map((room) => room.polygon);
    const facesAir = (point) =>
      [...parts.flatMap(({ outline, holes }) => [outline, ...holes]), ...terraces].some(
        (ring) => gap(point, ring) < SLACK,
      );
    for (const { polygon } of floor.windows) ok(polygon.filter(facesAir).length >= 2, "a window misses its wall");
  }
  if (rooms[0].purpose === "openHall") return ok(floors[0].posts.length > 0, "a roof stands on nothing");
  ok(
    floors[0].doors.some((door) => door.main),
    "there is no main door",
  );
  const ways = levels.flatMap((floor) => [...floor.doors, ...floor.stairs]);
  const reached = new Set([null]);
  for (const id of reached) {
    for (const { from, to } of ways) if (from === id || to === id) reached.add(from).add(to);
  }
  ok(reached.size === rooms.length + 1, "a room cannot be reached");
}

export function building(result, input) {
  plan(result);
  if (input.height && !result.warnings.some(({ code }) => code === "heightMissed")) {
    const top = result.roof.faces.flat().reduce((top, [, , up]) => Math.max(top, up), -Infinity);
    ok(Math.abs(top - result.floors[0].elevation - input.height) < 0.03, "a building misses its height");
  }
  const again = accepted(planBuilding, { ...input, layout: result.layout }, "a plan's layout");
  const isSame = (part) => JSON.stringify(again[part]) === JSON.stringify(result[part]);
  ok(["cellar", "floors", "attic", "roof", "chimneys"].every(isSame), "a layout gives another plan");
}

export function row({ gaps }) {
  for (const wall of gaps.flatMap((gap) => [gap.front, gap.rear])) {
    wall.forEach(({ a, template, scale }, i) => {
      ok(i === 0 || distance(wall[i - 1].b, a) < SLACK, "a wall has a hole");
      ok(template === "filler" || (scale > 0.649 && scale < 1.401), "a wall piece is stretched too far");
    });
  }
}

export function sidewalk({ pieces }, { maxPieces = 2000, width = 2, pieceLength = 2.5 }) {
  ok(pieces.length <= maxPieces, "there are more pieces than the cap");
  for (const { kind, corners } of pieces) {
    ok(kind !== "pizza" || corners.length === 3, "a wedge is no triangle");
    const fromAbove = corners.map((corner) => corner.slice(0, 2));
    ok(
      kind !== "rect" || Math.abs(perimeter(fromAbove) - 2 * (width + pieceLength)) < SLACK,
      "a slab has a wrong size",
    );
  }
}

export function bricks({ bricks }) {
  for (const { order } of bricks) ok(order >= 0 && order <= 1, "a brick's order is out of range");
}

export function town(result, input) {
  const { blocks, districts, streets } = result;
  const { seed } = input;
  wetness.town(result, input);
  for (const { path, heights, stepped, rank, level } of streets) {
    ok(heights.length === path.length && stepped.length === path.length - 1, "a street lacks heights");
    ok(rank !== "main" || !stepped.includes(true), "a main street has steps");
    const gradient = (i) => Math.abs(heights[i + 1] - heights[i]) / Math.max(distance(path[i], path[i + 1]), 1);
    ok(level !== 0 || stepped.every((_, i) => gradient(i) < 0.7), "a street is steeper than a stair");
  }
  ok(isUnique(blocks), "blocks share an id");
  ok(districts.flatMap((district) => district.blocks).length === blocks.length, "a block has no district");
  const some = blocks.filter((it, i) => it.edits || i % 4 === seed % 4).slice(0, 12);
  for (const each of some) block(accepted(generateBlock, each, "a town's block"), each);
}

export function world(result, document) {
  wetness.world(result, document);
  // Water alone lies over other ground.
  const surfaces = result.surfaces.filter(({ cover }) => cover !== "water");
  const isWellInside = (point, { polygon, holes }) =>
    stray(point, polygon) === 0 &&
    holes.every((hole) => stray(point, hole) > 0) &&
    [polygon, ...holes].every((ring) => gap(point, ring) > SLACK);
  for (const { polygon } of surfaces.filter((_, i) => i % Math.ceil(surfaces.length / 40) === 0)) {
    const point = [0, 1].map((axis) => (polygon[0][axis] + polygon[1][axis] + polygon[2][axis]) / 3);
    ok(surfaces.filter((surface) => isWellInside(point, surface)).length < 2, "ground is laid twice");
  }
}

export function scene({ batches, owners }) {
  for (const { indices, positions, matrices, owners: own } of batches) {
    ok(
      indices.every((index) => index < positions.length / 3) && own.every((index) => index < owners.length),
      "an index is out of range",
    );
    for (let at = 0; at < matrices.length; at += 16) {
      const [a, b, c, , d, e, f, , g, h, i] = matrices.subarray(at, at + 11);
      ok(a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g) > 0, "a matrix mirrors or flattens");
    }
  }
}

export function files({ files }) {
  for (const { name, bytes } of files) {
    const text = /\.(glb|png)$/.test(name) ? "" : new TextDecoder().decode(bytes);
    ok(bytes.length > 0 && !/[ ",](NaN|-?inf)[ ",]/.test(text), "a file is empty or holds no number where one belongs");
  }
}
