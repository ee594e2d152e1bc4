// The packed tarball, from outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import ts from "typescript";
import { installTarball, lend, npm } from "../support/tarball.js";

const { folder, tarball } = installTarball();
const installed = join(folder, "node_modules/frontage");
const STRICT = { strict: true, exactOptionalPropertyTypes: true, target: "es2022", module: "nodenext" };

function compile(file, settings) {
  const { options } = ts.convertCompilerOptionsFromJson({ ...STRICT, ...settings }, folder);
  const program = ts.createProgram([join(folder, file)], options);
  // Our declarations are checked too, though not those of three.js, Node and the DOM.
  const ours = program.getSourceFiles().filter(({ fileName }) => fileName.startsWith(folder.replaceAll("\\", "/")));
  const faults = [...program.getGlobalDiagnostics(), ...ours.flatMap((file) => program.getSemanticDiagnostics(file))];
  assert.deepEqual(
    faults.map(({ file, messageText }) => `${file?.fileName}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`),
    [],
  );
  return { program, ours };
}

test("a strict consumer in Node compiles, and does the main job without three.js", () => {
  assert.ok(!existsSync(join(folder, "node_modules/three")));
  lend(folder, "@types/node");
  const types = { lib: ["es2022"], types: ["node"], typeRoots: ["node_modules/@types"] };
  const { program } = compile("server.mts", types);
  program.emit(program.getSourceFile(join(folder, "server.mts")));
  const { rooms, triangles, refused } = JSON.parse(execFileSync(process.execPath, ["server.mjs"], { cwd: folder }));
  assert.ok(rooms > 1 && triangles > 10_000);
  assert.equal(refused, "method");
});

test("a strict consumer in a page compiles, and its types hold no `any` and nothing of the wasm loader", () => {
  lend(folder, "three", "@types/three");
  const { ours } = compile("app.ts", { lib: ["es2022", "dom"], types: [], noEmit: true });
  const declarations = ours.filter((file) => file.isDeclarationFile);
  assert.ok(declarations.length >= 6);
  const holdsAny = (node) => node.kind === ts.SyntaxKind.AnyKeyword || ts.forEachChild(node, holdsAny);
  const leaks = declarations.filter((file) => holdsAny(file) || /initSync|InitOutput|InitInput/.test(file.text));
  assert.deepEqual(leaks.map(({ fileName }) => fileName), []); // prettier-ignore
});

test("the installed command writes a file, and knows its version", () => {
  const frontage = (...args) => npm(folder, "exec", "--no", "--", "frontage", ...args).trim();
  assert.equal(frontage("#seed=quay", "--detail", "massing", "--no-textures", "-o", "quay.glb"), "quay.glb");
  assert.equal(readFileSync(join(folder, "quay.glb")).toString("latin1", 0, 4), "glTF");
  assert.equal(frontage("--version"), JSON.parse(readFileSync(join(installed, "package.json"))).version);
});

test("the package carries its licences and the third-party notices", () => {
  for (const name of ["LICENSE-MIT", "LICENSE-APACHE", "THIRD-PARTY-NOTICES.txt"]) {
    assert.ok(existsSync(join(installed, name)), name);
  }
});

test("every link of its README and its manual leads to a file that it has", () => {
  const pages = ["README.md", "CHANGELOG.md", ...readdirSync(join(installed, "docs")).map((name) => `docs/${name}`)];
  const linksOf = (page) => readFileSync(join(installed, page), "utf8").match(/(?<=\]\()(?!https?:)[^)#]+/g) ?? [];
  const targets = pages
    .filter((it) => it.endsWith(".md"))
    .flatMap((it) => linksOf(it).map((link) => join(dirname(it), link)));
  assert.ok(targets.length > 100);
  assert.deepEqual(targets.filter((target) => !existsSync(join(installed, target))), []); // prettier-ignore
});

test("publint and arethetypeswrong find nothing", async () => {
  const bytes = new Uint8Array(readFileSync(tarball));
  assert.deepEqual((await publint({ pack: { tarball: bytes.buffer } })).messages, []);
  const { problems } = await checkPackage(createPackageFromTarballData(bytes));
  // The package is ES modules only, as .attw.json says.
  assert.deepEqual(
    problems.filter(({ kind }) => kind !== "CJSResolvesToESM"),
    [],
  );
});
