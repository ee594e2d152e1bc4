// Battle maps of an area: where they lie, and whether they agree with the world.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { exportVtt, resolveWorld } from "frontage";
import { colorsOf, isBlocked, namesOf, pictureOf, read } from "./support/battle-maps.js";
import { box, house } from "./support/house.js";
import { edgesOf } from "./support/plane.js";

await init();

const SMALL = { square: 1, pixelsPerSquare: 10 };
const street = {
  blocks: [
    { id: "south", outline: box(0, 0, 40, 25), seed: 1 },
    { id: "north", outline: box(0, 35, 40, 60), seed: 2 },
  ],
};
const mapOf = (document, options) => read(exportVtt(document, { ...SMALL, ...options }).files[0]);
const middleOf = (ring) => [0, 1].map((axis) => ring.reduce((sum, point) => sum + point[axis], 0) / ring.length);
const isAt = (position) => (it) => Math.hypot(it.position.x - position.x, it.position.y - position.y) < 0.002;

/** What turns a point of the document into squares of one metre. */
function placer({ center, across, down, rotation = 0 }) {
  const [cos, sin] = [Math.cos, Math.sin].map((part) => part((rotation * Math.PI) / 180));
  return (point) => {
    const [east, north] = [point[0] - center[0], point[1] - center[1]];
    return { x: across / 2 + cos * east + sin * north, y: down / 2 + sin * east - cos * north };
  };
}

test("a street has the doors of both its sides where the world has them, and nothing off the map", () => {
  const area = { center: [20, 30], across: 36, down: 28, rotation: 20 };
  const place = placer(area);
  const isWithin = (spare) => (at) => Math.min(at.x, at.y, area.across - at.x, area.down - at.y) >= spare;
  const { buildings } = resolveWorld(street, { detail: "interior" });
  for (const floor of [0, 1]) {
    const map = mapOf(street, { ...area, floor });
    assert.deepEqual([map.floor, map.resolution.map_size, pictureOf(map).width], [floor, { x: 36, y: 28 }, 360]);
    const entries = new Set();
    for (const { entry, plan } of buildings) {
      for (const door of plan.floors[floor]?.doors.filter(({ kind, secret }) => kind !== "arch" && !secret) ?? []) {
        const at = place(middleOf(door.polygon));
        if (!isWithin(1.5)(at)) continue;
        assert.ok(map.portals.find(isAt(at))?.closed, `door ${door.id} of ${entry}`);
        entries.add(entry);
      }
    }
    assert.deepEqual([...entries], ["south", "north"]);
    const ends = [...map.line_of_sight, ...map.portals.map(({ bounds }) => bounds)].flat();
    assert.ok([...ends, ...[...map.lights, ...map.stairs].map(({ position }) => position)].every(isWithin(0)));
  }
});

test("from the street one sees along it by its lamps, and into no house with its portals shut", () => {
  const area = { center: [20, 30], across: 50, down: 70 };
  const place = placer(area);
  const map = mapOf(street, area);
  const lines = [...map.line_of_sight, ...map.portals.map(({ bounds }) => bounds)];
  assert.ok(!isBlocked(lines, place([0, 30]), place([40, 30])));
  const { buildings, props } = resolveWorld(street);
  const isOpening = (door) => !door.from && door.kind === "arch";
  const closed = buildings.map(({ plan }) => plan.floors[0].doors).filter((doors) => !doors.some(isOpening));
  assert.ok(closed.length > 5);
  const innerDoors = closed.flat().filter(({ from }) => from);
  assert.ok(innerDoors.every(({ polygon }) => isBlocked(lines, place([20, 30]), place(polygon[0]))));
  const lamps = props.filter(({ kind }) => kind === "lamp").map(({ at }) => place(at));
  const isLit = ({ x, y }) =>
    map.lights.some((it) => it.range === 12 && Math.hypot(it.position.x - x, it.position.y - y) < 1);
  assert.ok(lamps.length > 0 && lamps.every(isLit));
});

test("a town's wall stops sight on a hill, but not at its gate or from the roofs", () => {
  const plateau = { grid: { origin: [0, 0], cell: 10, columns: 1, heights: [300] } };
  const document = { towns: [{ id: "t", seed: 1, radius: 120, wall: true }], terrain: plateau };
  const { walls } = resolveWorld(document, { only: ["t/streets"] });
  const lintel = walls.find(({ kind, bottom }) => kind === "gate" && bottom > 302);
  const area = { center: middleOf(lintel.polygon), across: 40, down: 40 };
  const place = placer(area);
  const [ground, roof] = exportVtt(document, { ...SMALL, ...area, levels: ["ground", "roof"] }).files.map(read);
  const beyond = (edge) => middleOf(edge).map((it, axis) => it + 0.5 * (it - area.center[axis]));
  const isOpen = (edge) => !isBlocked(ground.line_of_sight, place(area.center), place(beyond(edge)));
  assert.equal(edgesOf(lintel.polygon).filter(isOpen).length, 2);
  assert.deepEqual(roof.line_of_sight, []);
});

test("a low wall stops no sight, and a high one does", () => {
  const linesOf = (height) =>
    mapOf({ brickWalls: [{ path: box(0, 0, 6, 0).slice(0, 2), height }] }, { area: true }).line_of_sight;
  assert.deepEqual([linesOf(1).length, linesOf(2.5).length], [0, 4]);
});

test("an area is fitted to the selection and turned to its walls, and a box is mapped as it is", () => {
  const outline = [[0, 0], [32, 24], [17, 44], [-15, 20]]; // prettier-ignore
  const blocks = [{ id: "near", outline, seed: 3 }, { outline: box(900, 0, 940, 30) }]; // prettier-ignore
  const { x, y } = mapOf({ blocks }, { area: true, only: ["near"], levels: ["roof"] }).resolution.map_size;
  assert.ok(x >= 44 && x <= 45 && y >= 29 && y <= 30, `${x} by ${y}`);
  const boxed = exportVtt(street, { ...SMALL, area: true, only: [{ within: [[0, 20], [30, 40]] }] }); // prettier-ignore
  assert.deepEqual(read(boxed.files[0]).portals, mapOf(street, { center: [15, 30], across: 30, down: 20 }).portals);
});

test("an area has a map of each level that some house has, and a lower house shows its roof", () => {
  const style = { extends: "brick", roofs: [{ material: "tiles", colors: ["#0000ff"] }] };
  const hut = { kind: "house", style, storeys: 1, attic: false, cellar: false, at: [30, 5] };
  const document = { buildings: [house, hut] };
  const area = { center: [18, 5], across: 50, down: 24 };
  assert.deepEqual(namesOf(exportVtt(document, { ...SMALL, ...area })), ["area-floor-0.dd2vtt"]);
  const all = exportVtt(document, { ...SMALL, ...area, levels: ["cellar", "ground", "upstairs", "attic", "roof"] });
  const levels = ["floor-0", "floor-1", "floor-2", "floor--1", "roof"];
  assert.deepEqual(namesOf(all), levels.map((level) => `area-${level}.dd2vtt`)); // prettier-ignore
  const isBlue = ([red, , blue]) => blue > red + 40;
  const roofed = all.files.map((file) => isBlue(colorsOf(read(file))(placer(area)([31, 6]))));
  assert.deepEqual(roofed, [false, true, true, false, true]);
});

test("a river is drawn between its banks, and blocks nothing", () => {
  const terrain = { waters: [{ path: [[-200, 0], [200, 0]], width: 16 }] }; // prettier-ignore
  const area = { center: [0, 0], across: 30, down: 30 };
  const map = mapOf({ terrain }, area);
  const isWater = ([red, green, blue]) => green > red + 25 && blue > red + 25;
  const colorAt = colorsOf(map);
  const wet = [-14, -4, 0, 4, 14].filter((north) => isWater(colorAt(placer(area)([0, north]))));
  assert.deepEqual(wet, [-4, 0, 4]);
  assert.deepEqual(map.line_of_sight, []);
});

test("an area that is too large, or is placed twice, is refused by name", () => {
  const town = { towns: [{ seed: 1, radius: 250 }] };
  const refusal = (options, path, message) => assert.throws(() => exportVtt(town, options), { path, message });
  refusal({ area: true }, "area", /over 400; select less/);
  refusal({ center: [0, 0], across: 300 }, "across", /458 m/);
  refusal({ center: [0, 0], across: 60, down: 60 }, "pixelsPerSquare", /60 by 60 squares allow 83 at most/);
  refusal({ ...SMALL, center: [0, 0], across: 400, down: 400 }, "area", /200 at most can be opened/);
  refusal({ center: [0, 0], only: ["towns[0]"] }, "center", /cannot be given with `only`/);
  assert.deepEqual(exportVtt({}, { area: true }).warnings.map(({ code }) => code), ["nothingToExport"]); // prettier-ignore
});
