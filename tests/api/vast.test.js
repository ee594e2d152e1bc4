// Short inputs that ask for a great deal are refused before the work is done, or answered.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, decodeLink, encodeLink, generateTown, layBricks } from "frontage";
import { fan, linkOf, star, SWOLLEN, times, VAST_SCENES } from "./support/vast.js";

await init();

for (const [name, list, document, options] of VAST_SCENES) {
  test(`a scene of too much is refused at the entry that overfills it: ${name}`, () => {
    const path = new RegExp(`^${list}\\[\\d+\\]$`);
    assert.throws(() => buildScene(document, options), { code: "tooLarge", path, message: /over 400 MB/ });
  });
}

test("what is too much as a whole is still drawn in parts, or finished", () => {
  const documentOf = (name) => VAST_SCENES.find((scene) => scene[0] === name)[2];
  // prettier-ignore
  const only = [{ within: [[0, 0], [300, 300]] }];
  for (const name of ["countryside", "bridges"]) {
    assert.ok(buildScene(documentOf(name), { only }).stats.triangles > 1000, name);
  }
  assert.equal(buildScene(documentOf("a tower's scaffolding")).stats.instances, 472 * 113);
});

test("a town of far too many buildings is refused before it is laid out", () => {
  // Laying it out would find that its centre lies outside it.
  const town = { center: [-50, 0], boundary: times(4, (i) => [6000 * (i >> 1), 6000 * ((i ^ (i >> 1)) & 1)]) };
  assert.throws(() => buildScene({ towns: [town] }, { detail: "massing" }), { code: "tooLarge", path: "detail" });
  assert.throws(() => generateTown(town), { path: "center" });
  const flooded = { ...town, openSpaces: [{ outline: town.boundary }] };
  assert.throws(() => buildScene({ towns: [flooded] }, { detail: "massing" }), { path: "towns[0].center" });
});

test("a town of the largest radius is laid out", () => {
  assert.ok(generateTown({ radius: 4000 }).blocks.length > 10_000);
});

test("removals that slice a wall into too many pieces are refused", () => {
  const removals = times(5, (i) => ({ center: [4000, 0, 1 + i], size: [9000, 0.1, 2] }));
  const wall = { path: times(2, (i) => [8000 * i, 0]), height: 10, brickSize: [0.03, 10, 0.3], removals };
  assert.throws(() => layBricks(wall), { code: "tooLarge", path: "removals" });
});

/** How many triangles of the scene's merged meshes lie over a point of the map. */
function layersAt({ batches }, [east, north]) {
  let layers = 0;
  for (const { positions, indices } of batches.filter((batch) => batch.ownerRanges)) {
    for (let first = 0; first < indices.length; first += 3) {
      const corners = times(3, (i) => 3 * indices[first + i]).map((at) => [
        positions[at] - east,
        -positions[at + 2] - north,
      ]);
      layers += corners.every(([x, y], i) => x * corners[(i + 1) % 3][1] > y * corners[(i + 1) % 3][0]);
    }
  }
  return layers;
}

for (const [name, streets] of Object.entries({ fan: fan(250), star: star(600) })) {
  test(`a crowded ${name} of streets is paved once over`, () => {
    const town = { streets, squares: [] };
    const paving = buildScene({ towns: [town] }, { only: ["towns[0]/streets"], origin: [0, 0] });
    for (const { path } of streets.filter((_, i) => i % 17 === 3)) {
      for (const share of [0.0731, 0.3313, 0.5171, 0.9137]) {
        const point = [0, 1].map((axis) => path[0][axis] + share * (path[1][axis] - path[0][axis]));
        assert.equal(layersAt(paving, point), 1, `at ${point}`);
      }
    }
    const cobbles = { ...paving, batches: paving.batches.filter(({ material }) => material === "cobbles") };
    assert.equal(layersAt(cobbles, [0, 330]), 0);
  });
}

test("a link of nearly the most values opens whole, and is written again", () => {
  const json = SWOLLEN[0][1]();
  const { release, ...again } = decodeLink(encodeLink(decodeLink(linkOf(json))));
  assert.ok(release && JSON.stringify(again) === json);
});

test("a value of the wrong shape is named, with what would do", () => {
  const wall = { path: times(2, (i) => [i, 0]) };
  assert.throws(() => layBricks({ ...wall, brickSize: [1, 1, 1, 1] }), { message: "brickSize: has too many items" });
  assert.throws(() => generateTown({ pattern: 3 }), { message: /^pattern: must be a string/ });
  assert.throws(() => generateTown({ districts: [] }), { path: "districts", message: /an object/ });
});
