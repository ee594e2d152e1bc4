// Masses that stand on one another: podiums, set-backs, arcades, passages and roofs on posts.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, editPlan, exportGeoJson, exportGlb, generateBlock } from "frontage";
import { planBuilding, resolveWorld } from "frontage";
import { Raycaster, Texture, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import * as invariants from "../../soak/invariants.js";
import { box } from "./support/house.js";
import { distance, edgesOf, isInside } from "./support/plane.js";
import { areaOf, every, middleOf } from "./support/plans.js";
import { dice, rayCaster, trianglesOf } from "./support/rays.js";

await init();

const onPlot = (width, depth, options) => {
  const footprint = box(0, 0, width, depth);
  return { kind: "tenement", seed: 1, footprint, front: [footprint.slice(0, 2)], ...options };
};
const codesOf = ({ warnings }) => warnings.map(({ code }) => code);
const boundsOf = (ring) => [Math.min, Math.max].flatMap((pick) => [0, 1].map((i) => pick(...ring.map((at) => at[i]))));
const partsOf = (floor) => [floor, ...(floor.detached ?? [])];
const isWalled = (floor, point) => partsOf(floor).some(({ outline }) => isInside(outline, point));
const assertNear = (got, wanted, slack = 0.01) => assert.ok(Math.abs(got - wanted) < slack, `${got} for ${wanted}`);

const FIVE = {
  podium: onPlot(24, 20, { storeys: 5, podium: 2, podiumInset: 4 }),
  setBack: onPlot(14, 12, { storeys: 4, setBack: 2.5 }),
  arcade: onPlot(15, 12, { storeys: 3, arcade: 3 }),
  passage: onPlot(20, 9, { storeys: 3, passage: 3 }),
  open: onPlot(15, 9, { storeys: 2, open: true }),
};

test("a tower stands in from its podium, and has windows over its roof", () => {
  const { floors } = planBuilding(FIVE.podium);
  const [podium, tower] = [
    [0, 0, 24, 20],
    [4, 4, 20, 16],
  ];
  assert.deepEqual(
    floors.map(({ outline }) => boundsOf(outline)),
    [podium, podium, tower, tower, tower],
  );
  const walls = new Set(floors[2].windows.flatMap(({ polygon }) => polygon[0].filter((it) => tower.includes(it))));
  assert.deepEqual([...walls].sort(), [16, 20, 4]);
});

test("a set-back storey has a terrace with a door, and windows onto it", () => {
  const top = planBuilding(FIVE.setBack).floors[3];
  const terrace = top.rooms.find(({ outdoors }) => outdoors);
  assertNear(boundsOf(terrace.polygon)[3], 2.5);
  assert.ok(top.doors.some(({ to }) => to === terrace.id));
  assert.ok(top.windows.some(({ polygon }) => Math.abs(polygon[0][1] - 2.5) < 0.01));
});

test("an arcade has posts at its corners and in even bays, and the main door behind them", () => {
  const [ground, first] = planBuilding(FIVE.arcade).floors;
  assert.deepEqual([boundsOf(ground.outline)[1], boundsOf(first.outline)[1]], [3, 0]);
  assertNear(ground.doors.find(({ main }) => main).polygon[0][1], 3);
  const places = ground.posts.map((post) => middleOf(post)[0]).sort((a, b) => a - b);
  assert.equal(places.length, 5);
  assertNear(places[0], 15 - places[4]);
  assert.ok(places[0] < 0.4);
  places.slice(1).forEach((place, i) => assertNear(place - places[i], places[1] - places[0]));
});

test("a passage leads through, with rooms on both sides of it or a wall on one", () => {
  const [ground, first] = planBuilding(FIVE.passage).floors;
  assert.equal(ground.posts, undefined);
  assertNear(areaOf(first.outline) - partsOf(ground).reduce((sum, it) => sum + areaOf(it.outline), 0), 3 * 9);
  for (const { outline } of partsOf(ground))
    assert.ok(ground.rooms.some(({ polygon }) => isInside(outline, middleOf(polygon))));

  const [narrow] = planBuilding(onPlot(10, 9, { storeys: 2, passage: 2.5 })).floors;
  assertNear(areaOf(narrow.detached[0].outline), 0.5 * 9);
});

test("an open building is a roof on posts, or has a hall for its stair", () => {
  const input = onPlot(12, 8, { open: true });
  const canopy = planBuilding(input);
  assert.deepEqual([canopy.floors.length, canopy.floors[0].doors, canopy.floors[0].posts.length], [1, [], 10]);
  assert.deepEqual(planBuilding({ ...input, layout: canopy.layout }), canopy);
  assert.throws(() => editPlan(input, { action: "rerollFurniture", room: 1 }), /roof on posts/);

  const [ground, first] = planBuilding(FIVE.open).floors;
  assert.ok(areaOf(ground.outline) < areaOf(first.outline) / 3);
  assert.equal(ground.stairs.length, 1);
});

test("masses may overlap, and an open one cuts through those before it", () => {
  const masses = [
    { to: 2 },
    { outline: box(0, 0, 10, 10), to: 4, roof: "pyramid", roofHeight: 5 },
    { outline: box(12, -1, 15, 11), to: 1, open: true },
  ];
  const plan = planBuilding(onPlot(22, 10, { masses }));
  assert.deepEqual(
    plan.floors.map((floor) => partsOf(floor).map(({ outline }) => areaOf(outline))),
    [[120, 70], [220], [100], [100]],
  );
  assertNear(Math.max(...plan.roof.faces.flat().map(([, , up]) => up)), 4 * plan.floors[0].height + 5);
});

test("a height counts from the ground to the top of the tower", () => {
  for (const input of [...Object.values(FIVE), onPlot(12, 8, { open: true })]) {
    const height = input.storeys ? 3.1 * input.storeys + 3 : 6;
    const plan = planBuilding({ ...input, roof: "hip", height });
    assertNear(Math.max(...plan.roof.faces.flat().map(([, , up]) => up)), height);
  }
});

test("what does not fit is left out with a warning, or refused by name", () => {
  const plain = planBuilding(onPlot(6, 6, { storeys: 2 }));
  for (const option of [{ podium: 1 }, { podium: 5 }, { setBack: 5 }, { arcade: 5 }, { passage: 5 }]) {
    const plan = planBuilding(onPlot(6, 6, { storeys: 2, ...option }));
    assert.match(plan.warnings.find(({ code }) => code === "massLeftOut").message, RegExp(Object.keys(option)[0]));
    assert.deepEqual(plan.floors, plain.floors);
  }
  const refused = [
    [[{ from: 2, to: 2 }], "masses[0].from"],
    [[{ to: 2 }, { from: 1, open: true }], "masses[1].from"],
    [[{ outline: box(50, 50, 60, 60) }], "masses[0].outline"],
    [[{ from: 1, to: 2 }], "masses"],
    [[{ to: 1 }, { outline: box(0, 0, 1, 1), to: 2 }], "masses"],
  ];
  for (const [masses, path] of refused) assert.throws(() => planBuilding(onPlot(12, 10, { masses })), { path });
  assert.throws(() => planBuilding({ masses: [{}] }), { path: "masses" });
  assert.ok(
    codesOf(planBuilding(onPlot(12, 10, { masses: [{ outline: box(0, 0, 20, 10) }] }))).includes("massTrimmed"),
  );
});

test("a kind and a block's rules can ask for them, and 0 turns a kind's off", () => {
  const kind = { extends: "shop", arcade: 2.5 };
  assert.ok(planBuilding({ kind, seed: 2 }).floors[0].posts.length > 2);
  assert.deepEqual(planBuilding({ kind, seed: 2, arcade: 0 }), planBuilding({ kind: "shop", seed: 2 }));

  const { lots } = generateBlock({ outline: box(0, 0, 60, 44), seed: 1, buildingRules: [{ storeys: 3, arcade: 2.5 }] });
  const plans = lots.filter(({ building }) => building).map(({ building }) => planBuilding(building));
  assert.ok(plans.filter(({ floors }) => floors[0].posts).length > 0.7 * plans.length);
});

/** A skewed plot at any angle, with party walls or without, and some of the options. */
function seeded(seed) {
  const random = dice(seed + 100);
  const between = (low, high) => low + (high - low) * random();
  const [width, depth, skew, turn] = [between(10, 22), between(10, 16), between(-2, 2), between(0, 6.28)];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  // prettier-ignore
  const footprint = [[0, 0], [width, 0], [width + skew, depth], [skew / 2, depth + skew]].map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
  const [left, front, right] = edgesOf(footprint);
  const options = [{ podium: 1, podiumInset: 2 }, { setBack: between(1, 3) }, { arcade: 2.6 }, { passage: 2.4 }];
  return Object.assign(
    { seed, footprint, front: [front], partyWalls: random() < 0.5 ? [left, right] : [], storeys: 3 + (seed % 2) },
    { kind: ["tenement", "shop", "inn", "warehouse", "townhouse"][seed % 5], setBackAllRound: random() < 0.3 },
    seed % 7 === 6 ? { open: true } : options[seed % 4],
    ...options.filter(() => random() < 0.25),
  );
}

test("every room can be reached, and a layout gives the same plan again", () => {
  let stacked = 0;
  for (let seed = 0; seed < 40; seed++) {
    const plan = planBuilding(seeded(seed));
    assert.doesNotThrow(() => invariants.building(plan, seeded(seed)), `seed ${seed}`);
    stacked += plan.layout.stacked ? 1 : 0;
  }
  assert.ok(stacked >= 36, `${stacked}`);
});

/** The faces of a scene's building that look down, as if they looked up from under the ground. */
const mirrored = (triangles) =>
  triangles.map(({ corners, owner }) => ({ owner, corners: corners.map(([x, y, up]) => [x, y, -up]).reverse() }));

test("no storey lacks a roof over it, or a ceiling where it hangs in the air", () => {
  for (let seed = 0; seed < 24; seed++) {
    const input = seeded(seed);
    const { floors } = planBuilding(input);
    const scene = buildScene({ buildings: [input] }, { detail: "massing" });
    const built = trianglesOf(scene).filter(({ owner }) => owner.floor !== null);
    const [tops, bottoms] = [built, mirrored(built)].map(rayCaster);
    const random = dice(seed);
    const [west, south, east, north] = boundsOf(input.footprint);
    for (let ray = 0; ray < 150; ray++) {
      const point = [west + (east - west) * random(), south + (north - south) * random()];
      const isRoofed = (floor) => isWalled(floor, point) && !floor.holes.some((hole) => isInside(hole, point));
      const [lowest, highest] = [floors.find(isRoofed), floors.findLast(isRoofed)];
      if (!lowest) continue;
      assert.ok(tops(point)[0]?.up > highest.elevation, `seed ${seed}: open to the sky at ${point}`);
      const isCeiling = ({ up }) => lowest.elevation + up > 0 && lowest.elevation + up < 0.6;
      assert.ok(lowest === floors[0] || bottoms(point).some(isCeiling), `seed ${seed}: open below at ${point}`);
    }
  }
});

test("the ground under a building is paved, and its posts reach that on a slope", () => {
  const rules = [{ storeys: 3, arcade: 2.5, passage: 2.4 }];
  const block = { outline: box(0, 0, 60, 44), seed: 1, buildingRules: rules };
  for (const doc of [{ blocks: [block] }, { blocks: [block], terrain: { relief: { seed: 3, height: 40 } } }]) {
    const { buildings, surfaces, walls } = resolveWorld(doc);
    const posts = buildings.flatMap(({ plan }) => plan.floors[0].posts ?? []).map(middleOf);
    assert.ok(posts.length > 20);
    for (const post of posts) {
      const under = surfaces.find((it) => isInside(it.polygon, post) && !it.holes.some((hole) => isInside(hole, post)));
      assert.equal(under.cover, "patio");
      const isFooting = ({ kind, polygon }) => kind === "plinth" && distance(middleOf(polygon), post) < 0.3;
      assert.equal(walls.filter(isFooting).length >= 4, "terrain" in doc);
    }
  }
});

test("a map has all the land that a building covers, and the floor that it really has", () => {
  const input = { ...FIVE.arcade, setBack: 2.5 };
  const { files } = exportGeoJson({ buildings: [input] }, { layers: ["buildings", "rooms"] });
  const { features } = JSON.parse(new TextDecoder().decode(files[0].bytes));
  const { area, floorArea } = features.find(({ properties }) => properties.layer === "buildings").properties;
  const indoors = every(planBuilding(input), "rooms").filter(({ outdoors }) => !outdoors);
  assert.equal(area, 15 * 12);
  assertNear(
    floorArea,
    indoors.reduce((sum, { polygon }) => sum + areaOf(polygon), 0),
    0.1,
  );
});

test("a collision mesh has the posts and the ceiling of an arcade, and leaves the walk under it free", async () => {
  const loader = new GLTFLoader().register(() => ({ name: "blank", loadTexture: async () => new Texture() }));
  for (const detail of ["massing", "interior"]) {
    const { files } = exportGlb({ buildings: [FIVE.arcade] }, { collision: true, detail, origin: [0, 0] });
    const { scene } = await loader.parseAsync(files[0].bytes.slice().buffer, "");
    const solids = [];
    scene.updateMatrixWorld();
    scene.traverse((node) => node.userData.collision && solids.push(node));
    const reach = ([east, north], way) =>
      new Raycaster(new Vector3(east, 1, -north), new Vector3(...way)).intersectObjects(solids)[0]?.distance;
    assert.equal(reach([-1, 1.5], [1, 0, 0]), undefined);
    assertNear(reach([-1, 0.3], [1, 0, 0]), 1.05);
    assertNear(reach([5, 1.5], [0, -1, 0]), 1, 0.1);
    assertNear(reach([5, 1.5], [0, 1, 0]), 1.9, 0.3);
  }
});

test("each has its posts at every detail", () => {
  for (const [name, input] of Object.entries({ ...FIVE, canopy: onPlot(12, 8, { open: true }) })) {
    const posts = (planBuilding(input).floors[0].posts ?? []).map(middleOf);
    for (const detail of ["massing", "facades", "exterior", "interior", "bricks"]) {
      const scene = buildScene({ buildings: [input] }, { detail });
      assert.ok(!codesOf(scene).includes("massingOnly"), `${name} ${detail}`);
      const standing = scene.batches.flatMap(({ matrices }) =>
        Array.from({ length: matrices.length / 16 }, (_, i) => matrices.subarray(16 * i + 12, 16 * i + 15)),
      );
      const places = standing.map(([x, , z]) => [x + scene.origin[0], scene.origin[1] - z]);
      for (const post of posts)
        assert.ok(
          places.some((at) => distance(at, post) < 0.45),
          `${name} ${detail}`,
        );
    }
  }
});
