// node scripts/example-pack.js: writes examples/pack, a seaside town of enamel and portholes. It needs a build.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import init from "frontage";
import { libraryText } from "./example-pack/library.js";
import { meshFiles } from "./example-pack/meshes.js";
import { textureFiles } from "./example-pack/textures.js";

const FOLDER = "examples/pack";

await init();
const files = { ...(await meshFiles()), ...textureFiles(), "library.json": await libraryText() };
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [name, contents] of Object.entries(files)) writeFileSync(`${FOLDER}/${name}`, contents);
