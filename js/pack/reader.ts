// Reads the meshes and images of one pack, each once, and holds them to the pack's limits.
import { getBounds, type Document, type Material, type Node, type Texture } from "@gltf-transform/core";
import type { AssetImage, AssetMaterial, AssetMesh } from "../assets.js";
import type { Warning } from "../core/core.js";
import { cornersOf, Geometry, measured } from "./geometry.js";
import { PackIO } from "./gltf.js";
import { readImage } from "./images.js";
import { checkLimit, checkSizes, PACK_LIMITS, refusal, refusalFor } from "./limits.js";
import { fingerprint, listed } from "./names.js";
import { matricesOf, primitivesUnder, topNodes, trianglesUnder } from "./nodes.js";
import { surfaceOf, type Mapping } from "./surfaces.js";
import type { Vector } from "./vectors.js";

const UNREADABLE = "cannot be read as glTF";
/** Such textures need a transcoder, or a decoder that few programs have. */
const FOREIGN_TYPES = ["image/ktx2", "image/avif"];

/** With the box that it has in its file. */
export interface TopNode {
  name: string;
  min: Vector;
  max: Vector;
}

interface OpenFile {
  document: Document;
  /** By the name of a node, or nothing for the whole file. */
  meshes: Map<string | undefined, AssetMesh>;
  surfaces: Map<Material | null, { name: string; mapping: Mapping }>;
}

export class Reader {
  readonly files: ReadonlyMap<string, Uint8Array>;
  /** Those of the meshes that have been read. Files that share one share its name too. */
  readonly materials = new Map<string, AssetMaterial>();
  /** By their ids. */
  readonly images = new Map<string, AssetImage>();
  /** The files that meshes link to, and those that they link to in vain. */
  readonly linked = new Set<string>();
  readonly missing = new Set<string>();
  readonly warnings: Warning[] = [];
  readonly #open = new Map<string, OpenFile>();
  #triangles = 0;
  #pixels = 0;

  constructor(files: ReadonlyMap<string, Uint8Array>) {
    checkSizes([...files].map(([name, bytes]) => [name, bytes.length]));
    this.files = files;
  }

  async topNodes(file: string): Promise<TopNode[]> {
    const { document } = await this.#opened(file);
    return guarded(file, () => topNodes(document).map((node) => ({ name: node.getName(), ...getBounds(node) })));
  }

  /** A node's pivot is its own origin. It keeps the turn and the scale that it has in its file. */
  async mesh(file: string, node?: string): Promise<AssetMesh> {
    const open = await this.#opened(file);
    const mesh = open.meshes.get(node) ?? guarded(file, () => this.#gathered(file, open, node));
    open.meshes.set(node, mesh);
    return mesh;
  }

  image(name: string, bytes = this.files.get(name) ?? new Uint8Array()): AssetImage {
    const { image, pixels } = readImage(name, bytes);
    const known = this.images.get(image.id);
    if (known) return known;
    checkLimit(name, "brings the pack to", (this.#pixels += pixels), "pixels", PACK_LIMITS.pixels);
    this.images.set(image.id, image);
    return image;
  }

  warn(code: string, file: string, reason: string): void {
    const message = `${file}: ${reason}.`;
    if (!this.warnings.some((warning) => warning.message === message)) this.warnings.push({ code, message });
  }

  async #opened(file: string): Promise<OpenFile> {
    const known = this.#open.get(file);
    if (known) return known;
    const io = new PackIO(this.files);
    const document = await io.open(file).catch((cause: unknown) => {
      throw refusalFor(file, UNREADABLE, cause);
    });
    for (const name of io.linked) if (name !== file) this.linked.add(name);
    for (const name of io.missing) this.missing.add(name);
    if (io.missing.size > 0)
      this.warn("missingFiles", file, `links to ${listed([...io.missing])}, which the pack lacks`);
    const triangles = guarded(file, () => trianglesUnder(topNodes(document)));
    checkLimit(file, "places", triangles, "triangles", PACK_LIMITS.fileTriangles);
    checkLimit(file, "brings the pack to", (this.#triangles += triangles), "triangles", PACK_LIMITS.triangles);
    const open = { document, meshes: new Map(), surfaces: new Map() };
    this.#open.set(file, open);
    return open;
  }

  #gathered(file: string, open: OpenFile, name: string | undefined): AssetMesh {
    const tops = topNodes(open.document);
    const chosen = name === undefined ? undefined : nodeNamed(file, name, tops, open.document);
    const pivot: Vector = chosen?.getWorldTranslation() ?? [0, 0, 0];
    const geometries = new Map<string, Geometry>();
    for (const { node, primitive } of primitivesUnder(chosen ? [chosen] : tops)) {
      const corners = cornersOf(primitive);
      if (corners.length === 0) continue;
      const surface = this.#surface(file, open, primitive.getMaterial());
      for (const matrix of matricesOf(node, pivot)) {
        const geometry = geometries.get(surface.name) ?? new Geometry();
        geometries.set(surface.name, geometry);
        geometry.add(primitive, corners, matrix, surface.mapping);
      }
    }
    if (geometries.size === 0) throw refusal(file, `holds no triangles${name === undefined ? "" : ` in "${name}"`}`);
    return measured([...geometries].map(([material, geometry]) => geometry.finish(material)));
  }

  #surface(file: string, open: OpenFile, source: Material | null): { name: string; mapping: Mapping } {
    const known = open.surfaces.get(source);
    if (known) return known;
    const warn = (reason: string) => this.warn("mapLeftOut", file, reason);
    const keep = (texture: Texture) => {
      const bytes = texture.getImage();
      const type = texture.getMimeType();
      if (!FOREIGN_TYPES.includes(type)) return bytes ? this.image(file, bytes).id : undefined;
      warn(`its ${type.slice(6).toUpperCase()} textures are left out; export it with PNG, JPEG or WebP ones`);
      return undefined;
    };
    const { material, mapping } = surfaceOf(source, { keep, warn });
    const text = JSON.stringify(material);
    const name = `${material.name}#${fingerprint(new TextEncoder().encode(text))}`;
    this.materials.set(name, JSON.parse(text) as AssetMaterial);
    open.surfaces.set(source, { name, mapping });
    return { name, mapping };
  }
}

function nodeNamed(file: string, name: string, tops: Node[], document: Document): Node {
  const found = [...tops, ...document.getRoot().listNodes()].find((node) => node.getName() === name);
  if (found) return found;
  throw refusal(file, `has no node "${name}"; it has ${listed(tops.map((node) => `"${node.getName()}"`))}`);
}

function guarded<Result>(file: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    throw refusalFor(file, UNREADABLE, cause);
  }
}
