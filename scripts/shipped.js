// The code of others that is compiled into the wasm modules or bundled into the page.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root } from "./shell.js";

const TARGET = "wasm32-unknown-unknown";
/** Its `virtual:` module ships, and brings in Workbox. What the plugin itself depends on only builds. */
const PLUGIN = "vite-plugin-pwa";
const OF_PLUGIN = [PLUGIN, "workbox-window", "workbox-precaching"];

const cargo = (...args) => execFileSync("cargo", [...args, "--locked"], { encoding: "utf8", maxBuffer: 1e8 });
const read = (...path) => readFileSync(join(root, ...path), "utf8");
const inOrder = (list) => list.sort((a, b) => (`${a.name} ${a.version}` < `${b.name} ${b.version}` ? -1 : 1));

/** Macros and build scripts leave none of their own code in a module. */
export function shippedCrates() {
  const tree = cargo("tree", "--workspace", "--target", TARGET, "--edges", "normal,no-proc-macro", "--prefix", "none");
  const linked = new Set(tree.match(/^\S+ v\S+/gm));
  const { packages } = JSON.parse(cargo("metadata", "--format-version", "1", "--filter-platform", TARGET));
  const crates = packages.filter(({ name, version, source }) => source && linked.has(`${name} v${version}`));
  return inOrder(crates.map((crate) => ({ ...crate, folder: dirname(crate.manifest_path) })));
}

/** Those that www/ and the readers of packs and maps import, and all that they depend on. */
export function shippedPackages() {
  const filesIn = (folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file));
  const sources = ["www", "js/pack", "js/files"].flatMap(filesIn).filter((file) => /\.tsx?$/.test(file));
  const imported = sources.flatMap((file) => read(file).match(/(?<=from "|import\(?\s*")(@[\w-]+\/)?\w[\w-]*/g));
  const names = new Set([...imported.filter((name) => name && !["frontage", "virtual"].includes(name)), ...OF_PLUGIN]);
  const packages = [];
  for (const name of names) {
    const { version, license, author, dependencies } = JSON.parse(read("node_modules", name, "package.json"));
    const authors = author ? [author.name ?? author] : [];
    packages.push({ name, version, license, authors, folder: join(root, "node_modules", name) });
    if (name !== PLUGIN) for (const dependency of Object.keys(dependencies ?? {})) names.add(dependency);
  }
  return inOrder(packages);
}
