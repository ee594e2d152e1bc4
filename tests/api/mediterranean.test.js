// What the Mediterranean theme brought: species of tree, a theme's land, terraces, outside stairs, patios and arches.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, generateBlock, groundAt, planBuilding, resolveWorld } from "frontage";

await init();

const theme = "mediterranean";
// prettier-ignore
const OUTLINE = [[0, 0], [60, 0], [60, 36], [0, 36]];
// prettier-ignore
const LOT = { footprint: [[0, 0], [8.5, 0], [8.5, 11], [0, 11]], front: [[[0, 0], [8.5, 0]]], partyWalls: [[[8.5, 0], [8.5, 11]], [[0, 11], [0, 0]]] };
const WITH_STAIR = { extends: "villageHouse", outsideStairChance: 1 };
const SEEDS = [0, 1, 2, 3, 4, 5];

const namesIn = (doc, options) => new Set(buildScene(doc, options).batches.map(({ name }) => name));
const middleOf = (ring) => [0, 1].map((axis) => ring.reduce((sum, corner) => sum + corner[axis], 0) / ring.length);

function distanceToEdge([[ax, ay], [bx, by]], [x, y]) {
  const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
  const share = Math.min(Math.max(along, 0), 1);
  return Math.hypot(ax + share * (bx - ax) - x, ay + share * (by - ay) - y);
}

const distanceToRing = (ring, point) =>
  Math.min(...ring.map((corner, i) => distanceToEdge([corner, ring[(i + 1) % ring.length]], point)));

test("the land follows the theme of the first block", () => {
  const terrain = { relief: { seed: 1, height: 20 }, horizon: 400 };
  const land = (blocks) => namesIn({ terrain, blocks }, { detail: "massing", only: ["terrain"] });
  const dry = land([{ outline: OUTLINE, theme }]);
  assert.ok(dry.has("vineRow") && dry.has("farStonePine"), [...dry].join());
  assert.ok(!land([{ outline: OUTLINE }]).has("vineRow"));
});

test("an orchard has the species of its theme, which a part can replace", () => {
  const town = (orchards) => ({ radius: 110, density: 0.3, theme: { land: { orchards, orchardChance: 1 } } });
  const fields = (doc) => namesIn(doc, { only: ["towns[0]/streets"] });
  assert.ok(fields({ towns: [town(["palm"])] }).has("palmCrown"));
  const parts = { mine: { size: [2, 5, 2], replaces: ["palmTree"] } };
  const replaced = fields({ library: { parts }, towns: [town(["palm"])] });
  assert.ok(replaced.has("mine") && !replaced.has("palmCrown"));
  assert.throws(() => fields({ towns: [town(["baobab"])] }), /baobab/);
});

test("a roof terrace is a room with a door, and is left out without a word where it does not fit", () => {
  const kind = { extends: "villageHouse", roofTerraceChance: 1, outsideStairChance: 0 };
  for (const seed of SEEDS) {
    const top = planBuilding({ ...LOT, kind, seed, storeys: 3 }).floors[2];
    const terrace = top.rooms.find((room) => room.outdoors);
    assert.equal(terrace.furnishing, "villageTerrace");
    assert.ok(top.doors.some((door) => door.to === terrace.id || door.from === terrace.id));
  }
  const { floors, warnings } = planBuilding({ kind, storeys: 2, footprint: [[0, 0], [5, 0], [5, 5.5], [0, 5.5]] }); // prettier-ignore
  assert.ok(floors[1].rooms.every((room) => !room.outdoors));
  assert.ok(warnings.every(({ code }) => code !== "massLeftOut"));
});

test("an outside stair stays on the footprint, covers no opening, and comes back with its layout", () => {
  for (const seed of SEEDS) {
    const input = { ...LOT, kind: WITH_STAIR, seed, storeys: 2 };
    const { floors, layout } = planBuilding(input);
    const stair = floors[1].outsideStair;
    assert.ok(stair.polygon.every(([x, y]) => x > -0.01 && x < 8.51 && y > -0.01));
    for (const door of floors[0].doors) assert.ok(distanceToRing(stair.polygon, middleOf(door.polygon)) > 0.4);
    const solids = floors[1].furniture.filter((piece) => piece.solid);
    for (const piece of solids) assert.ok(distanceToRing(piece.polygon, middleOf(stair.gate)) > 0.4);
    assert.deepEqual(planBuilding({ ...input, layout }).floors[1].outsideStair, stair);
  }
});

test("a courtyard house has a paved patio with a well", () => {
  const { props, walls, buildings } = resolveWorld({ buildings: [{ kind: "courtyardHouse" }] });
  const [court] = buildings[0].plan.floors[0].holes;
  const well = props.find(({ kind }) => kind === "wellHead");
  assert.ok(Math.hypot(...middleOf(court).map((at, axis) => at - well.at[axis])) < 1);
  assert.ok(walls.some(({ kind, polygon }) => kind === "step" && distanceToRing(polygon, court[0]) < 0.01));
  assert.throws(() => planBuilding({ kind: { extends: "courtyardHouse", patio: ["gazebo"] } }), /patio.*gazebo/);
});

test("each arch over a lane leaves headroom, and rests on a house at both ends", () => {
  const doc = { towns: [{ theme, seed: 1, radius: 100 }], terrain: { relief: { seed: 1, height: 30 } } };
  const { walls, buildings } = resolveWorld(doc, { only: ["towns[0]"], detail: "massing" });
  const parts = walls.filter(({ kind, entry }) => kind === "infill" && entry === "towns[0]/streets");
  assert.ok(parts.length >= 9, `${parts.length / 3} arches`);
  const ends = parts.filter((_, i) => i % 3 !== 1);
  for (const { polygon, bottom } of ends) {
    const at = middleOf(polygon);
    assert.ok(bottom - groundAt(doc, [at])[0] > 2.2);
    assert.ok(buildings.some(({ footprint }) => footprint.some((land) => distanceToRing(land.polygon, at) < 0.2)));
  }
  const none = resolveWorld({ towns: [{ seed: 1, radius: 100 }] }, { only: ["towns[0]/streets"], detail: "massing" });
  assert.ok(none.walls.every(({ kind }) => kind !== "infill"));
});

test("the gaps of a block have arched walls, which one can walk through", () => {
  const block = { outline: OUTLINE, theme, defaultEdgeInset: 1.2 };
  assert.ok(generateBlock(block).infill.length > 0);
  const { walls } = resolveWorld({ blocks: [block] }, { detail: "massing" });
  assert.ok(walls.some(({ kind, bottom }) => kind === "infill" && bottom > 2.1));
});

test("the church has its dome and its bells from afar, and an old kind gets a low roof", () => {
  const names = namesIn({ buildings: [{ kind: "church" }] }, { detail: "massing" });
  assert.ok(names.has("dome") && names.has("bell"));
  const rise = (style) => {
    const [{ height, eaveHeight }] = resolveWorld({ buildings: [{ ...LOT, kind: "shop", style }] }).buildings;
    return height - eaveHeight;
  };
  assert.ok(rise("ochre") < 0.6 * rise("timber"));
});
