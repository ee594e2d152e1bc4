import assert from "node:assert/strict";
import { test } from "node:test";
import { SaxesParser } from "saxes";
import init, { exportSvg, generateBlock, generateTown, kinds, planBuilding } from "frontage";
import { filedLevelsOf, levelsOf } from "./support/house.js";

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
  const floors = filedLevelsOf(planBuilding(inn)).map(({ number }) => `zum-löwen-floor-${number}.svg`);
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
    const floors = levelsOf(planBuilding({ kind, seed: 2 }));
    const elements = parse(exportSvg({ buildings: [{ kind, seed: 2 }] }).files[0]);
    const all = (part) => floors.flatMap((floor) => floor[part]);
    const windows = [...all("windows"), ...all("voids").flatMap((it) => it.windows)];
    const groups = (layer) => elements.filter((it) => it.layer === layer && it.name === "g" && !it.id);

    const drawnRooms = elements.flatMap((it) => it["data-room"] ?? []).map(Number);
    assert.deepEqual(
      drawnRooms,
      all("rooms").map((room) => room.id),
      kind,
    );
    assert.equal(groups("Doors").length, all("doors").length, kind);
    assert.equal(groups("Windows").length, windows.length, kind);
    assert.equal(
      groups("Stairs").length,
      2 * all("stairs").length + floors.flatMap((floor) => floor.lifts ?? []).length,
      kind,
    );
    assert.ok(groups("Labels").length >= all("rooms").length, kind);
    assert.ok(groups("Furniture").length >= all("furniture").filter((piece) => piece.base === 0).length, kind);
  }
});

test("floors are arranged to fit the paper, at their scale", () => {
  const footprint = [[0, 0], [24, 0], [24, 9], [0, 9]]; // prettier-ignore
  const long = { kind: "inn", footprint, front: [footprint.slice(0, 2)], storeys: 2, cellar: false, attic: false };
  const sidesOn = (paper) => {
    const elements = parse(exportSvg({ buildings: [long] }, { paper }).files[0]);
    assert.ok(elements.some((it) => it.text === "1:100"));
    return [elements[0].width, elements[0].height].map(parseFloat);
  };
  const [stacked, inARow] = ["A3", "A1"].map(sidesOn);
  assert.ok(Math.min(...stacked) <= 297 && Math.max(...stacked) <= 420, `${stacked}`);
  assert.ok(inARow[0] > 420 && inARow[0] <= 841 && inARow[1] < stacked[1], `${inARow}`);
});

test("a name stays text", () => {
  const name = `</title><script>alert("&")</script> 港`;
  const elements = parse(exportSvg({ buildings: [{ ...inn, name: `${name}\u0000` }] }).files[0]);
  assert.equal(elements.find((it) => it.name === "title").text.trim(), name);
  assert.ok(!elements.some((it) => it.name === "script"));
});

test("by default one building gets its floor plans, and anything more a site plan", () => {
  const usual = (options) => exportSvg(document, options).files.map((file) => file.name);
  assert.deepEqual(usual(), ["site-plan.svg"]);
  assert.deepEqual(usual({ only: ["buildings[0]"] }), ["zum-löwen-plans.svg"]);
  assert.deepEqual(usual({ only: [{ entry: "quay", lot: built[0].id }] }), [`quay-${built[0].id}-plans.svg`]);
});

test("a site plan is at the scale that it states, north up, and on its paper", () => {
  const { lots } = generateBlock(block);
  for (const [options, size] of [
    [{}, ["420mm", "297mm"]],
    [{ paper: "A4" }, ["297mm", "210mm"]],
    [{ siteScale: 333 }, undefined],
  ]) {
    const elements = parse(exportSvg({ blocks: [block] }, options).files[0]);
    const [{ width, height }, stated] = [elements[0], elements.find((it) => it.text.startsWith("1:")).text.slice(2)];
    assert.deepEqual(size ? [width, height] : stated, size ?? "333");
    const corners = ({ d }) => [...d.matchAll(/[ML](\S+) ([^A-Z]+)/g)].map((match) => match.slice(1).map(Number));
    const drawn = elements.filter((it) => it.layer === "Lots" && it.d).flatMap((it) => corners(it));
    const real = lots.flatMap((lot) => lot.polygon);
    assert.equal(drawn.length, real.length);
    for (const [i, [x, y]] of drawn.entries()) {
      const [east, north] = [0, 1].map((axis) => ((real[i][axis] - real[0][axis]) * 1000) / stated);
      assert.ok(Math.hypot(x - drawn[0][0] - east, y - drawn[0][1] + north) < 0.02);
    }
    const everything = elements.filter((it) => it.d).flatMap(corners);
    assert.ok(everything.every(([x, y]) => x > 9 && y > 9 && x < parseFloat(width) - 9 && y < parseFloat(height) - 9));
  }
});

test("a site plan has named layers, and every sheet its credit", () => {
  const [name, credit] = ["<b>Lion", "© <Someone> & others"];
  const named = { blocks: [block], buildings: [{ ...inn, name, at: [80, 0] }], credit };
  const sheets = exportSvg(named, { drawings: ["sitePlan", "floorPlans"] }).files.map(parse);
  assert.deepEqual(
    sheets[0].flatMap((it) => it.id ?? []),
    [
      "paper",
      "streets",
      "sidewalks",
      "lots",
      "shadows",
      "buildings",
      "roofs",
      "trees",
      "labels",
      "numbers",
      "key",
      "notes",
    ],
  );
  assert.equal(sheets[0].filter((it) => it["data-kind"]).length, built.length + 1);
  assert.ok(sheets[0].some((it) => it.layer === "Labels" && it.text === name));
  assert.ok(sheets.every((sheet) => sheet.some((it) => it.layer === "Notes" && it.text === credit)));
});

test("a site plan's labels lie over their halos, with no need of paint-order", () => {
  const elements = parse(exportSvg({ blocks: [block] }, { siteScale: 300 }).files[0]);
  const texts = elements.filter((it) => it.layer === "Labels" && it.name === "text");
  const isHalo = (text) => text.stroke !== "none";
  assert.ok(texts.length > 0 && elements.every((it) => !("paint-order" in it)));
  for (const [i, halo] of [...texts.entries()].filter(([, text]) => isHalo(text))) {
    assert.ok(texts.slice(i).some((it) => !isHalo(it) && ["x", "y", "text"].every((key) => it[key] === halo[key])));
  }
  assert.equal(2 * texts.filter(isHalo).length, texts.length);
});

/** The texts of each numbered group of a layer, by its number. */
function numbered(elements, layer) {
  const groups = new Map();
  let texts = [];
  for (const element of elements.filter((it) => it.layer === layer)) {
    if (element.name === "g") texts = [];
    if (element["data-number"]) groups.set(Number(element["data-number"]), texts);
    if (element.name === "text") texts.push(element.text);
  }
  return groups;
}

test("a town's plan has its title, its street names, and a key to the numbers on its buildings", () => {
  const town = { seed: 2, radius: 150 };
  const { name, streets, blocks } = generateTown(town);
  const lion = { kind: "inn", name: "<b>Lion", at: [190, 0] };
  const elements = parse(exportSvg({ towns: [town], buildings: [lion] }).files[0]);
  assert.equal(elements.find((it) => it.name === "title").text, name);
  const written = new Set(elements.filter((it) => it.layer === "Labels").map((it) => it.text));
  const names = [...new Set(streets.map((street) => street.name))];
  assert.ok(names.filter((each) => written.has(each)).length > 0.8 * names.length);
  const key = numbered(elements, "Key");
  assert.deepEqual([...key.keys()], [...numbered(elements, "Numbers").keys()]);
  const listed = [...key.values()].map(([, name]) => name);
  const buildings = blocks.flatMap((block) => generateBlock(block).lots).flatMap((lot) => lot.name ?? []);
  assert.deepEqual(
    [...buildings, lion.name].filter((each) => !listed.includes(each)),
    [],
  );
});

test("a given street is named though no one stretch of it has room", () => {
  const stretch = (i) => ({ path: [i, i + 1].map((end) => [8 * end, 0]), name: "Long & Winding Road" });
  const streets = [...Array(30).keys()].map(stretch);
  const elements = parse(exportSvg({ towns: [{ streets, streetsOnly: true }] }).files[0]);
  assert.ok(elements.some((it) => it.layer === "Labels" && it.text === "Long & Winding Road"));
});

test("a key that is too long for its sheet keeps given names, and says how many it leaves out", () => {
  const shops = { outline: [[0, 0], [500, 0], [500, 40], [0, 40]], buildingRules: [{ kind: "shop" }] }; // prettier-ignore
  const input = { ...shops, edits: [{ lot: "b7", building: { name: "Mine" } }] };
  const elements = parse(exportSvg({ blocks: [input] }, { paper: "A4" }).files[0]);
  const key = numbered(elements, "Key");
  const [, more] = /and (\d+) more/.exec(elements.findLast((it) => it.layer === "Key" && it.text).text);
  assert.equal(key.size + Number(more), generateBlock(input).lots.filter((lot) => lot.name).length);
  assert.ok([...key.values()].some(([, name]) => name === "Mine"));
});

test("rooms are numbered through the building, on the plan and in the list, at any scale", () => {
  const input = { ...inn, cellar: true };
  const rooms = filedLevelsOf(planBuilding(input)).flatMap((level) => (level.floor ?? level).rooms);
  for (const options of [{}, { scale: 500 }, { sheets: "perFloor" }]) {
    const elements = exportSvg({ buildings: [input] }, options).files.flatMap(parse);
    const list = numbered(elements, "Key");
    assert.deepEqual(
      rooms.map((_, i) => list.get(i + 1)[1]),
      rooms.map((room) => room.name),
    );
    assert.deepEqual([...numbered(elements, "Labels").keys()], [...list.keys()]);
  }
});
