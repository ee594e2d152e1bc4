// Memory, and what a visitor downloads.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { printTable } from "./timing.js";

/** Initialises the package and returns its wasm's memory, which it does not export. */
export async function loadCore() {
  const { default: init } = await import("frontage");
  const { instantiate } = WebAssembly;
  let loaded;
  WebAssembly.instantiate = async (...args) => (loaded = await instantiate(...args));
  await init();
  WebAssembly.instantiate = instantiate;
  return loaded.instance.exports.memory;
}

export function printMemory(memory) {
  // Wasm memory never shrinks, so its size now is its peak.
  printTable("Peak memory", [
    { "": "the core's wasm", MB: (memory.buffer.byteLength / 1e6).toFixed(1) },
    { "": "the whole process", MB: ((process.resourceUsage().maxRSS * 1024) / 1e6).toFixed(1) },
  ]);
}

export function printSizes() {
  const site = existsSync("dist") ? readdirSync("dist", { recursive: true, withFileTypes: true }) : [];
  const downloads = {
    "core wasm": ["pkg/core/core_bg.wasm"],
    "viewer wasm": ["pkg/renderer/renderer_bg.wasm"],
    "the whole site": site.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name)),
  };
  const kilobytes = (files) => Math.round(files.reduce((sum, bytes) => sum + bytes.length, 0) / 1000);
  const rows = Object.entries(downloads).flatMap(([name, paths]) => {
    const files = paths.filter(existsSync).map((path) => readFileSync(path));
    const gzipped = files.map((bytes) => gzipSync(bytes, { level: 9 }));
    return files.length > 0 ? { "": name, kB: kilobytes(files), "gzipped kB": kilobytes(gzipped) } : [];
  });
  printTable("Size", rows);
}
