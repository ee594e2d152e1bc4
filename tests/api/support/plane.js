// Points on the ground, and where a scene's instances stand on it.
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
export const distance = (a, b) => Math.hypot(...minus(a, b));

export const edgesOf = (ring) => ring.map((corner, i) => [ring.at(i - 1), corner]);

export function isInside(ring, [x, y]) {
  const passesEast = ([a, b]) => a[1] > y !== b[1] > y && x < a[0] + ((y - a[1]) / (b[1] - a[1])) * (b[0] - a[0]);
  return edgesOf(ring).filter(passesEast).length % 2 === 1;
}

/** A point as metres along a line from its start, and to its left. */
export function alongAndLeft([a, b], point) {
  const [[east, north], [x, y]] = [minus(b, a).map((it) => it / distance(a, b)), minus(point, a)];
  return [east * x + north * y, east * y - north * x];
}

/** Of the instances of one piece that belong to a street or a sidewalk. */
export function placesOnStreet({ batches, owners, origin }, name) {
  return batches
    .filter((batch) => batch.name === name)
    .flatMap(({ matrices, owners: ownerOf }) =>
      [...ownerOf].flatMap((owner, i) =>
        owners[owner].part === "ground" ? [[origin[0] + matrices[16 * i + 12], origin[1] - matrices[16 * i + 14]]] : [],
      ),
    );
}
