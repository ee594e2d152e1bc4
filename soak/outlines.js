// Hostile geometry: slivers, spikes, exact ties, collinear runs and huge coordinates.

const TURN = 2 * Math.PI;
const polar = (angle, radius) => [radius * Math.cos(angle), radius * Math.sin(angle)];
const lerp = (a, b, share) => a.map((value, axis) => value + (b[axis] - value) * share);
// prettier-ignore
const box = (width, depth) => [[0, 0], [width, 0], [width, depth], [0, depth]];

function star(dice, size, roughness) {
  const count = dice.whole(3, 14);
  const corner = (i) => polar(((i + dice.between(0, 0.8)) * TURN) / count, size * dice.between(1 - roughness, 1));
  return dice.some(count, count, corner).map((point) => point.map((value) => value / 2));
}

/** Columns of whole metres, so that edges tie exactly and line up. */
function skyline(dice, size) {
  const step = Math.max(1, Math.round(size / dice.whole(3, 9)));
  const heights = dice.some(2, 7, () => step * dice.whole(1, 5));
  const top = heights.flatMap((height, i) => [i, i + 1].map((column) => [column * step, height]));
  return [[0, 0], [heights.length * step, 0], ...top.reverse()];
}

/** Two rooms and a neck between them. */
function dumbbell(dice, size) {
  const [third, neck] = [size / 3, dice.scaled(0.001, size / 3)];
  const side = [0, third, third, 2 * third, 2 * third, size].map((x, i) => [x, i === 2 || i === 3 ? neck / 2 : third]);
  return [...side.map(([x, y]) => [x, -y]), ...side.reverse()];
}

function regular(dice, size) {
  const count = dice.pick([3, 4, 5, 6, 8, 12, 60]);
  return dice.some(count, count, (i) => polar((i * TURN) / count, size / 2));
}

const FORMS = [
  (dice, size) => star(dice, size, 0.3),
  (dice, size) => star(dice, size, 0.9),
  (dice, size) => box(Math.round(size), Math.round(size * dice.pick([1, 0.5, 0.75]))),
  (dice, size) => box(size, dice.scaled(0.001, size)),
  (dice, size) => box(size, dice.scaled(0.01, size)).slice(0, 3),
  skyline,
  dumbbell,
  regular,
];

/** Each takes an edge, and gives points to put on it. */
const BLEMISHES = [
  function collinearRun(dice, a, b) {
    const count = dice.whole(1, 20);
    return dice.some(count, count, (i) => lerp(a, b, (i + 1) / (count + 1)));
  },
  function spike(dice, a, b) {
    const [half, reach] = [dice.scaled(1e-6, 0.1), dice.between(-0.3, 1)];
    const [x, y] = lerp(a, b, 0.5);
    return [lerp(a, b, 0.5 - half), [x + (b[1] - a[1]) * reach, y - (b[0] - a[0]) * reach], lerp(a, b, 0.5 + half)];
  },
  function nearTwin(dice, a) {
    const apart = dice.pick([0, 1e-9, 1e-4, 1e-3, 0.02]);
    return [a.map((value) => value + dice.between(-apart, apart))];
  },
  function tremor(dice, a, b) {
    const shake = dice.scaled(1e-5, 0.3);
    return dice.some(8, 8, (i) => lerp(a, b, (i + 1) / 9).map((value) => value + dice.between(-shake, shake)));
  },
];

function blemished(dice, points) {
  return points.flatMap((point, i) => {
    const next = points[(i + 1) % points.length];
    return dice.chance(0.6 / points.length) ? [point, ...dice.pick(BLEMISHES)(dice, point, next)] : [point];
  });
}

function walk(dice, size) {
  let [at, heading] = [[0, 0], 0];
  const turn = () => (dice.chance(0.3) ? (dice.pick([0, 1, 45, 90, 135, 179, 180]) * TURN) / 360 : dice.between(0, 1));
  const step = () => {
    heading += turn() * dice.pick([-1, 1]);
    const length = dice.chance(0.12) ? dice.scaled(1e-4, 2) : size * dice.between(0.1, 0.5);
    return (at = polar(heading, length).map((value, axis) => value + at[axis]));
  };
  return [at, ...dice.some(1, 7, step)];
}

/** Makes the geometry of one case, all of it turned and moved alike. `size` is in metres. */
export function siteFor(dice, size) {
  const angle = dice.pick([0, 0, TURN / 4, TURN / 8, 1e-6, dice.between(0, TURN), dice.between(0, TURN)]);
  // prettier-ignore
  const [east, north] = dice.pick([[0, 0], [0, 0], [-size / 2, -size / 2], [652_000.123, 6_861_000.987], [-9e7, 9e7]]);
  const [cos, sin] = polar(angle, 1);
  const place = ([x, y]) => [east + x * cos - y * sin, north + x * sin + y * cos];
  const near = () => [dice.between(-0.3, 0.7) * size, dice.between(-0.3, 0.7) * size];
  const ring = (across) => blemished(dice, dice.pick(FORMS)(dice, across));
  const moved = (points, [dx, dy]) => points.map(([x, y]) => place([x + dx, y + dy]));
  return {
    place,
    point: () => place(near()),
    ring: () => (dice.chance(0.5) ? ring(size) : ring(size).reverse()).map(place),
    patch: () => moved(ring(size * dice.between(0.05, 0.3)), near()),
    path: () => moved(blemished(dice, walk(dice, size)), dice.chance(0.5) ? [0, 0] : near()),
  };
}
