import assert from "node:assert/strict";
import axe from "axe-core";
import { drawn } from "./index.js";

export async function assertAccessible(page, state) {
  await drawn(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const grave = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  assert.deepEqual(
    grave.map(({ id, nodes }) => `${state}: ${id} at ${nodes[0].html}`),
    [],
  );
}
