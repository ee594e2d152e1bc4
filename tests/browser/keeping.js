import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { PNG } from "pngjs";
import { downloaded } from "./support/downloads.js";
import { drop } from "./support/drop.js";
import {
  BLOCK,
  blockOf,
  colorAt,
  difference,
  documentOf,
  drawn,
  fromMenu,
  keys,
  newPage,
  openPage,
} from "./support/index.js";
import { PAGE_URL, picture, press, visit, SEEN } from "./support/index.js";

const nameField = (page) => page.getByLabel("Name", { exact: true });

async function rename(page, name) {
  await nameField(page).fill(name);
  await keys(page, "Enter");
  await drawn(page);
}

async function autosaved(page) {
  await fromMenu(page, "Autosaved work…");
  await page.getByRole("dialog").waitFor();
  const titles = await page.locator("dialog li span").allTextContents();
  await keys(page, "Escape");
  return titles;
}

test("files are saved, opened and dropped; a bad one changes nothing; a long plan is offered as one", async (t) => {
  const page = await openPage(t, { blocks: [{ ...BLOCK, name: "Fish Quay" }] }, SEEN);
  const [{ release, blocks, view }, seen] = [await documentOf(page), await picture(page)];
  const saved = await downloaded(page, () => keys(page, "Control+s"));
  assert.deepEqual([saved.name, JSON.parse(saved.bytes)], ["fish-quay.json", { version: 1, release, blocks, view }]);
  const png = PNG.sync.read((await downloaded(page, () => fromMenu(page, "Save a picture"))).bytes);
  assert.equal(difference(png, seen), 0);
  assert.notDeepEqual(colorAt(png, 0, 0), colorAt(png, png.width * 0.67, png.height / 2));

  await rename(page, "Unsaved");
  const bad = { "{": /not JSON/, "[1]": /no Frontage document/, '{"blocks":[{"outlin":[]}]}': /outlin/ };
  for (const [text, reason] of Object.entries(bad)) {
    await drop(page, "bad.json", text);
    assert.match(await page.getByRole("alert").textContent(), reason);
    assert.equal((await blockOf(page)).name, "Unsaved");
  }
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), fromMenu(page, "Open a file…")]);
  await chooser.setFiles({ name: saved.name, mimeType: "application/json", buffer: saved.bytes });
  await page.getByText("Opened fish-quay.json").waitFor();
  assert.deepEqual((await documentOf(page)).blocks, blocks);
  await press(page, "Undo");
  assert.equal((await blockOf(page)).name, "Unsaved");

  const long = { ...BLOCK, name: "Long", extras: randomBytes(9000).toString("hex") };
  await drop(page, "long.json", JSON.stringify({ blocks: [long] }));
  await press(page, "Copy link");
  assert.match(await page.getByRole("alert").textContent(), /too long for a link/);
  assert.deepEqual(JSON.parse((await downloaded(page, () => press(page, "Save as a file"))).bytes).blocks, [long]);
  await page.reload();
  await drawn(page);
  assert.deepEqual([page.url(), await nameField(page).inputValue()], [PAGE_URL, "Long"]);
});

test("work of another release is said to be so, and that of a newer version is refused and left alone", async (t) => {
  const linkOf = (document) => `doc=${deflateSync(JSON.stringify(document)).toString("base64url")}`;
  const said = () => page.getByRole("alert").textContent();
  const page = await openPage(t, linkOf({ blocks: [BLOCK], release: "0.0.1" }));
  assert.match(await said(), /saved by Frontage 0\.0\.1.*rooms and looks may differ/);
  await drop(page, "old.json", JSON.stringify({ blocks: [BLOCK], release: "0.0.2" }));
  assert.match(await said(), /saved by Frontage 0\.0\.2/);

  const newer = { version: 2, harbours: [] };
  await drop(page, "newer.json", JSON.stringify(newer));
  assert.match(await said(), /nothing has changed.*only version 1/);
  assert.deepEqual((await blockOf(page)).outline, BLOCK.outline);
  await visit(page, linkOf(newer));
  assert.match(await said(), /link cannot be opened.*only version 1/);
  assert.equal(page.url(), `${PAGE_URL}#${linkOf(newer)}`);
});

test("work is autosaved, and neither a second tab nor a link overwrites it", async (t) => {
  const first = await openPage(t, { blocks: [BLOCK] });
  await rename(first, "First tab");
  const second = await first.context().newPage();
  await second.goto(PAGE_URL);
  assert.equal((await blockOf(second)).name, "First tab");
  await rename(second, "Second tab");
  await visit(second, { blocks: [{ ...BLOCK, name: "Sent" }] });
  await rename(second, "Sent, and changed");
  assert.deepEqual(await autosaved(second), ["Sent, and changed", "Second tab", "First tab"]);

  await first.close();
  await fromMenu(second, "Autosaved work…");
  await second.locator("dialog li span", { hasText: "First tab" }).click();
  await drawn(second);
  await rename(second, "Carried on");
  assert.deepEqual(await autosaved(second), ["Carried on", "Sent, and changed", "Second tab"]);
});

test("full storage and blocked storage each get a message, and the work goes on", async (t) => {
  const page = await newPage(t);
  await visit(page, { blocks: [BLOCK] });
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size >= 1;) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await rename(page, "No room");
  assert.match(await page.getByRole("alert").textContent(), /not being autosaved.*full/);
  await page.evaluate(() => localStorage.clear());
  await rename(page, "Room again");
  assert.equal(await page.getByRole("alert").count(), 0);

  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  );
  await page.reload();
  await drawn(page);
  await rename(page, "Blocked");
  assert.match(await page.getByRole("alert").textContent(), /not being autosaved.*blocked/);
  assert.equal((await blockOf(page)).name, "Blocked");
});

test("a dropped file is autosaved, a refused state survives a reload, and Undo goes on from Back", async (t) => {
  const page = await openPage(t, { blocks: [BLOCK] });
  const long = { ...BLOCK, name: "Dropped", extras: randomBytes(9000).toString("hex") };
  await drop(page, "long.json", JSON.stringify({ blocks: [long] }));
  assert.deepEqual(await autosaved(page), ["Dropped", BLOCK.id]);

  await page.evaluate(() => {
    for (const name of ["pushState", "replaceState"]) {
      const write = history[name].bind(history);
      history[name] = (state, ...rest) => {
        if (state.whole) throw new DOMException("Too much.", "QuotaExceededError");
        write(state, ...rest);
      };
    }
  });
  for (const name of ["One", "Two", "Three"]) {
    await rename(page, name);
    await nameField(page).blur();
  }
  await page.goBack();
  await drawn(page);
  await press(page, "Undo");
  await drawn(page);
  assert.equal(await nameField(page).inputValue(), "One");
  await page.reload();
  await drawn(page);
  assert.equal(await nameField(page).inputValue(), "One");
});
