// The package as a user gets it: packed as it was last built, and installed in an empty folder.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

export function npm(cwd, ...args) {
  const { npm_execpath: script } = process.env;
  const [program, ...first] = script ? [process.execPath, script] : ["npm"];
  return execFileSync(program, [...first, ...args], { cwd, encoding: "utf8", stdio: "pipe" });
}

/** The folder also gets the files of `consumer/`. */
export function installTarball() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "frontage-")));
  after(() => rmSync(folder, { recursive: true }));
  const [{ filename }] = JSON.parse(npm(root, "pack", "--ignore-scripts", "--json", "--pack-destination", folder));
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  npm(folder, "install", "--prefer-offline", "--no-audit", "--no-fund", `./${filename}`);
  cpSync(join(root, "tests/support/consumer"), folder, { recursive: true });
  return { folder, tarball: join(folder, filename) };
}

/** Lends the folder packages of the checkout, to save downloading them again. */
export function lend(folder, ...names) {
  for (const name of names) {
    const link = join(folder, "node_modules", name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(root, "node_modules", name), link, "junction");
  }
}
