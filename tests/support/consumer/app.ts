// A strict consumer in a page, which uses every entry and a worker.
import init, { buildScene, type Owner } from "frontage";
import { ownerOf, toThree, type SceneGroup } from "frontage/three";
import { createViewer, type Viewer } from "frontage/viewer";
import { createWorker } from "frontage/worker";
import { Raycaster, Vector3 } from "three";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
const fromWorker = new Promise<string>((resolve) => (worker.onmessage = ({ data }) => resolve(String(data))));

await init();
const home = { buildings: [{ id: "home", kind: "cottage", shape: "block" as const }] };
const scene: ReturnType<typeof buildScene> = await createWorker().buildScene(home, { detail: "massing" });
const viewer: Viewer = await createViewer(document.body, { quality: 0 });
viewer.destroy();

const group: SceneGroup = toThree(scene);
const hits = new Raycaster(new Vector3(0, 50, 0), new Vector3(0, -1, 0)).intersectObject(group);
const owner: Owner | undefined = ownerOf(hits[0]);
group.dispose();
document.title = `${owner?.entry} ${owner?.part}, ${await fromWorker}`;
