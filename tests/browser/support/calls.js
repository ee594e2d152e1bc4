// Drawing in software takes most of a test's time, so a page whose pixels nobody looks at only counts its draw calls.

/** Runs in the page. `window.tallies` then has the calls and triangles of each frame. */
export function countCallsInsteadOfDrawing() {
  const gl = WebGL2RenderingContext.prototype;
  const { fenceSync } = gl;
  let frame = { calls: 0, triangles: 0 };
  window.tallies = [];
  gl.clear = () => {};
  gl.drawArrays = gl.drawArraysInstanced = gl.drawElements = () => void frame.calls++;
  gl.drawElementsInstanced = (_, indices, __, ___, instances) => {
    frame.calls++;
    frame.triangles += (indices / 3) * instances;
  };
  // The viewer ends each frame with a fence.
  gl.fenceSync = function (...values) {
    window.tallies.push(frame);
    frame = { calls: 0, triangles: 0 };
    return fenceSync.apply(this, values);
  };
}

export const talliesOf = (page) => page.evaluate(() => window.tallies);
