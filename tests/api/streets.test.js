// A theme's streets: their finishes, markings, parked cars and furniture, and the suburban pattern.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, exportSvg, generateTown, resolveWorld, themes } from "frontage";

await init();

const box = (x, y, width, depth) => [
  [x, y],
  [x + width, y],
  [x + width, y + depth],
  [x, y + depth],
];
// The old town's houses plan quickly, and no street depends on its houses but for their doors.
const withStreetOf = (name, changes) => ({ street: { ...themes()[name].street, ...changes } });
const MODERN = withStreetOf("modern");
const cityBlock = (more) => ({ outline: box(0, 0, 80, 44), overallInset: 4, streetWidth: 11, theme: MODERN, ...more });
const empty = { vacancy: 1 };
const ofKind = (items, kind) => items.filter((item) => item.kind === kind);
const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

function inRing(ring, [x, y]) {
  const crosses = (a, b) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) * (b[0] - a[0])) / (b[1] - a[1]);
  return ring.filter((corner, index) => crosses(corner, ring[(index + 1) % ring.length])).length % 2 === 1;
}
const holds = ({ polygon, holes }, at) => inRing(polygon, at) && !holes.some((hole) => inRing(hole, at));
const coversAt = ({ surfaces }, at) => surfaces.filter((surface) => holds(surface, at)).map(({ cover }) => cover);

test("a street gives only what differs from the old town's", () => {
  const theme = { street: { widths: { lane: 5 }, roadway: { material: "asphalt" } } };
  const { streets } = generateTown({ seed: 2, radius: 220, theme });
  const widthsOf = (rank) => [...new Set(streets.filter((it) => it.rank === rank).map(({ width }) => width))];
  assert.deepEqual([widthsOf("street"), widthsOf("lane")], [[6], [5]]);
  const { batches } = buildScene({ blocks: [{ outline: box(0, 0, 40, 30), theme, ...empty }] }, { detail: "massing" });
  assert.ok(batches.some(({ material }) => material === "asphalt"));
});

test("a street that is at fault names the field", () => {
  for (const [street, path] of [
    [{ kerb: { material: "cheese" } }, /street\.kerb\.material/],
    [{ lamp: { part: "torch" } }, /street\.lamp\.part/],
    [{ furniture: [{ part: "framing" }] }, /street\.furniture\[0\]\.part/],
    [{ parking: { cars: [] } }, /street\.parking\.cars/],
    [{ squares: { centrepiece: "obelisk" } }, /street\.squares\.centrepiece/],
    [{ widths: { main: 0 } }, /street\.widths\.main/],
    [{ trees: { spacing: 0 } }, /street\.trees\.spacing/],
  ]) {
    assert.throws(() => resolveWorld({ blocks: [{ outline: box(0, 0, 40, 30), theme: { street } }] }), path);
  }
});

test("cars stand in bays on the roadway, clear of the corners and of each other, and are solid", () => {
  const world = resolveWorld({ blocks: [cityBlock(empty)] });
  const [cars, bays, boxes] = [
    ofKind(world.props, "car"),
    ofKind(world.props, "parkingSpace"),
    ofKind(world.walls, "car"),
  ];
  assert.ok(cars.length > 5 && cars.length < bays.length);
  assert.equal(boxes.length, cars.length);
  for (const { at } of cars) {
    assert.ok(bays.some((bay) => apart(bay.at, at) < 0.31));
    assert.ok(box(0, 0, 80, 44).every((corner) => apart(corner, at) > 10));
    assert.equal(cars.filter((other) => apart(other.at, at) < 5).length, 1);
  }
  for (const corner of boxes.flatMap(({ polygon }) => polygon)) assert.deepEqual(coversAt(world, corner), ["street"]);
});

test("cars face the way of the traffic beside them", () => {
  for (const drivesOnLeft of [false, true]) {
    const { props } = resolveWorld({
      blocks: [cityBlock({ ...empty, theme: withStreetOf("modern", { drivesOnLeft }) })],
    });
    const south = ofKind(props, "car").filter(({ at }) => at[1] < 0);
    // A prop's front is its y axis, and so points west when its x axis points north.
    assert.deepEqual([...new Set(south.map(({ direction }) => Math.round(direction[1])))], [drivesOnLeft ? -1 : 1]);
  }
});

test("two blocks mark the street that they share once", () => {
  const { props } = resolveWorld({ blocks: [cityBlock(empty), cityBlock({ ...empty, outline: box(0, 56, 80, 44) })] });
  const between = (kind) => ofKind(props, kind).filter(({ at }) => at[1] > 43 && at[1] < 57 && at[0] > 3 && at[0] < 77);
  assert.deepEqual([...new Set(between("parkingSpace").map(({ at }) => at[1]))].sort(), [45.05, 54.95]);
  assert.equal(between("trafficLight").length, 2);
});

test("from afar a town has bays and no cars, and from near its bays are the same", () => {
  const town = { seed: 1, radius: 130, pattern: "grid", streetsOnly: true, theme: MODERN };
  const [far, near] = ["massing", "exterior"].map((detail) => resolveWorld({ towns: [town] }, { detail }).props);
  assert.ok(ofKind(far, "parkingSpace").length > 50);
  assert.deepEqual(ofKind(far, "parkingSpace"), ofKind(near, "parkingSpace"));
  for (const kind of ["car", "trafficLight"]) assert.ok(!ofKind(far, kind).length && ofKind(near, kind).length, kind);
});

test("the tiles of a town have each bay and car once", () => {
  const doc = { towns: [{ id: "t", seed: 1, radius: 130, streetsOnly: true, theme: MODERN }] };
  const places = (props) =>
    props.filter(({ kind }) => /car$|parking/.test(kind)).map(({ kind, at }) => `${kind} ${at}`);
  // prettier-ignore
  const tiles = [[[-400, -400], [13, 400]], [[13, -400], [400, 400]]];
  const parts = tiles.flatMap((within) => places(resolveWorld(doc, { within }).props));
  assert.deepEqual(parts.sort(), places(resolveWorld(doc).props).sort());
});

test("a verge lies between the kerb and the footway, round a block and before a row", () => {
  const theme = withStreetOf("suburb");
  const block = resolveWorld({ blocks: [{ outline: box(0, 0, 60, 40), theme, ...empty }] }, { detail: "massing" });
  // prettier-ignore
  const row = resolveWorld({ rows: [{ street: [[0, 0], [60, 0]], theme }] }, { detail: "massing" });
  for (const world of [block, row]) {
    const across = [-0.8, -2.4, -3.3, -5].map((y) => coversAt(world, [30, y]).join());
    assert.deepEqual(across, ["pavement", "verge", "pavement", "street"]);
  }
});

test("a pavement without a kerb is level with its street", () => {
  const blocks = [{ outline: box(0, 0, 40, 30), theme: withStreetOf("mediterranean"), ...empty }];
  const paved = resolveWorld({ blocks }).surfaces.filter(({ cover }) => cover === "pavement" || cover === "street");
  assert.deepEqual([...new Set(paved.map(({ elevation }) => elevation))], [-0.15]);
});

test("a caller's own part stands along the walls, clear of the doors", () => {
  const library = { parts: { hydrant: { size: [0.4, 0.8, 0.4] } } };
  const theme = { street: { furniture: [{ part: "hydrant", place: "wall", spacing: 3 }] } };
  const doc = { library, blocks: [{ outline: box(0, 0, 44, 30), theme }] };
  const { props, buildings } = resolveWorld(doc);
  const doors = buildings.flatMap(({ plan }) => plan.floors[0].doors.filter(({ main }) => main));
  assert.ok(ofKind(props, "hydrant").length > 10 && doors.length > 5);
  for (const { at } of ofKind(props, "hydrant")) {
    assert.ok(doors.every(({ polygon }) => polygon.every((corner) => apart(corner, at) > 0.8)));
  }
  assert.ok(buildScene(doc).batches.some(({ name }) => name.includes("hydrant")));
});

test("only the old town's squares have stalls", () => {
  const kindsOn = (name) => {
    const town = { seed: 3, radius: 200, streetsOnly: true, squares: [[0, 0]], theme: withStreetOf(name) };
    return new Set(resolveWorld({ towns: [town] }).props.map(({ kind }) => kind));
  };
  assert.ok(kindsOn("oldTown").has("stall"));
  for (const name of ["modern", "mediterranean"]) {
    const kinds = kindsOn(name);
    assert.ok(!kinds.has("stall") && !kinds.has("well") && kinds.has("shadedTable"), name);
    assert.equal(kinds.has("car"), name === "modern");
  }
});

test("a site plan shows markings, bays and verges", () => {
  const planOf = (theme) => exportSvg({ blocks: [cityBlock({ ...empty, theme })] }).files[0].bytes;
  const text = (bytes) => new TextDecoder().decode(bytes);
  assert.match(text(planOf(MODERN)), /id="markings"[^]*id="parking"/);
  assert.match(text(planOf(withStreetOf("suburb"))), /id="verges"/);
  assert.doesNotMatch(text(planOf("oldTown")), /id="(markings|parking|verges)"/);
});

test("a suburb has closes that end in turning circles, with lots round them", () => {
  for (const seed of [1, 2, 3]) {
    const { streets, blocks } = generateTown({ theme: "suburb", seed, radius: 300 });
    const closes = streets.filter(({ turningCircle }) => turningCircle);
    assert.ok(closes.length >= 4, `${seed}`);
    const outlines = blocks.map(({ outline }) => outline);
    const isBuilt = (at) => outlines.some((outline) => inRing(outline, at));
    const ringed = closes.filter(({ path, turningCircle }) => {
      const [before, end] = path.slice(-2);
      assert.equal(streets.flatMap((street) => street.path).filter((at) => apart(at, end) < 0.01).length, 1);
      const ahead = (metres) =>
        end.map((value, axis) => value + ((value - before[axis]) * metres) / apart(before, end));
      assert.ok(!isBuilt(ahead(turningCircle - 0.5)));
      return isBuilt(ahead(turningCircle + 8));
    });
    assert.ok(ringed.length >= 0.8 * closes.length, `${seed}`);
  }
});

test("a suburb's streets can be given back, and make the same blocks", () => {
  const grown = { theme: "suburb", seed: 4, radius: 260, center: [0, 0] };
  const { streets, boundary, squarePoints, blocks } = generateTown(grown);
  const fixed = streets.map((street) => ({ ...street, fixed: true }));
  const again = { ...grown, pattern: "none", countryside: true, streets: fixed, boundary, squares: squarePoints };
  assert.deepEqual(generateTown(again).blocks, blocks);
});
