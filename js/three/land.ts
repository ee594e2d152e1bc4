// How far a terrain's land reaches, and the haze that hides where it ends.
import { Box3, Color, Fog, Vector3 } from "three";
import type { Scene } from "../core/core.js";
import { landAmong } from "../land.js";

/** The page's afternoon haze, in linear light. */
const HAZE = new Color(0.62, 0.68, 0.65);
/** The shares of the way to the land's nearest edge at which the haze starts, and is whole. That edge is ragged. */
const [CLEAR_UNTIL, WHOLE_AT] = [0.1, 0.85];

/** Nothing for a scene without land. Ground is merged, and the woods stand within it. */
export function landBox({ batches, owners }: Scene): Box3 | undefined {
  const isLand = landAmong(owners);
  const box = new Box3();
  const point = new Vector3();
  for (const { positions, ownerRanges } of isLand.includes(true) ? batches : []) {
    if (!ownerRanges?.some((owner, i) => i % 2 === 1 && isLand[owner])) continue;
    for (let first = 0; first < positions.length; first += 3) box.expandByPoint(point.fromArray(positions, first));
  }
  return box.isEmpty() ? undefined : box;
}

/** For an eye near the middle of the land. */
export function hazeOver(land: Box3): Fog {
  const { x, z } = land.getSize(new Vector3());
  const edge = Math.min(x, z) / 2;
  return new Fog(HAZE, CLEAR_UNTIL * edge, WHOLE_AT * edge);
}
