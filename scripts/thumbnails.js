// npm run thumbnails [-- id...]: renders the presets of the built page into www/thumbnails/. Build again to bundle them.
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import init, { encodeLink } from "frontage";
import { tsImport } from "tsx/esm/api";
import { drawn, startSession } from "../tests/browser/support/session.js";

/** The page is laid out at this size and saved at twice that of a tile. */
const DEVICE = { viewport: { width: 480, height: 300 }, deviceScaleFactor: 1, bypassCSP: true };
const SAVED_WIDTH = 240;
/** Pixels at the top and the bottom, which the page keeps clear for its bars. */
const CLIP = { x: 40, y: 12, width: 400, height: 250 };
const JPEG_QUALITY = 0.85;

/** Runs in the page. Shrinking a larger picture smooths it better than drawing a small one. */
async function shrink([png, width, quality]) {
  const picture = await (await fetch(`data:image/png;base64,${png}`)).blob();
  const small = await createImageBitmap(picture, { resizeWidth: width, resizeQuality: "high" });
  const canvas = new OffscreenCanvas(small.width, small.height);
  canvas.getContext("2d").drawImage(small, 0, 0);
  return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality })).arrayBuffer())];
}

/** Takes a session of `tests/browser/support/session.js`, and the ids of some presets or none for all. */
export async function renderThumbnails(session, ids = []) {
  await init();
  const { PRESETS } = await tsImport("../www/presets.ts", import.meta.url);
  for (const { id, doc } of PRESETS.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
    const { page, faults } = await session.newPage(DEVICE);
    await page.goto(`${session.pageUrl}?quality=2#${encodeLink({ ...doc, view: { ...doc.view, readOnly: true } })}`);
    await drawn(page);
    const png = await page.screenshot({ clip: CLIP, style: "#interface { visibility: hidden }" });
    const bytes = await page.evaluate(shrink, [png.toString("base64"), SAVED_WIDTH, JPEG_QUALITY]);
    await page.close();
    if (faults.length > 0) throw new Error(`${id}: ${faults.join("\n")}`);
    writeFileSync(new URL(`../www/thumbnails/${id}.jpg`, import.meta.url), Uint8Array.from(bytes));
    console.log(`www/thumbnails/${id}.jpg`);
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const session = await startSession();
  await renderThumbnails(session, process.argv.slice(2)).finally(() => session.close());
}
