// Hostile water: rivers that double back or climb, moats, slivers of lake, seas with islands, and all of them at once.
import { optionsOf } from "./options.js";

const TURN = 2 * Math.PI;
/** The share of waters that get a value which no water can have, or one at the end of its range. */
const NASTY = 0.08;

/** Right across a site, in bends that never cross, or else anywhere at all. */
function course(dice, site, size) {
  if (dice.chance(0.25)) return site.path();
  const [count, sway, aside] = [dice.whole(2, 9), dice.pick([0, 0.05, 0.3]), dice.between(-0.3, 0.5)];
  const point = (i) => [size * (2 * (i / (count - 1)) - 0.8), size * (aside + dice.between(-sway, sway))];
  const turned = dice.chance(0.5) ? ([x, y]) => [y, x] : (it) => it;
  return dice.some(count, count, point).map(turned).map(site.place);
}

function river(dice, site, size) {
  const path = course(dice, site, size);
  const width = () => dice.scaled(1, Math.max(4, size / 4));
  const level = () => dice.between(-12, 12);
  const series = (value) => dice.pick([value, value, () => [value(), value()], () => path.map(value)])();
  return { path, width: series(width), level: dice.chance(0.2) ? series(level) : undefined, runsOn: dice.chance(0.3) };
}

function canal(dice, site, size) {
  return { path: course(dice, site, size), width: dice.scaled(1, 30), canal: true };
}

function moat(dice, site) {
  const ring = site.ring();
  return { path: [...ring, ring[0]], width: dice.scaled(1, 20), canal: true };
}

function lake(dice, site) {
  if (dice.chance(0.5)) return { outline: site.patch(), canal: dice.chance(0.2) };
  return { outline: site.ring(), holes: dice.some(0, dice.pick([0, 2]), site.patch) };
}

/** All that lies to one side of a ragged coast. */
function sea(dice, site, size) {
  const [far, out, ragged] = [dice.scaled(2 * size, 20_000), dice.between(-0.2, 0.5), dice.pick([0, 0.05, 0.3])];
  const coast = dice.some(7, 7, (i) => [size * (i / 3 - 0.9), size * (out + dice.between(-ragged, ragged))]);
  // prettier-ignore
  return { outline: [[-far, size * out], ...coast, [far, size * out], [far, -far], [-far, -far]].map(site.place) };
}

function island(dice, site, size) {
  const far = dice.scaled(3 * size, 20_000);
  const outline = dice.some(4, 4, (i) => [far * Math.cos((i * TURN) / 4), far * Math.sin((i * TURN) / 4)]);
  return { outline: outline.map(site.place), holes: [site.ring()] };
}

/** Each spoils a water, or takes it to a limit. */
const BLEMISHES = [
  (dice) => ({ width: dice.pick([0, -1, 1, 1000, [], [1, 1000], [1, 2, 3, 4]]) }),
  (dice) => ({ level: dice.pick([-9000, 9000, 1e9, [], [-50, 50], 300, -300]) }),
  (dice, { path }) => ({ path: path && dice.pick([path.slice(0, 1), [path[0], path[0]], [...path, path[0]], []]) }),
  (dice, { path, outline }) => ({ path: outline, outline: path }),
  (dice, { outline }) => ({ holes: outline && [outline] }),
  () => ({ fixed: true }),
];

function water(dice, site, size) {
  const { interpolation, shore } = optionsOf(dice, "Water", 0.4);
  const shape = dice.pick([river, river, river, canal, moat, lake, lake, sea, island])(dice, site, size);
  const level = dice.chance(0.15) ? dice.between(-12, 12) : undefined;
  const sound = { interpolation, shore, level, ...shape };
  return dice.chance(NASTY) ? { ...sound, ...dice.pick(BLEMISHES)(dice, sound) } : sound;
}

/** The `waters` and the `setting` of a terrain, under a site of `outlines.js` that is about `size` metres across. */
export function watersFor(dice, site, size) {
  const radius = dice.chance(0.9) ? Math.max(40, size / 2) : undefined;
  const setting = { radius, ...optionsOf(dice, "Setting", 0.05), seed: dice.whole(0, 1e6), center: site.place([0, 0]) };
  const hasSetting = dice.chance(0.4);
  const waters = dice.some(hasSetting ? 0 : 1, dice.pick([1, 1, 4]), () => water(dice, site, size));
  return { waters, setting: hasSetting ? setting : undefined };
}
