// Rows and sidewalks. Their geometry is tested in Rust; this is what a JavaScript caller sees of them.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, {
  buildScene,
  decodeLink,
  encodeLink,
  exportSvg,
  fillRow,
  generateBlock,
  planBuilding,
  populateSidewalk,
} from "frontage";
import { alongAndLeft, distance, placesOnStreet } from "./support/plane.js";

await init();

// prettier-ignore
const line = [[0, 0], [40, 12], [80, 0], [120, 9]];
// prettier-ignore
const houseAt = (x) => ({ corners: [[x, 0], [x + 9, 0], [x + 9, 8], [x, 8]], eaveHeight: 6, ridgeHeight: 9 });
const isPlain = (result) => assert.deepEqual(JSON.parse(JSON.stringify(result)), result);

test("a row along a street is plain data, and its houses plan", () => {
  const row = fillRow({ street: line, interpolation: "spline", seed: 4 });
  isPlain(row);
  assert.equal(row.gaps.length, row.houses.length - 1);
  assert.equal(planBuilding(row.houses[0].building).floors.length, row.houses[0].building.storeys);
  assert.deepEqual(fillRow({ street: line, interpolation: "spline", seed: "4" }), row);
  assert.notDeepEqual(fillRow({ street: line, interpolation: "spline", seed: 5 }), row);
});

test("given houses are joined by bays, and moving them moves the result", () => {
  const { gaps, houses } = fillRow({ houses: [houseAt(0), houseAt(15)] });
  assert.deepEqual(gaps[0].front.map(({ a, b, scale }) => [a[0], b[0], scale]).flat(), [9, 12, 1, 12, 15, 1]);
  assert.deepEqual([houses[1].model, houses[1].matrix.slice(12)], [null, [19.5, 0, 0, 1]]);
  const far = fillRow({ houses: [houseAt(650_000), houseAt(650_015)] });
  const bays = (gap, east) => gap.rear.map(({ template, a }) => [template, a[0] - east]);
  assert.deepEqual(bays(far.gaps[0], 650_000), bays(gaps[0], 0));
});

test("a sidewalk is plain data, with a model and a matrix for every piece", () => {
  for (const kit of ["flagstone", "brick", "cobble"]) {
    const sidewalk = populateSidewalk({ path: line, kit });
    isPlain(sidewalk);
    assert.ok(sidewalk.pieces.every(({ model, matrix }) => model.startsWith(kit) && matrix.length === 16));
    assert.deepEqual(new Set(sidewalk.pieces.map((piece) => piece.kind)), new Set(["rect", "pizza", "cut"]));
  }
});

test("a block places a rule's catalogue, and closes the gaps between its models", () => {
  const catalogue = [{ name: "house.glb", size: [6, 9, 8] }];
  const block = generateBlock({
    outline: houseAt(0).corners.map(([x, y]) => [x * 9, y * 7]),
    buildingRules: [{ catalogue }],
  });
  isPlain(block);
  const [left, right] = block.infill[0].between.map((index) => block.lots[index]);
  assert.deepEqual([left.use, left.building, left.model.name], ["building", null, "house.glb"]);
  assert.deepEqual(
    [block.infill[0].front[0].a, block.infill[0].front.at(-1).b],
    [left.model.corners[1], right.model.corners[0]],
  );
});

test("rows and sidewalks are entries of a document, in links, scenes and floor plans", () => {
  const doc = { rows: [{ id: "terrace", street: line }], sidewalks: [{ path: line, kit: "brick", verticalOffset: 1 }] };
  assert.deepEqual({ ...decodeLink(encodeLink(doc)), release: undefined }, { ...doc, release: undefined });
  const scene = buildScene(doc);
  assert.equal(scene.stats.buildings, fillRow(doc.rows[0]).houses.length);
  assert.deepEqual(new Set(scene.owners.map(({ entry }) => entry)), new Set(["terrace", "sidewalks[0]"]));
  const only = [{ entry: "terrace", lot: "h2" }];
  assert.ok(buildScene(doc, { only, detail: "interior" }).owners.every(({ lot }) => lot === "h2"));
  assert.ok(exportSvg(doc, { only }).files.length > 0);
  assert.throws(() => buildScene({ sidewalks: [{ path: [] }] }), { path: "sidewalks[0].path" });
});

test("draw calls do not grow with a row or a sidewalk", () => {
  const catalogue = [{ name: "house", size: [8, 10, 9] }];
  const batches = (metres) => {
    const street = [line[0], [metres, 0]];
    return buildScene({ rows: [{ street, catalogue }], sidewalks: [{ path: street }] }).batches.length;
  };
  assert.equal(batches(4000), batches(2000));
});

test("a stand-in's batch names its model, and has the matrices of the result less the origin", () => {
  const kit = [{ name: "slab.glb", size: [1, 0.2, 1], anchor: [0.5, 0, 0] }];
  const input = { path: line.slice(0, 2), kit };
  const batch = buildScene({ sidewalks: [input] }, { origin: [10, 20] }).batches.find(({ model }) => model);
  const slabs = populateSidewalk(input).pieces.filter(({ kind }) => kind === "rect");
  const shift = { 12: -10, 14: 20 };
  assert.deepEqual([batch.name, batch.model.size], ["slab.glb", kit[0].size]);
  assert.deepEqual(
    batch.matrices,
    new Float32Array(slabs.flatMap(({ matrix }) => matrix.map((it, i) => it + (shift[i] ?? 0)))),
  );
  const along = batch.positions.filter((_, i) => i % 3 === 0);
  assert.deepEqual([Math.min(...along), Math.max(...along)], [0, 1]);
});

test("a block has a sidewalk unless it is turned off, and trees in a margin", () => {
  const outline = houseAt(0).corners.map(([x, y]) => [x * 9, y * 7]);
  const onStreet = (options, name) => placesOnStreet(buildScene({ blocks: [{ outline, ...options }] }), name).length;
  assert.ok(onStreet({}, "flagstoneSlab") > 40 && onStreet({ sidewalkKit: "brick" }, "brickSlab") > 40);
  assert.equal(onStreet({ sidewalk: false }, "flagstoneSlab"), 0);
  assert.ok(onStreet({ overallInset: 3 }, "treeTrunk") > 3 && onStreet({ overallInset: 3 }, "streetLamp") > 3);
});

test("each kit has kerbstones all along the edges that are asked for, and on no other", () => {
  // prettier-ignore
  const path = [[0, 0], [24, 18]];
  const sides = { both: [true, true], left: [true, false], right: [false, true], none: [false, false] };
  for (const kit of ["flagstone", "brick", "cobble"]) {
    for (const [kerb, expected] of Object.entries(sides)) {
      const scene = buildScene({ sidewalks: [{ path, kit, kerb, width: 2, pieceLength: 2.5, exitDistance: 0 }] });
      const stones = placesOnStreet(scene, "block").map((at) => alongAndLeft(path, at));
      // Two to a slab. Those at the ends are left out, where the kerb turns the corner.
      const isOn =
        (edge) =>
        ([along, left]) =>
          Math.abs(left - edge) < 0.1 && along > 1 && along < 29;
      assert.deepEqual(
        [1, -1].map((edge) => stones.filter(isOn(edge)).length),
        expected.map((has) => (has ? 23 : 0)),
        `${kit} ${kerb}`,
      );
      assert.equal(stones.length === 0, kerb === "none");
    }
  }
});

test("no lamp or street tree stands before a main door", () => {
  // prettier-ignore
  const outline = [[0, 0], [90, 4], [96, 50], [50, 44], [38, 80], [-6, 66]];
  const block = { outline, overallInset: 3, buildingRules: [{ storeys: 1 }] };
  const scene = buildScene({ blocks: [block] });
  const posts = ["streetLamp", "treeTrunk"].map((name) => placesOnStreet(scene, name));
  assert.ok(posts.every((places) => places.length > 5));
  for (const { id, building } of generateBlock(block).lots.filter((lot) => lot.building)) {
    const [a, b] = planBuilding(building).floors[0].doors.find(({ main }) => main).polygon;
    // The door's width and a trunk's, out to the kerb.
    const isBefore = ([along, inside]) => along > -0.25 && along < distance(a, b) + 0.25 && inside < 0 && inside > -3;
    assert.deepEqual(
      posts.flat().filter((at) => isBefore(alongAndLeft([a, b], at))),
      [],
      id,
    );
  }
});

test("infill uses every built-in template, and none twice running on a slope of its roof", () => {
  const gaps = [1, 2, 3].flatMap(
    (seed) => fillRow({ street: line.map(([x, y]) => [4 * x, 4 * y]), spacing: [6, 16], seed }).gaps,
  );
  const namesOf = (pieces) =>
    [...new Set(pieces.map(({ template }) => template))].filter((it) => it !== "filler").sort();
  assert.deepEqual(namesOf(gaps.flatMap(({ front }) => front)), [
    "arch",
    "door",
    "ornament",
    "shutters",
    "twinWindows",
    "window",
  ]);
  assert.deepEqual(namesOf(gaps.flatMap(({ roof }) => roof)), ["chimney", "dormer", "tiles", "vent", "weathered"]);

  // Bays of one slope share a corner at the eaves. Those that meet over the ridge do not.
  const pairs = gaps.flatMap(({ roof }) => {
    const bays = roof.filter(({ template }) => template !== "filler");
    return bays.flatMap((bay) =>
      bays.filter(({ polygon }) => String(polygon[0]) === String(bay.polygon[1])).map((next) => [bay, next]),
    );
  });
  assert.ok(pairs.length > 100);
  assert.deepEqual(
    pairs.filter(([bay, next]) => bay.template === next.template),
    [],
  );
});

test("too few points, zero lengths and NaN name their field", () => {
  for (const [call, input, path] of [
    [populateSidewalk, { path: line.slice(0, 1) }, "path"],
    [populateSidewalk, { path: [line[1], line[1]] }, "path"],
    [populateSidewalk, { path: line.with(1, [NaN, 0]) }, "path[1][0]"],
    [populateSidewalk, { path: line, pieceLength: 0 }, "pieceLength"],
    [populateSidewalk, { path: line, widht: 3 }, "widht"],
    [fillRow, { street: line.slice(0, 1) }, "street"],
    [fillRow, { street: [line[1], line[1]] }, "street"],
    [fillRow, { houses: [{ ...houseAt(0), eaveHeight: NaN }] }, "houses[0].eaveHeight"],
    [fillRow, { houses: [houseAt(0), { corners: line.slice(1) }] }, "houses[1].corners"],
  ]) {
    assert.throws(() => call(input), { name: "FrontageError", code: "invalidInput", path });
  }
});

test("a sidewalk scribbled over one spot is refused", () => {
  const path = Array.from({ length: 1000 }, (_, i) => [(i * i * 0.37) % 4, (i * i * 0.61) % 4]);
  assert.throws(() => populateSidewalk({ path, width: 6, interpolation: "linear" }), {
    code: "tooLarge",
    path: "path",
  });
});

test("a sidewalk that climbs a sheer height has few more stones than a level one", () => {
  const instancesUpTo = (height) => {
    const path = [0, height, 0].map((up, i) => [15 * i, 0, up]);
    return buildScene({ sidewalks: [{ path }] }).stats.instances;
  };
  assert.ok(instancesUpTo(1e8) < 2 * instancesUpTo(0));
});
