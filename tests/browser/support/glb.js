// Small GLB files, and a drop of them on the page.
import { Document, NodeIO } from "@gltf-transform/core";

/** A level face of one colour through `[x, z]` corners, which run anticlockwise from above. */
export async function faceFile(name, corners, color) {
  const doc = new Document();
  const fan = corners.slice(2).flatMap((corner, i) => [corners[0], corners[i + 1], corner]);
  const array = new Float32Array(fan.flatMap(([x, z]) => [x, 0, z]));
  const positions = doc.createAccessor().setType("VEC3").setArray(array).setBuffer(doc.createBuffer());
  const material = doc.createMaterial().setBaseColorFactor([...color, 1]);
  const primitive = doc.createPrimitive().setAttribute("POSITION", positions).setMaterial(material);
  doc.createScene().addChild(doc.createNode().setMesh(doc.createMesh().addPrimitive(primitive)));
  return { name, bytes: await new NodeIO().writeBinary(doc) };
}

/** As the system does it, so that a folder arrives as a folder. */
export async function dropPaths(page, files) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", {
      type,
      x: 600,
      y: 300,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
}
