import assert from "node:assert/strict";
import { test } from "node:test";
import { PNG } from "pngjs";
import { area, box, crossroads, fileOf, HOME } from "../api/support/maps.js";
import { elementsOf, osmXml, zippedShapefile } from "../api/support/osm.js";
import { geoTiff, inDegrees } from "../api/support/rasters.js";
import { assertAccessible } from "./support/axe.js";
import { downloaded } from "./support/downloads.js";
import { drop, dropAll } from "./support/drop.js";
import { BLOCK, button, colorAt, documentOf, drawn, fromMenu, keys, openPage } from "./support/index.js";
import { PHONE, press, typeNumber } from "./support/index.js";

const CREDIT = "© <b>Surveyors</b>";
const houses = (north) => [0, 30, 60].map((east) => area(box(east, north, 8, 8), { building: "cottage" }));
const MAP = fileOf([...houses(0), ...houses(30)], { copyright: CREDIT });

const promise = (page, words) => page.getByText(`The plan will have ${words}.`).waitFor();

test("a dropped map is shown, imported in part as one step and credited on pictures; a bad one changes nothing", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  await drop(page, "town.json", '{"type":"Topology","arcs":[]}');
  assert.match(await page.getByRole("alert").textContent(), /nothing has changed. It is TopoJSON/);

  await drop(page, "town.json", MAP);
  await promise(page, "6 buildings");
  await assertAccessible(page, "importing");
  const polygons = page.getByRole("combobox", { name: "Read polygons as" });
  await polygons.selectOption("lots");
  await promise(page, "6 blocks and 6 lots");
  await page.getByLabel("Lots 6").uncheck();
  await page.getByText("Tick something to build.").waitFor();
  await polygons.selectOption("");
  const { x, y, width, height } = await page.getByRole("img", { name: "A sketch of the map" }).boundingBox();
  await page.mouse.move(x + 2, y + 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.7, y + height / 2);
  await page.mouse.up();
  await promise(page, "2 buildings");
  await press(page, "Import");
  const { blocks, buildings, credit, geo } = await documentOf(page);
  assert.deepEqual([blocks, buildings.length, credit, Math.round(geo.lat)], [undefined, 2, CREDIT, 52]);

  await press(page, CREDIT);
  await page.getByRole("textbox", { name: "Credit line" }).fill("Our survey");
  await press(page, "Close");
  assert.equal((await documentOf(page)).credit, "Our survey");
  // This page draws no pixels, so the credit is all that its picture has.
  const png = PNG.sync.read((await downloaded(page, () => fromMenu(page, "Save a picture"))).bytes);
  const redsFrom = (left) => Array.from({ length: 40 }, (_, i) => colorAt(png, left + i, png.height - 7)[0]);
  const [bare, lettered] = [redsFrom(0), redsFrom(png.width - 40)];
  assert.equal(new Set(bare).size, 1);
  assert.ok(Math.max(...lettered) > 200 && Math.min(...lettered) < 130, `dark letters on a light band: ${lettered}`);
  await press(page, "Undo");
  await press(page, "Undo");
  assert.deepEqual((await documentOf(page)).blocks, [BLOCK]);
});

test("on a phone, a part is typed and added to the map that is open", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK], geo: { lon: 4.36, lat: 52.01 } }, PHONE);
  await drop(page, "houses.geojson", MAP);
  await typeNumber(page, "South to north, least", "20");
  await page.getByLabel("Add to the map that is open").check();
  await promise(page, "1 block and 3 buildings");
  const { x, y, width, height } = await button(page, "Import").boundingBox();
  assert.ok(x + width <= PHONE.viewport.width && y + height <= PHONE.viewport.height);
  await button(page, "Import").focus();
  await keys(page, "Enter");
  await drawn(page);
  assert.deepEqual((await documentOf(page)).buildings[0].footprint[0], [0, 30]);
});

test("a second file that is refused leaves the dialog working on the first, and one that is a map takes over", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  await drop(page, "town.geojson", MAP);
  await promise(page, "6 buildings");
  await drop(page, "broken.geojson", "{");
  await page.getByRole("dialog").getByText("broken.geojson cannot be imported").waitFor();
  await typeNumber(page, "South to north, least", "20");
  await promise(page, "3 buildings");
  await drop(page, "few.geojson", fileOf(houses(0).slice(1)));
  await promise(page, "2 buildings");
  await press(page, "Import");
  assert.equal((await documentOf(page)).buildings.length, 2);
});

test("OSM XML, a zipped shapefile and a raster are dropped together; Cancel leaves the work alone", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  const files = {
    "map.osm": osmXml(elementsOf(crossroads())),
    "houses.zip": zippedShapefile(
      "houses",
      [10, 30].map((east) => area(box(east, 10, 12, 10), { building: "house" })),
    ),
    "dem.tif": geoTiff(inDegrees()),
  };
  await dropAll(page, files);
  await promise(page, "6 streets and 2 buildings, on its heights");
  await press(page, "Cancel");
  assert.deepEqual((await documentOf(page)).blocks, [BLOCK]);

  await dropAll(page, files);
  await promise(page, "6 streets and 2 buildings, on its heights");
  await press(page, "Import");
  const { buildings, terrain, credit } = await documentOf(page);
  assert.deepEqual([buildings.length, Boolean(terrain.grid), credit], [2, true, "© OpenStreetMap contributors"]);
});

test("a file of water is added to the open map, and a broken raster is left out with its reason", async (t) => {
  const page = await openPage(t, { geo: HOME, buildings: [{ footprint: box(0, 0, 9, 9).slice(1) }] });
  const pond = fileOf([area(box(30, 0, 40, 40), { natural: "water" })]);
  await dropAll(page, { "pond.geojson": pond, "dem.tif": geoTiff(inDegrees()).subarray(0, 3000) });
  await promise(page, "1 building and 1 water");
  await page.getByText(/^dem.tif is left out\. It /).waitFor();
});

test("the part that was chosen stays where it is when the map is read another way", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  await drop(
    page,
    "town.geojson",
    fileOf([...houses(0), ...houses(30), area(box(0, 300, 30, 30), { natural: "wood" })]),
  );
  await typeNumber(page, "South to north, least", "20");
  await promise(page, "3 buildings");
  await page.getByRole("combobox", { name: "Read polygons as" }).selectOption("buildings");
  await page.getByText("68 × 330 m").waitFor();
  await promise(page, "3 buildings");
});
