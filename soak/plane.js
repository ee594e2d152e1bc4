// The little geometry that the invariants need. It shares no code with what it checks.

const edges = (ring) => ring.map((point, i) => [point, ring[(i + 1) % ring.length]]);

export const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const perimeter = (ring) => sum(edges(ring).map(([a, b]) => distance(a, b)));

export function signedArea(ring) {
  const [x, y] = ring[0];
  return sum(edges(ring).map(([a, b]) => (a[0] - x) * (b[1] - y) - (b[0] - x) * (a[1] - y))) / 2;
}

export const area = ({ polygon, holes = [] }) => signedArea(polygon) - sum(holes.map(signedArea).map(Math.abs));

/** Metres from a point to the nearest edge of a ring. */
export function gap([x, y], ring) {
  let nearest = Infinity;
  for (const [a, b] of edges(ring)) {
    const [dx, dy, px, py] = [b[0] - a[0], b[1] - a[1], x - a[0], y - a[1]];
    const share = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy) || 0));
    nearest = Math.min(nearest, Math.hypot(px - share * dx, py - share * dy));
  }
  return nearest;
}

/** Metres by which a point lies outside a ring; 0 inside it. */
export function stray([x, y], ring) {
  const crosses = ([a, b]) => a[1] > y !== b[1] > y && x - a[0] < ((b[0] - a[0]) * (y - a[1])) / (b[1] - a[1]);
  return edges(ring).filter(crosses).length % 2 === 1 ? 0 : gap([x, y], ring);
}
