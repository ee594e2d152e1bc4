import init, { planBuilding } from "frontage";
import { packFromFiles } from "frontage/pack";

async function answer(): Promise<string> {
  await init();
  const response = await fetch(new URL("./draco.glb", import.meta.url));
  const { pack } = await packFromFiles({ "pane.glb": new Uint8Array(await response.arrayBuffer()) });
  return `${planBuilding({ kind: "smithy" }).kind}, ${pack.library.parts?.pane?.size?.[1]?.toFixed(1)}`;
}

// No top-level await, which Vite's default format for workers lacks.
void answer()
  .catch(String)
  .then((text) => postMessage(text));
