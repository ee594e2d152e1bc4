import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let dist/ be served from any folder.
  base: "./",
  // The theme button works through light-dark(), which older targets would have compiled away.
  build: { target: ["chrome123", "firefox125", "safari17.5"] },
  worker: { format: "es" },
  optimizeDeps: { entries: ["index.html"] },
  server: { watch: { ignored: ["**/target/**"] } },
});
