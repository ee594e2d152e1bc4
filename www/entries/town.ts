// A town as an entry, and its blocks and given streets as entries within it.
import { generateTown, type BlockInput, type Point, type Street, type Town, type TownInput } from "frontage";
import { add, boundsOf, contains, distanceToBounds, toPoint } from "../editing/geometry.ts";
import { carry, readLine, readOutline } from "../editing/outline.ts";
import { BLOCK } from "./block.ts";
import { attempted, remembered, type Entry, type EntryType } from "./entry-type.ts";

/** Metres: the radius of a town that is placed with one click, and of one that gives none. */
const PLACED_RADIUS = 160;
export const USUAL_RADIUS = 250;
const MOST_RECENT = 4;

/** All that decides its layout. Blocks that are taken over are left out here, so that taking one generates nothing. */
export const layoutInput = (input: TownInput): TownInput => ({
  ...input,
  ...{ id: undefined, name: undefined, hidden: undefined, extras: undefined, takenOver: undefined },
});

const recent = new Map<string, Town>();

const layout = attempted((input: TownInput) => {
  const key = JSON.stringify(layoutInput(input));
  const town = recent.get(key) ?? generateTown(layoutInput(input));
  recent.delete(key);
  recent.set(key, town);
  for (const old of [...recent.keys()].slice(0, -MOST_RECENT)) recent.delete(old);
  return town;
});

/** With every block, taken over or not. Nothing for a town that cannot be laid out, as a link may hold. */
export const townOf = layout.result;

export const TOWN: EntryType<TownInput> = {
  list: "towns",
  noun: "Town",
  edgeUses: {},

  create: (boundary, _, seed) => ({ boundary, seed }),
  outline: ({ boundary }) => boundary && readOutline(boundary, () => "street"),
  withOutline: (input, { corners }) => ({ ...input, boundary: corners }),

  extent(input) {
    const { boundary, center = [0, 0], radius = USUAL_RADIUS } = input;
    const round = () => [-radius, radius].map((reach) => add(toPoint(center), [reach, reach]));
    return boundary?.map(toPoint) ?? townOf(input)?.boundary ?? round();
  },

  moved(input, motion) {
    const [move, isPlaced] = [carry(motion), !input.boundary && !input.streets?.length];
    return {
      ...input,
      center: input.center || isPlaced ? move(input.center ?? [0, 0]) : undefined,
      boundary: input.boundary?.map(move),
      streets: input.streets?.map((street) => STREET.moved(street, motion)),
      squares: input.squares?.map(move),
      zones: input.zones?.map((zone) => ({ ...zone, at: move(zone.at) })),
      takenOver: input.takenOver?.map(move),
    };
  },

  remembering: (input) => input,
  check: layout.check,
  buildings: () => [],
};

/** Only a way of making a town: one click, for its market. */
export const PLACED_TOWN: EntryType<TownInput> = {
  ...TOWN,
  mostCorners: 1,
  create: ([center], _, seed) => ({ center, radius: PLACED_RADIUS, seed }),
};

/** It is no list of the document: its town holds it, and checks it. */
export const STREET: EntryType<Street> = {
  list: "towns",
  noun: "Street",
  edgeUses: {},
  isLine: true,

  create: (path, _, __, isClosed) => ({ path: isClosed ? [...path, ...path.slice(0, 1)] : path, rank: "street" }),
  outline: ({ path }) => readLine(path, isLoop(path), false),
  withOutline: (input, { corners, isOpen }) => ({ ...input, path: [...corners, ...corners.slice(0, isOpen ? 0 : 1)] }),
  extent: ({ path }) => path.map(toPoint),
  moved: (input, motion) => ({ ...input, path: input.path.map(carry(motion)) }),
  remembering: (input) => input,
  check: () => undefined,
  buildings: () => [],
};

const isLoop = (path: Street["path"]) => path.length > 3 && String(path[0]) === String(path.at(-1));

export const isTown = (entry: Entry): entry is Entry<TownInput> => entry.type === TOWN;
export const isStreet = (entry: Entry): entry is Entry<Street> => entry.type === STREET;

const boundsOfBlock = remembered(({ outline }: BlockInput) => boundsOf(outline.map(toPoint)));

export function holds(block: BlockInput, point: Point): boolean {
  return distanceToBounds(boundsOfBlock(block), point) === 0 && contains(block.outline.map(toPoint), point);
}

/** Its blocks but those taken over, under the ids that scenes give them. */
export const blocksIn = remembered((town: Entry<TownInput>): Entry<BlockInput>[] => {
  const taken = town.input.takenOver?.map(toPoint) ?? [];
  const blocks = townOf(town.input)?.blocks.filter((block) => !taken.some((point) => holds(block, point))) ?? [];
  return blocks.map((input) => ({ id: `${town.id}/${input.id}`, type: BLOCK, input, town }));
});

export const streetsIn = remembered((town: Entry<TownInput>): Entry<Street>[] =>
  (town.input.streets ?? []).map((input, i) => ({ id: `${town.id}/street${i + 1}`, type: STREET, input, town })),
);

/** The entry of a scene's owners that is a town's streets, squares and wall. */
export const groundIdOf = (town: Entry): string => `${town.id}/streets`;

/** The copy of block `t/b` that is edited by hand is `t:b`, so the two never clash and each leads to the other. */
export const takenId = (id: string): string => id.replace(/\/(?=[^/]*$)/, ":");
export const untakenId = (id: string): string => id.replace(/:(?=[^:/]*$)/, "/");
