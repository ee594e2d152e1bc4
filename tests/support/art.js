// Small GLB files and images, as an artist's programs would save them.
import { Document, NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import draco from "draco3dgltf";
import { MeshoptEncoder } from "meshoptimizer/encoder";
import { PNG } from "pngjs";
import { BoxGeometry } from "three";

await MeshoptEncoder.ready;
const io = new NodeIO()
  .registerExtensions(ALL_EXTENSIONS)
  .registerDependencies({ "draco3d.encoder": await draco.createEncoderModule(), "meshopt.encoder": MeshoptEncoder });

export const text = (value) => new TextEncoder().encode(typeof value === "string" ? value : JSON.stringify(value));

/** `colorAt(x, y)` gives three or four bytes, with y running down. */
export function png(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++) {
    image.data.set([...colorAt(i % width, Math.floor(i / width)), 255].slice(0, 4), 4 * i);
  }
  return new Uint8Array(PNG.sync.write(image));
}

export const flat = (...color) => png(2, 2, () => color);

/** One lossless pixel. */
export const WEBP = new Uint8Array(Buffer.from("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==", "base64"));

export class Art {
  document = new Document();
  buffer = this.document.createBuffer();
  scene = this.document.createScene();

  accessor(type, array) {
    return this.document.createAccessor().setType(type).setArray(array).setBuffer(this.buffer);
  }

  material(name, color = [1, 1, 1, 1]) {
    return this.document.createMaterial(name).setBaseColorFactor(color).setMetallicFactor(0);
  }

  texture(bytes, type = "image/png") {
    return this.document.createTexture().setImage(bytes).setMimeType(type);
  }

  /** A top node with a mesh of three.js. */
  shape(name, { attributes, index }, material = null) {
    const primitive = this.document
      .createPrimitive()
      .setAttribute("POSITION", this.accessor("VEC3", attributes.position.array))
      .setAttribute("NORMAL", this.accessor("VEC3", attributes.normal.array))
      .setAttribute(
        "TEXCOORD_0",
        this.accessor(
          "VEC2",
          attributes.uv.array.map((value, i) => (i % 2 ? 1 - value : value)),
        ),
      )
      .setIndices(this.accessor("SCALAR", index.array))
      .setMaterial(material);
    const node = this.document.createNode(name).setMesh(this.document.createMesh().addPrimitive(primitive));
    this.scene.addChild(node);
    return node;
  }

  /** `foot` is the middle of its underside. */
  box(name, size, material = null, [x, y, z] = [0, 0, 0]) {
    return this.shape(name, new BoxGeometry(...size).translate(x, y + size[1] / 2, z), material);
  }

  glb() {
    return io.writeBinary(this.document);
  }

  /** `{ json, resources }`, with its buffer and images in files of their own. */
  gltf(basename) {
    return io.writeJSON(this.document, { basename });
  }
}

export const primitiveOf = (node) => node.getMesh().listPrimitives()[0];

export function boxFile(size, color = [1, 0, 0, 1]) {
  const art = new Art();
  art.box("Cube", size, art.material("paint", color));
  return art.glb();
}

/** A window of 1 m by 1.4 m: four bars of steel round a pane. */
export function windowArt() {
  const art = new Art();
  const steel = art.material("steel", [0.02, 0.1, 0.12, 1]).setRoughnessFactor(0.4);
  for (const x of [-0.46, 0.46]) art.box("stile", [0.08, 1.4, 0.1], steel, [x, 0, 0]);
  for (const y of [0, 1.32]) art.box("rail", [0.84, 0.08, 0.1], steel, [0, y, 0]);
  const glass = art.material("pane", [0.1, 0.2, 0.3, 0.6]).setAlphaMode("BLEND").setRoughnessFactor(0.05);
  art.box("pane", [0.84, 1.24, 0.01], glass, [0, 0.08, 0]);
  return art;
}

const jsonLength = (bytes) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(12, true);
export const jsonOf = (bytes) => JSON.parse(new TextDecoder().decode(bytes.subarray(20, 20 + jsonLength(bytes))));

/** The same GLB file, with its JSON as `change` leaves it. */
export function edited(bytes, change) {
  const json = jsonOf(bytes);
  change(json);
  const written = JSON.stringify(json);
  const chunk = Buffer.from(written.padEnd(4 * Math.ceil(written.length / 4)));
  const file = Buffer.concat([bytes.subarray(0, 20), chunk, bytes.subarray(20 + jsonLength(bytes))]);
  file.writeUInt32LE(file.length, 8);
  file.writeUInt32LE(chunk.length, 12);
  return file;
}
