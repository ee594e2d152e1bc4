// GLB files as people save them, and the ones that are refused.
import assert from "node:assert/strict";
import { test } from "node:test";
import * as extensions from "@gltf-transform/extensions";
import { loadAssets, packFromFiles } from "frontage/pack";
import { Triangle, Vector3 } from "three";
import { Art, boxFile, edited, flat, jsonOf, png, primitiveOf, text, WEBP, windowArt } from "../support/art.js";

async function opened(bytes, others = {}) {
  const { pack, warnings } = await packFromFiles({ "thing.glb": await bytes, ...others });
  const assets = await loadAssets(pack);
  const { primitives } = assets.meshes.thing;
  const materials = primitives.map(({ material }) => assets.materials[material]);
  return { pack, warnings, assets, primitives, materials, part: pack.library.parts.thing };
}

function assertNear(found, expected, tolerance = 1e-3) {
  assert.ok(
    expected.every((value, i) => Math.abs(found[i] - value) <= tolerance),
    `${found} is not ${expected}`,
  );
}

/** Each triangle is wound as its normals say, and they point away from the middle of the box. */
function assertOutward({ positions, normals, indices }, middle) {
  for (let first = 0; first < indices.length; first += 3) {
    const corners = [0, 1, 2].map((i) => new Vector3().fromArray(positions, 3 * indices[first + i]));
    const wound = new Triangle(...corners).getNormal(new Vector3());
    assert.ok(wound.dot(new Vector3().fromArray(normals, 3 * indices[first])) > 0.99);
    assert.ok(wound.dot(corners[0].sub(new Vector3(...middle))) > 0);
  }
}

test("several nodes are one measured part, with a primitive for each material", async () => {
  const { part, primitives, materials, warnings } = await opened(windowArt().glb());
  assert.deepEqual(part, { size: [1, 1.4, 0.1], anchor: [0, 0, 0.05], file: "thing.glb" });
  assert.deepEqual(
    primitives.map(({ indices }) => indices.length / 3),
    [48, 12],
  );
  assert.deepEqual(
    materials.map(({ name, opacity }) => [name, opacity]),
    [
      ["steel", 1],
      ["pane", 0.6],
    ],
  );
  assert.deepEqual(warnings, []);
});

for (const [name, compress] of Object.entries({
  KHR_draco_mesh_compression: (document) =>
    document.createExtension(extensions.KHRDracoMeshCompression).setRequired(true),
  EXT_meshopt_compression: (document) => document.createExtension(extensions.EXTMeshoptCompression).setRequired(true),
})) {
  test(`a file with ${name} opens as the plain one does`, async () => {
    const art = windowArt();
    compress(art.document);
    const bytes = await art.glb();
    assert.ok(jsonOf(bytes).extensionsRequired.includes(name));
    const { part, primitives } = await opened(bytes);
    assertNear([...part.size, ...part.anchor], [1, 1.4, 0.1, 0, 0, 0.05]);
    assert.deepEqual(
      primitives.map(({ indices }) => indices.length / 3),
      [48, 12],
    );
    assertOutward(primitives[1], [0, 0.7, 0]);
  });
}

test("quantised positions and normals are read at their true size", async () => {
  const art = new Art();
  art.document.createExtension(extensions.KHRMeshQuantization).setRequired(true);
  const node = art.box("box", [2, 2, 2], null, [0, -1, 0]).setScale([0.5, 1, 0.25]).setTranslation([0, 1, 0]);
  for (const name of ["POSITION", "NORMAL"]) {
    const values = primitiveOf(node).getAttribute(name);
    values.setArray(Int16Array.from(values.getArray(), (value) => value * 32767)).setNormalized(true);
  }
  const { part, primitives } = await opened(art.glb());
  assert.deepEqual(
    [part.size, part.anchor],
    [
      [1, 2, 0.5],
      [0, 0, 0.25],
    ],
  );
  assertOutward(primitives[0], [0, 1, 0]);
});

test("a mirrored and turned child faces outward, with its normals or without", async () => {
  for (const dropped of [[], ["NORMAL", "TEXCOORD_0"]]) {
    const art = new Art();
    const child = art.box("child", [1, 2, 3]).setScale([-2, 1, 1]);
    for (const name of dropped) primitiveOf(child).setAttribute(name, null);
    const parent = art.document.createNode("parent").setRotation([0, Math.SQRT1_2, 0, Math.SQRT1_2]).addChild(child);
    art.scene.addChild(parent.setTranslation([0.5, 0, 0]));
    const { part, primitives } = await opened(art.glb());
    assert.deepEqual(
      [part.size, part.anchor],
      [
        [3, 2, 2],
        [0.5, 0, 1],
      ],
    );
    assertOutward(primitives[0], [0.5, 1, 0]);
    // Those that are made up are in metres.
    assertNear([Math.max(...primitives[0].uvs)], [dropped.length > 0 ? 2 : 1]);
  }
});

test("GPU instances and strips are drawn, and lines and collision meshes are not", async () => {
  const art = new Art();
  const instancing = art.document.createExtension(extensions.EXTMeshGPUInstancing);
  const moves = art.accessor("VEC3", new Float32Array([-1, 0, 0, 1, 0, 0]));
  const instances = instancing.createInstancedMesh().setAttribute("TRANSLATION", moves);
  art.box("posts", [1, 1, 1]).setExtension("EXT_mesh_gpu_instancing", instances);
  primitiveOf(art.box("strip", [1, 1, 1]))
    .setMode(5)
    .setIndices(art.accessor("SCALAR", new Uint16Array([0, 2, 1, 3])));
  primitiveOf(art.box("wire", [1, 9, 1])).setMode(1);
  art.box("posts-colonly", [9, 9, 9]);
  const { part, primitives } = await opened(art.glb());
  assert.deepEqual([part.size, primitives[0].indices.length / 3], [[3, 1, 1], 26]);
});

test("a material keeps its colours, maps, holes and sides, and its texture transform goes into the UVs", async () => {
  const art = new Art();
  art.document.createExtension(extensions.EXTTextureWebP).setRequired(true);
  const leaf = art.material("leaf", [1, 0.2158605, 0, 1]).setAlphaMode("MASK").setAlphaCutoff(0.3).setDoubleSided(true);
  leaf.setBaseColorTexture(art.texture(WEBP, "image/webp")).setNormalTexture(art.texture(flat(128, 128, 255)));
  leaf.setEmissiveFactor([0, 0, 1]).getBaseColorTextureInfo().setWrapS(33071);
  const transforms = art.document.createExtension(extensions.KHRTextureTransform);
  for (const info of [leaf.getBaseColorTextureInfo(), leaf.getNormalTextureInfo()]) {
    const transform = transforms
      .createTransform()
      .setScale([2, 3])
      .setRotation(Math.PI / 2)
      .setOffset([0.25, 0]);
    info.setExtension("KHR_texture_transform", transform);
  }
  const primitive = primitiveOf(art.box("bush", [1, 1, 1], leaf));
  primitive.getAttribute("TEXCOORD_0").getArray().fill(1);
  primitive.setAttribute("COLOR_0", art.accessor("VEC4", new Uint8Array(96).fill(55)).setNormalized(true));
  const { materials, primitives, assets } = await opened(art.glb());
  const { color, cutoff, doubleSided, glow, wrap, colorMap, normalMap } = materials[0];
  assert.deepEqual([color, cutoff, doubleSided, glow, wrap], ["#ff8000", 0.3, true, "#0000ff", ["clamp", "repeat"]]);
  assert.deepEqual([assets.images[colorMap].bytes, assets.images[normalMap].mediaType], [WEBP, "image/png"]);
  assertNear(primitives[0].uvs, [3.25, 3]);
  assertNear(primitives[0].vertexColors, [128, 128, 128], 0);
});

test("a file may link to others of its pack, and to nothing else", async () => {
  const art = new Art();
  const atlas = art.texture(flat(9, 9, 9)).setURI("Textures/colour%20map.png");
  art.box("box", [1, 1, 1], art.material("atlas").setBaseColorTexture(atlas));
  const { json, resources } = await art.gltf("thing");
  const files = { "thing.gltf": text(json), "thing.bin": resources["thing.bin"] };
  const whole = await packFromFiles({ ...files, "Textures/colour map.png": flat(9, 9, 9) });
  assert.deepEqual([Object.keys(whole.pack.library), whole.warnings], [["parts"], []]);
  assert.ok(Object.values((await loadAssets(whole.pack)).materials)[0].colorMap);

  const { pack, warnings } = await packFromFiles(files);
  assert.match(warnings[0].message, /thing.gltf: links to Textures\/colour map.png/);
  assert.deepEqual((await loadAssets(pack)).missing, ["Textures/colour map.png"]);
  await assert.rejects(packFromFiles({ "thing.gltf": text(json) }), /thing.gltf: .*needs the file thing.bin/);
});

test("an object that was exported where it lay in a larger scene has its own origin as its pivot", async () => {
  const art = new Art();
  art.box("Door.003", [1, 2, 0.1]).setTranslation([40, 0, -12]);
  const { part, warnings } = await opened(art.glb());
  assert.deepEqual([part.anchor, part.node, warnings], [[0, 0, 0.05], "Door.003", []]);
});

test("a broken or oversized file is refused by name", async () => {
  const good = await boxFile([1, 1, 1]);
  const textured = (image) => {
    const art = new Art();
    art.box("box", [1, 1, 1], art.material("paint").setBaseColorTexture(art.texture(image)));
    return art.glb();
  };
  const withBox = (change) => {
    const art = new Art();
    change(primitiveOf(art.box("box", [1, 1, 1])));
    return art.glb();
  };
  const squeezed = windowArt();
  squeezed.document.createExtension(extensions.KHRDracoMeshCompression).setRequired(true);
  const picture = png(40, 40, (x, y) => [x * y, x, y]);
  for (const [name, bytes, code, reason] of [
    ["a.glb", new Uint8Array(), "invalidInput", /no GLB file/],
    ["a.glb", text("version https://git-lfs.github.com/spec/v1"), "invalidInput", /Git LFS/],
    ["a.glb", good.subarray(0, -40), "invalidInput", /cut short/],
    ["a.glb", edited(good, (json) => (json.nodes[0].mesh = undefined)), "invalidInput", /no triangles/],
    ["a.glb", edited(good, (json) => (json.extensionsRequired = ["ACME_x"])), "invalidInput", /ACME_x/],
    ["a.glb", edited(good, (json) => (json.bufferViews[0].byteOffset = 1e6)), "invalidInput", /cannot be read/],
    [
      "a.glb",
      edited(await squeezed.glb(), (json) => (json.bufferViews[0].byteLength = 20)),
      "invalidInput",
      /cannot be read/,
    ],
    ["a.glb", await withBox((it) => it.getIndices().setScalar(0, 99)), "invalidInput", /vertex 99 of 24/],
    ["a.glb", await withBox((it) => it.getAttribute("POSITION").getArray().fill(NaN)), "invalidInput", /not a number/],
    ["a.glb", await textured(picture.subarray(0, 200)), "invalidInput", /texture that is cut short/],
    ["a.glb", edited(good, (json) => json.accessors.forEach((it) => (it.count = 3e9))), "tooLarge", /triangles, over/],
    ["a.glb", await boxFile([900, 2100, 40]), "tooLarge", /export it in metres/],
    ["a.glb", new Uint8Array(100_000_001), "tooLarge", /limit of 100,000,000/],
    ["a.png", text("<html>"), "invalidInput", /no PNG, JPEG or WebP/],
    ["a.png", picture.subarray(0, 200), "invalidInput", /cut short/],
    ["a.png", png(8193, 1, () => [0, 0, 0]), "tooLarge", /8,193 pixels across/],
  ]) {
    const expected = { name: "FrontageError", code, path: name, message: new RegExp(`^${name}: .*${reason.source}`) };
    await assert.rejects(packFromFiles({ "good.glb": good, [name]: bytes }), expected);
  }
});
