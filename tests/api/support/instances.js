// The instances of a scene's batches, as boxes in the scene's coordinates.
import { Box3, Matrix4, Vector3 } from "three";

export const namesIn = (scene) => scene.batches.map((batch) => batch.name);

/** Each with its `owner`, its `scale` along its own axes, its `box`, and the way that its `front` faces. */
export function instancesOf(scene, name) {
  return scene.batches
    .filter((batch) => batch.name === name)
    .flatMap((batch) =>
      Array.from(batch.owners, (owner, index) => {
        const matrix = new Matrix4().fromArray(batch.matrices, 16 * index);
        return {
          owner: scene.owners[owner],
          color: [...batch.colors.subarray(3 * index, 3 * index + 3)],
          scale: new Vector3().setFromMatrixScale(matrix).toArray(),
          pivot: new Vector3().setFromMatrixPosition(matrix),
          front: new Vector3(0, 0, 1).transformDirection(matrix),
          box: new Box3().setFromArray(batch.positions).applyMatrix4(matrix),
        };
      }),
    );
}

export const isUnscaled = ({ scale }) => scale.every((factor) => Math.abs(factor - 1) < 1e-4);
