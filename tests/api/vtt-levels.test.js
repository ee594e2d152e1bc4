// Battle maps at the table: choosing levels, stairs between them, plain images, secret doors and progress.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { exportCsv, exportVtt, planBuilding } from "frontage";
import { colorsOf, differences, isBlocked, namesOf, read } from "./support/battle-maps.js";
import { house } from "./support/house.js";
import { faultsOfSight } from "./support/sight.js";

await init();

const document = { buildings: [house] };
const exported = (options, onProgress) => exportVtt(document, { pixelsPerSquare: 30, ...options }, onProgress);
const all = exported();
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

test("one floor is the same file as it is among all of them", () => {
  for (const [i, floor] of [0, 1, 2, -1].entries()) assert.deepEqual(exported({ floor }).files, [all.files[i]]);
  const { files, warnings } = exported({ floor: 3 });
  assert.deepEqual([files, warnings.map(({ code }) => code)], [[], ["nothingToExport"]]);
});

test("levels are picked by name, and a roof lies over the floors and has no walls", () => {
  const picked = exported({ levels: ["roof", "cellar", "attic"] });
  assert.deepEqual(namesOf(picked), ["house-floor-2.dd2vtt", "house-floor--1.dd2vtt", "house-roof.dd2vtt"]);
  assert.deepEqual(namesOf(exported({ levels: ["upstairs"] })), ["house-floor-1.dd2vtt"]);
  const [attic, , roof] = picked.files.map(read);
  assert.deepEqual([roof.floor, roof.resolution, roof.line_of_sight, roof.portals], ["roof", attic.resolution, [], []]);

  const style = { extends: "brick", roofs: [{ material: "tiles", colors: ["#0000ff"] }] };
  const [blue] = exportVtt({ buildings: [{ ...house, style }] }, { levels: ["roof"], pixelsPerSquare: 10 }).files;
  const [red, , bluish] = colorsOf(read(blue))(attic.stairs[0].position);
  assert.ok(bluish > red + 60);
  assert.throws(() => exported({ levels: ["loft"] }), { path: "levels[0]" });
});

test("each stair names its other end, where the same stair leads back", () => {
  const office = { id: "office", kind: "office", storeys: 4, seed: 1 };
  const kinds = new Set();
  for (const { files } of [all, exportVtt({ buildings: [office] }, { pixelsPerSquare: 10 })]) {
    const maps = files.map(read);
    for (const { floor, stairs } of maps) {
      assert.ok(stairs.length > 0);
      for (const { to, position, ...stair } of stairs) {
        const back = maps.find((map) => map.floor === to.floor).stairs.find(({ number }) => number === stair.number);
        assert.deepEqual(back, { ...stair, position: to.position, to: { floor, position } });
        kinds.add(stair.kind);
      }
    }
  }
  assert.ok(["spiral", "dogleg", "ladder", "lift"].every((kind) => kinds.has(kind)));
});

test("the picture has a mark at each end of a stair, unless they are turned off", () => {
  for (const [i, file] of exported({ stairMarks: false }).files.entries()) {
    const map = read(all.files[i]);
    const marked = differences(map, read(file));
    assert.ok(marked.every((pixel) => map.stairs.some(({ position }) => distance(pixel, position) < 0.6)));
    assert.ok(map.stairs.every(({ position }) => marked.some((pixel) => distance(pixel, position) < 0.1)));
  }
});

test("a plain image is the map's own picture, and prints with squares of one inch", () => {
  const { files } = exported({ floor: 0, images: true });
  assert.deepEqual(files[0], all.files[0]);
  assert.deepEqual([files[1].name, files[1].mediaType], ["house-floor-0.png", "image/png"]);
  const image = Buffer.from(files[1].bytes);
  assert.equal(image.toString("base64"), read(files[0]).image);
  assert.equal(image.readUInt32BE(image.indexOf("pHYs") + 4), Math.round(30 / 0.0254));
});

test("a secret door is on the game master's copy only, and unbroken wall on the other", () => {
  const both = exported({ gameMaster: true });
  assert.deepEqual(both.files.toSpliced(1, 1), all.files);
  assert.equal(both.files[1].name, "house-floor-0-gm.dd2vtt");
  const [players, master] = both.files.map(read);
  const [door, ...others] = master.portals.filter(({ secret }) => secret);
  assert.deepEqual([door.closed, others], [true, []]);
  assert.deepEqual(players.portals, master.portals.filter((portal) => portal !== door)); // prettier-ignore

  const [before, behind] = [-0.3, 0.3].map((step) => ({ x: door.position.x, y: door.position.y + step }));
  assert.deepEqual([players, master].map((map) => isBlocked(map.line_of_sight, before, behind)), [true, false]); // prettier-ignore
  assert.ok(players.line_of_sight.flat().every((end) => door.bounds.every((jamb) => distance(end, jamb) > 0.1)));
  for (const map of [players, master]) assert.deepEqual(faultsOfSight(map, planBuilding(house).floors[0]), []);

  assert.ok(Math.max(...colorsOf(players)(door.position)) < 110);
  const marked = differences(players, master);
  assert.ok(marked.length > 50 && marked.every((pixel) => distance(pixel, door.position) < 0.5));
});

test("progress rises to 1, within one map too, and changes nothing", () => {
  const shares = [];
  assert.deepEqual(exported({ floor: 0 }, (share) => shares.push(share)).files, [all.files[0]]);
  assert.ok(shares.length > 10 && shares.every((share, i) => share > (shares[i - 1] ?? 0)));
  assert.equal(shares.at(-1), 1);

  const ofAnother = [];
  exportCsv(document, {}, (share) => ofAnother.push(share));
  assert.equal(ofAnother.at(-1), 1);
  assert.deepEqual(exported({ floor: 0 }, () => assert.fail("a listener's own fault")).files, [all.files[0]]);
  assert.throws(() => exported({}, "loud"), { path: "onProgress" });
});
