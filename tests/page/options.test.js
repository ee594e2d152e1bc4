// Kept options belong to their work, and no order of steps loses any. The sun's date travels with the view.
import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeLink, sunPosition } from "frontage";
import { diceFor } from "../../soak/dice.js";
import { loadPage, openPage, reload, settled } from "./support/page.js";
import { Tab } from "./support/tab.js";

const named = (name) => ({ buildings: [{ id: "house", kind: "cottage", name }] });
const nameIn = (doc) => doc?.buildings[0].name;
const optionsOf = (page) => ["A", "B"].map((letter) => nameIn(page.optionAt(letter)?.doc));

async function rename(page, name) {
  page.edit((doc) => page.withLabels(doc, ["house"], { name }));
  await settled(page);
}

function closeAndComeBack({ tab }) {
  tab.unload();
  return loadPage(new Tab(tab.profile));
}

test("options outlast a reload and the tab, and stay with their own work", async () => {
  let page = await openPage(named("low"));
  page.keepOption("A");
  page.renameOption("A", "Terraces");
  await rename(page, "tall");
  page.keepOption("B");
  for (const comeBack of [reload, closeAndComeBack, reload]) {
    page = await comeBack(page);
    assert.deepEqual([optionsOf(page), page.optionAt("A").title], [["low", "tall"], "Terraces"]);
  }
  page.open(named("another work"));
  await settled(page);
  assert.deepEqual(optionsOf(page), [undefined, undefined]);
  page.open(decodeLink(page.listDrafts().find(({ title }) => title === "tall").content));
  await settled(page);
  assert.deepEqual(optionsOf(page), ["low", "tall"]);
});

test("an untouched example keeps its option too", async () => {
  const page = await openPage();
  page.keepOption("A");
  const later = await closeAndComeBack(page);
  assert.ok(later.isOnShow(later.optionAt("A")));
});

test("going back to an option is one step of undo", async () => {
  const page = await openPage(named("low"));
  page.keepOption("A");
  await rename(page, "tall");
  page.returnTo("A");
  await settled(page);
  assert.equal(nameIn(decodeLink(page.tab.entries.at(-1).url)), "low");
  page.undo();
  assert.deepEqual([nameIn(page.doc.value), optionsOf(page)], ["tall", ["low", undefined]]);
});

test("whatever was kept, or left by going back, is still in the browser after any steps", async () => {
  for (const seed of "abcdefghijkl") {
    const dice = diceFor(seed);
    let page = await openPage(named("first"));
    const precious = new Set();
    const taken = [];
    for (let step = 0; step < 40; step++) {
      const letter = "AB"[dice.whole(0, 1)];
      const present = nameIn(page.doc.value);
      const steps = {
        edit: () => rename(page, `state ${step}`),
        keep: () => precious.add(present) && page.keepOption(letter),
        goBack: () => page.optionAt(letter) && precious.add(present) && page.returnTo(letter),
        remove: () => page.removeOption(letter),
        undo: () => page.undo(),
        back: () => page.tab.go(-1),
        reload: async () => (page = await reload(page)),
        close: async () => (page = await closeAndComeBack(page)),
      };
      const names = ["edit", "keep", ...Object.keys(steps)];
      taken.push(names[dice.whole(0, names.length - 1)]);
      const before = optionsOf(page);
      await steps[taken.at(-1)]();
      await settled(page);
      const story = `${seed}: ${taken.join(" ")}`;
      if (!["keep", "remove"].includes(taken.at(-1))) assert.deepEqual(optionsOf(page), before, story);
      const stored = [...optionsOf(page), ...page.listDrafts().map((draft) => nameIn(decodeLink(draft.content)))];
      assert.deepEqual([...precious].filter((name) => !stored.includes(name)), [], story); // prettier-ignore
    }
  }
});

test("where storage is full, an option is not replaced", async () => {
  const page = await openPage(named("low"));
  page.keepOption("A");
  await rename(page, "tall");
  Object.defineProperty(page.tab.profile.localStorage, "setItem", {
    value() {
      throw new DOMException("Full", "QuotaExceededError");
    },
  });
  for (const step of [page.keepOption, page.removeOption, page.returnTo]) assert.throws(() => step("A"), /Full/);
  assert.deepEqual([nameIn(page.doc.value), optionsOf(page)], ["tall", ["low", undefined]]);
});

test("with a place the viewer has the sun of the link's date, and without one that of the hour", async () => {
  const whole = { ...named("low"), geo: { lon: 151, lat: -34 }, view: { date: "2025-06-21", hour: 9, utcOffset: 10 } };
  let page = await openPage(whole);
  assert.deepEqual(page.viewer.sun, sunPosition(whole));
  page.date.value = "2025-12-21";
  await settled(page);
  page = await reload(page);
  assert.deepEqual(page.viewer.sun, sunPosition({ ...whole, view: { ...whole.view, date: "2025-12-21" } }));
  page.edit((doc) => ({ ...doc, geo: undefined }));
  assert.equal(page.viewer.sun, undefined);
});
