// The default town as a GLB for each target, beside the same town without one.
import { exportGlb } from "frontage";
import { printTable, timed } from "./timing.js";

const TOWN = { towns: [{ seed: 1 }] };

/** What is drawn from near: no collision mesh, and no coarser level. */
function drawnIn(bytes) {
  const length = new DataView(bytes.buffer).getUint32(12, true);
  const { nodes, meshes } = JSON.parse(new TextDecoder().decode(bytes.subarray(20, 20 + length)));
  const drawn = nodes.filter(({ mesh, extras }) => mesh !== undefined && !extras?.collision && !extras?.lod);
  const primitives = drawn.reduce((sum, { mesh }) => sum + meshes[mesh].primitives.length, 0);
  return { nodes: nodes.length, primitives: primitives / nodes.filter(({ extras }) => extras?.storeys).length };
}

export function models() {
  let plain;
  const rows = [undefined, "blender", "godot", "unity", "web"].map((target) => {
    let bytes;
    const time = timed(() => ([{ bytes }] = exportGlb(TOWN, { target }).files));
    const { nodes, primitives } = drawnIn(bytes);
    plain ??= time;
    return {
      target: target ?? "none",
      MB: (bytes.length / 1e6).toFixed(0),
      nodes,
      "primitives a building": primitives.toFixed(1),
      "times as long": (time / plain).toFixed(1),
    };
  });
  printTable("The default town as a GLB", rows);
}
