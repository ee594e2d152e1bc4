// The code of the README and the manual.
import { readdirSync, readFileSync } from "node:fs";
import * as frontage from "frontage";
import { root } from "./tarball.js";

/** What docs/api.md says that a snippet without its own import takes for granted. */
const PREAMBLE = `import init, { ${Object.keys(frontage).filter((name) => name !== "default")} } from "frontage"; await init();`;

/** The fenced blocks of a page that are in one of these languages. */
export function blocksOf(file, ...languages) {
  const text = readFileSync(root + file, "utf8");
  const blocks = [...text.matchAll(/^ *```(\w+)\r?\n(.*?)```/gms)].filter((block) => languages.includes(block[1]));
  return blocks.map(({ 1: language, 2: code, index }) => ({
    place: `${file}:${text.slice(0, index).split("\n").length}`,
    language,
    code,
  }));
}

function snippetsOf(file) {
  return blocksOf(file, "js", "javascript", "html").map(({ place, language, code }) => ({
    place,
    code: language === "html" || code.includes('from "frontage"') ? code : PREAMBLE + code,
    isHtml: language === "html",
    needsPage: language === "html" || code.includes("frontage/viewer"),
  }));
}

const pages = readdirSync(`${root}docs`).filter((name) => name.endsWith(".md"));

export const SNIPPETS = ["README.md", ...pages.map((name) => `docs/${name}`)].flatMap(snippetsOf);
