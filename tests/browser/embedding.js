// The examples for a page, and `frontage/three` as it is drawn.
import assert from "node:assert/strict";
import { test } from "node:test";
import { colorAt, newPage, picture, SEEN, session } from "./support/index.js";

const SMALL = { viewport: { width: 240, height: 160 }, deviceScaleFactor: 1 };

async function openExample(t, name) {
  const page = await newPage(t, { ...SMALL, ...SEEN });
  await page.goto(`${session.emptyUrl}examples/${name}`);
  return page;
}

test("the plain example draws an inn and names what is clicked, and a plain worker loads the core", async (t) => {
  const page = await openExample(t, "plain.html");
  await page.getByText("Drag to turn it").waitFor();
  await page.locator("canvas").click();
  await page.getByText(/^The (roof|wall|window) of the inn$/).waitFor();

  const inWorker = `import init, { planBuilding } from "${session.emptyUrl}pkg/index.js";
    await init();
    postMessage(planBuilding({ kind: "smithy" }).kind);`;
  const answer = await page.evaluate((code) => {
    const worker = new Worker(URL.createObjectURL(new Blob([code], { type: "text/javascript" })), { type: "module" });
    return new Promise((resolve) => (worker.onmessage = worker.onerror = ({ data }) => resolve(data)));
  }, inWorker);
  assert.equal(answer, "smithy");
});

test("the configurator ends on the slider's last value", async (t) => {
  const page = await openExample(t, "configurator.html");
  await page.getByText("2 storeys").waitFor();
  for (const storeys of ["3", "6", "4", "5"]) await page.getByRole("slider").fill(storeys);
  await page.getByText("5 storeys").waitFor();
  const seen = await picture(page);
  assert.ok(
    new Set(Array.from({ length: 60 }, (_, x) => String(colorAt(seen, 90 + x, 70)))).size > 20,
    "no flat colour",
  );
});

test("three.js draws the example's block; progress reveals a wall and its shadow; dispose frees them", async (t) => {
  const page = await openExample(t, "three.html");
  await page.locator("canvas").waitFor();
  const seen = await picture(page);
  const across = Array.from({ length: 100 }, (_, x) => colorAt(seen, 70 + x, 85));
  assert.ok(across.filter(([red, , blue]) => red > blue + 30).length > 30, "warm walls and roofs");
  assert.ok(new Set(across.map(String)).size > 60, "no flat colour");

  const { drawn, shaded, memory } = await page.evaluate(async () => {
    const [THREE, { buildScene }, { toThree }] = await Promise.all(
      ["three", "frontage", "frontage/three"].map((name) => import(name)),
    );
    const brickWalls = [false, true].map((bake) => ({ circle: { center: [bake ? 3 : -3, 0], radius: 2 }, bake }));
    const group = toThree(buildScene({ brickWalls }, { detail: "bricks" }), { lights: true });
    const scene = new THREE.Scene().add(group);
    const renderer = new THREE.WebGLRenderer({ alpha: true });
    renderer.shadowMap.enabled = true;
    renderer.setSize(64, 32);

    /** The opaque pixels of each half of the picture, which holds the instanced wall or the baked one. */
    const covered = (camera) => (progress) => {
      group.progress = progress;
      renderer.render(scene, camera);
      const gl = renderer.getContext();
      return [0, 32].map((left) => {
        const pixels = new Uint8Array(4 * 32 * 32);
        gl.readPixels(left, 0, 32, 32, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
        return pixels.filter((value, i) => i % 4 === 3 && value > 128).length;
      });
    };
    const fromSouth = new THREE.OrthographicCamera(-6, 6, 6, 0.2).translateZ(20);
    const drawn = [0, 0.4, 1].map(covered(fromSouth));
    const held = { ...renderer.info.memory };

    const ground = new THREE.Mesh(new THREE.PlaneGeometry(30, 30).rotateX(-Math.PI / 2), new THREE.ShadowMaterial());
    scene.add(Object.assign(ground, { receiveShadow: true }));
    for (const { material = [] } of group.children) for (const each of [material].flat()) each.colorWrite = each.depthWrite = false; // prettier-ignore
    const shaded = [0, 1].map(covered(new THREE.OrthographicCamera(-6, 6, 3, -3).rotateX(-Math.PI / 2).translateZ(20)));

    ground.geometry.dispose();
    group.dispose();
    return { drawn, shaded, memory: [held, renderer.info.memory] };
  });
  for (const half of [0, 1]) {
    const [bare, rising, whole] = drawn.map((halves) => halves[half]);
    assert.ok(bare === 0 && rising > 30 && rising < whole, `${drawn.join(" ")}`);
    assert.ok(shaded[0][half] === 0 && shaded[1][half] > 100, `${shaded.join(" ")}`);
  }
  assert.ok(memory[0].geometries > 1 && memory[1].geometries === 0 && memory[1].textures < memory[0].textures);
});

for (const [name, entry] of [
  ["WebGLRenderer", "three"],
  ["WebGPURenderer", "/node_modules/three/build/three.webgpu.js"],
]) {
  test(`${name} draws scaffolding only while it stands, hides an owner, and draws a group again after dispose`, async (t) => {
    const page = await openExample(t, "three.html");
    const counts = await page.evaluate(
      async ([name, entry]) => {
        const [THREE, { default: init, buildScene }, { toThree }] = await Promise.all(
          [entry, "frontage", "frontage/three"].map((each) => import(each)),
        );
        await init();
        // The baked wall has its scaffolding in the same mesh as its bricks.
        const wall = (bake) => ({
          id: `${bake}`,
          circle: { center: [bake ? 4 : -4, 0], radius: 1.5 },
          height: 5,
          bake,
        });
        const group = toThree(buildScene({ brickWalls: [false, true].map(wall) }, { detail: "bricks" }));
        const scene = new THREE.Scene().add(group);
        const camera = new THREE.OrthographicCamera(-8, 8, 8, 0.2).translateZ(20);
        const renderer = new THREE[name]({ alpha: true, forceWebGL: true });
        await renderer.init?.();
        renderer.setSize(128, 64);

        /** The opaque pixels of each wall, and those beside it, where only scaffolding can be. */
        const drawn = async (progress) => {
          await new Promise(requestAnimationFrame);
          group.progress = progress;
          renderer.render(scene, camera);
          const copy = new OffscreenCanvas(128, 64).getContext("2d");
          copy.drawImage(renderer.domElement, 0, 0);
          const opaque = (left, width) =>
            copy.getImageData(left, 0, width, 64).data.filter((value, i) => i % 4 === 3 && value > 128).length;
          return [0, 64].map((left) => ({ wall: opaque(left + 22, 20), beside: opaque(left, 17) }));
        };
        const [finished, bare, rising] = [await drawn(1), await drawn(0), await drawn(0.7)];
        const hidden = [];
        for (const id of ["false", "true", "none"]) {
          group.hide(({ entry }) => entry === id);
          hidden.push((await drawn(1)).map(({ wall }) => wall > 0));
        }
        group.dispose();
        return { finished, bare, rising, hidden, again: await drawn(1) };
      },
      [name, entry],
    );
    assert.deepEqual(counts.hidden, [[false, true], [true, false], [true, true]]); // prettier-ignore
    for (const half of [0, 1]) {
      const [finished, bare, rising] = [counts.finished[half], counts.bare[half], counts.rising[half]];
      assert.ok(bare.wall === 0 && rising.wall > 100 && rising.wall < finished.wall, JSON.stringify(counts));
      assert.ok(rising.beside > 0 && finished.beside === 0, JSON.stringify(counts));
    }
    assert.deepEqual(counts.again, counts.finished);
  });
}
