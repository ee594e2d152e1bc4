// Plans an inn for each of ten seeds, and draws the one with the most guest rooms.
// node examples/batch.js [folder]
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import init, { exportSvg, planBuilding } from "frontage";

await init();
const folder = process.argv[2] ?? "inns";

const inns = Array.from({ length: 10 }, (_, seed) => {
  const inn = { id: `inn-${seed}`, kind: "inn", seed };
  const rooms = planBuilding(inn).floors.flatMap((floor) => floor.rooms);
  return { inn, guestRooms: rooms.filter((room) => room.purpose === "guestRoom").length };
});
for (const { inn, guestRooms } of inns) console.log(`${inn.id}: ${guestRooms} guest rooms`);

const [largest] = inns.toSorted((a, b) => b.guestRooms - a.guestRooms);
await mkdir(folder, { recursive: true });
for (const { name, bytes } of exportSvg({ buildings: [largest.inn] }).files) await writeFile(join(folder, name), bytes);
