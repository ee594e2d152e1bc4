// npm run promises [-- --anew]: after a build, records what has been added to the interface and to saved/.
// With --anew it also rewrites what was recorded before, which is right only for what no release has had yet.
import { existsSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import init, { encodeLink } from "frontage";
import { fail } from "../../scripts/shell.js";
import { compare, currentInterface, INTERFACE } from "./interface.js";
import { layoutOf, readDocument, readLines, SAVED, savedFile } from "./saved.js";

const { anew } = parseArgs({ options: { anew: { type: "boolean" } } }).values;
const write = (file, lines) => writeFileSync(file, `${lines.join("\n")}\n`);
await init();

for (const name of SAVED.filter((name) => anew || !existsSync(savedFile(`${name}.link`)))) {
  const document = readDocument(name);
  write(savedFile(`${name}.txt`), layoutOf(document));
  write(savedFile(`${name}.link`), [`https://example.org/#${encodeLink(document)}`]);
}

const current = currentInterface();
const { breaks } = compare(anew ? [] : readLines(INTERFACE), current);
if (breaks.length > 0) fail(`The interface is not recorded, since it would break programs:\n${breaks.join("\n")}`);
write(INTERFACE, current.lines);
