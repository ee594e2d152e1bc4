import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

/** What a script prints in a process of its own, where the package has not been loaded. */
function printed(script) {
  const source = `import init, * as frontage from "frontage";
    const wasm = new URL("core/core_bg.wasm", import.meta.resolve("frontage"));
    const works = () => console.log(frontage.decodeLink("#seed=quay").blocks[0].seed);
    ${script}`;
  const options = { cwd: new URL("../..", import.meta.url), encoding: "utf8" };
  return execFileSync(process.execPath, ["--input-type=module", "--eval", source], options).trim();
}

test("init takes nothing, a URL, a path or bytes", () => {
  for (const argument of [
    "",
    "wasm",
    "wasm.href",
    '"pkg/core/core_bg.wasm"',
    'await (await import("node:fs/promises")).readFile(wasm)',
  ]) {
    assert.equal(printed(`await init(${argument}); works();`), "quay");
  }
});

test("a call before init says what to do", () => {
  assert.match(printed("try { works(); } catch (error) { console.log(error.message); }"), /`await init\(\)`/);
});

test("init can be tried again after it fails, and called again after it succeeds", () => {
  const script = "await init(new Uint8Array(8)).catch(() => console.log('refused')); await init(); await init();";
  assert.equal(printed(`${script} works();`), "refused\nquay");
});
