// One world: scenes, schedules, maps and collision meshes agree, and what was built before leaves no trace.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import init, { buildScene, exportCsv, exportGeoJson, exportGlb, generateBlock, resolveWorld } from "frontage";
import { populateSidewalk } from "frontage";
import { box, points } from "./support/maps.js";
import { distance, isInside } from "./support/plane.js";
import { dice, rayCaster, trianglesOf } from "./support/rays.js";

await init();

const near = (found, expected, slack, what) =>
  assert.ok(Math.abs(found - expected) <= slack, `${what}: ${found} is not ${expected}`);
const holds = ({ polygon, holes }, point) => isInside(polygon, point) && !holes.some((hole) => isInside(hole, point));
const middleOf = (ring) => [0, 1].map((axis) => ring.reduce((sum, corner) => sum + corner[axis], 0) / ring.length);

/** One entry of every type, with heights and places that follow from the seed. */
function documentOf(seed) {
  const roll = dice(seed);
  const eaveHeight = 5.5 + 3 * roll();
  const given = [0, 14].map((east) => ({ corners: box(east + 100, 100, 8, 9).slice(0, 4), eaveHeight }));
  return {
    blocks: [{ id: "block", seed, outline: box(100, 0, 30 + 20 * roll(), 30), defaultEdgeInset: seed % 2 }],
    buildings: [{ id: "house", seed, at: [170, 60], rotation: 360 * roll(), elevation: 2 * roll() }],
    rows: [
      { id: "given", seed, houses: given },
      { id: "placed", seed, street: points(100, 60, 125, 60 + 6 * roll(), 145, 60) },
      { id: "models", seed, street: points(100, -50, 140, -50), catalogue: [{ name: "house", size: [7, 9, 8] }] },
    ],
    sidewalks: [{ id: "path", path: points(170, 0, 180, 10 + 9 * roll(), 200, 20) }],
    brickWalls: [{ id: "wall", path: points(170, 100, 176, 100), height: 1 + 2 * roll() }],
    towns: [{ id: "town", seed, center: [-20, 0], radius: 70, wall: true, suburbs: 0 }],
  };
}

async function collisionOf(document, options) {
  const [{ bytes }] = exportGlb(document, { ...options, collision: true, textures: false }).files;
  const { scene } = await new GLTFLoader().parseAsync(bytes.buffer, "");
  const triangles = [];
  scene.updateMatrixWorld();
  scene.traverse(({ userData, geometry, matrixWorld }) => {
    if (!userData.collision) return;
    const corner = (i) =>
      new Vector3().fromBufferAttribute(geometry.attributes.position, geometry.index.getX(i)).applyMatrix4(matrixWorld);
    for (let i = 0; i < geometry.index.count; i += 3) {
      triangles.push({ corners: [i, i + 1, i + 2].map(corner).map(({ x, y, z }) => [x, -z, y]) });
    }
  });
  return triangles;
}

for (const seed of [1, 2, 3]) {
  test(`a scene, its schedules, its map and its collision meshes agree on every type of entry, seed ${seed}`, async () => {
    const [document, options] = [documentOf(seed), { detail: "massing", origin: [0, 0] }];
    const world = resolveWorld(document, { detail: "massing" });
    const triangles = trianglesOf(buildScene(document, options));
    const [drawnAt, solidAt] = [triangles, await collisionOf(document, options)].map(rayCaster);
    const mapped = JSON.parse(Buffer.from(exportGeoJson(document, options).files[0].bytes)).features;
    const layer = (name) => mapped.filter(({ properties }) => properties.layer === name);
    const scheduled = parse(exportCsv(document, { ...options, tables: ["buildings"] }).files[0].bytes, {
      columns: true,
    });

    assert.deepEqual(
      [...new Set(world.buildings.map(({ entry }) => entry.split("/")[0]))],
      ["block", "house", "given", "placed", "town"],
    );
    for (const { entry, lot, eaveHeight, height, elevation, footprint } of world.buildings) {
      const isOwn = (it) => it.entry === entry && (it.lot || null) === lot;
      for (const facts of [scheduled.find(isOwn), layer("buildings").find((it) => isOwn(it.properties)).properties]) {
        near(Number(facts.eaveHeight), eaveHeight, 0.006, `eaves of ${entry} ${lot}`);
        near(Number(facts.height), height, 0.006, `ridge of ${entry} ${lot}`);
        const top = ({ owner }) => isOwn(owner) && owner.part === "wall" && owner.floor === facts.storeys - 1;
        const levels = triangles.filter(top).flatMap(({ corners }) => corners.map((corner) => corner[2]));
        assert.ok(
          levels.some((level) => Math.abs(level - elevation - eaveHeight) < 0.002),
          `walls of ${entry} ${lot}`,
        );
      }
      const inside = middleOf(footprint[0].polygon).map((at) => at + 0.013);
      if (holds(footprint[0], inside)) assert.ok(solidAt(inside)[0].up <= elevation + height + 0.01);
      if (entry === "given") near(eaveHeight, document.rows[0].houses[0].eaveHeight, 0.001, "a given house");
    }

    const towers = world.walls.filter(({ kind, bottom }) => kind === "tower" && bottom > 0);
    const mappedTowers = layer("walls").filter(({ properties }) => properties.kind === "tower");
    assert.ok(towers.length > 2 && towers.length === mappedTowers.length);
    for (const [i, { polygon, top }] of towers.entries()) {
      assert.equal(mappedTowers[i].geometry.coordinates[0].length - 1, polygon.length);
      const isDrawn = (at) => triangles.some(({ corners }) => corners.some((corner) => distance(corner, at) < 0.002));
      assert.ok(polygon.every(isDrawn));
      near(solidAt(middleOf(polygon).map((at) => at + 0.013))[0].up, top, 0.002, "a tower");
    }
    for (const kind of ["model", "brick", "infill"]) {
      const { polygon, top } = world.walls.findLast((wall) => wall.kind === kind);
      const over = solidAt(middleOf(polygon).map((at, axis) => at + 0.011 * axis));
      assert.ok(
        over.some(({ up }) => Math.abs(up - top) < 0.002),
        kind,
      );
    }
    const covers = (name, at) =>
      layer(name).some(({ geometry: { type, coordinates } }) =>
        (type === "Polygon" ? [coordinates] : coordinates).some(([polygon, ...holes]) => holds({ polygon, holes }, at)),
      );
    const onPath = middleOf(populateSidewalk(document.sidewalks[0]).pieces[3].corners).map((at) => at + 0.013);
    assert.ok(covers("sidewalks", onPath) && solidAt(onPath).length === 1);

    const roll = dice(seed);
    const seen = new Set();
    for (let i = 0; i < 1500; i++) {
      const at = [-100 + 265 * roll(), -80 + 200 * roll()];
      const [surface, second] = world.surfaces.filter((each) => holds(each, at));
      if (!surface) continue;
      seen.add(surface.cover);
      assert.equal(second, undefined);
      for (const hits of [drawnAt(at), solidAt(at)]) near(hits.at(-1).up, surface.elevation, 0.002, surface.cover);
      assert.equal(covers("paving", at), ["street", "square", "track"].includes(surface.cover), `${at}`);
      if (surface.cover === "pavement") assert.ok(covers("sidewalks", at), `${at}`);
    }
    assert.ok(["street", "pavement", "lawn", "meadow"].every((cover) => seen.has(cover)));
  });
}

test("a box gives what reaches into it, as the whole world has it", () => {
  const document = documentOf(4);
  const whole = resolveWorld(document);
  const part = resolveWorld(document, { within: [[95, -5], [112, 12]] }); // prettier-ignore
  for (const list of ["buildings", "surfaces", "props"]) {
    const all = new Set(whole[list].map((each) => JSON.stringify(each)));
    assert.ok(part[list].length > 0 && part[list].length < all.size / 5, list);
    assert.ok(
      part[list].every((each) => all.has(JSON.stringify(each))),
      list,
    );
  }
  assert.throws(() => resolveWorld(document, { within: [[1, 1], [0, 0]] }), { path: "within" }); // prettier-ignore
  const vast = { towns: [{ radius: 4000, streets: [{ path: points(0, 0, 30, 0) }], countryside: true }] };
  assert.ok(resolveWorld(vast, { within: [[0, 0], [99, 99]] }).surfaces.length > 2); // prettier-ignore
});

test("what was built before leaves no trace in a scene or in its warnings", () => {
  const block = { outline: box(0, 0, 45, 30), seed: "cache" };
  const at = middleOf(generateBlock(block).lots[2].polygon);
  const edited = (building) => ({ blocks: [{ ...block, edits: [{ at, building }] }] });
  const row = (eaveHeight) => ({ rows: [{ houses: [{ corners: box(0, 0, 8, 9).slice(0, 4), eaveHeight }] }] });
  const calls = [
    ...["exterior", "interior", "bricks"].map((detail) => [edited({ seed: 1 }), { detail }]),
    [edited({ seed: 2 })],
    [edited({ seed: 2, bake: true })],
    [edited({ seed: 2, elevation: 40 }), { origin: [7, 7] }],
    [{ buildings: [{ footprint: box(0, 0, 3.5, 3.5), storeys: 4 }] }],
    [row(6)],
    [row(6.5)],
  ];
  const first = calls.map((call) => buildScene(...call));
  assert.notDeepEqual(first.at(-1).bounds, first.at(-2).bounds);
  for (const [i, call] of [...calls.entries()].reverse()) assert.deepEqual(buildScene(...call), first[i]);
  // These push all of that out of the caches.
  buildScene({ blocks: [{ outline: box(0, 0, 1500, 45), seed: "flood" }] }, { detail: "interior" });
  for (const [i, call] of [...calls.entries()].reverse()) assert.deepEqual(buildScene(...call), first[i]);
});

test("a warning has its entry, its lot and a point on it", () => {
  const block = { id: "quay", name: "Quay", outline: box(0, 0, 40, 30), buildingRules: [{ shape: "courtyard" }] };
  const { lots } = generateBlock(block);
  for (const { warnings } of [buildScene({ blocks: [block] }), exportGeoJson({ blocks: [block] })]) {
    const changed = warnings.filter(({ code }) => code === "buildingChanged");
    assert.ok(changed.length > 3);
    for (const { entry, lot, at, message, reason } of changed) {
      assert.deepEqual([entry, message], ["quay", `Quay: lot ${lot}: ${reason}`]);
      assert.ok(
        holds(
          lots.find(({ id }) => id === lot),
          at,
        ),
      );
    }
  }
});
