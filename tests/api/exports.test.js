// What the five exports have in common.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { exportCsv, exportGeoJson, exportGlb, exportSchemas, exportSvg, exportVtt } from "frontage";

await init();

const exporters = { glb: exportGlb, svg: exportSvg, geojson: exportGeoJson, csv: exportCsv, vtt: exportVtt };

test("every option is declared with its help, and each export takes its own defaults", () => {
  assert.deepEqual(Object.keys(exportSchemas()), Object.keys(exporters));
  for (const [format, { properties }] of Object.entries(exportSchemas())) {
    const options = Object.entries(properties);
    assert.ok(["only", "detail", "origin"].every((name) => name in properties), format); // prettier-ignore
    assert.ok(options.every(([, option]) => option.description && "default" in option), format); // prettier-ignore
    exporters[format]({}, Object.fromEntries(options.map(([name, option]) => [name, option.default])));
  }
});

test("nothing to export is a warning, and a mistake an error at its field", () => {
  for (const call of Object.values(exporters)) {
    const { files, warnings } = call({ buildings: [{ hidden: true }] });
    assert.deepEqual([files, warnings.map(({ code }) => code)], [[], ["nothingToExport"]]);
    assert.throws(() => call({}, { detial: "massing" }), { code: "invalidInput", path: "detial" });
    assert.throws(() => call({}, { only: ["mill"] }), { code: "invalidInput", path: "only[0]" });
    assert.throws(() => call({ buildings: [{ kind: "tavren" }] }), { path: "buildings[0].kind" });
    assert.throws(() => call({ version: 2 }), { code: "unsupportedVersion" });
  }
});
