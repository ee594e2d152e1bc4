// Builds the page into dist/, from the package in pkg/.
import { runPackage, say } from "./shell.js";

export function buildSite() {
  say("Bundling the page into dist/");
  runPackage("vite/bin/vite.js", ["build"]);
}
