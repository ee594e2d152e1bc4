// A short soak, and each fault that a long one has found, shrunk and named in soak/mended.json.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import init from "frontage";
import { judge, makeCase } from "../../soak/cases.js";

await init();

const GENERATORS = ["generateBlock", "planBuilding", "fillRow", "populateSidewalk", "layBricks", "generateTown"];
const MENDED = JSON.parse(readFileSync(new URL("../../soak/mended.json", import.meta.url), "utf8"));

test("hostile cases get a sound answer or a clear error, and most get an answer", () => {
  let refused = 0;
  for (let number = 0; number < 1000; number++) {
    const call = makeCase("ci", number, [...GENERATORS, "buildScene"]);
    const { fault, refusal } = judge(call);
    assert.equal(fault, undefined, `${fault}: ${JSON.stringify(call)}`);
    if (refusal) refused++;
  }
  assert.ok(refused < 300, `${refused} were refused`);
});

for (const [name, { call, refusal }] of Object.entries(MENDED)) {
  test(name, () => assert.deepEqual(judge(call), refusal ? { refusal } : {}));
}
