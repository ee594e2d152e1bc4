import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, encodeLink } from "frontage";
import { middleOf, openPlan, ownEdge } from "./support/ground.js";
import {
  BLOCK,
  blockOf,
  button,
  choose,
  CLIPBOARD,
  copiedLink,
  difference,
  documentOf,
  drawn,
} from "./support/index.js";
import {
  fromMenu,
  keys,
  newPage,
  openPage,
  PAGE_URL,
  picture,
  press,
  session,
  typeNumber,
  visit,
  SEEN,
} from "./support/index.js";

test("what is drawn, edited and copied as a link opens the same in a clean browser", async (t) => {
  const { page, click, drag } = await openPlan(t, undefined, { ...CLIPBOARD, ...SEEN, scale: 8 });
  await keys(page, "b");
  await choose(page, "Kind", "cottage");
  for (const corner of [
    [34, 0],
    [60, 0],
    [60, 14],
    [34, 14],
    [34, 0],
  ])
    await click(corner);
  await drawn(page);
  await click([37, 4]);
  await choose(page, "Kind", "inn");
  await drag(ownEdge(page, "South"), [0, 1.5]);
  await press(page, "Lock");
  await press(page, "Orbit");
  await press(page, "Ground floor");
  await page.getByRole("slider", { name: "Time of day" }).fill("18");
  const sent = await documentOf(page);
  const [{ building, locked, insets }] = sent.blocks[1].edits;
  assert.deepEqual([building.kind, building.layout.generated, locked, insets[0].distance], ["inn", true, true, 1.5]);

  const other = await openPage(t, (await copiedLink(page)).split("#")[1], SEEN);
  assert.deepEqual(await documentOf(other), sent);
  assert.equal(difference(await picture(page), await picture(other)), 0);
});

test("back and forward go by gestures, and a seed typed into the address opens", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  const entries = () => page.evaluate(() => history.length);
  const atFirst = await entries();
  const slider = page.getByRole("slider", { name: "Overall inset" });
  const [[, y], { x }] = [await middleOf(slider), await slider.boundingBox()];
  await page.mouse.move(x + 7, y);
  await page.mouse.down();
  for (const pixels of [20, 30, 40]) {
    await page.mouse.move(x + pixels, y);
    await drawn(page);
  }
  await page.mouse.up();
  const { overallInset } = await blockOf(page);
  await typeNumber(page, "Edge inset", "1");
  await page.mouse.move(700, 300);
  await page.mouse.wheel(0, 100);
  await drawn(page);
  assert.ok(overallInset > 1);
  assert.equal(await entries(), atFirst + 2);

  const shown = async () => {
    await drawn(page);
    const boxes = ["Overall inset", "Edge inset"].map((name) => page.getByRole("spinbutton", { name }).inputValue());
    return (await Promise.all(boxes)).map(Number);
  };
  await page.goBack();
  assert.deepEqual(await shown(), [overallInset, 0]);
  await page.goBack();
  assert.deepEqual(await shown(), [0, 0]);
  await page.goForward();
  await page.goForward();
  assert.deepEqual(await shown(), [overallInset, 1]);

  await visit(page, "seed=old mill");
  assert.equal((await blockOf(page)).seed, "old mill");
});

test("a damaged link and a broken block are explained, and the block can be mended", async (t) => {
  const [a, b, c, d] = BLOCK.outline;
  const page = await openPage(t, { blocks: [{ ...BLOCK, outline: [a, c, b, d] }], view: { building: BLOCK.id } });
  assert.match(await page.getByRole("alert").textContent(), /quay: Outline: crosses itself/);
  await button(page, "Corner 2").dblclick();
  assert.deepEqual((await blockOf(page)).outline, [a, b, d]);
  assert.equal(await page.getByRole("alert").count(), 0);

  const damaged = encodeLink({ blocks: [BLOCK] }).slice(0, -9);
  await visit(page, damaged);
  assert.match(await page.getByRole("alert").textContent(), /cut short or damaged/);
  assert.equal(page.url(), `${PAGE_URL}#${damaged}`);
  await press(page, "Re-roll");
  assert.deepEqual((await blockOf(page)).outline, [a, b, d]);
});

test("the embed code shows a read-only view in an iframe", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] }, CLIPBOARD);
  await fromMenu(page, "Copy embed code");
  await page.getByText("Copied an iframe").waitFor();
  const code = await page.evaluate(() => navigator.clipboard.readText());

  const host = await newPage(t);
  await host.goto(session.emptyUrl);
  await host.setContent(code);
  const frame = await (await host.locator("iframe").elementHandle()).contentFrame();
  await drawn(frame);
  await frame.locator("canvas").focus();
  await keys(host, "n", "Delete", "r", "b");
  await press(frame, "Ground floor");
  await drawn(frame);
  const { blocks, view } = decodeLink(await frame.evaluate(() => location.href));
  assert.deepEqual([blocks, view.readOnly, view.floor], [[BLOCK], true, 0]);
  assert.equal(await frame.locator("#panel, .handle").count(), 0);
  assert.equal(await frame.evaluate(() => localStorage.length), 0);
});

test("a link's camera looks at the same place wherever the document's entries lie", async (t) => {
  const outline = BLOCK.outline.map(([east, north]) => [east + 7000, north + 3000]);
  const camera = { target: [7012, 0, -3012], distance: 2000, azimuth: 0, elevation: 90 };
  const page = await openPage(t, {
    blocks: [{ ...BLOCK, outline }],
    view: { mode: "plan", camera, building: BLOCK.id },
  });
  assert.ok(await button(page, "Corner 1").isVisible());
  await press(page, "Re-roll");
  assert.deepEqual((await documentOf(page)).view.camera.target, camera.target);
});
