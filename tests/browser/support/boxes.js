// A scene made by hand, since the viewer knows only batches. These functions run inside the page.

/** Adds `mount(options)`, which shows a red and a blue box, 10 m high and 20 m apart, in a new 240 by 160 viewer. */
export async function installBoxes() {
  const { createViewer } = await import("/package/viewer/index.js");
  const [positions, normals, indices] = [[], [], []];
  for (const axis of [0, 1, 2]) {
    for (const sign of [1, -1]) {
      const rolled = (vector) => vector.map((_, i) => vector[(i + 3 - axis) % 3]);
      indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => positions.length / 3 + corner));
      for (const [u, v] of [
        [-1, -1],
        [1, -1],
        [1, 1],
        [-1, 1],
      ]) {
        positions.push(...rolled([sign, u * sign, v]));
        normals.push(...rolled([sign, 0, 0]));
      }
    }
  }
  const placedAt = (x) => [3, 0, 0, 0, 0, 5, 0, 0, 0, 0, 3, 0, x, 5, 0, 1];
  window.scene = {
    owners: [{ entry: "red" }, { entry: "blue" }],
    batches: [
      {
        positions: Float32Array.from(positions),
        normals: Float32Array.from(normals),
        indices: Uint32Array.from(indices),
        matrices: Float32Array.from([-10, 10].flatMap(placedAt)),
        colors: Uint8Array.of(220, 40, 40, 40, 40, 220),
        owners: Uint32Array.of(0, 1),
      },
    ],
  };
  window.mount = async (options) => {
    const container = document.body.appendChild(document.createElement("div"));
    container.style.cssText = "width: 240px; height: 160px";
    const viewer = await createViewer(container, { quality: 2, ...options });
    viewer.setScene(window.scene);
    viewer.camera = { target: [0, 0, 0], distance: 60, azimuth: 0, elevation: 89 };
    await viewer.drawn();
    return viewer;
  };
}
