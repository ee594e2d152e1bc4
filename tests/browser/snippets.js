// The snippets of the docs that need a page. Each must draw a building.
import { test } from "node:test";
import { SNIPPETS } from "../support/snippets.js";
import { newPage, session } from "./support/index.js";

const imports = { frontage: "/pkg/index.js", "frontage/viewer": "/pkg/viewer/index.js" };
const pageAround = (code) => `<script type="importmap">${JSON.stringify({ imports })}</script>
  <div id="view" style="height: 100px"></div><script type="module">${code}</script>`;

for (const { place, code, isHtml } of SNIPPETS.filter(({ needsPage }) => needsPage)) {
  test(`the snippet at ${place} draws`, async (t) => {
    const page = await newPage(t);
    await page.goto(session.emptyUrl);
    const thrown = page.waitForEvent("pageerror").then(Promise.reject.bind(Promise));
    await page.setContent(isHtml ? code : pageAround(code));
    await Promise.race([page.waitForFunction(() => window.tallies.some(({ triangles }) => triangles > 100)), thrown]);
  });
}
