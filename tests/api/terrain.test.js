// The land, and what stands on it. Rays through scenes are the judge.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  buildScene,
  cropTerrain,
  fillRow,
  generateBlock,
  generateTown,
  groundAt,
  importGeoJson,
  layBricks,
  planBuilding,
  populateSidewalk,
  resolveWorld,
} from "frontage";
import { box, drawnAt, fileOf, line, points } from "./support/maps.js";
import { distance, edgesOf, isInside } from "./support/plane.js";
import { dice, rayCaster, trianglesOf } from "./support/rays.js";

await init();

const MASSING = { detail: "massing" };
const STEEPEST = { main: 0.12, street: 0.2, lane: 0.2, path: 0.2 };
const BLOCK = { outline: box(0, 0, 70, 45).slice(1), seed: 3 };

const hills = (seed, height = 60) => ({ relief: { seed, height, size: 400 }, horizon: 100 });
const between = (a, b, share) => a.map((at, axis) => at + (b[axis] - at) * share);
const isGround = ({ owner }) => ["ground", "lot", "yard"].includes(owner.part);
const groundOf = (document, options = MASSING) =>
  rayCaster(trianglesOf(buildScene(document, options)).filter(isGround));

/** An even slope through 100 m at the origin, which rises so many metres for each metre east and north. */
function slope(east, north) {
  const heights = [-1, 1].flatMap((y) => [-1, 1].map((x) => 100 + 500 * (x * east + y * north)));
  return { grid: { origin: [-500, -500], cell: 1000, columns: 2, heights }, horizon: 60 };
}

const stretchesOf = ({ streets }) =>
  streets.flatMap(({ path, heights, stepped, rank }) =>
    stepped.map((isStepped, i) => {
      const [a, b] = [i, i + 1].map((end) => [...path[end], heights[end]]);
      return { a, b, rank, isStepped, gradient: Math.abs(b[2] - a[2]) / distance(a, b) };
    }),
  );

test("streets keep their gradients, meet at one height, and become steps where they must", () => {
  let flights = 0;
  for (const [seed, pattern] of ["organic", "grid", "radial", "organic", "grid", "radial"].entries()) {
    const town = generateTown({ seed, pattern, radius: 170, wall: seed > 2, terrain: hills(seed, 40 + 12 * seed) });
    const heights = new Map();
    for (const { a, b, rank, isStepped, gradient } of stretchesOf(town)) {
      flights += Number(isStepped);
      assert.ok(!isStepped || rank !== "main", `seed ${seed}: a main street has steps`);
      assert.ok(gradient <= (isStepped ? 0.6 : STEEPEST[rank] + 0.002), `seed ${seed}: a ${rank} at ${gradient}`);
      for (const [east, north, up] of [a, b]) {
        assert.equal(heights.get(`${east} ${north}`) ?? up, up);
        heights.set(`${east} ${north}`, up);
      }
    }
  }
  assert.ok(flights > 0);
});

test("main streets wind up a slope that is too steep to climb straight", () => {
  const lengthOf = (terrain) =>
    stretchesOf(generateTown({ seed: 2, radius: 200, terrain }))
      .filter(({ rank }) => rank === "main")
      .reduce((sum, { a, b }) => sum + distance(a, b), 0);
  assert.ok(lengthOf(slope(0, 0.17)) > 1.1 * lengthOf(slope(0, 0)));
});

test("a town on hills can be given back, and is then the very same", () => {
  for (let seed = 1; seed <= 6; seed++) {
    const grown = { seed, radius: 160, origin: [0, 0], wall: seed > 3, terrain: hills(seed, 70) };
    const { streets, boundary, squarePoints, blocks } = generateTown(grown);
    const fixed = streets.map((street) => ({ ...street, fixed: true }));
    const given = { pattern: "none", countryside: true, streets: fixed, boundary, squares: squarePoints };
    const again = generateTown({ ...grown, ...given });
    assert.deepEqual(again.streets, streets, `seed ${seed}`);
    assert.deepEqual(again.blocks, blocks, `seed ${seed}`);
  }
});

test("on hills the land is covered once, at the height that groundAt gives", () => {
  for (let seed = 1; seed <= 4; seed++) {
    const document = {
      towns: [{ seed, radius: 110, wall: seed % 2 === 0 }],
      blocks: [{ ...BLOCK, outline: box(70, -20, 60, 40).slice(1) }],
      rows: [{ seed, street: points(-150, 130, -110, 140, -70, 130) }],
      terrain: hills(seed),
    };
    const [cast, roll] = [groundOf(document), dice(seed)];
    const samples = Array.from({ length: 1500 }, () => [-150 + 320 * roll(), -130 + 290 * roll()]);
    const heights = groundAt(document, samples);
    const hits = samples.map(cast);
    assert.equal(hits.filter((found) => found.length === 0).length, 0, `seed ${seed}: holes`);
    // Steps and the tops of low walls lie over the ground.
    const right = hits.filter((found, i) => found.filter(({ up }) => Math.abs(up - heights[i]) < 0.04).length === 1);
    assert.ok(right.length > 0.97 * samples.length, `seed ${seed}: ${right.length}`);
  }
});

test("the land has no crack, and its tiles make the same surface as the whole", () => {
  const document = { blocks: [BLOCK], terrain: { ...hills(5, 120), horizon: 900 } };
  const whole = trianglesOf(buildScene(document, MASSING)).filter(isGround);
  const tile = (within) => trianglesOf(buildScene(document, { ...MASSING, only: [{ entry: "terrain", within }] }));
  // prettier-ignore
  const tiles = [[[-2000, -2000], [133, 2000]], [[133, -2000], [2000, 2000]]].flatMap(tile);
  const far = ({ corners }) => corners.every(([east, north]) => Math.hypot(east, north) < 700);
  const [one, other] = [whole, tiles].map((triangles) => rayCaster(triangles.filter(far)));
  for (let east = 100.3; east < 560; east += 0.5) {
    const [[here], [next], parts] = [one([east, 77.713]), one([east + 0.02, 77.713]), other([east, 77.713])];
    assert.ok(Math.abs(here.up - next.up) < 0.04, `a crack at ${east}`);
    assert.ok(parts.length === 1 && Math.abs(parts[0].up - here.up) < 0.002, `tiles differ at ${east}`);
  }
});

test("houses on a slope step with their street, stand on the ground, and have no window under it", () => {
  for (const terrain of [slope(0.15, 0), slope(0, -0.3), slope(-0.2, 0.25)]) {
    const document = { blocks: [BLOCK], terrain };
    const { buildings, walls } = resolveWorld(document);
    const floors = buildings.map(({ elevation }) => elevation);
    assert.ok(Math.max(...floors) - Math.min(...floors) > 8);
    const plinths = walls.filter(({ kind }) => kind === "plinth");
    for (const { footprint, elevation, plan, lot } of buildings) {
      const outside = groundAt(document, footprint[0].polygon);
      const foot = Math.min(...plinths.filter((wall) => wall.lot === lot).map(({ bottom }) => bottom));
      assert.ok(foot < Math.min(...outside), `${lot} floats`);
      for (const { polygon, sill } of plan.floors[0].windows) {
        const before = edgesOf(polygon).flatMap(([a, b]) => [between(a, b, 1 + 0.3 / distance(a, b))]);
        const open = before.filter((at) => !buildings.some((it) => isInside(it.footprint[0].polygon, at)));
        assert.ok(Math.max(...groundAt(document, open)) < elevation + sill, `${lot} has a buried window`);
      }
    }
    assert.ok(walls.some(({ kind }) => kind === "retaining") && walls.some(({ kind }) => kind === "step"));
  }
});

test("a corner house has its door where the street is nearest to its floor", () => {
  const drops = [1, 2, 3, 4].flatMap((seed) => {
    const document = { blocks: [{ outline: box(0, 0, 30, 30).slice(1), seed }], terrain: slope(0.05, 0.3) };
    const plans = resolveWorld(document).buildings.map(({ plan }) => plan.floors[0]);
    const doors = plans.flatMap(({ doors, elevation }) => doors.filter(({ main }) => main).map(({ polygon }) => [polygon[0], elevation])); // prettier-ignore
    const alone = { terrain: cropTerrain(document, [points(-9, -9, 39, 39)])[0] };
    return doors.map(([at, elevation]) => elevation - groundAt(alone, [at])[0]);
  });
  assert.ok(drops.length > 20 && drops.filter((drop) => drop > 2.6).length <= 0.05 * drops.length, String(drops));
});

test("a lot's building brings its ground along, and plans the same alone", () => {
  const terrain = slope(0.1, 0.1);
  const { building, id } = generateBlock({ ...BLOCK, terrain }).lots.find((lot) => lot.building);
  const { elevation } = resolveWorld({ blocks: [BLOCK], terrain }).buildings.find(({ lot }) => lot === id);
  assert.ok(elevation > 99);
  assert.equal(planBuilding(building).floors[0].elevation, elevation);
});

test("a terrain moves no lot", () => {
  const lots = (terrain) => generateBlock({ ...BLOCK, terrain }).lots.map(({ polygon }) => polygon);
  assert.deepEqual(lots(hills(1)), lots(undefined));
});

test("land that is too steep gets no house, and says so", () => {
  const { lots, warnings } = generateBlock({ ...BLOCK, terrain: slope(0, 1.2) });
  assert.ok(lots.every(({ building }) => !building));
  assert.ok(warnings.some(({ code }) => code === "tooSteep"));
});

test("rows, sidewalks and brick walls follow the ground", () => {
  const [terrain, path] = [slope(0.1, 0), points(0, 0, 60, 0)];
  const isOnSlope = ([east, , up], leeway) => Math.abs(up - 100 - 0.1 * east) < leeway;
  const { houses } = fillRow({ street: path, terrain });
  assert.ok(houses.length > 3 && houses.every(({ corners, elevation }) => isOnSlope([...corners[0], elevation], 1.6)));
  const corners = populateSidewalk({ path, terrain }).pieces.flatMap((piece) => piece.corners);
  assert.ok(corners.length > 20 && corners.every((corner) => isOnSlope(corner, 0.4)));
  const { bricks } = layBricks({ path: points(0, 0, 20, 0), height: 1, terrain });
  assert.ok(bricks.length > 100 && bricks.every(({ center }) => isOnSlope(center, 1.6)));
});

test("a mark changes only the crops that it is near, and no street of a town that does not follow it", () => {
  const town = { seed: 4, radius: 200, followsMarks: 0 };
  const [before, after] = [[], [{ brush: "raise", path: [[90, 40]], radius: 20, height: 2 }]].map((marks) => ({
    towns: [town],
    terrain: { ...hills(2, 25), marks },
  }));
  // prettier-ignore
  const boxes = [[[80, 30], [100, 50]], [[-140, -100], [-60, -20]]];
  const [[near, far], [nearAfter, farAfter]] = [before, after].map((document) => cropTerrain(document, boxes));
  assert.notDeepEqual(nearAfter, near);
  assert.deepEqual(farAfter, far);
  const outlines = ({ terrain }) => generateTown({ ...town, terrain }).blocks.map(({ outline }) => outline);
  assert.deepEqual(outlines(after), outlines(before));
});

test("heights may be a Float32Array, and faulty ones are refused by name", () => {
  const at = (grid) => groundAt({ terrain: { grid: { origin: [0, 0], cell: 8, columns: 2, ...grid } } }, [[4, 0]]);
  assert.deepEqual(at({ heights: new Float32Array([1, 3]) }), [2]);
  for (const heights of [[1, 2, 3], [], [1, NaN], [1, 1e9], "not packed"]) {
    assert.throws(() => at({ heights }), { code: "invalidInput", path: /^terrain\.grid\.heights/ });
  }
});

/** The heights of all that looks up at a point of a map of streets, the highest first. */
function decksAt(features, at) {
  const { document } = importGeoJson(fileOf(features));
  document.towns[0].streetsOnly = true;
  const [east, north] = drawnAt(document, [0, 0]);
  const cast = groundOf(document);
  return at.map(([x, y]) => cast([x - east + 0.013, y - north + 0.007]).map(({ up }) => up));
}

const ROAD = { highway: "secondary" };
const UNDER = line(points(10, -40, 10, 40), { highway: "residential" });

test("a short bridge has headroom, and its approaches are ramps", () => {
  const bridge = line(points(0, 0, 20, 0), { ...ROAD, bridge: "yes", layer: "1" });
  const along = Array.from({ length: 70 }, (_, i) => [i - 59, 0]);
  const decks = decksAt([line(points(-60, 0, 0, 0), ROAD), bridge, line(points(20, 0, 80, 0), ROAD), UNDER], along);
  assert.ok(decks.at(-1)[0] - decks.at(-1).at(-1) > 4.5);
  assert.ok(decks.slice(1).every(([top], i) => Math.abs(top - decks[i][0]) < 0.2));
});

test("a bridge stays level where two of its ways join over a street", () => {
  const ways = [-30, 10].map((from) => line(points(from, 0, from + 40, 0), { ...ROAD, bridge: "yes", layer: "1" }));
  const [[before], [over], [after]] = decksAt([...ways, UNDER], points(6, 0, 10, 0, 14, 0));
  assert.ok(over > 4.5 && Math.abs(before - over) < 0.3 && Math.abs(after - over) < 0.3);
});

test("a bridge does not join a street whose middle happens to lie under its own", () => {
  const over = [points(-110, 0, -20, 0), points(-20, 0, 20, 0), points(20, 0, 110, 0)];
  const streets = [...over.map((path, i) => ({ path, level: i % 2 })), { path: points(0, -60, 0, 60) }];
  const { heights } = generateTown({ streets, streetsOnly: true }).streets.find(({ level }) => level > 0);
  assert.ok(Math.max(...heights) > 4.9 && Math.min(...heights) > 2);
});

test("a tunnel sinks under the street that it passes", () => {
  const streets = [
    { path: points(-80, 0, -10, 0) },
    { path: points(-10, 0, 10, 0), level: -1 },
    { path: points(10, 0, 80, 0) },
    { path: points(0, -50, 0, 50) },
  ];
  const town = generateTown({ streets, streetsOnly: true });
  assert.ok(town.streets.find(({ level }) => level < 0).heights.every((height) => height <= -4.9));
  assert.ok(stretchesOf(town).every(({ gradient }) => gradient <= 0.2));
});
