// Documents as releases have saved them, and what each must give for ever: its streets, blocks, lots and hand edits.
import { readdirSync, readFileSync } from "node:fs";
import { buildScene, fillRow, furniture as catalogue, generateBlock, generateTown, planBuilding } from "frontage";

export const savedFile = (name) => new URL(`saved/${name}`, import.meta.url);
export const readLines = (file) => readFileSync(file, "utf8").trim().split(/\r?\n/);
export const readDocument = (name) => JSON.parse(readFileSync(savedFile(`${name}.json`), "utf8"));
export const SAVED = readdirSync(savedFile("")).flatMap((file) => /(.+)\.json$/.exec(file)?.[1] ?? []);

/** To the centimetre. */
const drawn = (points) => points.map((point) => point.map((metres) => +metres.toFixed(2)).join(",")).join(" ");

/** Looks may improve, and so may rooms that are not stored, so those are not in it. */
export function layoutOf({ brickWalls = [], terrain, library, ...lists }) {
  const [blocks, buildings, rows, towns] = ["blocks", "buildings", "rows", "towns"].map((list) =>
    (lists[list] ?? []).map((entry) => (library ? { ...entry, library } : entry)),
  );
  const housesOf = (row) => fillRow(row).houses.map(({ corners }, i) => `${row.id} h${i} ${drawn(corners)}`);
  return [
    ...blocks.flatMap((it) => lotsOf(it, it.id)),
    ...buildings.map(asBuilt),
    ...buildings.flatMap((it) => storedRooms(it, it.id)),
    ...rows.flatMap(housesOf),
    ...towns.flatMap((it) => partsOf({ ...it, terrain: terrain ?? it.terrain })),
    ...buildings.flatMap((it) => struck("buildings", it)),
    ...brickWalls.flatMap((it) => struck("brickWalls", it)),
  ];
}

/** A piece of scaffolding is removed by its place, so it would come back if the automatic ones moved. */
function struck(list, { scaffold, ...input }) {
  if (!scaffold?.removed || scaffold.automatic === false) return [];
  const piecesWith = (removed) => {
    const { batches } = buildScene({ [list]: [{ ...input, scaffold: { removed } }] }, { detail: "bricks" });
    return batches.find(({ name }) => name === "scaffold").owners.length;
  };
  return [`${input.id} lacks ${piecesWith([]) - piecesWith(scaffold.removed)} pieces of scaffolding`];
}

/** Only what was asked for. */
function asBuilt(input) {
  const { kind, shape, floors } = planBuilding(input);
  const asked = [input.shape && shape, input.storeys && floors.length, input.footprint && drawn(floors[0].outline)];
  return [input.id, input.kind && kind, ...asked].filter(Boolean).join(" ") || "any building";
}

/** Of its furniture, only what is pinned and is no hearth. */
function storedRooms(input, name) {
  if (!input.layout) return [];
  const levelsOf = ({ cellar, floors, attic }) => [cellar, ...floors, attic].filter(Boolean);
  const stored = levelsOf(input.layout);
  return levelsOf(planBuilding(input)).flatMap(({ rooms, doors, windows, stairs, furniture }, level) => {
    const pinned = rooms.filter((room, index) => stored[level].rooms?.[index].furniture).map((room) => room.id);
    const lines = [
      ...rooms.map(({ id, purpose, name, polygon }) => `room ${id} ${purpose} ${name} ${drawn(polygon)}`),
      ...doors.map(({ id, from, to, kind, polygon }) => `door ${id} ${kind} ${from}-${to} ${drawn(polygon)}`),
      ...(stored[level].windows ? windows.map(({ kind, polygon }) => `window ${kind} ${drawn(polygon)}`) : []),
      ...stairs.map(({ kind, from, to, polygon }) => `stair ${kind} ${from}-${to} ${drawn(polygon)}`),
      ...furniture
        .filter(({ kind, room }) => pinned.includes(room) && kind in catalogue().kinds)
        .map(({ kind, polygon }) => `${kind} ${drawn(polygon)}`),
    ];
    return lines.map((line) => `${name} level ${level} ${line}`);
  });
}

function partsOf(input) {
  const { streets, squares, wall, blocks, districts, warnings } = generateTown(input);
  const districtOf = (id) => districts.find((district) => district.blocks.includes(id)).name;
  return [
    ...streets.map((it) => `${input.id} ${it.rank} ${it.width} m level ${it.level} ${drawn(it.course ?? it.path)}`),
    ...squares.map(({ polygon }) => `${input.id} square ${drawn(polygon)}`),
    ...(wall ? [`${input.id} wall ${drawn(wall.path)}`] : []),
    ...blocks.flatMap((block) => {
      const name = `${input.id}/${block.id}`;
      return [`${name} ${districtOf(block.id)} ${drawn(block.outline)}`, ...lotsOf(block, name)];
    }),
    ...lost(warnings, input.id),
  ];
}

function lotsOf(input, name) {
  const { lots, warnings } = generateBlock(input);
  const edits = (input.edits ?? []).map(({ at, lot, building: asked = {}, insets, locked }) => {
    const { id, use, building } = lots.find(({ id, polygon }) => (at ? holds(polygon, at) : id === lot)) ?? {};
    const fields = [...Object.keys(asked), ...(locked ? ["kind", "seed"] : [])];
    const got = JSON.stringify(Object.fromEntries(fields.map((field) => [field, building?.[field]])));
    return `${name} edit ${at ? `at ${drawn([at])}` : `of ${lot}`}: ${id} ${use} ${got}${insets ? ` ${drawn(building.footprint)}` : ""}`;
  });
  return [
    ...lots.map(({ id, use, polygon }) => `${name} ${id} ${use} ${drawn(polygon)}`),
    ...edits,
    ...lots.flatMap(({ id, building }) => storedRooms(building ?? {}, `${name} ${id}`)),
    ...lost(warnings, name),
  ];
}

const lost = (warnings, name) =>
  warnings.filter(({ code }) => /Unmatched|lockedLotChanged/.test(code)).map(({ code }) => `${name} LOST ${code}`);

function holds(ring, [x, y]) {
  const crosses = ([ax, ay], i) => {
    const [bx, by] = ring.at(i - 1);
    return ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay);
  };
  return ring.filter(crosses).length % 2 === 1;
}
