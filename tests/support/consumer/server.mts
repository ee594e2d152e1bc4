// A strict consumer in Node, with no types of the DOM.
import init, { buildScene, generateBlock, planBuilding, type BlockInput, type FrontageError } from "frontage";

await init();
const block: BlockInput = { outline: [[0, 0], [40, 0], [40, 30], [0, 30]], seed: "harbour" }; // prettier-ignore
const building = generateBlock(block).lots.find((lot) => lot.building)?.building;
const rooms: number = building ? planBuilding(building).floors.flatMap((floor) => floor.rooms).length : 0;
const triangles: number = buildScene({ blocks: [block] }).stats.triangles;

let refused = "";
try {
  // @ts-expect-error There is no such method.
  generateBlock({ ...block, method: "guesswork" });
} catch (error) {
  refused = (error as FrontageError).path;
}
console.log(JSON.stringify({ rooms, triangles, refused }));
