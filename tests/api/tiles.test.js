// A town written as tiles by the command.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, { buildScene } from "frontage";
import { withFileInUse, workshop } from "../support/command.js";
import { jsonOf, nodesOf } from "./support/glb.js";
import { boxOf, drawnOf } from "./support/picture.js";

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

/** Three tiles of 100 m, two of 200 m and one of 400 m. */
const HAMLET = JSON.stringify({ buildings: [10, 150, 350].map((east) => ({ kind: "cottage", at: [east, 10] })) });
const tilesIn = (contents) => Object.keys(contents).filter((name) => /^t-[ew]/.test(name)).sort(); // prettier-ignore

test("a run removes the tiles that earlier runs left, unless it fails", (t) => {
  const { frontage, refusal, contents } = workshop(t, { "in.json": HAMLET });
  frontage("in.json --tile-size 100 --tables buildings,rooms -o t.csv");
  const before = contents();
  assert.equal(tilesIn(before).length, 6);
  const coarser = "in.json --tile-size 200 --tables buildings -o t.csv";
  for (const name of ["t-e3n0-rooms.csv", "t-tiles.json"]) {
    assert.match(refusal(coarser, "", withFileInUse(name)), /no file was changed/);
    assert.deepEqual(contents(), before);
  }
  assert.equal(frontage(coarser).stderr, "");
  assert.deepEqual(tilesIn(contents()), ["t-e0n0.csv", "t-e1n0.csv"]);
});

test("parts leave each other's tiles, and formats do too", (t) => {
  const { frontage, contents } = workshop(t, { "in.json": HAMLET });
  frontage("in.json --tile-size 100 --tiles e3n0 -o t.geojson");
  for (const part of ["1/2", "2/2"]) frontage(`in.json --tile-size 100 --part ${part} --tables buildings -o t.csv`);
  assert.deepEqual(tilesIn(contents()), ["t-e0n0.csv", "t-e1n0.csv", "t-e3n0.csv", "t-e3n0.geojson"]);
  frontage("in.json --tile-size 400 --tables buildings -o t.csv");
  assert.deepEqual(tilesIn(contents()), ["t-e0n0.csv", "t-e3n0.geojson"]);
});

test("a file that the command did not write as it stands is never removed, whatever its name", (t) => {
  const own = { "t-e1n0.csv": "listed in the index", "t-e0n0-notes.csv": "notes", "t-w5s5.csv": "far off" };
  const { frontage, contents, folder } = workshop(t, { "in.json": HAMLET, ...own });
  frontage("in.json --tile-size 100 --tiles e0n0,e3n0 --tables buildings -o t.csv");
  writeFileSync(join(folder, "t-e3n0.csv"), "edited");
  const { stderr } = frontage("in.json --tile-size 400 --tables buildings -o t.csv");
  for (const [name, content] of Object.entries({ ...own, "t-e3n0.csv": "edited" })) {
    assert.equal(contents()[name], content);
  }
  assert.match(stderr, /t-e1n0\.csv is not one of these tiles.*staleTile/);
});

test("a tile that is the input stays", (t) => {
  const map = JSON.stringify({ ...JSON.parse(HAMLET), geo: { lon: 4, lat: 52 } });
  const { frontage, contents } = workshop(t, { "in.json": map });
  frontage("in.json --tile-size 100 -o t.geojson");
  frontage("t-e3n0.geojson --tile-size 100 -o t.geojson");
  assert.ok("t-e3n0.geojson" in contents() && !("t-e1n0.geojson" in contents()));
});

test("a tile with one building is a site plan like the others, unless floor plans are asked for", (t) => {
  const { frontage, read } = workshop(t, { "in.json": HAMLET });
  const layerOf = (flags) => {
    frontage(`in.json --tile-size 100 --tiles e1n0 ${flags}-o t.svg`);
    return /id="(roofs|floors)"/.exec(read("t-e1n0.svg").toString())[1];
  };
  assert.deepEqual([layerOf(""), layerOf("--drawings floorPlans ")], ["roofs", "floors"]);
});

test("the tiles of a model share their textures, unless each is to hold its own", (t) => {
  const { frontage, read } = workshop(t, { "in.json": HAMLET });
  const written = frontage("in.json --tile-size 100 -o t.glb").lines;
  const imagesOf = (path) => jsonOf(new Uint8Array(read(path))).images;
  const used = written.filter((path) => path.endsWith(".glb")).flatMap(imagesOf).map(({ uri }) => uri); // prettier-ignore
  assert.deepEqual(new Set(used), new Set(written.filter((path) => path.endsWith(".png"))));
  assert.ok(used.length > new Set(used).size);
  assert.equal(frontage("in.json --tile-size 100 --no-shared-textures -o own/t.glb").lines.length, 4);
  assert.ok(imagesOf("own/t-e0n0.glb").every(({ uri }) => !uri));
});

test("a tileset holds each square twice, inside its box, and stands where the document is on the earth", async (t) => {
  const terrain = { relief: { seed: 2, height: 40, size: 300 }, horizon: 600 };
  const document = { ...JSON.parse(HAMLET), terrain, geo: { lon: 7.45, lat: 46.95 }, credit: "<b>Ann</b>" };
  const { frontage, read, refusal } = workshop(t, { "in.json": JSON.stringify(document) });
  const written = frontage("in.json --tile-size 200 --tileset --no-textures --origin 100,0 -o t.glb").lines;
  const { asset, root } = JSON.parse(read("t-tileset.json"));
  assert.deepEqual([asset.version, asset.extras.cesium.credits[0].html.includes("<")], ["1.1", false]);
  const tiles = root.children.flatMap((tile) => [tile, ...(tile.children ?? [])]);
  assert.deepEqual(
    new Set(tiles.map(({ content }) => content.uri)),
    new Set(written.filter((it) => it.endsWith(".glb"))),
  );
  for (const { content, boundingVolume, geometricError, children } of tiles) {
    const { min, max } = boxOf(drawnOf(await nodesOf(new Uint8Array(read(content.uri)))));
    const { box } = boundingVolume;
    for (const { x, y, z } of [min, max]) {
      assert.ok(
        [x, -z, y].every((value, axis) => Math.abs(value - box[axis]) <= box[3 + 4 * axis]),
        content.uri,
      );
    }
    assert.equal(geometricError > 0, Boolean(children));
  }
  // The point on the ellipsoid 100 m east of `geo`, by PROJ.
  const expected = [4324918.12, 565647.95, 4637972.11];
  const place = root.transform.slice(12, 15);
  assert.ok(Math.hypot(...expected.map((value, axis) => value - place[axis])) < 0.05, `${place}`);
  assert.match(refusal("in.json --tile-size 200 --tileset -o t.svg"), /--tileset is for \.glb files/);
});
