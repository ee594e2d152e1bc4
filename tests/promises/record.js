// npm run promises [-- --anew]: after a build, records what has been added to the interface and to saved/.
// With --anew it also rewrites the links and layouts of this release's saved documents, which is right until it is out.
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import init, { decodeLink, encodeLink } from "frontage";
import { fail } from "../../scripts/shell.js";
import { compare, currentInterface, INTERFACE } from "./interface.js";
import { DOCUMENTED, namesInManual, namesInUpgradeSteps } from "./manual.js";
import { layoutOf, readDocument, readLines, SAVED, savedFile } from "./saved.js";

const { anew } = parseArgs({ options: { anew: { type: "boolean" } } }).values;
const write = (file, lines) => writeFileSync(file, `${lines.join("\n")}\n`);
await init();

const { release } = decodeLink(encodeLink({}));
const isWanted = (name) => (anew && name.startsWith(`${release}-`)) || !existsSync(savedFile(`${name}.link`));
for (const name of SAVED.filter(isWanted)) {
  const document = readDocument(name);
  write(savedFile(`${name}.txt`), layoutOf(document));
  write(savedFile(`${name}.link`), [`https://example.org/#${encodeLink(document)}`]);
}

const current = currentInterface();
const documented = new Set(readLines(DOCUMENTED));
const { breaks } = compare(readLines(INTERFACE), current, { documented, upgraded: namesInUpgradeSteps() });
if (breaks.length > 0) fail(`These break programs, and CHANGELOG.md has no upgrade step:\n${breaks.join("\n")}`);
write(INTERFACE, current.lines);

// A name stays promised when its page is cut, for as long as the interface has it.
const words = new Set(current.lines.flatMap((line) => line.match(/--[\w-]+|[A-Za-z]\w*/g)));
write(DOCUMENTED, [...new Set([...documented, ...namesInManual()])].filter((name) => words.has(name)).sort());
