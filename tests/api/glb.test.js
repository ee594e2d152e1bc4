// GLB, as Khronos's validator and three.js's loader read it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { validateBytes } from "gltf-validator";
import { PNG } from "pngjs";
import { Box3, Color, Matrix4, Raycaster, SRGBColorSpace, Texture, Vector2, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import init, { buildScene, exportGlb, fillRow, generateBlock, materials, planBuilding } from "frontage";
import { levelsOf } from "./support/house.js";
import { alongAndLeft, isInside } from "./support/plane.js";

await init();

// prettier-ignore
const block = { id: "quay", outline: [[0, 0], [34, 3], [31, 26], [-2, 22]], seed: 3, extras: { ward: 4 } };
const cottage = { id: "home", name: "Zum Löwen", kind: "cottage", seed: 2, rotation: 20, at: [60, 10] };
const inn = { kind: "inn", seed: 7, rotation: 33, at: [650_020, 6_860_010], elevation: 4 };
// prettier-ignore
const row = {
  street: [[0, -30], [30, -24], [60, -34]],
  catalogue: [{ name: "house.glb", size: [7, 9, 8] }],
  templates: [{ name: "bay", size: [2, 6, 0.3] }, { name: "slope", role: "roof", size: [2, 3, 4] }],
};
// prettier-ignore
const mixed = {
  blocks: [block],
  buildings: [cottage],
  rows: [row],
  sidewalks: [{ path: [[0, 50, 0], [14, 53, 1], [19, 65, 2]] }],
  brickWalls: [{ path: [[40, 40], [44, 40], [44, 43]], height: 1 }],
};

const glb = (document, options) => exportGlb(document, { textures: false, ...options }).files[0].bytes;
const jsonLength = (bytes) => new DataView(bytes.buffer).getUint32(12, true);
const jsonOf = (bytes) => JSON.parse(new TextDecoder().decode(bytes.subarray(20, 20 + jsonLength(bytes))));

/** Node cannot decode pictures for three.js, so its textures are blank. */
async function load(bytes) {
  const loader = new GLTFLoader().register(() => ({ name: "blank", loadTexture: async () => new Texture() }));
  const { scene } = await loader.parseAsync(bytes.buffer, "");
  scene.updateMatrixWorld();
  return scene;
}

function all(root, isWanted) {
  const found = [];
  root.traverse((object) => isWanted(object) && found.push(object));
  return found;
}

const instancesOf = (mesh) =>
  mesh.isInstancedMesh
    ? Array.from({ length: mesh.count }, (_, i) => mesh.getMatrixAt(i, new Matrix4()).premultiply(mesh.matrixWorld))
    : [mesh.matrixWorld];

/** Sums over every corner of every triangle as it is drawn, which no merging or sharing may change. */
function tally(parts) {
  const [box, middle, normal, color] = [new Box3(), new Vector3(), new Vector3(), new Color(0)];
  const [v, c] = [new Vector3(), new Color()];
  let corners = 0;
  for (const { indices, positions, normals, matrix, colorAt } of parts) {
    const turn = matrix.clone().setPosition(0, 0, 0).invert().transpose();
    for (const index of indices) {
      box.expandByPoint(v.fromArray(positions, 3 * index).applyMatrix4(matrix));
      middle.add(v);
      normal.add(v.fromArray(normals, 3 * index).transformDirection(turn));
      color.add(colorAt(index, c));
    }
    corners += indices.length;
  }
  const means = [middle, normal, color].flatMap((sum) => sum.toArray()).map((sum) => sum / corners);
  return [corners, ...box.min, ...box.max, ...means];
}

function tallyScene({ batches }) {
  const linear = (bytes, at, color) =>
    color.setRGB(...[0, 1, 2].map((i) => (bytes?.[3 * at + i] ?? 255) / 255), SRGBColorSpace);
  const instances = (batch) =>
    Array.from(batch.owners, (_, i) => {
      const tint = linear(batch.colors, i, new Color());
      const colorAt = (index, color) => linear(batch.vertexColors, index, color).multiply(tint);
      return { ...batch, matrix: new Matrix4().fromArray(batch.matrices, 16 * i), colorAt };
    });
  return tally(batches.flatMap(instances));
}

function tallyModel(root) {
  const instances = (mesh) => {
    const { position, normal, color } = mesh.geometry.attributes;
    const arrays = { indices: mesh.geometry.index.array, positions: position.array, normals: normal.array };
    return instancesOf(mesh).map((matrix) => ({
      ...arrays,
      matrix,
      colorAt: (i, c) => c.fromBufferAttribute(color, i),
    }));
  };
  return tally(all(root, (object) => object.isMesh).flatMap(instances));
}

const assertClose = (found, expected, within, what) =>
  assert.ok(
    expected.every((value, i) => Math.abs(found[i] - value) <= within),
    `${what}: ${[...found]} for ${[...expected]}`,
  );

test("the validator finds no error or warning, whatever the options", async () => {
  const forms = [{}, { bake: true }, { instancing: true }, { maxNodes: 0 }];
  const cases = [
    [
      { ...mixed, credit: "© 港" },
      { textures: true, collision: true, markers: true },
    ],
  ];
  for (const [i, detail] of ["massing", "exterior", "interior", "bricks"].entries()) {
    for (const [j, form] of forms.entries()) {
      const document =
        i < 2 && (i + j) % 2 === 0
          ? mixed
          : { buildings: [{ ...cottage, bake: j === 3 }], brickWalls: mixed.brickWalls };
      const extras = { collision: (i + j) % 2 === 0, markers: j < 2, progress: j % 2 ? 0.4 : undefined };
      cases.push([document, { detail, ...form, ...extras }]);
    }
  }
  for (const [document, options] of cases) {
    const ignoredIssues = ["NODE_EMPTY", "UNUSED_OBJECT", "UNSUPPORTED_EXTENSION"];
    const { issues } = await validateBytes(glb(document, options), { ignoredIssues, maxIssues: 3 });
    assert.deepEqual(issues.messages, [], JSON.stringify(options));
  }
});

test("three.js reads back the scene's triangles, bounds, normals and colours", async () => {
  const baked = { blocks: [{ ...block, meshBakeStrategy: "forceBakeAll" }] };
  for (const [document, scene, forms] of [
    [mixed, {}, [{}, { bake: true }, { instancing: true }]],
    [baked, { only: [{ entry: "quay", lot: "b1" }], origin: [5, 7] }, [{}]],
    [{ buildings: [inn] }, { detail: "interior" }, [{ maxNodes: 100_000 }]],
  ]) {
    const expected = tallyScene(buildScene(document, scene));
    for (const form of forms) {
      const found = tallyModel(await load(glb(document, { ...scene, ...form })));
      assertClose(found, expected, form.instancing ? 0.01 : 0.002, JSON.stringify(form));
    }
  }
});

test("a block holds buildings, which hold floors, and extras say what each is", async () => {
  const bytes = glb({ blocks: [block], buildings: [cottage], credit: "© Someone", geo: { lon: 4, lat: 52 } });
  const root = await load(bytes);
  const [quay, home] = root.children;
  assert.deepEqual([quay.userData.entry, quay.userData.extras, home.userData.name], ["quay", { ward: 4 }, "Zum Löwen"]);
  assert.deepEqual([jsonOf(bytes).asset.copyright, root.userData.geo], ["© Someone", { lon: 4, lat: 52 }]);
  for (const lot of generateBlock(block).lots.filter((lot) => lot.building)) {
    const [plan, node] = [planBuilding(lot.building), quay.children.find((it) => it.userData.lot === lot.id)];
    const floors = node.children.filter((it) => "floor" in it.userData);
    const shown = levelsOf(plan);
    assert.equal(node.userData.kind, plan.kind);
    assert.deepEqual(
      floors.map((it) => it.userData.rooms.map(({ room, purpose }) => [room, purpose])),
      shown.map((floor) => floor.rooms.map(({ id, purpose }) => [id, purpose])),
    );
    const [heights, elevations] = [floors.map((it) => it.position.y), shown.map((it) => it.elevation)];
    assertClose(heights, elevations, 1e-3, lot.id);
  }
});

test("a block stays under 2,000 nodes, which share meshes", () => {
  // prettier-ignore
  const large = { blocks: [{ outline: [[0, 0], [90, 0], [90, 55], [0, 60]], seed: "harbour" }] };
  const { nodes, meshes, materials, extensionsUsed } = jsonOf(glb(large));
  assert.ok(nodes.length > 500 && nodes.length < 2000, `${nodes.length} nodes`);
  assert.ok(meshes.length < nodes.length / 2 && materials.length < 25);
  assert.equal(extensionsUsed, undefined);
});

test("a building is one mesh if its block's strategy or the option bakes it", () => {
  const buildings = (...args) => jsonOf(glb(...args)).nodes.filter((node) => node.extras?.kind);
  const isBaked = (node) => "mesh" in node && node.children.length === 1 && node.extras.floors[0].rooms.length > 0;
  assert.ok(buildings({ blocks: [{ ...block, meshBakeStrategy: "forceBakeAll" }] }).every(isBaked));
  assert.ok(buildings({ blocks: [block] }, { bake: true }).every(isBaked));
  assert.deepEqual(buildings({ buildings: [{ ...cottage, bake: true }, { kind: "shop" }] }).map(isBaked), [
    true,
    false,
  ]);
});

test("each placement of a caller's model is a node of its name, with its matrix", async () => {
  const { houses, gaps } = fillRow(row);
  const placements = {
    "house.glb": houses,
    bay: gaps.flatMap((gap) => [...gap.front, ...gap.rear]).filter((piece) => piece.template === "bay"),
    slope: gaps.flatMap((gap) => gap.roof).filter((piece) => piece.template === "slope"),
  };
  const root = await load(glb({ rows: [row] }, { instancing: true, bake: true, maxNodes: 0 }));
  for (const [name, placed] of Object.entries(placements)) {
    const nodes = all(root, (object) => object.userData.name === name);
    assert.ok(placed.length > 0 && nodes.length === placed.length, name);
    nodes.forEach((node, i) => assertClose(node.matrixWorld.elements, placed[i].matrix, 1e-3, name));
  }
});

test("textures are the page's, the right way up, with tangents that follow them", async () => {
  const bytes = glb({ buildings: [cottage] }, { textures: true });
  const [{ images, bufferViews }, table] = [jsonOf(bytes), materials()];
  assert.ok(images.length >= 6);
  for (const { name, bufferView } of images) {
    const [[material, map], { byteOffset, byteLength }] = [name.split("-"), bufferViews[bufferView]];
    const { data } = PNG.sync.read(Buffer.from(bytes.buffer, 28 + jsonLength(bytes) + byteOffset, byteLength));
    assert.ok(data.equals(table[material].texture[map]), name);
  }
  for (const { geometry } of all(await load(bytes), (object) => object.material?.normalMap)) {
    const read = (name, at, vector) => vector.fromBufferAttribute(geometry.attributes[name], geometry.index.getX(at));
    const [a, b] = [0, 1].map((at) => read("position", at, new Vector3()));
    const [p, q] = [0, 1].map((at) => read("uv", at, new Vector2()));
    const right = read("tangent", 0, new Vector3());
    const up = read("normal", 0, new Vector3()).cross(right);
    const step = b.sub(a).normalize();
    assertClose(q.sub(p).normalize().toArray(), [step.dot(right), -step.dot(up)], 0.02, "v runs down");
  }
});

test("bricks carry their build order, and progress keeps what stands", async () => {
  const [document, detail] = [{ brickWalls: mixed.brickWalls }, "bricks"];
  const orders = buildScene(document, { detail }).batches.flatMap((batch) => [...(batch.orders ?? [])]);
  const distinct = (values) => [...new Set(values.map(Math.fround))].sort();
  const own = ({ geometry, userData }) =>
    userData.order ?? [...(geometry.attributes._order ?? geometry.attributes._ORDER).array];
  const read = async (options) =>
    all(await load(glb(document, { detail, ...options })), (it) => it.isMesh).flatMap(own);
  assert.ok(orders.length > 50);
  for (const form of [{}, { maxNodes: 0 }, { instancing: true }]) {
    assert.deepEqual(distinct(await read(form)), distinct(orders), JSON.stringify(form));
    const early = await read({ ...form, progress: 0.3 });
    assert.ok(early.length > 0 && Math.max(...early) <= 0.3);
  }
});

test("each brick's variation leaves with its order", async () => {
  const [document, detail] = [{ brickWalls: mixed.brickWalls }, "bricks"];
  const paired = (orders, variations) => [...orders].map((order, i) => `${Math.fround(order)} ${variations[i]}`);
  const inScene = buildScene(document, { detail }).batches.flatMap((it) => paired(it.orders ?? [], it.variations));
  const own = ({ geometry: { attributes }, userData: { order, variation } }) =>
    order === undefined
      ? paired((attributes._order ?? attributes._ORDER).array, (attributes._variation ?? attributes._VARIATION).array)
      : paired([order], [variation]);
  assert.ok(inScene.some((pair) => pair.endsWith(" 1")));
  for (const form of [{}, { maxNodes: 0 }, { instancing: true }]) {
    const meshes = all(await load(glb(document, { detail, ...form })), (it) => it.isMesh);
    assert.deepEqual(new Set(meshes.flatMap(own)), new Set(inScene), JSON.stringify(form));
  }
});

test("markers stand at doors and in rooms, and collision meshes stop all but the doorways", async () => {
  const floors = levelsOf(planBuilding(inn));
  const root = await load(glb({ buildings: [inn] }, { detail: "interior", markers: true, collision: true }));
  const [east, north] = root.userData.origin;
  const solids = all(root, (object) => object.userData.collision);
  const cast = (from, way, far) => new Raycaster(from, way, 0, far).intersectObjects(solids);
  const above = (object, metres) => object.getWorldPosition(new Vector3()).add(new Vector3(0, metres, 0));
  const middleOf = ([a, , c], height) => new Vector3((a[0] + c[0]) / 2 - east, height, north - (a[1] + c[1]) / 2);
  const down = new Vector3(0, -1, 0);

  const doors = floors.flatMap(({ doors, elevation }) => doors.map((door) => middleOf(door.polygon, elevation)));
  const markers = all(root, (object) => object.userData.marker === "door");
  assert.equal(markers.length, doors.length);
  for (const [i, marker] of markers.entries()) {
    assertClose(above(marker, 0).toArray(), doors[i].toArray(), 1e-3, marker.name);
    const ahead = marker.getWorldDirection(new Vector3());
    const through = (height) => cast(above(marker, height).addScaledVector(ahead, -0.3), ahead, 0.6).length;
    assert.deepEqual([through(1.5), through(marker.userData.height + 0.05) > 0], [0, true], marker.name);
  }
  const rooms = all(root, (object) => object.userData.marker === "room");
  assert.equal(rooms.length, floors.flatMap((floor) => floor.rooms).length);
  assert.ok(rooms.every((room) => cast(above(room, 2.2), down, 5.5).length > 0));
  const [foot, bend] = floors.flatMap((floor) => floor.stairs).find(({ kind }) => kind !== "spiral").path;
  const [ramp] = cast(middleOf([foot, null, bend], bend[2] + 0.5), down, 5);
  assertClose([ramp.point.y], [(foot[2] + bend[2]) / 2], 1e-3, "the ramp of a flight");
  assert.ok(solids.every((solid) => solid.name.endsWith("-colonly") && solid.geometry.index.count < 3 * 4000));
});

test("every vertex colour reads back as its sRGB bytes, however dark", async () => {
  const colors = ["#0b0704", "#140c1e", "#231a10"];
  const brickWalls = colors.map((color, i) => ({ path: [[0, 3 * i], [1, 3 * i]], height: 0.3, colors: [color, color] })); // prettier-ignore
  const [document, detail] = [{ brickWalls }, "bricks"];
  const hex = (bytes, at) => Buffer.from(bytes.subarray(3 * at, 3 * at + 3)).toString("hex");
  const bricks = buildScene(document, { detail }).batches.find(({ name }) => name === "brick");
  const tints = Array.from(bricks.owners, (_, i) => hex(bricks.colors, i));
  assert.ok(tints.some((tint) => tint < "10"));
  for (const form of [{}, { maxNodes: 0 }]) {
    const meshes = all(await load(glb(document, { detail, ...form })), (it) => it.isMesh);
    const colorsOf = ({ geometry: { attributes } }) =>
      Array.from({ length: attributes.color.count }, (_, i) => new Color().fromBufferAttribute(attributes.color, i));
    const found = new Set(meshes.flatMap(colorsOf).map((color) => color.getHexString()));
    assert.deepEqual(tints.filter((tint) => !found.has(tint)), []); // prettier-ignore
  }
});

test("no collision face lies in a visible one, which a ray tracer would then skip", async () => {
  const document = { blocks: [block], sidewalks: mixed.sidewalks };
  const root = await load(glb(document, { detail: "massing", collision: true }));
  const meshes = all(root, (object) => object.isMesh);
  const [solids, visible] = [true, undefined].map((flag) => meshes.filter((it) => it.userData.collision === flag));
  const gaps = [];
  for (const way of [new Vector3(0.5, -0.6, -0.6).normalize(), new Vector3(-0.7, -0.3, 0.5).normalize()]) {
    for (let i = 0; i < 900; i++) {
      const target = new Vector3(-6.1 + 1.53 * (i % 30), 0, 6.2 - 2.47 * Math.floor(i / 30));
      const ray = new Raycaster(target.addScaledVector(way, -80), way);
      const [[seen], [solid]] = [visible, solids].map((objects) => ray.intersectObjects(objects, false));
      if (seen && solid) gaps.push(Math.abs(solid.distance - seen.distance));
    }
  }
  assert.ok(gaps.filter((gap) => gap < 0.005).length > 500, "collision follows what is seen");
  assert.deepEqual(gaps.filter((gap) => gap < 1e-4), []); // prettier-ignore
});

test("a room's marker stands in its room, with space for a body between furniture, stairs and wells", async () => {
  for (const building of [inn, cottage, { kind: "manor", seed: 1 }, { kind: "shop", seed: 4 }]) {
    const floors = levelsOf(planBuilding(building));
    const numbered = (floor) => floors.find(({ number }) => number === floor);
    const root = await load(glb({ buildings: [building] }, { detail: "interior", markers: true }));
    const markers = all(root, (object) => object.userData.marker === "room");
    assert.equal(markers.length, floors.flatMap((floor) => floor.rooms).length);
    for (const marker of markers) {
      const [{ x, z }, { floor, room }] = [marker.getWorldPosition(new Vector3()), marker.userData];
      const at = [root.userData.origin[0] + x, root.userData.origin[1] - z];
      const { rooms, furniture, stairs } = numbered(floor);
      const obstacles = [...furniture.filter((it) => it.solid), ...stairs, ...(numbered(floor - 1)?.stairs ?? [])];
      const beyond = ({ polygon }) => polygon.map((corner, i) => -alongAndLeft([polygon.at(i - 1), corner], at)[1]);
      assert.ok(isInside(rooms.find(({ id }) => id === room).polygon, at), marker.name);
      // Off a corner, a body 0.6 m wide is this far beyond one of the two sides.
      assert.ok(obstacles.every((it) => Math.max(...beyond(it)) > 0.3 * Math.SQRT1_2), marker.name); // prettier-ignore
    }
  }
});
