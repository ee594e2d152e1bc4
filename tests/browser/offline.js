// The built site's own promises: no host after the first visit, no other host ever, and no stale release.
import assert from "node:assert/strict";
import { test } from "node:test";
import { encodeLink } from "frontage";
import { area, box, fileOf } from "../api/support/maps.js";
import { downloaded } from "./support/downloads.js";
import { drop } from "./support/drop.js";
import { BLOCK, blockOf, documentOf, drawn, keys, newPage, press, session } from "./support/index.js";
import { serve } from "./support/server.js";

/** What a build makes of another title: a new page, and a new revision of it in the list to cache. */
const nextRelease = (path, content) =>
  /(\.html|sw\.js)$/.test(path)
    ? String(content).replace("<title>", "$&Next ").replace('"index.html",revision:"', "$&next")
    : content;

/** Runs in the page. The directives that refuse a script and a style from the page's text, and another origin. */
async function refusals(otherOrigin) {
  const refused = (act) =>
    new Promise((resolve) => {
      addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective), { once: true });
      act();
    });
  const add = (tag) => () => document.head.append(Object.assign(document.createElement(tag), { textContent: "a{}" }));
  return [
    await refused(add("script")),
    await refused(add("style")),
    await refused(() => setTimeout("0")),
    await refused(() => fetch(otherOrigin).catch(String)),
  ];
}

test("the site works offline after one visit, under its policy, asks no other host, and takes a new release", async (t) => {
  const host = await serve();
  t.after(() => host.close());
  const page = await newPage(t, { serviceWorkers: "allow", expectedFault: /Content Security Policy/ });
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.addInitScript(() => {
    addEventListener("securitypolicyviolation", () => (sessionStorage.hasViolated = true));
    window.isKept = new Promise((resolve) => (navigator.serviceWorker.oncontrollerchange = () => resolve()));
  });
  const view = { building: { entry: BLOCK.id, lot: "b1" } };
  await page.goto(`${host.pageUrl}?quality=0#${encodeLink({ blocks: [BLOCK], view })}`);
  await page.evaluate(() => window.isKept);

  // The parts that load late are asked for only now.
  host.answerWith(() => null);
  await press(page, "Export…");
  assert.equal((await downloaded(page, () => press(page, "Export"))).bytes.toString("latin1", 0, 4), "glTF");
  await keys(page, "Escape");
  await page.reload();
  assert.deepEqual(await blockOf(page), BLOCK);
  await press(page, "Plans");
  await page.getByAltText("Plan: Ground floor").evaluate((image) => image.decode());
  await keys(page, "Escape");
  await drop(page, "map.geojson", fileOf([area(box(0, 0, 8, 8), { building: "cottage" })]));
  await press(page, "Import");
  const { buildings } = await documentOf(page);
  assert.equal(buildings.length, 1);

  host.answerWith(nextRelease);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([page.waitForEvent("load"), press(page, "Reload")]);
  await drawn(page);
  assert.match(await page.title(), /^Next /);
  assert.deepEqual((await documentOf(page)).buildings, buildings);

  assert.deepEqual([...origins], [new URL(host.pageUrl).origin]);
  assert.equal(await page.evaluate(() => sessionStorage.hasViolated), undefined);
  const directives = await page.evaluate(refusals, session.emptyUrl);
  assert.deepEqual(directives, ["script-src-elem", "style-src-elem", "script-src", "connect-src"]);
});
