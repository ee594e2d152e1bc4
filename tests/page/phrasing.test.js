// What the core says, as the page shows it.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { buildScene, documentSchema, encodeLink, exportGeoJson, exportSchemas, exportVtt } from "frontage";
import { generateBlock } from "frontage";
import { entriesOf } from "../../www/entries/index.ts";
import { entryOf, errorInWords, warningInWords } from "../../www/entries/remarks.ts";
import { inSentence, withTitles } from "../../www/phrasing.ts";

await init();

/** An index, a dotted path, camel case, backticks, a type, or the id of a lot or a room. */
const CODE = /\[\d+\]|[a-z]\.[a-z]{2}|\b[a-z]+[A-Z]|`|\b[iuf](8|16|32|64|size)\b|\b[bhr]\d+\b|\b(array|object|boolean|enum|struct|sequence|variant|tuple)\b/; // prettier-ignore

// prettier-ignore
const [OUTLINE, LINE] = [[[0, 0], [40, 0], [40, 30], [0, 30]], [[0, 0], [40, 0]]];
/** Where in a document each set of options stands. */
const PLACES = {
  BlockInput: (options) => ({ blocks: [{ outline: OUTLINE, ...options }] }),
  BuildingRule: (rule) => PLACES.BlockInput({ buildingRules: [rule] }),
  LotEdit: (edit) => PLACES.BlockInput({ edits: [{ at: [5, 5], ...edit }] }),
  BuildingInput: (building) => PLACES.LotEdit({ building }),
  RowInput: (options) => ({ rows: [{ street: LINE, ...options }] }),
  SidewalkInput: (options) => ({ sidewalks: [{ path: LINE, ...options }] }),
  BrickWallInput: (options) => ({ brickWalls: [{ path: LINE, ...options }] }),
  Removal: (box) => PLACES.BrickWallInput({ removals: [{ center: [0, 0], size: [1, 1, 1], ...box }] }),
  TownInput: (options) => ({ towns: [options] }),
  Street: (street) => PLACES.TownInput({ streets: [{ path: LINE, ...street }] }),
};

function failureOf(attempt) {
  try {
    attempt();
  } catch (error) {
    return error.message;
  }
}
const refusalOf = (doc) => failureOf(() => encodeLink(doc));

test("no wrong value of any option is refused in the words of code", () => {
  const refusals = Object.entries(PLACES).flatMap(([name, place]) =>
    Object.keys(documentSchema().$defs[name].properties).flatMap((option) =>
      [1e12, -1e12, 0.5, "wrong", true, [3, 2], [], { wrong: 1 }].flatMap(
        (value) => refusalOf(place({ [option]: value })) ?? [],
      ),
    ),
  );
  assert.ok(refusals.length > 600, `${refusals.length} refusals`);
  assert.deepEqual(
    refusals.map((message) => inSentence(message)).filter((sentence) => CODE.test(sentence)),
    [],
  );
});

test("a path is said by the titles of its controls, from the entry on if that is known", () => {
  const storeys = refusalOf(PLACES.BuildingInput({ storeys: 70 }));
  assert.equal(inSentence(storeys, "blocks"), "Storeys: must be from 1 to 60, got 70.");
  assert.equal(inSentence(storeys), "Block 1, Hand edit 1, Building, Storeys: must be from 1 to 60, got 70.");
  assert.match(inSentence(refusalOf(PLACES.BuildingRule({ storeys: 70 })), "blocks"), /^Rule 1, Storeys: must/);
  assert.match(inSentence(refusalOf(PLACES.Street({ level: 0.5 }))), /^Town 1, Street 1, Level: must be a whole num/);
  assert.match(inSentence(refusalOf(PLACES.SidewalkInput({ pieceLength: 0 })), "sidewalks"), /^Slab length: must/);
});

test("what the user typed is quoted as it was", () => {
  assert.equal(
    inSentence(refusalOf(PLACES.BlockInput({ lotWidht: 3 }))),
    "Block 1: has a setting that Frontage does not know, “lotWidht”.",
  );
  assert.match(inSentence('kind: there is no kind "lotWidth"'), /no kind "lotWidth"/);
  assert.equal(inSentence("pieceLength.glb cannot be read"), "pieceLength.glb cannot be read.");
});

test("warnings name options by their titles, and lots by where they lie", () => {
  const doc = {
    blocks: [
      {
        id: "block1",
        outline: OUTLINE,
        buildingRules: [{ shape: "courtyard" }],
        edits: [{ at: [99, 9], locked: true }],
      },
    ],
    rows: [{ id: "row1", name: "Lane", street: LINE, widestGap: 0 }],
    sidewalks: [
      { id: "sidewalk1", path: LINE, maxPieces: 2 },
      { id: "sidewalk2", path: LINE, exitDistance: 50 },
    ],
    towns: [{ id: "town1", radius: 100, zones: [{ at: [900, 900], district: "market" }] }],
  };
  const warnings = [...buildScene(doc, { detail: "massing" }).warnings, ...exportGeoJson(doc).warnings];
  const said = warnings.map((warning) => warningInWords(entryOf(doc, warning), warning));
  for (const sentence of said) assert.doesNotMatch(sentence, CODE);
  for (const expected of [
    /^Block 1, the \S+ \w+: The shape asked for does not fit/,
    /^Block 1: Hand edit 1, at 99.0 m east, 9.0 m north, lies on no lot/,
    /^Lane, house 1: The house is not joined to the next.* “Widest gap” is 0 m/,
    /^Sidewalk 1: .* raise “Most pieces” for more/,
    /^Town 1: /,
  ]) {
    assert.match(said.find((sentence) => expected.test(sentence)) ?? said.join("\n"), expected);
  }
});

test("a message about one lot leads to it, and calls it by its building", () => {
  const [block, row] = entriesOf({
    blocks: [{ name: "Quay", outline: OUTLINE }],
    rows: [{ name: "Lane", street: LINE }],
  });
  const corner = generateBlock(block.input).lots.find(({ polygon }) => polygon.some(([x, y]) => x === 40 && y === 30));
  const message = "its building is drawn as massing: storeys: leave no way past the stair";
  assert.equal(
    warningInWords(block, { message, lot: corner.id }),
    `Quay, the north-east ${corner.building.kind}: Its building is drawn as massing: Storeys: leave no way past the stair.`,
  );
  assert.equal(
    warningInWords(row, { message: "Room r2 (Hall) has no wall", lot: "h0" }),
    "Lane, house 1: The room “Hall” has no wall.",
  );
  assert.equal(
    warningInWords(row, { message: "Bedroom (`bedroom`), room 4, 7, breaks `daylight`: it has no window", lot: "h0" }),
    "Lane, house 1: The room “Bedroom” has no window.",
  );
});

test("an export that is too large says so without ids", () => {
  const doc = { blocks: [{ id: "block1", outline: OUTLINE }] };
  const { maximum } = exportSchemas().vtt.properties.pixelsPerSquare;
  assert.throws(
    () => exportVtt(doc, { pixelsPerSquare: maximum, margin: 20 }),
    (error) => /^Pixels per square: gives a picture of/.test(errorInWords(doc, error)),
  );
  const unsound = { blocks: [{ outline: OUTLINE }, { name: "Quay", outline: OUTLINE, lotWidth: 0 }] };
  assert.throws(
    () => exportVtt(unsound),
    (error) => /^Quay: Lot width: must be/.test(errorInWords(unsound, error)),
  );
});

test("no line of help names an option by its code", () => {
  const sets = [...Object.values(documentSchema().$defs), ...Object.values(exportSchemas())];
  const shown = sets.flatMap(({ properties = {} }) => Object.values(properties)).filter(({ title }) => title);
  for (const { description = "" } of shown) assert.doesNotMatch(withTitles(description), /`|\b[a-z]{3,}[A-Z]/);
});

test("why a building has no rooms reads as a sentence", () => {
  const partyWalls = OUTLINE.map((corner, i) => [corner, OUTLINE[(i + 1) % 4]]);
  const doc = { buildings: [{ name: "Vault", footprint: OUTLINE, partyWalls }] };
  const warning = buildScene(doc).warnings.find(({ code }) => code === "massingOnly");
  assert.match(
    warningInWords(entryOf(doc, warning), warning),
    /^Vault: The building has no rooms: its footprint [a-z][^:]*$/,
  );
});
