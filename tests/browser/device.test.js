import assert from "node:assert/strict";
import { test } from "node:test";
import { countsOf, difference, documentOf, newPage, openPage, picture, session } from "./support/index.js";
import { SMALL_BLOCK } from "./support/index.js";

test("without WebGL2 the page says so, and still counts the block", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(session.pageUrl);
  assert.match(await page.getByRole("alert").textContent(), /needs WebGL2/);
  await page.locator('[data-state="error"]').waitFor();
  assert.ok((await countsOf(page)).Lots > 10);
});

test("a lost context is announced, and the block returns with it", async (t) => {
  const page = await openPage(t, SMALL_BLOCK);
  const before = await picture(page);
  const loss = await page
    .locator("canvas")
    .evaluateHandle((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await loss.evaluate((loss) => loss.loseContext());
  assert.match(await page.getByRole("alert").textContent(), /paused the 3D view/);
  await loss.evaluate((loss) => loss.restoreContext());
  await page.getByRole("alert").waitFor({ state: "detached" });
  await documentOf(page);
  assert.equal(difference(before, await picture(page)), 0);
});

test("the theme follows the system, and the toolbar switches it", async (t) => {
  const page = await openPage(t, SMALL_BLOCK, { colorScheme: "dark" });
  const paper = () => page.locator("#panel").evaluate((node) => getComputedStyle(node).backgroundColor.match(/\d+/)[0]);
  assert.ok((await paper()) < 60);
  await page.getByRole("button", { name: "Switch between light and dark" }).click();
  assert.ok((await paper()) > 200);
});

test("on a phone the settings fold into a sheet, and nothing is wider than the screen", async (t) => {
  const page = await openPage(t, SMALL_BLOCK, {
    viewport: { width: 390, height: 700 },
    isMobile: true,
    hasTouch: true,
  });
  const dice = page.getByRole("button", { name: "Roll a new seed" });
  assert.ok(await dice.isHidden());
  await page.getByRole("button", { name: "Settings" }).tap();
  await dice.tap();
  assert.notEqual((await documentOf(page)).blocks[0].seed, SMALL_BLOCK.blocks[0].seed);
  const panel = await page.locator("#panel").boundingBox();
  assert.ok(panel.y > 250 && panel.x + panel.width <= 390);
  assert.ok(await page.locator("#settings").evaluate((node) => node.scrollWidth <= node.clientWidth));
});

test("the package loads unbundled with no argument, in a page and in a worker", async (t) => {
  const page = await newPage(t);
  await page.goto(session.emptyUrl);
  const counts = await page.evaluate(async (block) => {
    const count = async (entry, block) => {
      const frontage = await import(entry);
      await frontage.default();
      return frontage.generateBlock(block).lots.length;
    };
    const entry = new URL("/package/index.js", location.href).href;
    const source = `onmessage = async ({ data }) => postMessage(await (${count})(...data));`;
    const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
    worker.postMessage([entry, block]);
    return Promise.all([count(entry, block), new Promise((done) => (worker.onmessage = ({ data }) => done(data)))]);
  }, SMALL_BLOCK.blocks[0]);
  assert.ok(counts[0] > 3);
  assert.equal(counts[1], counts[0]);
});
