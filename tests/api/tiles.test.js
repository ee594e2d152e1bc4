// A town written as tiles by the command.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene } from "frontage";
import { workshop } from "../support/command.js";

await init();

const [EAST, NORTH] = [430_000, 5_400_000];
const at = (east, north) => [EAST + east, NORTH + north];
const DOCUMENT = {
  towns: [{ id: "town", seed: 3, center: at(20, 10), radius: 60 }],
  blocks: [{ outline: [at(580, 0), at(620, 0), at(620, 30), at(580, 30)] }],
  buildings: [{ at: at(-600, 0) }, { at: at(0, 900), hidden: true }],
  rows: [{ street: [at(-10, 500), at(30, 500)] }],
  sidewalks: [{ path: [at(-10, -500), at(30, -500)] }],
  brickWalls: [{ circle: { center: at(500, 500), radius: 3 } }],
};
const TILED = "in.json --tile-size 100 --detail massing --no-textures";

test("tiles hold everything once, and any of them comes out the same alone or on any number of threads", (t) => {
  const { frontage, read, refusal } = workshop(t, { "in.json": JSON.stringify(DOCUMENT) });
  const written = frontage(`${TILED} -j 2 -o all/town.glb`).lines;
  const { origin, tiles } = JSON.parse(read("all/town-tiles.json"));
  const names = tiles.map(({ name }) => name);
  assert.deepEqual(origin, [EAST, NORTH]);
  assert.deepEqual(frontage(`${TILED} --list-tiles`).lines, names);
  assert.deepEqual(frontage(`${TILED} --list-tiles --part 2/${names.length}`).lines, [names[1]]);
  assert.equal(written.length, tiles.length + 1);
  assert.ok(tiles.every(({ file }) => read(`all/${file}`).length > 0));

  const scenes = tiles.map(({ within }) => buildScene(DOCUMENT, { detail: "massing", only: [{ within }] }));
  const whole = buildScene(DOCUMENT, { detail: "massing" });
  const entriesOf = ({ owners }) =>
    [...new Set(owners.map(({ entry }) => entry))].filter((id) => id !== "town/streets");
  assert.deepEqual(scenes.flatMap(entriesOf).sort(), entriesOf(whole).sort());
  const ground = buildScene(DOCUMENT, { detail: "massing", only: ["town/streets"] }).bounds;
  const tiled = scenes.filter(({ owners }) => owners.some(({ entry }) => entry === "town/streets"));
  for (const axis of [0, 2]) {
    assert.ok(Math.min(...tiled.map(({ bounds }) => bounds.min[axis])) < ground.min[axis] + 0.01);
    assert.ok(Math.max(...tiled.map(({ bounds }) => bounds.max[axis])) > ground.max[axis] - 0.01);
  }

  const parts = ["--part 2/3", "--tiles e0n0,w1n0"].map(
    (part) => frontage(`${TILED} ${part} -j 1 -o some/town.glb`).lines,
  );
  assert.deepEqual(parts.map(({ length }) => length - 1), [names.filter((_, i) => i % 3 === 1).length, 2]); // prettier-ignore
  for (const path of parts.flat()) assert.ok(read(path).equals(read(path.replace("some", "all"))), path);
  assert.match(refusal(`${TILED} --tiles e9n9 -o some/town.glb`), /no tile "e9n9"/);
});
