// npm start [-- --quick] [options for Vite]: builds the package and serves the page, reloading it as www/ changes.
import { buildPackage } from "./package.js";
import { runPackage, say } from "./shell.js";

const args = process.argv.slice(2);

await buildPackage({ quick: args.includes("--quick"), shrink: false });
say("Serving the page (Ctrl+C stops it)");
const opensBrowser = process.stdout.isTTY ? ["--open"] : [];
runPackage("vite/bin/vite.js", ["--clearScreen=false", ...opensBrowser, ...args.filter((arg) => arg !== "--quick")]);
