// Water made by hand round the boxes of boxes.js. This function runs inside the page.

/**
 * Adds `withWater(options)`, which gives a scene of the two boxes standing in water at the level 1. Its sandy bed falls from
 * the shore at z = -20 to 5 m deep at z = 0. With `reach`, it is a terrain's land, and the water a sea to the south.
 */
export function installPond() {
  /** A strip from west to east for each two rows of `[z, y]`. */
  const sheet = (material, color, owner, halfWidth, rows) => ({
    material,
    positions: Float32Array.from(rows.flatMap(([z, y]) => [-halfWidth, y, z, halfWidth, y, z])),
    normals: Float32Array.from(rows.flatMap(() => [0, 1, 0, 0, 1, 0])),
    indices: Uint32Array.from(rows.slice(1).flatMap((_, row) => [0, 2, 1, 1, 2, 3].map((corner) => 2 * row + corner))),
    matrices: Float32Array.of(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1),
    colors: Uint8Array.from(color),
    owners: Uint32Array.of(owner),
    ownerRanges: Uint32Array.of(0, owner),
  });
  window.withWater = ({ reach } = {}) => {
    const [entry, far] = reach ? ["terrain", reach] : ["pond", 60];
    const owners = ["ground", "water"].map((part) => ({ entry, lot: null, floor: null, part }));
    // prettier-ignore
    const sheets = [
      sheet("plain", [220, 190, 130], 2, far, [[-far, 2], [-24, 2], [0, -4], [far, -4]]),
      sheet("water", [30, 100, 110], 3, far, [[-20, 1], [far, 1]]),
    ];
    const boxOwners = window.scene.owners.map((owner) => ({ ...owner, lot: null, floor: null }));
    return { owners: [...boxOwners, ...owners], batches: [...window.scene.batches, ...sheets] };
  };
}
