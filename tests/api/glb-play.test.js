// What a game needs of a GLB: doors that open, and lights.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Box3, Vector3 } from "three";
import init, { exportGlb, planBuilding } from "frontage";
import { nodesOf } from "./support/glb.js";
import { levelsOf } from "./support/house.js";
import { alongAndLeft, distance, isInside } from "./support/plane.js";

await init();

const loaded = (document, options) =>
  nodesOf(exportGlb(document, { textures: false, origin: [0, 0], detail: "interior", ...options }).files[0].bytes);

const onMap = ({ x, z }) => [x, -z];
const placeOf = (node) => node.getWorldPosition(new Vector3());
const middleOf = (node) => new Box3().setFromObject(node, true).getCenter(new Vector3());
const floorsOf = (building) => levelsOf(planBuilding(building));

test("every door has its leaves, shut in their doorway, and each swings on its hinge into its room", async () => {
  const kinds = ["inn", "manor", "house", "warehouse", "apartments", "temple"];
  for (const [seed, kind] of kinds.entries()) {
    const building = { kind, seed, rotation: 47 * seed, at: [30, -20], bake: seed % 3 === 1, storeys: 2 };
    const nodes = await loaded({ buildings: [building] }, { doors: true, collision: true, maxNodes: 0 });
    const leaves = nodes.filter(({ userData }) => "door" in userData && !userData.collision);
    for (const floor of floorsOf(building)) {
      for (const door of floor.doors) {
        const own = leaves.filter(({ userData }) => userData.door === door.id);
        const name = `door ${door.id} of the ${kind}`;
        assert.equal(own.length, door.secret ? 0 : ({ arch: 0, double: 2 }[door.kind] ?? 1), name);
        const depthOf = (node) => alongAndLeft(door.polygon, onMap(middleOf(node)))[1];
        for (const leaf of own) {
          const collider = leaf.children.find(({ userData }) => userData.collision);
          assert.deepEqual([leaf.userData.to, collider.userData.door], [door.to, door.id], name);
          assert.ok(isInside(door.polygon, onMap(middleOf(collider))), name);
          assert.ok(middleOf(leaf).distanceTo(middleOf(collider)) < 0.1, name);
          assert.ok(Math.abs(placeOf(leaf).y - floor.elevation) < 0.1, name);
          if (door.kind === "overhead") continue;
          assert.ok(
            door.polygon.slice(2).some((corner) => distance(corner, onMap(placeOf(leaf))) < 0.15),
            name,
          );
          const shut = depthOf(leaf);
          leaf.rotation.y = (leaf.userData.swing * Math.PI) / 180;
          leaf.updateMatrixWorld();
          assert.ok(Math.abs(depthOf(leaf) - shut - leaf.userData.width / 2) < 0.15, name);
        }
      }
    }
  }
});

test("an exterior has its outer doors as nodes, and none has any unless it is asked", async () => {
  const building = { kind: "inn", seed: 7 };
  const ids = async (options) =>
    (await loaded({ buildings: [building] }, options)).flatMap((it) => it.userData.door ?? []);
  const outer = planBuilding(building).floors[0].doors.filter(({ from, kind }) => from === null && kind !== "arch");
  const found = await ids({ doors: true, detail: "exterior" });
  assert.ok(outer.length > 0 && outer.every(({ id }) => found.includes(id)));
  assert.deepEqual(await ids({ detail: "exterior" }), []);
});

test("each light indoors is in its room, and a room has one in its ceiling at most", async () => {
  for (const [kind, sort] of [
    ["inn", "fireplace"],
    ["office", "lamp"],
  ]) {
    // prettier-ignore
    const building = { kind, seed: 3, rotation: 20, storeys: 2 };
    const lights = (await loaded({ buildings: [building] }, { lights: true })).filter((node) => node.isPointLight);
    const indoors = lights.filter(({ userData }) => "room" in userData);
    assert.ok(
      indoors.some(({ userData }) => userData.light === sort),
      kind,
    );
    for (const light of indoors) {
      const floor = floorsOf(building).find(({ rooms }) => rooms.some(({ id }) => id === light.userData.room));
      const [{ polygon }, at] = [floor.rooms.find(({ id }) => id === light.userData.room), placeOf(light)];
      assert.ok(isInside(polygon, onMap(at)) && at.y > floor.elevation && light.intensity > 0, light.name);
    }
    const lamps = indoors.flatMap(({ userData }) => (userData.light === "lamp" ? userData.room : []));
    assert.equal(new Set(lamps).size, lamps.length);
  }
});

test("a street's lamps shine from their heads", async () => {
  const blocks = [{ seed: 1, outline: [[0, 0], [34, 3], [31, 26], [-2, 22]] }]; // prettier-ignore
  const lamps = (await loaded({ blocks }, { lights: true, detail: "exterior" })).filter((node) => node.distance === 12);
  assert.ok(lamps.length > 1 && lamps.every((lamp) => placeOf(lamp).y > 2.5));
});

test("a file whose buildings and floors pass `maxNodes` says so", () => {
  const codes = (maxNodes) =>
    exportGlb({ buildings: [{ kind: "inn" }] }, { maxNodes, textures: false }).warnings.map(({ code }) => code);
  assert.deepEqual([codes(2), codes(50)], [["manyNodes"], []]);
});
