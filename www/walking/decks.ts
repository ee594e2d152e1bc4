// The roadways of a town that has bridges or tunnels, which the world's surfaces leave out.
import type { Point, Segment, TownInput } from "frontage";
import { boundsOf, distance, distanceToSegment, grown, meet, nearestOn } from "../editing/geometry.ts";
import { remembered, type Entry } from "../entries/entry-type.ts";
import { hasBridges, townOf } from "../entries/town.ts";

/** One segment of a street. */
export interface Deck {
  line: Segment;
  heights: [from: number, to: number];
  /** Metres from its middle line to its parapets. */
  reach: number;
}

/** Metres through a parapet. */
const PARAPET = 0.35;
/** Metres from the heights of a town without terrain, which are those of its lots, down to its roadways. */
const KERB = 0.15;

/** An entry's input has only the marks that moved its streets, and all of them regrade those. */
const decksOf = remembered(({ input, terrain = input.terrain }: Entry<TownInput>): Deck[] => {
  const streets = townOf(terrain === input.terrain ? input : { ...input, terrain })?.streets ?? [];
  return streets.flatMap(({ path, heights, stepped, width }) =>
    path.slice(1).flatMap((to, i): Deck[] => {
      const [low = 0, high = 0] = heights.slice(i, i + 2).map((height) => height - (terrain ? 0 : KERB));
      return stepped[i] ? [] : [{ line: [path[i] ?? to, to], heights: [low, high], reach: width / 2 - PARAPET }];
    }),
  );
});

export function decksIn(town: Entry<TownInput>, box: Segment): Deck[] {
  return hasBridges(town) ? decksOf(town).filter(({ line, reach }) => meet(grown(boundsOf(line), reach), box)) : [];
}

/** Nothing beside it. */
export function heightOnDeck({ line, heights: [from, to], reach }: Deck, point: Point): number | undefined {
  if (distanceToSegment(line, point) > reach) return undefined;
  return from + ((to - from) * distance(line[0], nearestOn(line, point))) / (distance(...line) || 1);
}
