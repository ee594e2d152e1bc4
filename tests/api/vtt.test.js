// Universal VTT: the fields that importers read, and whether walls, doors and picture agree.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { exportVtt, generateBlock, planBuilding } from "frontage";
import { pictureOf, read } from "./support/battle-maps.js";
import { house, filedLevelsOf } from "./support/house.js";
import { edgesOf } from "./support/plane.js";
import { faultsOfSight, imported } from "./support/sight.js";

await init();

const inn = { id: "lion", kind: "inn", seed: 7, rotation: 33, at: [650_000, 6_860_000] };
const floors = filedLevelsOf(planBuilding(inn));
const ground = floors.findIndex(({ number }) => number === 0);
const { files } = exportVtt({ buildings: [inn], credit: "© Someone" }, { pixelsPerSquare: 40 });
const maps = files.map(read);
const sides = (map) => map.line_of_sight.flatMap((line) => line.slice(1).map((end, i) => [line[i], end]));
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test("each floor is a file of format 0.3, whose picture fills its grid", () => {
  assert.deepEqual(files.map(({ name }) => name), floors.map(({ number }) => `lion-floor-${number}.dd2vtt`)); // prettier-ignore
  for (const map of maps) {
    const { map_origin, map_size, pixels_per_grid } = map.resolution;
    const { width, height } = pictureOf(map);
    assert.deepEqual(map.resolution, maps[0].resolution);
    assert.deepEqual([map.format, map_origin, pixels_per_grid, map.credit], [0.3, { x: 0, y: 0 }, 40, "© Someone"]);
    assert.deepEqual([width, height], [map_size.x * 40, map_size.y * 40]);
    assert.deepEqual(map.environment, { baked_lighting: false, ambient_light: "ffffffff" });
    assert.ok(map.lights.every((it) => /^ff[0-9a-f]{6}$/.test(it.color) && it.range > 1));
    const points = [...map.line_of_sight.flat(), ...[...map.portals, ...map.lights].map((it) => it.position)];
    assert.ok(points.every(({ x, y }) => x > 1 && y > 1 && x < map_size.x - 1 && y < map_size.y - 1));
  }
  assert.ok(maps[ground].lights.length > 0);
});

test("a turned building lies square on the grid, with its main door at the bottom", () => {
  // Its carriage arch opens to the street too, at the back, and comes first in the list.
  const [groundFloor, upstairs] = house.layout.floors;
  const [front, arch, backArch, ...inner] = groundFloor.doors;
  const doors = [{ ...backArch, main: true }, arch, front, ...inner];
  const turned = { ...house, rotation: 33, layout: { ...house.layout, floors: [{ ...groundFloor, doors }, upstairs] } };
  const [map] = exportVtt({ buildings: [turned] }, { pixelsPerSquare: 10 }).files.map(read);
  const walls = sides(map);
  const length = (some) => some.reduce((sum, ends) => sum + distance(...ends), 0);
  const square = walls.filter(([a, b]) => Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < 0.002);
  assert.ok(length(square) > 0.85 * length(walls));
  const leaves = planBuilding(turned).floors[0].doors.filter((door) => door.kind !== "arch" && !door.secret);
  const main = map.portals[leaves.findIndex((door) => door.main)];
  assert.ok(Math.abs(main.rotation) < 0.001 && main.position.y > map.resolution.map_size.y / 2);
});

test("doors and windows are portals of their true width, from wall to wall", () => {
  for (const [i, map] of maps.entries()) {
    const leaves = floors[i].doors.filter((door) => door.kind !== "arch" && !door.secret);
    const openings = [...leaves, ...floors[i].windows, ...floors[i].voids.flatMap((it) => it.windows)];
    assert.deepEqual(map.portals.map((it) => it.closed), openings.map((it) => leaves.includes(it))); // prettier-ignore
    for (const [j, { bounds }] of map.portals.entries()) {
      const [a, b] = openings[j].polygon.map(([x, y]) => ({ x, y }));
      assert.ok(Math.abs(distance(...bounds) * 1.524 - distance(a, b)) < 0.002);
      const ends = map.line_of_sight.flatMap((line) => [line[0], line.at(-1)]);
      assert.ok(bounds.every(({ x, y }) => ends.some((end) => end.x === x && end.y === y)));
    }
  }
});

test("after Foundry's simplification, no sight passes a shut door or a wall, and all of a room can be seen", () => {
  const outline = [[0, 0], [31, -6], [38, 22], [9, 30]]; // prettier-ignore
  const crooked = generateBlock({ outline, seed: 5 }).lots.flatMap((lot) => lot.building ?? []);
  const others = [{ kind: "cottage" }, { kind: "keep", rotation: 71 }, { kind: "manor", shape: "courtyard" }];
  for (const building of [inn, ...crooked, ...others]) {
    const plan = planBuilding(building);
    const options = { pixelsPerSquare: 10, detail: "exterior" };
    for (const [i, map] of exportVtt({ buildings: [building] }, options)
      .files.map(read)
      .entries()) {
      assert.deepEqual(faultsOfSight(map, filedLevelsOf(plan)[i]).slice(0, 1), [], `${plan.kind}, map ${i}`);
    }
  }
});

test("a wall is one line, down its middle, and none starts where another ends", () => {
  const lengthOf = (lines) => lines.reduce((sum, [a, b]) => sum + Math.hypot(a[0] - b[0], a[1] - b[1]), 0);
  for (const [i, floor] of floors.entries()) {
    const { walls, portals } = imported(maps[i], floor);
    const faces = [floor.outline, ...floor.holes, ...[...floor.rooms, ...floor.voids].map((it) => it.polygon)].flatMap(
      edgesOf,
    );
    const share = lengthOf([...walls, ...portals]) / lengthOf(faces);
    assert.ok(share > 0.45 && share < 0.55, `${share} of the walls' two faces`);
    const lines = maps[i].line_of_sight;
    assert.ok(lines.every(([start]) => lines.every(([, end]) => distance(start, end) > 0)));
  }
});

test("one can see over a terrace's parapet", () => {
  const buildings = Array.from({ length: 40 }, (_, seed) => ({ kind: "manor", seed }));
  const isTerrace = (room) => room.purpose === "terrace";
  const building = buildings.find((it) => planBuilding(it).floors.some(({ rooms }) => rooms.some(isTerrace)));
  const plan = planBuilding(building);
  const index = filedLevelsOf(plan).findIndex(({ rooms }) => rooms.some(isTerrace));
  const [floor, { files }] = [
    filedLevelsOf(plan)[index],
    exportVtt({ buildings: [building] }, { pixelsPerSquare: 10 }),
  ];
  const ends = imported(read(files[index]), floor).walls.flat();
  const isOverParapet = (corner) => ends.every((end) => Math.hypot(end[0] - corner[0], end[1] - corner[1]) > 1);
  assert.ok(floor.rooms.find(isTerrace).polygon.some(isOverParapet));
  assert.deepEqual(faultsOfSight(read(files[index]), floor), []);
});

test("the picture has glass at every window, and wall beside it", () => {
  for (const map of maps) {
    const { width, data } = pictureOf(map);
    const pixel = ({ x, y }) => data.subarray(4 * (Math.floor(y * 40) * width + Math.floor(x * 40)));
    for (const { position, bounds } of map.portals.filter((portal) => !portal.closed)) {
      const share = 0.06 / distance(position, bounds[0]);
      const past = (axis) => bounds[0][axis] + (bounds[0][axis] - position[axis]) * share;
      const [glass, wall] = [pixel(position), pixel({ x: past("x"), y: past("y") })];
      assert.ok(glass[2] > glass[0] + 10 && wall[0] < 110, JSON.stringify(position));
    }
  }
});

test("a lot can be picked, and too many pixels are refused before any is drawn", () => {
  // prettier-ignore
  const blocks = [{ id: "quay", outline: [[0, 0], [50, 0], [46, 35], [0, 40]], seed: 3 }];
  const { id, building } = generateBlock(blocks[0]).lots.find((lot) => lot.building);
  const options = { only: [{ entry: "quay", lot: id }], pixelsPerSquare: 10, detail: "exterior" };
  const lights = exportVtt({ blocks }, options).files.map((file) => read(file).lights);
  assert.deepEqual(lights, filedLevelsOf(planBuilding(building)).map(() => [])); // prettier-ignore
  assert.throws(() => exportVtt({ blocks }, { pixelsPerSquare: 300 }), { code: "tooLarge" });
  assert.throws(() => exportVtt({ buildings: [inn] }, { square: 0.25 }), { code: "tooLarge", path: "pixelsPerSquare" });
});
