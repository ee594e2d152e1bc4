// Makes a failing call as small as it can be while it still fails in the same way.

/** Milliseconds. */
const PATIENCE = 20_000;

function* simpler(value) {
  if (typeof value === "number") {
    yield* [1, 100, 10_000].map((steps) => Math.round(value * steps) / steps).filter((it) => it !== value);
  } else if (Array.isArray(value)) {
    if (typeof value[0] !== "number") for (const i of value.keys()) yield value.toSpliced(i, 1);
    for (const [i, item] of value.entries()) for (const less of simpler(item)) yield value.with(i, less);
  } else if (typeof value === "object" && value !== null) {
    const entries = Object.entries(value);
    for (const i of entries.keys()) yield Object.fromEntries(entries.toSpliced(i, 1));
    for (const [name, field] of entries) for (const less of simpler(field)) yield { ...value, [name]: less };
  }
}

export function shrink([name, ...args], stillFails) {
  const deadline = performance.now() + PATIENCE;
  for (let isSmaller = true; isSmaller;) {
    isSmaller = false;
    for (const less of simpler(args)) {
      if (performance.now() > deadline) break;
      if (!stillFails([name, ...less])) continue;
      [args, isSmaller] = [less, true];
      break;
    }
  }
  return [name, ...args];
}
