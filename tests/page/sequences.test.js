// Long seeded sequences of the page's commands, with every invariant checked after each.
//
//   SEQUENCES=100-399 node --import=tsx --test tests/page/sequences.test.js     other seeds, or one again
//
// Those from 1000 up start on hills, and also sculpt and change the land. Those from 2000 up start by a river,
// and also draw and edit water. Those from 3000 up are on flat land, and also edit the library.
// Those from 4000 up are on flat land too, and also change themes and zoning.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diceFor } from "../../soak/dice.js";
import { someAction } from "./sequences/actions.js";
import * as invariants from "./sequences/invariants.js";
import { loadPage, settled } from "./support/page.js";
import { newProfile, PAGE_URL, Tab } from "./support/tab.js";
import { encodeLink, generateBlock } from "frontage";

const [FIRST, LAST = FIRST] = (process.env.SEQUENCES ?? "0-7").split("-").map(Number);
const LENGTH = 80;
/** These once failed: a second lock reshaped its neighbours, and a set-back followed its street onto a locked lot. */
const MENDED = process.env.SEQUENCES ? [] : [40, 383];
const HILLY = process.env.SEQUENCES ? [] : [1000, 1001, 1003];
const WET = process.env.SEQUENCES ? [] : [2000, 2001, 2005];
const STYLED = process.env.SEQUENCES ? [] : [3000, 3001, 3003];
const THEMED = process.env.SEQUENCES ? [] : [4000, 4001, 4002, 4003];
/** What is done in the sequences of each thousand. */
const LANDS = ["flat", "hills", "water", "library", "themes"];

// prettier-ignore
const OUTLINE = [[-40, 45], [35, 45], [35, 7], [-40, 7]];

/** Each sequence starts from one of these links. */
const STARTS = [
  (seed) => ({ blocks: [{ outline: OUTLINE, seed }] }),
  (seed) => ({ towns: [{ seed, radius: 70 }] }),
  (seed) => {
    const { kept } = generateBlock({ outline: OUTLINE, seed, method: "split" });
    return { blocks: [{ outline: OUTLINE, seed, kept }] };
  },
  (seed) => ({
    blocks: [{ outline: OUTLINE, seed, seedsBySide: true }],
    rows: [{ street: [[-40, -20], [0, -22]], seed }], // prettier-ignore
    sidewalks: [[[50, 0], [60, 0], [70, 5]], [[70, 5], [70, 15]]].map((path) => ({ path })), // prettier-ignore
    brickWalls: [{ circle: { center: [50, 30], radius: 1.5 } }],
    buildings: [{ kind: "cottage", at: [70, 40] }],
  }),
];

async function runSequence(seed, log) {
  const dice = diceFor(`sequence ${seed}`);
  const land = LANDS[Math.floor(seed / 1000)] ?? LANDS.at(-1);
  const terrain = { hills: { relief: { seed } }, water: { setting: { kind: "river", seed, radius: 70 } } }[land];
  const start = { ...STARTS[seed % STARTS.length](seed), terrain };
  log.push(`open the link of ${JSON.stringify(start)}`);
  const tab = new Tab(newProfile(), `${PAGE_URL}#${encodeLink(start)}`);
  let page = await loadPage(tab, `page ${seed}`);
  const seen = new Map();
  while (log.length <= LENGTH) {
    const [before, act] = [page.doc.value, someAction(dice, land)];
    log.push(`${act.name}, which did not finish`);
    const action = await act(page, dice);
    log.pop();
    if (!action) continue;
    log.push(action.said);
    page = action.page ?? page;
    if (action.check) action.check();
    invariants.undoAndRedoAreExact(page, before, action, seen);
    await settled(page);
    await invariants.reloadAndAutosaveGiveWhatIsOnShow(page);
    invariants.editsHoldOrAreReported(page, before, action);
    invariants.ownRoomsHoldOrAreReported(page, before, action);
    invariants.idsAreUnique(page, before, action);
    invariants.waterIsSoundAndStays(page, before, action);
    invariants.onlyTheDocumentHasATerrain(page);
    invariants.onlyTheDocumentHasALibrary(page);
  }
}

for (const seed of [
  ...Array.from({ length: LAST - FIRST + 1 }, (_, i) => FIRST + i),
  ...MENDED,
  ...HILLY,
  ...WET,
  ...STYLED,
  ...THEMED,
]) {
  test(`sequence ${seed} keeps every invariant`, async () => {
    const log = [];
    try {
      await runSequence(seed, log);
    } catch (error) {
      const steps = log.map((said, i) => `${String(i).padStart(3)}  ${said}`).join("\n");
      assert.fail(`SEQUENCES=${seed} fails at its last step:\n${steps}\n${error.stack}`);
    }
  });
}
