// Block outlines like those of real cities: grids, wedges, Ls, and crooked ones traced with many points.

/** The same numbers from 0 to 1 on every run: the Lehmer generator of Park and Miller. */
function randomNumbers() {
  let state = 20_240_917;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export function generatedBlocks(count) {
  const random = randomNumbers();
  const between = (low, high) => low + (high - low) * random();
  const crooked = (points) => {
    const [first, second] = [between(0, 7), between(0, 7)];
    return Array.from({ length: points }, (_, i) => {
      const angle = (i / points) * 2 * Math.PI;
      const radius = 0.5 + 0.07 * Math.sin(2 * angle + first) + 0.06 * Math.sin(5 * angle + second) + between(0, 0.002);
      return [radius * Math.cos(angle), radius * Math.sin(angle)];
    });
  };
  // prettier-ignore
  const forms = [
    () => [[0, 0], [1, 0], [1, 1], [0, 1]],
    () => [[0, 0], [1, between(-0.1, 0.1)], [between(0.7, 1.1), 1], [between(-0.1, 0.2), between(0.7, 1)]],
    () => [[0, 0], [1, 0], [between(0, 0.8), 1]],
    () => [[0, 0], [1, 0], [1, 1], [0.55, 1], [0.55, 0.5], [0, 0.5]],
    () => crooked(Math.round(between(7, 16))),
    () => crooked(Math.round(between(40, 250))),
  ];
  return Array.from({ length: count }, (_, seed) => {
    const [width, depth, turn] = [between(50, 220), between(35, 130), between(0, Math.PI)];
    const outline = forms[seed % forms.length]()
      .map(([x, y]) => [x * width, y * depth])
      .map(([x, y]) => [x * Math.cos(turn) - y * Math.sin(turn), x * Math.sin(turn) + y * Math.cos(turn)]);
    return { id: `shape-${seed}`, outline, seed };
  });
}
