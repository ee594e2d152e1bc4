// The worker's side of a call.
import * as frontage from "../index.js";
import type { Call, Fault, Reply } from "./messages.js";

type Post = (reply: Reply, transfer: ArrayBuffer[]) => void;

export async function answer({ name, args, callbacks }: Call, init: () => Promise<void>, post: Post): Promise<void> {
  try {
    await init();
    for (const callback of callbacks) args[callback] = (...args: unknown[]) => post({ callback, args }, []);
    const result = (frontage[name as keyof typeof frontage] as (...args: unknown[]) => unknown)(...args);
    post({ result }, [...buffersIn(result, new Set())]);
  } catch (error) {
    const { name, message, code, path } = error as Fault;
    post({ fault: { name, message, ...(code && { code, path }) } }, []);
  }
}

function buffersIn(value: unknown, found: Set<ArrayBuffer>): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) return found.add(value.buffer as ArrayBuffer);
  if (typeof value === "object" && value !== null) for (const item of Object.values(value)) buffersIn(item, found);
  return found;
}
