// The parts of a scene that stop the walker, and that no building's plan accounts for.
import type { Batch, Owner, Scene } from "frontage";
import { BUILDING } from "../entries/building.ts";
import type { Entry } from "../entries/index.ts";

/** Only the shape of a batch, so that the rest of its scene can be freed. */
export interface Solid extends Pick<Batch, "positions" | "indices" | "matrices" | "owners" | "ownerRanges"> {
  /** For each owner of the scene, whether its share of the batch counts. */
  stops: boolean[];
}

const WALLING: Owner["part"][] = ["wall", "door", "window"];
const GARDEN: Owner["part"][] = ["lot", "yard"];

/**
 * Infill, brick walls, town walls, a user's own houses, buildings without rooms, and garden walls and fences. `entries`
 * are the scene's.
 */
export function solidsOf(scene: Scene, entries: Entry[]): Solid[] {
  // The scene knows which have no rooms, which spares planning each building again.
  const roomless = scene.warnings.filter(({ code }) => code === "massingOnly");
  const isPlanned = ({ id, type }: Entry) =>
    type === BUILDING && !roomless.some(({ message }) => message.startsWith(`${id}: `));
  const planned = new Set(entries.filter(isPlanned).map(({ id }) => id));
  const isWalling = ({ part }: Owner) => WALLING.includes(part);
  const isUnplanned = (owner: Owner) => isWalling(owner) && owner.lot === null && !planned.has(owner.entry);
  const ofModels = scene.owners.map(isWalling);
  const ofPieces = scene.owners.map(isUnplanned);
  const ofEnclosures = scene.owners.map((owner) => isUnplanned(owner) || GARDEN.includes(owner.part));

  return scene.batches.flatMap(({ name, model, positions, indices, matrices, owners, ownerRanges }) => {
    // A garden's walls are merged. Of its instances, all but the fence are plants and things.
    const stops = model ? ofModels : ownerRanges || name === "fence" ? ofEnclosures : ofPieces;
    const isSolid =
      ownerRanges?.some((owner, i) => i % 2 === 1 && stops[owner]) ?? owners.some((owner) => stops[owner]);
    return isSolid ? { positions, indices, matrices, owners, ownerRanges, stops } : [];
  });
}
