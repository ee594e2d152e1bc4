// npm run bench [-- --data <folder>] [--beside <tarball>] [--no-build] [--cpu] [suite...]: times the released wasm in Node.
import { readFileSync } from "node:fs";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { buildPackage } from "../scripts/package.js";
import { fail } from "../scripts/shell.js";
import { buildSite } from "../scripts/site.js";
import { loadCore, printMemory, printSizes } from "./footprint.js";
import { generatedBlocks } from "./shapes.js";
import { useProcessorTime } from "./timing.js";

const SUITES =
  "blocks plans towers scenes edits rows sidewalks bricks towns hills water maps models tabletop leaks limits".split(
    " ",
  );
const USAGE = `Usage: npm run bench -- [--data <folder with blocks.json>] [--beside <tarball of a release>] [--no-build] [--cpu] [${SUITES.join("] [")}]`;

function readArguments() {
  try {
    const [text, flag] = [{ type: "string" }, { type: "boolean" }];
    const options = { data: text, beside: text, "no-build": flag, cpu: flag };
    return parseArgs({ options, allowPositionals: true });
  } catch (error) {
    fail(`${error.message}\n${USAGE}`);
  }
}

function readBlocks(folder) {
  const path = resolve(process.env.INIT_CWD ?? ".", folder, "blocks.json");
  try {
    const { blocks } = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    if (!blocks?.length) throw new Error('it must hold { "blocks": [{ "id", "outline", "holes" }] }');
    return blocks.map(({ id, outline, holes }, index) => ({ id: String(id ?? index), outline, holes, seed: index }));
  } catch (error) {
    fail(`Cannot read ${path}: ${error.message}`);
  }
}

const { values, positionals } = readArguments();
if (positionals.some((suite) => !SUITES.includes(suite))) fail(USAGE);
const blocks = values.data ? readBlocks(values.data) : generatedBlocks(300);

if (!values["no-build"]) {
  await buildPackage();
  buildSite();
}
if (values.cpu) useProcessorTime();
const memory = await loadCore();
console.log(
  `\nNode ${process.version}, ${cpus()[0]?.model}; ${blocks.length} ${values.data ? "given" : "generated"} blocks`,
);

// These import the package, which may not have existed until now.
const files = ["./suites.js", "./streets.js", "./leaks.js", "./limits.js"];
const suites = Object.assign({}, ...(await Promise.all(files.map((file) => import(file)))));
const chosen = positionals.length > 0 || values.beside ? positionals : SUITES;
for (const suite of chosen) await suites[suite](blocks, memory);
if (values.beside) {
  const { beside } = await import("./release.js");
  await beside(resolve(process.env.INIT_CWD ?? ".", values.beside), blocks);
}
printMemory(memory);
printSizes();
