import assert from "node:assert/strict";
import { test } from "node:test";
import { unzipSync } from "fflate";
import { exportCsv, exportGeoJson, exportGlb, exportSvg, exportVtt } from "frontage";
import { assertAccessible } from "./support/axe.js";
import { downloaded } from "./support/downloads.js";
import { BLOCK, button, choose, documentOf, fromMenu, keys, openPage, PHONE, press } from "./support/index.js";
import { typeNumber } from "./support/index.js";

const LOT = { entry: BLOCK.id, lot: "b1" };
const pick = (page, format) => page.getByRole("radio", { name: format }).check();

/** The page saves the very bytes that the API gives. */
async function assertSaves(page, name, { files }) {
  const saved = await downloaded(page, () => press(page, "Export"));
  const held = name.endsWith(".zip") ? unzipSync(saved.bytes) : { [files[0].name]: saved.bytes };
  assert.deepEqual([saved.name, Object.keys(held)], [name, files.map((file) => file.name)]);
  assert.ok(files.every((file) => Buffer.from(file.bytes).equals(held[file.name])), name); // prettier-ignore
  await page.getByRole("dialog").getByText(`Saved ${name}`).waitFor();
}

test("each format is exported with its options, for the selection or everything", async (t) => {
  const page = await openPage(t, { blocks: [{ ...BLOCK, name: "Quay" }], view: { building: LOT } });
  const doc = await documentOf(page);
  await press(page, "Export…");
  await page.getByRole("switch", { name: "Textures" }).uncheck();
  await assertSaves(page, "quay.glb", exportGlb(doc, { only: [LOT], textures: false }));
  await page.getByRole("combobox", { name: "Made for" }).selectOption("godot");
  await page.getByText("For a game").click();
  await page.getByRole("switch", { name: "Collision meshes", checked: true }).uncheck();
  await assertSaves(
    page,
    "quay.glb",
    exportGlb(doc, { only: [LOT], textures: false, target: "godot", collision: false }),
  );
  await pick(page, "Drawings");
  await assertSaves(page, "quay.svg", exportSvg(doc, { only: [LOT], drawings: ["floorPlans"] }));

  await press(page, "Everything");
  await pick(page, "Battle maps");
  await typeNumber(page, "Pixels per square", "10");
  await assertSaves(page, "quay.zip", exportVtt(doc, { pixelsPerSquare: 10 }));
  await pick(page, "GeoJSON");
  await assertSaves(page, "quay.geojson", exportGeoJson(doc));
  await page.getByRole("dialog").getByText("1 warning").waitFor();
  await pick(page, "Schedules");
  await page.getByRole("checkbox", { name: "Instances" }).uncheck();
  await choose(page, "Detail", "massing");
  await assertSaves(
    page,
    "quay.zip",
    exportCsv(doc, { tables: ["lots", "buildings", "rooms", "figures", "dwellings"], detail: "massing" }),
  );
});

test("an area is mapped round the middle of the view, with the share that is done", async (t) => {
  const view = { camera: { target: [20, 0, -10], distance: 80, azimuth: 0, elevation: 40 } };
  const page = await openPage(t, { blocks: [{ ...BLOCK, name: "Quay" }], view });
  const doc = await documentOf(page);
  await press(page, "Export…");
  await pick(page, "Battle maps");
  await page.getByRole("switch", { name: "Whole area" }).check();
  await press(page, "Middle of the view");
  await typeNumber(page, "Squares across", "20");
  await typeNumber(page, "Pixels per square", "40");
  await page.evaluate(() => {
    const note = () => (globalThis.mostDone = Math.max(globalThis.mostDone ?? 0, document.querySelector("dialog progress")?.value ?? 0)); // prettier-ignore
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await assertSaves(page, "quay.dd2vtt", exportVtt(doc, { center: [20, 10], across: 20, pixelsPerSquare: 40 }));
  assert.ok((await page.evaluate(() => globalThis.mostDone)) > 0);
});

test("on a phone, a bad option is named, and an export can be cancelled", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] }, PHONE);
  await fromMenu(page, "Export…");
  await pick(page, "Battle maps");
  await typeNumber(page, "Margin", "0");
  await button(page, "Export").tap();
  assert.match(await page.getByRole("alert").textContent(), /^Margin: /);
  await assertAccessible(page, "export");
  for (const part of await page.locator("dialog, .formats, .settings").all()) {
    assert.ok(await part.evaluate((node) => node.scrollWidth <= node.clientWidth));
  }

  // A worker that never loads stands for a long export.
  await page.route(/worker.*\.js/, () => {});
  await press(page, "Export");
  await page.getByRole("progressbar", { name: "Making the export" }).waitFor();
  await keys(page, "Enter");
  await page.getByText("Cancelled.").waitFor();
});

test("a double-click opens the dialog, another exports once, and the file is named after the selection", async (t) => {
  const buildings = [{ id: "hut", name: "Old hut", kind: "cottage", at: [45, 10] }];
  const page = await openPage(t, { blocks: [{ ...BLOCK, name: "Quay" }], buildings, view: { building: "hut" } });
  await button(page, "Export…").dblclick();
  await pick(page, "GeoJSON");
  assert.equal((await downloaded(page, () => button(page, "Export").dblclick())).name, "old-hut.geojson");
  await page.getByRole("dialog").getByText("Saved old-hut.geojson").waitFor();
});
