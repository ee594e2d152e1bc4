// A user's meshes and materials in scenes, in three.js, in exports and through the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import { NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { zipSync } from "fflate";
import init, { buildScene, exportGlb, exportSchemas, exportVtt } from "frontage";
import { loadAssets, packFromFiles, readPack, withAssets, withPack } from "frontage/pack";
import { ownerOf, toThree } from "frontage/three";
import { validateBytes } from "gltf-validator";
import { PNG } from "pngjs";
import { DoubleSide } from "three";
import { Art, flat, jsonOf, png, text, WEBP, windowArt } from "../support/art.js";
import { workshop } from "../support/command.js";

await init();

const house = new Art();
const siding = house.material("siding").setDoubleSided(true).setEmissiveFactor([1, 0, 0]);
house.box("house", [7, 9, 8], siding.setNormalTexture(house.texture(flat(128, 128, 255)))).setScale([-1, 1, 1]);

const STYLE = {
  walls: [{ material: "tin", colors: ["#ffffff"] }],
  rules: [{ slot: "window", use: ["steelWindow"] }],
};
const FILES = {
  "steelWindow.glb": await windowArt().glb(),
  "villa.glb": await house.glb(),
  "tin_color.png": png(4, 2, (x) => [60 * x, 90, 90]),
  "tin_normal.png": flat(128, 128, 255),
  "tin_roughness.webp": WEBP,
  "library.json": text({ materials: { tin: { roughness: 0.5, metres: 2 } }, styles: { works: STYLE } }),
};
// prettier-ignore
const WORK = {
  buildings: [{ id: "home", kind: "cottage", style: "works", seed: 2 }],
  rows: [{ street: [[0, -30], [20, -30]], catalogue: [{ name: "villa", size: [7, 9, 8], anchor: [0, 0, 4] }] }],
};
const { pack } = await packFromFiles(FILES);
const assets = await loadAssets(pack);
const document = withPack(WORK, pack);
const NOTHING = await loadAssets({ library: {}, files: {} });

const named = (scene, name) => scene.batches.filter(({ model }) => model?.name === name);
const missingIn = ({ warnings }) =>
  warnings.filter(({ code }) => code === "missingAssets").map(({ message }) => message);

test("assets are plain data that can be transferred, and leave their pack whole", async () => {
  const loaded = await loadAssets(pack);
  const transfer = Object.values(loaded.images).map(({ bytes }) => bytes.buffer);
  assert.deepEqual(structuredClone(loaded, { transfer: [...new Set(transfer)] }), assets);
  assert.ok(Object.values(pack.files).every(({ length }) => length > 0));
});

test("withAssets gives each primitive the stand-in's instances, and names what is missing", () => {
  const plain = buildScene(document, { detail: "bricks" });
  const scene = withAssets(plain, assets);
  const [standIn] = named(plain, "steelWindow");
  const real = named(scene, "steelWindow");
  assert.deepEqual(
    real.map(({ material }) => scene.materials[material].name),
    ["steel", "pane"],
  );
  assert.ok(real.every(({ matrices, orders }) => matrices === standIn.matrices && orders && orders === standIn.orders));
  const drawn = scene.batches.map(({ indices, owners }) => (indices.length / 3) * owners.length);
  assert.equal(
    scene.stats.triangles,
    drawn.reduce((sum, count) => sum + count),
  );
  assert.deepEqual([scene.images["tin_color.png"].bytes, missingIn(scene)], [FILES["tin_color.png"], []]);
  assert.equal(withAssets(scene, assets).batches.length, scene.batches.length);

  const bare = withAssets(plain, NOTHING);
  assert.deepEqual(named(bare, "steelWindow"), [standIn]);
  assert.match(missingIn(bare)[0], /steelWindow, tin_color.png, tin_normal.png, tin_roughness.webp, villa\.$/);
});

test("toThree gives own materials their values, and glass no shadow", async () => {
  const group = toThree(withAssets(buildScene(document), assets), { lights: true });
  await group.ready;
  const meshOf = (name) => group.children.find(({ material }) => material?.name.split("#")[0] === name);
  const [steel, pane, tin, villa] = ["steel", "pane", "tin", "siding"].map(meshOf);
  assert.deepEqual([steel.castShadow, pane.castShadow, pane.material.transparent], [true, false, true]);
  assert.deepEqual([tin.material.roughness, pane.material.opacity, villa.material.side], [0.5, 0.6, DoubleSide]);
  assert.equal(ownerOf({ object: steel, instanceId: 0 }).part, "window");
  assert.equal(villa.material.emissive.r, 0);
  group.glow = 1;
  assert.equal(villa.material.emissive.r, 1);
  group.dispose();
  assert.ok(toThree(buildScene(document)).children.some(({ material }) => material.name === "tin"));
});

/** By the name of their material, as drawn. */
async function trianglesIn(bytes) {
  const counts = {};
  for (const node of (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(bytes)).getRoot().listNodes()) {
    const times = node.getExtension("EXT_mesh_gpu_instancing")?.getAttribute("TRANSLATION").getCount() ?? 1;
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const name = primitive.getMaterial().getName();
      counts[name] = (counts[name] ?? 0) + (times * primitive.getIndices().getCount()) / 3;
    }
  }
  return counts;
}

for (const options of [
  {},
  { instancing: true },
  { bake: true, collision: true },
  { maxNodes: 0 },
  { textures: false },
  { detail: "bricks", instancing: true },
]) {
  test(`a GLB with ${JSON.stringify(options)} is valid, and holds every own mesh`, async () => {
    const exported = exportGlb(document, { ...options, assets });
    const { bytes } = exported.files[0];
    const { issues } = await validateBytes(bytes, { ignoredIssues: ["UNUSED_OBJECT"] });
    assert.deepEqual([issues.messages.filter(({ severity }) => severity < 2), missingIn(exported)], [[], []]);

    const scene = buildScene(document, { detail: options.detail });
    const [windows, villas] = ["steelWindow", "villa"].map((name) => named(scene, name)[0].owners.length);
    const { steel, pane, siding } = await trianglesIn(bytes);
    assert.deepEqual([steel, pane, siding], [48 * windows, 12 * windows, 12 * villas]);
    const { meshes, materials, images } = jsonOf(bytes);
    for (const { attributes, material } of meshes.flatMap(({ primitives }) => primitives)) {
      assert.ok("TEXCOORD_0" in attributes);
      assert.equal("TANGENT" in attributes, "normalTexture" in materials[material]);
    }
    assert.equal(images === undefined, options.textures === false);
  });
}

test("a GLB has own materials as they were given, and each image once", async () => {
  const { bytes } = exportGlb(document, { assets }).files[0];
  const root = (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(bytes)).getRoot();
  const [tin, pane, siding] = ["tin", "pane", "siding"].map((name) =>
    root.listMaterials().find((it) => it.getName() === name),
  );
  assert.deepEqual([tin.getBaseColorTexture().getImage(), tin.getRoughnessFactor()], [FILES["tin_color.png"], 0.5]);
  assert.deepEqual(tin.getMetallicRoughnessTexture().getImage(), WEBP);
  assert.equal(tin.getNormalTexture(), siding.getNormalTexture());
  assert.deepEqual([pane.getAlphaMode(), pane.getAlpha()], ["BLEND", 0.6]);
  assert.deepEqual([siding.getDoubleSided(), siding.getEmissiveFactor()], [true, [1, 0, 0]]);
  // The house is mirrored, and so is its texture.
  const handedness = (material) =>
    material
      .listParents()
      .find((it) => it.getAttribute)
      .getAttribute("TANGENT")
      .getElement(0, [])[3];
  assert.deepEqual([tin, siding].map(handedness), [1, -1]);
});

test("without assets a GLB has stand-ins and says so, and other things are refused as assets", () => {
  const exported = exportGlb(document);
  assert.deepEqual(missingIn(exported), missingIn(withAssets(buildScene(document), NOTHING)));
  assert.ok(jsonOf(exported.files[0].bytes).nodes.some(({ extras }) => extras?.model === "steelWindow"));
  assert.ok(!("assets" in exportSchemas().glb.properties));
  for (const wrong of [pack, loadAssets(pack), "art.zip"]) {
    assert.throws(() => exportGlb(document, { assets: wrong }), {
      name: "FrontageError",
      message: /^assets.*loadAssets/,
    });
  }
  const torn = structuredClone(assets);
  torn.meshes.villa.primitives[0].indices[0] = 1e6;
  assert.throws(() => exportGlb(document, { assets: torn }), { path: "assets.meshes.villa.primitives[0]" });
});

test("a model may be named as its file is", () => {
  const rows = [{ ...WORK.rows[0], catalogue: [{ name: "villa.glb", size: [7, 9, 8] }] }];
  assert.deepEqual(missingIn(withAssets(buildScene({ rows }), assets)), []);
  assert.deepEqual(missingIn(exportGlb({ rows }, { assets, textures: false })), []);
});

test("a battle map shows an own material in its colour", () => {
  const blue = { color: "#0000ff", replaces: ["planks", "flagstones", "floorTiles", "earth"] };
  const { files } = exportVtt(
    { library: { materials: { blue } }, buildings: [{ kind: "cottage" }] },
    { pixelsPerSquare: 20 },
  );
  const { data } = PNG.sync.read(Buffer.from(JSON.parse(Buffer.from(files[0].bytes)).image, "base64"));
  assert.ok(data.filter((byte, i) => i % 4 === 2 && byte > data[i - 2] + 100).length > 1000);
});

test("the command takes packs as folders and zips, and writes and reads work with its art", async (t) => {
  const { "villa.glb": villa, ...rest } = FILES;
  const inFolder = Object.entries(rest).map(([name, bytes]) => [`art/${name}`, bytes]);
  const files = { ...Object.fromEntries(inFolder), "more.zip": zipSync({ "villa.glb": villa }), "bad/a.glb": "no" };
  const { frontage, refusal, read } = workshop(t, { ...files, "work.json": JSON.stringify(WORK) });
  const expected = Buffer.from(exportGlb(document, { assets }).files[0].bytes);
  assert.doesNotMatch(frontage("work.json --pack art --pack more.zip -o a.glb").stderr, /missing/);
  assert.ok(read("a.glb").equals(expected));

  frontage("work.json --pack art --pack more.zip -o all.zip");
  assert.deepEqual((await readPack(read("all.zip"))).pack.document.rows, WORK.rows);
  frontage("all.zip -o b.glb");
  assert.ok(read("b.glb").equals(expected));

  assert.match(refusal("work.json --pack bad -o c.glb"), /^error: bad: a.glb: is no GLB file/);
  assert.match(
    refusal("more.zip -o c.glb"),
    /more.zip: is a zip file that holds no document.json and no map; .*--pack/,
  );
  assert.match(refusal("work.json --pack art --pack more.zip -o more.zip"), /it is the input/);
});
