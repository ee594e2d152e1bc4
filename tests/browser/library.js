// The style editor, and the user's own art in the planner.
import assert from "node:assert/strict";
import { truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { NodeIO } from "@gltf-transform/core";
import { artFolder, windowFile } from "./support/art.js";
import { assertAccessible } from "./support/axe.js";
import { downloaded } from "./support/downloads.js";
import { dropPaths } from "./support/glb.js";
import {
  button,
  choose,
  documentOf,
  drawn,
  fromMenu,
  keys,
  newPage,
  openPage,
  picture,
  press,
  SEEN,
  typeNumber,
  visit,
} from "./support/index.js";

const HUT = { buildings: [{ id: "hut", kind: "shop", storeys: 2, seed: 1 }] };

/** Whether the art's blue walls and roof show. */
async function isBlue(page) {
  await drawn(page);
  const { data } = await picture(page);
  const blue = data.filter((red, i) => i % 4 === 0 && data[i + 2] > 60 && data[i + 2] > 2.2 * red).length;
  return blue > 0.01 * (data.length / 4);
}

test("a folder of art builds everything, and lasts through a reload, an export, a link and a saved file", async (t) => {
  const [folder, page] = [await artFolder(t), await openPage(t, HUT, SEEN)];
  assert.equal(await isBlue(page), false);
  await dropPaths(page, [folder]);
  await page.getByText("The library now has your 3 parts and 2 materials.").waitFor();
  await press(page, "Build everything from them");
  assert.equal(await isBlue(page), true);
  await page.reload();
  assert.equal(await isBlue(page), true);
  const { library } = await documentOf(page);

  await press(page, "Export…");
  const exported = await downloaded(page, () =>
    page
      .getByRole("dialog")
      .getByRole("button", { name: /^Export/ })
      .click(),
  );
  const root = (await new NodeIO().readBinary(exported.bytes)).getRoot();
  const colors = root.listMaterials().map((material) =>
    material
      .getBaseColorFactor()
      .map((it) => it.toFixed(1))
      .join(),
  );
  assert.ok(colors.includes("1.0,0.7,0.0,1.0"), "the window's own material is in the file");
  assert.ok(
    root.listTextures().some((texture) => texture.getSize().join() === "16,16"),
    "and so is the wall's texture",
  );
  await keys(page, "Escape");
  const saved = await downloaded(page, () => fromMenu(page, "Save with its files"));

  const other = await newPage(t, SEEN);
  await visit(other, page.url().split("#")[1]);
  await other.getByText(/5 files are missing, so stand-ins show: .*chimney\.glb/).waitFor();
  assert.equal(await isBlue(other), false);
  await dropPaths(other, [join(folder, "wall.png")]);
  await other.getByText("4 files are missing").waitFor();
  await dropPaths(other, [folder]);
  await other.getByText("files are missing").waitFor({ state: "detached" });
  assert.deepEqual([await isBlue(other), (await documentOf(other)).library], [true, library]);

  const third = await openPage(t, {}, SEEN);
  await writeFile(join(folder, saved.name), saved.bytes);
  await dropPaths(third, [join(folder, saved.name)]);
  await third.getByText(`Opened ${saved.name}`).waitFor();
  assert.deepEqual([await isBlue(third), (await documentOf(third)).library.styles], [true, library.styles]);
});

test("a file that is saved again takes its part's place until undo, and a bad one changes nothing", async (t) => {
  const [folder, page] = [await artFolder(t), await openPage(t, HUT)];
  const [file, windowOf] = [
    join(folder, "parts/window.glb"),
    async () => (await documentOf(page)).library.parts.window,
  ];
  await dropPaths(page, [folder]);
  await press(page, "Show them");
  await page.getByRole("button", { name: /^window / }).click();
  await typeNumber(page, "Sill", "0.5");
  await assertAccessible(page, "a part");
  const first = await windowOf();
  await writeFile(file, await windowFile(0.8));
  await dropPaths(page, [file]);
  await page.getByText("Brought 1 part up to date.").waitFor();
  const second = await windowOf();
  assert.deepEqual([second.size[0], second.sill, second.file === first.file], [0.8, 0.5, false]);

  for (const [spoil, words] of [
    [() => writeFile(file, "not a mesh"), /nothing has changed\. parts\/window\.glb /],
    [() => truncate(file, 101e6), /nothing has changed\. .*window\.glb has 101 MB, over the limit of 100 MB/],
  ]) {
    await spoil();
    await dropPaths(page, [folder]);
    await page.getByText(words).waitFor();
    assert.deepEqual(await windowOf(), second);
  }
  await page.reload();
  await drawn(page);
  await page.goBack();
  assert.deepEqual([await windowOf(), await page.getByText("missing").count()], [first, 0]);
});

test("a building's style is copied and edited, and Esc gives the keyboard its place back", async (t) => {
  const page = await openPage(t, { buildings: [{ ...HUT.buildings[0], style: "brick" }], view: { building: "hut" } });
  await fromMenu(page, "Styles and parts");
  await press(page, "Copy and edit");
  await page.getByLabel("Colour 2 of walls", { exact: true }).fill("#2040ff");
  await press(page, "Only the marked colour of walls");
  await page.getByText("Parts", { exact: true }).click();
  await choose(page, "Chimney", { label: "Nothing" });
  await assertAccessible(page, "the style editor");
  await page.getByLabel("Name of the style").fill("<b>Blue</b>");
  await keys(page, "Enter", "Escape");
  const { library, buildings } = await documentOf(page);
  const walls = [{ material: "brick", colors: ["#2040ff"] }];
  assert.deepEqual(library.styles, {
    "<b>Blue</b>": { extends: "brick", walls, rules: [{ slot: "chimney", use: [] }] },
  });
  assert.equal(buildings[0].style, "<b>Blue</b>");
  assert.equal(await page.getByLabel("Style", { exact: true }).first().inputValue(), "<b>Blue</b>");
  await page.locator("#library summary:focus").waitFor();
  await button(page, "Remove <b>Blue</b>").click();
  await page.getByText("is not removed, since it is used by hut").waitFor();
});

test("files are taken in offline, and old ones are deleted unless autosaved work names them", async (t) => {
  const [folder, page] = [await artFolder(t), await openPage(t, HUT, { serviceWorkers: "allow" })];
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await dropPaths(page, [folder]);
  await press(page, "Build everything from them");
  await writeFile(join(folder, "cornice.glb"), await windowFile(2));
  await dropPaths(page, [join(folder, "cornice.glb")]);
  await page.getByText("now has your 1 part").waitFor();
  await keys(page, "Control+z");
  const work = await documentOf(page);
  await fromMenu(page, "New, empty plan");
  await drawn(page);

  /** Makes every set look long unused, and counts the stored files. */
  const age = () =>
    page.evaluate(async () => {
      const done = (request) => new Promise((got) => (request.onsuccess = () => got(request.result)));
      const storeOf = async (name) =>
        (await done(indexedDB.open(`frontage-${name}`))).transaction(name, "readwrite").objectStore(name);
      const sets = await storeOf("sets");
      for (const id of await done(sets.getAllKeys()))
        await done(sets.put({ ...(await done(sets.get(id))), usedAt: 0 }, id));
      return done((await storeOf("files")).count());
    });
  assert.equal(await age(), 6);
  await page.reload();
  await drawn(page);
  assert.equal(await age(), 5);
  await visit(page, work);
  assert.equal(await page.getByText("missing").count(), 0);
});
