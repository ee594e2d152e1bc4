// Names in the planner, and edits that name their lot by id, without a page.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateBlock, generateTown } from "frontage";
import { editOf, lostEdits, withBuildingChange } from "../../www/editing/lot-edits.ts";
import { BLOCK } from "../../www/entries/block.ts";
import { withChange } from "../../www/entries/changes.ts";
import { shownEntriesOf } from "../../www/entries/index.ts";
import { ownInput } from "../../www/entries/neighbours.ts";
import { streetNamesOf, withStreetRenamed } from "../../www/entries/street-names.ts";
import { withStreetsFixed } from "../../www/entries/town-input.ts";
import { TOWN } from "../../www/entries/town.ts";
import { buildingName, outdoorName } from "../../www/walking/place-names.ts";
import { surroundingsAt } from "../../www/walking/surroundings.ts";

await init();

const town = { id: "t", seed: 4, radius: 120 };
const namesOf = (input) => generateTown(input).streets.map(({ name }) => name);
const renamed = (input, from, to) => withStreetRenamed(input, generateTown(input), from, to);

test("renaming a street renames all of it and no other, grown or fixed, and again", () => {
  const before = namesOf(town);
  for (const input of [town, withStreetsFixed(town, generateTown(town))]) {
    for (const from of streetNamesOf(generateTown(input))) {
      const twice = renamed(renamed(input, from, "Once"), "Once", "Twice");
      assert.deepEqual(
        namesOf(twice),
        before.map((name) => (name === from ? "Twice" : name)),
      );
      assert.equal(twice.streetNames?.length, input === town ? 1 : undefined);
    }
  }
});

test("a renamed street goes along with its town", () => {
  const input = renamed(town, namesOf(town)[3], "Rope Walk");
  assert.deepEqual(namesOf(TOWN.moved(input, { pivot: [0, 0], turn: 30, shift: [500, 70] })), namesOf(input));
});

test("a block that is taken over keeps its names", () => {
  const doc = { towns: [town] };
  const names = (input) => generateBlock(input).lots.flatMap(({ name }) => name ?? []);
  const block = shownEntriesOf(doc).find(({ town, input }) => town && names(input).length > 1);
  assert.deepEqual(names(withChange(doc, [block.id], ({ input }) => input).blocks[0]), names(block.input));
});

test("the walker is told the street and the town, and the name of a building", () => {
  const { name, streets } = generateTown(town);
  const street = streets.at(-1);
  const at = [0, 1].map((axis) => (street.path[0][axis] + street.path[1][axis]) / 2);
  const shown = shownEntriesOf({ towns: [town] });
  assert.equal(outdoorName(shown, at), `${street.name} · ${name}`);
  assert.equal(outdoorName(shown, [900, 900]), "Outdoors");
  const calledAs = (building) => {
    const near = surroundingsAt(shownEntriesOf({ buildings: [building] }), [0, 0]);
    return buildingName(near, near.plans[0]);
  };
  assert.match(calledAs({ kind: "inn" }), /^The /);
  assert.equal(calledAs({ kind: "inn", name: "<b>Lion" }), "<b>Lion");
  assert.equal(calledAs({ kind: "cottage" }), "Cottage");
});

test("a building's name reaches the scene, for its sign", () => {
  assert.equal(ownInput(shownEntriesOf({ buildings: [{ kind: "inn", name: "Lion" }] })[0]).name, "Lion");
});

test("an edit by id is its lot's, stays by id through changes, and is lost if no lot has the id", () => {
  const edits = [
    { lot: "b2", building: { storeys: 1 } },
    { lot: "b999", cleared: true },
  ];
  const block = { outline: [[0, 0], [50, 0], [46, 35], [0, 40]], edits }; // prettier-ignore
  const layout = generateBlock(block);
  const lot = layout.lots.find(({ id }) => id === "b2");
  assert.deepEqual(editOf(block, lot).building, { storeys: 1 });
  const changed = withBuildingChange(block, lot, { name: "Low" });
  assert.deepEqual(changed.edits[0], { lot: "b2", building: { storeys: 1, name: "Low" } });
  assert.deepEqual(lostEdits(block, layout), [edits[1]]);
  const moved = BLOCK.moved(block, { pivot: [0, 0], turn: 0, shift: [100, 0] });
  assert.equal(generateBlock(moved).lots.find(({ id }) => id === "b2").building.storeys, 1);
});
