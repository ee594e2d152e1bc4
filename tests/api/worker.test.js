import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import init, * as frontage from "frontage";
import { createWorker } from "frontage/worker";
import { scratchFolder } from "../support/scratch.js";
import { area, box, fileOf } from "./support/maps.js";

await init();

const worker = createWorker();
const house = (seed) => ({ kind: "cottage", seed });

test("every function is there, and gives what it gives on this thread, time and again", async () => {
  const names = Object.keys(frontage).filter((name) => name !== "default");
  assert.deepEqual([Object.keys(worker), Object.keys(worker.latest)], [[...names, "latest", "stop"], names]);
  const document = { buildings: [house(1)] };
  // Arrays that the worker has given away must not be ones that it keeps.
  for (const [name, ...args] of [["buildScene", document], ["exportCsv", document], ["buildParts"], ["materials"]]) {
    const expected = frontage[name](...args);
    for (const result of await Promise.all([1, 2].map(() => worker[name](...args)))) assert.deepEqual(result, expected);
  }
});

test("of calls to `latest`, the running one and the last are answered, and no other call is dropped", async () => {
  const plain = [worker.latest.planBuilding(house(0)), worker.planBuilding(house(1)), worker.latest.kinds()];
  const input = house(0);
  const slid = [2, 3, 4].map((seed) => worker.latest.planBuilding(Object.assign(input, { seed })));
  input.seed = 5;
  assert.ok((await Promise.all(plain)).every(Boolean));
  assert.deepEqual(await Promise.all(slid), [undefined, undefined, frontage.planBuilding(house(4))]);
});

test("an error keeps its code and its path, and progress is passed on", async () => {
  const fault = { name: "FrontageError", code: "invalidInput", path: "storeys", message: /storeys/ };
  await assert.rejects(worker.planBuilding({ storeys: -1 }), fault);
  await assert.rejects(worker.planBuilding({ extras: () => {} }), { name: "DataCloneError" });
  const shares = [];
  await worker.importMaps([fileOf([area(box(0, 0, 9, 9), { building: "yes" })])], {}, (share) => shares.push(share));
  assert.equal(shares.at(-1), 1);
});

test("stop rejects the open calls, and the next one starts a new thread", async () => {
  const open = [worker.generateTown({ radius: 3000 }), worker.kinds()];
  worker.stop();
  await Promise.all(open.map((call) => assert.rejects(call, { name: "AbortError" })));
  assert.equal((await worker.planBuilding(house(1))).kind, "cottage");
});

test("a process waits for its calls, and then ends by itself", (t) => {
  const script = join(scratchFolder(t), "script.mjs");
  const lines = [
    `import { createWorker } from "${import.meta.resolve("frontage/worker")}";`,
    "const worker = createWorker();",
    'for (const kind of ["inn", "smithy"]) console.log((await worker.planBuilding({ kind })).kind);',
  ];
  writeFileSync(script, lines.join("\n"));
  assert.equal(execFileSync(process.execPath, [script], { encoding: "utf8" }), "inn\nsmithy\n");
});
