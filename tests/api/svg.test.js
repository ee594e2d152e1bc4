import assert from "node:assert/strict";
import { test } from "node:test";
import { SaxesParser } from "saxes";
import init, { exportSvg, generateBlock, kinds, planBuilding } from "frontage";

await init();

// prettier-ignore
const block = { id: "quay", outline: [[0, 0], [50, 0], [46, 35], [0, 40]], seed: 3 };
const inn = { kind: "inn", seed: 1, id: "Zum Löwen" };
const document = { blocks: [block], buildings: [inn, { kind: "shop", hidden: true }] };
const built = generateBlock(block).lots.filter((lot) => lot.building);
const names = (options) => exportSvg(document, { drawings: ["floorPlans"], ...options }).files.map((file) => file.name);

/** Its elements in order, each with its text and layer. The parser throws at anything that is not strictly XML. */
function parse({ bytes }) {
  const parser = new SaxesParser({ xmlns: true });
  const elements = [];
  parser.on("opentag", ({ name, attributes }) => {
    const values = Object.fromEntries(Object.values(attributes).map(({ name, value }) => [name, value]));
    elements.push({ name, ...values, layer: values["inkscape:label"] ?? elements.at(-1)?.layer, text: "" });
  });
  parser.on("text", (text) => elements.length > 0 && (elements.at(-1).text += text.replaceAll("\n", "")));
  parser.write(new TextDecoder("utf-8", { fatal: true }).decode(bytes)).close();
  return elements;
}

test("each building that is not hidden gets a sheet", () => {
  const { files } = exportSvg(document, { drawings: ["floorPlans"] });
  assert.deepEqual(names(), [...built.map((lot) => `quay-${lot.id}-plans.svg`), "zum-löwen-plans.svg"]);
  for (const file of files) {
    assert.equal(file.mediaType, "image/svg+xml");
    assert.ok(file.bytes instanceof Uint8Array);
    assert.equal(parse(file)[0].name, "svg");
  }
});

test("only picks entries and lots, and a sheet can be one floor", () => {
  assert.deepEqual(names({ only: [{ entry: "quay", lot: built[1].id }] }), [`quay-${built[1].id}-plans.svg`]);
  const floors = planBuilding(inn).floors.map((_, floor) => `zum-löwen-floor-${floor}.svg`);
  assert.deepEqual(names({ only: ["buildings[0]"], sheets: "perFloor" }), floors);
});

test("a selection that holds nothing is a warning, and an unknown entry an error", () => {
  const { files, warnings } = exportSvg(document, { only: [{ entry: "quay", lot: "gone" }] });
  assert.deepEqual(
    [files, warnings.map((warning) => warning.code).slice(-2)],
    [[], ["lotNotFound", "nothingToExport"]],
  );
  assert.throws(() => exportSvg(document, { only: ["mill"] }), { code: "invalidInput", path: "only[0]" });
});

test("every kind's sheet holds its rooms, doors, windows and standing furniture", () => {
  for (const kind of Object.keys(kinds())) {
    const { floors } = planBuilding({ kind, seed: 2 });
    const elements = parse(exportSvg({ buildings: [{ kind, seed: 2 }] }).files[0]);
    const all = (part) => floors.flatMap((floor) => floor[part]);
    const groups = (layer) => elements.filter((it) => it.layer === layer && it.name === "g" && !it.id);

    const drawnRooms = elements.flatMap((it) => it["data-room"] ?? []).map(Number);
    assert.deepEqual(
      drawnRooms,
      all("rooms").map((room) => room.id),
      kind,
    );
    assert.equal(groups("Doors").length, all("doors").length, kind);
    assert.equal(groups("Windows").length, all("windows").length, kind);
    assert.equal(groups("Stairs").length, 2 * all("stairs").length, kind);
    assert.ok(groups("Labels").length >= all("rooms").length, kind);
    assert.ok(groups("Furniture").length >= all("furniture").filter((piece) => piece.base === 0).length, kind);
  }
});

test("a name stays text", () => {
  const name = `</title><script>alert("&")</script> 港`;
  const elements = parse(exportSvg({ buildings: [{ ...inn, name: `${name}\u0000` }] }).files[0]);
  assert.equal(elements.find((it) => it.name === "title").text.trim(), name);
  assert.ok(!elements.some((it) => it.name === "script"));
});
