// The example pack's parts, each a few of three.js's solids. They are in metres, with Y up and their fronts towards +Z.
import { Document, NodeIO } from "@gltf-transform/core";
import { BoxGeometry, CircleGeometry, Color, CylinderGeometry, ExtrudeGeometry, Path, Shape } from "three";
import { SphereGeometry, TorusGeometry } from "three";
import { mergeGeometries, mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";

/** A colour, a roughness and a metalness. */
const SURFACES = {
  white: ["#f6f4ee", 0.45, 0],
  chrome: ["#d8dde0", 0.3, 1],
  glass: ["#1f4658", 0.08, 0],
  coral: ["#ee6a55", 0.5, 0],
  navy: ["#1d3050", 0.5, 0],
  lemon: ["#f7d35c", 0.4, 0],
  frond: ["#3f9468", 0.8, 0],
  bark: ["#a58a68", 1, 0],
};

const box = ([left, right], [foot, top], [back, front]) =>
  new BoxGeometry(right - left, top - foot, front - back).translate(
    (left + right) / 2,
    (foot + top) / 2,
    (back + front) / 2,
  );
const drum = (below, above, foot, top, sides = 12) =>
  new CylinderGeometry(above, below, top - foot, sides).translate(0, (foot + top) / 2, 0);
const ball = (radius, height) => new SphereGeometry(radius, 10, 7).translate(0, height, 0);
const ring = (radius, height, depth) => new TorusGeometry(radius, 0.05, 5, 18).translate(0, height, depth);
const disc = (radius, height, depth) => new CircleGeometry(radius, 18).translate(0, height, depth);
const solid = (shape, back, front) =>
  new ExtrudeGeometry(shape, { depth: front - back, bevelEnabled: false, curveSegments: 5 }).translate(0, 0, back);

/** A rectangle with round corners, on the origin. */
function rounded(path, width, [foot, top], radius) {
  const [right, quarter] = [width / 2 - radius, Math.PI / 2];
  const centres = [right, top - radius, -right, top - radius, -right, foot + radius, right, foot + radius];
  for (let corner = 0; corner < 4; corner++) {
    path.absarc(centres[2 * corner], centres[2 * corner + 1], radius, corner * quarter, (corner + 1) * quarter);
  }
  return path;
}

/** A white plate over the hole, with a rounded light in it. */
function light(width, height, radius) {
  const plate = rounded(new Shape(), width + 0.2, [-0.1, height + 0.1], 0.2);
  plate.holes.push(rounded(new Path(), width - 0.12, [0.06, height - 0.06], radius));
  return { white: [solid(plate, -0.03, 0.05)], glass: [box([-width / 2, width / 2], [0, height], [-0.06, -0.04])] };
}

function frond(index) {
  const arc = [0, 1, 2].map((step) =>
    box([0, 0.75], [-0.015, 0.015], [-0.26 + 0.07 * step, 0.26 - 0.07 * step])
      .rotateZ(0.4 - 0.5 * step)
      .translate([0, 0.68, 1.41][step], [0, 0.29, 0.22][step], 0),
  );
  return arc.map((leaf) =>
    leaf
      .rotateZ(0.35 * (index % 2))
      .rotateY(0.7 * index)
      .translate(0, 5.4, 0),
  );
}

const porthole = light(0.9, 0.9, 0.39);
const ribbon = light(1.5, 1.2, 0.3);

const PARTS = {
  porthole: { ...porthole, chrome: [ring(0.4, 0.45, 0.05)] },
  ribbon: { ...ribbon, navy: [0.45, 0.75].map((at) => box([-0.69, 0.69], [at - 0.015, at + 0.015], [-0.04, -0.01])) },
  light: light(1, 1, 0.18),
  hatch: {
    coral: [box([-0.5, 0.5], [0, 2.15], [-0.03, 0.03])],
    chrome: [
      ring(0.22, 1.55, 0.03),
      box([-0.5, 0.5], [0, 0.25], [-0.035, 0.035]),
      box([0.34, 0.38], [0.8, 1.3], [0, 0.09]),
    ],
    glass: [disc(0.22, 1.55, 0.035)],
  },
  marquee: {
    white: [drum(1, 1, 2.3, 2.42, 20).scale(1, 1, 0.9), box([-0.7, 0.7], [-0.15, 0.03], [-0.1, 0.5])],
    navy: [drum(1.02, 1.02, 2.33, 2.38, 20).scale(1, 1, 0.9)],
  },
  stripes: { white: [0, 0.13, 0.26].map((foot) => box([-0.5, 0.5], [foot, foot + 0.07], [0, 0.08 + foot / 3])) },
  skirt: { navy: [box([-0.5, 0.5], [0, 1], [0, 0.04])] },
  funnel: {
    coral: [drum(0.5, 0.46, 0, 1.3)],
    white: [drum(0.46, 0.45, 1.3, 1.55)],
    navy: [drum(0.45, 0.44, 1.55, 2)],
  },
  globeLamp: { navy: [drum(0.14, 0.05, 0, 0.7), drum(0.05, 0.04, 0.7, 3.3)], white: [ball(0.28, 3.55)] },
  palm: { bark: [drum(0.2, 0.11, -0.2, 5.45, 7)], frond: [0, 1, 2, 3, 4, 5, 6, 7, 8].flatMap(frond) },
  topiary: { frond: [ball(0.5, 0.5)] },
  railing: {
    white: [
      box([-0.5, -0.47], [0, 1], [-0.03, 0]),
      ...[0.3, 0.62, 0.96].map((at) => box([-0.5, 0.5], [at, at + 0.04], [-0.03, 0])),
    ],
  },
  parasol: { white: [drum(0.03, 0.03, 0, 2.2, 6)], lemon: [drum(1.2, 0.02, 2, 2.5, 10)] },
  slab: { white: [box([-0.5, 0.5], [0, 1], [-1, 0])] },
  pouffe: { lemon: [solid(rounded(new Shape(), 1, [0, 1], 0.15), -1, 0)] },
};

export async function meshFiles() {
  const files = Object.entries(PARTS).map(async ([name, surfaces]) => [`${name}.glb`, await glbOf(name, surfaces)]);
  return Object.fromEntries(await Promise.all(files));
}

function glbOf(name, surfaces) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, { array }) => document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const mesh = document.createMesh(name);
  for (const [surface, solids] of Object.entries(surfaces)) {
    const [color, roughness, metalness] = SURFACES[surface];
    const loose = solids.map((each) => (each.index ? each.toNonIndexed() : each).deleteAttribute("uv"));
    const { attributes, index } = mergeVertices(mergeGeometries(loose));
    const material = document.createMaterial(surface).setBaseColorFactor([...new Color(color), 1]);
    const primitive = document.createPrimitive().setIndices(accessor("SCALAR", index));
    primitive.setAttribute("POSITION", accessor("VEC3", attributes.position));
    primitive.setAttribute("NORMAL", accessor("VEC3", attributes.normal));
    mesh.addPrimitive(primitive.setMaterial(material.setRoughnessFactor(roughness).setMetallicFactor(metalness)));
  }
  document.createScene().addChild(document.createNode(name).setMesh(mesh));
  return new NodeIO().writeBinary(document);
}
