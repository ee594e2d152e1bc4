// The names that the user docs show, and those for which the changelog has an upgrade step.
import { readdirSync, readFileSync } from "node:fs";

export const DOCUMENTED = new URL("documented.txt", import.meta.url);

/** These are for those who change Frontage, and promise nothing to those who use it. */
const FOR_CONTRIBUTORS = ["architecture.md", "performance.md", "promises.md"];

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** The words of a page's code, in its blocks and in its sentences. A flag is one word. */
export const namesIn = (markdown) =>
  new Set((markdown.match(/```[^]*?```|`[^`]+`/g) ?? []).flatMap((code) => code.match(/--[\w-]+|\w+/g) ?? []));

export function namesInManual() {
  const pages = readdirSync(new URL("../../docs", import.meta.url)).filter((name) => name.endsWith(".md"));
  const forUsers = pages.filter((name) => !FOR_CONTRIBUTORS.includes(name)).map((name) => `docs/${name}`);
  return namesIn(["README.md", ...forUsers].map(read).join("\n"));
}

/** Only the newest release counts, since the record of each earlier one has taken its breaks in. */
export function namesInUpgradeSteps(changelog = read("CHANGELOG.md")) {
  const [, newest = ""] = changelog.split(/^## /m);
  return namesIn(newest.split(/^### /m).find((section) => section.startsWith("Upgrading")) ?? "");
}
