// Cellars, attics, stairs, voids, secret doors, gateways and oriels, as scenes and exports show them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { Raycaster, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import init, {
  buildScene,
  exportCsv,
  exportGeoJson,
  exportGlb,
  exportSvg,
  exportVtt,
  planBuilding,
  resolveWorld,
} from "frontage";
import { toThree, ownerOf } from "frontage/three";
import { box, house, levelsOf, room } from "./support/house.js";
import { distance, isInside } from "./support/plane.js";
import { faultsOfSight } from "./support/sight.js";

await init();

const document = { buildings: [house] };
const plan = planBuilding(house);
const levels = levelsOf(plan);
const [cellar, ground, first, attic] = levels;
const stairs = levels.flatMap((level) => level.stairs);
const secret = ground.doors.find((door) => door.secret);
const [UP, DOWN, NORTH] = [[0, 0, 1], [0, 0, -1], [0, 1, 0]]; // prettier-ignore

const text = ({ bytes }) => new TextDecoder().decode(bytes);
const middleOf = ({ polygon: [a, , c] }) => [(a[0] + c[0]) / 2, (a[1] + c[1]) / 2];
const yUp = ([east, north, up]) => new Vector3(east, up, -north);

/** Casts rays in [east, north, up]. A hit has its `distance` and its `owner`, and the nearest comes first. */
function casterOf(root, objects = [root]) {
  root.updateMatrixWorld();
  return (from, way) =>
    new Raycaster(yUp(from), yUp(way).normalize()).intersectObjects(objects).map((hit) => ({
      distance: hit.distance,
      owner: ownerOf(hit),
    }));
}
const sceneCaster = (detail, shown = document) => casterOf(toThree(buildScene(shown, { detail, origin: [0, 0] })));
const [exterior, interior] = ["exterior", "interior"].map((detail) => sceneCaster(detail));

const glb = exportGlb(document, { detail: "interior", textures: false, collision: true, markers: true }).files[0];
const { scene: model } = await new GLTFLoader().parseAsync(glb.bytes.buffer, "");
const nodes = [];
model.traverse((node) => nodes.push(node));
const solid = casterOf(model, nodes.filter((node) => node.userData.collision)); // prettier-ignore

test("hiding the floors above a cellar or an attic opens its rooms to the sky", () => {
  for (const { number, rooms, elevation } of [cellar, attic]) {
    for (const room of rooms) {
      const hits = interior([...middleOf(room), 30], DOWN).filter(({ owner }) => (owner.floor ?? -1) <= number);
      assert.ok(hits.every(({ owner }) => owner.part !== "roof" || owner.floor < number), room.name); // prettier-ignore
      const boards = hits.find(({ owner }) => owner.part === "floor");
      assert.equal(boards.owner.floor, number);
      assert.ok(Math.abs(30 - boards.distance - elevation) < 0.05, room.name);
    }
  }
});

test("a lot's ground is dug out for a cellar only where the cellar is drawn", () => {
  const blocks = [{ outline: [[0, 0], [40, 0], [40, 30], [0, 30]], edits: [{ at: [20, 4], building: { cellar: true } }] }]; // prettier-ignore
  const { buildings } = resolveWorld({ blocks });
  const wells = buildings.flatMap(({ plan }) => plan?.cellar?.stairs ?? []).map(middleOf);
  assert.ok(wells.length > 0);
  for (const [detail, expected] of [
    ["exterior", 1],
    ["interior", 0],
    ["bricks", 0],
  ]) {
    // prettier-ignore
    const { surfaces } = resolveWorld({ blocks }, { detail, within: [[10, 0], [30, 15]] }); // prettier-ignore
    const covers = (at) => (it) => isInside(it.polygon, at) && !it.holes.some((hole) => isInside(hole, at));
    const near = wells.filter(([east, north]) => east > 10 && east < 30 && north < 15);
    assert.ok(near.length > 0 && near.every((at) => surfaces.filter(covers(at)).length === expected), detail);
  }
});

test("nothing of an attic passes through its roof", () => {
  for (let east = 0.11; east < 16; east += 0.37) {
    for (let north = 0.13; north < 10; north += 0.59) {
      const [{ owner }] = interior([east, north, 30], DOWN);
      assert.ok(owner.part === "roof" || owner.part === "window", `${owner.part} at ${east}, ${north}`);
    }
  }
});

test("each window of an attic or a void is seen from the street and from its room", () => {
  const high = [...attic.windows.map((it) => [attic, it]), ...first.voids[0].windows.map((it) => [first, it])];
  assert.deepEqual(new Set(attic.windows.map(({ kind }) => kind)), new Set(["dormer", "casement"]));
  for (const [
    { elevation, number },
    {
      polygon: [a, b, c],
      sill,
      height,
    },
  ] of high) {
    // prettier-ignore
    const inward = [0, 1].map((axis) => (c[axis] - b[axis]) / distance(b, c));
    const at = (behind) => [0, 1].map((axis) => 0.7 * a[axis] + 0.3 * b[axis] + behind * inward[axis]);
    const level = elevation + sill + 0.8 * height;
    const [outside] = exterior([...at(-2), level], [...inward, 0]);
    const [inside] = interior([...at(distance(b, c) + 0.9), level], [-inward[0], -inward[1], 0]);
    for (const { owner } of [outside, inside]) assert.deepEqual([owner.part, owner.floor], ["window", number]);
  }
});

test("an attic has no gap to the sky", () => {
  for (const eye of [
    [2, 1.2],
    [11, 1.4],
    [7, 5],
    [14, 6],
  ]) {
    // prettier-ignore
    for (let ray = 0; ray < 80; ray++) {
      const way = [Math.cos(2.4 * ray), Math.sin(2.4 * ray), 0.03 * ray - 0.2];
      assert.ok(interior([...eye, attic.elevation + 1], way).length > 0, `${eye} along ${way}`);
    }
  }
});

test("the joint between a dormer's cheek and the roof is closed", () => {
  const { polygon } = attic.windows.find(({ kind }) => kind === "dormer");
  for (const off of [0.002, 0.006, 0.012, 0.03]) {
    for (const east of [polygon[0][0] - off, polygon[1][0] + off]) {
      // A ray that slipped through would go on to the dormer's own roof, a metre higher.
      const [hit] = interior([east, 1.2, attic.elevation + 1.2], UP);
      assert.ok(hit.distance < 0.45, `${off} m from a jamb`);
    }
  }
});

test("an attic's collision roof lies on its rafters", () => {
  for (const at of [
    [7.5, 2],
    [7.5, 4],
    [14, 8],
  ]) {
    // prettier-ignore
    const [seen, felt] = [interior, solid].map((cast) => cast([...at, attic.elevation + 1.1], UP).at(0).distance);
    assert.ok(Math.abs(seen - felt) < 0.15, `${seen} and ${felt} at ${at}`);
  }
});

test("every stair can be climbed along its path, with treads underfoot and room overhead", () => {
  assert.deepEqual(stairs.map(({ kind }) => kind), ["spiral", "dogleg", "ladder"]); // prettier-ignore
  for (const { kind, path } of stairs) {
    const along = (i, share) => path[i].map((value, axis) => value + (path[i + 1][axis] - value) * share);
    for (const [east, north, up] of path.slice(1).flatMap((_, i) => [0.2, 0.45, 0.8].map((it) => along(i, it)))) {
      const [ramp] = solid([east, north, up + 1], DOWN);
      assert.ok(Math.abs(ramp.distance - 1) < 0.2, `the ramp of the ${kind} at ${up}`);
      if (kind === "ladder") continue;
      const [tread] = interior([east, north, up + 1], DOWN);
      assert.ok(tread.owner.part === "stair" && Math.abs(tread.distance - 0.85) < 0.3, `the ${kind} at ${up}`);
      assert.ok(interior([east, north, up + 0.5], UP)[0].distance > 1.4, `the head on the ${kind} at ${up}`);
    }
  }
});

test("a tall room has no floor across it, and its ceiling is a storey higher", () => {
  const from = [...middleOf(first.voids[0]), 2.5];
  for (const cast of [interior, solid]) assert.ok(Math.abs(2.5 + cast(from, UP)[0].distance - attic.elevation) < 0.25);
  assert.equal(interior([...middleOf(first.voids[0]), first.elevation + 1], NORTH)[0].owner.part, "wall");
});

test("the breast in a tall room is lifted off with the floor that it passes", () => {
  const hits = interior([...middleOf(plan.chimneys[0]), attic.elevation + 0.01], DOWN);
  const tops = hits.filter(({ owner }) => owner.part === "furniture").slice(0, 2);
  assert.deepEqual(tops.map(({ owner }) => owner.floor), [1, 0]); // prettier-ignore
  assert.ok(Math.abs(tops[1].distance - first.height) < 0.05);
});

test("a secret door looks like its wall and lets a body through", () => {
  const [east, north] = middleOf(secret);
  const [seen] = interior([east, north - 0.3, 1.5], NORTH);
  assert.ok(seen.owner.part === "wall" && seen.distance < 0.3);
  assert.ok(solid([east, north - 0.3, 1.5], NORTH)[0].distance > 0.6);
});

test("one sees through a gateway from the street, over no doorstep", () => {
  const [east] = middleOf(ground.doors.find((door) => door.kind === "arch"));
  for (const cast of [exterior, interior]) {
    assert.deepEqual(cast([east, -1, 1.9], NORTH), []);
    assert.equal(cast([east, -0.2, 1], DOWN)[0].owner.part, "ground");
    assert.equal(cast([east, 6, 2.4], UP)[0].owner.part, "floor");
    assert.equal(cast([east, 6, 2.4], [-1, 0, 0])[0].owner.part, "wall");
  }
});

test("no timber crosses an arch that lies under one end of an oriel", () => {
  const [main, oriel] = house.layout.masses;
  const moved = { ...oriel, outline: oriel.outline.map(([east, north]) => [east - 2, north]) };
  const floors = house.layout.floors.with(1, {
    ...house.layout.floors[1],
    rooms: [room(6, "landing", box(0.35, 0.35, 9.5, 9.65))],
    doors: [],
  });
  const layout = { ...house.layout, masses: [main, moved], floors };
  const style = { extends: "timber", chances: { baseStorey: 0 } };
  const cast = sceneCaster("exterior", { buildings: [{ ...house, style, layout }] });
  for (let east = 0.75; east < 2.7; east += 0.1) assert.deepEqual(cast([east, -2, 1.3], NORTH), [], `at ${east}`);
});

test("the door onto a roof walk or a terrace has no wall or parapet in it", () => {
  // prettier-ignore
  const layout = {
    wall: 0.35,
    masses: [
      { outline: [[12.9366, 7.8746], [3.764, 7.6101], [0, 7.6101], [0, 0], [13.1162, 0]] },
      { role: "wing", outline: [[12.9366, 7.8746], [12.8433, 11.1101], [3.6707, 10.8456], [3.764, 7.6101]], storeys: 1, top: "terrace" },
    ],
    floors: [
      { rooms: [room(1, "hall", box(0.35, 0.35, 12.5, 7.26))], doors: [{ at: [6, 0.3] }], stairs: [{ kind: "dogleg", polygon: box(0.4, 3, 2.4, 6.2) }] },
      {
        rooms: [
          room(2, "landing", [[0.35, 0.35], [12.5, 0.35], [12.5, 7.5119], [3.769, 7.2601], [0.35, 7.2601]]),
          room(3, "terrace", [[12.5, 7.862], [12.45, 10.7], [4.1, 10.5], [4.15, 7.6212]]),
        ],
        doors: [{ at: [8, 7.4] }],
      },
    ],
  };
  const keeps = Array.from({ length: 8 }, (_, seed) => ({ kind: "keep", seed }));
  for (const building of [{ kind: "shop", layout }, keeps.find((keep) => planBuilding(keep).attic)]) {
    const { rooms, doors, elevation } = levelsOf(planBuilding(building)).at(-1);
    const { id } = rooms.find(({ outdoors }) => outdoors);
    const [a, b, c, d] = doors.find(({ from, to }) => from === id || to === id).polygon;
    const cast = sceneCaster("interior", { buildings: [building] });
    const way = [0, 1].map((axis) => (c[axis] - b[axis]) / distance(b, c));
    for (const share of [0.15, 0.5, 0.85]) {
      for (const [start, end, sign] of [
        [a, b, 1],
        [d, c, -1],
      ]) {
        // prettier-ignore
        const from = [0, 1].map((axis) => start[axis] + (end[axis] - start[axis]) * share - 0.1 * sign * way[axis]);
        const hits = cast([...from, elevation + 0.4], [sign * way[0], sign * way[1], 0]);
        const inDoorway = hits.filter((hit) => hit.distance < distance(b, c) + 0.2 && hit.owner.part !== "door");
        assert.deepEqual(inDoorway, [], building.kind);
      }
    }
  }
});

test("an oriel hangs over the pavement, on a wall of the ground floor", () => {
  const [{ footprint }] = resolveWorld(document).buildings;
  assert.ok(JSON.stringify(footprint).includes("[16,0]") && !JSON.stringify(footprint).includes("-0.95"));
  const [under] = exterior([5.3, -0.5, 1], UP);
  assert.ok(under.owner.floor === 1 && under.distance > 1.7);
  const [wall] = exterior([5.3, -2, 0.7], NORTH);
  assert.ok(wall.owner.floor === 0 && Math.abs(wall.distance - 2) < 0.2);
  assert.ok(solid([5.3, -2, 1], NORTH)[0].distance > 1.9);
});

test("in bricks the cellar is laid first, and the attic's walls last", () => {
  const { batches, owners } = buildScene(document, { detail: "bricks" });
  const bricks = batches.find(({ name }) => name === "brick");
  const ordersOn = (floor) => [...bricks.orders].filter((_, i) => owners[bricks.owners[i]].floor === floor);
  const [below, street, loft] = [-1, 0, 2].map(ordersOn);
  assert.ok(below.length > 100 && loft.length > 100);
  assert.ok(Math.max(...below) <= Math.min(...street) + 1e-3 && Math.max(...street) < Math.min(...loft));
});

test("a model has a node for each level, and markers for its stairs and secret doors", () => {
  const extras = nodes.map((node) => node.userData);
  assert.deepEqual(extras.filter((it) => it.rooms).map((it) => it.floor), [-1, 0, 1, 2]); // prettier-ignore
  assert.deepEqual(extras.filter((it) => it.secret).map((it) => it.id), [secret.id]); // prettier-ignore
  const markers = nodes.filter((node) => node.userData.marker === "stair");
  for (const [i, marker] of markers.entries()) {
    const top = marker.localToWorld(new Vector3(...marker.userData.path.at(-1)));
    assert.ok(marker.userData.kind === stairs[i].kind && top.distanceTo(yUp(stairs[i].path.at(-1))) < 0.02);
  }
  assert.equal(markers.length, stairs.length);
});

test("drawings name each level, and mark voids and secret doors", () => {
  const { files } = exportSvg(document, { sheets: "perFloor" });
  assert.deepEqual(files.map(({ name }) => name), [0, 1, 2, -1].map((it) => `house-floor-${it}.svg`)); // prettier-ignore
  for (const [i, words] of [">S<", ">Open to below<", ">Attic<", ">Cellar<"].entries()) {
    assert.deepEqual(files.map((file) => text(file).includes(words)), files.map((_, j) => i === j), words); // prettier-ignore
  }
});

test("maps and schedules list the rooms of every level, with their dwelling", () => {
  const expected = levels.flatMap(({ number, rooms }) => rooms.map((it) => [number, it.id, it.dwelling ?? undefined]));
  const { features } = JSON.parse(text(exportGeoJson(document, { layers: ["rooms"] }).files[0]));
  assert.deepEqual(features.map(({ properties: it }) => [it.floor, it.room, it.dwelling]), expected); // prettier-ignore
  const lines = text(exportCsv(document, { tables: ["rooms"] }).files[0]).trim().split("\r\n"); // prettier-ignore
  const [head, ...rows] = lines.map((line) => line.split(","));
  const cells = rows.map((row) => ["floor", "room", "dwelling"].map((name) => row[head.indexOf(name)]));
  assert.deepEqual(cells, expected.map((row) => row.map((it) => String(it ?? "")))); // prettier-ignore
});

test("battle maps stop sight on every level, and show each door that is not secret", () => {
  const maps = exportVtt(document, { pixelsPerSquare: 60 }).files.map((file) => JSON.parse(text(file)));
  assert.equal(maps.length, levels.length);
  for (const i of [0, 1, 2]) assert.deepEqual(faultsOfSight(maps[i], levels[i + 1]).slice(0, 2), [], `map ${i}`);
  const leaves = ground.doors.filter((door) => door.kind !== "arch" && !door.secret);
  const picture = PNG.sync.read(Buffer.from(maps[0].image, "base64"));
  const redAt = ({ position: { x, y } }) => picture.data[4 * (Math.floor(y * 60) * picture.width + Math.floor(x * 60))];
  for (const [i, door] of leaves.entries()) {
    assert.ok(maps[0].portals[i].closed);
    assert.ok(redAt(maps[0].portals[i]) > 110, `door ${door.id}`);
  }
});
