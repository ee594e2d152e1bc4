// A character gets from the street to every room: by Recast over the collision meshes, and by the file's own mesh.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Raycaster, Vector3 } from "three";
import init, { exportGlb, fillRow, generateTown, generateBlock, planBuilding } from "frontage";
import { nodesOf } from "./support/glb.js";
import { levelsOf } from "./support/house.js";
import { cornersOf, floorOf, unreachedRooms } from "./support/recast.js";

await init();

const outline = [[0, 0], [40, 0], [42, 30], [0, 28]]; // prettier-ignore
const OPTIONS = { detail: "interior", collision: true, markers: true, bake: true, textures: false };
const DOWN = new Vector3(0, -1, 0);
const startOf = (nodes) => nodes.find(({ userData }) => "outside" in userData).getWorldPosition(new Vector3());

test("with a clearance of 0.9, Recast at a radius of 0.4 reaches every room", async () => {
  // These have an attic whose passage would run under the eaves, or that a ladder would serve.
  const hard = [["manor", 1], ["cottage", 3], ["cottage", 6], ["townhouse", 5]]; // prettier-ignore
  const documents = [
    ...hard.map(([kind, seed]) => ({ buildings: [{ kind, seed, clearance: 0.9, rotation: 23 * seed }] })),
    { blocks: [{ outline, seed: 4, clearance: 0.9 }] },
  ];
  for (const document of documents) {
    const nodes = await nodesOf(exportGlb(document, OPTIONS).files[0].bytes);
    const unreached = unreachedRooms(nodes, startOf(nodes), { radius: 0.4, cell: 0.05 });
    assert.deepEqual(unreached.map(({ name }) => name), []); // prettier-ignore
  }
});

test("a town, a block and a row hand their clearance to their houses", () => {
  const lots = generateTown({ seed: 1, radius: 60, clearance: 0.9 }).blocks.flatMap((it) => generateBlock(it).lots);
  const houses = [...lots, ...fillRow({ street: [[0, 0], [30, 0]], clearance: 0.9 }).houses]; // prettier-ignore
  const plans = houses.filter(({ building }) => building).map(({ building }) => planBuilding(building));
  assert.ok(plans.length > 3);
  const wide = plans.filter(({ warnings }) => warnings.every(({ code }) => code !== "lessClearance"));
  assert.ok(wide.length >= plans.length - 1);
  for (const { doors, stairs } of wide.flatMap(levelsOf)) {
    assert.ok(doors.every(({ polygon: [a, b] }) => Math.hypot(b[0] - a[0], b[1] - a[1]) > 0.95));
    assert.ok(stairs.every(({ kind }) => kind !== "ladder"));
  }
});

test("a building that has no plan at its clearance gets a narrower one, and says so", () => {
  const footprint = [[0, 0], [11.4, 0], [11.4, 14.1], [0, 14.1]]; // prettier-ignore
  const { warnings } = planBuilding({ kind: "temple", seed: 2, storeys: 1, shape: "block", footprint, clearance: 1.2 });
  assert.match(warnings.find(({ code }) => code === "lessClearance").message, /for one of [01]\.\d m/);
});

/** How many parts a mesh has, where triangles are joined by the vertices of a side. */
function partsOf({ index }) {
  const parents = Array.from({ length: index.count / 3 }, (_, triangle) => triangle);
  const rootOf = (triangle) =>
    parents[triangle] === triangle ? triangle : (parents[triangle] = rootOf(parents[triangle]));
  const bySide = new Map();
  for (let corner = 0; corner < index.count; corner++) {
    const triangle = Math.floor(corner / 3);
    const side = [index.getX(corner), index.getX(3 * triangle + ((corner + 1) % 3))].sort().join();
    if (bySide.has(side)) parents[rootOf(triangle)] = rootOf(bySide.get(side));
    bySide.set(side, triangle);
  }
  return parents.filter((parent, triangle) => parent === triangle).length;
}

test("the navigation mesh is one surface from the street to every room, which keeps off the walls", async () => {
  for (const [clearance, agentRadius] of [
    [0.9, 0.4],
    [undefined, undefined],
  ]) {
    // prettier-ignore
    const document = { blocks: [{ outline, seed: 4, clearance }] };
    const { files, warnings } = exportGlb(document, { ...OPTIONS, navmesh: true, agentRadius });
    const nodes = await nodesOf(files[0].bytes);
    const navmesh = nodes.find(({ userData }) => userData.navmesh);
    assert.equal(partsOf(navmesh.geometry), 1);
    const isOver = (point) =>
      new Raycaster(point.clone().setY(point.y + 0.5), DOWN, 0, 1).intersectObject(navmesh).length > 0;
    assert.ok(isOver(startOf(nodes)));
    if (clearance) {
      const rooms = nodes.filter(({ userData }) => userData.marker === "room");
      assert.deepEqual(rooms.filter((room) => !floorOf(room).some(isOver)).map(({ name }) => name), []); // prettier-ignore
      assert.ok(!warnings.some(({ code }) => code === "roomsNotReached"));
    }
    const solids = nodes.filter(({ userData }) => userData.collision);
    const corners = cornersOf(navmesh);
    for (let first = 0; first < corners.length; first += 3 * 41) {
      const waist = corners[first]
        .clone()
        .add(corners[first + 1])
        .add(corners[first + 2])
        .divideScalar(3)
        .addScaledVector(DOWN, -0.9);
      const hit = (direction, far) =>
        new Raycaster(waist, direction, 0, far).intersectObjects(solids, false).length > 0;
      assert.ok(hit(DOWN, 1.3) && !hit(DOWN, 0.5), `${waist.toArray()}`);
      assert.ok(![0, 2, 4].some((turn) => hit(new Vector3(Math.cos(turn), 0, Math.sin(turn)), 0.15)));
    }
  }
});

test("the navigation mesh climbs a spiral stair", () => {
  const crooked = [[0, 0], [50, 4], [47, 38], [-3, 33]]; // prettier-ignore
  const { lots } = generateBlock({ outline: crooked, seed: 12, clearance: 0.9 });
  const hasSpiral = (building) => building && planBuilding(building).floors[0].stairs[0]?.kind === "spiral";
  const building = lots.map((lot) => lot.building).find(hasSpiral);
  assert.ok(building);
  const { warnings } = exportGlb({ buildings: [building] }, { ...OPTIONS, navmesh: true, agentRadius: 0.4 });
  assert.ok(!warnings.some(({ code }) => code === "roomsNotReached"));
});

test("an agent that is too wide is told of the rooms that it misses, and a place that is too large is refused", () => {
  const { warnings } = exportGlb(
    { buildings: [{ kind: "inn", seed: 2 }] },
    { ...OPTIONS, navmesh: true, agentRadius: 0.5 },
  );
  assert.match(
    warnings.find(({ code }) => code === "roomsNotReached").message,
    /\d+ of \d+ rooms.*`clearance` of 1\.10 m/,
  );
  const apart = { buildings: [{ at: [0, 0] }, { at: [400, 400] }] };
  assert.throws(() => exportGlb(apart, { ...OPTIONS, navmesh: true }), /navmesh: covers at most 253 by 253 m/);
});
