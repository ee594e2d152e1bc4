// Water, and the towns and blocks that stand by it.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  buildScene,
  fillRow,
  generateBlock,
  generateTown,
  groundAt,
  resolveWaters,
  resolveWorld,
} from "frontage";
import { box, points } from "./support/maps.js";
import { distance, edgesOf, isInside } from "./support/plane.js";
import { dice, rayCaster, trianglesOf } from "./support/rays.js";

await init();

const MASSING = { detail: "massing" };
const RIVER = { path: points(-400, -70, -60, -20, 80, -45, 400, 10), width: 18 };

const beside = (kind, town, relief) => ({
  towns: [{ radius: 150, ...town }],
  terrain: { setting: { kind, seed: town.seed, radius: town.radius ?? 150 }, relief, horizon: 150 },
});
const townOf = ({ towns: [town], terrain }) => generateTown({ ...town, terrain });
const housesOf = (town) => town.blocks.flatMap((block) => generateBlock(block).lots.flatMap((it) => it.building ?? []));

const isInLand = ({ polygon, holes }, at) => isInside(polygon, at) && !holes.some((hole) => isInside(hole, at));

function wetness(terrain) {
  const shapes = resolveWaters(terrain).waters.flatMap((water) => water.polygons);
  return (at) => shapes.some((shape) => isInLand(shape, at));
}

function refusal(water) {
  try {
    resolveWaters({ waters: [water] });
  } catch (error) {
    return error.message;
  }
  return assert.fail("it was accepted");
}

test("a town by any water is joined up, bridges what it crosses, and stands on land", () => {
  const patterns = ["organic", "grid", "radial"];
  ["river", "coast", "estuary", "lake", "island", "river"].forEach((kind, seed) => {
    const document = beside(
      kind,
      { seed, pattern: patterns[seed % 3], wall: seed % 2 === 1 },
      { seed, height: 8 * seed },
    );
    const [town, isWet] = [townOf(document), wetness(document.terrain)];
    assert.ok(!town.warnings.some(({ code }) => code === "streetsApart"), kind);
    assert.equal(town.bridges.length > 0, kind === "river" || kind === "estuary", kind);
    assert.ok(
      town.bridges.every(({ path }) => isWet(path[1])),
      kind,
    );
    const decked = new Set(town.bridges.flatMap(({ path }) => path.map(([x, y]) => `${x} ${y}`)));
    for (const point of town.streets.flatMap((street) => street.path)) {
      assert.ok(!isWet(point) || decked.has(point.join(" ")), `${kind}: a street is in the water at ${point}`);
    }
    const { buildings, props } = resolveWorld(document, MASSING);
    assert.ok(buildings.length > 60, kind);
    const walls = buildings.filter(({ input }) => input.kind !== "mill").flatMap((it) => it.footprint[0].polygon);
    const standing = props.filter((prop) => ["tree", "lamp"].includes(prop.kind)).map((prop) => prop.at);
    assert.deepEqual([...walls, ...standing].filter(isWet), [], kind);
  });
});

test("a river town lies on both banks, with square bridges, water gates and a mill", () => {
  const document = { towns: [{ seed: 4, radius: 210, wall: true }], terrain: { waters: [RIVER], horizon: 100 } };
  const town = townOf(document);
  const { level } = resolveWaters(document.terrain).waters[0];
  assert.ok(town.bridges.some(({ form, street }) => form === "arch" && town.streets[street].rank === "main"));
  for (const { path } of town.bridges) {
    assert.ok(distance(path[0], path.at(-1)) < 1.15 * RIVER.width);
    assert.ok(path[path.length >> 1][2] > level + 2.3);
  }
  assert.ok(town.wall.waterGates.length >= 2 && town.wall.gaps.length === 0);
  const houses = housesOf(town);
  const south = [...RIVER.path, [400, -400], [-400, -400]];
  const count = houses.filter(({ footprint }) => isInside(south, footprint[0])).length;
  assert.ok(count > 40 && houses.length - count > 40);
  assert.equal(houses.filter(({ kind }) => kind === "mill").length, 1);
  const [wheel, ...others] = resolveWorld(document, MASSING).props.filter(({ kind }) => /wheel/i.test(kind));
  assert.ok(others.length === 0 && wetness(document.terrain)(wheel.at) && wheel.at[2] - level < 2.4);
});

test("a harbour has warehouses, piers, boats and a light, and its wall ends at the sea", () => {
  const document = beside("coast", { seed: 5, radius: 190, wall: true });
  const town = townOf(document);
  const { blocks } = town.districts.find(({ name }) => name === "harbour");
  const kinds = housesOf({ blocks: town.blocks.filter(({ id }) => blocks.includes(id)) }).map(({ kind }) => kind);
  assert.ok(kinds.filter((kind) => kind === "warehouse").length >= 5);
  assert.ok(town.wall.gaps.length > 0 && town.wall.waterGates.length === 0);
  const things = (it) => {
    const { props, decks, walls } = resolveWorld(it, { ...MASSING, only: [{ entry: "towns[0]/streets" }] });
    return new Set([...props, ...decks, ...walls].map(({ kind }) => kind));
  };
  for (const kind of ["pier", "step", "crane", "lighthouse", "fishingBoat"])
    assert.ok(things(document).has(kind), kind);

  const districts = { harbour: { quay: { cranes: 0, light: false } } };
  const plain = things({ ...document, towns: [{ ...document.towns[0], districts }] });
  assert.ok(!plain.has("crane") && !plain.has("lighthouse") && plain.has("pier"));
});

test("a district of the caller's that is called harbour is as it was in a dry town", () => {
  const own = { chance: 3, block: { lotWidth: [20, 24] } };
  const [first, second] = ["harbour", "harbours"].map((name) => generateTown({ seed: 2, districts: { [name]: own } }));
  assert.deepEqual(first.blocks, second.blocks);
});

test("a river town's own streets give the very same town", () => {
  for (const kind of ["river", "estuary"]) {
    const { towns, terrain } = beside(
      kind,
      { seed: 3, center: [0, 0], wall: kind === "river" },
      { seed: 3, height: 20 },
    );
    const grown = generateTown({ ...towns[0], terrain });
    const streets = grown.streets.map((street) => ({ ...street, fixed: true }));
    const { boundary, squarePoints: squares } = grown;
    const again = generateTown({
      ...towns[0],
      terrain,
      pattern: "none",
      countryside: true,
      streets,
      boundary,
      squares,
    });
    assert.deepEqual(again.blocks, grown.blocks, kind);
    assert.deepEqual(again.bridges, grown.bridges, kind);
  }
});

test("given streets stay where they are, and get bridges of stone or of timber", () => {
  const streets = [{ path: points(-40, -120, -40, 60) }, { path: points(40, -120, 40, 60), rank: "lane" }];
  const town = generateTown({ streets, terrain: { waters: [RIVER] } });
  assert.deepEqual(
    town.streets.map(({ course }) => course),
    streets.map(({ path }) => path),
  );
  assert.deepEqual(
    town.bridges.map(({ form }) => form),
    ["arch", "trestle"],
  );
  const [x, y, z] = town.bridges[0].path[3];
  const within = [
    [x - 3, y - 3],
    [x + 3, y + 3],
  ];
  const { decks } = resolveWorld({ towns: [{ streets }], terrain: { waters: [RIVER] } }, { ...MASSING, within });
  assert.ok(decks.some(({ corners }) => isInside(corners, [x, y + 0.01]) && Math.abs(corners[0][2] - z) < 0.3));
});

test("a block and a row lose the houses in the water, keep their lots, and the block gets a quay", () => {
  const block = { outline: box(-60, -70, 120, 80).slice(1), seed: 3 };
  const terrain = { waters: [RIVER], horizon: 40 };
  const [dry, wet] = [generateBlock(block), generateBlock({ ...block, terrain })];
  assert.deepEqual(
    wet.lots.map((lot) => lot.polygon),
    dry.lots.map((lot) => lot.polygon),
  );
  const lost = wet.lots.filter((lot, i) => dry.lots[i].building && !lot.building).map((lot) => lot.id);
  assert.ok(lost.length > 3);
  assert.deepEqual(
    wet.warnings.filter(({ code }) => code === "inWater").map(({ lot }) => lot),
    lost,
  );

  const { surfaces, walls } = resolveWorld({ blocks: [block], terrain }, MASSING);
  const quay = [10, -32.5 + 9 + 2];
  const covers = surfaces.filter((surface) => isInLand(surface, quay));
  assert.deepEqual(
    covers.map(({ cover }) => cover),
    ["street"],
  );
  assert.ok(Math.abs(groundAt({ blocks: [block], terrain }, [quay])[0]) < 0.2);
  assert.ok(walls.filter(({ kind }) => kind === "quay").length > 50);

  const row = fillRow({ street: points(0, -120, 0, 60), seed: 1, terrain });
  assert.ok(row.houses.some(({ cleared }) => cleared) && row.houses.some(({ cleared }) => !cleared));
  assert.ok(row.houses.every(({ cleared, corners }) => cleared || !corners.some(wetness(terrain))));
});

test("a building that reaches into the water is left out, and one at its edge stays", () => {
  const terrain = { waters: [{ path: points(0, -99, 0, 99), width: 10, canal: true }], horizon: 20 };
  const buildings = [3, 5].map((west, i) => ({ footprint: box(west, 20 * i, 8, 9) }));
  const world = resolveWorld({ buildings, terrain }, MASSING);
  assert.deepEqual(
    world.buildings.map(({ entry }) => entry),
    ["buildings[1]"],
  );
  assert.deepEqual(
    world.warnings.map(({ code, entry }) => [code, entry]),
    [["inWater", "buildings[0]"]],
  );
});

test("water is drawn once over its bed, with land or without, whole or in tiles", () => {
  const canal = { path: points(-200, 50, 0, 60, 30, 200), width: 9, canal: true };
  const town = { seed: 1, radius: 110 };
  const terrain = { waters: [RIVER, canal], horizon: 60 };
  const tiles = [-1, 0].flatMap((x) =>
    [-1, 0].map((y) => ({
      within: [
        [x * 999, y * 999],
        [x * 999 + 999, y * 999 + 999],
      ],
    })),
  );
  const scenes = {
    whole: [buildScene({ towns: [town], terrain }, MASSING)],
    tiled: tiles.map((tile) => buildScene({ towns: [town], terrain }, { ...MASSING, only: [tile] })),
    alone: [buildScene({ towns: [{ ...town, terrain }] }, MASSING)],
  };
  const [isWet, random] = [wetness(terrain), dice(1)];
  const isOpen = ([x, y]) =>
    [
      [2, 0],
      [-2, 0],
      [0, 2],
      [0, -2],
    ].every(([east, north]) => isWet([x + east, y + north]));
  const places = Array.from({ length: 900 }, () => [130 * random() - 65, 130 * random() - 65]).filter(isOpen);
  assert.ok(places.length > 60);
  for (const [name, parts] of Object.entries(scenes)) {
    const triangles = parts.flatMap((scene) => trianglesOf(scene));
    const [water, ground] = ["water", "ground"].map((part) =>
      rayCaster(triangles.filter((it) => it.owner.part === part)),
    );
    for (const [x, y] of places) {
      const [surface, ...more] = water([x, y]);
      assert.ok(surface && more.length === 0 && Math.abs(surface.up + 2) < 0.2, `${name} at ${x}, ${y}`);
      assert.ok(
        ground([x, y]).some(({ up }) => up < surface.up),
        `${name} has no bed at ${x}, ${y}`,
      );
    }
  }
});

test("roads cross a moat, no wall dams a river that joins it, and a lake comes down to its river", () => {
  const moat = { path: box(-134, -137, 239, 238), width: 10, canal: true };
  const town = generateTown({ center: [-14, -11], radius: 120, seed: 7, terrain: { waters: [moat] } });
  const mains = town.streets.filter(({ rank }) => rank === "main");
  assert.ok(town.bridges.filter(({ street }) => mains.includes(town.streets[street])).length >= mains.length - 1);

  // The moat's side lies exactly on the edge of a tile of the land.
  const terrain = { waters: [moat, { path: points(26, 200, 26, 40), width: 16 }], horizon: 150 };
  const { walls } = resolveWorld(
    { terrain },
    {
      within: [
        [22, 90],
        [30, 110],
      ],
    },
  );
  assert.deepEqual(walls, []);

  const lake = { outline: box(-209, -60, 60, 55) };
  const grid = { origin: [-400, 0], cell: 200, columns: 3, heights: [0, 25, 0] };
  const { waters } = resolveWaters({ grid, waters: [lake, { path: points(-400, 0, 0, 0), width: 20 }] });
  assert.ok(Math.abs(waters[0].level - waters[1].level) < 0.5);
});

test("a canal is straight-sided, a moat has an island, and a river widens", () => {
  const [canal, moat, river] = resolveWaters({
    waters: [
      { path: points(0, 0, 100, 0), width: 10, canal: true },
      { path: box(0, 100, 80, 80), width: 8, canal: true },
      { path: points(0, 400, 300, 400), width: [10, 40], level: [5, 2] },
    ],
  }).waters;
  assert.deepEqual(
    edgesOf(canal.polygons[0].polygon)
      .map(([a, b]) => distance(a, b))
      .sort(),
    [10, 10, 100, 100],
  );
  assert.deepEqual(
    moat.polygons.map(({ polygon, holes }) => [polygon.length, holes.length]),
    [[4, 1]],
  );
  assert.deepEqual(
    [
      [30, 410],
      [270, 410],
    ].map((at) => isInLand(river.polygons[0], at)),
    [false, true],
  );
  assert.deepEqual([river.course[0][2], river.course.at(-1)[2]], [5, 2]);
});

test("generated water can be given back as drawn water", () => {
  for (const kind of ["river", "estuary", "island"]) {
    const { terrain } = beside(kind, { seed: 6 }, { seed: 6 });
    const generated = resolveWaters(terrain);
    assert.deepEqual(
      resolveWaters({ ...terrain, setting: undefined, waters: generated.waters.map((it) => it.input) }),
      generated,
    );
  }
});

test("an unsound river gets an error that names the cause, or a warning and a sound course", () => {
  assert.match(
    refusal({ path: points(0, 0, 99, 0, 50, 50, 50, -50), width: 5 }),
    /^waters\[0\]\.path: .*crosses itself near/,
  );
  assert.match(refusal({ path: RIVER.path }), /^waters\[0\]\.width: .*missing/);
  assert.match(refusal({ ...RIVER, width: 0 }), /^waters\[0\]\.width: .*from 1 to/);
  assert.match(refusal({ ...RIVER, level: [1, 4] }), /^waters\[0\]\.level: .*uphill/);
  assert.match(refusal({ ...RIVER, outline: RIVER.path }), /either a `path`/);

  const slope = { origin: [-500, 0], cell: 1000, columns: 2, heights: [0, 40] };
  const { waters, warnings } = resolveWaters({ grid: slope, waters: [RIVER] });
  assert.deepEqual(
    warnings.map(({ code }) => code),
    ["riverUphill"],
  );
  assert.deepEqual(waters[0].course[0].slice(0, 2), RIVER.path.at(-1));
  const ridge = { origin: [-300, 0], cell: 300, columns: 3, heights: [0, 120, 0] };
  const inScene = buildScene({ terrain: { grid: ridge, waters: [RIVER], horizon: 20 } }).warnings;
  assert.deepEqual(
    inScene.map(({ code, entry }) => [code, entry]),
    [["riverCutsHill", "terrain"]],
  );
});

test("density packs a small town, and loosens one into a village with farms and a green", () => {
  const boundary = box(-68, -67, 136, 135).slice(1);
  for (const seed of [1, 2, 3]) {
    const [usual, packed] = [undefined, 1].map((density) => housesOf(generateTown({ seed, boundary, density })).length);
    assert.ok(packed > 40 && packed > 1.8 * usual, `${usual} and ${packed}`);
  }
  assert.deepEqual(generateTown({ seed: 1, radius: 140, density: 0.5 }), generateTown({ seed: 1, radius: 140 }));

  const village = { seed: 1, radius: 160, density: 0 };
  const houses = housesOf(generateTown(village));
  assert.ok(houses.every(({ storeys = 1 }) => storeys <= 2) && houses.some(({ kind }) => kind === "barn"));
  assert.ok(resolveWorld({ towns: [village] }, MASSING).surfaces.some(({ cover }) => cover === "green"));
});
