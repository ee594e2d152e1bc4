import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink } from "frontage";
import { countsOf, difference, documentOf, drawn, newPage, openPage, picture, session } from "./support/index.js";
import { SMALL_BLOCK } from "./support/index.js";

test("the page opens on a block from a folder of a static host, and asks no other host", async (t) => {
  const page = await newPage(t);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(session.pageUrl);
  assert.equal((await documentOf(page)).blocks.length, 1);
  assert.ok((await countsOf(page)).Buildings > 10);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(session.pageUrl)),
    [],
  );
});

test("a copied link draws the same picture for anyone, kept buildings included", async (t) => {
  const page = await openPage(t, SMALL_BLOCK, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("slider", { name: "Lot width, most" }).fill("16");
  assert.ok((await documentOf(page)).blocks[0].kept);
  await page.getByRole("button", { name: "Copy link" }).click();
  await page.getByText("Link copied.").waitFor();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, page.url());

  const other = await openPage(t, link.split("#")[1]);
  await page.getByRole("button", { name: "Frame the view" }).click();
  await drawn(page);
  assert.equal(other.url(), link);
  assert.equal(difference(await picture(page), await picture(other)), 0);
});

test("a seed typed into the address works, on opening and afterwards", async (t) => {
  const page = await openPage(t, "seed=harbour");
  assert.equal((await documentOf(page)).blocks[0].seed, "harbour");
  await page.evaluate(() => (location.hash = "seed=old mill"));
  await page.waitForURL(/#doc=/);
  assert.equal((await documentOf(page)).blocks[0].seed, "old mill");
  assert.equal(await page.getByLabel("Seed", { exact: true }).inputValue(), "old mill");
});

test("a damaged link gets a message and a way on", async (t) => {
  const page = await newPage(t);
  const damaged = `${session.pageUrl}#${encodeLink(SMALL_BLOCK).slice(0, -9)}`;
  await page.goto(damaged);
  assert.match(await page.getByRole("alert").textContent(), /cut short or damaged/);
  assert.equal(page.url(), damaged);
  await page.getByRole("button", { name: "Start a new block" }).click();
  assert.equal((await documentOf(page)).blocks.length, 1);
  assert.equal(await page.getByRole("alert").count(), 0);
});

test("a link to a block that cannot be made says why", async (t) => {
  const page = await newPage(t);
  const [a, b, c, d] = SMALL_BLOCK.blocks[0].outline;
  await page.goto(`${session.pageUrl}#${encodeLink({ blocks: [{ outline: [a, c, b, d] }] })}`);
  assert.match(await page.getByRole("alert").textContent(), /Outline: .*cross/);
  await page.getByRole("button", { name: "Triangle" }).click();
  assert.equal((await documentOf(page)).blocks[0].outline.length, 3);
});
