// The gallery's pictures of the example pack.
import { readdirSync, readFileSync } from "node:fs";
import { loadAssets, packFromFiles } from "frontage/pack";

const FOLDER = "examples/pack";
const files = readdirSync(FOLDER).map((name) => [name, new Uint8Array(readFileSync(`${FOLDER}/${name}`))]);
const { pack } = await packFromFiles(Object.fromEntries(files));
const assets = await loadAssets(pack);
// prettier-ignore
const blocks = [
  { outline: [[0, 0], [62, 0], [62, 40], [0, 40]], seed: "a", overallInset: 3 },
  { outline: [[70, 0], [124, 0], [124, 40], [70, 40]], seed: "b", overallInset: 3 },
];

export const PACK_SCENES = {
  pack: {
    doc: { library: pack.library, blocks },
    assets,
    camera: { target: [60, 5, -8], distance: 58, azimuth: 22, elevation: 13 },
    inDocs: true,
  },
};
