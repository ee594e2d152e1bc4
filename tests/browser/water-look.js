// How the viewer and three.js draw water, and when the viewer's moves.
import assert from "node:assert/strict";
import { test } from "node:test";
import { installBoxes } from "./support/boxes.js";
import { colorAt, difference, newPage, picture, SEEN, session } from "./support/index.js";
import { installPond } from "./support/pond.js";

/* global viewer, mount, scene, withWater, device */

const SMALL = { viewport: { width: 240, height: 160 }, deviceScaleFactor: 1 };
const FROM_ABOVE = { target: [0, 1, -5], distance: 75, azimuth: 0, elevation: 89 };
const FROM_SOUTH = { target: [0, 1, 0], distance: 60, azimuth: 0, elevation: 14 };

const brightness = (color) => color.reduce((sum, channel) => sum + channel) / 3;
const redness = ([red, , blue]) => red - blue;

async function openPond(t, camera, { prepare, ...options } = {}) {
  const page = await newPage(t, { ...SMALL, ...SEEN, ...options });
  if (prepare) await page.addInitScript(prepare);
  await page.goto(session.emptyUrl);
  await page.evaluate(installBoxes);
  await page.evaluate(installPond);
  await page.evaluate(async (camera) => {
    window.viewer = await mount();
    viewer.setScene(withWater());
    viewer.camera = camera;
    await viewer.drawn();
  }, camera);
  return page;
}

async function look(page) {
  await page.evaluate(() => viewer.drawn());
  return picture(page);
}

/** The colours at which some points of the scene are drawn. */
async function colorsOf(page, ...points) {
  const seen = await look(page);
  const pixels = await page.evaluate((points) => points.map((point) => viewer.project(point)), points);
  return pixels.map((pixel) => colorAt(seen, ...pixel));
}

test("water mirrors what stands in it and is not hidden, and at the lowest quality only the sky", async (t) => {
  const page = await openPond(t, FROM_SOUTH);
  const contrast = async () => {
    const [underRed, between] = await colorsOf(page, [-10, -3, 3], [0, -3, 3]);
    return redness(underRed) - redness(between);
  };
  assert.ok((await contrast()) > 50);
  await page.evaluate(() => viewer.setQuality(1));
  assert.ok((await contrast()) > 50);
  await page.evaluate(() => viewer.setQuality(0));
  assert.ok(Math.abs(await contrast()) < 20);
  await page.evaluate(() => (viewer.setQuality(2), viewer.hide((owner) => owner.entry === "red")));
  assert.ok(Math.abs(await contrast()) < 20);
});

test("water mirrors only what has been built", async (t) => {
  const page = await openPond(t, FROM_SOUTH);
  await page.evaluate(() => {
    const pond = withWater();
    const [boxes, , water] = pond.batches;
    pond.batches[0] = { ...boxes, orders: Float32Array.of(0.6, 0.6) };
    water.orders = Float32Array.of(0.2);
    viewer.setScene(pond);
  });
  const seen = [];
  for (const progress of [0.1, 0.4, 1]) {
    await page.evaluate((progress) => viewer.setProgress(progress), progress);
    seen.push(redness((await colorsOf(page, [-10, -3, 3]))[0]));
  }
  const [bed, water, mirrored] = seen;
  assert.ok(bed > 30 && water < -20 && mirrored > water + 50, seen.join(" "));
});

test("the bed shows through shallows, and shadows fall on the water", async (t) => {
  const page = await openPond(t, FROM_ABOVE);
  const line = [-22, -18.8, -16, 12].map((z) => [-22, 1, z]);
  const [dry, shallow, deeper, deep] = (await colorsOf(page, ...line)).map(redness);
  assert.ok(dry > shallow && shallow > deeper + 20 && deeper > deep, `${dry} ${shallow} ${deeper} ${deep}`);
  const [shaded, sunlit] = (await colorsOf(page, [-1, 1, -6], [-22, 1, -6])).map(brightness);
  assert.ok(shaded < 0.9 * sunlit, `${shaded} ${sunlit}`);
});

test("water is picked, and is the ground where it lies", async (t) => {
  const page = await openPond(t, FROM_ABOVE, { isSeen: false });
  const found = await page.evaluate(() => {
    const pixel = viewer.project([0, 1, 10]);
    const heights = [viewer.heightAt(0, 10), viewer.heightAt(0, -30), viewer.pointAt(...pixel)[1]];
    return [viewer.pick(...pixel).part, ...heights.map(Math.round)];
  });
  assert.deepEqual(found, ["water", 1, 2, 1]);
});

test("water costs its own call and one for each mesh in its mirror, and nothing out of sight", async (t) => {
  const page = await openPond(t, FROM_SOUTH, { isSeen: false });
  const [wet, dry, away, dryAway] = await page.evaluate(async (camera) => {
    const callsFor = async (shown, view) => {
      viewer.setScene(shown);
      viewer.camera = { ...camera, ...view };
      await viewer.drawn();
      return window.tallies.at(-1).calls;
    };
    const [pond, north] = [withWater(), { target: [0, 2, -50], distance: 10, elevation: 80 }];
    const drained = { ...pond, batches: pond.batches.slice(0, -1) };
    return [await callsFor(pond), await callsFor(drained), await callsFor(pond, north), await callsFor(drained, north)];
  }, FROM_SOUTH);
  assert.deepEqual([wet - dry, away - dryAway], [3, 0]);
});

test("an open sea stays blue past its meshes, with no edge before the horizon", async (t) => {
  const page = await openPond(t, { target: [0, 1, 300], distance: 500, azimuth: 180, elevation: 12 });
  await page.evaluate(() => (viewer.setHour(8), viewer.setScene(withWater({ reach: 1500 }))));
  const seen = await look(page);
  const [, horizon] = await page.evaluate(() => viewer.project([0, 1, 1e6]));
  const meanOfRow = (y) => {
    const row = Array.from({ length: 240 }, (_, x) => colorAt(seen, x, y));
    return [0, 1, 2].map((channel) => row.reduce((sum, color) => sum + color[channel], 0) / row.length);
  };
  const rows = Array.from({ length: 70 }, (_, i) => meanOfRow(Math.ceil(horizon) + 3 + i));
  assert.ok(
    rows.every(([red, green, blue]) => blue > green && green > red),
    rows.join(" "),
  );
  const steps = rows.slice(1).map((row, i) => Math.abs(brightness(row) - brightness(rows[i])));
  assert.ok(Math.max(...steps) < 6, steps.join(" "));
});

test("water comes back as it was after a lost context, and leaves no trace on a scene without it", async (t) => {
  const page = await openPond(t, FROM_SOUTH);
  const wet = await look(page);
  await page.evaluate(() => viewer.setScene(scene));
  const dry = await look(page);
  await page.evaluate(async () => {
    const loss = viewer.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    loss.loseContext();
    await new Promise((lost) => viewer.canvas.addEventListener("webglcontextlost", lost));
    await new Promise(requestAnimationFrame);
    loss.restoreContext();
  });
  assert.ok(dry.data.equals((await look(page)).data));
  await page.evaluate(() => viewer.setScene(withWater()));
  assert.ok(wet.data.equals((await look(page)).data));
});

/**
 * Runs in the page. It gives the GPU another name, and a clock on which each frame takes `device.cost` milliseconds.
 * `device.framesIn(turns)` counts the frames of a while that is long enough for so many, however busy the machine is.
 */
function pretendDevice() {
  const gl = WebGL2RenderingContext.prototype;
  const { fenceSync, getParameter } = gl;
  let now = 0;
  window.device = { name: "A graphics card", cost: 5, frames: 0 };
  performance.now = () => now;
  gl.getParameter = function (name) {
    return name === this.RENDERER && device.name ? device.name : getParameter.call(this, name);
  };
  gl.fenceSync = function (...values) {
    now += device.cost;
    device.frames++;
    return fenceSync.apply(this, values);
  };
  device.framesIn = async (turns) => {
    const [before, context] = [device.frames, viewer.canvas.getContext("webgl2")];
    for (let turn = 0; turn < turns; turn++) {
      await new Promise((done) => setTimeout(done, 80));
      // A read waits for all that has been drawn.
      context.readPixels(0, 0, 1, 1, context.RGBA, context.UNSIGNED_BYTE, new Uint8Array(4));
    }
    return device.frames - before;
  };
}

const MOVING = { prepare: pretendDevice, reducedMotion: "no-preference" };

async function assertMoves(page) {
  const before = await page.evaluate(() => device.frames);
  await page.waitForFunction((before) => device.frames > before + 5, before);
}

/** Frames that were already on their way may still come. */
async function assertRests(page, why) {
  await page.evaluate(() => viewer.drawn().then(() => device.framesIn(8)));
  assert.equal(await page.evaluate(() => device.framesIn(4)), 0, why);
}

test("ripples move by themselves, and every snapshot is the same", async (t) => {
  const page = await openPond(t, FROM_SOUTH, MOVING);
  const snapshot = () => page.evaluate(async () => [...(await (await viewer.snapshot()).bytes())].join());
  const first = await snapshot();
  await page.evaluate(() => (device.cost = 20));
  await assertMoves(page);
  await assertMoves(page);
  const moved = await look(page);
  assert.ok((await snapshot()) === first);
  await page.evaluate(() => viewer.setRipples(false));
  await assertRests(page, "switched off");
  assert.ok(difference(moved, await look(page)) > 0.002);
  assert.ok((await snapshot()) === first);
});

test("ripples rest while they are unwanted, unseen or dear, and then go on", async (t) => {
  const page = await openPond(t, FROM_SOUTH, MOVING);
  const inPage = (act) => (isResting) => page.evaluate(act, isResting);
  const reasons = {
    "reduced motion": (isResting) => page.emulateMedia({ reducedMotion: isResting ? "reduce" : "no-preference" }),
    "a hidden page": inPage((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }),
    "a canvas off the screen": inPage((isResting) => (document.body.style.marginTop = isResting ? "900px" : "0")),
    "water behind a box": inPage((isResting) => {
      viewer.camera = { target: [-10, 4, 3], distance: isResting ? 2 : 60, azimuth: 0, elevation: 14 };
    }),
    "dear frames": inPage((isResting) => ((device.cost = isResting ? 40 : 5), viewer.setHour(16))),
  };
  for (const [why, set] of Object.entries(reasons)) {
    await set(true);
    await assertRests(page, why);
    await set(false);
    await assertMoves(page);
  }
  await page.evaluate(() => viewer.destroy());
  await assertRests(page, "destroyed");
});

test("ripples never move in software, however quick it seems", async (t) => {
  const prepare = `(${pretendDevice})(); device.name = undefined;`;
  await assertRests(await openPond(t, FROM_SOUTH, { ...MOVING, prepare }));
});

for (const [name, entry] of [
  ["WebGLRenderer", "three"],
  ["WebGPURenderer", "/node_modules/three/build/three.webgpu.js"],
]) {
  test(`${name} draws a lake blue-green and rippled without an environment map`, async (t) => {
    const page = await newPage(t, { ...SMALL, ...SEEN });
    await page.goto(`${session.emptyUrl}examples/three.html`);
    const { pixels, casts } = await page.evaluate(
      async ([name, entry]) => {
        const [THREE, { default: init, buildScene }, { toThree }] = await Promise.all(
          [entry, "frontage", "frontage/three"].map((each) => import(each)),
        );
        await init();
        const outline = [[-60, -60], [60, -60], [60, 60], [-60, 60]]; // prettier-ignore
        const lake = buildScene({ terrain: { waters: [{ outline }], horizon: 150 } });
        const group = toThree(lake, { lights: true });
        const renderer = new THREE[name]({ forceWebGL: true });
        await renderer.init?.();
        renderer.setSize(32, 32);
        const camera = new THREE.OrthographicCamera(-3, 3, 3, -3).rotateX(-Math.PI / 2).translateZ(20);
        renderer.render(new THREE.Scene().add(group), camera);
        const copy = new OffscreenCanvas(32, 32).getContext("2d");
        copy.drawImage(renderer.domElement, 0, 0);
        const casts = group.children.filter((mesh) => mesh.material?.name === "water").map((mesh) => mesh.castShadow);
        return { pixels: [...copy.getImageData(0, 0, 32, 32).data], casts };
      },
      [name, entry],
    );
    const colors = Array.from({ length: 32 * 32 }, (_, i) => pixels.slice(4 * i, 4 * i + 3));
    assert.ok(
      colors.every(([red, green, blue]) => green > red + 15 && blue > red + 15 && green > 60),
      `${colors[0]}`,
    );
    assert.ok(new Set(colors.map(String)).size > 20);
    assert.deepEqual(casts, [false]);
  });
}
