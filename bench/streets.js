// Rows and sidewalks, each at one size and at ten times that. They need no blocks.
import { fillRow, populateSidewalk } from "frontage";
import { measure, printTable, quantile, row } from "./timing.js";

const SEEDS = 15;

/** A street that winds to and fro across a town, so that ten times the length still fits in it. */
function winding(metres, seed) {
  const [step, leg] = [50, 80];
  return Array.from({ length: Math.ceil(metres / step) + 1 }, (_, i) => {
    const [lap, along] = [Math.floor(i / leg), i % leg];
    return [step * (lap % 2 === 0 ? along : leg - 1 - along), 150 * lap + 12 * Math.sin(1.3 * i + seed)];
  });
}

function timed(name, call, input, count) {
  const inputs = Array.from({ length: SEEDS }, (_, seed) => ({ id: `seed ${seed}`, seed, ...input(seed) }));
  return row(name, measure(inputs, call, count), (counts) => ({ count: quantile(counts, 0.5) }));
}

export function rows() {
  const houses = (result) => result.houses.length;
  const placed = (count) => (seed) => ({ street: winding(count * 13.2, seed), interpolation: "spline" });
  const given = (count) => (seed) => {
    const standing = fillRow(placed(count * 1.1)(seed)).houses.slice(0, count);
    return { houses: standing.map(({ corners, eaveHeight, ridgeHeight }) => ({ corners, eaveHeight, ridgeHeight })) };
  };
  printTable("fillRow (the count is of houses)", [
    ...[100, 1000].map((count) => timed(`${count} given`, fillRow, given(count), houses)),
    ...[100, 1000].map((count) => timed(`${count} placed`, fillRow, placed(count), houses)),
  ]);
}

export function sidewalks() {
  const pieces = (result) => result.pieces.length;
  const capped = (maxPieces) => (seed) => ({ path: winding(maxPieces * 2, seed), maxPieces });
  const table = [2000, 20_000].map((count) => timed(`${count} pieces`, populateSidewalk, capped(count), pieces));
  printTable("populateSidewalk", table);
}
