// Draws scenes with the viewer alone, with no page round them.

const WHOLE = { width: 1280, height: 720 };
const TILE_SHAPE = 0.8;

/** Runs in the browser. */
export async function draw({ doc, assets, detail, floor, hour, lamplight, progress = 1, camera, frame, zoom = 1 }) {
  const { default: init, buildScene } = await import("/package/index.js");
  const { createViewer } = await import("/package/viewer/index.js");
  await init();
  document.body.style.height = "100vh";
  const viewer = (globalThis.viewer ??= await createViewer(document.body, { quality: 2 }));
  const { withAssets } = await import("/package/pack/scene.js");
  const scene = buildScene(doc, { detail });
  viewer.setScene(assets ? withAssets(scene, assets) : scene);
  viewer.hide((owner) => owner.floor !== null && owner.floor > floor);
  viewer.setLamplight(lamplight ?? (floor === undefined ? 0 : 1));
  viewer.setProgress(progress);
  if (hour !== undefined) viewer.setHour(hour);
  viewer.frame({ ...frame, only: (owner) => owner.part !== "ground" });
  viewer.camera = camera ?? { ...viewer.camera, distance: viewer.camera.distance * zoom };
  await viewer.drawn();
}

/** Leaves the picture in a page that is ready for its screenshot. */
export async function showScene(session, { tiles, columns, ...scene }) {
  const width = WHOLE.width / (columns ?? 1);
  const size = tiles ? { width: Math.ceil(width), height: Math.round(width * TILE_SHAPE) } : WHOLE;
  // A tile is drawn at twice its size, or its details would be lost.
  const shown = await session.newPage({ viewport: size, deviceScaleFactor: tiles ? 2 : 1 });
  const { page } = shown;
  await page.goto(session.emptyUrl);
  if (!tiles) {
    await page.evaluate(draw, scene);
    return shown;
  }
  const figures = [];
  for (const tile of tiles) {
    await page.evaluate(draw, tile);
    const picture = (await page.screenshot()).toString("base64");
    figures.push(`<div style="background: url(data:image/png;base64,${picture}) 0/cover">${tile.label}</div>`);
  }
  await page.setViewportSize({ width: WHOLE.width, height: size.height * Math.ceil(tiles.length / columns) });
  const layout = `display: grid; grid: auto-flow 1fr / repeat(${columns}, 1fr); gap: 2px; height: 100vh; margin: 0`;
  const type = "font: 600 15px/2.2 Georgia, serif; text-indent: 10px; color: #2c2620; background: #faf7f0";
  await page.setContent(`<link rel="icon" href="data:,"><body style="${layout}; ${type}">${figures.join("")}`);
  return shown;
}
