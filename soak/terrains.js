// Hostile land: hills at their ends, cliffs, one-cell spikes, and piles of marks.
import { optionsOf } from "./options.js";
import { watersFor } from "./waters.js";

/** The share of terrains that have no water. */
const DRY = 0.7;

function grid(dice, [east, north], size) {
  const [columns, rows] = [dice.whole(1, 14), dice.whole(1, 14)];
  const cell = dice.pick([size / 8, size / 8, 4, 0.01, dice.scaled(0.5, 400)]);
  const [base, rise] = [dice.pick([0, 0, -400, 8000]), dice.scaled(0.5, 300)];
  const [column, row] = [dice.whole(0, columns), dice.whole(0, rows)];
  const shape = dice.pick([
    (x) => (x > column ? rise : 0),
    (x, y) => (x + y > column ? -rise : 0),
    (x, y) => (x === column && y === row ? rise : 0),
    () => (dice.chance(0.1) ? dice.pick([rise, -rise]) : 0),
    () => dice.between(0, rise / 10),
    (x, y) => (x + y / 2) * Math.min(cell * dice.pick([0.2, 0.2, 0.25]), 100),
  ]);
  const heights = Array.from({ length: columns * rows }, (_, i) => base + shape(i % columns, Math.floor(i / columns)));
  return { origin: [east - (columns * cell) / 2, north - (rows * cell) / 2], cell, columns, heights };
}

/** Under a site of `outlines.js` that is about `size` metres across. */
export function terrainFor(dice, site, size) {
  const mark = () => ({ ...optionsOf(dice, "Mark", 0.3), path: dice.some(1, 4, site.point) });
  const land = {
    relief: dice.chance(0.5) ? { ...optionsOf(dice, "Relief", 0.5), seed: dice.whole(0, 1e6) } : undefined,
    grid: dice.chance(0.7) ? grid(dice, site.point(), size) : undefined,
    marks: dice.some(0, dice.pick([0, 1, 6]), mark),
    horizon: dice.pick([0, 30, 30, 300]),
  };
  if (!dice.isWet && dice.chance(DRY)) return land;
  // Most water lies in gentler land than this, and is soaked there too.
  const gentle = { horizon: land.horizon, relief: dice.chance(0.5) ? { seed: dice.whole(0, 1e6) } : undefined };
  return { ...(dice.chance(0.6) ? gentle : land), ...watersFor(dice, site, size) };
}
