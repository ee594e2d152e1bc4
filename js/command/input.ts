// A file, a link or standard input, as a document.
import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { decodeLink, importGeoJson, isHeightFile, type Document } from "../index.js";
import { joinPacks, withPack } from "../pack/joining.js";
import { isPack } from "../pack/names.js";
import type { Pack } from "../pack/types.js";
import type { Request } from "./arguments.js";
import { isLink, nameOf, onFile, Refusal } from "./errors.js";
import { HEIGHT_FLAGS, MAP_FLAGS, type Flags } from "./flags.js";
import { withHeights, type Read } from "./heights.js";
import { openPack, openZip, warningsOf } from "./packs.js";
import type { Progress } from "./progress.js";

const MOST_BYTES = 256_000_000;
const MAP_NAME = /\.(geojson\w*|ndjson|jsonl)$/i;
const MAP_TEXT = /"type"\s*:\s*"(Feature|\w+Collection|Topology|(Multi)?(Polygon|LineString|Point))"/;

export async function readInput(request: Request, progress: Progress): Promise<Read & { pack?: Pack }> {
  const { input, heights = [], heightOptions } = request;
  const bytes = isLink(input) ? undefined : await bytesOf(input).catch(onFile("read", nameOf(input)));
  progress.say(`Reading ${nameOf(input)}`);
  const isHeights = bytes !== undefined && isHeightFile(bytes);
  if (isHeights) refuseStray(MAP_FLAGS, request.importOptions, `a GeoJSON map, and ${nameOf(input)} holds heights`);

  const zipped = bytes && isPack(bytes) ? await workIn(bytes, request) : undefined;
  let read = isHeights
    ? withHeights({ document: {}, warnings: [] }, { name: input, bytes, isFurther: false }, heightOptions)
    : (zipped ?? documentIn(bytes ? textOf(bytes, input) : input, request));
  if (!isHeights && heights.length === 0) {
    refuseStray(HEIGHT_FLAGS, heightOptions, `a file of heights, and ${nameOf(input)} is none; name one in --heights`);
  }
  for (const [index, name] of heights.entries()) {
    progress.say(`Reading ${nameOf(name)}`);
    const bytes = await bytesOf(name).catch(onFile("read", nameOf(name)));
    read = withHeights(read, { name, bytes, isFurther: isHeights || index > 0 }, heightOptions);
  }

  const packs = zipped ? [zipped.pack] : [];
  for (const path of request.pack ?? []) {
    progress.say(`Reading ${path}`);
    const { pack, warnings } = await openPack(path);
    packs.push(pack);
    read.warnings.push(...warningsOf(path, warnings));
  }
  if (packs.length === 0) return read;
  const pack = joinPacks(...packs);
  return { ...read, document: withPack(read.document, pack), pack };
}

async function workIn(zip: Buffer, { input, importOptions }: Request): Promise<Read & { pack: Pack }> {
  const name = nameOf(input);
  refuseStray(MAP_FLAGS, importOptions, `a GeoJSON map, and ${name} is a zip file`);
  const { pack, warnings } = await openZip(zip, name);
  if (!pack.document) {
    const advice = "give a pack of art with --pack, unpack a map, or convert a shapefile to GeoJSON";
    throw new Refusal(`${name}: is a zip file that holds no document.json; ${advice}`);
  }
  return { document: pack.document, pack, warnings: warningsOf(name, warnings) };
}

function documentIn(text: string, { input, importOptions }: Request): Read {
  const found = MAP_NAME.test(input) && !isLink(input) ? "map" : interpret(text, nameOf(input));
  if (found === "map") return importGeoJson(text, importOptions);
  refuseStray(MAP_FLAGS, importOptions, `a GeoJSON map, and ${nameOf(input)} is a document`);
  return { document: found, warnings: [] };
}

function refuseStray(flags: Flags, given: object, use: string): void {
  const [, stray] = Object.entries(flags).find(([option]) => option in given) ?? [];
  if (stray) throw new Refusal(`${stray.long} is for ${use}`);
}

function textOf(bytes: Buffer, input: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    const advice = "save text as UTF-8, unpack a compressed file, or convert a GeoPackage or shapefile to GeoJSON";
    throw new Refusal(`${nameOf(input)}: is not Unicode text; ${advice}`);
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

/** A document's `extras` may hold GeoJSON, so only text that is no single object is searched for it. */
function interpret(text: string, name: string): Document | "map" {
  if (!text.trim()) throw new Refusal(`${name}: is empty`);
  if (!/^\s*\{/.test(text) && isLink(text.trim())) return decodeLink(text);
  const value = parse(text);
  if (typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof SyntaxError)) {
    return ["type", "features", "elements"].some((key) => key in value) ? "map" : value;
  }
  if (MAP_TEXT.test(text)) return "map";
  if (value instanceof SyntaxError) {
    // What does not even start like a document goes to the importer, which can name the formats of other maps.
    if (!/^\s*\{/.test(text)) return "map";
    throw new Refusal(`${name}: is not JSON: ${withLine(value.message, text)}`);
  }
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
