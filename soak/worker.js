// Runs cases until none are left, and says which it is on, so that a hang can be named from outside.
import { parentPort, workerData } from "node:worker_threads";
import init from "frontage";
import { judge, makeCase } from "./cases.js";
import { shrink } from "./shrink.js";

const { salt, isWet, names, end, next, current, known } = workerData;
await init();

for (let number; (number = Atomics.add(next, 0, 1)) < end;) {
  Atomics.store(current, 0, number);
  const [call, started] = [makeCase(salt, number, names, isWet), performance.now()];
  const { fault, refusal } = judge(call);
  const time = performance.now() - started;
  const isNew = fault && !known.includes(fault);
  if (isNew) known.push(fault);
  const small = isNew ? shrink(call, (less) => judge(less).fault === fault) : undefined;
  parentPort.postMessage({ number, name: call[0], time, refusal, fault, call: small });
  // A panic leaves the module in an unknown state.
  if (fault?.includes("panicked")) break;
}
