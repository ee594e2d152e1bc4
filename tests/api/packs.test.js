// Folders as packs, and packs as one file.
import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync, zipSync } from "fflate";
import init, { buildParts, buildScene, library } from "frontage";
import * as entry from "frontage/pack";
import {
  exportParts,
  isPack,
  joinPacks,
  loadAssets,
  packFromFiles,
  readPack,
  withPack,
  writePack,
} from "frontage/pack";
import { validateBytes } from "gltf-validator";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import { Box3, Matrix4, Vector3 } from "three";
import { Art, boxFile, flat, text } from "../support/art.js";

await init();

const door = await boxFile([1, 2, 0.1]);
const DOOR = { size: [1, 2, 0.1], anchor: [0, 0, 0.05], file: "door.glb" };
const grey = flat(90, 90, 90);
const firstPixel = (bytes) => [...PNG.sync.read(Buffer.from(bytes)).data.subarray(0, 3)];
const libraryOf = async (files) => (await packFromFiles(files)).pack.library;

test("the entry exports exactly these names", () => {
  const names =
    "PACK_LIMITS exportParts isPack joinPacks loadAssets packFromFiles readPack withAssets withPack writePack";
  assert.deepEqual(Object.keys(entry), names.split(" "));
});

test("a wrapping folder and litter are ignored, notes are kept, and other files are named", async () => {
  const { pack, warnings } = await packFromFiles({
    "My art\\v2\\door.glb": door,
    "My art/v2/.DS_Store": text("x"),
    "__MACOSX/My art/v2/._door.glb": text("x"),
    "My art/v2/LICENSE.txt": text("CC0"),
    "My art/v2/door.blend": text("x"),
  });
  assert.deepEqual([pack.library, Object.keys(pack.files)], [{ parts: { door: DOOR } }, ["LICENSE.txt", "door.glb"]]);
  assert.deepEqual(
    warnings.map(({ code }) => code),
    ["filesLeftOut"],
  );
  assert.match(warnings[0].message, /door\.blend/);
});

test("images are grouped into materials by the endings that sites and programs give them", async () => {
  const sets = {
    Bricks076: ["Bricks076_1K-JPG_Color.png", "Bricks076_1K-JPG_NormalGL.png", "Bricks076_1K-JPG_Roughness.png"],
    red_brick_03: ["red_brick_03_diff_2k.png", "red_brick_03_nor_gl_2k.png", "red_brick_03_arm_2k.png"],
    Zinc: ["Zinc_Base_Color.png", "Zinc_Normal_OpenGL.png", "Zinc_Roughness.PNG"],
    "old oak": ["old oak-albedo.png", "old oak-normal.png", "old oak-rough.png"],
    slate: ["slate/color.png", "slate/normal.png", "slate/roughness.png"],
    corrugated_metal: ["corrugated_metal.png", "corrugated_metal_normal.png", "corrugated_metal_rough.png"],
  };
  const unused = ["Bricks076_1K-JPG_NormalDX.png", "Bricks076_1K-JPG_Displacement.png", "Zinc_Metallic.png"];
  const names = [...Object.values(sets).flat(), ...unused];
  const { pack, warnings } = await packFromFiles(Object.fromEntries(names.map((name) => [name, grey])));
  const materials = Object.entries(sets).map(([name, [colorMap, normalMap, roughnessMap]]) => [
    name,
    { colorMap, normalMap, roughnessMap },
  ]);
  assert.deepEqual(pack.library.materials, Object.fromEntries(materials));
  assert.ok(unused.every((name) => warnings[0].message.includes(name) && !(name in pack.files)));
  assert.deepEqual(await libraryOf({ "art/slate/color.png": grey }), {
    materials: { slate: { colorMap: "slate/color.png" } },
  });
});

test("a DirectX normal map is turned over, from a PNG or a JPEG", async () => {
  const data = Buffer.from(Array(64).fill([100, 60, 240, 255]).flat());
  const photo = jpeg.encode({ width: 8, height: 8, data }, 100).data;
  for (const [name, bytes] of [
    ["tin_nor_dx.png", flat(100, 60, 240)],
    ["tin_Normal_DirectX.jpg", photo],
  ]) {
    const { pack } = await packFromFiles({ [name]: bytes });
    const turned = firstPixel(pack.files[pack.library.materials.tin.normalMap]);
    assert.ok(
      [100, 195, 240].every((byte, i) => Math.abs(turned[i] - byte) <= 2),
      `${turned}`,
    );
  }
});

test("the grey roughness map of a metal does not take its metalness away", async () => {
  const library = { materials: { tin: { metalness: 1, roughnessMap: "tin.png" } } };
  const { images } = await loadAssets({ library, files: { "tin.png": grey } });
  assert.deepEqual(firstPixel(images["tin.png"].bytes).slice(1), [90, 255]);
});

test("a library.json adds to what is measured, however it was saved", async () => {
  const typed = JSON.stringify(
    {
      parts: { door: { fit: "stretched" }, gate: { file: "MODELS/Gate v2.glb" }, nothing: { members: [] } },
      materials: { tin: { metres: 2 }, paint: { color: "#ff0000" } },
      styles: { shack: { walls: [{ material: "tin", colors: ["#ffffff"] }] } },
    },
    null,
    2,
  );
  const forms = [
    text(typed),
    text(`\ufeff${typed.replaceAll("\n", "\r\n")}`),
    Buffer.from(`\ufeff${typed}`, "utf16le"),
  ];
  for (const form of forms) {
    const library = await libraryOf({
      "door.glb": door,
      "models/gate v2.glb": door,
      "tin.png": grey,
      "Library.json": form,
    });
    const gate = { ...DOOR, file: "models/gate v2.glb" };
    assert.deepEqual(library.parts, { door: { ...DOOR, fit: "stretched" }, gate, nothing: { members: [] } });
    assert.deepEqual(library.materials, { tin: { colorMap: "tin.png", metres: 2 }, paint: { color: "#ff0000" } });
    assert.ok("tin" in buildScene({ library, buildings: [{ style: "shack" }] }, { detail: "massing" }).materials);
  }
});

test("what is ambiguous or mistyped is refused by name", async () => {
  for (const [files, message] of [
    [{ "a/door.glb": door, "b/door.glb": door }, /^b\/door.glb: would be the part "door", as a\/door.glb is/],
    [{ "a/tin.png": grey, "b/tin.png": grey }, /^b\/tin.png: would be the material "tin"/],
    [{ "library.json": text("{ parts: }") }, /^library.json: is not JSON/],
    [{ "library.json": text({ parts: [] }) }, /^library.json: `parts` must be an object/],
    [{ "library.json": text({ parts: { dor: { fit: "fixed" } } }), "door.glb": door }, /^dor.glb: is not here/],
    [
      { "library.json": text({ parts: { a: { file: "door.glb", node: "Cub" } } }), "door.glb": door },
      /no node "Cub"; it has "Cube"/,
    ],
    [{ "pack.json": text({ version: 2 }) }, /^pack.json: is of version 2/],
  ]) {
    await assert.rejects(packFromFiles(files), { name: "FrontageError", message });
  }
});

test("a sheet gives a part for each top node, and a file of a part's name takes that one's place", async () => {
  const art = new Art();
  ["door", "bench", "lamp"].forEach((name, i) => art.box(name, [1, 3, 1]).setTranslation([4 * i, 0, 2]));
  const { parts } = await libraryOf({ "street.glb": await art.glb(), "door.glb": door });
  const onSheet = (node) => ({ size: [1, 3, 1], anchor: [0, 0, 0.5], file: "street.glb", node });
  assert.deepEqual(parts, { door: DOOR, bench: onSheet("bench"), lamp: onSheet("lamp") });
});

test("a written pack opens as it was, and an edited one is measured again", async () => {
  const { pack } = await packFromFiles({ "door.glb": door, "Tür.glb": door, "tin.png": grey });
  delete pack.library.parts.Tür;
  pack.library.parts.door.sill = 1;
  pack.document = { buildings: [{ kind: "inn" }] };
  const bytes = writePack(pack);
  assert.ok(isPack(bytes) && !isPack(door));
  assert.deepEqual(await readPack(bytes), { pack, warnings: [] });

  const files = { ...unzipSync(bytes), "door.glb": await boxFile([2, 2, 0.1]), "new.glb": door };
  const { parts } = (await readPack(zipSync({ art: files }))).pack.library;
  assert.deepEqual(parts, { door: { ...DOOR, size: [2, 2, 0.1], sill: 1 }, new: { ...DOOR, file: "new.glb" } });
});

test("a zip that is cut short, or would unpack to too much, is refused", async () => {
  const zip = zipSync({ "door.glb": door });
  await assert.rejects(readPack(zip.subarray(0, -30), "art.zip"), { message: /^art.zip: is not a whole zip file/ });
  const bomb = zipSync({ "a.glb": [new Uint8Array(100_000_001), { level: 1 }] });
  await assert.rejects(readPack(bomb), { code: "tooLarge", path: "a.glb" });
  const crowd = zipSync(Object.fromEntries(Array.from({ length: 2001 }, (_, i) => [`${i}.txt`, text("")])));
  await assert.rejects(readPack(crowd), { code: "tooLarge", message: /2,001 files/ });
});

test("joined packs keep their own files, and the later one's entries win", async () => {
  const packOf = async (part, width) => {
    const files = {
      "door.glb": await boxFile([width, 2, 1]),
      "library.json": text({ parts: { [part]: { file: "door.glb" } } }),
    };
    return (await packFromFiles(files)).pack;
  };
  const joined = joinPacks(await packOf("a", 1), await packOf("b", 2), await packOf("b", 3));
  const { meshes } = await loadAssets(joined);
  assert.deepEqual([meshes.a.size[0], meshes.b.size[0]], [1, 3]);
  const { library } = withPack({ library: { parts: { a: DOOR, c: DOOR } } }, joined);
  assert.deepEqual(library.parts, { ...joined.library.parts, c: DOOR });
});

function boxOf({ positions, matrices }, box = new Box3()) {
  const [matrix, point] = [new Matrix4(), new Vector3()];
  for (let instance = 0; instance < matrices.length; instance += 16) {
    matrix.fromArray(matrices, instance);
    for (let i = 0; i < positions.length; i += 3) box.expandByPoint(point.fromArray(positions, i).applyMatrix4(matrix));
  }
  return box;
}

test("the exported parts come back by their names, and unchanged pieces lie where they did", async () => {
  const sheet = await exportParts();
  const { issues } = await validateBytes(sheet);
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity === 0),
    [],
  );
  const { pack, warnings } = await packFromFiles({ "frontage-parts (1).glb": sheet });
  assert.deepEqual(warnings, []);
  const assets = await loadAssets(pack);
  const originals = buildParts().batches.filter(({ indices }) => indices.length > 0);
  assert.deepEqual(
    Object.keys(pack.library.parts),
    originals.map(({ name }) => name),
  );
  assert.ok(Object.values(pack.library.parts).every(({ tint }) => tint));

  const document = { buildings: [{ kind: "inn", seed: 7 }] };
  const built = buildScene(document, { detail: "interior" });
  const instanced = built.batches.filter(({ name, ownerRanges }) => !ownerRanges && name in pack.library.parts);
  const builtIn = library().parts;
  const pieces = instanced.filter(({ name }) => !builtIn[name]?.members);
  const parts = Object.fromEntries(pieces.map(({ name }) => [name, pack.library.parts[name]]));
  const replaced = entry.withAssets(buildScene({ ...document, library: { parts } }, { detail: "interior" }), assets);
  let compared = 0;
  for (const before of pieces) {
    const after = replaced.batches.filter(({ model }) => model?.name === before.name);
    // A piece that was also baked into an assembly now has those instances too.
    if (after[0].owners.length > before.owners.length) continue;
    compared++;
    const [was, is] = [boxOf(before), after.reduce((box, batch) => boxOf(batch, box), new Box3())];
    const moved = Math.max(was.min.distanceTo(is.min), was.max.distanceTo(is.max));
    assert.ok(moved < 1e-3, `${before.name} moved ${moved} m`);
  }
  assert.ok(compared > 20);
});
