import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { exportHeights, groundAt } from "frontage";
import { HOME } from "../api/support/maps.js";
import { geoTiff, greyPng, hill, inDegrees } from "../api/support/rasters.js";
import { dice } from "../api/support/rays.js";
import { assertAccessible } from "./support/axe.js";
import { downloaded } from "./support/downloads.js";
import { BLOCK, button, documentOf, drawn, fromMenu, openPage, PHONE, press, typeNumber } from "./support/index.js";

async function drop(page, name, bytes) {
  const transferOf = ([name, bytes]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], name));
    return transfer;
  };
  await page.dispatchEvent("canvas", "drop", {
    dataTransfer: await page.evaluateHandle(transferOf, [name, [...bytes]]),
  });
  await drawn(page);
}

const told = (page, words) => page.getByRole("dialog").getByText(words).waitFor();
const savedFile = async (page) => JSON.parse((await downloaded(page, () => fromMenu(page, "Save as a file"))).bytes);

test("a dropped picture asks for its scale, replaces the hills as one step, and can be exported", async (t) => {
  const terrain = { relief: { seed: 1, height: 10 }, horizon: 200 };
  const page = await openPage(t, { blocks: [BLOCK], terrain }, PHONE);
  await drop(page, "photo.jpg", [0xff, 0xd8, 0xff, 0xe0]);
  assert.match(await page.getByRole("alert").textContent(), /nothing has changed. photo.jpg is a broken image/);

  await drop(page, "ramp.png", greyPng({ columns: 4, rows: 3, at: (column) => 85 * column }, 8));
  await told(page, "Say how far it is from one pixel to the next.");
  const picture = page.getByRole("img", { name: "A picture of the heights" });
  const reds = await picture.evaluate((canvas) => [0, 3].map((x) => canvas.getContext("2d").getImageData(x, 0, 1, 1).data[0])); // prettier-ignore
  assert.ok(reds[1] > reds[0] + 80, `the high side is lighter: ${reds}`);
  await typeNumber(page, "Cell size", "-2");
  await typeNumber(page, "Height of black", "20");
  await typeNumber(page, "Height of white", "32");
  await told(page, "“Cell size” must be from 0.01");
  assert.equal(await button(page, "Import").getAttribute("aria-disabled"), "true");
  await typeNumber(page, "Cell size", "50");
  await told(page, "It covers 200 × 150 m, and rises from 20 m to 32 m.");
  await assertAccessible(page, "importing heights");
  await press(page, "Import");
  const document = await documentOf(page);
  assert.deepEqual([document.blocks, Object.keys(document.terrain).sort()], [[BLOCK], ["grid", "horizon"]]);
  assert.deepEqual(groundAt(document, [[-300, 0], [300, 0]]), [20, 32]); // prettier-ignore

  await fromMenu(page, "Export…");
  await page.getByRole("radio", { name: "Heightmap" }).check();
  await typeNumber(page, "Samples", "33");
  const files = unzipSync((await downloaded(page, () => press(page, "Export"))).bytes);
  assert.deepEqual(files["heights.png"], exportHeights(document, { samples: 33 }).files[0].bytes);
  await press(page, "Close");
  await press(page, "Undo");
  assert.deepEqual((await documentOf(page)).terrain, terrain);
});

test("a raster lands under the map, and a plan that it makes too long for a link outlasts a reload", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK], geo: HOME, terrain: { horizon: 100 } });
  await drop(page, "far.tif", geoTiff(inDegrees({ ...HOME, lon: 5 })));
  await told(page, /It lies 4\d\.\d km from the map/);

  const [smooth, roll] = [inDegrees(HOME, { columns: 300 }), dice(1)];
  await drop(page, "rough.tif", geoTiff({ ...smooth, at: (...cell) => smooth.at(...cell) + roll() / 2 }));
  await told(page, "The plan will be too long for a link");
  await press(page, "Import");
  await drawn(page);
  const { terrain } = await savedFile(page);
  assert.ok(Math.abs(groundAt({ terrain }, [[200, 100]])[0] - hill([200, 100])) < 0.6);
  assert.equal(typeof terrain.grid.heights, "string");
  await page.reload();
  await drawn(page);
  assert.deepEqual((await savedFile(page)).terrain, terrain);
});
