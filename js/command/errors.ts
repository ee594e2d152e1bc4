// Errors in the user's terms: a file and a field, or a flag.
import { existsSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import type { FrontageError } from "../index.js";
import type { Request } from "./arguments.js";
import { COMMON_OPTIONS, exportFlags, MAP_FLAGS, type Flags } from "./flags.js";

/** One whose message is complete. */
export class Refusal extends Error {}

/** An error of the core, as it crosses from a worker. */
export type Fault = Pick<FrontageError, "name" | "message"> & Partial<FrontageError> & { job?: string };

export const isLink = (input: string): boolean =>
  /(^|#|%23)(doc|seed)(=|%3D)|^https?:/i.test(input) && !existsSync(input);

export const nameOf = (input: string): string =>
  input === "-" ? "standard input" : isLink(input) ? "the link" : input;

/** What the system says, without the paths that Node adds. */
export function reasonOf(error: unknown): string {
  const { errno = 0, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? message;
}

/** Names the user's file, which Node's own message may not. */
export function onFile(action: string, path: string): (error: unknown) => never {
  return (error) => {
    throw new Refusal(`cannot ${action} ${path}: ${reasonOf(error)}`);
  };
}

/** With each option that a message names in backticks as its flag. */
export const inFlags = (message: string, flags: Flags): string =>
  message.replace(/`(\w+)`/g, (quoted, option: string) => flags[option]?.long ?? quoted);

export function explain(error: unknown, { input, output, pack = [] }: Request): string {
  if (error instanceof Refusal) return error.message;
  const { name, message, path = "", code, job } = error as Fault;
  const read = path.startsWith("library") ? [nameOf(input), ...pack].join(" with ") : nameOf(input);
  const source = job ? `${read}, ${job}` : read;
  if (name !== "FrontageError") return `${source}: ${String(name)}: ${message}. This is a bug, or memory has run out.`;

  const exporting: Flags = (output && exportFlags().get(output.format)) ?? {};
  const flags: Flags = job === undefined ? MAP_FLAGS : exporting;
  const flagOf = (option: string) => flags[option]?.long ?? (COMMON_OPTIONS.includes(option) && `--${option}`);
  // A document has a `credit` of its own.
  const [field = ""] = path.split(/[.[]/);
  const flag = process.argv.some((word) => word.split("=")[0] === flagOf(field)) && flagOf(field);
  const worded = flag ? message.replace(path, flag) : message.replace(/^(text|link):? /, "");
  const hint = code === "tooLarge" && job === "" ? " (--tile-size writes a large town in parts)" : "";
  return `${source}: ${worded.replace(/`(\w+)`/g, (quoted, option: string) => flagOf(option) || quoted)}${hint}`;
}
