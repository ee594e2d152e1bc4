// What `target` makes of a GLB: few primitives, no hidden faces, lightmaps, levels of detail, and a small file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { Color, Raycaster, SRGBColorSpace, Vector3 } from "three";
import init, { exportGlb } from "frontage";
import { jsonOf, nodesOf } from "./support/glb.js";
import { boxOf, drawnOf, picture, shareOf, trianglesIn } from "./support/picture.js";

await init();

const outline = [[0, 0], [44, 0], [46, 34], [0, 30]]; // prettier-ignore
const BLOCK = { blocks: [{ id: "quay", seed: 5, outline }] };
const INN = { buildings: [{ id: "inn", kind: "inn", seed: 7, rotation: 20, cellar: false }] };
const VIEWS = [[1, 0.6, 0.4], [-0.7, 0.05, 1], [-1, 0.3, -0.6], [0.2, 0.02, -1]]; // prettier-ignore

const bytesOf = (document, options) => exportGlb(document, options).files[0].bytes;
const loaded = (document, options) => nodesOf(bytesOf(document, options));
const buildingsOf = (nodes) => nodes.filter(({ userData }) => userData.storeys);
const isAt = (a, b, index, within) => Math.abs(a.depths[index] - b.depths[index]) <= within;

function under(node) {
  const nodes = [];
  node.traverse((each) => nodes.push(each));
  return nodes;
}

test("a game gets few primitives and fewer triangles, and sees the same picture from every side", async () => {
  for (const theme of ["oldTown", "modern", "suburb", "mediterranean"]) {
    const document = { blocks: [{ ...BLOCK.blocks[0], theme }] };
    const plain = drawnOf(await loaded(document, { doors: true, textures: false }));
    const nodes = await loaded(document, { target: "godot", lods: false });
    for (const building of buildingsOf(nodes)) {
      const own = drawnOf(under(building)).filter((mesh) => !mesh.name.includes("leaf"));
      assert.ok(own.length <= 15, `${theme}: ${building.name} has ${own.length} primitives`);
    }
    const lean = drawnOf(nodes);
    assert.ok(trianglesIn(lean) < trianglesIn(plain), theme);
    for (const from of VIEWS) {
      const [before, after] = [plain, lean].map((meshes) => picture(meshes, boxOf(plain), from));
      const changed = shareOf(before, (index) => !isAt(before, after, index, 0.01));
      assert.ok(changed < 0.001, `${theme} from ${from}: ${changed} of the picture`);
    }
  }
});

test("a furnished floor loses nothing that can be seen once the floors above it are hidden", async () => {
  const floorOf = async (options) => {
    const nodes = await loaded(INN, { detail: "interior", textures: false, doors: true, ...options });
    return drawnOf(under(nodes.find(({ userData }) => userData.floor === 0 && userData.rooms)));
  };
  const [plain, lean] = [await floorOf({}), await floorOf({ optimize: true })];
  for (const from of [
    [0.3, 1, 0.2],
    [-1, 0.8, -0.4],
  ]) {
    // prettier-ignore
    const [before, after] = [plain, lean].map((meshes) => picture(meshes, boxOf(plain), from));
    assert.ok(shareOf(before, (index) => !isAt(before, after, index, 0.01)) < 0.002);
  }
});

test("a piece is one mesh, whatever its tint", () => {
  for (const target of ["unity", "web"]) {
    const { nodes } = jsonOf(bytesOf(BLOCK, { target, detail: "interior", textures: false, lods: false }));
    const pieces = nodes.filter(({ extras }) => extras?.piece);
    assert.ok(pieces.length > 50);
    assert.equal(new Set(pieces.map(({ mesh }) => mesh)).size, new Set(pieces.map(({ extras }) => extras.piece)).size);
  }
});

test("no two faces of a mesh share a place on its lightmap", async () => {
  const bytes = bytesOf(INN, { target: "unity", textures: false });
  const { meshes, nodes } = jsonOf(bytes);
  const objects = await nodesOf(bytes);
  const seen = nodes.filter(({ mesh, extras }) => mesh !== undefined && !extras?.collision);
  assert.ok(seen.length >= 4);
  for (const { name, mesh } of seen) {
    const object = objects.find(({ userData }) => userData.name === name);
    const size = 2 * meshes[mesh].extras.lightmapSize;
    const taken = new Uint8Array(size * size);
    for (const { geometry } of object.isMesh ? [object] : object.children.filter((it) => !it.userData.name)) {
      const { uv, uv1 } = geometry.attributes;
      assert.ok(uv && uv1.normalized);
      for (let first = 0; first < geometry.index.count; first += 3) {
        const corners = [0, 1, 2].map((corner) => geometry.index.getX(first + corner));
        const [xs, ys] = [corners.map((it) => uv1.getX(it) * size), corners.map((it) => uv1.getY(it) * size)];
        const side = (i, x, y) => (xs[(i + 1) % 3] - xs[i]) * (y - ys[i]) - (ys[(i + 1) % 3] - ys[i]) * (x - xs[i]);
        for (let y = Math.floor(Math.min(...ys)); y < Math.max(...ys); y++) {
          for (let x = Math.floor(Math.min(...xs)); x < Math.max(...xs); x++) {
            if ([0, 1, 2].every((i) => side(i, x + 0.37, y + 0.61) > 0.01)) taken[y * size + x]++;
          }
        }
      }
    }
    assert.ok(taken.includes(1) && taken.every((count) => count <= 1), name);
  }
});

test("three levels share an origin, grow coarser, and keep every window where it is", async () => {
  for (const [document, detail] of [
    [BLOCK, "exterior"],
    [INN, "interior"],
  ]) {
    // prettier-ignore
    const nodes = await loaded(document, { target: "unity", detail, textures: false });
    for (const building of buildingsOf(nodes)) {
      const coarser = building.children.filter(({ userData }) => userData.lod);
      assert.deepEqual(coarser.map(({ userData, position }) => [userData.lod, position.length()]), [[1, 0], [2, 0]]); // prettier-ignore
    }
    const levels = [0, 1, 2].map((level) => drawnOf(buildingsOf(nodes).flatMap(under), level));
    const counts = levels.map(trianglesIn);
    assert.ok(counts[1] < 0.8 * counts[0] && counts[2] < 0.7 * counts[1], `${counts}`);
    for (const from of VIEWS) {
      const readAt = ({ material }) => /glass/i.test(material.name);
      const [full, ...others] = levels.map((meshes) => picture(meshes, boxOf(levels[0]), from, { readAt }));
      const glass = (each) => each.values.filter((value, index) => value?.[0] && full.values[index]?.[0]).length;
      for (const other of others) {
        assert.ok(glass(other) >= 0.98 * glass(full));
        assert.ok(shareOf(full, (index) => !isAt(full, other, index, 1)) < 0.05);
      }
    }
  }
  assert.throws(() => exportGlb(INN, { lods: true, instancing: true }), /lods.*`instancing` off/);
});

/** The sRGB colour of a vertex, before any texture but the palette. */
function colorReader(bytes) {
  const { images = [], bufferViews, materials } = jsonOf(bytes);
  const view = bufferViews[images.find(({ name }) => name === "palette")?.bufferView];
  const start = 28 + new DataView(bytes.buffer).getUint32(12, true) + view?.byteOffset;
  const palette = view && PNG.sync.read(Buffer.from(bytes.subarray(start, start + view.byteLength)));
  const hasPalette = (name) => palette && !/ [\da-f]{6}$/.test(name) && materials.some((it) => it.name === name);
  return (mesh, vertex, instance) => {
    const { color, uv } = mesh.geometry.attributes;
    const tint = mesh.material.color.clone();
    if (color) tint.multiply(new Color().fromBufferAttribute(color, vertex));
    if (mesh.instanceColor) tint.multiply(new Color().fromBufferAttribute(mesh.instanceColor, instance));
    if (hasPalette(mesh.material.name)) {
      const texel =
        Math.floor(uv.getY(vertex) * palette.height) * palette.width + Math.floor(uv.getX(vertex) * palette.width);
      tint.multiply(new Color().setRGB(...[0, 1, 2].map((i) => palette.data[4 * texel + i] / 255), SRGBColorSpace));
    }
    return tint.convertLinearToSRGB().toArray();
  };
}

test("every target has the town's colours, and Godot and Unreal have them without vertex colours", async () => {
  const pictureOf = async (options, box) => {
    const bytes = bytesOf(BLOCK, { doors: true, ...options });
    const meshes = drawnOf(await nodesOf(bytes));
    box ??= boxOf(meshes);
    const hasVertexColors = meshes.some(({ geometry }) => geometry.attributes.color);
    return { box, hasVertexColors, ...picture(meshes, box, VIEWS[0], { readAt: colorReader(bytes) }) };
  };
  const mean = (corners, channel) => (255 * corners.reduce((sum, color) => sum + color[channel], 0)) / 3;
  const plain = await pictureOf({});
  for (const target of ["blender", "godot", "unity", "unreal", "web"]) {
    const made = await pictureOf({ target }, plain.box);
    assert.equal(made.hasVertexColors, !["godot", "unreal"].includes(target));
    const isOff = (index) =>
      !made.values[index] ||
      [0, 1, 2].some((i) => Math.abs(mean(made.values[index], i) - mean(plain.values[index], i)) > 24);
    assert.ok(shareOf(plain, isOff) < 0.03, `${target}: ${shareOf(plain, isOff)}`);
  }
});

test("a file for the web is compressed, and decodes to the same shapes", async () => {
  const [small, large] = [true, false].map((meshopt) => bytesOf(BLOCK, { target: "web", meshopt }));
  const { images, bufferViews } = jsonOf(small);
  const inImages = images.reduce((sum, { bufferView }) => sum + bufferViews[bufferView].byteLength, 0);
  assert.ok(small.length - inImages < (large.length - inImages) / 2);
  assert.ok(jsonOf(small).extensionsRequired.includes("EXT_meshopt_compression"));
  const [decoded, exact] = [drawnOf(await nodesOf(small)), drawnOf(await nodesOf(large))];
  assert.equal(trianglesIn(decoded), trianglesIn(exact));
  assert.ok(decoded.some(({ geometry }) => geometry.attributes.uv));
  for (const [index, { geometry }] of decoded.entries()) {
    for (const [name, within] of Object.entries({ position: 0.001, normal: 0.01, uv: 0.001 })) {
      const [own, other] = [geometry, exact[index].geometry].map(({ attributes }) => attributes[name]);
      if (name === "uv" && !own) continue;
      for (let vertex = 0; vertex < own.count; vertex++) {
        assert.ok(
          Math.abs(own.getX(vertex) - other.getX(vertex)) + Math.abs(own.getY(vertex) - other.getY(vertex)) <= within,
          name,
        );
      }
    }
  }
});

test("the default town is under 25 MB for the web, and within its nodes", () => {
  const { files, warnings } = exportGlb({ towns: [{ seed: 1 }] }, { target: "web" });
  assert.ok(files[0].bytes.length < 25e6, `${files[0].bytes.length}`);
  assert.deepEqual(warnings.filter(({ code }) => ["manyNodes", "largeFile"].includes(code)), []); // prettier-ignore
});

test("shared textures are files that are named by their content", () => {
  const [one, other] = [INN, BLOCK].map((document) => exportGlb(document, { sharedTextures: true }).files);
  const { images } = jsonOf(one[0].bytes);
  assert.deepEqual(images.map(({ uri }) => uri), one.slice(1).map(({ name }) => name)); // prettier-ignore
  const common = one.slice(1).filter(({ name }) => other.some((file) => file.name === name));
  assert.ok(common.length > 0);
  for (const { name, bytes } of common) assert.deepEqual(other.find((file) => file.name === name).bytes, bytes);
});

test("a switch that is given wins over the target", () => {
  const { nodes, extensionsUsed } = jsonOf(
    bytesOf(INN, { target: "godot", collision: false, lods: false, lights: false }),
  );
  assert.ok(nodes.some(({ extras }) => extras?.swing));
  assert.ok(!nodes.some(({ extras }) => extras?.collision || extras?.lod) && !extensionsUsed);
});

test("Unity and Unreal find doors and the graph of rooms in names", () => {
  for (const target of ["unity", "unreal"]) {
    const { nodes } = jsonOf(bytesOf(INN, { target, detail: "interior", textures: false }));
    const facts = nodes.filter(({ extras }) => extras?.marker || extras?.swing);
    assert.ok(facts.length > 40);
    for (const { name, extras } of facts) {
      const read = Object.fromEntries(
        / \[(.*)\]$/
          .exec(name)[1]
          .split(" ")
          .map((pair) => pair.split("=")),
      );
      for (const key of ["marker", "door", "id", "room", "from", "to", "swing"].filter((key) => key in extras)) {
        assert.equal(key === "marker" ? read[key] : Number(read[key]), extras[key], name);
      }
    }
  }
});

test("plants and props can each be left out, with what was solid of them", () => {
  const town = { towns: [{ seed: 2, theme: "suburb", radius: 70 }] };
  const namesOf = (options) => {
    const { nodes, meshes, accessors } = jsonOf(
      bytesOf(town, { instancing: true, collision: true, textures: false, ...options }),
    );
    const solids = nodes.filter(({ extras }) => extras?.collision).map(({ mesh }) => meshes[mesh].primitives[0]);
    const solid = solids.reduce((sum, { indices }) => sum + accessors[indices].count, 0);
    return { names: nodes.map(({ extras }) => extras?.piece ?? "").join(" "), solid };
  };
  const [all, bare, tidy] = [{}, { plants: false }, { props: false }].map(namesOf);
  const has = ({ names }) => [/trunk|crown|bush/i.test(names), /saloon|suv|hatchback|lampColumn/.test(names)];
  assert.deepEqual([all, bare, tidy].map(has), [[true, true], [false, true], [true, false]]); // prettier-ignore
  assert.ok(tidy.solid < all.solid);
});

test("each house has a spawn point outside and on every storey, clear of all that is solid", async () => {
  const hill = { ...BLOCK, terrain: { relief: { seed: 3, height: 14, size: 200 }, horizon: 0 } };
  for (const document of [BLOCK, hill]) {
    const options = { detail: "interior", markers: true, collision: true, bake: true, textures: false };
    const nodes = await loaded(document, options);
    const solids = nodes.filter(({ userData }) => userData.collision);
    const distance = (from, direction) =>
      new Raycaster(from, direction).intersectObjects(solids, false)[0]?.distance ?? Infinity;
    for (const building of buildingsOf(nodes)) {
      const spawns = building.children.filter(({ userData }) => userData.marker === "spawn");
      assert.ok(
        spawns.some(({ userData }) => "outside" in userData),
        building.name,
      );
      assert.equal(spawns.filter(({ userData }) => userData.floor >= 0).length, building.userData.storeys);
      for (const spawn of spawns) {
        const waist = spawn.localToWorld(new Vector3(0, 0.6, 0));
        assert.ok(Math.abs(distance(waist, new Vector3(0, -1, 0)) - 0.6) < 0.03, spawn.name);
        assert.ok(distance(waist, new Vector3(0, 1, 0)) > 1.2, spawn.name);
        for (let turn = 0; turn < 6; turn++) {
          assert.ok(distance(waist, new Vector3(Math.cos(turn), 0, Math.sin(turn))) > 0.39, spawn.name);
        }
      }
    }
  }
});
