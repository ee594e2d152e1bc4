// `await init()` with no argument, from the installed tarball, in a page and its worker under each bundler. The
// worker also opens a pack, which loads Draco.
import assert from "node:assert/strict";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { test } from "node:test";
import { KHRDracoMeshCompression } from "@gltf-transform/extensions";
import ts from "typescript";
import * as vite from "vite";
import webpack from "webpack";
import { windowArt } from "../support/art.js";
import { installTarball, lend } from "../support/tarball.js";
import { newPage } from "./support/index.js";

const { folder } = installTarball();
lend(folder, "three", "react", "react-dom", "@react-three/fiber");
for (const name of ["app", "worker"]) {
  const source = join(folder, `${name}.ts`);
  writeFileSync(join(folder, `${name}.js`), ts.transpile(readFileSync(source, "utf8"), { target: "es2022" }));
  rmSync(source);
}
const art = windowArt();
art.document.createExtension(KHRDracoMeshCompression).setRequired(true);
writeFileSync(join(folder, "draco.glb"), await art.glb());
const pageWith = (script) => `<!doctype html><link rel="icon" href="data:,"><body><script ${script}></script>`;
writeFileSync(join(folder, "index.html"), pageWith('type="module" src="./app.js"'));

const LOCAL = { host: "127.0.0.1", port: 0 };
const CONFIG = { root: folder, configFile: false, logLevel: "error", server: LOCAL, preview: LOCAL };

async function assertRuns(t, server) {
  const page = await newPage(t);
  t.after(() => server.close());
  const thrown = page.waitForEvent("pageerror").then(Promise.reject.bind(Promise));
  await page.goto(server.resolvedUrls.local[0]);
  await Promise.race([page.waitForFunction(() => document.title), thrown]);
  assert.equal(await page.title(), "home roof, smithy, 1.4");
}

test("Vite's development server", async (t) => {
  await assertRuns(t, await (await vite.createServer(CONFIG)).listen());
});

test("Vite's build", async (t) => {
  await vite.build(CONFIG);
  await assertRuns(t, await vite.preview(CONFIG));
});

test("the example for react-three-fiber picks a part, opens the house and follows its slider", async (t) => {
  const config = { ...CONFIG, root: join(folder, "react") };
  cpSync(join(folder, "node_modules/frontage/examples/react"), config.root, { recursive: true });
  await vite.build(config);
  const server = await vite.preview(config);
  t.after(() => server.close());
  const page = await newPage(t, { viewport: { width: 240, height: 240 } });
  await page.goto(server.resolvedUrls.local[0]);
  const clickUntil = async (text) => {
    for (let tries = 0; tries < 200 && !(await page.getByText(text).isVisible()); tries++) {
      await page.locator("canvas").click({ delay: 100 });
    }
    assert.match(await page.locator("p").textContent(), text);
  };
  await clickUntil(/of floor 2$/);
  await page.getByRole("slider").fill("4");
  await clickUntil(/of floor 4$/);
  await page.getByLabel("Look inside").check();
  await clickUntil(/of floor 0$/);
});

test("webpack", async (t) => {
  const outDir = join(folder, "packed");
  const plugins = [new webpack.IgnorePlugin({ resourceRegExp: /^node:/ })];
  const config = { context: folder, entry: "./app.js", mode: "none", output: { path: outDir }, plugins };
  const { compilation } = await promisify(webpack)(config);
  assert.deepEqual([...compilation.errors, ...compilation.warnings], []);
  writeFileSync(join(outDir, "index.html"), pageWith('src="./main.js"'));
  await assertRuns(t, await vite.preview({ ...CONFIG, build: { outDir } }));
});
