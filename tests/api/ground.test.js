// One ground, and entries that know of each other.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Matrix4, Vector3 } from "three";
import init, { buildScene, exportGeoJson, generateBlock, generateTown, resolveWorld } from "frontage";
import { box, points } from "./support/maps.js";
import { alongAndLeft, distance, edgesOf, isInside } from "./support/plane.js";
import { dice, rayCaster, trianglesOf } from "./support/rays.js";

await init();

const MASSING = { detail: "massing" };
const between = (a, b, share) => a.map((at, axis) => at + (b[axis] - at) * share);
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);

function groundOf(document, options = MASSING) {
  const isGround = ({ owner }) => ["ground", "lot", "yard"].includes(owner.part);
  return rayCaster(trianglesOf(buildScene(document, options)).filter(isGround));
}

/** A point 30 cm inside each wall of a building. */
const insidesOf = ({ footprint }) =>
  edgesOf(footprint[0].polygon)
    .filter(([a, b]) => distance(a, b) > 2)
    .map(([a, b]) =>
      between(a, b, 0.5).map((at, axis) => at + (0.3 * [a[1] - b[1], b[0] - a[0]][axis]) / distance(a, b)),
    );

/** Blocks, a row, a house and a path that are thrown at one another, and at two towns. */
function jumble(seed) {
  const roll = dice(seed);
  const within = (low, high) => low + (high - low) * roll();
  const pick = (...choices) => choices[Math.floor(roll() * choices.length)];
  const place = () => [within(-70, 50), within(-70, 50)];
  const block = (_, i) => ({
    seed: i,
    outline: box(...place(), within(20, 50), within(20, 40)).slice(1).map((at) => at.map((it) => it + within(-3, 3))), // prettier-ignore
    overallInset: pick(0, 0, 2, 5),
    streetWidth: pick(6, 6, 0, 12),
    edges: pick([], [], ["closed"]),
    interpolation: pick("linear", "linear", "spline"),
  });
  const line = () =>
    [place()].flatMap(([east, north]) => points(east, north, east + 25, north + within(-9, 9), east + 50, north));
  return {
    blocks: Array.from({ length: 3 }, block),
    rows: [{ seed, street: line() }],
    buildings: [{ seed, at: place() }],
    towns: [
      { id: "old", seed, radius: 130, wall: seed % 2 === 0 },
      { id: "new", seed, radius: 60, center: [130, 0] },
    ].slice(0, pick(1, 2)),
  };
}

test("however entries lie on one another, the land is covered exactly once", () => {
  for (let seed = 1; seed <= 12; seed++) {
    const document = jumble(seed);
    const [groundAt, { boundary }, roll] = [groundOf(document), generateTown(document.towns[0]), dice(seed)];
    const samples = Array.from({ length: 4000 }, () => [-150 + 340 * roll(), -150 + 300 * roll()]);
    const faults = samples.filter((at) =>
      isInside(boundary, at) ? groundAt(at).length !== 1 : groundAt(at).length > 1,
    );
    // Surfaces are rounded to a tenth of a millimetre each, and a point may fall between two.
    assert.ok(faults.length <= 1, `seed ${seed}, at ${faults.slice(0, 3).join(" and ")}`);
  }
});

test("an entry's ground is the same alone, among others, and in any order", () => {
  const document = jumble(3);
  document.blocks.forEach((block, i) => (block.id = `block${i}`));
  const own = ({ surfaces }) => surfaces.filter(({ entry }) => entry === "block1");
  const whole = own(resolveWorld(document, MASSING));
  assert.ok(whole.length > 5);
  assert.deepEqual(own(resolveWorld(document, { ...MASSING, only: ["block1"] })), whole);
  assert.deepEqual(own(resolveWorld({ ...document, blocks: document.blocks.toReversed() }, MASSING)), whole);
});

test("two blocks lay the street between them once, and it stops at the lots opposite", () => {
  for (const gap of [10, 3.4]) {
    const blocks = [box(0, 0, 40, 30), box(0, 30 + gap, 40, 30)].map((outline) => ({ outline }));
    const groundAt = groundOf({ blocks });
    for (let north = 20.07; north < 45 + gap; north += 0.31) {
      const hits = groundAt([17.3, north]);
      assert.equal(hits.length, 1, `at ${north}`);
      assert.equal(hits[0].owner.lot === null, north > 30 && north < 30 + gap, `at ${north}`);
    }
  }
});

test("no slab or lamp of a block stands on its neighbour's lots", () => {
  const blocks = [box(0, 0, 40, 30), box(12, 30, 40, 30)].map((outline) => ({ outline }));
  const { batches, owners } = buildScene({ blocks }, { origin: [0, 0] });
  const places = batches.flatMap(({ positions, matrices, owners: ownerOf, ownerRanges }) =>
    [...ownerOf].flatMap((owner, i) => {
      const { x, z } = new Vector3().fromArray(positions).applyMatrix4(new Matrix4().fromArray(matrices, 16 * i));
      return owners[owner].part === "ground" && !ownerRanges ? [[x, -z]] : [];
    }),
  );
  assert.ok(places.length > 200);
  assert.ok(
    places.every((at) => [box(0.3, 0.3, 39.4, 29.4), box(12.3, 30.3, 39.4, 29.4)].every((lots) => !isInside(lots, at))),
  );
});

test("touching blocks keep their lots, and get party walls where they touch", () => {
  const blocks = [box(0, 0, 60, 40), box(0, 40, 60, 40)].map((outline, seed) => ({ outline, seed }));
  const world = resolveWorld({ blocks });
  const openings = world.buildings.flatMap(({ plan }) =>
    plan.floors.flatMap(({ doors, windows }) => [...doors.filter(({ from }) => from === null), ...windows]),
  );
  assert.ok(
    openings.length > 200 &&
      openings.every(({ polygon }) => polygon.slice(0, 2).some(([, north]) => Math.abs(north - 40) > 0.1)),
  );
  const built = blocks.flatMap((block) => generateBlock(block).lots.filter(({ building }) => building));
  assert.equal(world.buildings.length, built.length);
  assert.ok(codesOf(world).includes("noStreet") && !codesOf(world).includes("overlap"));

  const at = [30, 36];
  const locked = resolveWorld({ blocks: [{ ...blocks[0], edits: [{ at, locked: true }] }, blocks[1]] });
  const { id, building } = generateBlock(blocks[0]).lots.find(({ polygon }) => isInside(polygon, at));
  assert.deepEqual(locked.buildings.find(({ lot }) => lot === id).input, building);
  assert.deepEqual(locked.warnings.filter(({ code }) => code === "wallBlocked").map(({ lot }) => lot), [id]); // prettier-ignore
});

test("a town makes way for a block that was taken over, whatever becomes of the town", () => {
  const town = { id: "t", seed: 5, radius: 120, wall: true };
  const block = { ...generateTown(town).blocks[3], id: "mine" };
  const outline = block.outline;
  for (const change of [{ radius: 135 }, { seed: 6 }, { wall: false }, { pattern: "grid" }]) {
    const document = { towns: [{ ...town, ...change }], blocks: [block] };
    const world = resolveWorld(document, MASSING);
    const [mine, theirs] = [true, false].map((own) =>
      world.buildings.filter(({ entry }) => (entry === "mine") === own),
    );
    assert.ok(mine.length > 5 && theirs.length > 40);
    const enters = (building, other) => insidesOf(building).some((at) => isInside(other.footprint[0].polygon, at));
    assert.ok(mine.every((own) => theirs.every((other) => !enters(own, other) && !enters(other, own))));
    const isUnderMine = (at) => mine.some(({ footprint }) => isInside(footprint[0].polygon, at));
    const others = (list) => list.filter(({ entry }) => entry !== "mine");
    assert.ok(others(world.props).every(({ at }) => !isInside(outline, at) || !isUnderMine(at)));
    assert.ok(others(world.walls).every(({ polygon }) => !polygon.some(isUnderMine)));
    const { features } = JSON.parse(Buffer.from(exportGeoJson(document, { layers: ["streets"] }).files[0].bytes));
    const middles = features
      .flatMap(({ geometry }) => edgesOf(geometry.coordinates).slice(1))
      .map((ends) => between(...ends, 0.5));
    assert.ok(!middles.some(isUnderMine) && !codesOf(world).includes("overlap"));
  }
});

test("taking over any block of a town changes no house of it", () => {
  for (const town of [{ seed: 1, wall: true }, { seed: 2, pattern: "grid" }, { seed: 3, pattern: "radial" }]) {
    const input = { ...town, id: "t", radius: 130 };
    const houses = (world) => world.buildings.map(({ input }) => JSON.stringify(input)).sort();
    const before = houses(resolveWorld({ towns: [input] }, MASSING));
    // Every third is taken at a time, so that most have a town's block on each side.
    for (const third of [0, 1, 2]) {
      const blocks = generateTown(input).blocks.filter((_, i) => i % 3 === third);
      const takenOver = blocks.map(({ outline }) => outline[0]);
      assert.deepEqual(houses(resolveWorld({ towns: [{ ...input, takenOver }], blocks }, MASSING)), before);
    }
  } // prettier-ignore
});

test("an overlap that remains is a warning on both entries, with its place", () => {
  const blocks = [box(0, 0, 40, 30), box(30, 20, 40, 30)].map((outline) => ({ outline }));
  const buildings = [0, 3].map((east) => ({ footprint: box(100 + east, 0, 8, 8) }));
  const overlaps = buildScene({ blocks, buildings }, MASSING).warnings.filter(({ code }) => code === "overlap");
  assert.deepEqual(overlaps.map(({ entry }) => entry), ["blocks[0]", "blocks[1]", "buildings[0]", "buildings[1]"]); // prettier-ignore
  assert.ok(overlaps.every(({ at }, i) => isInside(i < 2 ? box(30, 20, 10, 10) : box(103, 0, 5, 8), at)));
});

test("a raised building stands on a plinth, with steps from each door to the ground", () => {
  for (const elevation of [0.3, 1.2, 4]) {
    const block = { outline: box(0, 0, 40, 30), edits: [{ at: [20, 5], building: { elevation } }] };
    const document = { blocks: [block], buildings: [{ kind: "manor", at: [90, 0], elevation }] };
    const { buildings, walls } = resolveWorld(document);
    const triangles = trianglesOf(buildScene(document));
    const raised = buildings.filter((building) => building.elevation === elevation);
    assert.equal(raised.length, 2);
    for (const { entry, lot, plan } of raised) {
      const isOwn = (it) => it.entry === entry && it.lot === lot;
      const own = triangles
        .filter(({ owner }) => isOwn(owner) && owner.part === "wall")
        .flatMap(({ corners }) => corners);
      assert.ok(
        plan.floors[0].outline.every((at) => own.some((corner) => distance(corner, at) < 0.1 && corner[2] < 0)),
      );
      const steps = walls.filter((wall) => isOwn(wall) && wall.kind === "step");
      for (const { polygon } of plan.floors[0].doors.filter(({ from }) => from === null)) {
        const isBeforeDoor = (corner) =>
          Math.abs(alongAndLeft(polygon, corner)[1]) < 0.01 && distance(corner, polygon[0]) < 2;
        const landing = steps.findIndex((step) => step.top === elevation && step.polygon.some(isBeforeDoor));
        const flight = steps.slice(landing, steps.findIndex(({ top }, i) => i > landing && top < 0.05) + 1);
        assert.ok(landing >= 0 && flight.length > 1);
        assert.ok(flight.slice(1).every(({ top }, i) => flight[i].top - top > 0 && flight[i].top - top < 0.181));
      }
    }
  }
  for (const elevation of [-2, 300])
    assert.deepEqual(codesOf(buildScene({ buildings: [{ elevation }] }, MASSING)), ["noSteps"]);
});
