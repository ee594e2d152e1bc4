// npm run build [-- --quick] [crate...]: the package in pkg/ and, unless crates are named, the page in dist/.
import { parseArgs } from "node:util";
import { buildPackage } from "./package.js";
import { buildSite } from "./site.js";

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });

await buildPackage({ quick: values.quick, only: positionals });
if (positionals.length === 0) buildSite();
