// What a worker runs in a page. It has no top-level await, which Vite's default format for workers lacks.
import { init } from "../init.js";
import { answer } from "./answering.js";
import type { Call } from "./messages.js";

onmessage = ({ data }: MessageEvent<Call>) =>
  void answer(data, init, (reply, transfer) => postMessage(reply, { transfer }));
