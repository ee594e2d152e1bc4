import init, { planBuilding } from "frontage";

// No top-level await, which Vite's default format for workers lacks.
void init().then(() => postMessage(planBuilding({ kind: "smithy" }).kind));
