import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  // Floor plans and the contact sheet are pictures made in the page.
  "img-src 'self' blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
];

/** For the built page only: the development server injects styles. */
const contentSecurityPolicy = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      /<meta charset.*/,
      `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY.join("; ")}" />`,
    ),
};

/** Writes sw.js, which keeps every file of one release. www/persistence/offline.ts starts it. */
const precache = VitePWA({
  manifest: false,
  injectRegister: false,
  workbox: {
    globPatterns: ["**/*"],
    // A quick build's wasm is far over the default.
    maximumFileSizeToCacheInBytes: 50e6,
    ignoreURLParametersMatching: [/./],
    // Other pages under the site's folder are not ours to answer for.
    navigateFallback: null,
    // Workers and exports load late, so the very first visit needs the cache too.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  // Relative addresses let dist/ be served from any folder.
  base: "./",
  plugins: [contentSecurityPolicy, precache],
  build: {
    // The theme button works through light-dark(), which older targets would have compiled away.
    target: ["chrome123", "firefox125", "safari17.5"],
    // The policy allows no data: address.
    assetsInlineLimit: 0,
  },
  worker: { format: "es" },
  optimizeDeps: { entries: ["index.html"] },
  server: { watch: { ignored: ["**/target/**"] } },
});
