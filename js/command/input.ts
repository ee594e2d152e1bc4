// Files, a link or standard input, as a document.
import { createReadStream } from "node:fs";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { fileKind, unpackMaps, type FileKind } from "../files/index.js";
import { decodeLink, importMaps, type Document } from "../index.js";
import { joinPacks, withPack } from "../pack/joining.js";
import { isPack } from "../pack/names.js";
import type { Pack } from "../pack/types.js";
import type { Request } from "./arguments.js";
import { inFlags, isLink, nameOf, onFile, Refusal, type Fault } from "./errors.js";
import { HEIGHT_FLAGS, MAP_FLAGS, type Flags } from "./flags.js";
import { withHeights, type Read } from "./heights.js";
import { openPack, openZip, warningsOf } from "./packs.js";
import type { Progress } from "./progress.js";

const MOST_BYTES = 256_000_000;

interface Given {
  /** As it was typed. */
  name: string;
  bytes: Buffer<ArrayBuffer>;
  kind: FileKind;
}

export async function readInput(request: Request, progress: Progress): Promise<Read & { pack?: Pack }> {
  const { input, further, heightOptions } = request;
  const files: Given[] = [];
  for (const name of isLink(input) ? further : [input, ...further]) files.push(await given(name, progress));
  const rasters = files.filter(({ kind }) => kind === "heights");
  const opened = await open(
    files.filter((file) => !rasters.includes(file)),
    request,
  );

  for (const name of request.heights ?? []) rasters.push(await given(name, progress));
  if (rasters.length === 0) {
    refuseStray(HEIGHT_FLAGS, heightOptions, `a file of heights, and ${nameOf(input)} is none; name one in --heights`);
  }
  let read: Read = opened;
  for (const [index, raster] of rasters.entries()) {
    read = withHeights(read, { ...raster, isFurther: index > 0 }, heightOptions);
  }

  const packs = opened.pack ? [opened.pack] : [];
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

async function given(name: string, progress: Progress): Promise<Given> {
  const bytes = await bytesOf(name).catch(onFile("read", nameOf(name)));
  progress.say(`Reading ${nameOf(name)}`);
  return { name, bytes, kind: await fileKind(new File([bytes], name)) };
}

/** `files` are all but those of heights. */
async function open(files: Given[], { input, importOptions }: Request): Promise<Read & { pack?: Pack }> {
  const other = files.find(({ kind }) => kind !== "map");
  if (files.length > 0 && !other && !isLink(input)) return mapsIn(files, importOptions);
  if (files.length > (isLink(input) ? 0 : 1)) {
    const name = nameOf(other && !isLink(input) ? other.name : input);
    throw new Refusal(`${name}: is no map; only maps and files of heights can be given together`);
  }
  const name = nameOf(other?.name ?? input);
  if (other && isPack(other.bytes)) {
    refuseStray(MAP_FLAGS, importOptions, `a map, and ${name} is a zip file that holds none`);
    return workIn(other.bytes, name);
  }
  const document = other ? documentIn(textOf(other.bytes, name), name) : isLink(input) ? decodeLink(input) : undefined;
  refuseStray(MAP_FLAGS, importOptions, `a map, and ${name} ${document ? "is a document" : "holds heights"}`);
  return { document: document ?? {}, warnings: [] };
}

async function mapsIn(files: Given[], options: Request["importOptions"]): Promise<Read> {
  const maps = await unpackMaps(files.map(({ name, bytes }) => new File([bytes], nameOf(name)))).catch(
    (error: Fault) => {
      throw error.name === "FrontageError" ? new Refusal(error.message) : error;
    },
  );
  const contents = await Promise.all(maps.map(async (map) => Buffer.from(await map.arrayBuffer())));
  try {
    // The importer is first to speak, since it can name a format that is no text at all.
    const read = importMaps(
      contents.map((bytes) => decoderFor(bytes).decode(bytes)),
      options,
    );
    if (read.warnings.some(({ code }) => code === "garbledText")) {
      contents.forEach((bytes, index) => textOf(bytes, maps[index]?.name ?? ""));
    }
    return read;
  } catch (error) {
    const [, index, reason] = /^texts(?:\[(\d+)\])?: (.*)/s.exec((error as Fault).message) ?? [];
    if (reason === undefined) throw error;
    const names = index === undefined ? files.map(({ name }) => nameOf(name)).join(", ") : maps[Number(index)]?.name;
    throw new Refusal(`${names}: ${inFlags(reason, MAP_FLAGS)}`);
  }
}

async function workIn(zip: Buffer, name: string): Promise<Read & { pack: Pack }> {
  const { pack, warnings } = await openZip(zip, name);
  if (!pack.document) {
    throw new Refusal(`${name}: is a zip file that holds no document.json and no map; give a pack of art with --pack`);
  }
  return { document: pack.document, pack, warnings: warningsOf(name, warnings) };
}

function refuseStray(flags: Flags, given: object, use: string): void {
  const [, stray] = Object.entries(flags).find(([option]) => option in given) ?? [];
  if (stray) throw new Refusal(`${stray.long} is for ${use}`);
}

const decoderFor = (bytes: Buffer, fatal = false) => new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal });

function textOf(bytes: Buffer, name: string): string {
  try {
    return decoderFor(bytes, true).decode(bytes);
  } catch {
    throw new Refusal(`${name}: is not Unicode text; save it as UTF-8`);
  }
}

async function bytesOf(input: string): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of (input === "-" ? process.stdin : createReadStream(input)) as AsyncIterable<Buffer>) {
    if ((size += chunk.length) > MOST_BYTES) throw new Error(`it is larger than ${MOST_BYTES / 1e6} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function documentIn(text: string, name: string): Document {
  if (!text.trim()) throw new Refusal(`${name}: is empty`);
  if (!/^\s*\{/.test(text) && isLink(text.trim())) return decodeLink(text);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${name}: is not JSON: ${withLine((error as Error).message, text)}`);
  }
  if (typeof value === "object" && value !== null && !Array.isArray(value)) return value;
  throw new Refusal(`${name}: holds no document, which is an object such as { "blocks": [...] }`);
}

function withLine(message: string, text: string): string {
  return message.replace(/\s+/g, " ").replace(/(?: in JSON)? at position (\d+).*/, (_, position: string) => {
    const lines = text.slice(0, Number(position)).split(/\r\n?|\n/);
    return ` at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`;
  });
}
