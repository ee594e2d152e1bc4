// CSV, as a strict parser reads it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "csv-parse/sync";
import { Matrix4, Quaternion, Vector3 } from "three";
import init, { buildScene, exportCsv, fillRow, generateBlock, planBuilding } from "frontage";
import { levelsOf } from "./support/house.js";

await init();

// prettier-ignore
const block = { id: "quay", outline: [[-34, 0], [0, 3], [-3, 26], [-36, 22]], seed: 3 };

function tables(...args) {
  const table = ({ name, bytes }) => [
    name.replace(".csv", ""),
    parse(bytes, { bom: true, columns: true, record_delimiter: "\r\n" }),
  ];
  return Object.fromEntries(exportCsv(...args).files.map(table));
}

test("the schedules list what the generators made", () => {
  const [{ lots, buildings, rooms }, made] = [tables({ blocks: [block] }), generateBlock(block).lots];
  assert.deepEqual(
    lots.map((row) => [row.entry, row.lot, row.use, Number(row.area)]),
    made.map((lot) => ["quay", lot.id, lot.use, Math.round(lot.area * 100) / 100]),
  );
  assert.ok(lots.every((row) => Number(row.east) < 0), "a negative number stays a number"); // prettier-ignore
  const plans = made.filter((lot) => lot.building).map((lot) => [lot.id, planBuilding(lot.building)]);
  assert.deepEqual(
    buildings.map((row) => [row.lot, row.kind, Number(row.storeys)]),
    plans.map(([id, plan]) => [id, plan.kind, plan.floors.length]),
  );
  assert.deepEqual(
    rooms.map((row) => [row.lot, Number(row.floor), row.purpose]),
    plans.flatMap(([id, plan]) =>
      levelsOf(plan).flatMap(({ rooms, number }) => rooms.map((room) => [id, number, room.purpose])),
    ),
  );
});

test("instances are the scene's, in the document's own coordinates", () => {
  const document = { buildings: [{ kind: "cottage", at: [650_010, 6_860_020], rotation: 20 }] };
  const { instances } = tables(document, { tables: ["instances"], detail: "interior" });
  const { batches, origin } = buildScene(document, { detail: "interior" });
  const pieces = batches.filter((batch) => !batch.ownerRanges);
  const expected = pieces.flatMap((it) =>
    Array.from(it.owners, (_, i) => [it.name, it.matrices.slice(16 * i, 16 * i + 16)]),
  );
  assert.equal(instances.length, expected.length);
  for (const [i, row] of instances.entries()) {
    const numbers = (columns) => columns.split(" ").map((column) => Number(row[column]));
    const at = new Vector3(...numbers("x y z")).sub(new Vector3(origin[0], 0, -origin[1]));
    const matrix = new Matrix4().compose(
      at,
      new Quaternion(...numbers("qx qy qz qw")),
      new Vector3(...numbers("sx sy sz")),
    );
    assert.equal(row.mesh, expected[i][0]);
    assert.ok(matrix.elements.every((value, j) => Math.abs(value - expected[i][1][j]) < 1e-3), row.mesh); // prettier-ignore
  }
});

test("a caller's models have their whole matrix", () => {
  // prettier-ignore
  const row = { street: [[0, 0], [40, 9]], catalogue: [{ name: "house", size: [7, 9, 8] }] };
  const [{ instances, buildings }, { houses }] = [tables({ rows: [row] }), fillRow(row)];
  const matrices = instances.filter(({ mesh }) => mesh === "house").map(({ matrix }) => JSON.parse(matrix));
  assert.deepEqual([matrices.length, buildings.length, buildings[0].model], [houses.length, houses.length, "house"]);
  assert.ok(houses.every(({ matrix }, i) => matrix.every((value, j) => Math.abs(value - matrices[i][j]) < 1e-4)));
});

test("a name stays whole, and one that begins like a formula stays text", () => {
  const plain = ['The "Lion", 港\r\nby the quay', '""""', "a=b"];
  const formulas = ["=1+1", "+31", "-2", "@SUM(A1)", "\t=1", " =1"];
  const document = { buildings: [...plain, ...formulas].map((name) => ({ id: name, name, kind: "cottage" })) };
  const options = { tables: ["buildings"], detail: "massing" };
  const [{ buildings }, expected] = [tables(document, options), [...plain, ...formulas.map((name) => `'${name}`)]];
  assert.deepEqual([buildings.map((row) => row.name), buildings.map((row) => row.entry)], [expected, expected]);
  const [without, marked] = [false, true].map((bom) => [...exportCsv(document, { ...options, bom }).files[0].bytes]);
  assert.deepEqual(marked, [0xef, 0xbb, 0xbf, ...without]);
});

test("a file has a byte order mark by default if it has letters outside ASCII, and only then", () => {
  const isMarked = (name, bom) =>
    exportCsv({ buildings: [{ name }] }, { tables: ["buildings"], detail: "massing", bom }).files[0].bytes[0] === 0xef;
  assert.deepEqual([isMarked("Zum Löwen"), isMarked("The Lion")], [true, false]);
  assert.deepEqual([isMarked("Zum Löwen", false), isMarked("The Lion", true)], [false, true]);
});

test("no cell starts a formula where a spreadsheet splits at semicolons", () => {
  const names = ["a;=1+1", "a; -2;@b", 'a;"=1"', "a\n+1", "a\r\n=1", ";;=1", "a;＝1", "inn; stable"];
  const document = { buildings: names.map((name) => ({ name, kind: "cottage" })) };
  const options = { tables: ["buildings"], detail: "massing" };
  const cells = new TextDecoder().decode(exportCsv(document, options).files[0].bytes).split(/[;\r\n]/);
  assert.deepEqual(cells.filter((cell) => /^[\s"]*[-=+@＝]/.test(cell)), []); // prettier-ignore
  const written = tables(document, options).buildings.map((row) => row.name);
  assert.deepEqual(written.map((name) => name.replaceAll("'", "")), names); // prettier-ignore
  assert.deepEqual([written[0], written.at(-1)], ["a;'=1+1", "inn; stable"]);
});
