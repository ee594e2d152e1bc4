// What the browser tests share: one browser for a file, a clean page for a test, and ways to read it.
import assert from "node:assert/strict";
import { after } from "node:test";
import init, { decodeLink, encodeLink } from "frontage";
import { PNG } from "pngjs";
import { drawn, startSession } from "./session.js";

export { drawn };

await init();
export const session = await startSession();
after(() => session.close());

/** The smallest window with the desktop layout, on a coarse screen: every pixel is drawn in software. */
const SMALL_DESKTOP = { viewport: { width: 720, height: 480 }, deviceScaleFactor: 0.5 };

// prettier-ignore
export const SMALL_BLOCK = { blocks: [{ outline: [[0, 0], [50, 0], [50, 40], [0, 40]], seed: "test" }] };

/** A clean page, which fails the test if it throws or logs an error. */
export async function newPage(t, options = {}) {
  const { page, faults } = await session.newPage({ ...SMALL_DESKTOP, ...options });
  t.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  return page;
}

/** The page, drawn, on a document or a fragment. */
export async function openPage(t, link = "", options = {}) {
  const page = await newPage(t, options);
  await page.goto(`${session.pageUrl}#${typeof link === "string" ? link : encodeLink(link)}`);
  await drawn(page);
  return page;
}

/** The document in the address bar, once it is drawn. */
export async function documentOf(page) {
  await drawn(page);
  return decodeLink(await page.evaluate(() => location.href));
}

/** The figures at the foot of the panel, by name. */
export async function countsOf(page) {
  const [names, values] = await Promise.all(
    ["dt", "dd"].map((tag) => page.locator(`#counts ${tag}`).allTextContents()),
  );
  return Object.fromEntries(names.map((name, i) => [name, parseInt(values[i].replaceAll(",", ""))]));
}

/** The pixels of the window, with the page's panels left out. */
export async function picture(page) {
  return PNG.sync.read(await page.screenshot({ style: "#panel, #over-stage { opacity: 0 }" }));
}

export function colorAt({ data, width }, x, y) {
  const start = (Math.round(y) * width + Math.round(x)) * 4;
  return [...data.subarray(start, start + 3)];
}

/** The share of pixels that differ visibly between two pictures of one size. */
export function difference(a, b) {
  let count = 0;
  for (let i = 0; i < a.data.length; i += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[i + channel] - b.data[i + channel]) > 8)) count++;
  }
  return count / (a.width * a.height);
}
