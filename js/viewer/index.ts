// The viewer's entry: a second wasm module, so that callers of the generators alone download no renderer.
import { outsideViteCache } from "../address.js";
import instantiate, { Renderer } from "../renderer/renderer.js";
import { CanvasViewer } from "./canvas-viewer.js";
import type { Viewer, ViewerOptions } from "./types.js";

export type * from "./types.js";

let loading: Promise<unknown> | undefined;

/** Fills `container` with a canvas that draws scenes. Rejects if the browser has no WebGL2. */
export async function createViewer(container: HTMLElement, options: ViewerOptions = {}): Promise<Viewer> {
  const wasm = outsideViteCache(new URL("../renderer/renderer_bg.wasm", import.meta.url));
  await (loading ??= instantiate({ module_or_path: wasm }).catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: false, antialias: true });
  if (!context) {
    throw new Error("The 3D view needs WebGL2, which this browser lacks or has turned off.");
  }
  container.append(canvas);
  return new CanvasViewer(canvas, context, new Renderer(context), options);
}
