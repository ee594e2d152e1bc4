// What the browser tests share: one browser, a clean page for a test, and ways to read it.
import assert from "node:assert/strict";
import { after } from "node:test";
import init, { decodeLink, encodeLink } from "frontage";
import { PNG } from "pngjs";
import { countCallsInsteadOfDrawing } from "./calls.js";
import { drawn, startSession } from "./session.js";

export { drawn };

await init();
/** Only WebGL needs the emulated GPU. Round a small canvas, the page is painted far faster without. */
export const session = await startSession(["--disable-gpu-compositing", "--disable-gpu-rasterization"]);
after(() => session.close());

/** A desktop window on a very coarse screen, since every pixel is drawn in software. */
export const DESKTOP = { viewport: { width: 1000, height: 640 }, deviceScaleFactor: 0.25 };
export const PHONE = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 0.4, isMobile: true, hasTouch: true };
export const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
/** For a test that looks at pixels. Without it, draw calls are counted and not carried out. */
export const SEEN = { isSeen: true };
export const PAGE_URL = `${session.pageUrl}?quality=0`;

/** Four low houses. */
// prettier-ignore
export const BLOCK = {
  id: "quay",
  seed: "test",
  outline: [[0, 0], [24, 0], [24, 24], [0, 24]],
  lotWidth: 12,
  lotDepthOffset: 12,
  buildingRules: [{ kind: "cottage" }],
};

/** A page in a clean profile, which fails the test if it throws or logs an error. */
export async function newPage(t, { isSeen, expectedFault, ...options } = {}) {
  const { page, faults } = await session.newPage({ ...DESKTOP, ...options });
  if (!isSeen) await page.context().addInitScript(countCallsInsteadOfDrawing);
  t.after(async () => {
    await page.context().close();
    assert.deepEqual(
      faults.filter((fault) => !expectedFault?.test(fault)),
      [],
    );
  });
  return page;
}

/** The page, drawn, on a document or a fragment. */
export async function openPage(t, link, options = {}) {
  const page = await newPage(t, options);
  await visit(page, link);
  return page;
}

export async function visit(page, link) {
  await page.goto(`${PAGE_URL}#${typeof link === "string" ? link : encodeLink(link)}`);
  await drawn(page);
}

/** The document in the address bar, once it is drawn. */
export async function documentOf(page) {
  await drawn(page);
  return decodeLink(await page.evaluate(() => location.href));
}

export const blockOf = async (page, index = 0) => (await documentOf(page)).blocks[index];
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const press = (page, name) => button(page, name).click();
export const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);

export async function keys(page, ...presses) {
  for (const key of presses) await page.keyboard.press(key);
}

/** Waits for this many frames. */
export const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

export async function typeNumber(page, name, text) {
  await page.getByRole("spinbutton", { name, exact: true }).fill(text);
  await keys(page, "Enter");
}

export async function fromMenu(page, name) {
  await press(page, "Menu");
  await press(page, name);
}

export async function fromMoreTools(page, name) {
  await press(page, "More tools");
  await press(page, name);
}

export async function copiedLink(page) {
  await press(page, "Copy link");
  await page.getByText("Link copied.").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** The figures at the foot of the panel, by name. */
export async function figuresOf(page) {
  await drawn(page);
  const [names, values] = await Promise.all(
    ["dt", "dd"].map((tag) => page.locator(`#figures ${tag}`).allTextContents()),
  );
  return Object.fromEntries(names.map((name, i) => [name, parseInt(values[i].replaceAll(",", ""))]));
}

/** The pixels of the window, with all that lies over the canvas left out. */
export async function picture(page) {
  assert.ok(await page.evaluate(() => !window.tallies), "Only a page that was opened with SEEN has pixels.");
  // The page's policy refuses the style sheet that `screenshot` could add.
  const fade = (opacity) =>
    page.evaluate((value) => document.getElementById("interface")?.style.setProperty("opacity", value), opacity);
  await fade("0");
  const png = await page.screenshot();
  await fade("");
  return PNG.sync.read(png);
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
