// What a worker runs in Node.
import { parentPort } from "node:worker_threads";
import init from "../node.js";
import { answer } from "./answering.js";
import type { Call } from "./messages.js";

parentPort?.on(
  "message",
  (call: Call) => void answer(call, init, (reply, list) => parentPort?.postMessage(reply, list)),
);
