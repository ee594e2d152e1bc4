// Whole towns as massing, on one thread.
import { buildScene, generateTown } from "frontage";
import { measure, printTable } from "./timing.js";

/** Metres: the radii of towns of about 10,000 and 100,000 buildings. */
const RADII = [930, 2950];
/** Metres. A scene holds 20,000 buildings at most, so a town is built in tiles, each dropped for the next. */
const TILE = 1000;

function build({ radius, id }) {
  // The core keeps the layout of the latest town, and a new name makes it lay this one out again.
  const document = { towns: [{ seed: 1, radius, id, name: String(Math.random()) }] };
  const total = { buildings: 0, triangles: 0, bytes: 0 };
  const reach = Math.ceil((1.3 * radius) / TILE) * TILE;
  for (let east = -reach; east < reach; east += TILE) {
    for (let north = -reach; north < reach; north += TILE) {
      const within = [east, east + TILE].map((x, end) => [x, north + end * TILE]);
      const { stats, batches } = buildScene(document, { detail: "massing", only: [{ within }] });
      total.buildings += stats.buildings;
      total.triangles += stats.triangles;
      for (const array of batches.flatMap(Object.values).filter(ArrayBuffer.isView)) total.bytes += array.byteLength;
    }
  }
  return total;
}

export function towns(_blocks, memory) {
  const rows = RADII.map((radius) => {
    const [layout] = measure([{ seed: 1, radius }], generateTown, (town) => town.blocks.length);
    const [{ time, figure }] = measure([{ radius, id: "town" }], build, (total) => total);
    return {
      "radius m": radius,
      blocks: layout.figure,
      buildings: figure.buildings,
      "generateTown ms": layout.time.toFixed(0),
      "with its scenes ms": time.toFixed(0),
      "ms per 10,000": ((time / figure.buildings) * 10_000).toFixed(0),
      triangles: figure.triangles,
      "arrays MB": (figure.bytes / 1e6).toFixed(0),
      "peak wasm MB": (memory.buffer.byteLength / 1e6).toFixed(0),
    };
  });
  printTable("A town as massing", rows);
}
