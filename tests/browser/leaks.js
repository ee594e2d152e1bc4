// A short guard. `npm run bench -- leaks` makes 10,000 regenerations, and reads the memories too.
import assert from "node:assert/strict";
import { test } from "node:test";
import { newPage, session } from "./support/index.js";
import { installRegeneration, watchMemory } from "./support/memory.js";

test("regenerating scenes leaves no WebGL object behind", async (t) => {
  const page = await newPage(t);
  await page.addInitScript(watchMemory);
  await page.goto(session.emptyUrl);
  await page.evaluate(installRegeneration);
  const round = () =>
    page.evaluate(async () => {
      const counts = ({ buffers, otherObjects }) => ({ buffers, otherObjects });
      await window.regenerate(0, 13, 1);
      const shown = counts(window.held());
      await window.showNothing();
      return { shown, empty: counts(window.held()) };
    });
  const first = await round();
  assert.ok(first.shown.buffers > 50 && first.empty.buffers < 10, JSON.stringify(first));
  assert.deepEqual(await round(), first);
});
