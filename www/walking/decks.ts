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

/** Metres from one roadway up to another, past which a body fits between them. */
export const HEADROOM = 2.2;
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

/** One for each roadway at a point. Where segments overlap at about one height, the nearest has it. */
export function heightsOfDecks(decks: Deck[], point: Point): number[] {
  const measured = decks.map((deck) => ({ ...deck, away: distanceToSegment(deck.line, point) }));
  const found: number[] = [];
  for (const { line, heights } of measured.filter(({ away, reach }) => away <= reach).sort((a, b) => a.away - b.away)) {
    const share = distance(line[0], nearestOn(line, point)) / (distance(...line) || 1);
    const height = heights[0] + (heights[1] - heights[0]) * share;
    if (found.every((other) => Math.abs(other - height) > HEADROOM)) found.push(height);
  }
  return found;
}
