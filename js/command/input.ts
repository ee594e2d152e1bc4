// A file, a link or standard input, as a document.
import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { decodeLink, type Document, type Warning } from "../index.js";
import type { Request } from "./arguments.js";
import { isLink, nameOf, onFile, Refusal } from "./errors.js";
import type { Progress } from "./progress.js";

const MOST_BYTES = 256_000_000;

export async function readInput(
  request: Request,
  progress: Progress,
): Promise<{ document: Document; warnings: Warning[] }> {
  const { input } = request;
  const text = isLink(input) ? input : await textOf(input);
  progress.say(`Reading ${nameOf(input)}`);
  return { document: interpret(text, nameOf(input)), warnings: [] };
}

async function textOf(input: string): Promise<string> {
  const bytes = await bytesOf(input).catch(onFile("read", nameOf(input)));
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new Refusal(`${nameOf(input)}: is not Unicode text; if it is a document or a map, save it as UTF-8`);
  }
}

async function bytesOf(input: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (input === "-" ? process.stdin : createReadStream(input)) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function interpret(text: string, name: string): Document {
  if (!text.trim()) throw new Refusal(`${name}: is empty`);
  if (!/^\s*\{/.test(text) && isLink(text.trim())) return decodeLink(text);
  const value = parse(text);
  if (typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof SyntaxError)) {
    return value;
  }
  if (value instanceof SyntaxError) throw new Refusal(`${name}: is not JSON: ${withLine(value.message, text)}`);
  throw new Refusal(`${name}: holds no document, which is an object such as { "blocks": [...] }`);
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return error;
  }
}

function withLine(message: string, text: string): string {
  return message.replace(/\s+/g, " ").replace(/(?: in JSON)? at position (\d+).*/, (_, position: string) => {
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  });
}
