// npm run build [-- --quick] [crate...]: the package in pkg/.
import { parseArgs } from "node:util";
import { buildPackage } from "./package.js";

const { values, positionals } = parseArgs({ options: { quick: { type: "boolean" } }, allowPositionals: true });

await buildPackage({ quick: values.quick, only: positionals });
