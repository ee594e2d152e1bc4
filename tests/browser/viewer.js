import assert from "node:assert/strict";
import { test } from "node:test";
import { installBoxes } from "./support/boxes.js";
import { colorAt, difference, newPage, picture, SEEN, session } from "./support/index.js";

/* global viewer, mount, scene, picks */

// Where things are, seen from above.
const RED_TOP = [67, 80];
const BLUE_TOP = [173, 80];
const RED_SHADOW = [115, 48];
const OPEN_GROUND = [115, 130];

const UNSEEN = { isSeen: false };

const isRed = ([red, , blue]) => red > blue + 80;
const isBlue = ([red, , blue]) => blue > red + 80;
const brightness = (color) => color.reduce((sum, channel) => sum + channel) / 3;
const isShaded = (seen) => brightness(colorAt(seen, ...RED_SHADOW)) < 0.85 * brightness(colorAt(seen, ...OPEN_GROUND));

async function openViewer(t, options = {}) {
  const page = await newPage(t, { viewport: { width: 240, height: 320 }, deviceScaleFactor: 1, ...SEEN, ...options });
  await page.goto(session.emptyUrl);
  await page.evaluate(installBoxes);
  await page.evaluate(async () => {
    window.picks = [];
    window.viewer = await mount({ onPick: (owner) => picks.push(owner?.entry ?? null) });
  });
  return page;
}

async function look(page) {
  await page.evaluate(() => viewer.drawn());
  return picture(page);
}

async function cameraOf(page) {
  return page.evaluate(() => viewer.drawn().then(() => viewer.camera));
}

async function drag(page, options) {
  await page.mouse.move(100, 80);
  await page.mouse.down(options);
  await page.mouse.move(150, 40);
  await page.mouse.up(options);
}

test("instances have their own colour and place, and cast shadows away from the sun", async (t) => {
  const seen = await look(await openViewer(t));
  assert.ok(isRed(colorAt(seen, ...RED_TOP)) && isBlue(colorAt(seen, ...BLUE_TOP)));
  assert.ok(isShaded(seen));
});

test("the ground fades into the sky with no edge", async (t) => {
  const page = await openViewer(t);
  await page.evaluate(() => (viewer.camera = { ...viewer.camera, distance: 200, elevation: 10 }));
  const seen = await look(page);
  // Hedges and clouds have edges, but only a horizon has one right across the picture.
  const beside = Array.from({ length: 160 }, (_, i) => (i < 80 ? i : i + 80));
  const meanOfRow = (y) => beside.reduce((sum, x) => sum + brightness(colorAt(seen, x, y)), 0) / beside.length;
  const column = Array.from({ length: 160 }, (_, y) => meanOfRow(y));
  assert.ok(column[0] > column[159] + 40);
  const steepest = Math.max(...column.slice(1).map((value, y) => Math.abs(value - column[y])));
  assert.ok(steepest < 12, `a step of ${steepest}`);
});

test("the mouse orbits, pans and zooms, and a drag is no click", async (t) => {
  const page = await openViewer(t, UNSEEN);
  const start = await cameraOf(page);
  await drag(page);
  const turned = await cameraOf(page);
  assert.ok(turned.azimuth < start.azimuth && turned.elevation < start.elevation);
  assert.deepEqual(turned.target, start.target);

  await drag(page, { button: "right" });
  const panned = await cameraOf(page);
  assert.ok(panned.target[0] < -5);
  assert.equal(panned.azimuth, turned.azimuth);

  await page.mouse.wheel(0, -300);
  await page.waitForFunction((distance) => viewer.camera.distance < 0.8 * distance, start.distance);
  assert.deepEqual(await page.evaluate(() => picks), []);
});

test("one finger orbits; two pan and zoom", async (t) => {
  const page = await openViewer(t, { ...UNSEEN, hasTouch: true });
  const devtools = await page.context().newCDPSession(page);
  const gesture = async (from, to) => {
    for (const [type, xs] of Object.entries({ touchStart: from, touchMove: to, touchEnd: [] })) {
      await devtools.send("Input.dispatchTouchEvent", { type, touchPoints: xs.map((x, id) => ({ x, y: 80, id })) });
    }
    return cameraOf(page);
  };
  const spread = await gesture([100, 140], [80, 160]);
  assert.ok(Math.abs(spread.distance - 30) < 0.1);
  const slid = await gesture([60, 140], [110, 190]);
  assert.ok(slid.target[0] < spread.target[0] - 4 && Math.abs(slid.distance - 30) < 0.1);
  assert.equal(slid.azimuth, 0);
  assert.ok((await gesture([100], [160])).azimuth < -10);
});

test("the keyboard orbits, pans and zooms", async (t) => {
  const page = await openViewer(t, UNSEEN);
  for (const key of ["Tab", "ArrowLeft", "Shift+ArrowUp", "+"]) await page.keyboard.press(key);
  const { azimuth, target, distance } = await cameraOf(page);
  assert.ok(azimuth < 0 && target[2] < 0 && distance < 60);
});

test("a click picks an owner, and a hidden one is neither drawn nor picked", async (t) => {
  const page = await openViewer(t);
  for (const point of [RED_TOP, BLUE_TOP, OPEN_GROUND]) await page.mouse.click(...point);
  await page.evaluate(() => viewer.hide((owner) => owner.entry === "red"));
  await page.mouse.click(...RED_TOP);
  assert.deepEqual(await page.evaluate(() => picks), ["red", "blue", null, null]);
  const seen = await look(page);
  assert.ok(!isRed(colorAt(seen, ...RED_TOP)) && isBlue(colorAt(seen, ...BLUE_TOP)));
});

test("just before its turn wood dithers in, a brick waits to appear whole, and shadows come with them", async (t) => {
  const page = await openViewer(t);
  const shadows = [];
  const sharesShown = async (material) => {
    await page.evaluate((material) => {
      const batches = scene.batches.map((batch) => ({ ...batch, material, orders: Float32Array.of(0.5, 0.5) }));
      viewer.setScene({ ...scene, batches });
    }, material);
    const shares = [];
    for (const progress of [0.48, 0.494, 0.5]) {
      await page.evaluate((progress) => viewer.setProgress(progress), progress);
      const seen = await look(page);
      const patch = Array.from({ length: 100 }, (_, i) => colorAt(seen, 168 + (i % 10), 75 + Math.floor(i / 10)));
      if (progress !== 0.494) shadows.push(isShaded(seen));
      shares.push(patch.filter(([red, , blue]) => blue > red + 30).length / patch.length);
    }
    return shares;
  };
  const [before, fading, after] = await sharesShown("wood");
  assert.ok(before === 0 && fading > 0.2 && fading < 0.8 && after === 1, `${before} ${fading} ${after}`);
  assert.deepEqual(await sharesShown("masonry"), [0, 0, 1]);
  assert.deepEqual(shadows, [false, true, false, true]);
});

test("overlays are lines, dotted lines and points", async (t) => {
  const page = await openViewer(t);
  const inked = {};
  for (const style of ["line", "dotted", "points"]) {
    const path = [-20, 20].map((x) => [x, 0, 12]);
    await page.evaluate((overlay) => viewer.setOverlays([overlay]), {
      style,
      paths: [path],
      color: [0, 0, 255],
      width: 4,
    });
    const seen = await look(page);
    inked[style] = Array.from({ length: 240 }, (_, x) => colorAt(seen, x, 133)).filter(isBlue).length;
  }
  assert.ok(inked.line > 170 && inked.dotted > 50 && inked.dotted < 100 && inked.points > 4 && inked.points < 12);
});

test("the canvas has a pixel for each of a dense screen's, at any size", async (t) => {
  const page = await openViewer(t, { ...UNSEEN, deviceScaleFactor: 2 });
  assert.deepEqual(await page.evaluate(() => [viewer.canvas.width, viewer.canvas.height]), [480, 320]);
  await page.evaluate(() => (viewer.canvas.parentElement.style.width = "100px"));
  await page.waitForFunction(() => viewer.canvas.width === 200);
});

test("a point's pixel leads back to it, through any lens", async (t) => {
  const page = await openViewer(t, UNSEEN);
  const [pixel, point] = await page.evaluate(() => {
    const seen = viewer.project([-10, 10, 0]);
    viewer.glideTo({ target: [0, 0, 0], distance: 900, azimuth: 40, elevation: 35, fieldOfView: 3 });
    return [seen, viewer.pointAt(...viewer.project([7, 2, -3]), 2)];
  });
  assert.deepEqual([pixel[0], ...point].map(Math.round), [RED_TOP[0], 7, 2, -3]);
});

test("slow frames are drawn with fewer pixels until the view rests, unless the quality is pinned", async (t) => {
  const page = await openViewer(t, UNSEEN);
  const [pinned, adapting, resting] = await page.evaluate(async () => {
    const context = viewer.canvas.getContext("webgl2");
    const draw = context.drawElementsInstanced.bind(context);
    let calls = 0;
    context.drawElementsInstanced = (...args) => {
      calls++;
      for (const end = performance.now() + 90; performance.now() < end;);
      draw(...args);
    };
    const widthAfter = async (frames) => {
      for (const last = calls + 2 * frames; calls < last;) {
        viewer.setHour(10 + calls / 100);
        await new Promise(requestAnimationFrame);
      }
      return viewer.canvas.width;
    };
    const widths = [await widthAfter(5)];
    viewer.setQuality(undefined);
    widths.push(await widthAfter(12));
    await viewer.drawn();
    return [...widths, viewer.canvas.width];
  });
  assert.deepEqual([pinned, adapting < 240, resting], [240, true, 240]);
});

test("nothing is drawn while nothing changes, and many changes make one frame", async (t) => {
  const page = await openViewer(t, UNSEEN);
  const draws = await page.evaluate(async () => {
    const context = viewer.canvas.getContext("webgl2");
    const draw = context.drawElementsInstanced.bind(context);
    let count = 0;
    context.drawElementsInstanced = (...args) => (count++, draw(...args));
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    const idle = count;
    for (let change = 0; change < 10; change++) viewer.setScene(scene);
    await viewer.drawn();
    return { idle, busy: count };
  });
  // One call for the batch in each of the shadow, depth and colour passes.
  assert.deepEqual(draws, { idle: 0, busy: 3 });
});

test("chunks share their draw calls, are uploaded alone, and are drawn only in sight or for a shadow", async (t) => {
  const page = await openViewer(t);
  const before = await look(page);
  const [added, shaded, removed] = await page.evaluate(async () => {
    const context = viewer.canvas.getContext("webgl2");
    const [draw, write] = [context.drawElementsInstanced.bind(context), context.bufferSubData.bind(context)];
    const [boxes, written] = [[], []];
    context.drawElementsInstanced = (...args) => (boxes.push(args.at(-1)), draw(...args));
    context.bufferSubData = (...args) => (written.push(args[2].byteLength), write(...args));
    const place = async (name, east) => {
      const matrices = Float32Array.of(3, 0, 0, 0, 0, 20, 0, 0, 0, 0, 3, 0, east, 20, 20, 1);
      const batches = [{ ...scene.batches[0], matrices, colors: Uint8Array.of(9, 9, 9), owners: Uint32Array.of(0) }];
      viewer.setChunk(name, east && { owners: [{ entry: name }], batches });
      await viewer.drawn();
      return { boxes: boxes.splice(0), uploads: written.splice(0).length };
    };
    const counts = [await place("far", 900), await place("beside", -45)];
    window.placeLast = () => place("beside");
    return [...counts, await place("far")];
  });
  // The boxes of the shadow, depth and colour passes.
  assert.deepEqual(added, { boxes: [2, 2, 2], uploads: 1 });
  assert.deepEqual([shaded.boxes, removed], [[3, 2, 2], { boxes: [3, 2, 2], uploads: 0 }]);
  const shadowed = await look(page);
  await page.evaluate(() => window.placeLast());
  const after = await look(page);
  assert.ok(difference(after, shadowed) > 0.01 && difference(after, before) === 0);
});

test("a lost context comes back with the changes made meanwhile", async (t) => {
  const page = await openViewer(t);
  const before = await look(page);
  await page.evaluate(async () => {
    viewer.hide(() => true);
    await viewer.drawn();
    const loss = viewer.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    loss.loseContext();
    await new Promise((lost) => viewer.canvas.addEventListener("webglcontextlost", lost));
    viewer.setScene(scene);
    await new Promise(requestAnimationFrame);
    loss.restoreContext();
  });
  assert.equal(difference(before, await look(page)), 0);
});

test("viewers share a page, and destroying one frees its context and leaves the other", async (t) => {
  const page = await openViewer(t);
  await page.evaluate(async () => (window.second = await mount()));
  assert.ok(isRed(colorAt(await look(page), RED_TOP[0], RED_TOP[1] + 160)));
  const after = await page.evaluate(() => {
    const context = window.second.canvas.getContext("webgl2");
    window.second.setScene(scene);
    window.second.destroy();
    viewer.setScene(scene);
    return { isLost: context.isContextLost(), canvases: document.querySelectorAll("canvas").length };
  });
  assert.deepEqual(after, { isLost: true, canvases: 1 });
  assert.ok(isRed(colorAt(await look(page), ...RED_TOP)));
});

test("a malformed scene is refused by name, and the last one stays", async (t) => {
  const page = await openViewer(t, UNSEEN);
  const setBad = () => viewer.setScene({ ...scene, batches: [{ ...scene.batches[0], normals: [0, 1, 0] }] });
  await assert.rejects(page.evaluate(setBad), /batches\[0\]\.normals/);
  assert.equal(await page.evaluate((point) => viewer.pick(...point).entry, RED_TOP), "red");
});
