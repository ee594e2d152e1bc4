// A document's terrain, as its towns are laid out on it and as it is edited.
//
// A town's streets depend on the terrain, and all that the page knows of a town follows from its input alone. So an
// entry's input is lent the document's terrain, which is taken away again before the input goes back into a document.
import { groundAt, type Document, type Mark, type Point, type Terrain, type TownInput } from "frontage";
import { remembered, type EntryInput } from "./entry-type.ts";

/** The entry of a scene's owners that is the land round the others. */
export const LAND = "terrain";

const lentTerrains = new WeakSet<Terrain>();
const borrowers = new WeakMap<EntryInput, TownInput>();
let grids = 0;
const numberOf = remembered<object, number>(() => ++grids);

const isLent = ({ terrain }: TownInput) => terrain !== undefined && lentTerrains.has(terrain);

const lender = remembered((terrain: Terrain) =>
  remembered((town: TownInput): TownInput => {
    // Later marks move no street, so sculpting does not lay the town out again.
    const marks = terrain.marks?.slice(0, town.followsMarks) ?? [];
    const followed = { ...terrain, horizon: undefined, marks };
    const standing = { ...town, terrain: followed };
    lentTerrains.add(followed);
    borrowers.set(standing, town);
    return standing;
  }),
);

export const withLentTerrain = (town: TownInput, terrain: Terrain): TownInput => lender(terrain)(town);

export const hasLentTerrain = (input: EntryInput): boolean => isLent(input);

/** As a document holds it. One that has not changed is the very one that it held before. */
export function withoutLentTerrain<Input extends EntryInput>(input: Input): Input {
  return (borrowers.get(input) as Input | undefined) ?? (isLent(input) ? { ...input, terrain: undefined } : input);
}

/** Equal for terrains that look alike. A grid may run to megabytes, so it goes by a number. */
export const textOfTerrain = remembered((terrain: Terrain) =>
  JSON.stringify({ ...withUnnamedWaters(terrain), grid: terrain.grid && numberOf(terrain.grid) }),
);

export function withUnnamedWaters(terrain: Terrain): Terrain {
  return { ...terrain, waters: terrain.waters?.map((water) => ({ ...water, name: undefined })) };
}

/** Equal for inputs that give the same with one library. A lent terrain has just the marks that its town follows. */
export function textOfInput(input: EntryInput): string {
  const { terrain } = input as TownInput;
  const lent = terrain && isLent(input) && { terrain: textOfTerrain(terrain), followsMarks: undefined };
  return JSON.stringify({ ...input, ...lent, library: undefined });
}

/** The heights of the land before any street is cut into it, which lays no town out. */
export function landHeights(terrain: Terrain | undefined, points: Point[]): number[] {
  return terrain ? groundAt({ terrain: { ...terrain, streets: [] } }, points) : points.map(() => 0);
}

/** A terrain that is left with nothing goes. */
export function withTerrain(doc: Document, change: Partial<Terrain>): Document {
  const terrain = { ...doc.terrain, ...change };
  if (terrain.waters?.length === 0) delete terrain.waters;
  const marks = terrain.marks?.length ?? 0;
  const hasGround =
    terrain.relief ?? terrain.grid ?? terrain.waters ?? terrain.setting ?? (marks > 0 || terrain.streets);
  // A town that follows more marks than there are would be laid out anew by the next ones.
  const isAhead = ({ followsMarks }: TownInput) => followsMarks !== undefined && followsMarks >= marks;
  const towns = withTowns(doc, (town) => (isAhead(town) ? { ...town, followsMarks: undefined } : town));
  return { ...doc, ...towns, terrain: hasGround ? terrain : undefined };
}

/** The towns keep the streets that they have. */
export function withMark(doc: Document, mark: Mark): Document {
  const marks = doc.terrain?.marks ?? [];
  const isPinned = ({ followsMarks = Infinity }: TownInput) => followsMarks <= marks.length;
  const towns = withTowns(doc, (town) => (isPinned(town) ? town : { ...town, followsMarks: marks.length }));
  return { ...doc, ...towns, terrain: { ...doc.terrain, marks: [...marks, mark] } };
}

/** The marks that were made since a town's streets grew. */
export const marksIgnoredBy = ({ followsMarks = Infinity }: TownInput, terrain?: Terrain): number =>
  Math.max((terrain?.marks?.length ?? 0) - followsMarks, 0);

function withTowns({ towns }: Document, change: (town: TownInput) => TownInput): Pick<Document, "towns"> {
  const changed = towns?.map(change);
  return changed?.some((town, i) => town !== towns?.[i]) ? { towns: changed } : {};
}
