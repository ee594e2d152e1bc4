// The two promises of docs/promises.md: programs keep working, and saved work keeps opening.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import init, { buildScene, decodeLink, documentSchema, encodeLink, importGeoJson, kinds, styles } from "frontage";
import { compare, currentInterface, INTERFACE, nameOf } from "../promises/interface.js";
import { DOCUMENTED, namesInUpgradeSteps } from "../promises/manual.js";
import { layoutOf, readDocument, readLines, SAVED, savedFile } from "../promises/saved.js";
import { workshop } from "../support/command.js";
import { crossroads, fileOf } from "./support/maps.js";

await init();
const [promised, current] = [readLines(INTERFACE), currentInterface()];
const documented = new Set(readLines(DOCUMENTED));
const linkOf = (name) => readFileSync(savedFile(`${name}.link`), "utf8");

const breaksSince = (earlier, upgraded = new Set()) => compare(earlier, current, { documented, upgraded }).breaks;

test("all that the docs have shown still holds, or has an upgrade step", (t) => {
  const { breaks, added } = compare(promised, current, { documented, upgraded: namesInUpgradeSteps() });
  assert.deepEqual(breaks, []);
  if (added.length > 0) t.todo(`run \`npm run promises\` to record what is new: ${added.join("; ")}`);
});

test("a new requirement is a break, and any other addition is not", () => {
  const breaksWithout = (start) => {
    const earlier = current.lines.filter((line) => !line.startsWith(start));
    assert.ok(earlier.length < current.lines.length, start);
    return breaksSince(earlier);
  };
  for (const required of ["BlockInput.outline ", "Overlay.width ", "toLocal(1) ", "Viewer.pick(1) "]) {
    assert.match(breaksWithout(required)[0], /^newly required/);
  }
  for (const free of ["BlockInput.vacancy?", "Lot.use ", 'Shape may be "H"', "flag --bom", "toThree(1)?", "fillRow("]) {
    assert.deepEqual(breaksWithout(free), []);
  }
});

test("a change is a break if the docs have shown its name, unless the newest release has an upgrade step", () => {
  const changes = {
    "Lot.id is number": "id",
    "default of BlockInput.vacancy is 0.5": "vacancy",
    'Shape may be "rays"': "rays",
    "flag --bbox is a switch": "--bbox",
    "Viewer.pick(1)? is string": "pick",
    "fillRow() gives string": "fillRow",
  };
  for (const [line, name] of Object.entries(changes)) {
    assert.equal(nameOf(line), name);
    const earlier = [...current.lines, line];
    assert.deepEqual(breaksSince(earlier), [`no longer true: ${line}`]);
    const step = `### Upgrading\n\n- Give \`${name}\` another way.\n`;
    assert.deepEqual(breaksSince(earlier, namesInUpgradeSteps(`## 2\n\n${step}`)), []);
    assert.equal(breaksSince(earlier, namesInUpgradeSteps(`## 2\n\n## 1\n\n${step}`)).length, 1);
  }
});

test("what the docs never showed changes freely", () => {
  assert.deepEqual(breaksSince([...current.lines, "Lot.scratch is number", "frontage exports Helper"]), []);
  assert.deepEqual(breaksSince(current.lines.map((line) => line.replaceAll("FoundLayer", "Tally"))), []);
});

for (const name of SAVED) {
  test(`the saved file and link "${name}" open whole, with their lots and edits where they were`, () => {
    const { version, ...saved } = readDocument(name);
    assert.equal(version, 1);
    assert.deepEqual(decodeLink(linkOf(name)), saved);
    const layout = layoutOf(saved);
    assert.deepEqual(layout, readLines(savedFile(`${name}.txt`)));
    assert.doesNotMatch(layout.join("\n"), /LOST/);
    const { stats, warnings } = buildScene({ version, ...saved }, { detail: "massing" });
    assert.ok(stats.triangles > 0);
    assert.doesNotMatch(JSON.stringify(warnings), /buildingLeftOut|massingOnly/);
  });
}

test("the saved documents use every option and every word of the schema", () => {
  const root = documentSchema();
  // These defaults are never written, even in the schema.
  const defaults = {
    ViewMode: "orbit",
    MassRole: "main",
    Flooring: "planks",
    DoorKind: "single",
    DoorMaterial: "wood",
    WindowKind: "casement",
    StairKind: "straight",
    Siting: "wall",
    BarrierKind: "wall",
    FurnitureReach: "front",
    FurnitureFacing: "out",
  };
  const [wanted, used] = [new Set(), new Set(Object.entries(defaults).map(([type, word]) => `${type} "${word}"`))];
  const visit = (value, schema, place) => {
    if (schema.$ref) visit(value, root.$defs[schema.$ref.split("/").pop()], schema.$ref.split("/").pop());
    for (const other of schema.anyOf ?? schema.oneOf ?? []) visit(value, other, place);
    for (const word of schema.enum ?? (schema.const ? [schema.const] : [])) {
      wanted.add(`${place} "${word}"`);
      if (value === word) used.add(`${place} "${word}"`);
    }
    if (Array.isArray(value) && schema.items) for (const item of value) visit(item, schema.items, place);
    const entries = schema.additionalProperties instanceof Object ? Object.values(value ?? {}) : [];
    for (const entry of entries) visit(entry, schema.additionalProperties, place);
    for (const [name, option] of Object.entries((value instanceof Object && schema.properties) || {})) {
      wanted.add(`${place}.${name}`);
      if (name in value) used.add(`${place}.${name}`);
      visit(value[name] ?? option.default, option, place);
    }
  };
  for (const name of SAVED) visit(readDocument(name), root, "Document");
  // The interface holds these names, so that a new kind or style needs no document.
  const entries = [...Object.keys(kinds()), ...Object.keys(styles())];
  const isEntry = (option) => entries.includes(/^(?:Kind|Style)\w* "(.+)"$/.exec(option)?.[1]);
  const unused = [...wanted].filter((option) => !used.has(option) && !isEntry(option));
  assert.deepEqual(unused, [], `Add a document to tests/promises/saved that has ${unused.join(", ")}`);
  const reached = new Set([...wanted].map((option) => /\w+/.exec(option)[0]));
  assert.deepEqual(
    Object.keys(root.$defs).filter((name) => root.$defs[name].properties && !reached.has(name)),
    [],
  );
});

const NEWER = { harbours: [{ type: "Feature" }], blocks: Array(3000).fill(0), version: 2, release: "9.0.0" };
const NEWER_LINK = `#doc=${deflateSync(JSON.stringify(NEWER)).toString("base64url")}`;

test("a document of a newer version is refused by name, and left as it was", () => {
  const given = structuredClone(NEWER);
  const refusal = { code: "unsupportedVersion", message: /version: is 2, but Frontage \S+ reads only version 1/ };
  assert.throws(() => buildScene(given), refusal);
  assert.throws(() => encodeLink(given), refusal);
  assert.throws(() => importGeoJson(fileOf(crossroads()), { addTo: given }), refusal);
  assert.deepEqual(given, NEWER);
  assert.throws(() => decodeLink(NEWER_LINK), { ...refusal, message: /only version 1.*made by Frontage 9\.0\.0/ });
});

test("the command refuses it too, and writes nothing", (t) => {
  const files = { "newer.json": JSON.stringify(NEWER), "out.json": "earlier work" };
  const { refusal, contents } = workshop(t, files);
  for (const input of ["newer.json", NEWER_LINK]) assert.match(refusal(`${input} -o out.json`), /only version 1/);
  assert.deepEqual(contents(), files);
});
