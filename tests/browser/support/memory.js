// What a page holds, and a loop that regenerates a scene in it. For a short test and for `npm run bench -- leaks`.

/** Runs in the page, before its scripts. `held()` then gives its live WebGL objects and its wasm memories' sizes. */
export function watchMemory() {
  const gl = WebGL2RenderingContext.prototype;
  const [buffers, others, memories] = [new Map(), new Set(), {}];
  const after = (name, note) => {
    const call = gl[name];
    gl[name] = function (...values) {
      const result = call.apply(this, values);
      note(values, result);
      return result;
    };
  };
  const bound = {};
  after("createBuffer", (_, buffer) => buffers.set(buffer, 0));
  after("bindBuffer", ([target, buffer]) => (bound[target] = buffer));
  after("bufferData", ([target, data]) => buffers.set(bound[target], data.byteLength ?? data));
  after("deleteBuffer", ([buffer]) => buffers.delete(buffer));
  for (const kind of ["Texture", "Framebuffer", "Renderbuffer", "VertexArray", "Program"]) {
    after(`create${kind}`, (_, made) => others.add(made));
    after(`delete${kind}`, ([gone]) => others.delete(gone));
  }

  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = async (response, imports) => {
    const loaded = await instantiateStreaming(response, imports);
    memories[/(\w+)_bg/.exec(response.url)[1]] = loaded.instance.exports.memory;
    return loaded;
  };

  window.held = () => ({
    core: memories.core.buffer.byteLength,
    renderer: memories.renderer.buffer.byteLength,
    buffers: buffers.size,
    bufferBytes: [...buffers.values()].reduce((sum, bytes) => sum + bytes, 0),
    otherObjects: others.size,
  });
}

/**
 * Runs in an empty page. Adds `regenerate(from, to, drawEvery)`, in which each number is the seed of another document,
 * and `showNothing()`. The documents take turns in three chunks, and one in ten is refused.
 */
export async function installRegeneration() {
  const [{ default: init, buildScene, kinds, styles }, { createViewer }] = await Promise.all(
    ["index", "viewer/index"].map((name) => import(`/package/${name}.js`)),
  );
  await init();
  const container = document.body.appendChild(document.createElement("div"));
  container.style.cssText = "width: 64px; height: 64px";
  const viewer = await createViewer(container, { quality: 2 });
  const [kindNames, styleNames] = [kinds(), styles()].map(Object.keys);
  const inTurn = (list, seed) => list[seed % list.length];

  // prettier-ignore
  function callFor(seed) {
    const [size, style] = [14 + (seed % 13), inTurn(styleNames, Math.floor(seed / 10))];
    const [outline, path] = [[[0, 0], [size, 0], [size, 14], [0, 16]], [[0, 0], [size, 3]]];
    const building = { kind: inTurn(kindNames, Math.floor(seed / 10)), style, seed };
    return inTurn([
      [{ blocks: [{ outline, seed }] }, "exterior"],
      [{ blocks: [{ outline, seed }] }, "massing"],
      [{ buildings: [building] }, "exterior"],
      [{ buildings: [building] }, "massing"],
      [{ buildings: [{ ...building, kind: "cottage" }] }, "interior"],
      [{ rows: [{ street: path, seed }] }, "massing"],
      [{ sidewalks: [{ path, seed }] }, "exterior"],
      [{ brickWalls: [{ path, seed, height: 1 }] }, "bricks"],
      [{ towns: [{ seed, radius: 60 }] }, "massing"],
      [{ blocks: [{ outline, lotWidth: -seed }] }, "exterior"],
    ], seed);
  }

  window.regenerate = async (from, to, drawEvery) => {
    for (let seed = from; seed < to; seed++) {
      const [doc, detail] = callFor(seed);
      try {
        viewer.setChunk(`chunk ${seed % 3}`, buildScene(doc, { detail }));
      } catch (error) {
        if (error.name !== "FrontageError") throw error;
      }
      if (seed % drawEvery > 0 && seed < to - 1) continue;
      viewer.setOverlays([{ style: "line", color: [255, 255, 255], width: 1, paths: [[[0, 0, 0], [seed, 0, 1]]] }]); // prettier-ignore
      viewer.frame();
      await viewer.drawn();
    }
  };
  window.showNothing = () => {
    for (const chunk of [0, 1, 2]) viewer.setChunk(`chunk ${chunk}`, undefined);
    return viewer.drawn();
  };
}
