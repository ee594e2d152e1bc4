// The golden hashes in browsers. Native Rust and Node check the same list.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { findFirefox } from "../../scripts/browser.js";
import { inFirefox } from "./support/firefox.js";
import { newPage, session } from "./support/index.js";
import { PATIENCE_MS } from "./support/session.js";

const HASHES = JSON.parse(readFileSync(new URL("../golden/hashes.json", import.meta.url), "utf8"));
const URL_OF_CASES = `${session.emptyUrl}tests/golden/`;
const options = { timeout: PATIENCE_MS };

test("Chromium gives the golden hashes", options, async (t) => {
  const [page, report] = [await newPage(t), session.nextPost()];
  await page.goto(URL_OF_CASES);
  assert.deepEqual(await report, HASHES);
});

const skip = !findFirefox() && "no Firefox was found: install one, or set FIREFOX_PATH";

test("Firefox gives the golden hashes", { ...options, skip }, async (t) => {
  assert.deepEqual(await inFirefox(URL_OF_CASES, session.nextPost(), t.signal), HASHES);
});
