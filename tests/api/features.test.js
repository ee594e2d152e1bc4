// What tells one building from another: its rooms, its shape, and what breaks up its outline.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, planBuilding } from "frontage";

await init();

const SEEDS = [0, 1, 2, 3];
const PLAIN = { extends: "manor", bayChance: 0, diagonalChance: 0, terraceChance: 0, towerChance: 0 };

const plans = (input) => SEEDS.map((seed) => planBuilding({ ...input, seed }));
const roomFor = ({ rooms }, purpose) => rooms.find((room) => room.purpose === purpose);
const edgesOf = (ring) => ring.map(([x, y], i) => [x - ring.at(i - 1)[0], y - ring.at(i - 1)[1]]);
const slantedEdges = (ring) => edgesOf(ring).filter(([east, north]) => Math.abs(east * north) > 0.1).length;
const spanOf = (ring, axis) => [Math.min, Math.max].map((end) => end(...ring.map((point) => point[axis])));
const middleOf = (ring) => [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length);

/** The heights of the vertices of a building's merged meshes that lie over a ring's box, in centimetres. */
function heightsOver(building, ring) {
  const [[west, east], [south, north]] = [0, 1].map((axis) => spanOf(ring, axis));
  const heights = new Set();
  for (const { positions, ownerRanges } of buildScene({ buildings: [building] }, { origin: [0, 0] }).batches) {
    for (let i = 0; ownerRanges && i < positions.length; i += 3) {
      const [x, up, z] = positions.subarray(i, i + 3);
      if (x > west - 1 && x < east + 1 && -z > south - 1 && -z < north + 1) heights.add(Math.round(100 * up));
    }
  }
  return heights;
}

test("an inn, a temple and a bank have the rooms of their trade, each on its floor", () => {
  const wanted = {
    inn: [
      ["taproom", "kitchen", "store", "bedroom"],
      ["corridor", "guestRoom"],
    ],
    temple: [["nave", "sanctum", "vestry"]],
    bank: [["hall", "office", "vault"]],
  };
  for (const [kind, levels] of Object.entries(wanted)) {
    for (const { floors } of plans({ kind })) {
      const missing = levels.flatMap((purposes, level) => purposes.filter((it) => !roomFor(floors[level], it)));
      assert.deepEqual(missing, [], kind);
    }
  }
});

test("a forge opens onto the yard as well as the street", () => {
  for (const [ground] of plans({ kind: "smithy" }).map(({ floors }) => floors)) {
    const outer = ground.doors.filter(({ from, to }) => from === null && to === roomFor(ground, "forge").id);
    assert.deepEqual(outer.map(({ main }) => main).sort(), [false, true]);
  }
});

test("the keeper has room behind the counter", () => {
  for (const [ground] of plans({ kind: "inn" }).map(({ floors }) => floors)) {
    const { id, polygon } = roomFor(ground, "taproom");
    const pieces = ground.furniture.filter(({ room, solid }) => room === id && solid);
    const [a, b, c] = pieces.find(({ kind }) => kind === "counter").polygon;
    const depth = Math.hypot(c[0] - b[0], c[1] - b[1]);
    const keeper = middleOf([a, b]).map((value, axis) => value - (0.45 * (c[axis] - b[axis])) / depth);
    const holds = (ring, margin) =>
      keeper.every((value, axis) => value > spanOf(ring, axis)[0] - margin && value < spanOf(ring, axis)[1] + margin);
    assert.ok(holds(polygon, -0.4) && !pieces.some((piece) => holds(piece.polygon, 0.4)));
  }
});

test("each named shape has its outline", () => {
  // Its corners, those of them on the corners of its box, and its holes.
  // prettier-ignore
  const shapes = { block: [4, 4, 0], L: [6, 3, 0], T: [8, 2, 0], U: [8, 4, 0], H: [12, 4, 0], cross: [12, 0, 0], courtyard: [4, 4, 1] };
  for (const [shape, expected] of Object.entries(shapes)) {
    for (const [{ outline, holes }] of plans({ kind: PLAIN, shape }).map(({ floors }) => floors)) {
      const outermost = outline.filter((corner) =>
        [0, 1].every((axis) => spanOf(outline, axis).includes(corner[axis])),
      );
      assert.deepEqual([outline.length, outermost.length, holes.length], expected, shape);
    }
  }
});

test("without a front, the main doors face south or east", () => {
  for (const { kind, floors } of ["cottage", "inn", "temple", "manor"].flatMap((kind) => plans({ kind }))) {
    for (const { polygon } of floors[0].doors.filter(({ main }) => main)) {
      const [outer, inner] = [middleOf(polygon.slice(0, 2)), middleOf(polygon.slice(2))];
      assert.ok(outer[0] - inner[0] - (outer[1] - inner[1]) > 0.1, kind);
    }
  }
});

test("a corner can be cut, and a bay stands out of the front with its windows", () => {
  for (const { floors } of plans({ kind: { ...PLAIN, diagonalChance: 1 }, shape: "block" })) {
    assert.deepEqual([floors[0].outline.length, slantedEdges(floors[0].outline)], [5, 1]);
  }
  for (const { floors } of plans({ kind: { ...PLAIN, bayChance: 1 }, shape: "block" })) {
    const [{ outline, windows }] = floors;
    const [south] = spanOf(outline, 1);
    assert.deepEqual([outline.length, slantedEdges(outline)], [8, 2]);
    assert.ok(outline.filter(([, north]) => north === south).length === 2);
    assert.ok(windows.some(({ polygon }) => Math.abs(polygon[0][1] - south) < 0.01));
  }
});

test("a lower wing is a terrace with a parapet, and a door leads onto it from upstairs", () => {
  for (const seed of SEEDS) {
    const building = { kind: { ...PLAIN, terraceChance: 1 }, shape: "L", storeys: 2, seed };
    const upper = planBuilding(building).floors[1];
    const { id, polygon } = roomFor(upper, "terrace");
    assert.ok(upper.doors.some(({ from, to }) => from !== null && [from, to].includes(id)));
    assert.ok(heightsOver(building, polygon).has(Math.round(100 * (upper.elevation + 0.95))));
  }
});

test("an octagonal tower rises over the walls, and ends in battlements", () => {
  const kind = { ...PLAIN, towerChance: 1, towers: 1, towerTop: "battlements" };
  const building = { kind, shape: "block", storeys: 2, roof: "flat" };
  const { floors, roof } = planBuilding(building);
  const top = roof.faces.find((face) => face.length === 8);
  assert.ok(slantedEdges(top) === 4 && top[0][2] > floors[1].elevation + floors[1].height + 2);
  const [parapet, merlons] = [0.7, 1.45].map((height) => Math.round(100 * (top[0][2] + height)));
  const heights = heightsOver(building, top);
  assert.ok(heights.has(parapet) && heights.has(merlons));
});
