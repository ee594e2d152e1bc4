// Opens a GLB or glTF file of a pack. What it links to comes from the same pack, and never from a disk or a host.
import { Logger, PlatformIO, type Document, type GLTF } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { outsideViteCache } from "../address.js";
import { checkLimit, PACK_LIMITS, refusal } from "./limits.js";
import { findFile, folderOf } from "./names.js";

/** Each corner of each triangle may be a vertex of its own, with an index and seven attributes. */
const MOST_ELEMENTS = 24 * PACK_LIMITS.fileTriangles;
const MOST_NODES = 50_000;

let draco: Promise<unknown> | undefined;

export class PackIO extends PlatformIO {
  /** The files that were read, and the names of those that were not there. */
  readonly linked = new Set<string>();
  readonly missing = new Set<string>();
  readonly #files: ReadonlyMap<string, Uint8Array>;

  constructor(files: ReadonlyMap<string, Uint8Array> = new Map()) {
    super();
    this.#files = files;
    this.registerExtensions(ALL_EXTENSIONS).setLogger(new Logger(Logger.Verbosity.SILENT)).setStrictResources(false);
  }

  async open(file: string): Promise<Document> {
    checkStart(file, this.#files.get(file) ?? new Uint8Array());
    const content = await this.readAsJSON(file);
    checkCounts(file, content.json);
    const uses = (pattern: RegExp) => content.json.extensionsUsed?.some((name) => pattern.test(name));
    if (uses(/_draco_/)) this.registerDependencies({ "draco3d.decoder": await dracoDecoder() });
    if (uses(/_meshopt_/)) {
      const { MeshoptDecoder } = await import("meshoptimizer/decoder");
      await MeshoptDecoder.ready;
      this.registerDependencies({ "meshopt.decoder": MeshoptDecoder });
    }
    return this.readJSON(content);
  }

  protected readURI(uri: string, type: "view"): Promise<Uint8Array<ArrayBuffer>>;
  protected readURI(uri: string, type: "text"): Promise<string>;
  protected readURI(uri: string, type: "view" | "text"): Promise<Uint8Array | string> {
    const name = findFile(this.#files, uri);
    const bytes = name === undefined ? undefined : this.#files.get(name);
    if (name === undefined || !bytes) {
      this.missing.add(uri);
      return Promise.reject(new Error(`it needs the file ${uri}`));
    }
    this.linked.add(name);
    // A copy starts its own buffer, so its words are aligned and no offset can reach other bytes.
    return Promise.resolve(type === "view" ? new Uint8Array(bytes) : new TextDecoder().decode(bytes));
  }

  protected resolve(base: string, path: string): string {
    return base + path.replace(/(%[\da-f]{2})+/gi, decodeURIComponent);
  }

  protected dirname(uri: string): string {
    return folderOf(uri);
  }
}

function dracoDecoder(): Promise<unknown> {
  // The build puts it there. By way of its folder, the address also holds for a module that Vite has moved.
  const wasm = outsideViteCache(new URL("../pack/draco_decoder_gltf.wasm", import.meta.url));
  draco ??= import("draco3dgltf/draco_decoder_gltf_nodejs.js")
    .then((module) => module.default({ locateFile: () => wasm.href }))
    .catch((error: unknown) => {
      draco = undefined;
      throw error;
    });
  return draco;
}

/** Names the usual faults better than a parser can. */
function checkStart(file: string, bytes: Uint8Array): void {
  const start = new TextDecoder().decode(bytes.subarray(0, 100));
  if (start.startsWith("version https://git-lfs")) throw refusal(file, "is a Git LFS pointer; run `git lfs pull`");
  if (start.trimStart().startsWith("{")) return;
  if (!start.startsWith("glTF") || bytes.length < 20) throw refusal(file, "is no GLB file; export it as glTF Binary");
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  if (header.getUint32(4, true) !== 2) throw refusal(file, "is not of glTF 2.0; export it again");
  const length = header.getUint32(8, true);
  if (length > bytes.length) throw refusal(file, `is cut short: it has ${bytes.length} of its ${length} bytes`);
}

/** A few bytes can declare gigabytes, so this comes before anything is unpacked. */
function checkCounts(file: string, { accessors = [], bufferViews = [], meshes = [], nodes = [] }: GLTF.IGLTF): void {
  const sum = (counts: number[]) => counts.reduce((total, count) => total + Math.abs(count), 0);
  const corners = meshes
    .flatMap(({ primitives }) => primitives)
    .map(({ indices, attributes }) => accessors[indices ?? attributes.POSITION ?? -1]?.count ?? 0);
  checkLimit(file, "has", Math.floor(sum(corners) / 3), "triangles", PACK_LIMITS.fileTriangles);
  checkLimit(file, "has", sum(accessors.map(({ count }) => count)), "values", MOST_ELEMENTS);
  checkLimit(file, "has", nodes.length, "nodes", MOST_NODES);
  const packed = bufferViews.flatMap(({ extensions = {} }) => Object.values(extensions) as Record<string, number>[]);
  const unpacked = sum(packed.map(({ count = 0, byteStride = 0 }) => count * byteStride));
  checkLimit(file, "unpacks to", unpacked, "bytes", PACK_LIMITS.bytes);
}
