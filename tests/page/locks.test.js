// A locked building stays exactly as it is through the page's edits, or the block says why it cannot.
import assert from "node:assert/strict";
import { test } from "node:test";
import init, { generateBlock, planBuilding } from "frontage";
import { diceFor } from "../../soak/dice.js";
import { area, gap, stray, sum } from "../../soak/plane.js";
import { add, distance, edgesOf, leftOf, direction, middle, scale } from "../../www/editing/geometry.ts";
import { lotEdges, withEdgesMoved, withEdgesReset } from "../../www/entries/lot-edges.ts";
import { withLotEdit } from "../../www/editing/lot-edits.ts";
import { carry, withCornerAdded, withEdgeUse } from "../../www/editing/outline.ts";
import { BLOCK, findLot, layoutOf } from "../../www/entries/block.ts";
import { anyBlock, count, edited, lotAt, OUTLINE, reshaped, withCornerShifted } from "./support/blocks.js";

await init();

const NORTH_EAST = [33, 43];
const locking = (block, lot) => edited(block, (it) => withLotEdit(it, lot, { locked: true }));
const withSettings = (block, settings) => edited(block, (it) => ({ ...it, ...settings }));
const lockWarnings = (block) => layoutOf(block).warnings.filter(({ code }) => code === "lockedLotChanged");

function lockedCorner(seed, settings) {
  const block = { outline: OUTLINE, seed, ...settings };
  const lot = lotAt(block, NORTH_EAST);
  return { lot, locked: locking(block, lot) };
}

function assertSame(block, { id, polygon, building }, message) {
  const lot = findLot(block, id);
  assert.deepEqual({ polygon: lot?.polygon, building: lot?.building }, { polygon, building }, message);
}

test("a locked house stays, with nothing built before it, when its street moves away", () => {
  for (const seed of count(40)) {
    const { lot, locked } = lockedCorner(seed);
    const moved = withCornerShifted(locked, 0, [0, 4]);
    assertSame(moved, lot, `seed ${seed}`);
    assert.deepEqual(planBuilding(findLot(moved, lot.id).building), planBuilding(lot.building));
    assert.deepEqual(layoutOf(moved).warnings, []);
    assert.equal(lotAt(moved, [31, 45.1]).use, "yard");
  }
});

test("a street that cuts through a locked house is reported, and the house comes back with its land", () => {
  for (const seed of count(40)) {
    const { lot, locked } = lockedCorner(seed);
    const cut = withCornerShifted(locked, 0, [0, -4]);
    assert.match(lockWarnings(cut)[0].message, /no longer holds it, so it has another shape/);
    const back = withCornerShifted(withSettings(cut, { seed: "other" }), 0, [0, 4]);
    assertSame(back, lot, `seed ${seed}`);
    assert.deepEqual(lockWarnings(back), []);
  }
});

test("a locked house that is left off the block is reported", () => {
  const { locked } = lockedCorner(1);
  const shorter = withCornerShifted(withCornerShifted(locked, 1, [-30, 0]), 2, [-30, 0]);
  assert.match(lockWarnings(shorter)[0].message, /its land is gone/);
});

test("a nudge that leaves the outline as long as it was does not turn a locked house", () => {
  const { lot, locked } = lockedCorner(1);
  assertSame(withCornerShifted(locked, 3, [0.03, -0.03]), lot);
});

test("a locked lot shows its own set-backs, which can be changed and changed back", () => {
  const { lot, locked } = lockedCorner(3, { defaultEdgeInset: 0.5 });
  const later = withCornerShifted(withSettings(locked, { defaultEdgeInset: 2 }), 0, [0, 4]);
  const edgesOn = (block) => lotEdges(block, findLot(block, lot.id));
  assert.deepEqual(new Set(edgesOn(later).map(({ inset }) => inset)), new Set([0.5]));

  const north = edgesOn(later).findIndex(({ inward }) => inward[1] < -0.9);
  const setBack = edited(later, (it) => withEdgesMoved(it, findLot(later, lot.id), north, 1));
  const { footprint } = findLot(setBack, lot.id).building;
  assert.deepEqual([edgesOn(setBack)[north].inset, Math.max(...footprint.map(([, y]) => y))], [1.5, 43.5]);
  assertSame(withSettings(setBack, { seed: "other" }), findLot(setBack, lot.id));
  assertSame(
    edited(setBack, (it) => withEdgesReset(it, findLot(setBack, lot.id), north)),
    lot,
  );
});

test("a lock keeps a house from a catalogue's models, and a model from other rules", () => {
  const hut = { name: "hut", size: [5, 5, 6] };
  const { lot, locked } = lockedCorner(1);
  assertSame(withSettings(locked, { buildingRules: [{ catalogue: [hut] }] }), lot);

  const model = lockedCorner(1, { buildingRules: [{ catalogue: [hut] }] });
  const rare = withSettings(model.locked, { buildingRules: [{ kind: "shop" }, { chance: 0, catalogue: [hut] }] });
  assert.equal(model.lot.model.name, "hut");
  assert.deepEqual(findLot(rare, model.lot.id).model, model.lot.model);
  assert.match(lockWarnings(withSettings(rare, { buildingRules: undefined }))[0].message, /its model is gone/);
});

function anyChange(dice, block) {
  const corner = dice.whole(0, block.outline.length - 1);
  const shift = [dice.whole(-80, 80) / 10, dice.whole(-80, 80) / 10];
  return dice.pick([
    () => withCornerShifted(block, corner, shift),
    () => withCornerShifted(block, corner, shift),
    () =>
      withCornerShifted(
        reshaped(block, (it) => withCornerAdded(it, corner)),
        corner + 1,
        shift,
      ),
    () => reshaped(block, (it) => withEdgeUse(it, corner, dice.pick(["closed", "street"]))),
    () => withSettings(block, { seed: dice.whole(0, 1e6) }),
    () => withSettings(block, { method: dice.pick(["rays", "perimeter", "split"]), lotWidth: dice.whole(6, 16) }),
    () => withSettings(block, { overallInset: dice.pick([0, 2]), defaultEdgeInset: dice.pick([0, 1.5]) }),
    () => withSettings(block, { infill: dice.chance(0.5), buildingRules: [{ kind: dice.pick(["shop", "inn"]) }] }),
  ])();
}

/** The middles of the walls that are neither party walls nor short. */
function openWalls({ footprint, partyWalls = [] }) {
  const isOpen = (wall) => partyWalls.every((party) => gap(middle(wall), party) > 1.5);
  return edgesOf(footprint).filter((wall) => distance(...wall) > 3 && isOpen(wall));
}

test("through any edits a locked house stays and keeps its light, unless the land is taken from under its lot", () => {
  let held = 0;
  for (const seed of count(120)) {
    const dice = diceFor(`locks ${seed}`);
    let block = anyBlock(dice);
    const built = layoutOf(block).lots.filter(({ building }) => building);
    const chosen = [...new Set([dice.pick(built), dice.pick(built)])];
    block = chosen.reduce(locking, block);
    for (const step of count(5)) {
      const changed = anyChange(dice, block);
      if (!layoutOf(changed)) continue;
      block = changed;
      const { lots, insetOutline, kept } = layoutOf(block);
      const where = `seed ${seed}, step ${step}`;
      assert.ok(Math.abs(sum(lots.map(area)) - sum(insetOutline.map(area))) < 1, `${where}: the lots tile the land`);
      assert.deepEqual(generateBlock({ ...block, kept }).lots, lots, `${where}: kept changes nothing`);
      for (const lot of chosen) {
        if (lockWarnings(block).some(({ message }) => message.startsWith(`lot ${lot.id}:`))) {
          const isOff = (corner) => insetOutline.every(({ polygon }) => stray(corner, polygon) > 0);
          const isEntered = insetOutline.some(({ polygon }) => polygon.some((at) => stray(at, lot.polygon) === 0));
          assert.ok(lot.polygon.some(isOff) || isEntered, `${where}: a warning without a cause`);
          continue;
        }
        held++;
        assertSame(block, lot, where);
        const others = lots.filter(({ id, building }) => building && chosen.every((own) => own.id !== id));
        for (const wall of openWalls(lot.building)) {
          const before = add(middle(wall), scale(leftOf(direction(wall)), -0.5));
          assert.ok(
            others.every(({ building }) => stray(before, building.footprint) > 0),
            `${where}: a wall is covered`,
          );
        }
      }
    }
  }
  assert.ok(held > 700, `${held} locks held`);
});

test("locking a house changes nothing, even beside an older lock", () => {
  const housesOf = (block) =>
    Object.fromEntries(layoutOf(block).lots.flatMap(({ id, building }) => (building ? [[id, building]] : [])));
  for (const seed of count(40)) {
    const dice = diceFor(`later locks ${seed}`);
    const plain = { ...anyBlock(dice), method: "perimeter", defaultEdgeInset: 0, lotDepthOffset: 9 };
    const first = dice.pick(layoutOf(plain).lots.filter(({ building }) => building));
    const block = withSettings(locking(plain, first), { method: "rays", seed: "other" });
    const isBeside = ({ polygon }) => first.polygon.some((corner) => gap(corner, polygon) < 0.01);
    for (const lot of layoutOf(block).lots.filter((lot) => lot.building && isBeside(lot))) {
      const locked = locking(block, lot);
      assert.deepEqual(housesOf(locked), housesOf(block), `seed ${seed}, lot ${lot.id}`);
      assertSame(withSettings(locked, { seed: "third" }), lot, `seed ${seed}, lot ${lot.id}`);
    }
  }
});

test("a locked house goes with its block when that is moved and turned", () => {
  for (const seed of count(60)) {
    const dice = diceFor(`turned locks ${seed}`);
    let block = anyBlock(dice);
    const { id, building } = dice.pick(layoutOf(block).lots.filter((lot) => lot.building));
    const pointsOf = ({ footprint, front, partyWalls = [] }) => [footprint, ...front, ...partyWalls].flat();
    let expected = pointsOf(building);
    block = withSettings(locking(block, findLot(block, id)), { seed: "other" });
    for (const step of count(3)) {
      const motion = { pivot: [5, 5], turn: dice.whole(-180, 180), shift: [dice.whole(-99, 99), 0.5] };
      block = edited(block, (it) => BLOCK.moved(it, motion));
      expected = expected.map(carry(motion));
      const found = pointsOf(findLot(block, id).building);
      assert.deepEqual([lockWarnings(block), found.length], [[], expected.length], `seed ${seed}, step ${step}`);
      assert.ok(
        expected.every((point) => found.some((other) => distance(point, other) < 0.03)),
        `seed ${seed}`,
      );
    }
  }
});

test("a lock that 0.1.0 wrote has its lot and its house, and holds them from then on", () => {
  const kept =
    "1rcWukwQAAMDPJMD8FYCw6gEMATgUCAEqABwAAQScmiUAnJolyOMXxvUWyOMXxvUWABN7ImtpbmQiOiJ0ZW5lbWVudCJ9ASwACAEmAAgBKAwIAQVWGAG_AQEYASoICAEcAAgBIgAIASQAIAGNAVsYcAc";
  const outline = [
    [0, 0],
    [60, 0],
    [60, 36],
    [0, 36],
  ];
  const block = { outline, seed: 5, edits: [{ at: [30, 4], locked: true }], kept };
  const lot = findLot(block, "b2");
  const { kind, seed, footprint } = lot.building;
  assert.deepEqual([lot.area, kind, seed, footprint[0]], [227.9701, "tenement", "123941181", [18.7747, 13.6097]]);
  assertSame(withCornerShifted(block, 0, [0, -4]), lot);
});
