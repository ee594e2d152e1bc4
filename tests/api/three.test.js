import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, materials } from "frontage";
import { ownerOf, toThree } from "frontage/three";
import { Box3, BoxGeometry, Color, Mesh, Raycaster, Scene, Vector3 } from "three";

await init();

const HOUSES = [
  { id: "west", kind: "cottage", seed: 1, shape: "block", at: [-20, 0] },
  { id: "east", kind: "cottage", seed: 2, shape: "block", at: [20, 0], bake: true },
];
const scene = buildScene({ buildings: HOUSES });

const hitsFromAbove = (object, x, z = 0) =>
  new Raycaster(new Vector3(x, 50, z), new Vector3(0, -1, 0)).intersectObject(object);

test("each batch is an instanced mesh, and together they fill the scene's bounds", () => {
  const group = toThree(scene);
  assert.ok(group.isGroup && group.children.every((mesh) => mesh.isInstancedMesh));
  const triangles = group.children.reduce((sum, mesh) => sum + (mesh.count * mesh.geometry.index.count) / 3, 0);
  assert.equal(triangles, scene.stats.triangles);
  const { min, max } = new Box3().setFromObject(group);
  assert.ok(min.distanceTo(new Vector3(...scene.bounds.min)) + max.distanceTo(new Vector3(...scene.bounds.max)) < 0.1);
  assert.equal(toThree(buildScene({})).children.length, 0);
});

test("meshes have their batch's colours and textured materials, and a baked one has several", () => {
  const table = materials();
  toThree(scene, { materials: table }).children.forEach((mesh, i) => {
    const { colors, material, materialRanges = [{ material }] } = scene.batches[i];
    assert.equal(mesh.getColorAt(0, new Color()).getHexString(), Buffer.from(colors.subarray(0, 3)).toString("hex"));
    const look = ({ name, map, normalMap }) => [name, map?.image.width, normalMap?.image.width];
    const expected = ({ material: name }) => [name, table[name].texture?.size, table[name].texture?.size];
    assert.deepEqual([mesh.material].flat().map(look), materialRanges.map(expected));
  });
});

test("hide takes owners from instanced and baked houses alike, and leaves the scene as it was", () => {
  const before = structuredClone(scene.batches);
  const group = toThree(scene);
  const seen = () => [-20, 20].map((x) => hitsFromAbove(group, x).map((hit) => ownerOf(hit).part));
  const whole = seen();
  assert.ok(whole.every((parts) => parts.includes("roof")));
  group.hide(({ part }) => part === "roof");
  assert.deepEqual(
    seen(),
    whole.map((parts) => parts.filter((part) => part !== "roof")),
  );
  group.hide(() => true);
  const windows = group.children.find((_, i) => scene.batches[i].owners.length > 3);
  assert.deepEqual([seen(), windows.instanceMatrix.array.slice(0, 12).some(Boolean)], [[[], []], false]);
  group.hide(() => false);
  assert.deepEqual([seen(), scene.batches], [whole, before]);
  assert.deepEqual(
    group.children.map((mesh) => mesh.instanceMatrix.array),
    before.map(({ matrices }) => matrices),
  );
});

test("ownerOf names instances, merged meshes, baked buildings and clones, and nothing else", () => {
  const group = toThree(scene);
  for (const [object, x, entry] of [
    [group, -20, "west"],
    [group, 20, "east"],
    [group.clone(), 20, "east"],
  ]) {
    // prettier-ignore
    assert.deepEqual(ownerOf(hitsFromAbove(object, x)[0]).entry, entry);
    assert.equal(ownerOf(hitsFromAbove(object, x)[0]).part, "roof");
    assert.equal(ownerOf(hitsFromAbove(object, x).at(-1)).part, "ground");
  }
  const pieces = group.children.filter((mesh, i) => !scene.batches[i].ownerRanges && mesh.name.includes("shutter"));
  assert.ok(pieces.every((object) => ownerOf({ object, instanceId: object.count - 1 }).part === "window"));
  assert.equal(ownerOf(hitsFromAbove(new Mesh(new BoxGeometry()), 0)[0]), undefined);
  assert.equal(ownerOf(undefined), undefined);
});

test("a ray meets only what the progress has built", () => {
  const group = toThree(buildScene({ buildings: HOUSES }, { detail: "bricks" }));
  const tops = (progress) => {
    group.progress = progress;
    return [-20, 20].map((x) => hitsFromAbove(group, x)[0]?.point.y ?? 0);
  };
  assert.equal(group.progress, 1);
  assert.ok(tops(0).every((height) => height < 0.5) && tops(1).every((height) => height > 3));
  assert.throws(() => (group.progress = NaN), /from 0 to 1/);
});

test("scaffolding is hidden once it is down, so that no renderer or exporter shows it", () => {
  const built = buildScene({ buildings: [HOUSES[0]] }, { detail: "bricks" });
  const group = toThree(built);
  const hidden = () => group.children.filter((mesh) => !mesh.visible).map((mesh) => mesh.name);
  const temporary = built.batches.filter(({ untils }) => untils?.every((until) => until <= 1)).map(({ name }) => name);
  assert.ok(temporary.length > 0);
  assert.deepEqual(hidden(), temporary);
  group.progress = 0;
  assert.deepEqual(hidden(), []);
  group.progress = 1;
  assert.deepEqual(hidden(), temporary);
});

test("glow lights the lit windows alone", () => {
  const group = toThree(scene);
  const shining = () => group.children.flatMap((mesh) => mesh.material).filter(({ emissive }) => emissive.r > 0.5);
  assert.equal(shining().length, 0);
  group.glow = 1;
  assert.deepEqual([...new Set(shining().map(({ name }) => name))], ["litGlass"]);
});

test("dispose frees all that a group holds and nothing of another, and leaves it in its parent", () => {
  const [group, other] = [toThree(scene), toThree(scene)];
  const world = new Scene().add(group, other);
  const held = ({ children }) => {
    const materials = children.flatMap((mesh) => mesh.material);
    const textures = materials.flatMap(({ map, normalMap }) => (map ? [map, normalMap] : []));
    return new Set([...children, ...children.map((mesh) => mesh.geometry), ...materials, ...textures]);
  };
  const alive = new Set([...held(group), ...held(other)]);
  for (const each of alive) each.addEventListener("dispose", () => alive.delete(each));
  group.dispose();
  assert.ok(alive.size === held(other).size && [...held(other)].every((each) => alive.has(each)));
  assert.deepEqual(world.children.map(({ id }) => id), [group.id, other.id]); // prettier-ignore
});

test("what is no scene is refused by name", () => {
  assert.throws(() => toThree({ buildings: HOUSES }), /buildScene\(document\)/);
});
