// A small folder of art, as an artist would save it: a window, a door, a chimney and two textures.
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Document, NodeIO } from "@gltf-transform/core";
import { PNG } from "pngjs";

/** Anticlockwise from outside. The bits of a corner's number say on which side it lies in x, y and z. */
const FACES = [[4, 5, 7, 6], [1, 0, 2, 3], [5, 1, 3, 7], [0, 4, 6, 2], [6, 7, 3, 2], [0, 1, 5, 4]]; // prettier-ignore

/** Each box is `[low corner, high corner, colour]`. */
export function boxesFile(...boxes) {
  const doc = new Document();
  const [buffer, mesh] = [doc.createBuffer(), doc.createMesh()];
  for (const [low, high, color] of boxes) {
    const corner = (number) => [0, 1, 2].map((axis) => ((number >> axis) & 1 ? high : low)[axis]);
    const array = new Float32Array(FACES.flatMap(([a, b, c, d]) => [a, b, c, a, c, d].flatMap(corner)));
    const positions = doc.createAccessor().setType("VEC3").setArray(array).setBuffer(buffer);
    const material = doc
      .createMaterial(`paint ${color}`)
      .setBaseColorFactor([...color, 1])
      .setMetallicFactor(0);
    mesh.addPrimitive(doc.createPrimitive().setAttribute("POSITION", positions).setMaterial(material));
  }
  doc.createScene().addChild(doc.createNode().setMesh(mesh));
  return new NodeIO().writeBinary(doc);
}

export function stripesFile(color) {
  const png = new PNG({ width: 16, height: 16 });
  for (let i = 0; i < 256; i++) png.data.set([...color.map((byte) => (i < 48 ? 0.6 * byte : byte)), 255], 4 * i);
  return PNG.sync.write(png);
}

// prettier-ignore
export const windowFile = (width) => boxesFile(
  [[-width / 2, 0, -0.1], [width / 2, 1.2, 0.04], [1, 0.7, 0]],
  [[0.1 - width / 2, 0.1, 0], [width / 2 - 0.1, 1.1, 0.05], [0.02, 0.05, 0.1]],
);

/** It is removed after the test. */
export async function artFolder(t) {
  const parent = await mkdtemp(join(tmpdir(), "art-"));
  t.after(() => rm(parent, { recursive: true }));
  const folder = join(parent, "my art");
  await mkdir(join(folder, "parts"), { recursive: true });
  const files = {
    "parts/window.glb": await windowFile(1),
    "parts/door_01.glb": await boxesFile([[-0.5, 0, -0.06], [0.5, 2.1, 0], [1, 0, 0.2]]), // prettier-ignore
    "parts/chimney.glb": await boxesFile([[-0.25, 0, -0.25], [0.25, 2, 0.25], [0.1, 0.1, 0.1]]), // prettier-ignore
    "wall.png": stripesFile([40, 80, 255]),
    "roof.png": stripesFile([20, 60, 220]),
  };
  for (const [name, bytes] of Object.entries(files)) await writeFile(join(folder, name), bytes);
  return folder;
}
