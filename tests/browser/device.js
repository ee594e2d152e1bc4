import assert from "node:assert/strict";
import { test } from "node:test";
import { BLOCK, difference, documentOf, newPage, openPage, picture, SEEN, session } from "./support/index.js";

test("without WebGL2 the page says so, and still counts the block", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(session.pageUrl);
  assert.match(await page.getByRole("alert").textContent(), /needs WebGL2/);
  await page.locator('[data-state="error"]').waitFor();
  await page.locator("#figures dl > div", { hasText: /^Dwellings\d\d/ }).waitFor();
});

test("a lost context is announced, and the block returns with it", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] }, SEEN);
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
  }, BLOCK);
  assert.ok(counts[0] > 2);
  assert.equal(counts[1], counts[0]);
});
